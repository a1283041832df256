# The counted cell through which a user's numba code reaches a game.

cdef struct Cell:
    Block* block  # `own`, or the one inside `owner`
    PyObject* owner  # the game that Python sees, or NULL if it has not seen one
    Block own

CELL_SIZE = sizeof(Cell)


cdef int copied(Cell* cell, const Block* original) noexcept nogil:
    memset(cell, 0, sizeof(Cell))
    cell.block = &cell.own
    return restore(cell.block, original)


cdef void point_into(Cell* cell, game, Heap heap) noexcept:
    Py_INCREF(game)
    cell.block, cell.owner = &heap.block, <PyObject*>game


cdef int borrowed(Cell* cell, game, cls) except 1:
    memset(cell, 0, sizeof(Cell))
    if not isinstance(game, cls):
        raise TypeError(f"expected a game of one compiled port, not a {type(game).__name__}")
    point_into(cell, game, game._state.surrender())
    return 0


cdef object boxed(Cell* cell, cls):
    """The game as Python sees it. One that was made in compiled code moves out of its cell."""
    cdef Heap heap
    if cell.owner == NULL:
        heap = Heap()
        game = cls._around(heap)
        heap.block, cell.own.base = cell.own, NULL
        point_into(cell, game, heap)
    return <object>cell.owner


cdef void release(Cell* cell, size_t size, void* details) noexcept nogil:
    PyMem_RawFree(cell.own.base)
    if cell.owner != NULL:
        with gil:
            Py_XDECREF(cell.owner)
