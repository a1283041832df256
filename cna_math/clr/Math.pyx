# cython: language_level=3, cdivision=True, binding=False, freethreading_compatible=True
# cython: embedsignature=True, embedsignature.format=clinic
"""`System.Math` of .NET Framework 4, under its own names.

Nothing raises where C# gives NaN or an infinity. `Sin`, `Cos` and `Tan` are the x87's. The other
transcendental functions are this platform's, so the last bit of their doubles is not promised.
"""
from libc cimport math
from libc.stdint cimport int64_t

from cna_math._kernels cimport integers, system_math, trig, x87
from cna_math.clr._operands cimport as_double, as_int, as_long, is_whole, require_done

from cna_math._values.errors import ArgumentException, ArgumentOutOfRangeException
from cna_math._values.out import Out
from cna_math.clr import _math
from cna_math.clr._midpoint import MidpointRounding

__all__ = [
    "E", "PI", "Abs", "Acos", "Asin", "Atan", "Atan2", "BigMul", "Ceiling", "Cos", "Cosh", "DivRem",
    "Exp", "Floor", "IEEERemainder", "Log", "Log10", "Max", "Min", "Pow", "Round", "Sign", "Sin",
    "Sinh", "Sqrt", "Tan", "Tanh", "Truncate",
]

E = 2.718281828459045
PI = 3.141592653589793

Cos = _math.cos
Max = _math.math_max
Min = _math.math_min
Sin = _math.sin
Sqrt = _math.sqrt


def Abs(value, /):
    """Return the magnitude, as an integer for an integer. That of `int.MinValue` overflows."""
    cdef int64_t magnitude = 0
    if not is_whole(value):
        return math.fabs(as_double(value))
    require_done(integers.absolute(as_long(value), &magnitude))
    return magnitude


def Acos(d, /):
    """Return the angle that has this cosine, or NaN outside -1 to 1."""
    return math.acos(as_double(d))


def Asin(d, /):
    """Return the angle that has this sine, or NaN outside -1 to 1."""
    return math.asin(as_double(d))


def Atan(d, /):
    """Return the angle that has this tangent."""
    return math.atan(as_double(d))


def Atan2(y, x):
    """Return the angle of the point (x, y), or NaN if both are infinite."""
    return system_math.atan2(as_double(y), as_double(x))


def BigMul(a, b):
    """Return the whole product of two `int`s."""
    return <int64_t>as_int(a) * as_int(b)


def Ceiling(a, /):
    """Return the least whole number that is not below `a`, as a float."""
    return math.ceil(as_double(a))


def Cosh(value, /):
    """Return the hyperbolic cosine."""
    return math.cosh(as_double(value))


def DivRem(a, b, result=None):
    """Return `a / b` and put `a % b` into an `Out`, or return both if none is given."""
    cdef int64_t quotient = 0, remainder = 0
    require_done(integers.divide(as_long(a), as_long(b), &quotient, &remainder))
    if result is None:
        return quotient, remainder
    if not isinstance(result, Out):
        raise TypeError(f"result must be an Out, not {type(result).__name__}")
    result.value = remainder
    return quotient


def Exp(d, /):
    """Return e to this power, or infinity if that is too large."""
    return math.exp(as_double(d))


def Floor(d, /):
    """Return the greatest whole number that is not above `d`, as a float."""
    return math.floor(as_double(d))


def IEEERemainder(x, y):
    """Return `x` less the nearest multiple of `y`, or NaN if `y` is zero."""
    return math.remainder(as_double(x), as_double(y))


def Log(a, newBase=None):
    """Return the logarithm, in base e by default: -infinity for zero, and NaN below it."""
    if newBase is None:
        return math.log(as_double(a))
    return system_math.log_in_base(as_double(a), as_double(newBase))


def Log10(d, /):
    """Return the logarithm in base 10: -infinity for zero, and NaN below it."""
    return math.log10(as_double(d))


def Pow(x, y):
    """Return `x` to the power `y`, or NaN if that is not a real number or either is NaN."""
    return system_math.power(as_double(x), as_double(y))


def Round(value, digits=None, mode=None):
    """Return the nearest number with so many decimals, from 0 to 15, as a float.

    A half goes to the even neighbour unless `mode` says otherwise. The mode may also come second.
    """
    if digits is None and mode is None:
        return x87.math_round(as_double(value))
    if mode is None and isinstance(digits, MidpointRounding):
        digits, mode = None, digits
    cdef int places = 0 if digits is None else as_int(digits)
    cdef int away_from_zero = 0 if mode is None else as_int(mode)
    if not 0 <= places <= system_math.MOST_DIGITS:
        raise ArgumentOutOfRangeException(f"digits must be from 0 to 15, not {places}")
    if not 0 <= away_from_zero <= 1:
        raise ArgumentException(f"{mode} is not a MidpointRounding")
    return system_math.round_to(as_double(value), places, away_from_zero)


def Sign(value, /):
    """Return -1, 0 or 1. NaN raises `ArithmeticError`, as it throws in C#."""
    cdef double number = as_double(value)
    if math.isnan(number):
        raise ArithmeticError("NaN has no sign")
    return system_math.sign(number)


def Sinh(value, /):
    """Return the hyperbolic sine."""
    return math.sinh(as_double(value))


def Tan(a, /):
    """Return the x87's tangent, or NaN for an infinity."""
    return trig.tan(as_double(a))


def Tanh(value, /):
    """Return the hyperbolic tangent."""
    return math.tanh(as_double(value))


def Truncate(d, /):
    """Return the whole part, as a float."""
    return math.trunc(as_double(d))
