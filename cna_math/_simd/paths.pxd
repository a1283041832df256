# cython: language_level=3, cdivision=True
# The kernels that have vector code, each through the path in use.
from libc.stddef cimport ptrdiff_t
from libc.stdint cimport uint8_t, uint32_t

from cna_math._kernels cimport matrix
from cna_math._kernels.structs cimport Mat4

cdef extern from "cna_math/_simd/path.h" nogil:
    ctypedef enum Operation "cna_operation":
        CNA_NEGATE, CNA_ADD, CNA_SUBTRACT, CNA_MULTIPLY, CNA_DIVIDE, CNA_MINIMUM, CNA_MAXIMUM
        CNA_CLAMP, CNA_MATH_MIN, CNA_MATH_MAX, CNA_DISTANCE, CNA_LERP, CNA_SCALE, CNA_DIVIDE_BY

    ctypedef struct Packing "cna_packing":
        int size
        bint is_signed, is_unit
        int[4] bits, shift

    ctypedef struct Extras "cna_extras":
        ptrdiff_t (*lanewise)(Operation, const float*, const float*, const float*, int, float*,
                              ptrdiff_t) noexcept nogil
        ptrdiff_t (*pack)(const Packing*, const float*, int, char*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*unpack)(const Packing*, const char*, int, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*dot)(const float*, const float*, int, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*length)(const float*, int, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*distance)(const float*, const float*, int, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*cross)(const float*, const float*, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*lerp)(const float*, const float*, float, int, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*lerp_each)(const float*, const float*, const float*, int, float*,
                               ptrdiff_t) noexcept nogil
        ptrdiff_t (*rotate)(const float*, int, const double*, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*pack_color)(const float*, int, uint32_t*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*cull_spheres)(const float*, const float*, uint8_t*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*cull_boxes)(const float*, const float*, uint8_t*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*pick_spheres)(const float*, const float*, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*pick_boxes)(const float*, double, const float*, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*separate_spheres)(const float*, double, const float*, uint8_t*,
                                      ptrdiff_t) noexcept nogil
        ptrdiff_t (*separate_boxes)(const float*, double, const float*, uint8_t*,
                                    ptrdiff_t) noexcept nogil

    ctypedef struct Path "cna_path":
        const char* name
        ptrdiff_t (*transform)(const float*, int, const float*, int, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*normalize3)(const float*, float*, ptrdiff_t) noexcept nogil
        ptrdiff_t (*multiply_pairs)(const float*, const float*, float*, ptrdiff_t) noexcept nogil
        void (*multiply)(const float*, const float*, float*) noexcept nogil
        void (*invert)(const float*, float*) noexcept nogil
        const Extras* extras

# Any thread may change it, so a call reads it once. Every path gives the same bits.
cdef const Path* active


cdef inline void multiply(const Mat4* a, const Mat4* b, Mat4* out) noexcept nogil:
    cdef const Path* path = active
    if path.multiply:
        path.multiply(a.lane, b.lane, out.lane)
    else:
        out[0] = matrix.multiply(a, b)


cdef inline void invert(const Mat4* a, Mat4* out) noexcept nogil:
    cdef const Path* path = active
    if path.invert:
        path.invert(a.lane, out.lane)
    else:
        out[0] = matrix.invert(a)
