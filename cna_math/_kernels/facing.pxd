# cython: language_level=3, cdivision=True
# Matrices that face something: views, world frames and billboards.
from libc.math cimport fabs

from cna_math._kernels cimport matrix
from cna_math._kernels.affine cimport from_rows
from cna_math._kernels.structs cimport Mat4, Vec3, vec3
from cna_math._kernels.vector cimport (
    cross, dot, length, length_squared, negate, normalize, scale, subtract,
)

cdef extern from *:
    const double AT_THE_CAMERA "((double)0.0001f)"  # a squared distance
    const double ALONG_THE_AXIS "((double)0.998254657f)"  # a cosine


cdef inline Mat4 _frame(Vec3 backward, Vec3 up, Vec3 position) noexcept nogil:
    cdef Vec3 right = normalize(cross(up, backward))
    return from_rows(right, cross(backward, right), backward, position)


cdef inline Mat4 world(Vec3 position, Vec3 forward, Vec3 up) noexcept nogil:
    return _frame(normalize(negate(forward)), up, position)


cdef inline Mat4 look_at(Vec3 eye, Vec3 target, Vec3 up) noexcept nogil:
    cdef Mat4 camera = _frame(normalize(subtract(eye, target)), up, vec3(0, 0, 0))
    cdef Mat4 view = matrix.transpose(&camera)
    for i in range(3):
        view.m[3][i] = <float>-dot(camera.row[i].xyz, eye)
    return view


cdef inline Vec3 _away(Vec3 position, Vec3 camera, const Vec3* camera_forward) noexcept nogil:
    """The direction from the camera. Unlike `Normalize`, this rounds the reciprocal."""
    cdef Vec3 offset = subtract(position, camera)
    if length_squared(offset) < AT_THE_CAMERA:
        return negate(camera_forward[0]) if camera_forward else vec3(0, 0, -1)
    return scale(offset, <float>(1.0 / <double>length(offset)))


cdef inline Mat4 billboard(Vec3 position, Vec3 camera, Vec3 camera_up,
                           const Vec3* camera_forward) noexcept nogil:
    return _frame(_away(position, camera, camera_forward), camera_up, position)


cdef inline bint _along(Vec3 axis, Vec3 direction) noexcept nogil:
    return fabs(<float>dot(axis, direction)) > ALONG_THE_AXIS


cdef inline Mat4 constrained_billboard(Vec3 position, Vec3 camera, Vec3 axis,
                                       const Vec3* camera_forward,
                                       const Vec3* object_forward) noexcept nogil:
    cdef Vec3 direction = _away(position, camera, camera_forward)
    if _along(axis, direction):
        if object_forward and not _along(axis, object_forward[0]):
            direction = object_forward[0]
        else:
            direction = vec3(1, 0, 0) if _along(axis, vec3(0, 0, -1)) else vec3(0, 0, -1)
    cdef Vec3 right = normalize(cross(axis, direction))
    return from_rows(right, axis, normalize(cross(right, axis)), position)
