"""`System.Math` of .NET Framework 4, under its own names.

Nothing raises where C# gives NaN or an infinity. `Sin`, `Cos` and `Tan` are the x87's. The other
transcendental functions are this platform's, so the last bit of their doubles is not promised.
"""

from typing import Final, SupportsFloat, SupportsIndex, overload

from cna_math._values.out import Out
from cna_math.clr import _math
from cna_math.clr._midpoint import MidpointRounding

__all__ = [
    "PI",
    "Abs",
    "Acos",
    "Asin",
    "Atan",
    "Atan2",
    "BigMul",
    "Ceiling",
    "Cos",
    "Cosh",
    "DivRem",
    "E",
    "Exp",
    "Floor",
    "IEEERemainder",
    "Log",
    "Log10",
    "Max",
    "Min",
    "Pow",
    "Round",
    "Sign",
    "Sin",
    "Sinh",
    "Sqrt",
    "Tan",
    "Tanh",
    "Truncate",
]

E: Final[float]
PI: Final[float]

Cos = _math.cos
Max = _math.math_max
Min = _math.math_min
Sin = _math.sin
Sqrt = _math.sqrt

@overload
def Abs(value: int, /) -> int:  # type: ignore[overload-overlap]
    """Return the magnitude, as an integer for an integer. That of `int.MinValue` overflows."""

@overload
def Abs(value: SupportsFloat, /) -> float: ...
def Acos(d: SupportsFloat, /) -> float:
    """Return the angle that has this cosine, or NaN outside -1 to 1."""

def Asin(d: SupportsFloat, /) -> float:
    """Return the angle that has this sine, or NaN outside -1 to 1."""

def Atan(d: SupportsFloat, /) -> float:
    """Return the angle that has this tangent."""

def Atan2(y: SupportsFloat, x: SupportsFloat) -> float:
    """Return the angle of the point (x, y), or NaN if both are infinite."""

def BigMul(a: SupportsIndex, b: SupportsIndex) -> int:
    """Return the whole product of two `int`s."""

def Ceiling(a: SupportsFloat, /) -> float:
    """Return the least whole number that is not below `a`, as a float."""

def Cosh(value: SupportsFloat, /) -> float:
    """Return the hyperbolic cosine."""

@overload
def DivRem(a: SupportsIndex, b: SupportsIndex, result: Out) -> int:
    """Return `a / b` and put `a % b` into an `Out`, or return both if none is given."""

@overload
def DivRem(a: SupportsIndex, b: SupportsIndex, result: None = None) -> tuple[int, int]: ...
def Exp(d: SupportsFloat, /) -> float:
    """Return e to this power, or infinity if that is too large."""

def Floor(d: SupportsFloat, /) -> float:
    """Return the greatest whole number that is not above `d`, as a float."""

def IEEERemainder(x: SupportsFloat, y: SupportsFloat) -> float:
    """Return `x` less the nearest multiple of `y`, or NaN if `y` is zero."""

def Log(a: SupportsFloat, newBase: SupportsFloat | None = None) -> float:
    """Return the logarithm, in base e by default: -infinity for zero, and NaN below it."""

def Log10(d: SupportsFloat, /) -> float:
    """Return the logarithm in base 10: -infinity for zero, and NaN below it."""

def Pow(x: SupportsFloat, y: SupportsFloat) -> float:
    """Return `x` to the power `y`, or NaN if that is not a real number or either is NaN."""

def Round(
    value: SupportsFloat, digits: SupportsIndex | None = None, mode: MidpointRounding | None = None
) -> float:
    """Return the nearest number with so many decimals, from 0 to 15, as a float.

    A half goes to the even neighbour unless `mode` says otherwise. The mode may also come second.
    """

def Sign(value: SupportsFloat, /) -> int:
    """Return -1, 0 or 1. NaN raises `ArithmeticError`, as it throws in C#."""

def Sinh(value: SupportsFloat, /) -> float:
    """Return the hyperbolic sine."""

def Tan(a: SupportsFloat, /) -> float:
    """Return the x87's tangent, or NaN for an infinity."""

def Tanh(value: SupportsFloat, /) -> float:
    """Return the hyperbolic tangent."""

def Truncate(d: SupportsFloat, /) -> float:
    """Return the whole part, as a float."""
