# cython: language_level=3, cdivision=True
# What is peculiar to 32-bit .NET on the x87 unit, trigonometry apart.
from libc.math cimport fabs, rint
from libc.stdint cimport INT32_MIN, int32_t, uint32_t


cdef union _Word:
    float number
    uint32_t bits


cdef inline double stored_if(bint stored, double value) noexcept nogil:
    """A local that some overloads keep in a register and others store, which rounds it."""
    return <double><float>value if stored else value


cdef inline int32_t to_int32(double value) noexcept nogil:
    """The `(int)` cast: it truncates, and gives 0x80000000 for whatever does not fit."""
    return <int32_t>value if fabs(value) < 2147483648.0 else INT32_MIN


cdef inline int32_t add32(int32_t a, int32_t b) noexcept nogil:
    return <int32_t>(<uint32_t>a + <uint32_t>b)


cdef inline int32_t subtract32(int32_t a, int32_t b) noexcept nogil:
    return <int32_t>(<uint32_t>a - <uint32_t>b)


cdef inline double math_min(double a, double b) noexcept nogil:
    """`Math.Min`: a NaN on either side wins, and a tie gives the second."""
    return a if a < b or a != a else b


cdef inline double math_max(double a, double b) noexcept nogil:
    """`Math.Max`: a NaN on either side wins, and a tie gives the second."""
    return a if a > b or a != a else b


cdef inline double math_round(double value) noexcept nogil:
    """`Math.Round`: a half goes to the even neighbour."""
    return rint(value)


cdef inline uint32_t bits_of(float number) noexcept nogil:
    cdef _Word word
    word.number = number
    return word.bits


cdef inline float from_bits(uint32_t bits) noexcept nogil:
    cdef _Word word
    word.bits = bits
    return word.number


cdef inline int32_t hash_single(float number) noexcept nogil:
    """`Single.GetHashCode`: the bits, with both zeros alike."""
    return 0 if number == 0 else <int32_t>bits_of(number)
