from dataclasses import dataclass


def wrapped(number):
    return (number + 2**31) % 2**32 - 2**31


@dataclass
class Point:
    x: int
    y: int


@dataclass
class Rectangle:
    x: int
    y: int
    width: int
    height: int

    def get_left(self):
        return self.x

    @property
    def right(self):
        """It does not wrap, as C#'s integers do."""
        return self.x + self.width

    @property
    def location(self):
        return Point(self.x, self.y)

    @location.setter
    def location(self, value):
        self.x, self.y = value.x, value.y

    def offset(self, x, y):
        self.x, self.y = wrapped(self.x + x), wrapped(self.y + y)

    def contains(self, point: Point):
        right, bottom = wrapped(self.right), wrapped(self.y + self.height)
        return self.x <= point.x < right and self.y <= point.y < bottom
