# cython: language_level=3, cdivision=True
# The x87's FSIN and FCOS, in portable arithmetic.
#
# They reduce the angle by a pi of only 66 bits, so they part from the true functions near
# multiples of pi/2 and for large angles.
from libc.math cimport fabs
from libc.stdint cimport int64_t

from cna_math._kernels cimport pair
from cna_math._kernels.pair cimport Pair

cdef extern from *:
    # 0xC90FDAA22168C234C / 2**67, in three pieces of 22 bits: any 31-bit multiple of one is exact.
    const double HALF_PI_HIGH "1.570796012878418"
    const double HALF_PI_MIDDLE "3.139164164167596e-07"
    const double HALF_PI_LOW "6.223371969669989e-14"
    # From 2**63 on, the instructions leave a finite argument unchanged.
    const double OUT_OF_RANGE "9223372036854775808.0"


cdef inline int64_t _take_quarter_turns(Pair* angle, double unit) noexcept nogil:
    """Subtracts, exactly, the nearest multiple of `unit` quarter turns, and returns it."""
    cdef double estimate = angle.high * (0.6366197723675814 / unit)
    cdef int64_t count = <int64_t>(estimate + (0.5 if estimate > 0 else -0.5))
    cdef double turns = count * unit
    if count:
        angle[0] = pair.exact_sum(angle.high - turns * HALF_PI_HIGH, angle.low)
        angle[0] = pair.add(pair.add(angle[0], -turns * HALF_PI_MIDDLE), -turns * HALF_PI_LOW)
    return count


cdef inline double _series(Pair angle, bint cosine) noexcept nogil:
    """The Taylor series within an eighth of a turn of zero, to the nearest double."""
    cdef Pair square = pair.multiply(angle, angle)
    cdef Pair total = Pair(1.0, 0.0)
    cdef int power
    for power in range(23 - cosine, 1, -2):
        total = pair.add(pair.divide(pair.multiply(total, square), -power * (power - 1.0)), 1.0)
    return total.high if cosine else pair.multiply(total, angle).high


cdef inline double _short_series(double angle, bint cosine) noexcept nogil:
    """The same series to about an ulp of a double, which is 29 bits more than a float keeps."""
    cdef double s = angle * angle
    cdef double s2 = s * s
    cdef double s4 = s2 * s2
    if cosine:
        return 1.0 + s * (
            (-1.0 / 2 + s * (1.0 / 24)) + s2 * (-1.0 / 720 + s * (1.0 / 40320))
            + s4 * ((-1.0 / 3628800 + s * (1.0 / 479001600))
                    + s2 * (-1.0 / 87178291200.0 + s * (1.0 / 20922789888000.0))))
    return angle + angle * s * (
        (-1.0 / 6 + s * (1.0 / 120)) + s2 * (-1.0 / 5040 + s * (1.0 / 362880))
        + s4 * ((-1.0 / 39916800 + s * (1.0 / 6227020800.0))
                + s2 * (-1.0 / 1307674368000.0 + s * (1.0 / 355687428096000.0))))


cdef inline bint _decides_float(double estimate) noexcept nogil:
    """Whether every double near `estimate` rounds to the same float."""
    return <float>(estimate * (1.0 - 1e-15)) == <float>(estimate * (1.0 + 1e-15))


cdef inline double _wave(double radians, bint cosine, bint for_float) noexcept nogil:
    cdef Pair angle = Pair(radians, 0.0)
    cdef int64_t quadrant = cosine
    cdef double value
    if not 1e-30 < fabs(radians) < 0.785:  # an eighth of a turn needs no reduction
        if not fabs(radians) < OUT_OF_RANGE:
            return radians + (radians - radians)  # an infinity gives NaN
        if fabs(radians) < 1e-30:
            return 1.0 if cosine else radians
        if fabs(radians) > 1e9:
            _take_quarter_turns(&angle, 4294967296.0)
        quadrant += _take_quarter_turns(&angle, 1.0)
    value = _short_series(angle.high, quadrant & 1)
    if not (for_float and _decides_float(value)):
        value = _series(angle, quadrant & 1)
    return -value if quadrant & 2 else value


cdef inline double sin(double radians) noexcept nogil:
    """`Math.Sin(radians)`."""
    return _wave(radians, False, False)


cdef inline double cos(double radians) noexcept nogil:
    """`Math.Cos(radians)`."""
    return _wave(radians, True, False)


cdef inline float float_sin(double radians) noexcept nogil:
    """`(float)Math.Sin(radians)`."""
    return <float>_wave(radians, False, True)


cdef inline float float_cos(double radians) noexcept nogil:
    """`(float)Math.Cos(radians)`."""
    return <float>_wave(radians, True, True)


cdef inline float float_cosecant(double radians) noexcept nogil:
    """`(float)(1 / Math.Sin(radians))`."""
    cdef double estimate = 1.0 / _wave(radians, False, True)
    return <float>(estimate if _decides_float(estimate) else 1.0 / sin(radians))
