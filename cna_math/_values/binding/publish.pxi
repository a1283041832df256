# Gives each class its members.

cdef int entries_used = 0


cdef PyMethodDef* define_method(list rows, Order order, str doc) except NULL:
    global entries_used
    cdef PyMethodDef* definition = <PyMethodDef*>lasting(sizeof(PyMethodDef))
    if entries_used == ENTRY_COUNT:
        raise SystemError("the pool in entries.h is used up")
    definition[0] = PyMethodDef(lasting_text(rows[0].short_name), entries[entries_used],
                                METH_FASTCALL | METH_KEYWORDS, lasting_text(doc))
    entry_overloads[entries_used] = compile_overloads(rows, order)
    entries_used += 1
    return definition


cdef object method_from(const Kind* kind, PyMethodDef* definition, bint is_static):
    if is_static:
        module = (<object>kind.row).module
        return <object>pin(PyCFunction_NewEx(definition, <object>kind.cls, module))
    return <object>pin(PyDescr_NewMethod(kind.cls, definition))


cdef object create_method(const Kind* kind, list rows, list namesakes):
    """Its help also lists its namesakes: the instance forms of a static method, or the reverse."""
    cdef bint is_static = rows[0].is_static
    cdef Order order = PLAIN_FIRST if kind.narrow == NULL else WIDE_FIRST
    doc = descriptions.method_doc(rows, namesakes)
    cdef PyMethodDef* definition = define_method(rows, order, doc)
    method = method_from(kind, definition, is_static)
    widening = [row for row in rows if row.has_wide_form]
    if widening:
        form = method_from(kind, define_method(widening, WIDE_ONLY, doc), is_static)
        wide_forms[id(method)] = wide_forms[<size_t>definition.ml_meth] = form
    return method


cdef dict grouped_rows(object row):
    """By name, and by whether they are static. A wide type shares its twin's that take a value."""
    groups = {}
    shared = [each for each in (row.narrow.members if row.narrow else ())
              if each.short_name in OPERATORS or not each.is_static]
    for member in row.members + shared:
        groups.setdefault((member.short_name, member.is_static), []).append(member)
    return groups


cdef dict create_attributes(Kind* kind, object row, dict groups):
    """The fields, properties and constants."""
    cdef Overloads* setter
    cdef int i
    attributes = {field.name: field_descriptor(&kind.fields[i], field)
                  for i, field in enumerate(row.fields)}
    settable = [field.name for field in row.fields if field.is_writable]
    for (getter, is_static), rows in groups.items():
        name = getter.removeprefix("get_")
        if name == getter or name in attributes:
            continue
        if is_static:
            attributes[name] = constant_of(kind, rows[0])
            continue
        setter = NULL
        if (f"set_{name}", False) in groups:
            setter = compile_overloads(groups[f"set_{name}", False], PLAIN_FIRST)
            settable.append(name)
        attributes[name] = property_descriptor(kind, name, compile_overloads(rows, PLAIN_FIRST),
                                               setter)
    kind.settable = pin(tuple(map(sys.intern, settable)))
    attributes["__match_args__"] = tuple([field.name for field in row.fields] or settable)
    return attributes | row.numbers


cdef create_operator(Kind* kind, int operator, list rows, Order order):
    cdef Registration* entry = registration(kind.cls)
    kind.operators[operator] = compile_overloads(rows, order).by_count[len(rows[0].parameters)]
    cdef bint is_wide = order == WIDE_FIRST
    cdef Thunk* with_same = &entry.wide_with_same[0] if is_wide else &entry.with_same[0]
    cdef Thunk* with_float = &entry.wide_with_float[0] if is_wide else &entry.with_float[0]
    for row in rows:
        if row.parameters[0].type is not row.owner:
            entry.float_times = NULL if is_wide else thunk_at(row.index, False)
        elif row.parameters[-1].type is row.owner:
            with_same[operator] = thunk_at(row.index, is_wide)
        else:
            with_float[operator] = thunk_at(row.index, is_wide)


cdef dict create_methods(Kind* kind, dict groups):
    """The methods. Constructors and operators go into the kind, where the slots find them."""
    cdef Order order = PLAIN_FIRST if kind.narrow == NULL else WIDE_FIRST
    methods = {}
    for (name, is_static), rows in sorted(groups.items()):
        if name == "new":
            kind.constructors = compile_overloads(rows, PLAIN_FIRST)
            kind.constructors.constructs = kind
            if kind.state_size < kind.size:
                kind.derive = kind.constructors.first.thunk
        elif name in OPERATORS:
            create_operator(kind, OPERATORS.index(name), rows, order)
        elif name == "op_Equality":
            kind.equal = thunk_at(rows[0].index, False)
            if kind.nature == FLAT:
                registration(kind.cls).equal = kind.equal
        elif not name.startswith(("get_", "set_", "op_")):
            method = create_method(kind, rows, groups.get((name, not is_static), []))
            methods[name] = StaticOrInstance(method, methods[name]) if name in methods else method
    return methods


cdef dict publish():
    """Return the classes, by name."""
    cdef Kind* kind
    create_kinds()
    classes = {}
    for row in TYPES.values():
        kind = kind_named(row.name)
        if kind.cls == NULL or kind.nature == ENUMERATION:
            continue
        cls = classes[row.name] = <object>kind.cls
        if row.members:
            groups = grouped_rows(row)
            members = create_attributes(kind, row, groups) | create_methods(kind, groups)
            for name, member in members.items():
                setattr(cls, name, <object>pin(member))
        freeze(kind.cls)
    return classes
