// Times a game's C# for benchmark_compiled.py, which compiles this file with the game's own.
// Each line of input asks for one timing, so that the rivals can take turns.
using System;
using System.Diagnostics;
using System.IO;

static class GameTimer
{
    static void Main(string[] arguments)
    {
        byte[] bytes = File.ReadAllBytes(arguments[0]);
        float[] rows = new float[bytes.Length / 4];
        Buffer.BlockCopy(bytes, 0, rows, 0, bytes.Length);
        while (Console.ReadLine() != null)
        {
            Game game = new Game();
            Stopwatch watch = Stopwatch.StartNew();
            Frames.Run(game, rows);
            Console.WriteLine((long)(watch.ElapsedTicks * 1e9 / Stopwatch.Frequency));
        }
    }
}
