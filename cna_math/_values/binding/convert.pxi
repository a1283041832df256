# Between Python objects and Values.

cdef inline bint is_a(object given, Kind kind) noexcept:
    return PyType_IsSubtype(Py_TYPE(<PyObject*>given), <PyTypeObject*>kind.cls)


cdef inline bint is_wide(object given, Kind kind) noexcept:
    return kind.wide is not None and is_a(given, kind.wide)


cdef bint accepts(Kind kind, object given) except -1:
    if kind.nature in (FLAT, NESTED, OBJECT):
        return is_a(given, kind) or is_wide(given, kind)
    if kind.nature in (SINGLE, WIDE_NUMBER):
        return is_real(given)
    if kind.nature == INTEGER:
        return is_integer(given)
    if kind.nature == ENUMERATION:
        return is_a(given, kind) or is_integer(given) and not isinstance(given, enum.Enum)
    if kind.nature == LIST:
        return isinstance(given, list)
    if kind.nature == ITERABLE:
        iterable = hasattr(given, "__iter__") or hasattr(given, "__getitem__")
        return iterable and not isinstance(given, (Struct, str, bytes)) and not is_real(given)
    return kind.nature == ANYTHING


cdef Value* load(Kind kind, object given, Value* scratch) except NULL:
    """The Value of an object that the kind accepts: in place where it can be, else in `scratch`."""
    if kind.nature == FLAT:
        if not is_wide(given, kind):
            return payload(<PyObject*>given)
        for i in range(kind.size // 4):
            scratch.lane[i] = <float>payload(<PyObject*>given).wide[i]
    elif kind.nature == NESTED:
        gather_nested(<PyObject*>given, kind.size, scratch)
    elif kind.nature == SINGLE:
        scratch.single = <float>real_value(given)
    elif kind.nature == WIDE_NUMBER:
        scratch.wide[0] = real_value(given)
    elif kind.nature == INTEGER:
        number = PyNumber_Index(given)
        if not kind.least <= number <= kind.greatest:
            raise OverflowError(f"{kind.name} holds {kind.least} to {kind.greatest}")
        scratch.packed = number & kind.greatest - kind.least
    elif kind.nature == ENUMERATION:
        scratch.integer = kind.cls(PyNumber_Index(given))
    else:
        scratch.reference = <PyObject*>given
    return scratch


cdef object to_python(Kind kind, const void* address):
    """A new object for the Value, or for the field, at an address."""
    cdef Value value
    value.packed = 0
    memcpy(&value, address, kind.size)
    if kind.nature == SINGLE:
        return value.single
    if kind.nature == BOOLEAN:
        return value.integer != 0
    if kind.nature == INTEGER:
        return <object>value.integer if kind.least else <object>value.packed
    if kind.nature == ENUMERATION:
        return kind.members[value.integer]
    if kind.nature == HIT:
        return value.hit.distance if value.hit.found else None
    if kind.nature == WIDE_NUMBER:
        return WideNumber(value.wide[0])
    instance = allocate(<PyTypeObject*>kind.cls)
    if kind.nature == NESTED:
        memset(nest(instance), 0, len(kind.fields) * sizeof(PyObject*))
    store(kind, instance, &value)
    return instance


cdef store(Kind kind, object destination, const Value* value):
    """Overwrites an instance, or fills an `Out`."""
    cdef Field field
    if kind.nature == NESTED:
        for field in kind.fields:
            field.store(destination, <const char*>value + field.offset)
    elif kind.nature != FLAT:
        destination.value = to_python(kind, value)
    elif is_wide(destination, kind):
        widen(value, kind.size // 4, payload(<PyObject*>destination))
    else:
        memcpy(payload(<PyObject*>destination), value, kind.size)


cdef void widen(const Value* plain, int width, Value* out) noexcept:
    cdef double[4] doubles
    for i in range(width):
        doubles[i] = plain.lane[i]
    memcpy(out, doubles, width * sizeof(double))


cdef Value* load_item(Kind kind, object item, Value* scratch) except NULL:
    """The Value of an item of an array or an iterable."""
    if item is None:
        raise ArgumentNullException(f"an item is None, where a {kind.name} is needed")
    if not accepts(kind, item):
        raise ItemTypeError(f"an item is a {type(item).__name__}, where a {kind.name} is needed")
    return load(kind, item, scratch)
