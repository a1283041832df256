# Overload resolution: the first signature that accepts the arguments is called.

cdef Signature* entry_signatures[ENTRY_COUNT]


cdef bint fits(const Parameter* parameter, object given) except -1:
    cdef Kind kind = <Kind>parameter.kind
    if parameter.is_out:
        return is_a(given, kind) if kind.nature in (FLAT, NESTED) else isinstance(given, Out)
    return given is None and parameter.nullable or accepts(kind, given)


cdef inline Value* take(const Parameter* parameter, PyObject* given, Value* scratch) noexcept:
    """Binds an argument of one of the usual types, with no chance of an error. NULL for others."""
    if Py_TYPE(given) == parameter.flat_type:
        return payload(given)
    if parameter.nature == SINGLE and PyFloat_CheckExact(<object>given):
        scratch.single = <float>PyFloat_AS_DOUBLE(<object>given)
        return scratch
    return take_other(parameter, given, scratch)


cdef Value* take_other(const Parameter* parameter, PyObject* given, Value* scratch) noexcept:
    cdef int overflow
    cdef long whole
    if Py_TYPE(given) == parameter.nested_type:
        return gather_nested(given, (<Kind>parameter.kind).size, scratch)
    if not (parameter.takes_int32 and PyLong_CheckExact(given)):
        return NULL
    whole = PyLong_AsLongAndOverflow(given, &overflow)
    if overflow or whole != <int32_t>whole:
        return NULL
    if parameter.nature == SINGLE:
        scratch.single = <float>whole
    else:
        scratch.integer = <int32_t>whole
    return scratch


cdef inline object run(const Signature* signature, PyObject* receiver, PyObject** args,
                       Value** operands):
    """Calls the thunk on bound operands, and delivers its result."""
    cdef Value result
    cdef Call call = Call(operands, &result, signature.width, signature.form, signature.overload)
    if signature.result.flat_type != NULL:
        instance = allocate(signature.result.flat_type)
        call.result = payload(<PyObject*>instance)
        signature.thunk(&call)
        return instance
    returned = signature.thunk(&call)
    if signature.result.nature == SINGLE:
        return result.single
    return deliver(signature, receiver, args, &result, returned)


cdef object deliver(const Signature* signature, PyObject* receiver, PyObject** args,
                    const Value* result, object returned):
    cdef Kind kind = <Kind>signature.result.kind
    if signature.delivery == RETURNED:
        return returned if kind.nature >= OBJECT else to_python(kind, result)
    if signature.delivery == INTO_LAST_ARGUMENT:
        receiver = args[signature.count - 1]
    store(kind, <object>receiver, result)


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


cdef inline bint take_all(const Signature* signature, PyObject* receiver, PyObject** args,
                          Value** operands, Scratch* scratch) noexcept:
    cdef Value* operand
    for i in range(signature.count):
        operand = take(&signature.parameters[i], args[i], <Value*>&scratch[i])
        if operand == NULL:
            return False
        operands[signature.parameters[i].place] = operand
    if not signature.has_receiver:
        return True
    operand = take(&signature.receiver, receiver, <Value*>&scratch[signature.count])
    operands[signature.receiver.place] = operand
    return operand != NULL


cdef inline object resolve(const Signature* first, PyObject* receiver, PyObject** args,
                           Py_ssize_t count):
    """Calls the first overload that fits, or returns NotImplemented."""
    cdef const Signature* signature = first
    cdef Value* operands[MAX_OPERANDS]
    cdef Scratch[MAX_OPERANDS] scratch
    while signature != NULL:
        if signature.count == count and take_all(signature, receiver, args, operands, scratch):
            return run(signature, receiver, args, operands)
        signature = signature.next
    return resolve_by_conversion(first, receiver, args, count)


cdef object resolve_by_conversion(const Signature* signature, PyObject* receiver, PyObject** args,
                                  Py_ssize_t count):
    while signature != NULL:
        if signature.count == count:
            result = convert_and_run(signature, receiver, args)
            if result is not NotImplemented:
                return result
        signature = signature.next
    return NotImplemented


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
    if names == NULL:
        return {}
    return dict(zip(<tuple>names, positional(args + count, len(<tuple>names))))


cdef object enter "cna_enter"(int entry, PyObject* receiver, PyObject** args, Py_ssize_t count,
                              PyObject* names):
    """Every method's body."""
    if names == NULL:
        result = resolve(entry_signatures[entry], receiver, args, count)
        if result is not NotImplemented:
            return result
    return resolve_keywords(entry_signatures[entry], receiver, positional(args, count),
                            by_keyword(args, count, names))


cdef object construct(PyObject* cls, PyObject** args, size_t flagged_count, PyObject* names):
    """What calling one of our classes does. A subclass goes through `__init__` instead."""
    cdef PyObject* kind = registration(<PyTypeObject*>cls).kind
    cdef Py_ssize_t count = PyVectorcall_NARGS(flagged_count)
    if names == NULL:
        result = resolve((<Kind>kind).constructors, NULL, args, count)
        if result is not NotImplemented:
            return result
    return construct_by_keywords(<Kind>kind, positional(args, count), by_keyword(args, count, names))


cdef object construct_by_keywords(Kind kind, tuple args, dict keywords):
    """Keywords that name fields or properties are set afterwards, as in C#'s `new T { X = 1 }`."""
    settings = {name: keywords.pop(name) for name in settable_names(kind) if name in keywords}
    instance = resolve_keywords(kind.constructors, NULL, args, keywords)
    for name, value in settings.items():
        setattr(instance, name, value)
    return instance


cdef inline object operate(Operator operator, PyObject* left, PyObject* right):
    cdef PyObject* args[2]
    args[0], args[1] = left, right
    cdef PyObject* kind = find_kind(Py_TYPE(left))
    if kind == NULL:
        kind = find_kind(Py_TYPE(right))
    return resolve((<Kind>kind).operators[<int>operator], NULL, args, 1 if right == NULL else 2)


cdef object add_slot(PyObject* left, PyObject* right):
    return operate(ADD, left, right)


cdef object subtract_slot(PyObject* left, PyObject* right):
    return operate(SUBTRACT, left, right)


cdef object multiply_slot(PyObject* left, PyObject* right):
    return operate(MULTIPLY, left, right)


cdef object divide_slot(PyObject* left, PyObject* right):
    return operate(DIVIDE, left, right)


cdef object negate_slot(PyObject* operand):
    return operate(NEGATE, operand, NULL)
