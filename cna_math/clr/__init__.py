"""The rest of the .NET runtime that a port needs: rounding, C#'s integers and `Random`."""

from cna_math._values.core import WideNumber, WideVector2, WideVector3, WideVector4, f32, wide
from cna_math.clr._integers import idiv, irem, wrap32
from cna_math.clr._math import cos, math_max, math_min, math_round, sin, sqrt, to_int32
from cna_math.clr._random import Random

__all__ = [
    "Random",
    "WideNumber",
    "WideVector2",
    "WideVector3",
    "WideVector4",
    "cos",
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
