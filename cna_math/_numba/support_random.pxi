# The cell through which compiled code reaches a generator. `random.py` says why there is one.

cdef extern from *:
    "static _Thread_local void* cna_spare_cell;"
    void* spare_cell "cna_spare_cell"


cdef struct Cell:
    Generator* generator  # `own`, or the one inside `owner`
    PyObject* owner  # the `Random` that Python sees, or NULL if it has not seen one
    Generator own

CELL_SIZE, GENERATOR_SIZE = sizeof(Cell), sizeof(Generator)


def words_of(RandomBase random not None):
    """Return the bytes of a generator, as compiled code holds them."""
    return (<char*>&random.state)[:sizeof(Generator)]


def random_from(words):
    """Return a new `Random` from such bytes."""
    cdef RandomBase random = Random.__new__(Random)
    cdef bytes data = bytes(words)
    if len(data) != GENERATOR_SIZE:
        raise ValueError(f"a generator has {GENERATOR_SIZE} bytes, not {len(data)}")
    memcpy(&random.state, <char*>data, sizeof(Generator))
    if not (0 <= random.state.oldest < generator.LENGTH and 0 <= random.state.column <= 4):
        raise ValueError("these bytes are not a generator's")
    return random


cdef void** spare_place() noexcept nogil:
    return &spare_cell


cdef void own(Cell* cell) noexcept nogil:
    cell.generator, cell.owner = &cell.own, NULL


cdef void point_into(Cell* cell, RandomBase owner) noexcept:
    Py_INCREF(owner)
    cell.generator, cell.owner = &owner.state, <PyObject*>owner


cdef void borrowed(Cell* cell, owner) except *:
    cell.owner = NULL
    if not isinstance(owner, RandomBase):
        raise TypeError(f"expected a Random, not a {type(owner).__name__}")
    point_into(cell, owner)


cdef void randomize(Generator* state) noexcept with gil:
    state[0] = (<RandomBase>Random()).state


cdef object boxed(Cell* cell):
    cdef RandomBase owner
    if cell.owner == NULL:
        owner = Random.__new__(Random)
        owner.state = cell.own
        point_into(cell, owner)
    return <object>cell.owner


cdef void release(Cell* cell, size_t size, void* details) noexcept nogil:
    if cell.owner != NULL:
        with gil:
            Py_XDECREF(cell.owner)


cdef int64_t next_byte(Generator* state) noexcept nogil:
    return generator.next_byte(state)


cdef void last_samples(const Generator* state, int32_t* samples) noexcept nogil:
    generator.last_samples(state[0], samples)


cdef dict random_functions():
    return {
        "Random.spare": <size_t>spare_place,
        "Random.own": <size_t>own,
        "Random.borrowed": <size_t>borrowed,
        "Random.boxed": <size_t>boxed,
        "Random.release": <size_t>release,
        "Random.randomize": <size_t>randomize,
        "Random.restore": <size_t>generator.restore,
        "Random.last_samples": <size_t>last_samples,
        "Random.advance": <size_t>jump.advance,
        "Random.next_byte": <size_t>next_byte,
    }
