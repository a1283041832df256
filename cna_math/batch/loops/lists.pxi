# Between a list of values and an array. Each function gives None unless its operands are ready.

cdef dict ELEMENTS = {cls: element_of(name) for name, cls in CLASSES.items()}


def array_of(list values not None, cls):
    """Return an array with an element for each value, if all are instances of the class."""
    cdef npy_intp[3] shape
    cdef int axis
    if cls not in ELEMENTS:
        return None
    element = ELEMENTS[cls]
    cdef tuple own_shape = element.shape
    shape[0] = len(values)
    for axis in range(len(own_shape)):
        shape[1 + axis] = own_shape[axis]
    dtype = element.dtype
    Py_INCREF(dtype)  # numpy takes this reference over
    cdef cnp.ndarray made = PyArray_Empty(1 + len(own_shape), shape, <cnp.dtype>dtype, False)
    return made if copy_states(cls, values, shape[0], cnp.PyArray_BYTES(made)) else None


def values_of(array, cls):
    """Return a value for each element of a contiguous array of the class's dtype and shape."""
    element = ELEMENTS[cls]
    if not (is_array_of(array, element.dtype) and cnp.PyArray_ISCARRAY_RO(<cnp.ndarray>array)
            and cnp.PyArray_NDIM(<cnp.ndarray>array) and array.shape[1:] == element.shape):
        return None
    return from_states(cls, cnp.PyArray_BYTES(<cnp.ndarray>array), len(array))
