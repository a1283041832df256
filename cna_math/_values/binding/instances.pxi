# The memory of instances: finding an instance's kind, making it and freeing it.

cdef enum:
    REGISTRY_SIZE = 256  # over four times the types in it, so that probes are short
    POOLED_SIZES = 11  # in units of 8 bytes; a Matrix is the largest that is pooled
    POOL_DEPTH = 64


cdef struct Registration:
    PyTypeObject* type
    PyObject* kind


cdef struct Pool:
    int count
    PyObject* blocks[POOL_DEPTH]


cdef Registration[REGISTRY_SIZE] registry
cdef Pool[POOLED_SIZES] pools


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


cdef inline object allocate(PyTypeObject* cls):
    """An instance of exactly one of our flat classes, not yet filled."""
    cdef size_t units = <size_t>cls.tp_basicsize // 8
    if units < POOLED_SIZES and pools[units].count:
        pools[units].count -= 1
        return revive(pools[units].blocks[pools[units].count], cls)
    return PyObject_Init(<PyObject*>PyObject_Malloc(cls.tp_basicsize), cls)  # raises for NULL


cdef void free_flat(PyObject* instance) noexcept:
    cdef PyTypeObject* cls = Py_TYPE(instance)
    cdef size_t units = <size_t>cls.tp_basicsize // 8
    if cls.tp_dealloc == free_flat and units < POOLED_SIZES and pools[units].count < POOL_DEPTH:
        pools[units].blocks[pools[units].count] = instance
        pools[units].count += 1
    else:
        cls.tp_free(instance)
    Py_XDECREF(<PyObject*>cls)


cdef void free_nested(PyObject* instance) noexcept:
    cdef Field field
    for field in (<Kind>find_kind(Py_TYPE(instance))).fields:
        if field.is_object:
            Py_XDECREF((<PyObject**>payload(instance))[field.index])
    free_flat(instance)
