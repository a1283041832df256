# Where the interpreter comes in: methods and constructors.

ctypedef PyObject* (*UncheckedKeywords)(void*, PyObject*, PyObject**, Py_ssize_t, PyObject*) noexcept
ctypedef PyObject* (*UncheckedRounding)(const Kind*, PyObject*) noexcept

cdef Overloads* entry_overloads[ENTRY_COUNT]


cdef PyObject* enter "cna_enter"(PyObject* receiver, PyObject** args, Py_ssize_t count,
                                 PyObject* names, int entry) noexcept:
    """Every method's body."""
    if names == NULL:
        return start(entry_overloads[entry], receiver, args, count)
    return (<UncheckedKeywords>enter_named)(entry_overloads[entry], receiver, args, count, names)


cdef object enter_named(void* overloads, PyObject* receiver, PyObject** args, Py_ssize_t count,
                        PyObject* names):
    result = call_by_names(<Overloads*>overloads, receiver, args, count, <tuple>names)
    if result is not NotImplemented:
        return result
    return resolve_keywords(<Overloads*>overloads, receiver, positional(args, count),
                            by_keyword(args, count, names))


cdef object call_by_names(const Overloads* overloads, PyObject* receiver, PyObject** args,
                          Py_ssize_t count, tuple names):
    """Knows keywords by identity, which serves for those in source code. Else NotImplemented."""
    cdef const Signature* signature = overloads.first
    cdef PyObject* ordered[MAX_FIELDS]
    cdef Py_ssize_t total = count + len(names), found, place, i
    while signature != NULL:
        if signature.count == total:
            found = count
            for place in range(total):
                ordered[place] = args[place]
                for i in range(len(names) if place >= count else 0):
                    if tuple_items(names)[i] == signature.parameters[place].name:
                        ordered[place], found = args[count + i], found + 1
                        break
            if found == total:
                result = convert_and_run(signature, receiver, ordered)
                if result is not NotImplemented:
                    return result
        signature = signature.next
    return NotImplemented


cdef PyObject* construct(PyObject* cls, PyObject** args, size_t flags, PyObject* names) noexcept:
    """What calling one of our classes does. A subclass goes through `__init__` instead."""
    cdef Kind* kind = find_kind(<PyTypeObject*>cls)
    cdef Py_ssize_t count = PyVectorcall_NARGS(flags)
    if names != NULL:
        return (<UncheckedKeywords>construct_named)(kind, NULL, args, count, names)
    if count == 1 and kind.wide != NULL and Py_TYPE(args[0]) == kind.wide.cls:
        return (<UncheckedRounding>rounded)(kind, args[0])  # how a synced port stores a vector
    return start(kind.constructors, NULL, args, count)


cdef object rounded(const Kind* plain, PyObject* wide_value):
    made = allocate(plain)
    narrow(payload_of(wide_value), plain, payload(made))
    return made


cdef object construct_named(void* kind, PyObject* receiver, PyObject** args, Py_ssize_t count,
                            PyObject* names):
    result = call_by_names((<Kind*>kind).constructors, NULL, args, count, <tuple>names)
    if result is NotImplemented:
        result = initialise_by_names(<Kind*>kind, args, count, <tuple>names)
    if result is not NotImplemented:
        return result
    return construct_by_keywords(<Kind*>kind, positional(args, count), by_keyword(args, count, names))


cdef object initialise_by_names(const Kind* kind, PyObject** args, Py_ssize_t count, tuple names):
    """`construct_by_keywords` for settable names that are known by identity. Else NotImplemented."""
    cdef Py_ssize_t[MAX_FIELDS] order
    cdef Py_ssize_t found = 0, i
    for name in <tuple>kind.settable:
        for i in range(min(len(names), MAX_FIELDS)):
            if tuple_items(names)[i] == <PyObject*>name:
                order[found], found = i, found + 1
                break
    if found < len(names):
        return NotImplemented
    instance = call_overloads(kind.constructors, NULL, args, count)
    for i in order[:found]:
        setattr(instance, names[i], <object>args[count + i])
    return instance


cdef object construct_by_keywords(const Kind* kind, tuple args, dict keywords):
    """Keywords that name fields or properties are set afterwards, as in C#'s `new T { X = 1 }`."""
    if not keywords:
        return resolve_keywords(kind.constructors, NULL, args, keywords)
    settings = {name: keywords[name] for name in <tuple>kind.settable if name in keywords}
    others = {name: value for name, value in keywords.items() if name not in settings}
    instance = resolve_keywords(kind.constructors, NULL, args, others)
    for name, value in settings.items():
        setattr(instance, name, value)
    return instance
