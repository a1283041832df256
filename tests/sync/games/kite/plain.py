"""A kite. Two blocks each declare a local called lift: a vector in one, a float in the other."""

from cna_math import MathHelper, Vector2


class Game:
    def __init__(self):
        self.Position = Vector2(1.0, 3.0)
        self.Velocity = Vector2()
        self.Tail = 0.0

    def Update(self, dt, gust, tug, reel):
        if self.Position.Y < 6.0:
            lift = Vector2(gust * 2.1, 1.7 + tug)
            self.Velocity += lift * dt
        if reel:
            lift = self.Velocity.Y * 0.43 + gust * 0.19
            self.Tail = MathHelper.Clamp(self.Tail + lift * dt, -2.0, 2.0)
            self.Velocity.Y -= lift * self.Tail * 0.3 * dt
        self.Velocity -= (self.Position * 0.3 + self.Velocity) * dt
        self.Position += self.Velocity * dt
