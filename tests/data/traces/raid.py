"""The port of Raid.cs, which names its private fields as Python does."""

from collections import deque

from cna_math import Vector2
from cna_math.clr import Random


class Enemy:
    def __init__(self, raid, x):
        self._raid = raid
        self.Position = Vector2(x, 8.0)
        self.__age = 0

    def Update(self, dt):
        self.__age += 1
        self._raid.Score += 1


class Diver(Enemy):
    def __init__(self, raid, x):
        super().__init__(raid, x)
        self.speed = 1.0
        self.Health = 2

    def Update(self, dt):
        super().Update(dt)
        self.speed += dt
        self.Position.Y -= self.speed * dt


class Drifter(Enemy):
    def __init__(self, raid, x):
        super().__init__(raid, x)
        self.speed = Vector2(2.0, 0.0)
        self.__age = 100
        self.Health = 3

    def Update(self, dt):
        super().Update(dt)
        self.__age -= 1
        self.Position += self.speed * dt


class Shield:
    def __init__(self):
        self.Charge = 1.0


class Game:
    wave = 0

    def __init__(self):
        self.target = None
        self.shield = None
        self.range = None
        self._enemies = []
        self.trail = deque()
        self.medals = {}
        self.tiles = [[0] * 100 for _ in range(100)]
        self.random = Random(7)
        self.frame = 0
        self.Score = 0

    def Update(self, dt, fire):
        enemies = self._enemies
        self.frame += 1
        if self.frame % 4 == 1:
            x = float(self.random.Next(16))
            Game.wave += 1
            enemies.append(Drifter(self, x) if Game.wave % 3 == 0 else Diver(self, x))
        for enemy in enemies:
            enemy.Update(dt)
        if self.frame % 7 == 0:
            self.target = enemies[1] if len(enemies) > 1 else None
        self.range = None if self.target is None else self.target.Position.Y
        if fire and enemies:
            enemies[0].Health -= 1
            if enemies[0].Health == 0:
                self.trail.append(Vector2(enemies[0].Position))
                self.tiles[self.frame][99] = 1
                self.medals[f"kill {self.frame}"] = 1
                del enemies[0]
        if len(self.trail) > 3:
            self.trail.popleft()
        if self.frame % 10 == 0:
            self.shield = Shield()
        if self.shield is not None:
            self.shield.Charge -= dt
            if self.shield.Charge <= 0.0:
                self.shield = None
