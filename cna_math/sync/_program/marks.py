"""The marks that a port can have. They change how a value rounds, and nothing else."""

from enum import Enum, auto
from typing import NamedTuple

# A set of components is a mask: X is 1, Y is 2, Z is 4 and W is 8. A number has only X.
COMPONENTS = "XYZW"


class Mark(Enum):
    """What is written around a value."""

    ROUND = auto()  # `f32(x)`, or `Vector2(a + b)` for a vector: what the C# says
    NARROW = auto()  # `narrow(x)`: what the JIT does
    WIDE = auto()  # `wide(x)`
    DOUBLE = auto()  # `double(x)`
    RECIPROCAL = auto()  # `narrow(1 / s)`, which turns its division into a product


class RoundSome(NamedTuple):
    """The mark `narrow(v, "XZ")`, which rounds some components or fields. A cast has `f32`."""

    components: int
    is_cast: bool = False


Marks = tuple[Mark | RoundSome, ...]
"""The marks around one value, from the inside out."""


class CalleeMark(Enum):
    """What is written in place of the function of a call."""

    WIDE_MEMBER = auto()  # `wide(Vector2.Lerp)(a, b, t)`
    WIDE_TYPE = auto()  # `WideVector2(x, y)`
    WIDE_COPY = auto()  # `wide(v)` for the copy `Vector2(v)`
