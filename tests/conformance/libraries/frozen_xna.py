"""A module of immutable values, which return what XNA's would change in place."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Vector3(NamedTuple):
    X: float
    Y: float
    Z: float

    def __neg__(self):
        return Vector3(-self.X, -self.Y, -self.Z)

    @staticmethod
    def Transform(vector, matrix):
        return tuple((np.array([*vector, 1.0]) @ matrix.rows)[:3])


class Quaternion:
    def __init__(self, w, x, y, z):
        self.w, self.x, self.y, self.z = w, x, y, z

    def conjugate(self):
        return Quaternion(self.w, -self.x, -self.y, -self.z)


class Matrix:
    """It has no fields, only rows."""

    def __init__(self, rows):
        self.rows = np.array(rows, np.float32).reshape(4, 4)

    def __iter__(self):
        return iter(self.rows)

    def __mul__(self, other):
        return Matrix(self.rows * getattr(other, "rows", other))

    def __matmul__(self, other):
        return Matrix(self.rows.astype(float) @ other.rows)

    def transpose(self):
        return self.rows.T


@dataclass(frozen=True)
class Color:
    r: int
    g: int
    b: int
    a: int = 255


Color.CORNFLOWER_BLUE = Color(100, 149, 237)


@dataclass(frozen=True)
class BoundingSphere:
    center: Vector3
    radius: float

    def __post_init__(self):
        if self.radius < 0:
            raise ValueError("the radius is negative")


@dataclass(frozen=True)
class BoundingBox:
    min: Vector3
    max: Vector3

    def contains_point(self, point):
        inside = all(a <= b <= c for a, b, c in zip(self.min, point, self.max, strict=True))
        return "contains" if inside else "disjoint"
