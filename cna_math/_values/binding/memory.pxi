# Making and freeing instances. Those of the commonest sizes are kept for reuse.
#
# A branch picks the pool, not an index: the processor predicts a branch, and waits for an index.

cdef enum:
    POOL_DEPTH = 64


cdef struct Pool:
    PyObject* top  # each block's payload leads to the next
    int count


cdef Pool two_word_pool, four_word_pool, matrix_pool


cdef inline bint holds(PyTypeObject* cls, size_t size) noexcept:
    return <size_t>cls.tp_basicsize == sizeof(PyObject) + size


cdef inline object reuse(Pool* pool, PyTypeObject* cls):
    cdef PyObject* block = pool.top
    pool.top = payload(block).reference
    pool.count -= 1
    return revive(block, cls)


cdef inline bint keep(Pool* pool, PyObject* block) noexcept:
    if pool.count == POOL_DEPTH:
        return False
    payload(block).reference = pool.top
    pool.top = block
    pool.count += 1
    return True


cdef inline object allocate(PyTypeObject* cls):
    """An instance of exactly one of our classes, not yet filled."""
    if holds(cls, 16) and four_word_pool.count:
        return reuse(&four_word_pool, cls)
    if holds(cls, 8) and two_word_pool.count:
        return reuse(&two_word_pool, cls)
    if holds(cls, sizeof(Mat4)) and matrix_pool.count:
        return reuse(&matrix_pool, cls)
    return PyObject_Init(<PyObject*>PyObject_Malloc(cls.tp_basicsize), cls)  # raises for NULL


cdef void free_flat(PyObject* instance) noexcept:
    cdef PyTypeObject* cls = Py_TYPE(instance)
    if not (cls.tp_dealloc == free_flat and (
            holds(cls, 16) and keep(&four_word_pool, instance)
            or holds(cls, 8) and keep(&two_word_pool, instance)
            or holds(cls, sizeof(Mat4)) and keep(&matrix_pool, instance))):
        cls.tp_free(instance)
    Py_XDECREF(<PyObject*>cls)


cdef void free_nested(PyObject* instance) noexcept:
    cdef Field field
    for field in (<Kind>find_kind(Py_TYPE(instance))).fields:
        if field.is_object:
            Py_XDECREF((<PyObject**>payload(instance))[field.index])
    free_flat(instance)
