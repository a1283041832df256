"""Structs changed in place, `out` forms, and the marks of sync."""

from copy import copy
from dataclasses import dataclass, field

from cna_math import (
    BoundingBox,
    BoundingFrustum,
    BoundingSphere,
    Color,
    ContainmentType,
    Matrix,
    Out,
    Quaternion,
    Ray,
    Rectangle,
    Vector2,
    Vector3,
    clr,
)
from cna_math.clr import Math, by_ref, f32, narrow, wide

Wind = Vector2(0.3, 0.1)


@clr.struct
@dataclass
class Spark:
    Life: float
    Position: Vector2 = field(default_factory=Vector2)

    def Fly(self, dt):
        self.Position.X += Wind.X * dt
        self.Position += Wind * self.Life
        self.Life -= dt


@clr.struct
class Gauge:
    def __init__(self):
        self.Level, self.Count, self.Last = 0.0, 0, Spark(0.5)

    def init_2(self, level):
        self.Level, self.Count, self.Last = level, 1, Spark(level)
        return self


def push(vector, amount):
    vector.Y += amount


def measure(vector, result):
    result.value = vector.Length()


class Game:
    def __init__(self):
        self.Sparks = [Spark(0.1)]
        self.Gauge, self.Saved = Gauge(), None
        self.World = Matrix.Identity
        self.Turn = Quaternion.Identity
        self.Box = BoundingBox(Vector3(-1), Vector3(1))
        self.Sight = BoundingFrustum(Matrix.CreatePerspectiveFieldOfView(1.0, 1.5, 0.1, 9.0))
        self.Area = Rectangle(0, 0, 5, 5)
        self.Tint = Color.White
        self.Scale, self.Place, self.Corner = Vector3(), Vector3(), Vector3()
        self.Drift, self.Loose = Vector2(), Vector2()
        self.Hit = self.Depth = None
        self.Seen = ContainmentType.Disjoint
        self.Same = self.Size = self.Rest = 0

    def Update(self, dt, x, flag):
        self.UpdateSparks(dt, x, flag)
        self.UpdateMarks(dt, x, flag)
        step = Quaternion.CreateFromYawPitchRoll(x * dt, dt, 0.1)
        Quaternion.Multiply(step, self.Turn, self.Turn)
        self.Turn.Normalize()
        Matrix.CreateFromQuaternion(self.Turn, self.World)
        self.World.Translation += Vector3(x, 0, -2)
        self.World.M11 *= 1.5
        turn = Quaternion()
        if self.World.Decompose(self.Scale, turn, self.Place):
            self.Rest += 1
        self.World = by_ref(Matrix.Invert)(self.World)
        self.Box.Max.X = 1.5 + x
        self.Corner = self.Box.GetCorners()[self.Rest % 8]
        distance = Out()
        self.Box.Intersects(Ray(Vector3(x * 3, 0, 5), Vector3.Forward), distance)
        self.Hit = distance.value
        self.Depth = narrow(Ray(self.Place, Vector3.UnitZ).Intersects(self.Box))
        self.Seen = self.Sight.Contains(BoundingSphere(self.Place, 0.4))
        self.Area.Offset(1 if flag else -1, 0)
        self.Area.Height += Math.DivRem(self.Rest, 7, distance) % 2
        self.Tint.A = self.Rest % 256
        push(self.Drift, x)
        measure(self.Drift, distance)
        self.Size = distance.value

    def UpdateSparks(self, dt, x, flag):
        if flag:
            self.Sparks.append(Spark(abs(x), Vector2(x)))
        for spark in range(len(self.Sparks)):
            self.Sparks[spark].Fly(dt)
        if self.Sparks:
            first = self.Sparks[0]
            first.Life *= 0.9
            self.Sparks[0] = first
            self.Sparks[0], self.Sparks[-1] = self.Sparks[-1], self.Sparks[0]
            self.Gauge.Last = copy(self.Sparks[0])
        self.Sparks = [each for each in self.Sparks if each.Life > 0]
        clr.sort(self.Sparks, lambda a, b: Math.Sign(a.Life - b.Life))
        self.Sparks.sort(key=lambda each: each.Position.X)
        self.Gauge.Last.Position.Y -= 1
        self.Same += self.Saved == self.Gauge.Last
        self.Saved = copy(self.Gauge.Last) if x > -0.8 else None
        Wind.X = x

    def UpdateMarks(self, dt, x, flag):
        speed = wide(self.Drift) * dt if flag else Vector2(x, dt)
        speed.X += 0.1
        speed = narrow(speed, "Y") * (x / 3)
        Vector2.Add(speed, self.Drift, speed)
        self.Loose = speed / 7
        self.Drift = Vector2(self.Drift * 0.5 + f32(speed, "X") * wide(Vector2.Dot)(speed, Wind))
        self.Drift = Vector2.Clamp(self.Drift, Vector2(-9), Vector2(9))
        fresh = narrow(Gauge.__new__(Gauge).init_2(x / 3), "Level")
        self.Gauge.Level = fresh.Level + narrow(fresh.Last).Life + fresh.Last.Life
