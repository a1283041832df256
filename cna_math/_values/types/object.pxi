# What every struct has: its constructors from nothing, from fields and from itself, and the
# members of `System.Object`.

cdef inline Kind owner_of(Call* call):
    return (<Overload>call.overload).owner


cdef inline Kind parameter_kind(Call* call, int index):
    return <Kind>(<Overload>call.overload).c.parameters[index].kind


cdef new_zero(Call* call):
    memset(call.result, 0, owner_of(call).size)


cdef first_operand(Call* call):
    memcpy(call.result, call.arg[0], owner_of(call).size)


cdef new_from_words(Call* call):
    for i in range(call.width):
        call.result.word[i] = call.arg[i].word[0]


cdef new_joined(Call* call):
    """Lays the operands end to end, and zero after them."""
    cdef char* end = <char*>call.result
    new_zero(call)
    for i in range((<Overload>call.overload).c.count):
        memcpy(end, call.arg[i], parameter_kind(call, i).size)
        end += parameter_kind(call, i).size


cdef object_equals(Call* call):
    call.result.integer = equal(owner_of(call), call.arg[0], call.arg[1])


cdef object_equals_any(Call* call):
    cdef Kind kind = owner_of(call)
    cdef Value scratch
    other = reference(call, 1)
    call.result.integer = (accepts(kind, other)
                           and equal(kind, call.arg[0], load(kind, other, &scratch)))


cdef object_hash_code(Call* call):
    cdef Kind kind = owner_of(call)
    call.result.word[0] = 0
    for i in range(kind.state_size // 4):
        call.result.word[0] += word_hash(kind, call.arg[0], i)


cdef inline object receiver_copy(Call* call):
    return to_python(owner_of(call), call.arg[0])


cdef fields_text(Call* call):
    return braced(receiver_copy(call), [field.name for field in owner_of(call).fields])


cdef add_object_members(Kind kind, Thunk text=fields_text, Thunk hash_code=object_hash_code):
    """Call it after the type's own constructors, which are then tried first."""
    if not kind.is_class:
        kind.static("new()", new_zero, "All zero.")
        kind.static("new(T other)", first_operand, "A copy, as C#'s assignment makes.")
    kind.method("Boolean Equals(T other)", object_equals, "Whether all fields are equal.")
    kind.method("Boolean Equals(Object obj)", object_equals_any, "False for any other type.")
    kind.method("Int32 GetHashCode()", hash_code, "XNA's hash code.")
    if text != NULL:
        kind.method("String ToString()", text, "XNA's text, in the invariant culture.")


cdef Kind declare_floats(str name, str summary, list fields):
    """A struct of floats alone, from (name, summary) pairs, with the constructor of them all."""
    cdef Kind kind = declare_struct(name, summary, [(f"Single {a}", b) for a, b in fields])
    parameters = ", ".join([f"Single {field.lower()}" for field, _ in fields])
    kind.static(f"new({parameters})", new_from_words, "From each component.")
    kind.buffer("f", 4, [4, 4] if len(fields) == 16 else [len(fields)])
    return kind


cdef list components(str names):
    return [(name, f"The {name} component.") for name in names]
