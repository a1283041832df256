# CurveKeyCollection.

@cython.collection_type("sequence")
cdef class CurveKeyCollection:
    cdef list keys  # only CurveKeys: kernels read them unchecked
    cdef size_t version  # counts changes, for iterators

    def __cinit__(self):
        self.keys = []

    def __init__(self, *args, **keywords):
        self.replace((<CurveKeyCollection>construct_by_keywords(CURVE_KEYS, args, keywords)).keys)

    cdef replace(self, object keys):
        keys = list(keys)
        for key in keys:
            position_of(key)
        self.version += 1
        self.keys = keys

    cdef Py_ssize_t checked(self, object index) except -1:
        cdef Value scratch
        if not is_integer(index):
            raise TypeError(f"a key's index is an Int32, not a {type(index).__name__}")
        cdef int32_t place = load(_kinds["Int32"], index, &scratch).integer
        if not 0 <= place < len(self.keys):
            raise ArgumentOutOfRangeException(f"there is no key {place} among {len(self.keys)}")
        return place

    cdef inline float position(self, Py_ssize_t index) noexcept:
        return key_at(<void*>self.keys, index).position

    cdef add(self, object key):
        """As .NET does it, by a binary search, which decides where a NaN lands."""
        cdef float position = position_of(key)
        cdef Py_ssize_t low = 0, high = len(self.keys) - 1, middle
        while low <= high:
            middle = (low + high) // 2
            if self.position(middle) == position:
                low = middle
                break
            if compare_positions(self.position(middle), position) < 0:
                low = middle + 1
            else:
                high = middle - 1
        while low < len(self.keys) and self.position(low) == position:
            low += 1
        self.version += 1
        self.keys.insert(low, key)

    cdef remove(self, Py_ssize_t index):
        self.version += 1
        return self.keys.pop(index)

    cdef Py_ssize_t find(self, const Value* key) noexcept:
        for i in range(len(self.keys) if key != NULL else 0):
            if equal(CURVE_KEY, <Value*>key_at(<void*>self.keys, i), key):
                return i
        return -1

    def __len__(self):
        return len(self.keys)

    def __getitem__(self, index):
        cdef Py_ssize_t place = self.checked(index)
        return self.keys[place]

    def __setitem__(self, index, key):
        cdef float position = position_of(key)
        cdef Py_ssize_t place = self.checked(index)
        if self.position(place) == position:
            self.version += 1
            self.keys[place] = key
        else:
            self.remove(place)
            self.add(key)

    def __contains__(self, key):
        return is_a(key, CURVE_KEY) and self.find(payload(<PyObject*>key)) >= 0

    def __iter__(self):
        return iterate_keys(self, self.version)

    def __repr__(self):
        return f"{type(self).__name__}({self.keys!r})"

    def __reduce__(self):
        return copyreg.__newobj__, (type(self),), (list(self.keys), object.__getstate__(self))

    def __setstate__(self, state):
        keys, attributes = state
        self.replace(keys)
        restore_attributes(self, attributes)


def iterate_keys(CurveKeyCollection collection not None, size_t version):
    cdef Py_ssize_t index = 0
    while version == collection.version:
        if index >= len(collection.keys):
            return
        yield collection.keys[index]
        index += 1
    raise RuntimeError("the keys changed during iteration")


cdef curve.Key* key_at(void* keys, Py_ssize_t index) noexcept nogil:
    return <curve.Key*>(list_item(keys, index) + 1)


cdef float position_of(object key) except? -1:
    """Refuses whatever is not a key."""
    cdef Value scratch
    return load_item(CURVE_KEY, key, &scratch).key.position


cdef inline CurveKeyCollection keys_of(Call* call):
    return <CurveKeyCollection>call.arg[0].reference


cdef keys_new(Call* call):
    cdef CurveKeyCollection made = CurveKeyCollection.__new__(CurveKeyCollection)
    for key in reference(call, 0) if (<Overload>call.overload).c.count else ():
        made.add(key)
    return made


cdef keys_count(Call* call):
    call.result.integer = len(keys_of(call).keys)


cdef keys_is_read_only(Call* call):
    call.result.integer = False


cdef keys_add(Call* call):
    keys_of(call).add(holder(call.arg[1]))


cdef keys_clear(Call* call):
    keys_of(call).replace(())


cdef keys_index_of(Call* call):
    call.result.integer = keys_of(call).find(call.arg[1])


cdef keys_contains(Call* call):
    call.result.integer = keys_of(call).find(call.arg[1]) >= 0


cdef keys_remove(Call* call):
    cdef Py_ssize_t index = keys_of(call).find(call.arg[1])
    call.result.integer = index >= 0
    if index >= 0:
        keys_of(call).remove(index)


cdef keys_remove_at(Call* call):
    keys_of(call).remove(keys_of(call).checked(call.arg[1].integer))


cdef keys_copy_to(Call* call):
    cdef list keys = keys_of(call).keys, slots = <list>reference(call, 1)
    cdef Py_ssize_t start = call.arg[2].integer
    if start < 0:
        raise ArgumentOutOfRangeException("arrayIndex must not be negative")
    if len(slots) < start + len(keys):
        raise ArgumentException(f"array has {len(slots)} slots, not {start + len(keys)}")
    slots[start:start + len(keys)] = keys


cdef keys_enumerator(Call* call):
    return iter(keys_of(call))


cdef keys_clone(Call* call):
    cdef CurveKeyCollection made = CurveKeyCollection.__new__(CurveKeyCollection)
    made.replace(keys_of(call).keys)
    return made


cdef Kind declare_curve_keys():
    cdef Kind kind = declare("CurveKeyCollection", OBJECT,
                             "A curve's keys, kept in order of position.", CurveKeyCollection)
    kind.is_class = True
    kind.static("new()", keys_new, "Empty.")
    kind.static("new(IEnumerable<CurveKey> keys)", keys_new, "With each key added in turn.")
    kind.accessor("Int32 Count", keys_count, NULL, "The number of keys.")
    kind.accessor("Boolean IsReadOnly", keys_is_read_only, NULL, "Always false.")
    kind.method("Void Add(CurveKey item)", keys_add, "Adds a key, after any at the same position.")
    kind.method("Void Clear()", keys_clear, "Removes all keys.")
    kind.method("Int32 IndexOf(CurveKey? item)", keys_index_of,
                "The index of the first equal key, or -1.")
    kind.method("Boolean Contains(CurveKey? item)", keys_contains, "Whether it has an equal key.")
    kind.method("Boolean Remove(CurveKey? item)", keys_remove,
                "Removes the first equal key, and says whether there was one.")
    kind.method("Void RemoveAt(Int32 index)", keys_remove_at, "Removes the key at an index.")
    kind.method("Void CopyTo(CurveKey[] array, Int32 arrayIndex)", keys_copy_to,
                "Puts the keys into a list's slots, from an index on.")
    kind.method("IEnumerator<CurveKey> GetEnumerator()", keys_enumerator,
                "An iterator, which raises `RuntimeError` if the collection changes.")
    kind.method("T Clone()", keys_clone, "A new collection of the same key objects.")
    return kind


cdef Kind CURVE_KEYS = declare_curve_keys()
