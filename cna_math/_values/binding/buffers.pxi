# A struct's bytes, for numpy and whatever else takes a buffer.

cdef int get_buffer(object instance, Py_buffer* view, int flags) except -1:
    """A writable view, which keeps its owner alive. What the consumer did not ask for is NULL.

    A nested struct's floats do not lie together, so it gives a read-only copy.
    """
    cdef Kind* kind = kind_of(instance)
    cdef bytes copy
    if kind.nature == NESTED:
        copy = state_of(instance)
        PyBuffer_FillInfo(view, copy, <char*>copy, kind.state_size, True, flags)
    else:
        PyBuffer_FillInfo(view, instance, payload(instance), kind.state_size, False, flags)
    if flags & PyBUF_ND == PyBUF_ND:
        view.ndim, view.shape = kind.dimensions, kind.shape
        view.itemsize = kind.strides[kind.dimensions - 1]
        view.strides = kind.strides if flags & PyBUF_STRIDES == PyBUF_STRIDES else NULL
        view.format = <char*>kind.item_format if flags & PyBUF_FORMAT else NULL
    if flags & PyBUF_F_CONTIGUOUS == PyBUF_F_CONTIGUOUS and kind.dimensions > 1:
        PyBuffer_Release(view)
        raise BufferError(f"a {name_of(kind)} lies row by row")
    return 0


cdef object as_bytes(object instance, PyObject* unused):
    return state_of(instance)


cdef PyMethodDef[2] BUFFER_METHODS  # `bytes` would take the buffer, but three times as slowly
BUFFER_METHODS[0] = PyMethodDef("__bytes__", <PyCFunction>as_bytes, METH_NOARGS, NULL)


cdef object refuse_number(object instance):
    """`int` and `float`, which would otherwise read a buffer's bytes as digits."""
    raise TypeError(f"a {type(instance).__name__} is not a number")
