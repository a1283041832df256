"""The ways in which people port C#. Each class is a game of its own, and `Game` plays them all."""

import copy
import enum
import math
from collections import deque
from dataclasses import dataclass, field
from typing import ClassVar

import cna_math as xna
from cna_math import (
    BoundingBox,
    BoundingFrustum,
    BoundingSphere,
    Color,
    ContainmentType,
    MathHelper,
    Matrix,
    Out,
    Plane,
    PlaneIntersectionType,
    Point,
    Quaternion,
    Ray,
    Rectangle,
    Vector2,
    Vector3,
    Vector4,
    clr,
)
from cna_math.clr import Math, MidpointRounding, Random, TimeSpan, f32, idiv, irem, to_int32, wrap32
from cna_math.packed_vector import HalfVector2, NormalizedByte4


class Idiom:
    Total = 0


class TileMap(Idiom):
    Rows = ("#####", "#.o.#", "#.=.#")

    def __init__(self):
        self.Level = ["~~#", "o.#"]
        self.Last = " "

    def Update(self, dt, x, flag):
        row, column = int(flag) + 1, to_int32(abs(x) * 4.9)
        self.Last = self.Rows[row][column]
        if self.Last in "#=" or self.Level[flag][-1] == "o":
            self.Total += len(self.Rows[0])
        for line in self.Level:
            for place, letter in enumerate(line):
                self.Total += place * (letter != ".") + ord(letter) - ord("0")


class Queues(Idiom):
    def __init__(self):
        self.Trail, self.Recent = deque(), deque([1, 2], maxlen=3)

    def Update(self, dt, x, flag):
        self.Trail.append(Vector2(x, dt))
        while len(self.Trail) > 4:
            self.Total += self.Trail.popleft().X
        self.Recent.appendleft(self.Recent[-1] + 1) if flag else self.Recent.append(7)
        pending = deque([(0, 3)])
        while pending:
            depth, rest = pending.popleft()
            self.Total += depth + self.Trail[0].X + sum(self.Recent)
            if rest:
                pending.append((depth + 1, rest - 1))


class Tile(enum.IntEnum):
    Empty = 0
    Wall = enum.auto()
    Ice = enum.auto()


class Keys(enum.Flag):
    Nothing = 0
    Left = 1
    Jump = 2


class Mode(enum.Enum):
    Menu = "menu"
    Play = "play"


class Old:
    """An enum as a class of constants."""

    Idle, Run, Fall = range(3)


class Enums(Idiom):
    Grip: ClassVar = {Tile.Empty: 0.0, Tile.Wall: 1.0, Tile.Ice: 0.1}

    def __init__(self):
        self.Tiles = [[Tile.Empty] * 3 for _ in range(2)]
        self.Held, self.Mode, self.Old = Keys.Nothing, Mode.Menu, Old.Idle
        self.Boost = Boosts(0)

    def Update(self, dt, x, flag):
        self.Tiles[flag][1] = Tile((int(self.Tiles[flag][1]) + 1) % len(Tile))
        self.Total += self.Grip[self.Tiles[0][1]] + [1, 2, 3][self.Tiles[1][1]]
        self.Held = self.Held | Keys.Left if flag else self.Held & ~Keys.Left
        self.Held ^= Keys.Jump
        if self.Held & Keys.Left and Keys.Jump in self.Held:
            self.Mode = Mode.Play if self.Mode is Mode.Menu else Mode.Menu
        self.Boost |= Boosts.Big if x > 0 else Boosts.Fast
        self.Boost &= ~Boosts.Fast if flag else ~Boosts.Big
        self.Total += (not self.Held) + self.Held.value + self.Boost.value + (self.Boost != 0)
        match self.Old:
            case Old.Idle | Old.Run:
                self.Old += 1
            case _:
                self.Old = Old.Idle


class Boosts(enum.IntFlag):
    Fast = 1
    Big = 4


class Integers(Idiom):
    def __init__(self):
        self.Seed, self.Hash, self.Long = 12345, 2166136261, 88172645463325252

    def Update(self, dt, x, flag):
        self.Seed = (self.Seed * 1103515245 + 12345) % 2**31
        self.Hash = ((self.Hash ^ (self.Seed & 255)) * 16777619) & 0xFFFFFFFF
        self.Hash ^= (self.Hash << 13) & 0xFFFFFFFF
        self.Hash = self.Hash * 2654435769 * 2654435769 % 2**32
        self.Long = (self.Long * 0x5DEECE66D + 11) & ((1 << 48) - 1)
        n = wrap32(self.Hash)
        self.Total = idiv(n, 7) + irem(n, 5) + Math.Abs(n >> 4) + Math.Sign(x) + Math.Max(n, 3)
        self.Total += Math.BigMul(n, 3) + min(max(n, -4), 4) + int(Math.Floor(x)) + abs(-n)
        self.Total += int(Math.Round(x * 9, MidpointRounding.AwayFromZero)) + Math.DivRem(n, 9)[1]


class Doubles(Idiom):
    def __init__(self):
        self.Best, self.Angle = float("inf"), 0

    def Update(self, dt, x, flag):
        nearest = math.inf if flag else float("-inf")
        self.Best = min(self.Best, x, nearest) if x < 0.9 else 3.4028235e38
        self.Angle = MathHelper.WrapAngle(self.Angle + f32(Math.Atan2(x, dt)) + math.pi)
        self.Total = Math.Pow(abs(x), 0.3) + Math.Exp(x) + Math.Log(2 + x) + Math.Log(9, 3)
        self.Total += Math.Round(x, 2) + Math.IEEERemainder(x, 0.3) + Math.Tan(x) + Math.PI
        self.Total += MathHelper.SmoothStep(0, 1, x) + MathHelper.Clamp(x, 0, 1) + clr.double(x)
        self.Total += math.copysign(1, x) + math.isnan(x) + pow(x, 2) + 2**-1 + math.tau


class Shapes(Idiom):
    def __init__(self):
        self.Sight = BoundingFrustum(Matrix.Identity)
        self.Box = BoundingBox(Vector3(-1), Vector3(1))
        self.Corners, self.Moved = [Vector3() for _ in range(8)], [None] * 8
        self.Ball, self.Floor = BoundingSphere(), Plane(Vector3.Up, 0)

    def Update(self, dt, x, flag):
        view = Matrix.CreateLookAt(Vector3(x, 2, 5), Vector3.Zero, Vector3.Up)
        self.Sight.Matrix = view * Matrix.CreatePerspectiveFieldOfView(0.8, 1.5, 1, 20)
        self.Box.GetCorners(self.Corners)
        Vector3.Transform(self.Corners, view, self.Moved)
        self.Ball = BoundingSphere.CreateFromPoints(self.Moved)
        bounds = BoundingBox.CreateFromPoints([Vector3(x), *self.Sight.GetCorners()])
        self.Total = bounds.Max.X + self.Sight.Near.D + self.Sight.Intersects(self.Ball)
        self.Total += self.Sight.Contains(self.Box) == ContainmentType.Contains
        self.Total += self.Floor.Intersects(self.Ball) is PlaneIntersectionType.Front
        hit = Ray(Vector3(x * 2, 0, 5), Vector3.Forward).Intersects(self.Box)
        if hit is not None and hit < 9:
            self.Total += hit
        self.Total += (hit or 0.0) + BoundingFrustum(view).Far.Normal.Z
        for corner in self.Box.GetCorners():
            self.Total += self.Floor.DotCoordinate(corner)


class Colors(Idiom):
    def __init__(self):
        self.Tint, self.Half, self.Normal = Color.Red, HalfVector2(0, 0), NormalizedByte4()

    def Update(self, dt, x, flag):
        self.Tint = Color.Lerp(self.Tint, Color(10, 200, 30) if flag else Color(x, x, 1.0), 0.3)
        faded = self.Tint * abs(x)
        self.Half = HalfVector2(Vector2(x, dt))
        self.Normal.PackFromVector4(Vector4(x))
        self.Total = faded.PackedValue + faded.R + self.Half.ToVector2().X + (faded == Color.Black)
        self.Total += self.Normal.PackedValue + self.Tint.ToVector3().Length()


class Geometry(Idiom):
    def __init__(self):
        self.Area, self.Cell, self.Turn = Rectangle(0, 0, 9, 9), Point.Zero, Quaternion.Identity
        self.At, self.World = Vector2.Zero, Matrix()

    def Update(self, dt, x, flag):
        self.Area.Inflate(int(x * 2), 0)
        self.Area.Location = Point(self.Area.Center.Y % 5, self.Area.Right % 3)
        self.Cell.X += self.Area.Contains(self.Cell) + self.Area.IsEmpty
        overlap = Rectangle.Intersect(self.Area, Rectangle(x=1, y=1, width=4, height=4))
        self.Turn *= Quaternion.CreateFromAxisAngle(Vector3.UnitY, x)
        self.World = xna.Matrix.CreateFromQuaternion(self.Turn) * Matrix.CreateTranslation(x, 1, 2)
        ok, scale, _, place = self.World.Decompose()
        self.At -= -Vector2.Transform(Vector2.UnitX, self.World) / 2
        self.At.X, self.At.Y = self.At.Y, self.At.X
        a, b = self.At
        self.Total = overlap.Width + ok * scale.X + place.Z + self.World.Forward.Z + a - b
        self.Total += self.At.Equals(Vector2.Zero) + self.Cell.GetHashCode() + (2 * self.At).X
        self.Total += Vector3(self.At, 1).Z + Vector2(self.At, Y=0).Length()


@clr.struct
class Fixed:
    """A struct with operators."""

    __slots__ = ("Raw",)
    One: ClassVar["Fixed"]

    def __init__(self, raw=0):
        self.Raw = raw

    def __add__(self, other):
        return Fixed(self.Raw + other.Raw)

    def __mul__(self, other):
        return Fixed(self.Raw * other.Raw >> 8 if isinstance(other, Fixed) else self.Raw * other)

    def __neg__(self):
        return Fixed(-self.Raw)

    def __lt__(self, other):
        return self.Raw < other.Raw

    def __float__(self):
        return self.Raw / 256

    def __int__(self):
        return self.Raw >> 8


Fixed.One = Fixed(256)


class Operators(Idiom):
    def __init__(self):
        self.Raw = 0

    def Update(self, dt, x, flag):
        value = Fixed(to_int32(x * 999)) * Fixed.One + -Fixed(self.Raw) * 2
        value += max(value, Fixed.One)
        self.Raw = value.Raw % 100
        self.Total = float(value) + int(value) + (value == Fixed.One) + (value != Fixed())


@dataclass
class Bullet:
    Position: Vector2 = field(default_factory=Vector2)
    Life: float = 0.0
    Alive: bool = False
    Owner: "Bullet | None" = None

    def Clone(self):
        twin = copy.copy(self)
        twin.Position = Vector2(self.Position)
        return twin


class Pool(Idiom):
    def __init__(self):
        self.Bullets = [Bullet() for _ in range(4)]
        self.Slots = [None] * 3
        self.Flying = []

    def Free(self):
        for bullet in self.Bullets:
            if not bullet.Alive:
                return bullet
        return None

    def Update(self, dt, x, flag):
        if flag and (bullet := self.Free()) is not None:
            bullet.Alive, bullet.Life, bullet.Position = True, 0.1, Vector2(x)
            self.Slots[int(abs(x) * 2.9)] = bullet
            self.Flying.append(bullet.Clone())
        for bullet in filter(lambda each: each.Alive, self.Bullets):
            bullet.Life -= dt
            bullet.Position.Y += dt
            bullet.Alive = bullet.Life > 0
        for i in range(len(self.Flying) - 1, -1, -1):
            self.Flying[i].Life -= dt
            if self.Flying[i].Life < 0:
                self.Flying.pop(i)
        for bullet in self.Flying[::-1]:
            self.Total = self.Total * 0.5 + bullet.Life
        for bullet in list(self.Flying):
            if bullet.Position.X > 0.8:
                self.Flying.remove(bullet)
        self.Flying[:] = [each for each in self.Flying if each.Position.X > -0.8]
        self.Total += sum(1 for each in self.Slots if each) + self.Slots.count(None)
        nearest = min(self.Flying, key=lambda each: each.Life, default=None)
        self.Total += nearest.Life if nearest else sum(map(bool, self.Slots))


class Node:
    def __init__(self, value, following=None):
        self.Value, self.Next, self.Children = value, following, []

    def Sum(self):
        return self.Value + sum(child.Sum() for child in self.Children)


class Links(Idiom):
    def __init__(self):
        self.Head, self.Root = None, Node(1)

    def Update(self, dt, x, flag):
        self.Head = Node(to_int32(x * 9), self.Head if x > -0.7 else None)
        node = self.Head
        while node is not None:
            self.Total += node.Value
            node = node.Next
        parent = self.Root.Children[-1] if self.Root.Children and flag else self.Root
        parent.Children.append(Node(2))
        del self.Root.Children[:-3]
        self.Total += self.Root.Sum()


class State:
    def Enter(self, owner):
        pass

    def Step(self, owner, x):
        raise NotImplementedError


class Walking(State):
    def Step(self, owner, x):
        return Jumping(x) if x > 0.5 else self


class Jumping(State):
    def __init__(self, speed):
        super().__init__()
        self.Speed = speed

    def Enter(self, owner):
        owner.Total += 1

    def Step(self, owner, x):
        self.Speed -= 0.2
        return self if self.Speed > 0 else Walking()


class Settings:
    _instance = None

    def __init__(self):
        self.Calls = 0

    @classmethod
    def Instance(cls):
        if cls._instance is None:
            cls._instance = Settings()
        return cls._instance

    @staticmethod
    def Ease(t, *, power=2, offset=Vector2.One):
        return t**power + offset.X


class Machines(Idiom):
    Dice = Random(5)

    def __init__(self):
        self.State, self.Listeners, self.OnLand = Walking(), [self.Count], None
        self.Eases = [lambda t: t * t, Settings.Ease]

    def Count(self, amount):
        self.Total += amount

    def Update(self, dt, x, flag):
        following = self.State.Step(self, x)
        if following is not self.State:
            self.State = following
            following.Enter(self)
            self.OnLand = self.Count if isinstance(following, Jumping) else None
        for listener in self.Listeners:
            listener(Machines.Dice.Next(10))
        if self.OnLand:
            self.OnLand(self.Eases[flag](x))
        self.Count(Settings.Ease(x, power=3))
        Settings.Instance().Calls += 1
        match self.State:
            case Jumping(Speed=speed) if speed > 0.3:
                self.Total += speed
            case Walking():
                self.Total += Settings.Instance().Calls


class Cloud:
    Hits = 0

    def __init__(self):
        self.Speed, self.__size = Vector2(1, 0), 1

    def Grow(self, __amount):
        self.__size += __amount


class Bird:
    Hits = 0

    def __init__(self):
        self.Speed = 0.5

    @property
    def Pace(self):
        return self.Speed

    @Pace.setter
    def Pace(self, value):
        self.Speed = value


class Casts(Idiom):
    def __init__(self):
        self.Things = [Cloud(), Bird(), None]

    def Update(self, dt, x, flag):
        from cna_math.clr import Math as Maths

        for thing in self.Things:
            bird = thing if isinstance(thing, Bird) else None
            if bird is not None:
                Bird.Pace.fset(bird, bird.Pace + Maths.Abs(x))
            self.Total += isinstance(thing, Bird) and thing.Speed > 1
            if thing:
                thing.Hits += 1
            if not isinstance(thing, Cloud) or thing.Speed.X > 3:
                continue
            thing.Speed = thing.Speed * 1.01
            thing.Grow(2)
        self.Total += next(each.Hits for each in self.Things if isinstance(each, Bird | Cloud))
        self.Total += sum(each.Speed > 9 for each in self.Things if isinstance(each, Bird))


class Grid:
    def __init__(self, width, height):
        self.Width, self.Cells = width, [0.0] * (width * height)

    def __getitem__(self, at):
        x, y = at
        return self.Cells[y * self.Width + x]

    def __setitem__(self, at, value):
        self.Cells[at[1] * self.Width + at[0]] = value

    def __iter__(self):
        return iter(self.Cells)


def try_divide(a, b):
    if b == 0:
        return False, 0
    return True, a / b


def swap(first, second):
    first[0], second[0] = second[0], first[0]


class Helpers(Idiom):
    def __init__(self):
        self.Heat, self.Next = Grid(3, 2), Grid(3, 2)

    def Update(self, dt, x, flag):
        self.Next[1, flag] += x + self.Heat[2, 0]
        self.Heat, self.Next = self.Next, self.Heat
        ok, ratio = try_divide(x, flag)
        a, b = [x], [dt]
        swap(a, b)
        a.extend(reversed(self.Heat.Cells))
        self.Total = ratio + ok + a[0] + a[2] + max(self.Heat) + len(a[5:0:-2]) + a[1::3][1]


class Tables(Idiom):
    def __init__(self):
        self.Cells, self.Timers, self.Visited = clr.Dictionary(), {}, clr.HashSet()
        self.Items = [Node(3), Node(1), Node(2)]

    def Update(self, dt, x, flag):
        cell = Point(to_int32(x * 3), flag)
        found, bucket = self.Cells.TryGetValue(cell)
        if not found:
            bucket = self.Cells[cell] = []
        bucket.append(x)
        for key in list(self.Cells.Keys):
            if len(self.Cells[key]) > 2:
                del self.Cells[key]
        for key, value in self.Cells.items():
            self.Total += key.X * len(value)
        self.Timers["fire" if flag else "ice"] = 0.05
        self.Timers = {name: left - dt for name, left in self.Timers.items() if left > 0}
        self.Visited.UnionWith([cell.X, 7])
        self.Visited.RemoveWhere(lambda each: each == -cell.X)
        seen = {(each.Value % 2, flag) for each in self.Items}
        self.Total += len(seen) + len(set(self.Visited)) + (cell.X in range(-1, 2))
        self.Items[0].Value = cell.X
        clr.sort(self.Items, lambda a, b: Math.Sign(b.Value - a.Value))
        self.Items.sort(key=lambda each: (each.Value % 2, -each.Value))


class Timers(Idiom):
    def __init__(self):
        self.Left, self.Since, self.Dice = TimeSpan.FromSeconds(1), None, None

    def Update(self, dt, x, flag):
        self.Left = self.Left.Subtract(TimeSpan.FromSeconds(dt))
        if self.Left < TimeSpan.Zero or self.Dice is None:
            self.Left, self.Dice = TimeSpan.FromMilliseconds(99), Random(to_int32(x * 1000))
            self.Since = TimeSpan.FromTicks(self.Dice.Next(1, 99)) if flag else None
        self.Dice.advance(3)
        self.Total = self.Dice.NextDouble() + max(self.Left, TimeSpan.Zero).TotalMilliseconds
        self.Total += self.Since.Ticks if self.Since is not None else self.Dice.Next(maxValue=4)


def bounce(position, speed, limit):
    if limit < position.X:
        position.X = limit
        speed.X = -speed.X


class Copies(Idiom):
    def __init__(self):
        self.Start = Vector2(1, 2)
        self.Position, self.Previous, self.Speed = Vector2(self.Start), Vector2(), Vector2(9, 0)
        self.Points = [Vector2(i, 0) for i in range(3)]

    def Update(self, dt, x, flag):
        self.Previous = self.Position
        self.Position = self.Position + self.Speed * dt
        bounce(self.Position, self.Speed, 2)
        if x > 0.9:
            self.Position = copy.deepcopy(self.Start)
        for i in range(len(self.Points) - 1, 0, -1):
            self.Points[i] = self.Points[i - 1]
        self.Points[0] = Vector2(self.Position)
        way = self.Points[2] - self.Position
        distance = Out()
        Vector2.Distance(way, self.Previous, distance)
        if distance.value > 0:
            way.Normalize()
        self.Total = way.Y


class Game:
    def __init__(self):
        self.Idioms = [each() for each in Idiom.__subclasses__()]

    def Update(self, dt, x, flag):
        for each in self.Idioms:
            each.Update(dt, x, flag)
