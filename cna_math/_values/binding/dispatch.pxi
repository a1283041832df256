# Overload resolution in full: the first signature that accepts the arguments is called.

cdef bint fits(const Parameter* parameter, object given) except -1:
    cdef Kind kind = <Kind>parameter.kind
    if parameter.is_out:
        return is_a(given, kind) if kind.nature in (FLAT, NESTED) else isinstance(given, Out)
    return given is None and parameter.nullable or accepts(kind, given)


cdef inline bint is_direct(const Signature* signature) noexcept:
    return signature.result.flat_type != NULL or signature.result.nature == SINGLE


cdef inline object run_direct(const Signature* signature, Value** operands):
    """Calls a thunk that makes a flat struct or a float."""
    cdef Value number
    cdef Call call = Call(operands, &number, signature.width, signature.form, signature.overload)
    if signature.result.flat_type == NULL:
        signature.thunk(&call)
        return number.single
    instance = allocate(signature.result.flat_type)
    call.result = payload(<PyObject*>instance)
    signature.thunk(&call)
    return instance


cdef object run(const Signature* signature, PyObject* receiver, PyObject** args, Value** operands):
    """Calls the thunk on bound operands, and delivers its result."""
    if is_direct(signature):
        return run_direct(signature, operands)
    cdef Value result
    cdef Call call = Call(operands, &result, signature.width, signature.form, signature.overload)
    cdef Kind kind = <Kind>signature.result.kind
    returned = signature.thunk(&call)
    if signature.delivery == RETURNED:
        return returned if kind.nature >= OBJECT else to_python(kind, &result)
    if signature.delivery == INTO_LAST_ARGUMENT:
        receiver = args[signature.count - 1]
    store(kind, <object>receiver, &result)


cdef object run_wide(const Signature* signature, Value** operands):
    cdef Value result
    cdef Call call = Call(operands, &result, signature.width, signature.form, signature.overload)
    signature.wide_thunk(&call)
    return to_python((<Kind>signature.result.kind).wide, &result)


cdef int bind(const Parameter* parameter, object given, bint wide, Value** operands,
              Value* scratch) except -1:
    """Binds any argument that fits; as doubles, if the call is wide."""
    cdef Kind kind = <Kind>parameter.kind
    cdef Value* slot = &scratch[parameter.place]
    if parameter.is_out:
        slot.reference = <PyObject*>given
    elif given is None and parameter.nullable:
        slot = NULL
    elif not wide:
        slot = load(kind, given, slot)
    elif is_wide(given, kind):
        slot = load(kind.wide, given, slot)
    else:
        widen(load(kind, given, slot), kind.size // 4, slot)
    operands[parameter.place] = slot
    return 0


cdef object convert_and_run(const Signature* signature, PyObject* receiver, PyObject** args):
    """Calls one overload on arguments of any type. NotImplemented if they do not fit."""
    cdef Value* operands[MAX_OPERANDS]
    cdef Value[MAX_OPERANDS] scratch
    cdef bint wide = False
    for i in range(signature.count):
        if not fits(&signature.parameters[i], <object>args[i]):
            return NotImplemented
    if signature.wide_thunk != NULL:
        wide = signature.has_receiver and is_wide(<object>receiver, <Kind>signature.receiver.kind)
        for i in range(signature.count):
            wide |= is_wide(<object>args[i], <Kind>signature.parameters[i].kind)
    if signature.has_receiver:
        bind(&signature.receiver, <object>receiver, wide, operands, scratch)
    for i in range(signature.count):
        bind(&signature.parameters[i], <object>args[i], wide, operands, scratch)
    return run_wide(signature, operands) if wide else run(signature, receiver, args, operands)


cdef object resolve(const Signature* first, PyObject* receiver, PyObject** args, Py_ssize_t count):
    """Calls the first overload that fits, or refuses the call as a method or an operator does."""
    cdef const Signature* signature = first
    while signature != NULL:
        if signature.count == count:
            result = convert_and_run(signature, receiver, args)
            if result is not NotImplemented:
                return result
        signature = signature.next
    if (<Overload>first.overload).name in OPERATORS:
        return NotImplemented
    raise refusal(first, positional(args, count), {})


cdef object resolve_keywords(const Signature* first, PyObject* receiver, tuple args,
                             dict keywords):
    """Calls the first overload that has the keywords' names and fits, or refuses the call."""
    cdef const Signature* signature = first
    cdef PyObject* ordered[MAX_OPERANDS]
    while signature != NULL:
        names = [name for _, name in (<Overload>signature.overload).parameters[len(args):]]
        if signature.count == len(args) + len(keywords) and set(names) == set(keywords):
            given = args + tuple([keywords[name] for name in names])
            for i in range(signature.count):
                ordered[i] = <PyObject*>given[i]
            result = convert_and_run(signature, receiver, ordered)
            if result is not NotImplemented:
                return result
        signature = signature.next
    raise refusal(first, args, keywords)


cdef bint lacks_only_a_reference(const Signature* signature, tuple args, dict keywords) except -1:
    """Whether C# would have compiled this call, and then thrown for a null."""
    cdef Kind kind
    cdef Py_ssize_t i
    if signature.count != len(args) + len(keywords):
        return False
    for i, (_, name) in enumerate((<Overload>signature.overload).parameters):
        given = args[i] if i < len(args) else keywords.get(name, NotImplemented)
        kind = <Kind>signature.parameters[i].kind
        if not (given is None and kind.is_class or fits(&signature.parameters[i], given)):
            return False
    return True


cdef object refusal(const Signature* signature, tuple args, dict keywords):
    given = [type(each).__name__ for each in args]
    given += [f"{name}={type(each).__name__}" for name, each in keywords.items()]
    lines = [f"no overload takes ({', '.join(given)}). The overloads are:"]
    error = TypeError
    while signature != NULL:
        lines.append(f"    {<Overload>signature.overload}")
        if lacks_only_a_reference(signature, args, keywords):
            error = ArgumentNullException
        signature = signature.next
    return error("\n".join(lines))


cdef tuple positional(PyObject** args, Py_ssize_t count):
    return tuple([<object>args[i] for i in range(count)])


cdef dict by_keyword(PyObject** args, Py_ssize_t count, PyObject* names):
    return dict(zip(<tuple>names, positional(args + count, len(<tuple>names))))
