# Overload resolution in full: the first signature that accepts the arguments is called.

cdef bint fits(const Parameter* parameter, object given) except -1:
    if parameter.is_out and parameter.kind.nature not in (FLAT, NESTED):
        return isinstance(given, Out)
    return given is None and parameter.is_nullable or accepts(parameter.kind, given)


cdef int bind(const Parameter* parameter, object given, Value** operand, Value* scratch) except -1:
    """Binds any argument that fits."""
    if parameter.is_out:
        operand[0] = <Value*><PyObject*>given
    elif given is None and parameter.is_nullable:
        operand[0] = NULL
    else:
        operand[0] = load(parameter.kind, given, scratch)
        if parameter.conversion == ROUND_TO_DOUBLE and type_of(given) != NUMBER.cls:
            scratch.wide[0] = <float>scratch.wide[0]
    return 0


cdef inline bint widens(const Parameter* parameter, PyObject* given) noexcept:
    if parameter.kind.wide == NUMBER:  # which has no subclasses
        return parameter.widens_the_call and Py_TYPE(given) == NUMBER.cls
    return parameter.widens_the_call and is_a(<object>given, parameter.kind.wide)


cdef object convert_and_run(const Signature* signature, PyObject* receiver, PyObject** args):
    """Calls one overload on arguments of any type. NotImplemented if they do not fit."""
    cdef Value* operands[MAX_OPERANDS]
    cdef Value[MAX_OPERANDS] scratch
    cdef Py_ssize_t own = signature.has_receiver, i
    cdef bint is_wide = own and widens(&signature.receiver, receiver)
    for i in range(signature.count):
        if not fits(&signature.parameters[i], <object>args[i]):
            return NotImplemented
        is_wide |= widens(&signature.parameters[i], args[i])
    if is_wide:
        signature = signature.twin
    if own:
        bind(&signature.receiver, <object>receiver, operands, &scratch[0])
    for i in range(signature.count):
        bind(&signature.parameters[i], <object>args[i], &operands[own + i],
             &scratch[own + i])
    return run(signature, receiver, args, operands)


cdef object first_fit(const Overloads* overloads, PyObject* receiver, PyObject** args,
                      Py_ssize_t count):
    cdef const Signature* signature = overloads.first
    while signature != NULL:
        if signature.count == count:
            result = convert_and_run(signature, receiver, args)
            if result is not NotImplemented:
                return result
        signature = signature.next
    return NotImplemented


cdef object resolve(const Overloads* overloads, PyObject* receiver, PyObject** args,
                    Py_ssize_t count):
    """Calls the first overload that fits, or refuses the call as a method or an operator does."""
    cdef const Kind* kind = overloads.constructs if count == 1 else NULL
    cdef bint is_foreign = kind != NULL and not isinstance(<object>args[0], Struct)
    result = construct_from_sequence(kind, <object>args[0]) if is_foreign else NotImplemented
    if result is NotImplemented:
        result = first_fit(overloads, receiver, args, count)
    if result is NotImplemented and kind != NULL and not is_foreign:  # as in `Quaternion(vector4)`
        result = construct_from_sequence(kind, <object>args[0])
    if result is NotImplemented and not overloads.is_operator:
        raise refusal(overloads, positional(args, count), {})
    return result


cdef object resolve_keywords(const Overloads* overloads, PyObject* receiver, tuple args,
                             dict keywords):
    """Calls the first overload that has the keywords' names and fits, or refuses the call."""
    cdef const Signature* signature = overloads.first
    if not keywords:
        return call_overloads(overloads, receiver, tuple_items(args), len(args))
    while signature != NULL:
        if signature.count == len(args) + len(keywords):
            names = [each.name for each in row_of(signature).parameters[len(args):]]
            if all([name in keywords for name in names]):
                given = args + tuple([keywords[name] for name in names])
                result = convert_and_run(signature, receiver, tuple_items(given))
                if result is not NotImplemented:
                    return result
        signature = signature.next
    raise refusal(overloads, args, keywords)


cdef bint lacks_only_a_reference(const Signature* signature, tuple args, dict keywords) except -1:
    """Whether C# would have compiled this call, and then thrown for a null."""
    cdef Py_ssize_t i
    if signature.count != len(args) + len(keywords):
        return False
    for i, parameter in enumerate(row_of(signature).parameters):
        given = args[i] if i < len(args) else keywords.get(parameter.name, NotImplemented)
        if not (given is None and parameter.type.is_class or fits(&signature.parameters[i], given)):
            return False
    return True


cdef object refusal(const Overloads* overloads, tuple args, dict keywords):
    cdef const Signature* signature = overloads.first
    rows, error = [], TypeError
    while signature != NULL:
        rows.append(row_of(signature))
        if lacks_only_a_reference(signature, args, keywords):
            error = ArgumentNullException
        signature = signature.next
    return error(descriptions.refusal(rows, args, keywords))


cdef tuple positional(PyObject** args, Py_ssize_t count):
    return tuple([<object>args[i] for i in range(count)])


cdef dict by_keyword(PyObject** args, Py_ssize_t count, PyObject* names):
    return dict(zip(<tuple>names, positional(args + count, len(<tuple>names))))
