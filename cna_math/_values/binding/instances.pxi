# What an instance holds: its kind, and its Value.

cdef enum:
    REGISTRY_SIZE = 256  # over four times the types in it, so that probes are short


cdef struct Registration:
    PyTypeObject* type
    PyObject* kind


cdef Registration[REGISTRY_SIZE] registry


cdef inline Registration* registration(PyTypeObject* cls) noexcept:
    cdef uintptr_t index = <uintptr_t>cls >> 4
    while registry[index % REGISTRY_SIZE].type not in (cls, NULL):
        index += 1
    return &registry[index % REGISTRY_SIZE]


cdef inline PyObject* find_kind(PyTypeObject* cls) noexcept:
    """The kind of one of our classes or of its subclass, or NULL."""
    cdef PyObject* kind = NULL
    while cls != NULL and kind == NULL:
        kind = registration(cls).kind
        cls = cls.tp_base
    return kind


cdef inline Kind kind_of(object instance):
    return <Kind>find_kind(Py_TYPE(<PyObject*>instance))


cdef inline Value* payload(PyObject* instance) noexcept:
    return <Value*>(instance + 1)


cdef inline object holder(Value* value):
    """The flat instance that has this payload."""
    return <object>(<PyObject*>value - 1)


cdef inline PyObject** nest(object instance) noexcept:
    """A nested struct's slots, one for each field: a Vector3 object, or a float in place."""
    return <PyObject**>payload(<PyObject*>instance)


cdef inline Value* gather_nested(PyObject* instance, int size, Value* out) noexcept:
    """Every nested struct is a vector, and then a second vector or a float."""
    cdef PyObject** slots = <PyObject**>payload(instance)
    out.ray.position = payload(slots[0]).vec3
    if size == sizeof(Ray):
        out.ray.direction = payload(slots[1]).vec3
    else:
        out.sphere.radius = (<float*>&slots[1])[0]
    return out
