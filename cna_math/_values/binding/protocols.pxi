# Python's protocols, written once for every type that holds a Value.

cdef inline Kind plain_kind(object instance):
    cdef Kind kind = kind_of(instance)
    return kind if kind.narrow is None else kind.narrow


cdef bint equal(Kind kind, const Value* a, const Value* b) noexcept:
    """XNA's `==`: field by field, so that the zeros are equal and a NaN equals nothing."""
    for i in range((kind.state_size + 3) // 4):
        if not (a.lane[i] == b.lane[i] if kind.float_words >> i & 1 else a.word[i] == b.word[i]):
            return False
    return True


cdef inline uint32_t word_hash(Kind kind, const Value* value, int i) noexcept:
    return x87.hash_single(value.lane[i]) if kind.float_words >> i & 1 else value.word[i]


cdef bytes state_of(object instance):
    cdef Kind kind = kind_of(instance)
    cdef Value scratch
    return (<char*>load(kind, instance, &scratch))[:kind.state_size]


cdef restore_attributes(object instance, object state):
    """Puts back what `object.__getstate__` took from an instance of a subclass."""
    in_dict, in_slots = state if isinstance(state, tuple) else (state, {})
    if in_dict:
        vars(instance).update(in_dict)
    for name, value in in_slots.items():
        setattr(instance, name, value)


cdef class Struct:
    """The base of every type that is a fixed set of numbers."""

    # Above numpy's scalars, so that `np.float32(2) * v` is a vector, and below its arrays.
    __array_priority__ = -1.0

    def __cinit__(self):
        cdef Value zero
        if find_kind(Py_TYPE(<PyObject*>self)) == NULL:
            raise TypeError(f"{type(self).__name__} is not one of XNA's types")
        if kind_of(self).nature == NESTED:
            memset(&zero, 0, sizeof(zero))
            store(kind_of(self), self, &zero)

    def __init__(self, *args, **keywords):
        cdef Kind kind = kind_of(self)
        cdef Value scratch
        made = construct_by_keywords(kind, args, dict(keywords))
        store(kind, self, load(kind, made, &scratch))

    def __richcmp__(self, other, int comparison):
        cdef Kind kind = plain_kind(self)
        cdef Value a, b
        if comparison not in (Py_EQ, Py_NE) or not accepts(kind, other):
            return NotImplemented
        return equal(kind, load(kind, self, &a), load(kind, other, &b)) == (comparison == Py_EQ)

    def __hash__(self):
        # Unlike `GetHashCode`, a sum, this spreads the points of a grid.
        cdef Kind kind = plain_kind(self)
        cdef Value scratch
        cdef Value* value = load(kind, self, &scratch)
        cdef uint64_t mixed = 0
        for i in range((kind.state_size + 3) // 4):
            mixed = (mixed ^ word_hash(kind, value, i)) * 0x9E3779B97F4A7C15ULL
            mixed ^= mixed >> 32
        return <Py_hash_t>mixed

    def __repr__(self):
        cdef Kind kind = kind_of(self)
        return call_source(self, kind.cls.__match_args__, kind.repr_names_fields)

    def __str__(self):
        return self.ToString() if hasattr(self, "ToString") else repr(self)

    def __reduce__(self):
        return copyreg.__newobj__, (type(self),), self.__getstate__()

    def __getstate__(self):
        # A stored format: the fields' little-endian bytes, and a subclass's own attributes.
        return state_of(self), object.__getstate__(self)

    def __setstate__(self, state):
        cdef Kind kind = kind_of(self)
        cdef Value value
        cdef bytes fields
        fields, attributes = state
        if fields is None or len(fields) != kind.state_size:
            raise ValueError(f"a {kind.name}'s state is {kind.state_size} bytes")
        value.packed = 0
        memcpy(&value, <char*>fields, kind.state_size)
        if kind.refresh != NULL:
            kind.refresh(&value)
        store(kind, self, &value)
        restore_attributes(self, attributes)


cdef class Record(Struct):
    """A struct that is also the sequence of its fields."""

    def __len__(self):
        return len(kind_of(self).fields)

    def __getitem__(self, index):
        cdef list fields = kind_of(self).fields
        if isinstance(index, slice):
            return tuple([get_field(self, <void*>field) for field in fields[index]])
        field = fields[PyNumber_Index(index)]
        return get_field(self, <void*>field)

    def __iter__(self):
        return iter([get_field(self, <void*>field) for field in kind_of(self).fields])


cdef int get_buffer(object instance, Py_buffer* view, int flags) except -1:
    """A writable view, which keeps its owner alive. What the consumer did not ask for is NULL.

    A nested struct's floats do not lie together, so it gives a read-only copy.
    """
    cdef Kind kind = kind_of(instance)
    cdef bytes copy
    if kind.nature == NESTED:
        copy = state_of(instance)
        PyBuffer_FillInfo(view, copy, <char*>copy, kind.state_size, True, flags)
    else:
        PyBuffer_FillInfo(view, instance, payload(<PyObject*>instance), kind.state_size, False, flags)
    if flags & PyBUF_ND == PyBUF_ND:
        view.ndim, view.shape = kind.dimensions, kind.shape
        view.itemsize = kind.strides[kind.dimensions - 1]
        view.strides = kind.strides if flags & PyBUF_STRIDES == PyBUF_STRIDES else NULL
        view.format = <char*>kind.item_format if flags & PyBUF_FORMAT else NULL
    if flags & PyBUF_F_CONTIGUOUS == PyBUF_F_CONTIGUOUS and kind.dimensions > 1:
        PyBuffer_Release(view)
        raise BufferError(f"a {kind.name} lies row by row")
    return 0
