# A constructor's one argument that is another library's vector, an array or any short sequence.

cdef extern from "numpy/ndarrayobject.h":
    # These read an array's own fields, so numpy need not be loaded.
    ctypedef struct PyArrayObject
    enum:
        NPY_FLOAT, NPY_DOUBLE
    int PyArray_NDIM(PyArrayObject*)
    int PyArray_TYPE(PyArrayObject*)
    bint PyArray_ISBEHAVED_RO(PyArrayObject*)  # aligned, and in this processor's byte order
    char* PyArray_BYTES(PyArrayObject*)
    Py_ssize_t PyArray_DIM(PyArrayObject*, int)
    Py_ssize_t PyArray_STRIDE(PyArrayObject*, int)


cdef inline bint is_plain_number(object item) noexcept:
    return type_of(item) in (&PyFloat_Type, &PyLong_Type)


cdef inline bint are_plain_numbers(tuple items) noexcept:
    for item in items:
        if not is_plain_number(item):
            return False
    return True


cdef inline bint is_built_in(object given) noexcept:
    """Whether its class is written in C, and so cannot give a method another meaning."""
    return type_of(given).tp_flags & Py_TPFLAGS_IMMUTABLETYPE != 0


cdef inline bint is_indexed(object given) noexcept:
    """To C, PyGLM's matrices are mappings. So are numpy's scalars, but they cannot be iterated."""
    return PySequence_Check(given) or PyMapping_Check(given) and type_of(given).tp_iter != NULL


cdef inline bint is_plain_array(object given) noexcept:
    cdef const char* name = type_of(given).tp_name
    return name[0] == c"n" and is_built_in(given) and strcmp(name, "numpy.ndarray") == 0


cdef bint read_floats(const Kind* kind, PyArrayObject* array, float* out) noexcept:
    """Reads an array of floats or doubles that has the kind's own shape. False for any other."""
    cdef int last = kind.dimensions - 1, number_type = PyArray_TYPE(array), row, column
    cdef const char* entry
    if not (PyArray_NDIM(array) == kind.dimensions and number_type in (NPY_FLOAT, NPY_DOUBLE)
            and PyArray_DIM(array, 0) == kind.shape[0]
            and PyArray_DIM(array, last) == kind.shape[last] and PyArray_ISBEHAVED_RO(array)):
        return False
    for row in range(kind.shape[0] if last else 1):
        entry = PyArray_BYTES(array) + row * PyArray_STRIDE(array, 0)
        for column in range(kind.shape[last]):
            out[0] = (<float*>entry)[0] if number_type == NPY_FLOAT else <float>(<double*>entry)[0]
            out, entry = out + 1, entry + PyArray_STRIDE(array, last)
    return True


cdef bint read_glm_matrix(const Kind* kind, object given, float* out) except -1:
    """A `mat4`'s columns, which are our rows, lie end to end. False for any other object."""
    cdef Py_buffer view
    if kind.size != sizeof(Mat4) or strcmp(type_of(given).tp_name, "glm.mat4x4") != 0:
        return False
    PyObject_GetBuffer(given, &view, PyBUF_RECORDS_RO)
    cdef bint fits = view.len == sizeof(Mat4)
    if fits:
        memcpy(out, view.buf, sizeof(Mat4))
    PyBuffer_Release(&view)
    return fits


cdef tuple built_in_items(object given):
    """The items of a sequence such as pygame's or PyGLM's, if it holds numbers or rows."""
    cdef Py_ssize_t count, i
    try:
        count = len(given)
    except TypeError:  # an array of no axes
        return None
    if not 0 < count <= MAX_FIELDS:
        return None
    if not PySequence_Check(given):
        return tuple(given)
    items = PyTuple_New(count)  # an index is quicker than these libraries' iterators
    for i in range(count):
        put(items, i, PySequence_GetItem(given, i))
    return items if is_plain_number(items[0]) or PySequence_Check(items[0]) else None


cdef tuple items_of(object given):
    """A short sequence's or array's items, or None for a number, text or a mapping."""
    if type(given) in (tuple, list):
        return tuple(given) if len(given) <= MAX_FIELDS else None
    if is_plain_number(given) or isinstance(given, (str, bytes, bytearray)):
        return None
    if is_plain_array(given):
        if PyArray_NDIM(<PyArrayObject*>given) and len(given) <= MAX_FIELDS:
            return tuple(given.tolist())
        return None
    if is_built_in(given) and not PyMemoryView_Check(given):
        if type_of(given).tp_flags & Py_TPFLAGS_MAPPING or not is_indexed(given):
            return None
        items = built_in_items(given)
        if items is not None:
            return items
    return sequences.items_of(given, MAX_FIELDS)


cdef bint read_rows(const Kind* kind, tuple rows, float* out) except -1:
    """Reads rows of Python's floats that have the kind's own shape. False for any others."""
    if kind.dimensions != 2 or len(rows) != kind.shape[0]:
        return False
    for row in rows:
        items = items_of(row)
        if items is None or len(items) != kind.shape[1]:
            return False
        for item in items:
            if type(item) is not float:
                return False
            out[0] = <float>PyFloat_AS_DOUBLE(item)
            out += 1
    return True


cdef tuple numbers_in(const Kind* kind, tuple items):
    """The items with their rows laid end to end, or none if the rows do not fit the kind."""
    cdef int width = 3 if kind.nature == NESTED else 4 if kind.state_size == sizeof(Mat4) else 0
    cdef list numbers = []
    for item in items:
        row = items_of(item)
        if row is None:
            numbers.append(item)
        elif width and len(row) == width and len(numbers) % width == 0:
            numbers.extend(row)
        else:
            return ()
    if len(numbers) > len(items) and (len(numbers) - 1) // width != len(items) - 1:
        return ()  # rows among single numbers
    return tuple(numbers)


cdef inline bint is_one_number_a_field(const Kind* kind, tuple items) noexcept:
    """The usual sequence, which needs no closer look at its shape."""
    return kind.nature == FLAT and len(items) == kind.field_count > 1 and are_plain_numbers(items)


cdef tuple arguments_of(const Kind* kind, tuple items):
    """The constructor's arguments that some items stand for, or none for a wrong shape."""
    if kind.derive != NULL and len(items) == 1:  # a frustum's one field
        items = items_of(items[0]) or ()
    numbers = numbers_in(kind, items)
    if kind.derive != NULL:
        return (_classes["Matrix"](*numbers),) if len(numbers) == MAX_FIELDS else ()
    if kind.nature == FLAT:  # where one number would fill every component
        return () if len(numbers) == 1 < kind.field_count else numbers
    if len(numbers) * sizeof(float) != <size_t>kind.size:
        return ()
    vector = <object>VECTOR3.cls
    return vector(*numbers[:3]), vector(*numbers[3:]) if len(numbers) == 6 else numbers[3]


cdef object construct_from_sequence(const Kind* kind, object given):
    """NotImplemented if it is no sequence, or stands for no arguments that fit."""
    cdef float[MAX_FIELDS] floats
    if kind.is_any_floats and is_plain_array(given):
        if read_floats(kind, <PyArrayObject*>given, floats):
            return to_python(kind, floats)
    elif kind.is_any_floats and is_built_in(given) and read_glm_matrix(kind, given, floats):
        return to_python(kind, floats)
    items = <tuple>given if type(given) is tuple else items_of(given)
    if items is None or len(items) > MAX_FIELDS or kind.nature not in (FLAT, NESTED):
        return NotImplemented
    if kind.is_any_floats and read_rows(kind, items, floats):
        return to_python(kind, floats)
    if QUATERNION in (kind, kind.narrow) and len(items) == 4 and hasattr(given, "w"):
        items = given.x, given.y, given.z, given.w  # some libraries put W first
    cdef bint is_usual = is_one_number_a_field(kind, items)
    if not is_usual:
        items = arguments_of(kind, items)
    if is_usual or is_one_number_a_field(kind, items):
        return call_overloads(kind.constructors, NULL, tuple_items(items), len(items))
    if not items:
        return NotImplemented
    return first_fit(kind.constructors, NULL, tuple_items(items), len(items))
