# cython: language_level=3, cdivision=True
# Quaternion algebra, interpolation and construction.
from libc.math cimport acos, fabs, sqrt

from cna_math._kernels cimport lanes, vector
from cna_math._kernels.structs cimport BY_REF, Mat4, Passing, Vec3, Vec4, vec4
from cna_math._kernels.trig cimport float_cos, float_cosecant, float_sin
from cna_math._kernels.x87 cimport stored_if

cdef extern from *:
    const double NEARLY_PARALLEL "((double)0.999999f)"


cdef enum:
    # The terms of a product that an overload may store: its vector parts' cross and dot products.
    CROSS_X = 1 << 0
    CROSS_Y = 1 << 1
    CROSS_Z = 1 << 2
    DOT = 1 << 3


cdef inline void _wide_inverse(Vec4 q, double* out) noexcept nogil:
    cdef double reciprocal = 1.0 / lanes.dot(&q.lane[0], &q.lane[0], 4)
    lanes.conjugate(&q.lane[0], &q.lane[0], 4)
    for i in range(4):
        out[i] = q.lane[i] * reciprocal


cdef inline Vec4 inverse(Vec4 q) noexcept nogil:
    cdef double[4] wide
    _wide_inverse(q, wide)
    return vec4(<float>wide[0], <float>wide[1], <float>wide[2], <float>wide[3])


cdef inline Vec4 _product(Vec4 a, const double* b, int stored) noexcept nogil:
    cdef double[4] term
    cdef int i
    cdef Vec4 result
    vector.wide_cross(&a.lane[0], b, term)
    term[3] = a.x * b[0] + a.y * b[1] + a.z * b[2]
    for i in range(4):
        term[i] = stored_if(stored & (1 << i), term[i])
    for i in range(3):
        result.lane[i] = <float>(a.lane[i] * b[3] + b[i] * a.w + term[i])
    result.w = <float>(a.w * b[3] - term[3])
    return result


cdef inline Vec4 multiply(Vec4 a, Vec4 b, Passing passing) noexcept nogil:
    cdef double[4] second = [b.x, b.y, b.z, b.w]
    return _product(a, second, CROSS_X | CROSS_Y | CROSS_Z | DOT if passing == BY_REF else DOT)


cdef inline Vec4 divide(Vec4 a, Vec4 b, Passing passing) noexcept nogil:
    cdef double[4] inverted
    _wide_inverse(b, inverted)
    inverted[0] = stored_if(passing == BY_REF, inverted[0])
    return _product(a, inverted, CROSS_X | CROSS_Z if passing == BY_REF else CROSS_Z | DOT)


cdef inline Vec4 lerp(Vec4 a, Vec4 b, double t, Passing passing) noexcept nogil:
    cdef double weight = t if lanes.dot(&a.lane[0], &b.lane[0], 4) >= 0 else -t
    cdef double[4] blend
    for i in range(4):
        blend[i] = stored_if(passing == BY_REF or i == 2,
                             (1.0 - t) * a.lane[i] + weight * b.lane[i])
    cdef float length = <float>sqrt(lanes.dot(&blend[0], &blend[0], 4))
    lanes.divide_by(&blend[0], length, &blend[0], 4)
    return vec4(<float>blend[0], <float>blend[1], <float>blend[2], <float>blend[3])


cdef inline void slerp(const Vec4* a, const Vec4* b, double t, Vec4* out) noexcept nogil:
    """`out` may be an operand."""
    cdef double cosine = lanes.dot(&a.lane[0], &b.lane[0], 4)
    cdef double weight_a = 1.0 - t, weight_b = t
    cdef float angle, reciprocal_sine
    if not fabs(cosine) > NEARLY_PARALLEL:
        angle = <float>acos(fabs(cosine))
        reciprocal_sine = float_cosecant(angle)
        weight_a = <double>float_sin(weight_a * angle) * reciprocal_sine
        weight_b = <double>float_sin(weight_b * angle) * reciprocal_sine
    if cosine < 0:
        weight_b = -weight_b
    for i in range(4):
        out.lane[i] = <float>(weight_a * a.lane[i] + weight_b * b.lane[i])


cdef inline Vec4 from_axis_angle(Vec3 axis, double angle) noexcept nogil:
    axis = vector.scale(axis, float_sin(angle * 0.5))
    return vec4(axis.x, axis.y, axis.z, float_cos(angle * 0.5))


cdef inline Vec4 from_yaw_pitch_roll(double yaw, double pitch, double roll) noexcept nogil:
    cdef double sin_y = float_sin(yaw * 0.5), cos_y = float_cos(yaw * 0.5)
    cdef double sin_p = float_sin(pitch * 0.5), cos_p = float_cos(pitch * 0.5)
    cdef double sin_r = float_sin(roll * 0.5), cos_r = float_cos(roll * 0.5)
    return vec4(<float>(cos_y * sin_p * cos_r + sin_y * cos_p * sin_r),
                <float>(sin_y * cos_p * cos_r - cos_y * sin_p * sin_r),
                <float>(cos_y * cos_p * sin_r - sin_y * sin_p * cos_r),
                <float>(cos_y * cos_p * cos_r + sin_y * sin_p * sin_r))


cdef inline Vec4 from_rotation_matrix(const Mat4* a) noexcept nogil:
    """Takes the root for a component that is safely large, and the others from off the diagonal."""
    cdef double m11 = a.m[0][0], m22 = a.m[1][1], m33 = a.m[2][2]
    cdef double wx = <double>a.m[1][2] - a.m[2][1], yz = <double>a.m[1][2] + a.m[2][1]
    cdef double wy = <double>a.m[2][0] - a.m[0][2], xz = <double>a.m[2][0] + a.m[0][2]
    cdef double wz = <double>a.m[0][1] - a.m[1][0], xy = <double>a.m[0][1] + a.m[1][0]
    if m11 + m22 + m33 > 0:
        return _over_root(wx, wy, wz, m11 + m22 + m33 + 1.0, 3)
    if m11 >= m22 and m11 >= m33:
        return _over_root(1.0 + m11 - m22 - m33, xy, xz, wx, 0)
    if m22 > m33:
        return _over_root(xy, 1.0 + m22 - m11 - m33, yz, wy, 1)
    return _over_root(xz, yz, 1.0 + m33 - m11 - m22, wz, 2)


cdef inline Vec4 _over_root(double x, double y, double z, double w, int pivot) noexcept nogil:
    """The quaternion whose components, times four times the pivot's, are (x, y, z, w)."""
    cdef double[4] product = [x, y, z, w]
    cdef float root = <float>sqrt(product[pivot])
    cdef Vec4 result
    for i in range(4):
        result.lane[i] = <float>(product[i] * (0.5 / <double>root))
    result.lane[pivot] = <float>(0.5 * root)
    return result
