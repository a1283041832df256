"""Inheritance, virtual calls, lists of objects that come and go, None, statics and enums."""

from abc import ABC, abstractmethod
from enum import Enum, IntEnum, IntFlag

from shooter_tools import Settings, approach

from cna_math import MathHelper, Rectangle, Vector2, clr
from cna_math.clr import Math, f32

spawned = 0


class Phase(Enum):
    Calm = 0
    Storm = 1


class Team(IntEnum):
    Ours = 1
    Theirs = 2


class Boost(IntFlag):
    Fast = 1
    Safe = 2


class Actor(ABC):
    NextId = 0
    Health = 3

    def __init__(self, game, team):
        Actor.NextId += 1
        self.Id, self.game, self.Team = Actor.NextId, game, team
        self.__position = Vector2()
        self.Target = None

    @property
    def Position(self):
        return self.__position

    @Position.setter
    def Position(self, value):
        self.__position = Vector2(value)

    @property
    def Bounds(self):
        return Rectangle(clr.to_int32(self.Position.X) - 4, clr.to_int32(self.Position.Y) - 4, 8, 8)

    @property
    def Age(self):
        return Actor.NextId - self.Id

    @abstractmethod
    def Think(self, dt): ...

    def Hurt(self, amount=1):
        self.Health -= amount


class Hunter(Actor):
    Health = 2

    def __init__(self, game):
        super().__init__(game, Team.Theirs)
        self.speed = 0.0

    def Think(self, dt):
        if self.Target is None or self.Target.Health <= 0:
            self.Target = next((a for a in self.game.Actors if a.Team != self.Team), None)
        if self.Target:
            self.speed = approach(self.speed, Settings.TopSpeed, 90.0 * dt)
            way = self.Target.Position - self.Position
            if way != Vector2.Zero:
                way.Normalize()
            self.Position += way * self.speed * dt


class Drifter(Actor):
    def __init__(self, game, angle):
        Actor.__init__(self, game, Team.Ours)
        self.speed = Vector2(f32(Math.Cos(angle)), f32(Math.Sin(angle))) * 30.0

    @classmethod
    def Random(cls, game):
        return cls(game, angle=game.random.NextDouble() * MathHelper.TwoPi)

    def Think(self, dt):
        self.speed.Y += 4.0 * dt
        self.Position += self.speed * dt

    def Hurt(self, amount=1):
        if not self.game.Boosts & Boost.Safe:
            super().Hurt(amount * 2)


class Game:
    def __init__(self, seed=3):
        self.random = clr.Random(seed)
        self.Actors = [Drifter(self, 1.0)]
        self.Boss = None
        self.Phase = Phase.Calm
        self.Boosts = Boost.Fast
        self.Mood = "idle"
        self.LastHit = None
        self.Fire = False
        self.Reward = self.Praise
        self.Score = self.Hunters = 0

    @property
    def Spawned(self):
        return spawned

    def Praise(self, actor):
        self.Score += 10 if isinstance(actor, Hunter) else -1
        self.Reward = self.Scold

    def Scold(self, actor):
        self.Score -= type(actor).Health
        self.Reward = self.Praise

    def Update(self, dt, x, fire):
        global spawned
        self.Fire = fire
        if fire and self.random.Next(4) == 0:
            self.Actors.append(Drifter.Random(self) if x > 0 else Hunter(self))
            self.Actors[-1].Position = Vector2(x * 20, self.random.Next(-9, 9))
            spawned += 1
        for actor in self.Actors:
            actor.Think(dt)
        for i, a in enumerate(self.Actors):
            for b in self.Actors[i + 1 :]:
                if a.Team is not b.Team and a.Bounds.Intersects(b.Bounds):
                    a.Hurt()
                    b.Hurt(amount=1)
                    self.LastHit = Vector2.Distance(a.Position, b.Position)
        for actor in reversed(self.Actors):
            if actor.Health <= 0 or actor.Age > 12:
                self.Reward(actor)
                self.Actors.remove(actor)
        self.Hunters = sum(type(each) is Hunter for each in self.Actors)
        self.Boss = max(self.Actors, key=lambda a: a.Position.X * x) if self.Actors else None
        match self.Phase:
            case Phase.Calm if self.Hunters > 1:
                self.Phase, self.Mood = Phase.Storm, "alert"
                self.Boosts = Boost(self.Boosts ^ Boost.Safe)
                Settings.TopSpeed = f32(Settings.TopSpeed * 1.01)
            case Phase.Storm if self.Mood == "alert" and not any(a.Target for a in self.Actors):
                self.Phase, self.Mood, self.LastHit = Phase.Calm, "idle", None
