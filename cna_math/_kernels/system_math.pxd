# cython: language_level=3, cdivision=True
# `System.Math` where .NET Framework differs from C. `Sin`, `Cos` and `Tan` are in trig.pxd, and
# `Min`, `Max` and `Round` to a whole number in x87.pxd. The others are the C library's own.
from libc cimport math
from libc.math cimport INFINITY, NAN, fabs, isinf, isnan

from cna_math._kernels.x87 cimport math_round

cdef enum:
    MOST_DIGITS = 15  # that `Math.Round` can keep


cdef inline double atan2(double y, double x) noexcept nogil:
    """`Math.Atan2`, which is NaN for two infinities."""
    return NAN if isinf(y) and isinf(x) else math.atan2(y, x)


cdef inline double power(double x, double y) noexcept nogil:
    """`Math.Pow`. Where C gives 1 for a NaN, or for -1 to an infinite power, this gives NaN."""
    return NAN if isnan(x) or isnan(y) or (x == -1 and isinf(y)) else math.pow(x, y)


cdef inline double log_in_base(double a, double base) noexcept nogil:
    """`Math.Log(a, newBase)`."""
    if base == 1 or (a != 1 and (base == 0 or base == INFINITY)):
        return NAN
    return math.log(a) / math.log(base)


cdef inline double _round_away(double value) noexcept nogil:
    """C's `round`, which some libraries get wrong just below a half."""
    cdef double whole = math.trunc(value)
    return whole + math.copysign(1.0, value) if fabs(value - whole) >= 0.5 else whole


cdef inline double round_to(double value, int digits, bint away_from_zero) noexcept nogil:
    """`Math.Round(value, digits, mode)`, which scales, rounds and scales back, all in doubles."""
    cdef double scale = 1.0
    if not fabs(value) < 1e16:
        return value
    for _ in range(digits):
        scale *= 10.0
    return (_round_away(value * scale) if away_from_zero else math_round(value * scale)) / scale


cdef inline int sign(double value) noexcept nogil:
    """`Math.Sign` of a number. .NET throws for NaN, which the caller must rule out."""
    return (value > 0) - (value < 0)
