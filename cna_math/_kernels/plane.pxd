# cython: language_level=3, cdivision=True
# Planes: construction, normalisation, products and transformation.
from libc.math cimport fabs, sqrt

from cna_math._kernels cimport lanes, matrix, vector
from cna_math._kernels.scalar cimport FLOAT_EPSILON
from cna_math._kernels.structs cimport Mat4, Plane, Vec3
from cna_math._kernels.x87 cimport stored_if


cdef inline Plane through(Vec3 a, Vec3 b, Vec3 c) noexcept nogil:
    """Of the edges' six components, only the second edge's Y is stored."""
    cdef double[3] first, second, normal
    cdef Plane result
    for i in range(3):
        first[i] = <double>b.lane[i] - a.lane[i]
        second[i] = stored_if(i == 1, <double>c.lane[i] - a.lane[i])
    vector.wide_cross(&first[0], second, normal)
    cdef float length = <float>sqrt(lanes.dot(&normal[0], &normal[0], 3))
    lanes.divide_by(&normal[0], length, &normal[0], 3)
    for i in range(3):
        result.lane[i] = <float>normal[i]
    result.d = <float>-vector.dot(result.normal, a)
    return result


cdef inline Plane normalize(Plane plane) noexcept nogil:
    if not fabs(vector.length_squared(plane.normal) - 1.0) < FLOAT_EPSILON:
        lanes.divide_by(&plane.lane[0], vector.length(plane.normal), &plane.lane[0], 4)
    return plane


cdef inline double height(Plane plane, Vec3 point) noexcept nogil:
    """`DotCoordinate`: how far the point lies in front, in lengths of the normal."""
    return vector.dot(plane.normal, point) + plane.d


cdef inline double stored_height(Plane plane, Vec3 point) noexcept nogil:
    """The same with the dot product rounded, as it is where XNA calls `Vector3.Dot` for it."""
    return <float>vector.dot(plane.normal, point) + <double>plane.d


cdef inline Plane transform(Plane plane, const Mat4* a) noexcept nogil:
    cdef Mat4 inverse = matrix.invert(a)
    cdef Plane result
    for i in range(4):
        result.lane[i] = <float>lanes.dot(&plane.lane[0], &inverse.row[i].lane[0], 4)
    return result
