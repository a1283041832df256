// Answers a question on each line of its input, so that cna_math.clr can be held against Mono.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Xml;

static class Runtime
{
    static void Main()
    {
        var dictionary = new Dictionary<int, int>();
        var set = new HashSet<int>();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] words = line.Split('|');
            try { Console.WriteLine(Answer(words[0], words[1], dictionary, set)); }
            catch (FormatException) { Console.WriteLine("invalid"); }
            catch (OverflowException) { Console.WriteLine("overflow"); }
        }
    }

    static object Answer(string verb, string text, Dictionary<int, int> dictionary, HashSet<int> set)
    {
        switch (verb)
        {
            case "parse": return TimeSpan.Parse(text, CultureInfo.InvariantCulture).Ticks;
            case "read": return XmlConvert.ToTimeSpan(text).Ticks;
            case "write": return XmlConvert.ToString(new TimeSpan(long.Parse(text)));
        }
        int[] numbers = text.Split(' ').Select(int.Parse).ToArray();
        switch (verb)
        {
            case "sort":
                int[] places = Enumerable.Range(0, numbers.Length).ToArray();
                Array.Sort(places, (a, b) => numbers[a] - numbers[b]);
                return string.Join(" ", places);
            case "store": dictionary[numbers[0]] = 0; return string.Join(" ", dictionary.Keys);
            case "drop": dictionary.Remove(numbers[0]); return string.Join(" ", dictionary.Keys);
            case "Add": set.Add(numbers[0]); break;
            case "Remove": set.Remove(numbers[0]); break;
            case "RemoveWhere": set.RemoveWhere(numbers.Contains); break;
            case "TrimExcess": set.TrimExcess(); break;
            case "toggle": set.SymmetricExceptWith(new HashSet<int>(numbers)); break;
            default: set.GetType().GetMethod(verb).Invoke(set, new object[] { numbers }); break;
        }
        return string.Join(" ", set);
    }
}
