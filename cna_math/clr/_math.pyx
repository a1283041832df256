# cython: language_level=3, cdivision=True, binding=False
# cython: embedsignature=True, embedsignature.format=clinic
"""`System.Math` on doubles, and the `(int)` cast. None of these raises for NaN or infinity."""
from libc cimport math

from cna_math._kernels cimport trig, x87
from cna_math._values.numbers cimport is_integer, require_real


def sin(radians, /):
    """Return `Math.Sin`, as the x87 gives it."""
    return trig.sin(require_real(radians))


def cos(radians, /):
    """Return `Math.Cos`, as the x87 gives it."""
    return trig.cos(require_real(radians))


def sqrt(value, /):
    """Return `Math.Sqrt`, which is NaN for a negative number."""
    return math.sqrt(require_real(value))


def to_int32(value, /):
    """Return `(int)value` of a float: truncated, or -2**31 if it does not fit."""
    return x87.to_int32(require_real(value))


def math_round(value, /):
    """Return `Math.Round`, as a float. A half goes to the even neighbour."""
    return x87.math_round(require_real(value))


def math_min(a, b, /):
    """Return `Math.Min`: an integer for two integers, and NaN if either is NaN."""
    if is_integer(a) and is_integer(b):
        return int(min(a, b))
    return x87.math_min(require_real(a), require_real(b))


def math_max(a, b, /):
    """Return `Math.Max`: an integer for two integers, and NaN if either is NaN."""
    if is_integer(a) and is_integer(b):
        return int(max(a, b))
    return x87.math_max(require_real(a), require_real(b))
