"""A diver blows bubbles. A bubble's small constructor works out its volume from a wide argument."""

import math
from enum import IntEnum

from cna_math import MathHelper, Matrix, Quaternion, Rectangle, Vector2, Vector3, clr
from cna_math.clr import Math, double, f32


class Bubble:
    def __init__(self, size):
        self.Volume = 0.0
        self.Volume = f32(size * size * f32(4.19))


class Game:
    def __init__(self):
        self.Last = Bubble(0.0)
        self.Air = 500.0
        self.Depth = 0.0

    def Pressure(self, effort):
        return f32(1.3) + self.Depth * f32(0.097) + effort * f32(0.21)

    def Update(self, dt, effort, dive, breathe):
        self.Depth = f32(self.Depth + dive * f32(1.7) * dt)
        if breathe:
            self.Last = Bubble(self.Pressure(effort))
            self.Air = f32(self.Air - self.Last.Volume * dt)

