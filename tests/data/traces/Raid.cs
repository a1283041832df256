// A game in the style of real ones: private state, subclasses in a list, references that come and go.
// Its floats are all exact, so it runs alike everywhere. raid.py is its port.
using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

abstract class Enemy
{
    protected Vector2 position;
    readonly Raid raid;
    readonly Texture2D texture = new Texture2D();
    int age;

    protected Enemy(Raid raid, float x) { this.raid = raid; position = new Vector2(x, 8f); }

    public int Health { get; set; }
    public Vector2 Position { get { return position; } }

    public virtual void Update(float dt) { age++; texture.Uses++; raid.Score += 1; }
}

class Diver : Enemy
{
    float speed = 1f;

    public Diver(Raid raid, float x) : base(raid, x) { Health = 2; }

    public override void Update(float dt) { base.Update(dt); speed += dt; position.Y -= speed * dt; }
}

class Drifter : Enemy
{
    Vector2 speed = new Vector2(2f, 0f);
    int age = 100;

    public Drifter(Raid raid, float x) : base(raid, x) { Health = 3; }

    public override void Update(float dt) { base.Update(dt); age--; position += speed * dt; }
}

class Shield
{
    public float Charge = 1f;
}

class Raid
{
    static int wave;

    Enemy target;
    Shield m_shield;
    float? range;
    readonly List<Enemy> enemies = new List<Enemy>();
    readonly Queue<Vector2> trail = new Queue<Vector2>();
    readonly Dictionary<string, int> medals = new Dictionary<string, int>();
    readonly byte[,] tiles = new byte[100, 100];
    readonly Random random = new Random(7);
    readonly SpriteFont[] fonts = { new SpriteFont() };
    readonly float gravity = 9.75f;
    int frame;

    public int Score { get; set; }
    public bool IsAiming { get { return range != null; } }

    public void Update(float dt, bool fire)
    {
        frame++;
        fonts[0].Uses += (int)gravity;
        if (frame % 4 == 1)
        {
            float x = random.Next(16);
            enemies.Add(++wave % 3 == 0 ? (Enemy)new Drifter(this, x) : new Diver(this, x));
        }
        foreach (Enemy enemy in enemies)
            enemy.Update(dt);
        if (frame % 7 == 0)
            target = enemies.Count > 1 ? enemies[1] : null;
        range = target == null ? (float?)null : target.Position.Y;
        if (fire && enemies.Count > 0 && --enemies[0].Health == 0)
        {
            trail.Enqueue(enemies[0].Position);
            tiles[frame, 99] = 1;
            medals["kill " + frame] = 1;
            enemies.RemoveAt(0);
        }
        if (trail.Count > 3)
            trail.Dequeue();
        if (frame % 10 == 0)
            m_shield = new Shield();
        if (m_shield != null && (m_shield.Charge -= dt) <= 0f)
            m_shield = null;
    }
}
