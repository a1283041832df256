import math


class Vector2:
    def __init__(self, x=0.0, y=0.0):
        self.x, self.y = x, y

    @classmethod
    def unit_x(cls):
        return cls(1.0, 0.0)

    @property
    def length_squared(self):
        return self.x * self.x + self.y * self.y

    def dot(self, other):
        return self.x * other.x + self.y * other.y

    def negate(self):
        self.x, self.y = -self.x, -self.y

    def normalize(self):
        """It divides by zero, where XNA gives NaN."""
        length = math.sqrt(self.length_squared)
        self.x, self.y = self.x / length, self.y / length

    @staticmethod
    def subtract(a, b, out=None):
        """It is wrong if `out` is `b`."""
        out = out or Vector2()
        out.x, out.y = a.x, a.y
        out.x -= b.x
        out.y -= b.y
        return out

    @staticmethod
    def add(a, b):
        Vector2(a.x + b.x, a.y + b.y)  # it forgets to return

    @staticmethod
    def distance(a, b):
        return math.hypot(a.x - b.x, a.y - b.why)

    def __mul__(self, factor):
        return Vector2(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __eq__(self, other):
        return self.x == other.x and self.y == other.y


class Both:
    """A static method through the class, and another method through an instance."""

    def __get__(self, instance, owner):
        return (lambda vector: 0.0) if instance is None else lambda: instance.length_squared**0.5


Vector2.Length = Both()
Vector2.ONE = Vector2(1.0, 1.0)
