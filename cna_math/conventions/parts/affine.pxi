# What kind of transformation a matrix is, and the inverses that suit each kind.

cdef double TOLERANCE = 1e-5, SINGULAR = 1e-10
cdef tuple KINDS = tuple([MatrixKind(flags) for flags in range(1 << len(MatrixKind))])
cdef int ROTATION, RIGID, AFFINE, MIRRORED, ORTHOGRAPHIC, PERSPECTIVE
ROTATION, RIGID, AFFINE, MIRRORED, ORTHOGRAPHIC, PERSPECTIVE = [kind.value for kind in MatrixKind]


cdef inline bint is_near_zero(Vec3 v, double tolerance) noexcept:
    return fabs(v.x) <= tolerance and fabs(v.y) <= tolerance and fabs(v.z) <= tolerance


cdef inline bint has_perspective(const Mat4* a, double tolerance) noexcept:
    return not is_near_zero(vec3(a.m[0][3], a.m[1][3], a.m[2][3]), tolerance)


cdef inline bint is_affine(const Mat4* a, double tolerance) noexcept:
    return not has_perspective(a, tolerance) and fabs(<double>a.m[3][3] - 1) <= tolerance


cdef int read_affine(object m, Mat4* a) except -1:
    read(m, Matrix, a)
    if not is_affine(a, TOLERANCE):
        column = ", ".join([f"{entry:g}" for entry in m[3::4]])
        raise ValueError(f"a projection is not affine: its fourth column is ({column})")
    return 0


cdef bint is_orthonormal(const Mat4* a, double tolerance) noexcept:
    cdef int i, j
    for i in range(3):
        for j in range(i + 1):
            if fabs(lanes.dot(&a.m[i][0], &a.m[j][0], 3) - (i == j)) > tolerance:
                return False
    return True


cdef bint is_orthographic(const Mat4* a) noexcept:
    cdef int i, j
    for i in range(3):
        for j in range(3):
            if (a.m[i][j] != 0) != (i == j):
                return False
    return a.m[2][2] < 0


cdef bint is_mirrored(const Mat4* a) noexcept:
    cdef double[3][3] basis
    cdef double[3] normal
    cdef int i, j
    for i in range(3):
        for j in range(3):
            basis[i][j] = a.m[i][j]
    cross(basis[0], basis[1], normal)
    return lanes.dot(&normal[0], &basis[2][0], 3) < 0


cdef inline void cross(const double* a, const double* b, double* out) noexcept:
    cdef int i
    for i in range(3):
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]


def classify(m, double tolerance=1e-5):
    """Return all that is true of a matrix, as in `MatrixKind.RIGID in classify(m)`.

    `ORTHOGRAPHIC` is the shape that `CreateOrthographicOffCenter` gives, which an uneven scale
    with a negative Z has too. Nothing is true of a matrix with a NaN or an infinity.
    """
    cdef Mat4 a
    cdef int i
    read(m, Matrix, &a)
    for i in range(16):
        if not isfinite(a.lane[i]):
            return KINDS[0]
    if not is_affine(&a, tolerance):
        return KINDS[PERSPECTIVE if has_perspective(&a, tolerance) else 0]
    cdef int flags = AFFINE | MIRRORED if is_mirrored(&a) else AFFINE
    if not is_orthonormal(&a, tolerance):
        flags |= ORTHOGRAPHIC if is_orthographic(&a) else 0
    elif not flags & MIRRORED:
        flags |= RIGID | ROTATION if is_near_zero(a.row[3].xyz, tolerance) else RIGID
    return KINDS[flags]


def compose(scale, rotation, translation):
    """Return the matrix that scales, then rotates, then translates: `Decompose` in reverse."""
    m = Matrix.CreateScale(scale) * Matrix.CreateFromQuaternion(rotation)
    m.Translation = translation
    return m


cdef object rigid_inverse(const Mat4* a):
    cdef Mat4 inverse = matrix.identity()
    cdef int i
    for i in range(3):
        inverse.row[i].xyz = vec3(a.m[0][i], a.m[1][i], a.m[2][i])
        inverse.m[3][i] = <float>(0.0 - lanes.dot(&a.m[3][0], &a.m[i][0], 3))
    return from_state(Matrix, &inverse)


def invert_rigid(m):
    """Return the inverse of a rotation and translation, by transposing. It assumes no scale."""
    cdef Mat4 a
    read_affine(m, &a)
    return rigid_inverse(&a)


def invert_affine(m):
    """Return the inverse, with a fourth column of exactly (0, 0, 0, 1). A singular one has NaN."""
    cdef Mat4 a
    read_affine(m, &a)
    paths.invert(&a, &a)
    a.m[0][3], a.m[1][3], a.m[2][3], a.m[3][3] = 0, 0, 0, 1
    return from_state(Matrix, &a)


def try_invert(m):
    """Return `Matrix.Invert(m)`, or `None` if the determinant is NaN or under 1e-10 in size."""
    cdef Mat4 a
    read(m, Matrix, &a)
    if not fabs(<float>matrix.determinant(&a)) >= SINGULAR:
        return None
    paths.invert(&a, &a)
    return from_state(Matrix, &a)
