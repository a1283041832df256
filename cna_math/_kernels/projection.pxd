# cython: language_level=3, cdivision=True
# Projection matrices: right-handed, with depth from 0 to 1.
from libc.math cimport tan

from cna_math._kernels cimport matrix
from cna_math._kernels.structs cimport Mat4


cdef inline Mat4 _perspective(double x_scale, double y_scale, double z_near,
                              double z_far) noexcept nogil:
    cdef Mat4 result = matrix.diagonal(<float>x_scale, <float>y_scale,
                                       <float>(z_far / (z_near - z_far)), 0)
    result.m[2][3] = -1
    result.m[3][2] = <float>(z_near * z_far / (z_near - z_far))
    return result


cdef inline Mat4 field_of_view(double radians, double aspect, double z_near,
                               double z_far) noexcept nogil:
    cdef float tangent = <float>tan(radians * 0.5)
    cdef double y_scale = 1.0 / <double>tangent
    return _perspective(y_scale / aspect, y_scale, z_near, z_far)


cdef inline Mat4 perspective(double width, double height, double z_near,
                             double z_far) noexcept nogil:
    return _perspective(2.0 * z_near / width, 2.0 * z_near / height, z_near, z_far)


cdef inline Mat4 perspective_off_center(double left, double right, double bottom, double top,
                                        double z_near, double z_far) noexcept nogil:
    cdef Mat4 result = perspective(right - left, top - bottom, z_near, z_far)
    result.m[2][0] = <float>((left + right) / (right - left))
    result.m[2][1] = <float>((top + bottom) / (top - bottom))
    return result


cdef inline Mat4 orthographic(double width, double height, double z_near,
                              double z_far) noexcept nogil:
    cdef Mat4 result = matrix.diagonal(<float>(2.0 / width), <float>(2.0 / height),
                                       <float>(1.0 / (z_near - z_far)), 1)
    result.m[3][2] = <float>(z_near / (z_near - z_far))
    return result


cdef inline Mat4 orthographic_off_center(double left, double right, double bottom, double top,
                                         double z_near, double z_far) noexcept nogil:
    cdef Mat4 result = orthographic(right - left, top - bottom, z_near, z_far)
    result.m[3][0] = <float>((left + right) / (left - right))
    result.m[3][1] = <float>((top + bottom) / (bottom - top))
    return result
