// Answers cna-math's cases with any .NET library that has XNA's math types, by reflection.
//
//     Adapter.exe [--aliasing] LIBRARY.dll [MORE.dll ...] < questions.txt > answers.txt
//
// `cna-math check --dotnet` builds and runs this file by itself. To record XNA's own answers, build
// it on Windows with `csc /optimize /platform:x86 Adapter.cs`, and give it XNA's assembly.
// It is C# 4, so that the compiler which comes with .NET Framework 4 can build it.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text;
using System.Threading;

namespace CnaMath
{
    static class Adapter
    {
        static int Main(string[] arguments)
        {
            Thread.CurrentThread.CurrentCulture = CultureInfo.InvariantCulture;
            bool aliasing = arguments.Contains("--aliasing");
            var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false));
            output.NewLine = "\n";
            Console.SetOut(Console.Error); // What the library prints is not an answer.
            Library library;
            try
            {
                library = new Library(arguments.Where(each => each != "--aliasing").ToArray());
            }
            catch (Exception error)
            {
                Console.Error.WriteLine("The library cannot be loaded: " + error.Message);
                return 2;
            }
            using (output)
                AnswerAll(library, new StreamReader(Console.OpenStandardInput()), output, aliasing);
            return 0;
        }

        static void AnswerAll(Library library, TextReader input, TextWriter output, bool aliasing)
        {
            Member member = null;
            for (string line; (line = input.ReadLine()) != null;)
            {
                line = line.Trim();
                if (line == "" || line.StartsWith("#") || line.StartsWith("family "))
                {
                    output.WriteLine(line);
                }
                else if (line.StartsWith("aliased ") || line.StartsWith("misbuilt "))
                {
                    continue; // These belong to an earlier answer.
                }
                else if (line.StartsWith("member "))
                {
                    output.WriteLine(line);
                    output.Flush(); // If the library now hangs or crashes, the judge knows where.
                    member = Member.Find(library, line.Substring("member ".Length));
                }
                else
                {
                    string question = line.Split('=')[0].Trim(); // An earlier answer is dropped.
                    string answer = member == null ? "missing" : Answer(member, question, output, aliasing);
                    output.WriteLine(question + " => " + answer);
                }
            }
        }

        // If sharing a variable between the result and an operand changes the answer, that answer
        // is given, after a line that says which operand it was.
        static string Answer(Member member, string question, TextWriter output, bool aliasing)
        {
            string[] operands = question == "none" ? new string[0] : question.Split('|');
            Words.Misbuilder = null;
            string answer = Outcome(() => member.Call(operands));
            if (Words.Misbuilder != null)
                output.WriteLine("misbuilt " + Words.Misbuilder);
            if (!aliasing || new[] { "missing", "throws", "returns" }.Any(answer.StartsWith))
                return answer;
            foreach (int place in member.Aliases(operands))
            {
                string aliased = Outcome(() => member.CallAliased(operands, place));
                if (aliased != answer)
                {
                    output.WriteLine("aliased " + (place + 1));
                    return aliased;
                }
            }
            return answer;
        }

        static string Outcome(Func<string> call)
        {
            try
            {
                return call();
            }
            catch (NoWordsException instead)
            {
                return instead.Message;
            }
            catch (Exception error)
            {
                while (error is TargetInvocationException && error.InnerException != null)
                    error = error.InnerException;
                return "throws " + error.GetType().Name.Split('`')[0];
            }
        }
    }

    // A value cannot be made or read, and the message is the answer that says so.
    class NoWordsException : Exception
    {
        public NoWordsException(string answer) : base(answer) { }
    }

    // The library's types, by their simple names.
    class Library
    {
        readonly ILookup<string, Type> types;

        public Library(string[] paths)
        {
            if (paths.Length == 0)
                throw new ArgumentException("name its assemblies, as in: Adapter.exe Library.dll");
            Assembly[] assemblies = paths.Select(path => Assembly.LoadFrom(Path.GetFullPath(path))).ToArray();
            AppDomain.CurrentDomain.AssemblyResolve += (sender, wanted) => assemblies.FirstOrDefault(
                each => each.GetName().Name == new AssemblyName(wanted.Name).Name);
            types = assemblies.SelectMany(LoadableTypes)
                .Where(type => Attempt(() => type.FullName) != null)
                .OrderByDescending(type => type.IsPublic)
                .ThenByDescending(type => type.FullName.StartsWith("Microsoft.Xna.Framework."))
                .ToLookup(type => type.Name);
        }

        public IEnumerable<Type> Named(string name)
        {
            return types[name];
        }

        // Reflection throws on whatever mentions an absent assembly, such as a graphics library.
        public static T Attempt<T>(Func<T> look)
        {
            try
            {
                return look();
            }
            catch (Exception)
            {
                return default(T);
            }
        }

        static IEnumerable<Type> LoadableTypes(Assembly assembly)
        {
            try
            {
                return assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException partly)
            {
                return partly.Types.Where(type => type != null);
            }
        }
    }

    // One constructor, method, operator or accessor of the library.
    class Member
    {
        const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

        Type owner;
        MethodBase method;
        FieldInfo field; // A library may have a field where XNA has a property.
        bool hasThis;
        Type[] parameters;
        int inputs; // How many parameters come before the `out` ones.
        readonly Dictionary<int, Func<object[], object>> aliasedCalls = new Dictionary<int, Func<object[], object>>();

        // Takes a signature such as "Vector2.Add(ref Vector2, ref Vector2, out Vector2)".
        public static Member Find(Library library, string signature)
        {
            string[] parts = signature.Replace("out ", "ref ").Split(".(,)".ToCharArray())
                .Select(part => part.Trim()).Where(part => part != "").ToArray();
            string name = parts[1] == "new" ? ".ctor" : parts[1];
            int outputs = signature.Split('(', ' ').Count(word => word == "out");
            return library.Named(parts[0])
                .Select(owner => Library.Attempt(() => Find(owner, name, parts.Skip(2).ToArray(), outputs)))
                .FirstOrDefault(member => member != null);
        }

        static Member Find(Type owner, string name, string[] wanted, int outputs)
        {
            var member = new Member { owner = owner, inputs = wanted.Length - outputs };
            member.method = new[] { owner }.Concat(owner.GetInterfaces().Where(IsPackedVector))
                .SelectMany(type => type.GetMember(name, Public)).OfType<MethodBase>()
                .FirstOrDefault(each => Library.Attempt(() => Takes(each, wanted)));
            if (member.method != null)
            {
                member.parameters = ParametersOf(member.method);
                member.hasThis = !member.method.IsStatic && !member.method.IsConstructor;
                return member;
            }
            if (name.StartsWith("get_") || name.StartsWith("set_"))
                member.field = owner.GetField(name.Substring("get_".Length), Public);
            if (member.field == null)
                return null;
            member.parameters = wanted.Select(each => member.field.FieldType).ToArray();
            member.hasThis = !member.field.IsStatic;
            return member;
        }

        // A ToString or GetHashCode that the library merely inherits is one that it lacks.
        static bool Takes(MethodBase method, string[] wanted)
        {
            return method.DeclaringType != typeof(object) && method.DeclaringType != typeof(ValueType)
                && ParametersOf(method).Select(Spell).SequenceEqual(wanted);
        }

        public static bool IsPackedVector(Type type)
        {
            return type.Name.StartsWith("IPackedVector");
        }

        static Type[] ParametersOf(MethodBase method)
        {
            return method.GetParameters().Select(each => each.ParameterType).ToArray();
        }

        static string Spell(Type type)
        {
            if (type.IsByRef)
                return "ref " + Spell(type.GetElementType());
            if (!type.IsGenericType)
                return type.Name;
            string item = Spell(type.GetGenericArguments()[0]);
            return type.Name == "Nullable`1" ? item + "?" : type.Name.Split('`')[0] + "<" + item + ">";
        }

        static Type Referent(Type type)
        {
            return type.IsByRef ? type.GetElementType() : type;
        }

        object[] Arguments(string[] operands)
        {
            if (operands.Length != inputs + (hasThis ? 1 : 0))
                throw new NoWordsException("missing: it is static where XNA's is not, or the reverse");
            var arguments = new object[parameters.Length];
            for (int place = 0; place < inputs; place++)
                arguments[place] = Words.Read(Referent(parameters[place]), operands[place + (hasThis ? 1 : 0)]);
            return arguments;
        }

        public string Call(string[] operands)
        {
            object[] arguments = Arguments(operands);
            object self = hasThis ? Words.Read(owner, operands[0]) : null;
            return string.Join(" | ", Results(self, arguments).Select(Words.Write).ToArray());
        }

        // The results are what is returned, and then the `out` parameters. A member with neither
        // has filled its last array, or else has changed `this`.
        IEnumerable<object> Results(object self, object[] arguments)
        {
            if (field != null && inputs == 0)
                return new[] { field.GetValue(self) };
            if (field != null)
            {
                field.SetValue(self, arguments[0]);
                return new[] { self };
            }
            if (method.IsConstructor)
                return new[] { ((ConstructorInfo)method).Invoke(arguments) };
            object returned = method.Invoke(self, arguments);
            List<object> results = arguments.Skip(inputs).ToList();
            if (((MethodInfo)method).ReturnType != typeof(void))
                results.Insert(0, returned);
            int array = Array.FindLastIndex(parameters, type => type.IsArray);
            if (results.Count == 0 || method.Name == "Remove")
                results.Add(array < 0 ? self : arguments[array]);
            return results;
        }

        // The operands that could be the destination too: any `ref` of the result's type, or the
        // source of an array's transform if it is as long as the destination.
        public IEnumerable<int> Aliases(string[] operands)
        {
            int last = parameters.Length - 1;
            if (hasThis || last < 1)
                return new int[0];
            if (parameters[last].IsArray && operands[0].Trim().Length == operands[last].Trim().Length)
                return new[] { 0 };
            return Enumerable.Range(0, inputs).Where(place => inputs == last && parameters[place] == parameters[last]);
        }

        public string CallAliased(string[] operands, int place)
        {
            if (!aliasedCalls.ContainsKey(place))
                aliasedCalls[place] = CompileAliased(place);
            return Words.Write(aliasedCalls[place](Arguments(operands)));
        }

        // Reflection copies each `ref` argument, so this call is compiled. It goes through a
        // delegate, since a member that is inlined may round otherwise.
        Func<object[], object> CompileAliased(int shared)
        {
            ParameterExpression arguments = Expression.Parameter(typeof(object[]));
            ParameterExpression[] variables = parameters.Take(parameters.Length - 1)
                .Select(type => Expression.Variable(Referent(type))).ToArray();
            var body = new List<Expression>();
            for (int place = 0; place < variables.Length; place++)
            {
                Expression argument = Expression.ArrayIndex(arguments, Expression.Constant(place));
                body.Add(Expression.Assign(variables[place], Expression.Convert(argument, variables[place].Type)));
            }
            var target = (MethodInfo)method;
            Type callType = Expression.GetDelegateType(parameters.Concat(new[] { target.ReturnType }).ToArray());
            Expression call = Expression.Constant(Delegate.CreateDelegate(callType, target));
            body.Add(Expression.Invoke(call, variables.Concat(new[] { variables[shared] })));
            body.Add(Expression.Convert(variables[shared], typeof(object)));
            return Expression.Lambda<Func<object[], object>>(Expression.Block(variables, body), arguments).Compile();
        }
    }

    // Between the library's values and hexadecimal words.
    static class Words
    {
        const BindingFlags Instance = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

        static readonly Dictionary<string, string> Layouts = new Dictionary<string, string>
        {
            { "Vector2", "X Y" },
            { "Vector3", "X Y Z" },
            { "Vector4", "X Y Z W" },
            { "Quaternion", "X Y Z W" },
            { "Matrix", "M11 M12 M13 M14 M21 M22 M23 M24 M31 M32 M33 M34 M41 M42 M43 M44" },
            { "Point", "X Y" },
            { "Rectangle", "X Y Width Height" },
            { "Plane", "Normal D" },
            { "Ray", "Position Direction" },
            { "BoundingBox", "Min Max" },
            { "BoundingSphere", "Center Radius" },
            { "BoundingFrustum", "Matrix" },
            { "CurveKey", "Position Value TangentIn TangentOut Continuity" },
            { "Curve", "PreLoop PostLoop Keys" },
            { "Viewport", "X Y Width Height MinDepth MaxDepth" },
        };
        static readonly Dictionary<Type, MemberInfo[]> parts = new Dictionary<Type, MemberInfo[]>();

        // The first member that has built an operand which does not hold the words it was given.
        public static string Misbuilder;

        public static object Read(Type type, string text)
        {
            string[] words = text.Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
            if (words[0] == "null")
                return null;
            var numbers = words.Where(word => word != "empty").Select(word => Convert.ToUInt64(word, 16));
            return Read(Nullable.GetUnderlyingType(type) ?? type, new Queue<ulong>(numbers));
        }

        static object Read(Type type, Queue<ulong> words)
        {
            if (type.IsPrimitive || type.IsEnum)
                return ReadNumber(type, words.Dequeue());
            if (type.IsArray || type.IsGenericType)
                return ReadArray(type.GetElementType() ?? type.GetGenericArguments()[0], words);
            if (type.Name == "CurveKeyCollection")
                return AddKeys(Activator.CreateInstance(type, true), words);
            if (type.Name == "CurveKey" || type.Name == "BoundingFrustum")
                return Construct(type, words);
            object value = Activator.CreateInstance(type, true);
            foreach (MemberInfo part in PartsOf(type))
            {
                if (part.Name == "Keys")
                    AddKeys(Get(part, value), words);
                else
                    Set(part, value, Read(TypeOf(part), words));
            }
            return value;
        }

        static object Construct(Type type, Queue<ulong> words)
        {
            Type[] types = PartsOf(type).Select(TypeOf).ToArray();
            ConstructorInfo constructor = Need(type.GetConstructor(types), type, "constructor for its parts");
            object[] given = types.Select(each => Read(each, words)).ToArray();
            return Built(type.Name + ".new", given, () => constructor.Invoke(given));
        }

        // Reads a value back, and blames its builder if that threw or did not keep what it was given.
        static object Built(string builder, object given, Func<object> build)
        {
            string earlier = Misbuilder, wanted = Library.Attempt(() => Write(given));
            Misbuilder = earlier ?? builder;
            object value = build();
            string held = Library.Attempt(() => Write(value));
            if (held == wanted || held == null)
                Misbuilder = earlier;
            return value;
        }

        static object ReadNumber(Type type, ulong word)
        {
            if (type.IsEnum)
                return Enum.ToObject(type, (int)word);
            switch (Type.GetTypeCode(type))
            {
                case TypeCode.Single: return BitConverter.ToSingle(BitConverter.GetBytes((uint)word), 0);
                case TypeCode.Double: return (double)(float)ReadNumber(typeof(float), word);
                case TypeCode.Int32: return (int)word;
                case TypeCode.Int64: return (long)word;
                default: return Convert.ChangeType(word, type);
            }
        }

        static Array ReadArray(Type itemType, Queue<ulong> words)
        {
            var items = new List<object>();
            while (words.Count > 0)
                items.Add(Read(itemType, words));
            Array array = Array.CreateInstance(itemType, items.Count);
            Array.Copy(items.ToArray(), array, items.Count);
            return array;
        }

        static object AddKeys(object keys, Queue<ulong> words)
        {
            MethodInfo add = Need(keys.GetType().GetMethods().FirstOrDefault(
                each => each.Name == "Add" && each.GetParameters()[0].ParameterType.Name == "CurveKey"),
                keys.GetType(), "Add");
            Array given = ReadArray(add.GetParameters()[0].ParameterType, words);
            return Built("CurveKeyCollection.Add", given, () =>
            {
                foreach (object key in given)
                    add.Invoke(keys, new[] { key });
                return keys;
            });
        }

        public static string Write(object value)
        {
            if (value == null)
                return "null";
            if (value is string)
                return "\"" + ((string)value).Replace("\r", "\\r").Replace("\n", "\\n").Replace("\0", "\\0") + "\"";
            string[] words = Flatten(value).ToArray();
            return words.Length == 0 ? "empty" : string.Join(" ", words);
        }

        static IEnumerable<string> Flatten(object value)
        {
            if (value == null)
                return new[] { "null" };
            Type type = value.GetType();
            if (type.IsPrimitive || type.IsEnum)
                return new[] { WriteNumber(value) };
            if (type.IsArray || type.Name == "CurveKeyCollection")
                return Need(value as IEnumerable, type, "enumerator").Cast<object>().SelectMany(Flatten);
            if (type.Assembly == typeof(object).Assembly || type.IsGenericType)
                throw new NoWordsException("returns a " + type.Name.Split('`')[0]);
            return PartsOf(type).SelectMany(part => Flatten(Get(part, value)));
        }

        static string WriteNumber(object value)
        {
            if (value is ulong || value is long)
                return string.Format("{0:X16}", value);
            if (!(value is float || value is double))
                return ((uint)Convert.ToInt64(value)).ToString("X8");
            float number = Convert.ToSingle(value);
            uint bits = BitConverter.ToUInt32(BitConverter.GetBytes(number), 0);
            return float.IsNaN(number) ? "FFC00000" : bits.ToString("X8");
        }

        // The fields or properties that hold a type's words. A colour or packed vector has one.
        static MemberInfo[] PartsOf(Type type)
        {
            if (!parts.ContainsKey(type))
            {
                string layout = Layouts.ContainsKey(type.Name) ? Layouts[type.Name] : "PackedValue";
                parts[type] = layout.Split(' ').Select(name => Part(type, name)).ToArray();
            }
            return parts[type];
        }

        static MemberInfo Part(Type type, string name)
        {
            return type.GetField(name, Instance)
                ?? type.GetField("<" + name + ">k__BackingField", Instance)
                ?? (MemberInfo)Need(new[] { type }.Concat(type.GetInterfaces().Where(Member.IsPackedVector))
                    .Select(each => each.GetProperty(name)).FirstOrDefault(each => each != null), type, name);
        }

        static Type TypeOf(MemberInfo part)
        {
            return part is FieldInfo ? ((FieldInfo)part).FieldType : ((PropertyInfo)part).PropertyType;
        }

        static object Get(MemberInfo part, object owner)
        {
            return part is FieldInfo ? ((FieldInfo)part).GetValue(owner) : ((PropertyInfo)part).GetValue(owner, null);
        }

        static void Set(MemberInfo part, object owner, object value)
        {
            if (part is FieldInfo)
                ((FieldInfo)part).SetValue(owner, value);
            else
                SetProperty((PropertyInfo)part, owner, value);
        }

        static void SetProperty(PropertyInfo part, object owner, object value)
        {
            MethodInfo setter = Need(part.GetSetMethod(true), owner.GetType(), "setter of " + part.Name);
            Func<object> set = () =>
            {
                setter.Invoke(owner, new[] { value });
                return Library.Attempt(() => Get(part, owner)) ?? value;
            };
            if (part.Name == "PackedValue" || part.Name.EndsWith("Loop")) // XNA's other parts are fields.
                Built(owner.GetType().Name + ".set_" + part.Name, value, set);
            else
                set();
        }

        static T Need<T>(T found, Type owner, string what) where T : class
        {
            if (found == null)
                throw new NoWordsException("missing: " + owner.Name + " has no " + what);
            return found;
        }
    }
}
