"""A comment of each kind that release 1.2 writes."""

from cna_math import Vector2
from cna_math.clr import double, f32, narrow, wide


class Game:
    def __init__(self):
        self.X = f32(0.1)
        # sync: Clock is a double
        self.Clock: double = 0.0
        self.V = Vector2(1.0, 2.0)

    def Half(self, x):
        return x * 0.5

    # sync: Update has 2 more slots than were counted
    # sync: Update stops inlining as if it had 1 fewer slot
    def Update(self, dt):
        self.Clock += dt
        # sync: a is rounded at every assignment
        a = narrow(self.X * dt + f32(0.3))
        # sync: b stays wide
        b = a / 7.0
        # sync: c is rounded only at real calls
        # sync: c is a float
        c = b * b
        # sync: `a * b` (no. 2) is rounded
        self.X = f32(a * b - c / (narrow(a * b) + 1.0))
        # sync: v is rounded at every assignment in X
        # sync: `self.V / 3.0` rounds its reciprocal
        v = narrow(wide(self.V) * narrow(1 / 3.0), "X")
        # sync: `v * dt` is rounded in Y
        # sync: `v * dt` stays wide in X
        # sync: `v / a` keeps its reciprocal wide
        self.V += Vector2(narrow(v * dt, "Y") - Vector2(v / a * dt))
        # sync: `self.Half(a)` is inlined
        # sync: `self.Half(b)` is a real call
        # sync: `self.V.X * self.V.Y + sel ...  * self.V.X * dt + self.X` stays wide
        self.X = f32(self.X + self.Half(a) * self.Half(narrow(b)) * (self.V.X * self.V.Y + self.V.Y * self.X * self.V.X * dt + self.X))

# sync: marked for a Release build by csc
