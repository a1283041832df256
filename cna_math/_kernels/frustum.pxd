# cython: language_level=3, cdivision=True
# A frustum's planes and corners, from its matrix.
from cna_math._kernels cimport vector
from cna_math._kernels.structs cimport Mat4, Plane, Ray, Vec3, ray_of


cdef enum:
    NEAR_PLANE, FAR_PLANE, LEFT_PLANE, RIGHT_PLANE, TOP_PLANE, BOTTOM_PLANE


cdef struct Frustum:
    Mat4 matrix
    Plane[6] planes  # normals point outward
    Vec3[8] corners


cdef inline Ray _line_between(Plane a, Plane b) noexcept nogil:
    cdef Vec3 direction = vector.cross(a.normal, b.normal), blend
    for i in range(3):
        blend.lane[i] = <float>(-<double>a.d * b.normal.lane[i] + <double>b.d * a.normal.lane[i])
    cdef float length_squared = <float>vector.length_squared(direction)
    return ray_of(vector.divide_by(vector.cross(blend, direction), length_squared), direction)


cdef inline Vec3 _cut(Ray line, Plane plane) noexcept nogil:
    cdef double distance = ((-plane.d - vector.dot(plane.normal, line.position))
                            / vector.dot(plane.normal, line.direction))
    return vector.advance(line.position, line.direction, distance)


cdef inline void _set_edge(Frustum* frustum, int a, int b, int top, int bottom) noexcept nogil:
    """Sets the corners at both ends of the edge where planes `a` and `b` meet."""
    cdef Ray line = _line_between(frustum.planes[a], frustum.planes[b])
    frustum.corners[top] = _cut(line, frustum.planes[TOP_PLANE])
    frustum.corners[bottom] = _cut(line, frustum.planes[BOTTOM_PLANE])


cdef inline void set_matrix(Frustum* frustum, Mat4 a) noexcept nogil:
    cdef Plane* planes = frustum.planes
    cdef float length
    frustum.matrix = a
    for i in range(4):
        planes[NEAR_PLANE].lane[i] = -a.row[i].z
        planes[FAR_PLANE].lane[i] = -a.row[i].w + a.row[i].z
        planes[LEFT_PLANE].lane[i] = -a.row[i].w - a.row[i].x
        planes[RIGHT_PLANE].lane[i] = -a.row[i].w + a.row[i].x
        planes[TOP_PLANE].lane[i] = -a.row[i].w + a.row[i].y
        planes[BOTTOM_PLANE].lane[i] = -a.row[i].w - a.row[i].y
    for i in range(6):
        length = vector.length(planes[i].normal)
        planes[i].normal = vector.divide_by(planes[i].normal, length)
        planes[i].d /= length
    _set_edge(frustum, NEAR_PLANE, LEFT_PLANE, 0, 3)
    _set_edge(frustum, RIGHT_PLANE, NEAR_PLANE, 1, 2)
    _set_edge(frustum, LEFT_PLANE, FAR_PLANE, 4, 7)
    _set_edge(frustum, FAR_PLANE, RIGHT_PLANE, 5, 6)


cdef inline Vec3 support(const Frustum* frustum, Vec3 direction) noexcept nogil:
    """The corner farthest along a direction; the first on a tie."""
    cdef int farthest = 0
    cdef float reach, greatest = <float>vector.dot(frustum.corners[0], direction)
    for i in range(1, 8):
        reach = <float>vector.dot(frustum.corners[i], direction)
        if reach > greatest:
            farthest, greatest = i, reach
    return frustum.corners[farthest]
