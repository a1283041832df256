# cython: language_level=3, cdivision=True
# Numbers of about 106 bits, each the sum of two doubles, for the x87's trigonometry.

cdef struct Pair:
    double high, low


cdef inline Pair exact_sum(double a, double b) noexcept nogil:
    cdef double high = a + b
    cdef double share = high - a
    return Pair(high, (a - (high - share)) + (b - share))


cdef inline Pair ordered_sum(double a, double b) noexcept nogil:
    """`exact_sum` in half the steps, for an `a` that is a multiple of the last place of `b`."""
    cdef double high = a + b
    return Pair(high, b - (high - a))


cdef inline Pair halves(double a) noexcept nogil:
    """Two numbers of 26 bits each, so that the product of two such is exact."""
    cdef double spread = 134217729.0 * a  # 2**27 + 1
    cdef double high = spread - (spread - a)
    return Pair(high, a - high)


cdef inline Pair exact_product(double a, double b) noexcept nogil:
    cdef Pair p = halves(a), q = halves(b)
    cdef double high = a * b
    return Pair(high, p.high * q.high - high + p.high * q.low + p.low * q.high + p.low * q.low)


cdef inline Pair add(Pair a, double b) noexcept nogil:
    cdef Pair total = exact_sum(a.high, b)
    return exact_sum(total.high, total.low + a.low)


cdef inline Pair multiply(Pair a, Pair b) noexcept nogil:
    cdef Pair product = exact_product(a.high, b.high)
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high))


cdef inline Pair divide(Pair a, Pair b) noexcept nogil:
    cdef double quotient = a.high / b.high
    cdef Pair back = exact_product(quotient, b.high)
    cdef double rest = a.high - back.high - back.low + a.low - quotient * b.low
    return exact_sum(quotient, rest / b.high)
