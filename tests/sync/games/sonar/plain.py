"""A sonar pings for a wall. The nearest hit is a float that may be missing."""

from cna_math import MathHelper


class Game:
    def __init__(self):
        self.Depth = 10.0
        self.Echo = 0.0
        self.Gain = 0.0

    def Ping(self, bearing):
        if bearing < 0.0:
            return None
        return self.Depth / (0.3 + bearing)

    def Update(self, dt, bearing, dive, listen):
        self.Depth += dive * 1.3 * dt
        hit = self.Ping(bearing)
        self.Gain = MathHelper.Clamp(self.Gain + bearing * dt, 0.0, 1.0)
        if hit is not None:
            self.Echo += (hit * self.Gain - self.Echo) * dt
