# Matrices as arrays for column vectors.

cdef object columns_of(const Mat4* a, int count):
    """An array whose rows are the first columns of a matrix."""
    cdef cnp.npy_intp[2] shape = [count, 4]
    cdef cnp.ndarray array = cnp.PyArray_EMPTY(2, shape, cnp.NPY_FLOAT32, False)
    cdef Mat4 transposed = matrix.transpose(a)
    memcpy(cnp.PyArray_DATA(array), &transposed, count * sizeof(Vec4))
    return array


cdef object from_columns(object given, int count):
    """The matrix whose first columns are an array's rows. The rest is the identity's."""
    cdef cnp.ndarray array
    cdef Mat4 a = matrix.identity()
    cdef int i, j
    cdef bint is_single = cnp.PyArray_Check(given) and (
        cnp.PyArray_TYPE(<cnp.ndarray>given) == cnp.NPY_FLOAT32)
    array = cnp.PyArray_FROM_OTF(given, cnp.NPY_FLOAT32 if is_single else cnp.NPY_FLOAT64,
                                 cnp.NPY_ARRAY_ALIGNED | cnp.NPY_ARRAY_FORCECAST)
    if array.ndim != 2 or array.shape[0] != count or array.shape[1] != 4:
        raise ValueError(f"expected an array of shape {(count, 4)}, not {np.shape(array)}")
    for i in range(count):
        for j in range(4):
            if is_single:
                a.m[j][i] = (<float*>cnp.PyArray_GETPTR2(array, i, j))[0]
            else:
                a.m[j][i] = <float>(<double*>cnp.PyArray_GETPTR2(array, i, j))[0]
    return from_state(Matrix, &a)


def to_column_vectors(m):
    """Return the (4, 4) array `A` for which `A @ v` does what `m` does: its transpose."""
    cdef Mat4 a
    read(m, Matrix, &a)
    return columns_of(&a, 4)


def from_column_vectors(array):
    """Return the `Matrix` that does what `array @ v` does."""
    return from_columns(array, 4)


def to_affine_3x4(m):
    """Return the (3, 4) array with translation in its last column. A projection is refused."""
    cdef Mat4 a
    read_affine(m, &a)
    return columns_of(&a, 3)


def from_affine_3x4(array):
    """Return the `Matrix` of a (3, 4) array with translation in its last column."""
    return from_columns(array, 3)
