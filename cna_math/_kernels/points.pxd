# cython: language_level=3, cdivision=True
# A row of points that may lie anywhere in a strided array.
from cna_math._kernels.structs cimport Vec3, vec3


cdef struct Points:
    const char* first
    Py_ssize_t count
    Py_ssize_t step, lane_step  # bytes to the next point, and from X to Y


cdef inline Points dense_points(const Vec3* first, Py_ssize_t count) noexcept nogil:
    return Points(<const char*>first, count, sizeof(Vec3), sizeof(float))


cdef inline Vec3 point_at(Points points, Py_ssize_t index) noexcept nogil:
    cdef const char* x = points.first + index * points.step
    return vec3((<const float*>x)[0], (<const float*>(x + points.lane_step))[0],
                (<const float*>(x + 2 * points.lane_step))[0])
