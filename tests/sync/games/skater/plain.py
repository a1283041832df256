"""A skater on ice. The game has a small vector struct of its own, for fields and locals."""

from cna_math import clr
from cna_math.clr import Math, f32


@clr.struct
class Vec:
    def __init__(self, x, y):
        self.X = x
        self.Y = y

    @staticmethod
    def Default():
        self = object.__new__(Vec)
        self.X = 0.0
        self.Y = 0.0
        return self


class Game:
    def __init__(self):
        self.Position = Vec.Default()
        self.Velocity = Vec.Default()
        self.Heading = 0.0

    def Update(self, dt, turn, lean, push):
        self.Heading += turn * 2.6 * dt
        blade = Vec.Default()
        blade.X = f32(Math.Cos(self.Heading))
        blade.Y = f32(Math.Sin(self.Heading))
        local = Vec.Default()
        local.X = self.Velocity.X * blade.X + self.Velocity.Y * blade.Y
        local.Y = self.Velocity.Y * blade.X - self.Velocity.X * blade.Y
        local.X = local.X + (2.0 + lean * 5.3 - local.X * 0.21) * dt
        local.Y = local.Y - local.Y * (4.1 + lean * 1.7) * dt
        self.Velocity.X = local.X * blade.X - local.Y * blade.Y
        self.Velocity.Y = local.X * blade.Y + local.Y * blade.X
        self.Position.X += self.Velocity.X * dt
        self.Position.Y += self.Velocity.Y * dt
