"""The rest of .NET that a port needs: rounding, integers, `Math`, `Random`, time and order."""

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
from cna_math.clr._by_ref import by_ref
from cna_math.clr._dictionary import Dictionary
from cna_math.clr._hash_set import HashSet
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
from cna_math.clr._narrow import narrow
from cna_math.clr._random import Random
from cna_math.clr._sort import sort
from cna_math.clr._struct import struct
from cna_math.clr._time_span import TimeSpan

__all__ = [
    "Dictionary",
    "HashSet",
    "Math",
    "MidpointRounding",
    "Random",
    "TimeSpan",
    "WideNumber",
    "WideQuaternion",
    "WideVector2",
    "WideVector3",
    "WideVector4",
    "by_ref",
    "cos",
    "double",
    "f32",
    "idiv",
    "irem",
    "math_max",
    "math_min",
    "math_round",
    "narrow",
    "sin",
    "sort",
    "sqrt",
    "to_int32",
    "wide",
    "wrap32",
]
if TYPE_CHECKING:  # It is public, but `import *` must not hide Python's own `struct`.
    __all__ += ["struct"]

double: TypeAlias = float
"""C#'s `double`. As an annotation or a call, it tells `cna-math sync` not to round a number."""
