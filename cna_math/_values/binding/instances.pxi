# What an instance holds: its kind, and its Value.

cdef enum:
    REGISTRY_SIZE = 1024  # many times the types in it, so that the first probe nearly always hits


cdef struct Registration:
    PyTypeObject* type
    Kind* kind
    # For a flat type's operators, which are too short to wait for a chain of pointers: its
    # pool, and its thunks for two of its values, for one and a float, and for a float times one.
    Pool* pool
    Thunk equal, float_times
    Thunk[<int>OPERATOR_COUNT] with_same, with_float
    Thunk[<int>OPERATOR_COUNT] wide_with_same, wide_with_float  # the same, of a wide type


cdef Registration[REGISTRY_SIZE] registry
cdef Kind* INT32
cdef Kind* NUMBER  # WideNumber
cdef Kind* VECTOR3
cdef Kind* QUATERNION
cdef Kind* CURVE_KEY
cdef Kind* CURVE_KEYS
cdef Kind* CURVE


cdef inline Registration* registration(PyTypeObject* cls) noexcept:
    cdef uintptr_t index = <uintptr_t>cls >> 4
    while registry[index % REGISTRY_SIZE].type not in (cls, NULL):
        index += 1
    return &registry[index % REGISTRY_SIZE]


cdef inline Registration* first_probe(PyTypeObject* cls) noexcept:
    return &registry[(<uintptr_t>cls >> 4) % REGISTRY_SIZE]


cdef inline Kind* find_kind(PyTypeObject* cls) noexcept:
    """The kind of one of our structs' classes or of its subclass, or NULL."""
    cdef const Registration* first = first_probe(cls)
    return first.kind if usually(first.type == cls) else search_kind(cls)


cdef Kind* search_kind(PyTypeObject* cls) noexcept:
    cdef Kind* kind = registration(cls).kind
    while kind == NULL and cls.tp_base != NULL:
        cls = cls.tp_base
        kind = registration(cls).kind
    return kind


cdef inline PyTypeObject* type_of(object instance) noexcept:
    return Py_TYPE(<PyObject*>instance)


cdef inline Kind* kind_of(object instance) noexcept:
    return find_kind(type_of(instance))


cdef inline bint is_a(object given, const Kind* kind) noexcept:
    return kind != NULL and (type_of(given) == kind.cls or PyType_IsSubtype(type_of(given), kind.cls))


cdef inline Value* payload(object instance) noexcept:
    return <Value*>payload_of(<PyObject*>instance)


cdef inline object holder(Value* value):
    """The flat instance that has this payload."""
    return <object>(<PyObject*>value - 1)


cdef inline PyObject** nest(object instance) noexcept:
    """A nested struct's slots, one for each field: a Vector3 object, or a float in place.

    Every nested struct is a vector, and then a second vector or a float. A slot's vector can be
    replaced, so it is read and written within a critical section.
    """
    return <PyObject**>payload(instance)


cdef inline Value* gather_nested(object instance, const Kind* kind, Value* out) noexcept:
    cdef PyObject** slots = nest(instance)
    with cython.critical_section(instance):
        out.ray.position = payload(<object>slots[0]).vec3
        if kind.size == sizeof(Ray):
            out.ray.direction = payload(<object>slots[1]).vec3
        else:
            out.sphere.radius = (<float*>&slots[1])[0]
    return out


cdef inline object nested_vector(object instance, int index):
    with cython.critical_section(instance):
        return <object>nest(instance)[index]


cdef replace_vector(object instance, int index, const void* vector):
    """The old vector stays as it was, for whoever holds it."""
    cdef PyObject* old
    new = allocate(VECTOR3)
    memcpy(payload(new), vector, sizeof(Vec3))
    Py_INCREF(new)
    with cython.critical_section(instance):
        old, nest(instance)[index] = nest(instance)[index], <PyObject*>new
    Py_XDECREF(old)
