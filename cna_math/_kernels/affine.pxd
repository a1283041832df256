# cython: language_level=3, cdivision=True
# Matrices that move, turn, mirror and flatten.
from cna_math._kernels cimport matrix, plane as planes, quaternion, vector
from cna_math._kernels.structs cimport BY_REF, Mat4, Passing, Plane, Vec3, Vec4, vec3
from cna_math._kernels.trig cimport float_cos, float_sin
from cna_math._kernels.x87 cimport stored_if


cdef enum Axis:
    X_AXIS, Y_AXIS, Z_AXIS


cdef inline Mat4 from_rows(Vec3 right, Vec3 up, Vec3 backward, Vec3 position) noexcept nogil:
    cdef Mat4 result = matrix.identity()
    result.row[0].xyz = right
    result.row[1].xyz = up
    result.row[2].xyz = backward
    result.row[3].xyz = position
    return result


cdef inline Mat4 translation(Vec3 position) noexcept nogil:
    cdef Mat4 result = matrix.identity()
    result.row[3].xyz = position
    return result


cdef inline Mat4 scale(Vec3 factors) noexcept nogil:
    return matrix.diagonal(factors.x, factors.y, factors.z, 1)


cdef inline Mat4 rotation_about(Axis axis, float radians) noexcept nogil:
    cdef int i = (axis + 1) % 3, j = (axis + 2) % 3
    cdef float sine = float_sin(radians), cosine = float_cos(radians)
    cdef Mat4 result = matrix.identity()
    result.m[i][i], result.m[i][j] = cosine, sine
    result.m[j][i], result.m[j][j] = -sine, cosine
    return result


cdef inline Vec3 _row(double x, double y, double z) noexcept nogil:
    return vec3(<float>x, <float>y, <float>z)


cdef inline Mat4 from_axis_angle(Vec3 axis, float radians, Passing passing) noexcept nogil:
    cdef double x = axis.x, y = axis.y, z = axis.z
    cdef double s = float_sin(radians), c = float_cos(radians)
    cdef double xx = x * x, xy = x * y
    cdef double yy = <float>(y * y), yz = <float>(y * z)
    cdef double zz = stored_if(passing == BY_REF, z * z), xz = stored_if(passing == BY_REF, x * z)
    return from_rows(_row(xx + c * (1.0 - xx), xy - c * xy + s * z, xz - c * xz - s * y),
                     _row(xy - c * xy - s * z, yy + c * (1.0 - yy), yz - c * yz + s * x),
                     _row(xz - c * xz + s * y, yz - c * yz - s * x, zz + c * (1.0 - zz)),
                     vec3(0, 0, 0))


cdef inline Mat4 from_quaternion(Vec4 q, Passing passing) noexcept nogil:
    cdef bint ref = passing == BY_REF
    cdef double x = q.x, y = q.y, z = q.z, w = q.w
    cdef double xx = stored_if(ref, x * x), yy = stored_if(ref, y * y), zw = stored_if(ref, z * w)
    cdef double zx = stored_if(ref, z * x), yw = stored_if(ref, y * w)
    cdef double yz = stored_if(not ref, y * z), xw = stored_if(not ref, x * w)
    cdef double xy = x * y, zz = <float>(z * z)
    return from_rows(_row(1.0 - 2.0 * (yy + zz), 2.0 * (xy + zw), 2.0 * (zx - yw)),
                     _row(2.0 * (xy - zw), 1.0 - 2.0 * (zz + xx), 2.0 * (yz + xw)),
                     _row(2.0 * (zx + yw), 2.0 * (yz - xw), 1.0 - 2.0 * (yy + xx)),
                     vec3(0, 0, 0))


cdef inline Mat4 from_yaw_pitch_roll(float yaw, float pitch, float roll) noexcept nogil:
    return from_quaternion(quaternion.from_yaw_pitch_roll(yaw, pitch, roll), BY_REF)


cdef inline Mat4 _displace(Plane plane, const double* direction, double keep) noexcept nogil:
    """Scales a point by `keep`, and moves it along `direction` by its height over the plane."""
    cdef Mat4 result = matrix.diagonal(0, 0, 0, <float>keep)
    cdef double entry
    for i in range(4):
        for j in range(3):
            entry = plane.lane[i] * direction[j]
            result.m[i][j] = <float>(entry + keep if i == j else entry)
    return result


cdef inline Mat4 shadow(Vec3 light, Plane plane) noexcept nogil:
    cdef double[3] direction = [-light.x, -light.y, -light.z]
    plane = planes.normalize(plane)
    return _displace(plane, direction, vector.dot(plane.normal, light))


cdef inline Mat4 reflection(Plane plane) noexcept nogil:
    cdef double[3] direction
    plane = planes.normalize(plane)
    for i in range(3):
        direction[i] = -2.0 * <double>plane.lane[i]
    return _displace(plane, direction, 1.0)
