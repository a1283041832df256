# cython: language_level=3, cdivision=True
# Matrix algebra: products, the determinant and the inverse.
from cna_math._kernels.lanes cimport Real
from cna_math._kernels.structs cimport Mat4, Vec3, Vec4, vec4
from cna_math._kernels.vector cimport minor
from cna_math._kernels.x87 cimport stored_if


cdef inline Mat4 diagonal(float x, float y, float z, float w) noexcept nogil:
    cdef Mat4 result
    result.row[0] = vec4(x, 0, 0, 0)
    result.row[1] = vec4(0, y, 0, 0)
    result.row[2] = vec4(0, 0, z, 0)
    result.row[3] = vec4(0, 0, 0, w)
    return result


cdef inline Mat4 identity() noexcept nogil:
    return diagonal(1, 1, 1, 1)


cdef inline Mat4 with_row(const Mat4* a, int row, Vec3 entries) noexcept nogil:
    cdef Mat4 result = a[0]
    result.row[row].xyz = entries
    return result


cdef inline Mat4 transpose(const Mat4* a) noexcept nogil:
    cdef Mat4 result
    for i in range(4):
        result.row[i] = vec4(a.m[0][i], a.m[1][i], a.m[2][i], a.m[3][i])
    return result


cdef inline double column_sum(const Real* v, int n, const Mat4* a, int column,
                              bint translate) noexcept nogil:
    """One entry of `n` lanes times a matrix, as a wide sum; `translate` adds the fourth row."""
    cdef double total = <double>v[0] * a.m[0][column]
    for i in range(1, n):
        total += <double>v[i] * a.m[i][column]
    return total + a.m[3][column] if translate else total


cdef inline void transform(const Real* v, int n, const Mat4* a, bint translate, Real* out,
                           int width) noexcept nogil:
    """The first `width` entries of `n` lanes times a matrix. `out` must not overlap `v`."""
    for column in range(width):
        out[column] = <Real>column_sum(v, n, a, column, translate)


cdef inline Vec3 transform_point(Vec3 point, const Mat4* a) noexcept nogil:
    cdef Vec3 result
    transform(&point.lane[0], 3, a, True, &result.lane[0], 3)
    return result


cdef inline Mat4 multiply(const Mat4* a, const Mat4* b) noexcept nogil:
    cdef Mat4 result
    for i in range(4):
        transform(&a.row[i].lane[0], 4, b, False, &result.row[i].lane[0], 4)
    return result


cdef struct _Minors:
    # The 2x2 determinants of two rows, named by their columns.
    double xy, xz, xw, yz, yw, zw


cdef inline _Minors _minors(Vec4 a, Vec4 b, bint xy_stored, bint xw_stored) noexcept nogil:
    return _Minors(
        xy=stored_if(xy_stored, minor(a.x, a.y, b.x, b.y)),
        xz=<float>minor(a.x, a.z, b.x, b.z),
        xw=stored_if(xw_stored, minor(a.x, a.w, b.x, b.w)),
        yz=<float>minor(a.y, a.z, b.y, b.z),
        yw=<float>minor(a.y, a.w, b.y, b.w),
        zw=<float>minor(a.z, a.w, b.z, b.w))


cdef inline void _cofactors(Vec4 row, _Minors minors, double sign, double* out) noexcept nogil:
    """The signed 3x3 determinants of a row over two others, each without one column."""
    out[0] = sign * (row.y * minors.zw - row.z * minors.yw + row.w * minors.yz)
    out[1] = -sign * (row.x * minors.zw - row.z * minors.xw + row.w * minors.xz)
    out[2] = sign * (row.x * minors.yw - row.y * minors.xw + row.w * minors.xy)
    out[3] = -sign * (row.x * minors.yz - row.y * minors.xz + row.z * minors.xy)


cdef inline double _expand(Vec4 row, const double* cofactor) noexcept nogil:
    return row.x * cofactor[0] + row.y * cofactor[1] + row.z * cofactor[2] + row.w * cofactor[3]


cdef inline double determinant(const Mat4* a) noexcept nogil:
    cdef double[4] cofactor
    _cofactors(a.row[1], _minors(a.row[2], a.row[3], False, True), 1.0, cofactor)
    return _expand(a.row[0], cofactor)


cdef inline Mat4 invert(const Mat4* a) noexcept nogil:
    """The adjugate over the determinant. Of all the minors, one stays wide."""
    cdef double[4][4] cofactor
    cdef _Minors lower = _minors(a.row[2], a.row[3], True, True)
    cdef _Minors middle = _minors(a.row[1], a.row[2], False, True)
    cdef double reciprocal
    cdef Mat4 result
    _cofactors(a.row[1], lower, 1.0, cofactor[0])
    _cofactors(a.row[0], lower, -1.0, cofactor[1])
    _cofactors(a.row[0], _minors(a.row[1], a.row[3], True, True), 1.0, cofactor[2])
    _cofactors(a.row[0], middle, -1.0, cofactor[3])
    for i in range(4):
        cofactor[0][i] = <float>cofactor[0][i]
    reciprocal = 1.0 / _expand(a.row[0], cofactor[0])
    for i in range(4):
        for j in range(4):
            result.m[i][j] = <float>(cofactor[j][i] * reciprocal)
    return result
