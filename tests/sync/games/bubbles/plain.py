"""A diver blows bubbles. A bubble's small constructor works out its volume from a wide argument."""


class Bubble:
    def __init__(self, size):
        self.Volume = 0.0
        self.Volume = size * size * 4.19


class Game:
    def __init__(self):
        self.Last = Bubble(0.0)
        self.Air = 500.0
        self.Depth = 0.0

    def Pressure(self, effort):
        return 1.3 + self.Depth * 0.097 + effort * 0.21

    def Update(self, dt, effort, dive, breathe):
        self.Depth += dive * 1.7 * dt
        if breathe:
            self.Last = Bubble(self.Pressure(effort))
            self.Air -= self.Last.Volume * dt
