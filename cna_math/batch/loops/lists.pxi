# Between a list of values and an array. Each function gives None unless its operands are ready.

cdef dict ELEMENTS = {cls: tuple(element_of(name)) for name, cls in CLASSES.items()}


def array_of(list values not None, cls):
    """Return an array with an element for each value, if all are instances of the class."""
    cdef npy_intp[3] shape
    cdef int axis
    cdef tuple own_shape, element = ELEMENTS.get(cls)
    if element is None:
        return None
    _, dtype, own_shape = element
    shape[0] = len(values)
    for axis in range(len(own_shape)):
        shape[1 + axis] = own_shape[axis]
    Py_INCREF(dtype)  # numpy takes this reference over
    cdef cnp.ndarray made = PyArray_Empty(1 + len(own_shape), shape, <cnp.dtype>dtype, False)
    return made if copy_states(cls, values, shape[0], cnp.PyArray_BYTES(made)) else None


def values_of(array, cls):
    """Return a value for each element of a contiguous array of the class's dtype and shape."""
    _, dtype, own_shape = ELEMENTS[cls]
    if not (is_array_of(array, dtype) and cnp.PyArray_ISCARRAY_RO(<cnp.ndarray>array)
            and cnp.PyArray_NDIM(<cnp.ndarray>array) and array.shape[1:] == own_shape):
        return None
    return from_states(cls, cnp.PyArray_BYTES(<cnp.ndarray>array), len(array))
