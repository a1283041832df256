# Where the interpreter comes in: methods, constructors and operators.
#
# These pass a result on unchecked, NULL for an error included, so that each ends in a jump.

ctypedef PyObject* (*UncheckedRoute)(const Signature*, PyObject*, PyObject**, Py_ssize_t) noexcept
ctypedef PyObject* (*UncheckedKeywords)(void*, PyObject*, PyObject**, Py_ssize_t, PyObject*) noexcept

cdef Signature* entry_signatures[ENTRY_COUNT]


cdef inline PyObject* dispatch(const Signature* first, PyObject* receiver, PyObject** args,
                               Py_ssize_t count) noexcept:
    return (<UncheckedRoute>first.route)(first, receiver, args, count)


cdef PyObject* enter "cna_enter"(PyObject* receiver, PyObject** args, Py_ssize_t count,
                                 PyObject* names, int entry) noexcept:
    """Every method's body."""
    if names == NULL:
        return dispatch(entry_signatures[entry], receiver, args, count)
    return (<UncheckedKeywords>enter_named)(entry_signatures[entry], receiver, args, count, names)


cdef object enter_named(void* first, PyObject* receiver, PyObject** args, Py_ssize_t count,
                        PyObject* names):
    return resolve_keywords(<Signature*>first, receiver, positional(args, count),
                            by_keyword(args, count, names))


cdef PyObject* construct(PyObject* cls, PyObject** args, size_t flags, PyObject* names) noexcept:
    """What calling one of our classes does. A subclass goes through `__init__` instead."""
    cdef PyObject* kind = registration(<PyTypeObject*>cls).kind
    if names == NULL:
        return dispatch((<Kind>kind).constructors, NULL, args, PyVectorcall_NARGS(flags))
    return (<UncheckedKeywords>construct_named)(kind, NULL, args, PyVectorcall_NARGS(flags), names)


cdef object construct_named(void* kind, PyObject* receiver, PyObject** args, Py_ssize_t count,
                            PyObject* names):
    return construct_by_keywords(<Kind>kind, positional(args, count), by_keyword(args, count, names))


cdef object construct_by_keywords(Kind kind, tuple args, dict keywords):
    """Keywords that name fields or properties are set afterwards, as in C#'s `new T { X = 1 }`."""
    settings = {name: keywords.pop(name) for name in settable_names(kind) if name in keywords}
    instance = resolve_keywords(kind.constructors, NULL, args, keywords)
    for name, value in settings.items():
        setattr(instance, name, value)
    return instance


cdef inline PyObject* operate(Operator operator, PyObject* left, PyObject* right) noexcept:
    cdef PyObject* args[2]
    args[0], args[1] = left, right
    cdef PyObject* kind = find_kind(Py_TYPE(left))
    if kind == NULL or (<Kind>kind).operators[<int>operator] == NULL:  # the slot is the right's
        kind = find_kind(Py_TYPE(right))
    return dispatch((<Kind>kind).operators[<int>operator], NULL, args, 1 if right == NULL else 2)


cdef PyObject* add_slot(PyObject* left, PyObject* right) noexcept:
    return operate(ADD, left, right)


cdef PyObject* subtract_slot(PyObject* left, PyObject* right) noexcept:
    return operate(SUBTRACT, left, right)


cdef PyObject* multiply_slot(PyObject* left, PyObject* right) noexcept:
    return operate(MULTIPLY, left, right)


cdef PyObject* divide_slot(PyObject* left, PyObject* right) noexcept:
    return operate(DIVIDE, left, right)


cdef PyObject* negate_slot(PyObject* operand) noexcept:
    return operate(NEGATE, operand, NULL)
