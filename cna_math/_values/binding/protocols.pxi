# Python's protocols, written once for every type that holds a Value.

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
        cdef const Kind* kind = kind_of(self)
        cdef Value zero
        if kind == NULL:
            raise TypeError(f"{type(self).__name__} is not one of XNA's types")
        if kind.nature == NESTED:
            memset(&zero, 0, sizeof(zero))
            store(kind, self, &zero)

    def __init__(self, *args, **keywords):
        cdef const Kind* kind = kind_of(self)
        cdef Value scratch
        is_copy = len(args) == 1 and not keywords and type_of(args[0]) == kind.cls
        made = args[0] if is_copy else construct_by_keywords(kind, args, keywords)
        if made is not self:
            store(kind, self, load(kind, made, &scratch))

    def __repr__(self):
        return struct_source(self)

    def __str__(self):
        cdef const Kind* kind = kind_of(self)
        if type_of(self) == kind.cls and kind.is_plain_numbers:
            return numbers_text(kind, payload(self), False)
        return self.ToString() if hasattr(self, "ToString") else repr(self)

    def __format__(self, str spec not None, /):
        return formatted(self, spec) if spec else str(self)

    def __reduce__(self):
        cdef const Kind* kind = kind_of(self)
        if type_of(self) == kind.cls:
            return copyreg.__newobj__, (type(self),), self.__getstate__()
        # A subclass's attributes can lead back to it as a key, which is hashed before the state is
        # set. So it is made with its fields already in place.
        made_from = type(self), <object>kind.cls, plain_copy(self)
        return copyreg._reconstructor, made_from, self.__getstate__()

    def __getstate__(self):
        # A stored format: the fields' little-endian bytes, and a subclass's own attributes.
        is_exact = type_of(self) == kind_of(self).cls
        return state_of(self), None if is_exact else object.__getstate__(self)

    def __setstate__(self, state):
        cdef const Kind* kind = kind_of(self)
        cdef Result whole
        cdef bytes fields
        fields, attributes = state
        if fields is None or len(fields) != kind.state_size:
            raise ValueError(f"a {name_of(kind)}'s state is {kind.state_size} bytes")
        store(kind, self, completed(kind, <char*>fields, &whole))
        restore_attributes(self, attributes)


cdef object plain_copy(object instance):
    """A copy that is of our own class, even if the instance is of a subclass."""
    cdef const Kind* kind = kind_of(instance)
    cdef Value scratch
    return to_python(kind, load(kind, instance, &scratch))


def copy_struct(Struct value not None, memo=None, /):
    return plain_copy(value)


@cython.final
cdef class Copier:
    """`__copy__` or `__deepcopy__`. A subclass lacks it, and is copied as it is pickled."""

    def __get__(self, instance, owner):
        if registration(<PyTypeObject*>owner).kind == NULL:
            raise AttributeError("a subclass is copied through `__reduce__`")
        return copy_struct if instance is None else PyMethod_New(copy_struct, instance)
