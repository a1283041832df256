# cython: language_level=3, cdivision=True
# The x87's FSIN, FCOS and FPTAN, in portable arithmetic.
#
# They reduce the angle by a pi of only 66 bits, so they part from the true functions near
# multiples of pi/2 and for large angles. A result is the double nearest to the true function of
# that reduced angle. An estimate gives it whenever its error is too small to change the rounding,
# and a series in pairs of doubles gives the rest.
from libc.math cimport copysign, fabs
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

cdef extern from "cna_math/_kernels/sine_table.h":
    const double TABLE "cna_sine_table"[51][2][2]


cdef inline int64_t _quarter_turns(double angle, double unit) noexcept nogil:
    """The nearest multiple of `unit` quarter turns, in those units."""
    return <int64_t>(angle * (0.6366197723675814 / unit) + copysign(0.5, angle))


cdef inline int64_t _take_quarter_turns(Pair* angle, double unit) noexcept nogil:
    """Subtracts, exactly, the nearest multiple of `unit` quarter turns, and returns it."""
    cdef int64_t count = _quarter_turns(angle.high, unit)
    cdef double turns = count * unit
    if count:
        angle[0] = pair.exact_sum(angle.high - turns * HALF_PI_HIGH, angle.low)
        angle[0] = pair.add(pair.add(angle[0], -turns * HALF_PI_MIDDLE), -turns * HALF_PI_LOW)
    return count


cdef inline Pair _series(Pair angle, bint cosine) noexcept nogil:
    """The Taylor series within an eighth of a turn of zero."""
    cdef Pair square = pair.multiply(angle, angle)
    cdef Pair total = Pair(1.0, 0.0)
    cdef Pair divisor
    cdef int power
    for power in range(23 - cosine, 1, -2):
        divisor = Pair(-power * (power - 1.0), 0.0)
        total = pair.add(pair.divide(pair.multiply(total, square), divisor), 1.0)
    return total if cosine else pair.multiply(total, angle)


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


cdef inline bint _decides_double(Pair estimate) noexcept nogil:
    """Whether every number within 64 * 2**-68 of `estimate` rounds to the same double."""
    cdef double margin = estimate.high * (1.0 / 4611686018427387904.0)
    return estimate.high + (estimate.low + margin) == estimate.high + (estimate.low - margin)


cdef inline Pair _from_table(double coarse, double fine, bint cosine) noexcept nogil:
    """Estimates the wave at `coarse + fine`, as a head and a tail.

    With the wave's height V and slope D at the nearest entry of the table, and the step h from
    there, the wave is V + D h + V (cos h - 1) + D (sin h - h). The head, V + D h of the leading
    halves, is exact. As |h| < 1.01 / 128, the third term is under 1.02 |V| 2**-15, and it takes at
    most ten roundings of 2**-53 each; the fourth is under 0.34 |D h| 2**-15, and takes twelve.
    |V| is at most 2.03 times the result and |D h| 1.03 times, so the error is under 26 * 2**-68 of
    the result, the dropped terms of both series included.
    """
    cdef double side = copysign(1.0, coarse)
    cdef int entry = <int>(fabs(coarse) * 64 + 0.5)
    cdef const double* height = TABLE[entry][cosine]
    cdef const double* slope = TABLE[entry][1 - cosine]
    cdef double way = 1 - 2 * cosine  # the cosine's slope is minus the sine
    cdef Pair step = pair.ordered_sum(way * (fabs(coarse) - entry * (1.0 / 64)), way * side * fine)
    cdef Pair split = pair.halves(step.high)
    cdef Pair head = pair.ordered_sum(height[0], slope[0] * split.high)
    cdef double s = step.high * step.high
    cdef double bend = s * (-1.0 / 2 + s * (1.0 / 24 - s * (1.0 / 720)))
    cdef double lag = step.high * s * (-1.0 / 6 + s * (1.0 / 120 - s * (1.0 / 5040)))
    cdef double rest = head.low + height[1] + slope[0] * (split.low + step.low) + slope[1] * step.high
    cdef double tail = rest + (slope[0] + slope[1]) * lag + (height[0] + height[1]) * bend
    return Pair(head.high, tail) if cosine else Pair(side * head.high, side * tail)


cdef inline int64_t _reduce_in_pairs(Pair* angle) noexcept nogil:
    """Brings any angle in range within an eighth of a turn of zero. It returns the quadrant."""
    if fabs(angle.high) > 1e9:
        _take_quarter_turns(angle, 4294967296.0)
    return _take_quarter_turns(angle, 1.0)


cdef inline int64_t _reduce(double radians, double* coarse, double* fine) noexcept nogil:
    """The same for an angle under 1e9, which it leaves as `coarse + fine`."""
    cdef int64_t turns = 0
    coarse[0] = radians
    fine[0] = 0.0
    if fabs(radians) > 0.785:  # an eighth of a turn needs no reduction
        turns = _quarter_turns(radians, 1.0)
        # Both are exact: `coarse` is a multiple of 2**-53 that is less than 1.
        coarse[0] = radians - turns * HALF_PI_HIGH - turns * HALF_PI_MIDDLE
        fine[0] = -turns * HALF_PI_LOW
    return turns


cdef inline double _in_pairs(double radians, bint cosine) noexcept nogil:
    """The wave at any angle, slowly."""
    cdef Pair angle = Pair(radians, 0.0)
    if not fabs(radians) < OUT_OF_RANGE:
        return radians + (radians - radians)  # an infinity gives NaN
    if fabs(radians) < 1e-30:
        return 1.0 if cosine else radians
    cdef int64_t quadrant = cosine + _reduce_in_pairs(&angle)
    cdef double value = _series(angle, quadrant & 1).high
    return -value if quadrant & 2 else value


cdef inline double _wave(double radians, bint cosine, bint for_float) noexcept nogil:
    cdef double coarse, fine, value
    cdef Pair estimate
    cdef bint is_decided
    if not 1e-30 < fabs(radians) < 1e9:
        return _in_pairs(radians, cosine)
    cdef int64_t quadrant = cosine + _reduce(radians, &coarse, &fine)
    if for_float:
        value = _short_series(coarse + fine, quadrant & 1)
        is_decided = _decides_float(value)
    else:
        estimate = _from_table(coarse, fine, quadrant & 1)
        value = estimate.high + estimate.low
        is_decided = _decides_double(estimate)
    return value * (1 - (quadrant & 2)) if is_decided else _in_pairs(radians, cosine)


cdef inline Pair _tangent(Pair sine, Pair cosine, int64_t quadrant) noexcept nogil:
    """The tangent in a quadrant, from the sine and cosine of the reduced angle."""
    sine = pair.ordered_sum(sine.high, sine.low)
    cosine = pair.ordered_sum(cosine.high, cosine.low)
    if quadrant & 1:
        return pair.divide(cosine, Pair(-sine.high, -sine.low))
    return pair.divide(sine, cosine)


cdef inline double _tan_in_pairs(double radians) noexcept nogil:
    """The tangent of any angle, slowly."""
    cdef Pair angle = Pair(radians, 0.0)
    if not 1e-30 < fabs(radians) < OUT_OF_RANGE:
        return _in_pairs(radians, False)  # the angle itself or NaN, as for the sine
    cdef int64_t quadrant = _reduce_in_pairs(&angle)
    return _tangent(_series(angle, False), _series(angle, True), quadrant).high


cdef inline double sin(double radians) noexcept nogil:
    """`Math.Sin(radians)`."""
    return _wave(radians, False, False)


cdef inline double cos(double radians) noexcept nogil:
    """`Math.Cos(radians)`."""
    return _wave(radians, True, False)


cdef inline double tan(double radians) noexcept nogil:
    """`Math.Tan(radians)`. The errors of two estimates together are still within the margin."""
    cdef double coarse, fine
    if not 1e-30 < fabs(radians) < 1e9:
        return _tan_in_pairs(radians)
    cdef int64_t quadrant = _reduce(radians, &coarse, &fine)
    cdef Pair sine = _from_table(coarse, fine, False), cosine = _from_table(coarse, fine, True)
    cdef Pair estimate = _tangent(sine, cosine, quadrant)
    return estimate.high if _decides_double(estimate) else _tan_in_pairs(radians)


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
