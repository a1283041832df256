# Short ways to a thunk, for arguments of exactly the usual types. They change the speed alone.
#
# Each signature has a route, which calls it or passes the call to the next signature's route.
# After the last comes `resolve`.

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


cdef object pass_on(const Signature* signature, PyObject* receiver, PyObject** args,
                    Py_ssize_t count):
    cdef const Signature* following = signature.next
    while following != NULL and following.count != count:
        following = following.next
    if following == NULL:
        return resolve(signature.first, receiver, args, count)
    return following.route(following, receiver, args, count)


cdef object any_route(const Signature* signature, PyObject* receiver, PyObject** args,
                      Py_ssize_t count):
    cdef Value* operands[MAX_OPERANDS]
    cdef Scratch[MAX_OPERANDS] scratch
    cdef const Parameter* parameter
    cdef PyObject* given
    if count != signature.count:
        return pass_on(signature, receiver, args, count)
    for i in range(count + signature.has_receiver):
        if i < count:
            parameter = &signature.parameters[i]
        else:
            parameter = &signature.receiver
        given = args[i] if i < count else receiver
        operands[parameter.place] = take(parameter, given, <Value*>&scratch[i])
        if operands[parameter.place] == NULL:
            return pass_on(signature, receiver, args, count)
    return run(signature, receiver, args, operands)


cdef inline object unrolled_route(const Signature* signature, PyObject* receiver, PyObject** args,
                                  Py_ssize_t count, bint own, int flats, int singles):
    """For a receiver if `own`, then flat structs, then floats. Constant counts leave no loop."""
    cdef Value* operands[3]
    cdef Value[3] scratch
    cdef int i
    if count != flats + singles or own and Py_TYPE(receiver) != signature.receiver.flat_type:
        return any_route(signature, receiver, args, count)
    if own:
        operands[0] = payload(receiver)
    for i in range(flats):
        if Py_TYPE(args[i]) != signature.parameters[i].flat_type:
            return pass_on(signature, receiver, args, count)
        operands[own + i] = payload(args[i])
    for i in range(flats, flats + singles):
        if not PyFloat_CheckExact(<object>args[i]):
            return any_route(signature, receiver, args, count)
        scratch[i].single = <float>PyFloat_AS_DOUBLE(<object>args[i])
        operands[own + i] = &scratch[i]
    return run_direct(signature, operands)


cdef object route_r(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, True, 0, 0)


cdef object route_f(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, False, 1, 0)


cdef object route_ff(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, False, 2, 0)


cdef object route_fs(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, False, 1, 1)


cdef object route_ffs(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, False, 2, 1)


cdef object route_ss(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, False, 0, 2)


cdef object route_sss(const Signature* s, PyObject* receiver, PyObject** args, Py_ssize_t count):
    return unrolled_route(s, receiver, args, count, False, 0, 3)


cdef Route route_for(Overload overload) except NULL:
    """A letter stands for each operand: a receiver, a flat struct, a single or something else."""
    letters = "r" * overload.c.has_receiver + "".join([
        {FLAT: "f", SINGLE: "s"}.get(overload.c.parameters[i].nature, "?")
        for i in range(overload.c.count)])
    cdef Route[7] routes = [route_r, route_f, route_ff, route_fs, route_ffs, route_ss, route_sss]
    unrolled = ["r", "f", "ff", "fs", "ffs", "ss", "sss"]
    if overload.is_swapped or not is_direct(&overload.c) or letters not in unrolled:
        return any_route
    return routes[<int>unrolled.index(letters)]
