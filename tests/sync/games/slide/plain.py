"""A vector is handed down through small methods. Its X stays wide, and its Y is rounded."""

from cna_math import Vector2


class Game:
    def __init__(self):
        self.Place = Vector2(100, 50)
        self.Carry = Vector2(0.25, -0.125)
        self.Slid = Vector2()

    @property
    def Exact(self):
        return self.Place + self.Carry

    def PushX(self, by):
        for i in range(1):
            self.Slid.X = by

    def PushY(self, by):
        for i in range(1):
            self.Slid.Y = by

    def GoX(self, x):
        self.PushX(x - self.Exact.X)

    def GoY(self, y):
        self.PushY(y - self.Exact.Y)

    def Go(self, to):
        self.GoX(to.X)
        self.GoY(to.Y)

    def Update(self, a: Vector2, b: Vector2, t: float):
        self.Go(Vector2.Lerp(a, b, t))
