// Records a trace of a game for `cna-math replay` and `cna-math sync`. It needs C# 4 and nothing
// from XNA. It is part of cna_math, under the MIT licence.
//
//     var recorder = new TraceRecorder("trace.txt", world);   // before the first frame
//     ...
//     world.Update(dt, turn, burn);
//     recorder.Record(dt, turn, burn);                        // after each, with the same arguments
//
// Call it from outside the method that you are porting: a call added within a method changes where
// the JIT rounds that method's floats. Record a Release build for x86, without a debugger.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;

public sealed class TraceRecorder : IDisposable
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    // Types that hide their state, with the properties that show it.
    static readonly Dictionary<string, string[]> Properties = new Dictionary<string, string[]>
    {
        { "TimeSpan", new[] { "Ticks" } },
        { "GameTime", new[] { "TotalGameTime", "ElapsedGameTime", "IsRunningSlowly" } },
        { "Color", new[] { "PackedValue" } },
    };

    // Reads a value from the game, or from the array of a frame's arguments.
    delegate object Reader(object root);

    sealed class Column
    {
        public string Name, Kind;
        public Reader Read;
    }

    /// <summary>The method that runs a frame. Its parameters name the argument columns.</summary>
    public string Method = "Update";

    readonly object game;
    readonly TextWriter file;
    readonly List<Column> fields = new List<Column>();
    readonly string[] start;
    List<Column> inputs;

    /// <summary>
    /// Takes the game's starting state. With no paths, it traces every public field that the game
    /// leads to. A path such as "player.position" or "enemies[0]" may name private fields and
    /// properties too, and traces the public fields of whatever it reaches.
    /// </summary>
    public TraceRecorder(string fileName, object game, params string[] paths)
    {
        this.game = game;
        var seen = new List<object>();
        if (paths.Length == 0)
            Expand(fields, "", root => root, game, seen);
        foreach (string path in paths)
        {
            int before = fields.Count;
            Expand(fields, path, Follow(path), game, seen);
            if (fields.Count == before)
                throw new ArgumentException(path + " leads to no number that is not traced already");
        }
        if (fields.Count == 0)
            throw new ArgumentException("The game has no public numbers; name the fields to trace");
        fields = fields.GroupBy(column => column.Name).Select(twins => twins.First()).ToList();
        start = Words(fields, game);
        // Each row is flushed, so that a game that is killed leaves a whole trace.
        file = new StreamWriter(fileName) { AutoFlush = true, NewLine = "\n" };
    }

    /// <summary>Writes a frame: the arguments that the method took, and the state after it.</summary>
    public void Record(params object[] arguments)
    {
        if (inputs == null)
        {
            inputs = ColumnsOf(arguments);
            WriteRow(inputs.Concat(fields).Select(column => Heading(column)));
            WriteRow(inputs.Select(column => Word(column.Kind, 0)).Concat(start));
        }
        WriteRow(Words(inputs, arguments).Concat(Words(fields, game)));
    }

    public void Dispose()
    {
        file.Dispose();
    }

    void WriteRow(IEnumerable<string> cells)
    {
        file.WriteLine(string.Join(" ", cells.ToArray()));
    }

    List<Column> ColumnsOf(object[] arguments)
    {
        MethodInfo method = Lineage(game.GetType()).SelectMany(type => type.GetMethods(Declared))
            .FirstOrDefault(m => m.Name == Method && m.GetParameters().Length == arguments.Length);
        if (method == null)
            throw new ArgumentException("The game has no " + Method + " that takes these arguments");
        var columns = new List<Column>();
        foreach (ParameterInfo parameter in method.GetParameters())
        {
            int place = parameter.Position, before = columns.Count;
            Type type = parameter.ParameterType;
            Reader read = root => ((object[])root)[place];
            if (KindOf(type) != null)
                columns.Add(new Column { Name = "in." + parameter.Name, Kind = KindOf(type), Read = read });
            else
                Expand(columns, "in." + parameter.Name, read, arguments, new List<object>());
            if (columns.Count == before)
                throw new ArgumentException(parameter.Name + " has no public numbers to record");
        }
        return columns;
    }

    // Adds a column for a number, or for each number within a struct, an object or a list.
    static void Expand(List<Column> columns, string path, Reader read, object root, List<object> seen)
    {
        object value = read(root);
        if (value == null || value is string || value is Delegate)
            return;
        string kind = KindOf(value.GetType());
        if (kind != null)
        {
            columns.Add(new Column { Name = path, Kind = kind, Read = read });
            return;
        }
        if (seen.Any(other => ReferenceEquals(other, value)))
            return;
        if (!value.GetType().IsValueType)
            seen.Add(value);
        foreach (string each in StepsFrom(value))
        {
            Reader step = Step(each);
            string longer = path == "" || each[0] == '[' ? path + each : path + "." + each;
            Expand(columns, longer, from => step(read(from)), root, seen);
        }
    }

    // The names or indices of a value's parts.
    static IEnumerable<string> StepsFrom(object value)
    {
        Type type = value.GetType();
        if (value is Array || value is Slice)
            return Enumerable.Range(0, Slice.Of(value).Length).Select(i => "[" + i + "]");
        if (value is IList)
            return new[] { "Count" }.Concat(
                Enumerable.Range(0, ((IList)value).Count).Select(i => "[" + i + "]"));
        if (Properties.ContainsKey(type.Name) && type.GetProperty(Properties[type.Name][0]) != null)
            return Properties[type.Name];
        return Lineage(type).Reverse()
            .SelectMany(each => each.GetFields(Declared).OrderBy(field => field.MetadataToken))
            .Select(field => PublicName(field)).Where(name => name != null).Distinct();
    }

    // The name of a public field, or of the public automatic property that a field stands behind.
    static string PublicName(FieldInfo field)
    {
        if (field.IsStatic)
            return null;
        if (!field.Name.EndsWith(">k__BackingField", StringComparison.Ordinal))
            return field.IsPublic ? field.Name : null;
        string name = field.Name.Substring(1, field.Name.IndexOf('>') - 1);
        PropertyInfo property = field.DeclaringType.GetProperty(name, Declared);
        bool isGames = !(field.DeclaringType.Namespace ?? "").StartsWith("Microsoft.Xna.");
        return isGames && property != null && property.GetGetMethod() != null ? name : null;
    }

    static Reader Follow(string path)
    {
        Reader[] steps = path.Replace("[", ".[").Split('.').Select(step => Step(step)).ToArray();
        return root => steps.Aggregate(root, (owner, step) => step(owner));
    }

    static Reader Step(string name)
    {
        if (name.StartsWith("[", StringComparison.Ordinal))
        {
            int index = int.Parse(name.Trim('[', ']'), CultureInfo.InvariantCulture);
            return owner => owner is Array || owner is Slice ? Slice.Of(owner)[index] : ((IList)owner)[index];
        }
        Type known = null;
        MemberInfo member = null;
        return owner =>
        {
            if (owner.GetType() != known)
            {
                member = Lineage(owner.GetType()).SelectMany(type => type.GetMember(
                    name, MemberTypes.Field | MemberTypes.Property, Declared)).FirstOrDefault();
                if (member == null)
                    throw new ArgumentException(owner.GetType().Name + " has no field or property " + name);
                known = owner.GetType();
            }
            var field = member as FieldInfo;
            return field != null ? field.GetValue(owner) : ((PropertyInfo)member).GetValue(owner, null);
        };
    }

    // An array with its first indices chosen, so that grid[1, 2] is traced as grid[1][2].
    sealed class Slice
    {
        Array array;
        int[] indices;

        public static Slice Of(object value)
        {
            return value as Slice ?? new Slice { array = (Array)value, indices = new int[0] };
        }

        public int Length
        {
            get { return array.GetLength(indices.Length); }
        }

        public object this[int index]
        {
            get
            {
                int[] longer = indices.Concat(new[] { index }).ToArray();
                bool isItem = longer.Length == array.Rank;
                return isItem ? array.GetValue(longer) : new Slice { array = array, indices = longer };
            }
        }
    }

    static IEnumerable<Type> Lineage(Type type)
    {
        for (; type != null; type = type.BaseType)
            yield return type;
    }

    // A number's type in the trace, or null for what is not a number. An enum is its integer.
    static string KindOf(Type type)
    {
        switch (Type.GetTypeCode(type))
        {
            case TypeCode.Single: return "float";
            case TypeCode.Double: return "double";
            case TypeCode.Boolean: return "bool";
            case TypeCode.UInt32: return "uint";
            case TypeCode.Int64: return "long";
            case TypeCode.UInt64: return "ulong";
            case TypeCode.Char: case TypeCode.SByte: case TypeCode.Byte:
            case TypeCode.Int16: case TypeCode.UInt16: case TypeCode.Int32: return "int";
            default: return null;
        }
    }

    static string Heading(Column column)
    {
        return column.Kind == "float" ? column.Name : column.Name + ":" + column.Kind;
    }

    static string[] Words(List<Column> columns, object root)
    {
        return columns.Select(column =>
        {
            try
            {
                return Word(column.Kind, (IConvertible)column.Read(root));
            }
            catch (SystemException cause)
            {
                throw new InvalidOperationException(column.Name + " can no longer be read. "
                    + "Name only paths that exist in every frame, such as Bullets.Count", cause);
            }
        }).ToArray();
    }

    static string Word(string kind, IConvertible value)
    {
        switch (kind)
        {
            case "float":
                return BitConverter.ToInt32(BitConverter.GetBytes(value.ToSingle(null)), 0).ToString("X8");
            case "double": return BitConverter.DoubleToInt64Bits(value.ToDouble(null)).ToString("X16");
            case "uint": return value.ToUInt32(null).ToString("X8");
            case "long": return value.ToInt64(null).ToString("X16");
            case "ulong": return value.ToUInt64(null).ToString("X16");
            default: return value.ToInt32(null).ToString("X8");
        }
    }
}
