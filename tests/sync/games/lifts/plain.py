"""Two kinds of lift share a base class.

Each has a field called speed: a vector in one, a float in the other.
"""

from cna_math import Vector2


class Lift:
    def __init__(self):
        self.Position = Vector2()

    def Move(self, x, y, dt):
        raise NotImplementedError


class Gondola(Lift):
    def __init__(self):
        super().__init__()
        self.speed = Vector2()

    def Move(self, x, y, dt):
        self.speed += Vector2(x, y) * dt
        self.Position += self.speed * dt


class Elevator(Lift):
    def __init__(self):
        super().__init__()
        self.speed = 0.0

    def Move(self, x, y, dt):
        self.speed += (y * 3.1 - self.speed * 0.7) * dt
        self.Position.Y += self.speed * dt


class Game:
    def __init__(self):
        self.Gondola = Gondola()
        self.Elevator = Elevator()

    def Update(self, dt, x, y, hold):
        self.Gondola.Move(x, y, dt)
        self.Elevator.Move(x, 0.0 if hold else y, dt)
