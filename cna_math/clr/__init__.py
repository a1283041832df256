"""The rest of the .NET runtime that a port needs: rounding, integers, `Math`, `Random` and time."""

from typing import TYPE_CHECKING, TypeAlias

from cna_math._values.core import (
    WideNumber,
    WideQuaternion,
    WideVector2,
    WideVector3,
    WideVector4,
    f32,
    wide,
)
from cna_math.clr import Math
from cna_math.clr._math import (
    cos,
    idiv,
    irem,
    math_max,
    math_min,
    math_round,
    sin,
    sqrt,
    to_int32,
    wrap32,
)
from cna_math.clr._midpoint import MidpointRounding
from cna_math.clr._random import Random
from cna_math.clr._struct import struct
from cna_math.clr._time_span import TimeSpan

__all__ = [
    "Math",
    "MidpointRounding",
    "Random",
    "TimeSpan",
    "WideNumber",
    "WideQuaternion",
    "WideVector2",
    "WideVector3",
    "WideVector4",
    "cos",
    "double",
    "f32",
    "idiv",
    "irem",
    "math_max",
    "math_min",
    "math_round",
    "sin",
    "sqrt",
    "to_int32",
    "wide",
    "wrap32",
]
if TYPE_CHECKING:  # It is public, but `import *` must not hide Python's own `struct`.
    __all__ += ["struct"]

double: TypeAlias = float
"""C#'s `double`. As an annotation or a call, it tells `cna-math sync` not to round a number."""
