# Turns the finished tables into Python classes.

cdef PyMethodDef[ENTRY_COUNT] entry_definitions
cdef int entries_used = 0
cdef list kept_text = []


cdef const char* forever(str text) except NULL:
    kept_text.append(text)
    return PyUnicode_AsUTF8(text)


cdef object create_class(Kind kind):
    cdef PyType_Slot[8] slots
    cdef PyType_Slot[5] operator_slots = [
        PyType_Slot(Py_nb_add, <void*>add_slot),
        PyType_Slot(Py_nb_subtract, <void*>subtract_slot),
        PyType_Slot(Py_nb_multiply, <void*>multiply_slot),
        PyType_Slot(Py_nb_true_divide, <void*>divide_slot),
        PyType_Slot(Py_nb_negative, <void*>negate_slot),
    ]
    cdef PyType_Spec spec = PyType_Spec(forever(f"{kind.module}.{kind.name}"), sizeof(PyObject), 0,
                                        Py_TPFLAGS_DEFAULT, &slots[0])
    cdef int used = 1, operator
    memset(slots, 0, sizeof(slots))
    if kind.nature == OBJECT:  # a static class
        spec.flags |= Py_TPFLAGS_DISALLOW_INSTANTIATION
        return PyType_FromSpecWithBases(&spec, object)

    spec.flags |= Py_TPFLAGS_BASETYPE | (Py_TPFLAGS_SEQUENCE if kind.is_sequence else 0)
    if kind.nature == FLAT:
        spec.basicsize += (kind.size + 7) // 8 * 8
        slots[0] = PyType_Slot(Py_tp_dealloc, <void*>free_flat)
    else:
        spec.basicsize += len(kind.fields) * sizeof(PyObject*)
        slots[0] = PyType_Slot(Py_tp_dealloc, <void*>free_nested)
    names = {overload.name for overload in (kind.narrow or kind).overloads}
    for operator in range(len(OPERATORS)):
        if OPERATORS[operator] in names:
            slots[used] = operator_slots[operator]
            used += 1
    if kind.has_buffer:
        slots[used] = PyType_Slot(Py_bf_getbuffer, <void*>get_buffer)
    cls = PyType_FromSpecWithBases(&spec, Record if kind.is_sequence else Struct)
    (<PyTypeObject*>cls).tp_vectorcall = <void*>construct
    registration(<PyTypeObject*>cls)[0] = Registration(<PyTypeObject*>cls, <PyObject*>kind)
    return cls


cdef Parameter parameter_for(str declared, int place) except *:
    """From C#'s text for its type, such as `Vector3`, `out Single` or `Vector3?`."""
    cdef str name = declared.removeprefix("out ")
    cdef Kind kind = _kinds.get(name) or _kinds[name.removesuffix("?")]
    cdef Parameter parameter = Parameter(
        NULL, NULL, <PyObject*>kind, kind.nature, place, nullable=name != kind.name,
        is_out=name != declared, takes_int32=declared in ("Single", "Int32"))
    if parameter.is_out:
        parameter.nature = ANYTHING
    elif kind.nature == FLAT:
        parameter.flat_type = <PyTypeObject*>kind.cls
    elif kind.nature == NESTED:
        parameter.nested_type = <PyTypeObject*>kind.cls
    return parameter


cdef compile_signature(Overload overload):
    cdef Signature* signature = &overload.c
    cdef Kind owner = overload.owner
    places = list(range(MAX_OPERANDS))
    if overload.is_swapped:
        places[:2] = 1, 0
    signature.overload = <PyObject*>overload
    signature.count, signature.width = len(overload.parameters), owner.size // 4
    signature.has_receiver = not overload.is_static
    if signature.has_receiver:
        signature.receiver = parameter_for(owner.name, places.pop(0))
    for i, (declared, _) in enumerate(overload.parameters):
        signature.parameters[i] = parameter_for(declared, places[i])
    if signature.delivery == RETURNED:
        signature.result = parameter_for(overload.returns, 0)
    elif signature.delivery == INTO_RECEIVER:
        signature.result = parameter_for(f"out {owner.name}", 0)
    else:
        signature.result = signature.parameters[signature.count - 1]
    signature.first, signature.route = signature, route_for(overload)


cdef Signature* chain(list overloads) noexcept:
    for i in range(1, len(overloads)):
        (<Overload>overloads[i - 1]).c.next = &(<Overload>overloads[i]).c
        (<Overload>overloads[i]).c.first = &(<Overload>overloads[0]).c
    return &(<Overload>overloads[0]).c


cdef object create_method(Kind kind, list overloads):
    global entries_used
    cdef Overload first = overloads[0]
    cdef PyMethodDef* definition = &entry_definitions[entries_used]
    if entries_used == ENTRY_COUNT:
        raise SystemError("the pool in entries.h is used up")
    summary = "\n".join([first.summary, "", *map(str, overloads)])
    definition[0] = PyMethodDef(forever(first.name), entries[entries_used],
                                METH_FASTCALL | METH_KEYWORDS, forever(summary))
    entry_signatures[entries_used] = chain(overloads)
    entries_used += 1
    if first.is_static:
        return PyCFunction_NewEx(definition, kind.cls, kind.module)
    return PyDescr_NewMethod(<PyTypeObject*>kind.cls, definition)


cdef dict create_members(Kind kind):
    """A wide vector shares its plain twin's operators and instance methods."""
    members, groups = {"__doc__": kind.summary}, {}
    for overload in kind.overloads:
        groups.setdefault((overload.name, overload.is_static), []).append(overload)
    for overload in kind.narrow.overloads if kind.narrow is not None else ():
        if overload.name in OPERATORS or not overload.is_static:
            groups.setdefault((overload.name, overload.is_static), []).append(overload)
    for (name, _), overloads in sorted(groups.items()):
        if name == "new":
            kind.constructors = chain(overloads)
        elif name in OPERATORS:
            kind.operators[OPERATORS.index(name)] = chain(overloads)
        elif not name.startswith(("get_", "set_")):
            method = create_method(kind, overloads)
            members[name] = StaticOrInstance(method, members[name]) if name in members else method
    for field in kind.fields:
        members[field.name] = (<Field>field).descriptor()
    for accessor in kind.properties:
        members[accessor.name] = (<Property>accessor).descriptor()
    for name, value in kind.constants.items():
        members[name] = Constant(kind, value) if isinstance(value, tuple) else value
    return members


cdef install(Kind kind, dict members):
    """Adds to a class, and freezes it: a constant cannot be assigned to."""
    cdef PyTypeObject* cls = <PyTypeObject*>kind.cls
    (<dict>cls.tp_dict).update(members)
    cls.tp_flags |= Py_TPFLAGS_IMMUTABLETYPE
    PyType_Modified(cls)


cdef rename(object cls, str module):
    """Moves a Cython class to the public module under which it is pickled."""
    (<PyTypeObject*>cls).tp_name = forever(f"{module}.{cls.__name__}")
    (<dict>(<PyTypeObject*>cls).tp_dict)["__module__"] = module


cdef dict publish():
    cdef Kind kind
    kinds = [kind for kind in _kinds.values() if kind.overloads]
    for kind in kinds:
        if kind.cls is None:
            kind.cls = create_class(kind)
        else:
            rename(kind.cls, kind.module)
    for kind in kinds:
        for overload in kind.overloads:
            compile_signature(overload)
    for kind in kinds:
        shown = kind.fields or [each for each in kind.properties if each.setter is not None]
        install(kind, {"__match_args__": tuple([each.name for each in shown])})
        install(kind, create_members(kind))
    return {kind.name: kind.cls for kind in kinds}
