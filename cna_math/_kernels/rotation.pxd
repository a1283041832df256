# cython: language_level=3, cdivision=True
# Turning vectors, planes and matrices by a quaternion.
#
# All twenty overloads expand the quaternion to a 3x3 basis by one formula. It has more
# temporaries than the x87 has registers, and each overload stores a different set of them.
from cna_math._kernels.structs cimport Mat4, Vec4
from cna_math._kernels.x87 cimport stored_if


cdef enum:
    # The temporaries: doubled components, their products, and the basis entries.
    X2 = 1 << 0
    Y2 = 1 << 1
    WX = 1 << 2
    WY = 1 << 3
    WZ = 1 << 4
    XX = 1 << 5
    XY = 1 << 6
    XZ = 1 << 7
    YY = 1 << 8
    YZ = 1 << 9
    M11 = 1 << 10
    M12 = 1 << 11
    M13 = 1 << 12
    M21 = 1 << 13
    M22 = 1 << 14
    M23 = 1 << 15
    M31 = 1 << 16
    M32 = 1 << 17
    M33 = 1 << 18


cdef enum:
    # What each overload stores. ARRAY is the whole-array form, and RANGE the one with indices.
    VECTOR2 = XX
    VECTOR2_REF = XX | XY
    VECTOR2_ARRAY = WZ | XX | XY
    VECTOR2_RANGE = XX
    VECTOR3 = XX | XY | YZ
    VECTOR3_REF = X2 | WX | WY | XX | XY | XZ | YY | YZ
    VECTOR3_ARRAY = X2 | Y2 | WX | WY | XX | XZ | YY | YZ | M11 | M13 | M21 | M23 | M31 | M32
    VECTOR3_RANGE = VECTOR3_ARRAY
    VECTOR4 = WX | XZ | YY | YZ
    VECTOR4_REF = VECTOR3_REF
    VECTOR4_ARRAY = Y2 | WX | WY | XX | XZ | YY | M11 | M12 | M21 | M22 | M31 | M33
    VECTOR4_RANGE = Y2 | WX | WY | WZ | XX | YY | YZ | M11 | M12 | M13 | M21 | M31 | M32 | M33
    VECTOR4_FROM_2 = WY | XX | YZ
    VECTOR4_FROM_2_REF = X2 | WX | WY | WZ | XX | XY | XZ
    VECTOR4_FROM_3 = XY | XZ | YY
    VECTOR4_FROM_3_REF = VECTOR3_REF
    MATRIX = WY | WZ | XX | XZ | YY | YZ | M11 | M13 | M33
    MATRIX_REF = X2 | WX | WY | WZ | XY | XZ | M12 | M13 | M22 | M23 | M31 | M32
    PLANE = WX | WZ | YZ | M11 | M13 | M21 | M22 | M23 | M31 | M32
    PLANE_REF = X2 | WX | WY | WZ | XY | YY | M11 | M12 | M13 | M21 | M22 | M31 | M32


cdef struct Basis:
    double[3][3] m


cdef inline Basis basis_of(Vec4 q, int stored) noexcept nogil:
    cdef double x2 = stored_if(stored & X2, 2.0 * <double>q.x)
    cdef double y2 = stored_if(stored & Y2, 2.0 * <double>q.y)
    cdef double z2 = 2.0 * <double>q.z
    cdef double wx = stored_if(stored & WX, q.w * x2)
    cdef double wy = stored_if(stored & WY, q.w * y2)
    cdef double wz = stored_if(stored & WZ, q.w * z2)
    cdef double xx = stored_if(stored & XX, q.x * x2)
    cdef double xy = stored_if(stored & XY, q.x * y2)
    cdef double xz = stored_if(stored & XZ, q.x * z2)
    cdef double yy = stored_if(stored & YY, q.y * y2)
    cdef double yz = stored_if(stored & YZ, q.y * z2)
    cdef double zz = q.z * z2
    cdef Basis basis
    basis.m[0][0] = stored_if(stored & M11, 1.0 - yy - zz)
    basis.m[0][1] = stored_if(stored & M12, xy + wz)
    basis.m[0][2] = stored_if(stored & M13, xz - wy)
    basis.m[1][0] = stored_if(stored & M21, xy - wz)
    basis.m[1][1] = stored_if(stored & M22, 1.0 - xx - zz)
    basis.m[1][2] = stored_if(stored & M23, yz + wx)
    basis.m[2][0] = stored_if(stored & M31, xz + wy)
    basis.m[2][1] = stored_if(stored & M32, yz - wx)
    basis.m[2][2] = stored_if(stored & M33, 1.0 - xx - yy)
    return basis


cdef inline void apply(const float* v, int n, const Basis* basis, float* out,
                       int width) noexcept nogil:
    """Turns `n` lanes into `width`. A fourth lane passes, or is 1. `out` must not overlap `v`."""
    cdef double total
    for column in range(min(width, 3)):
        total = v[0] * basis.m[0][column] + v[1] * basis.m[1][column]
        out[column] = <float>(total + v[2] * basis.m[2][column] if n > 2 else total)
    if width == 4:
        out[3] = v[3] if n == 4 else 1


cdef inline void rotate(const float* v, int n, Vec4 q, int stored, float* out,
                        int width) noexcept nogil:
    cdef Basis basis = basis_of(q, stored)
    apply(v, n, &basis, out, width)


cdef inline Mat4 rotate_rows(const Mat4* a, Vec4 q, int stored) noexcept nogil:
    cdef Basis basis = basis_of(q, stored)
    cdef Mat4 result
    for i in range(4):
        apply(a.row[i].lane, 4, &basis, result.row[i].lane, 4)
    return result
