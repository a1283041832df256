// Runs the lander, the raid, and games with every kind of field under the recorder.
using System;
using System.Collections.Generic;
using System.Reflection;
using Microsoft.Xna.Framework;

namespace Microsoft.Xna.Framework
{
    // Just enough of XNA for the games to compile.
    public struct Vector2
    {
        public float X, Y;
        public Vector2(float x, float y) { X = x; Y = y; }
        public static Vector2 Zero { get { return new Vector2(); } }
        public float Length() { return (float)Math.Sqrt(X * X + Y * Y); }
        public static Vector2 operator +(Vector2 a, Vector2 b) { return new Vector2(a.X + b.X, a.Y + b.Y); }
        public static Vector2 operator *(Vector2 a, float s) { return new Vector2(a.X * s, a.Y * s); }
    }

    public class GameTime
    {
        public TimeSpan TotalGameTime { get; set; }
        public TimeSpan ElapsedGameTime { get; set; }
        public bool IsRunningSlowly { get; set; }
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class Texture2D { public int Uses; }
    public class SpriteFont { public int Uses; }
}

class Link
{
    public Link Next;
    public int Value;
}

// More numbers than a line of a trace can hold, and a chain that is longer than a name can be.
class Level
{
    public int[,] Tiles = new int[300, 400];
    public float[] Water = new float[2500];
    public Link Chain;

    public Level()
    {
        for (int i = 0; i < 100; i++)
            Chain = new Link { Next = Chain };
    }

    public void Update(List<int> keys, Link extra)
    {
        Tiles[keys.Count, 7]++;
        for (int i = 0; i < Water.Length; i++)
            Water[i] += extra == null ? 1 : extra.Value;
    }
}

class Thing
{
    public Vector2 Position;
    public Zoo Owner;
}

class Zoo
{
    public enum Mood { Calm, Wild }

    public List<Thing> Things = new List<Thing>();
    public byte[,] Grid = new byte[1, 2];
    public Mood State;
    public TimeSpan Timer;
    public string Title = "not a number";
    public double Clock { get; private set; }
    uint seed = 4000000000;

    public Zoo() { Things.Add(new Thing { Owner = this }); }

    public void Step(GameTime gameTime, Vector2 stick)
    {
        Things[0].Position += stick;
        Grid[0, 1]++;
        State = Mood.Wild;
        Timer += gameTime.ElapsedGameTime;
        Clock = gameTime.TotalGameTime.TotalSeconds;
        seed++;
    }
}

static class RecorderHost
{
    static void Main()
    {
        var lander = new Game();
        var random = new Random(1);
        using (var recorder = new TraceRecorder("lander.txt", lander))
            for (int frame = 0; frame < 300; frame++)
            {
                object[] input = Script.Next(random);
                lander.Update((float)input[0], (float)input[1], (bool)input[2]);
                recorder.Record(input);
            }

        var zoo = new Zoo();
        var all = new TraceRecorder("all.txt", zoo) { Method = "Step" };
        var chosen = new TraceRecorder("chosen.txt", zoo, "seed", "Things[0].Position") { Method = "Step" };
        var time = new GameTime { ElapsedGameTime = new TimeSpan(166667) };
        var stick = new Vector2(0.1f, -0.7f);
        for (int frame = 0; frame < 100; frame++, time.TotalGameTime += time.ElapsedGameTime)
        {
            zoo.Step(time, stick);
            all.Record(time, stick);
            chosen.Record(time, stick);
        }

        RecordRaid("raid.txt");
        RecordRaid("raid-chosen.txt", "enemies[1].Position", "target", "trail.Count", "-raid");
        RecordRaid("raid-without.txt", "-Shield", "-tiles", "-age");

        var level = new Level();
        using (var recorder = new TraceRecorder("level.txt", level))
            foreach (int count in new[] { 0, 2, 1 })
            {
                var keys = new List<int>(new int[count]);
                Link extra = count == 2 ? new Link { Value = 5 } : null;
                level.Update(keys, extra);
                recorder.Record(keys, extra);
            }

        foreach (string path in new[] { "Sead", "Title" })
            try { new TraceRecorder("none.txt", zoo, path); }
            catch (ArgumentException error) { Console.WriteLine(error.Message); }
        try { new TraceRecorder("none.txt", new Version()); }
        catch (ArgumentException error) { Console.WriteLine(error.Message); }
    }

    static void RecordRaid(string name, params string[] paths)
    {
        typeof(Raid).GetField("wave", BindingFlags.Static | BindingFlags.NonPublic).SetValue(null, 0);
        var raid = new Raid();
        using (var recorder = TraceRecorder.WithPrivateFields(name, raid, paths))
            for (int frame = 1; frame <= 60; frame++)
            {
                raid.Update(0.25f, frame > 12 && frame % 3 != 0);
                recorder.Record(0.25f, frame > 12 && frame % 3 != 0);
            }
    }
}
