"""A guard walks a beat and is now and then sent back to his post.

The port forgets one copy of a struct.
"""

from cna_math import Vector2


class Game:
    def __init__(self):
        self.Post = Vector2(4.0, 2.0)
        self.Guard = Vector2()
        self.Noise = Vector2()
        self.alarm = 0

    def Update(self, dt, x, y, quiet):
        self.Noise += Vector2(x, y) * dt
        self.alarm += 1
        if self.alarm > 300:
            self.Guard = self.Post
            self.alarm = 0
        self.Guard.X += (self.Noise.X - self.Guard.X) * 0.4 * dt
        self.Guard.Y += (self.Noise.Y - self.Guard.Y) * 0.4 * dt
