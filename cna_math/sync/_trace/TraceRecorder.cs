// Records a trace of a game for `cna-math replay` and `cna-math sync`. It needs C# 4 and nothing
// from XNA. It is part of cna_math, under the MIT licence.
//
//     var recorder = new TraceRecorder("trace.txt", world);   // before the first frame
//     ...
//     world.Update(dt, turn, burn);
//     recorder.Record(dt, turn, burn);                        // after each, with the same arguments
//
// For a game that keeps its state private, make it with TraceRecorder.WithPrivateFields instead.
//
// Call it from outside the method that you are porting: a call added within a method changes where
// the JIT rounds that method's floats. Record a build for x86, without a debugger.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;

public sealed class TraceRecorder : IDisposable
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    /// <summary>The method that runs a frame. Its parameters name the argument columns.</summary>
    public string Method = "Update";

    readonly object game;
    readonly Log log = new Log();
    readonly Place state = new Place(null, ""), input = new Place(null, "in");
    readonly Walker stateWalker, inputWalker;
    readonly TextWriter file;
    ParameterInfo[] parameters;

    /// <summary>
    /// Takes the game's starting state. With no paths, it traces every public field that the game
    /// leads to. A path such as "player.position" or "enemies[0]" may name private fields and
    /// properties too. A name after a minus sign, such as "-sprite", leaves out every field or
    /// class of that name.
    /// </summary>
    public TraceRecorder(string fileName, object game, params string[] paths)
        : this(fileName, game, paths, false)
    {
    }

    /// <summary>The same, but it walks private fields too, and traces only what changes.</summary>
    public static TraceRecorder WithPrivateFields(string fileName, object game, params string[] paths)
    {
        return new TraceRecorder(fileName, game, paths, true);
    }

    TraceRecorder(string fileName, object game, string[] paths, bool walksPrivate)
    {
        this.game = game;
        string[] unwanted = paths.Where(path => path.StartsWith("-", StringComparison.Ordinal)).ToArray();
        foreach (string path in paths.Except(unwanted))
            state.Choose(path);
        stateWalker = new Walker(log, new Members(walksPrivate, unwanted), false);
        inputWalker = new Walker(log, new Members(false, unwanted), true);
        stateWalker.Walk(state, game);
        if (log.Noted == 0)
            throw new ArgumentException("The game has no numbers to trace; "
                + "name some paths, or use TraceRecorder.WithPrivateFields");
        log.EndFrame();
        file = new StreamWriter(fileName);
    }

    /// <summary>Writes a frame: the arguments that the method took, and the state after it.</summary>
    public void Record(params object[] arguments)
    {
        arguments = arguments ?? new object[] { null };  // which is how C# passes a lone null
        parameters = parameters ?? ParametersFor(arguments);
        foreach (ParameterInfo parameter in parameters)
        {
            int before = log.Noted;
            object value = arguments[parameter.Position];
            if (Numbers.KindOf(parameter.ParameterType) != null && !parameter.ParameterType.IsEnum)
                value = Convert.ChangeType(value, parameter.ParameterType, CultureInfo.InvariantCulture);
            inputWalker.Walk(input.Member(parameter.Name), value);
            if (log.Noted == before)
                throw new ArgumentException(parameter.Name + " has no public numbers to record; "
                    + "give the game a method that takes what it reads from there");
        }
        stateWalker.Walk(state, game);
        log.EndFrame();
        // Each frame is flushed, so that a game that is killed leaves a whole trace.
        file.Write(log.TakeText());
        file.Flush();
    }

    public void Dispose()
    {
        file.Dispose();
    }

    ParameterInfo[] ParametersFor(object[] arguments)
    {
        MethodInfo method = Lineage(game.GetType()).SelectMany(type => type.GetMethods(Declared))
            .FirstOrDefault(m => m.Name == Method && m.GetParameters().Length == arguments.Length);
        if (method == null)
            throw new ArgumentException("The game has no " + Method + " that takes these arguments");
        return method.GetParameters();
    }

    static IEnumerable<Type> Lineage(Type type)
    {
        for (; type != null; type = type.BaseType)
            yield return type;
    }

    // A path from the game. Places outlive the objects that pass through them.
    sealed class Place
    {
        public readonly Place Owner;
        public readonly int PathLength;
        public Cell Shape, Size, Number;
        public List<string> Chosen;  // the only steps to take from here, if paths were named
        public bool IsNamed;         // a path ends here

        readonly string step;
        string path;
        Dictionary<string, Place> members;
        List<Place> items;

        public Place(Place owner, string step)
        {
            Owner = owner;
            this.step = step;
            path = owner == null ? step : null;
            PathLength = step.Length + (owner == null ? 0 : owner.PathLength + 1);
        }

        public bool IsWhole
        {
            get { return Chosen == null || IsNamed; }
        }

        public string Path
        {
            get { return path ?? (path = (Owner.Path + "." + step).Replace(".[", "[").TrimStart('.')); }
        }

        public Place Member(string name)
        {
            Place member;
            members = members ?? new Dictionary<string, Place>();
            if (!members.TryGetValue(name, out member))
                members[name] = member = new Place(this, name);
            return member;
        }

        public Place Item(int index)
        {
            items = items ?? new List<Place>();
            while (items.Count <= index)
                items.Add(new Place(this, string.Intern("[" + items.Count + "]")));
            return items[index];
        }

        public void Choose(string steps)
        {
            Place place = this;
            foreach (string each in Regex.Split(steps, @"\.|(?=\[)").Where(part => part != ""))
            {
                place.Chosen = (place.Chosen ?? new List<string>()).Union(new[] { each }).ToList();
                place = each.StartsWith("[", StringComparison.Ordinal)
                    ? place.Item(int.Parse(each.Trim('[', ']'), CultureInfo.InvariantCulture)) : place.Member(each);
            }
            place.IsNamed = true;
        }
    }

    // The latest value of one type at a place. It becomes a column once it is worth comparing.
    sealed class Cell
    {
        public Place Place;
        public string Kind, Text;
        public long Bits;
        public int Column, FirstFrame, LastFrame = int.MinValue;
        public Cell Other;  // sibling classes may give one name two types

        public static Cell Of(ref Cell first, Place place, string kind)
        {
            Cell cell = first;
            while (cell != null && cell.Kind != kind)
                cell = cell.Other;
            return cell ?? (first = new Cell { Place = place, Kind = kind, Other = first });
        }

        public string Word
        {
            get { return Text ?? Numbers.Word(Kind, Bits); }
        }
    }

    // When a cell becomes a column.
    enum From { Start, AppearanceOrChange, Change }

    // The text of the trace: a line for each new column, and each frame's changes.
    sealed class Log
    {
        const int CellsInLine = 1000;

        public int Noted;

        readonly StringBuilder text = new StringBuilder("trace 2\n");
        readonly List<Cell> columns = new List<Cell>();
        readonly List<string> changes = new List<string>();
        int frame;

        public void Note(Cell cell, long bits, string word, From due)
        {
            if (cell.LastFrame == frame)  // a list's Count that was named as well as the list
                return;
            bool appears = cell.LastFrame != frame - 1;
            bool differs = appears || bits != cell.Bits || word != cell.Text;
            bool isDue = due == From.Start
                || (appears ? due == From.AppearanceOrChange && frame > 0 : differs);
            string earlier = differs && !appears ? cell.Word : null;
            Noted++;
            cell.Bits = bits;
            cell.Text = word;
            cell.LastFrame = frame;
            if (appears)
                cell.FirstFrame = frame;
            if (cell.Column == 0 && isDue)
                Declare(cell, earlier);
            else if (cell.Column > 0 && differs)
                changes.Add(cell.Column + "=" + cell.Word);
        }

        void Declare(Cell cell, string earlier)
        {
            DeclareHolders(cell.Place, cell);
            columns.Add(cell);
            cell.Column = columns.Count;
            string heading = cell.Kind == "float" ? cell.Place.Path : cell.Place.Path + ":" + cell.Kind;
            string start = cell.FirstFrame == 0 ? earlier ?? cell.Word : "-";
            text.Append("column " + cell.Column + " " + heading + " " + start + "\n");
            if (start != cell.Word)
                changes.Add(cell.Column + "=" + cell.Word);
        }

        // A replay must know of each reference and list on the way to a column.
        void DeclareHolders(Place place, Cell held)
        {
            if (place.Owner != null)
                DeclareHolders(place.Owner, held);
            foreach (Cell cell in new[] { place.Shape, place == held.Place ? null : place.Size })
                if (cell != null && cell != held && cell.Column == 0 && cell.LastFrame == frame)
                    Declare(cell, null);
        }

        public void Remark(string remark)
        {
            text.Append("# " + remark + "\n");
        }

        public void EndFrame()
        {
            changes.AddRange(columns.Where(cell => cell.LastFrame == frame - 1).Select(cell => cell.Column + "=-"));
            for (int done = 0; frame > 0 && (done == 0 || done < changes.Count); done += CellsInLine)
            {
                text.Append("frame " + frame);
                foreach (string change in changes.GetRange(done, Math.Min(CellsInLine, changes.Count - done)))
                    text.Append(' ').Append(change);
                text.Append('\n');
            }
            changes.Clear();
            frame++;
        }

        public string TakeText()
        {
            string taken = text.ToString();
            text.Length = 0;
            return taken;
        }
    }

    // Notes all that a value leads to. An object is traced at the nearest place that holds it, a
    // list rather than a field, and any other place only says that it holds the same object.
    sealed class Walker
    {
        const int LongestPath = 290;  // which leaves room for ".Length" within the format's 300
        const int Bulk = 4096;        // items, of which only those that change are traced

        sealed class Reference
        {
            public Place Place;
            public object Value;
            public long Crowd;  // the product of the lengths of the lists on the way here
        }

        sealed class Identity : IEqualityComparer<object>
        {
            bool IEqualityComparer<object>.Equals(object a, object b) { return a == b; }
            public int GetHashCode(object a) { return System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(a); }
        }

        readonly Log log;
        readonly Members members;
        readonly bool isInput;
        readonly Dictionary<object, Place> homes = new Dictionary<object, Place>(new Identity());
        readonly Queue<Reference> waiting = new Queue<Reference>();
        bool wentTooDeep;

        public Walker(Log log, Members members, bool isInput)
        {
            this.log = log;
            this.members = members;
            this.isInput = isInput;
        }

        public void Walk(Place root, object value)
        {
            homes.Clear();
            Visit(root, value, false, 1);
            while (waiting.Count > 0)
                Enter(waiting.Dequeue());
        }

        From Due(long crowd, bool isConstantWanted)
        {
            if (isInput)
                return From.Start;
            if (crowd > Bulk)
                return From.Change;
            return isConstantWanted && !members.WalksPrivate ? From.Start : From.AppearanceOrChange;
        }

        void NoteShape(Place place, string shape, long crowd)
        {
            // An argument has a shape only while it is null, and the game itself has none.
            if (isInput ? shape == "null" : place.Owner != null)
                log.Note(Cell.Of(ref place.Shape, place, "object"), 0, shape, Due(crowd, false));
        }

        void Visit(Place place, object value, bool isNullable, long crowd)
        {
            if (place.PathLength > LongestPath)
            {
                if (!wentTooDeep)
                    log.Remark("Paths as long as " + place.Path + " are not followed.");
                wentTooDeep = true;
                return;
            }
            if (value == null)
            {
                NoteShape(place, "null", crowd);
                return;
            }
            Type type = value.GetType();
            string kind = Numbers.KindOf(type);
            if (isNullable)
                NoteShape(place, members.NameOf(type), crowd);
            if (kind != null)
                log.Note(Cell.Of(ref place.Number, place, kind), Numbers.Bits(kind, value), null, Due(crowd, true));
            else if (place.Chosen == null && members.Skips(type))
            {
                if (place.IsNamed)
                    throw new ArgumentException(place.Path + " leads to no number");
            }
            else if (type.IsValueType || value is Slice)
                VisitParts(place, value, crowd);
            else if (Members.IsList(value))
                Enter(new Reference { Place = place, Value = value, Crowd = crowd });
            else
                waiting.Enqueue(new Reference { Place = place, Value = value, Crowd = crowd });
        }

        void Enter(Reference reference)
        {
            Place place = reference.Place, home;
            if (!homes.TryGetValue(reference.Value, out home))
                homes[reference.Value] = home = place;
            string shape = home == place ? members.NameOf(reference.Value.GetType()) : "@" + home.Path;
            NoteShape(place, shape, reference.Crowd);
            if (home == place || place.Chosen != null || (place.IsNamed && !home.IsWhole))
                VisitParts(place, reference.Value, reference.Crowd);
        }

        void VisitParts(Place place, object value, long crowd)
        {
            if (place.IsWhole || place.Chosen.Any(step => step[0] == '['))
                VisitItems(place, value, crowd);
            if (value is Slice)
                return;
            IEnumerable<Member> parts = place.IsWhole ? members.Of(value.GetType(), place.Owner == null) : new Member[0];
            if (place.Chosen != null)
                parts = parts.Where(part => !place.Chosen.Contains(part.Name)).Concat(
                    place.Chosen.Where(step => step[0] != '[').Select(step => Member.Named(value, step)));
            foreach (Member part in parts)
                Visit(place.Member(part.Name), part.Read(value), part.IsNullable, crowd);
        }

        void VisitItems(Place place, object value, long crowd)
        {
            object[] items = Members.ItemsOf(value);
            int count = items != null ? items.Length : Members.CountOf(value);
            if (count < 0)
                return;
            bool isArray = value is Array || value is Slice;
            Place size = place.Member(isArray ? "Length" : "Count");
            place.Size = Cell.Of(ref size.Number, size, "int");
            log.Note(place.Size, count, null, Due(crowd, !isArray));
            for (int index = 0; items != null && index < count; index++)
            {
                if (!place.IsWhole && !place.Chosen.Contains("[" + index + "]"))
                    continue;
                object item = items[index];
                if (item != null && !(item is ValueType || item is Slice) && !homes.ContainsKey(item))
                    homes[item] = place.Item(index);
                Visit(place.Item(index), item, false, Math.Min(crowd * count, int.MaxValue));
            }
        }
    }

    // A field or a property.
    sealed class Member
    {
        public string Name;
        public bool IsNullable;
        public Func<object, object> Read;

        public static Member Of(string name, MemberInfo member)
        {
            var field = member as FieldInfo;
            var property = member as PropertyInfo;
            var made = new Member { Name = name };
            made.IsNullable = Nullable.GetUnderlyingType(field != null ? field.FieldType : property.PropertyType) != null;
            made.Read = owner => field != null ? field.GetValue(owner) : property.GetValue(owner, null);
            return made;
        }

        public static Member Named(object owner, string name)
        {
            MemberInfo member = Lineage(owner.GetType()).SelectMany(type => type.GetMember(
                name, MemberTypes.Field | MemberTypes.Property, Declared)).FirstOrDefault();
            if (member == null)
                throw new ArgumentException(owner.GetType().Name + " has no field or property " + name);
            return Of(name, member);
        }
    }

    // Which parts of a type are the game's state.
    sealed class Members
    {
        static readonly Regex Library = new Regex(@"^(System|Mono|Microsoft\.Win32|Microsoft\.Xna\.Framework)(\.|$)");
        static readonly Regex Resources = new Regex(@"^Microsoft\.Xna\.Framework\.(Graphics|Content|Audio|Media)");
        static readonly Regex FieldName = new Regex(@"^(?!__)(\w+)$|^<(?!__)(\w+)>k__BackingField$");

        // Types that hide their state, with the properties that show it.
        static readonly Dictionary<string, string[]> Properties = new Dictionary<string, string[]>
        {
            { "TimeSpan", new[] { "Ticks" } },
            { "GameTime", new[] { "TotalGameTime", "ElapsedGameTime", "IsRunningSlowly" } },
            { "Color", new[] { "PackedValue" } },
        };

        public readonly bool WalksPrivate;

        readonly string[] unwanted;
        readonly Dictionary<Type, Member[]> known = new Dictionary<Type, Member[]>();
        readonly Dictionary<Type, string> names = new Dictionary<Type, string>();
        readonly Dictionary<Type, bool> skipped = new Dictionary<Type, bool>();

        public Members(bool walksPrivate, IEnumerable<string> unwanted)
        {
            WalksPrivate = walksPrivate;
            this.unwanted = unwanted.Select(name => name.TrimStart('-')).ToArray();
        }

        public string NameOf(Type type)
        {
            string name;
            if (!names.TryGetValue(type, out name))
                names[type] = name = type.IsArray ? "Array" : Regex.Replace(type.Name, @"`.*|\W", "");
            return name;
        }

        static bool IsLibrarys(Type type)
        {
            return Library.IsMatch(type.Namespace ?? "");
        }

        // Graphics, content, sound, text, lists of those, and library types that show no state.
        public bool Skips(Type type)
        {
            bool skips;
            if (skipped.TryGetValue(type, out skips))
                return skips;
            skipped[type] = false;  // for a type that leads back to itself
            Type held = type.IsArray ? type.GetElementType() : Nullable.GetUnderlyingType(type);
            if (held != null)
                skips = Skips(held);
            else if (type == typeof(string) || type.IsPointer || typeof(Delegate).IsAssignableFrom(type))
                skips = true;
            else if (Lineage(type).Any(each => Resources.IsMatch(each.Namespace ?? "") || unwanted.Contains(NameOf(each))))
                skips = true;
            else if (Numbers.KindOf(type) != null)
                skips = false;
            else if (IsLibrarys(type) && typeof(IEnumerable).IsAssignableFrom(type))
                skips = type.IsGenericType && Skips(type.GetGenericArguments().Last());
            else
                skips = IsLibrarys(type) && !type.IsInterface && type != typeof(object) && Of(type, false).Length == 0;
            return skipped[type] = skips;
        }

        public Member[] Of(Type type, bool isGame)
        {
            Member[] found;
            if (!known.TryGetValue(type, out found))
                known[type] = found = Find(type, isGame && WalksPrivate).ToArray();
            return found;
        }

        IEnumerable<Member> Find(Type type, bool withStatics)
        {
            if (Properties.ContainsKey(type.Name) && type.GetProperty(Properties[type.Name][0]) != null)
                return Properties[type.Name].Select(name => Member.Of(name, type.GetProperty(name)));
            FieldInfo[] fields = Lineage(type).Reverse()
                .SelectMany(each => each.GetFields(Declared).OrderBy(field => field.MetadataToken))
                .Where(field => IsState(field, withStatics)).ToArray();
            // A field that a subclass hides has the name that Python gives to a private one.
            return fields.Select(field => Member.Of(
                field == fields.Last(other => NameOf(other) == NameOf(field))
                    ? NameOf(field) : "_" + NameOf(field.DeclaringType) + "__" + NameOf(field), field));
        }

        // A field that stands behind an automatic property has the property's name.
        static string NameOf(FieldInfo field)
        {
            return FieldName.Replace(field.Name, "$1$2");
        }

        bool IsState(FieldInfo field, bool withStatics)
        {
            if (!FieldName.IsMatch(field.Name) || unwanted.Contains(NameOf(field)) || field.IsLiteral)
                return false;
            bool isShown;
            if (IsLibrarys(field.DeclaringType))
                isShown = field.IsPublic && !field.IsStatic;
            else if (field.IsStatic)
                isShown = withStatics;
            else
                isShown = WalksPrivate || field.IsPublic || HasPublicGetter(field);
            return isShown && !Skips(field.FieldType);
        }

        static bool HasPublicGetter(FieldInfo field)
        {
            PropertyInfo property = field.DeclaringType.GetProperty(NameOf(field), Declared);
            return property != null && property.GetGetMethod() != null;
        }

        public static bool IsList(object value)
        {
            return value is IList || Is(value, "Queue`1") || Is(value, "LinkedList`1") || Is(value, "Stack`1");
        }

        static bool Is(object value, string name)
        {
            return value is ICollection && Lineage(value.GetType()).Any(type => type.Name == name);
        }

        // The items of an ordered collection, or null. A stack's top comes last, as in Python.
        public static object[] ItemsOf(object value)
        {
            var array = value as Array;
            if (value is Slice || array != null)
                return (value as Slice ?? new Slice { Array = array, Indices = new int[0] }).Items();
            if (!IsList(value))
                return null;
            IEnumerable<object> items = ((IEnumerable)value).Cast<object>();
            return (Is(value, "Stack`1") ? items.Reverse() : items).ToArray();
        }

        // The size of a dictionary or a set, whose order a port need not share, or -1.
        public static int CountOf(object value)
        {
            PropertyInfo count = value is IEnumerable && IsLibrarys(value.GetType())
                ? value.GetType().GetProperty("Count") : null;
            return count == null ? -1 : (int)count.GetValue(value, null);
        }
    }

    // An array with its first indices chosen, so that grid[1, 2] is traced as grid[1][2].
    sealed class Slice
    {
        public Array Array;
        public int[] Indices;

        public object[] Items()
        {
            var items = new object[Array.GetLength(Indices.Length)];
            int[] longer = Indices.Concat(new[] { 0 }).ToArray();
            for (int index = 0; index < items.Length; index++)
            {
                longer[Indices.Length] = index + Array.GetLowerBound(Indices.Length);
                items[index] = longer.Length == Array.Rank
                    ? Array.GetValue(longer) : new Slice { Array = Array, Indices = (int[])longer.Clone() };
            }
            return items;
        }
    }

    static class Numbers
    {
        // A number's type in the trace, or null for what is not a number. An enum is its integer.
        public static string KindOf(Type type)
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

        public static long Bits(string kind, object value)
        {
            switch (kind)
            {
                case "float": return BitConverter.ToInt32(BitConverter.GetBytes((float)value), 0);
                case "double": return BitConverter.DoubleToInt64Bits((double)value);
                case "ulong": return unchecked((long)((IConvertible)value).ToUInt64(null));
                default: return ((IConvertible)value).ToInt64(null);
            }
        }

        public static string Word(string kind, long bits)
        {
            bool isWide = kind == "double" || kind == "long" || kind == "ulong";
            return isWide ? bits.ToString("X16") : unchecked((int)bits).ToString("X8");
        }
    }
}
