# A value's state, which is the bytes of its fields, on its way in and out.

cdef inline const void* state_in(const Kind* kind, object instance, Value* scratch) noexcept:
    return gather_nested(instance, kind, scratch) if kind.nature == NESTED else payload(instance)


cdef bytes state_of(object instance):
    cdef const Kind* kind = kind_of(instance)
    cdef Value scratch
    return (<const char*>state_in(kind, instance, &scratch))[:kind.state_size]


cdef void copy_state(object instance, void* out) except *:
    cdef const Kind* kind = kind_of(instance)
    cdef Value scratch
    memcpy(out, state_in(kind, instance, &scratch), kind.state_size)


cdef inline const void* completed(const Kind* kind, const void* state, Result* whole) noexcept:
    """The Value of a state, which need not be aligned. A frustum's planes are derived from it."""
    cdef Result aligned
    cdef const void* operand = &aligned
    if kind.derive == NULL:
        return state
    memcpy(&aligned, state, kind.state_size)
    kind.derive(&operand, whole)
    return whole


cdef object from_state(object cls, const void* state):
    cdef const Kind* kind = find_kind(<PyTypeObject*>cls)
    cdef Result whole
    return to_python(kind, completed(kind, state, &whole))


cdef inline void copy_sized(void* to, const void* state, int size) noexcept:
    """`memcpy`, with no call for a vector or a matrix."""
    if size == 8:
        memcpy(to, state, 8)
    elif size == 12:
        memcpy(to, state, 12)
    elif size == 16:
        memcpy(to, state, 16)
    elif size == 64:
        memcpy(to, state, 64)
    else:
        memcpy(to, state, size)


cdef bint copy_states(object cls, list values, Py_ssize_t count, char* out) except -1:
    cdef const Kind* kind = find_kind(<PyTypeObject*>cls)
    cdef int size = kind.state_size
    cdef Value scratch
    for item in values:  # which another thread may change
        if count == 0 or not is_a(item, kind):
            return False
        copy_sized(out, state_in(kind, item, &scratch), size)
        out, count = out + size, count - 1
    return count == 0


def gather(str type_name, values):
    """Return the states of some values end to end, or None if one is of another type."""
    cdef Kind* kind = kind_named(type_name)
    cdef list items = values if type(values) is list else list(values)
    cdef Py_ssize_t count = len(items)
    if kind.nature not in (FLAT, NESTED):
        return None
    cdef bytearray states = PyByteArray_FromStringAndSize(NULL, count * kind.state_size)
    return states if copy_states(<object>kind.cls, items, count, states) else None


cdef list from_states(object cls, const char* states, Py_ssize_t count):
    cdef const Kind* kind = find_kind(<PyTypeObject*>cls)
    cdef bint is_state = kind.nature == FLAT and kind.derive == NULL
    cdef list values = [None] * count
    cdef Py_ssize_t i
    for i in range(count):
        if is_state:
            value = allocate(kind)
            copy_sized(payload(value), states + i * kind.size, kind.size)
        else:
            value = from_state(cls, states + i * kind.state_size)
        values[i] = value
    return values
