# Makes a Kind and a class of each of the table's types.

cdef dict kind_addresses = {}  # by C# name
cdef dict NATURES = {
    Category.FLOAT: SINGLE, Category.INTEGER: INTEGER, Category.BOOLEAN: BOOLEAN,
    Category.ENUM: ENUMERATION, Category.OPTIONAL_FLOAT: HIT, Category.STRUCT: FLAT,
    Category.PARTS: PARTS, Category.CORNERS: CORNERS, Category.ARRAY: ARRAY,
    Category.ITERABLE: ITERABLE, Category.OBJECT: OBJECT, Category.STATIC: ANYTHING,
    Category.OTHER: ANYTHING,
}


cdef Kind* kind_named(str name) except NULL:
    return <Kind*><size_t>kind_addresses[name]


cdef describe_kind(Kind* kind, object row):
    cdef int i
    kind.row, kind.nature = pin(row), NATURES[row.category]
    kind.size, kind.state_size, kind.float_words = row.size, row.state_size, row.float_words
    kind.is_signed = row.name == "Int32"
    if row.wide is not None:
        kind.wide = kind_named(row.wide.name)
    if row.narrow is not None:
        kind.narrow = kind_named(row.narrow.name)
        kind.nature = WIDE_NUMBER if kind.nature == SINGLE else FLAT
    kind.field_count = len(row.fields)
    kind.fields = <Field*>lasting(kind.field_count * sizeof(Field))
    for i, field in enumerate(row.fields):
        kind.fields[i] = Field(kind, kind_named(field.type.name), i, field.offset, pin(field.name))
        if kind.nature == FLAT and field.type.fields:
            kind.nature = NESTED
    kind.is_plain_numbers = kind.field_count > 1 and row.item_format != "" and all([
        field.type.name in ("Single", "Int32", "Byte") for field in row.fields])


cdef bint describe_buffer(Kind* kind, object row) except -1:
    """A struct has a buffer if its fields are an array, and nothing is derived from them."""
    cdef int axis
    if not row.shape or row.narrow is not None or row.state_size != row.size:
        return False
    kind.item_format, kind.dimensions = lasting_text(row.item_format), len(row.shape)
    kind.is_any_floats = row.item_format == "f" and not any([
        member.refusals for member in row.members if member.short_name == "new"])
    for axis in range(kind.dimensions):
        kind.shape[axis] = row.shape[axis]
        kind.strides[axis] = row.size // math.prod(row.shape[:axis + 1])
    return True


cdef object class_from_slots(object row, object base, int size, unsigned int flags, dict slots):
    """`slots` has the address for each slot's number."""
    cdef PyType_Slot[16] listed
    cdef PyType_Spec spec = PyType_Spec(lasting_text(f"{row.module}.{row.name}"),
                                        sizeof(PyObject) + size, 0, Py_TPFLAGS_DEFAULT | flags,
                                        &listed[0])
    cdef int i
    memset(listed, 0, sizeof(listed))
    slots[Py_tp_doc] = <size_t>lasting_text(descriptions.class_doc(row))
    for i, (slot, address) in enumerate(slots.items()):
        listed[i] = PyType_Slot(slot, <void*><size_t>address)
    return PyType_FromSpecWithBases(&spec, base)


cdef object create_struct_class(Kind* kind, object row):
    cdef bint is_flat = kind.nature == FLAT
    cdef bint is_sequence = kind.field_count > 1
    names = {member.short_name for member in (row.narrow or row).members}
    operators = zip(OPERATORS, [
        (Py_nb_add, <size_t>add_slot), (Py_nb_subtract, <size_t>subtract_slot),
        (Py_nb_multiply, <size_t>multiply_slot), (Py_nb_true_divide, <size_t>divide_slot),
        (Py_nb_negative, <size_t>negate_slot)])
    slots = dict([slot for name, slot in operators if name in names])
    slots[Py_tp_dealloc] = <size_t>free_flat if is_flat else <size_t>free_nested
    slots[Py_tp_richcompare], slots[Py_tp_hash] = compare_slot_for(kind), <size_t>hash_slot
    if describe_buffer(kind, row):
        slots[Py_bf_getbuffer], slots[Py_tp_methods] = <size_t>get_buffer, <size_t>BUFFER_METHODS
        slots[Py_nb_int] = slots[Py_nb_float] = <size_t>refuse_number
    cls = class_from_slots(row, Record if is_sequence else Struct,
                           (kind.size + 7) // 8 * 8 if is_flat else 2 * sizeof(PyObject*),
                           Py_TPFLAGS_BASETYPE | (Py_TPFLAGS_SEQUENCE if is_sequence else 0), slots)
    cls.__copy__ = cls.__deepcopy__ = Copier()
    set_constructor(<PyTypeObject*>cls, <void*>construct)
    cdef Registration* entry = registration(<PyTypeObject*>cls)
    entry.type, entry.kind = <PyTypeObject*>cls, kind
    entry.pool = &pools[pool_index(entry.type)]
    return cls


cdef object create_number_class(object row):
    cls = class_from_slots(row, float, sizeof(double), 0, {
        Py_nb_add: <size_t>wide_add, Py_nb_subtract: <size_t>wide_subtract,
        Py_nb_multiply: <size_t>wide_multiply, Py_nb_true_divide: <size_t>wide_divide,
        Py_nb_negative: <size_t>wide_negative, Py_nb_positive: <size_t>wide_positive,
        Py_nb_absolute: <size_t>wide_absolute, Py_tp_dealloc: <size_t>free_flat})
    cls.__array_priority__ = Struct.__array_priority__
    return cls


cdef object create_class(Kind* kind, object row):
    """The class of a type's values, or None if Python's own serves."""
    if kind.nature in (FLAT, NESTED):
        return create_struct_class(kind, row)
    if kind.nature == WIDE_NUMBER:
        return create_number_class(row)
    if kind.nature == ENUMERATION:
        kind.members = pin(tuple(getattr(enums, row.name)))
        return getattr(enums, row.name)
    if kind.nature == OBJECT:
        names = {"__module__": row.module, "__slots__": (), "__doc__": descriptions.class_doc(row)}
        return type(row.name, (CurveBase if row.name == "Curve" else KeysBase,), names)
    if row.category is Category.STATIC:
        return class_from_slots(row, object, 0, Py_TPFLAGS_DISALLOW_INSTANTIATION, {})


cdef create_kinds():
    global INT32, NUMBER, VECTOR3, QUATERNION, CURVE_KEY, CURVE_KEYS, CURVE
    cdef Kind* kind
    for name in TYPES:
        kind_addresses[name] = <size_t>lasting(sizeof(Kind))
    for name, row in TYPES.items():
        kind = kind_named(name)
        describe_kind(kind, row)
        cls = create_class(kind, row)
        if cls is not None:
            kind.cls = <PyTypeObject*>pin(cls)
            kind.pool = &pools[pool_index(kind.cls)]
    INT32, NUMBER, VECTOR3 = kind_named("Int32"), kind_named("WideNumber"), kind_named("Vector3")
    CURVE_KEY, CURVE_KEYS = kind_named("CurveKey"), kind_named("CurveKeyCollection")
    CURVE, QUATERNION = kind_named("Curve"), kind_named("Quaternion")
