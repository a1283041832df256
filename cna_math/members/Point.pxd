# cython: language_level=3, cdivision=True
# The members of Point. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Point
cimport cna_math._kernels.state as _state


# Point.new(Int32, Int32): From its fields.
cdef inline Point new_Int32_Int32(int32_t x, int32_t y) noexcept nogil:
    cdef Point made
    memcpy(<char*>&made, <const char*>&x, 4)
    memcpy(<char*>&made + 4, <const char*>&y, 4)
    return made


# Point.new(): All zero.
cdef inline Point new() noexcept nogil:
    cdef Point made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00", 8)
    return made


# Point.new(Point): A copy, as C#'s assignment makes.
cdef inline Point new_Point(Point other) noexcept nogil:
    cdef Point made
    memcpy(<char*>&made, <const char*>&other, 8)
    return made


# Point.Equals(Point): Whether all fields are equal.
cdef inline bint Equals(Point self, Point other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 8, 0)


# Point.op_Equality(Point, Point): Whether they are equal.
cdef inline bint op_Equality(Point a, Point b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 8, 0)


# Point.op_Inequality(Point, Point): Whether they are unequal.
cdef inline bint op_Inequality(Point a, Point b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 8, 0)


# Point.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Point self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 8, 0)


# Point.get_Zero(): The value (0, 0).
cdef inline Point get_Zero() noexcept nogil:
    cdef Point made
    memcpy(<char*>&made, <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00", 8)
    return made
