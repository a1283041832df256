# From Python objects to Values.

cdef inline bint is_array(object given) except -1:
    """Whether it is a numpy array of numbers. numpy is loaded already if it is."""
    return hasattr(given, "__array_interface__") and getattr(given, "dtype", object) != object


cdef bint accepts(const Kind* kind, object given) except -1:
    """A wide value serves for its plain twin, and a plain one for its wide twin."""
    if kind.nature in (FLAT, NESTED, OBJECT):
        return is_a(given, kind) or is_a(given, kind.wide) or is_a(given, kind.narrow)
    if kind.nature in (SINGLE, WIDE_NUMBER):
        return is_real(given)
    if kind.nature == INTEGER:
        return is_integer(given)
    if kind.nature == ENUMERATION:
        return is_a(given, kind) or is_integer(given) and not isinstance(given, enum.Enum)
    if kind.nature == ARRAY:
        return isinstance(given, list) or is_array(given)
    if kind.nature == ITERABLE:
        iterable = hasattr(given, "__iter__") or hasattr(given, "__getitem__")
        return iterable and not isinstance(given, (Struct, str, bytes)) and not is_real(given)
    return kind.nature == ANYTHING


cdef inline Value* widen(const void* floats, const Kind* wide_kind, Value* out) noexcept:
    cdef const float* plain = <const float*>floats
    out.wide[0], out.wide[1] = plain[0], plain[1]
    if wide_kind.field_count > 2:
        out.wide[2] = plain[2]
        if wide_kind.field_count > 3:
            out.wide[3] = plain[3]
    return out


cdef inline Value* narrow(const void* doubles, const Kind* plain_kind, Value* out) noexcept:
    cdef const double* wide = <const double*>doubles
    out.lane[0], out.lane[1] = <float>wide[0], <float>wide[1]
    if plain_kind.field_count > 2:
        out.lane[2] = <float>wide[2]
        if plain_kind.field_count > 3:
            out.lane[3] = <float>wide[3]
    return out


cdef uint64_t integer_bits(const Kind* kind, object given) except? 1:
    cdef int32_t small
    number = PyNumber_Index(given)
    if small_integer(<PyObject*>number, &small):
        if kind.is_signed or small >= 0 and (kind.size > 2 or small >> 8 * kind.size == 0):
            return <uint32_t>small
    span = <object>1 << 8 * kind.size
    least = -span // 2 if kind.is_signed else 0
    if not least <= number < least + span:
        raise OverflowError(f"{name_of(kind)} holds {least} to {least + span - 1}")
    return number % span


cdef int32_t enum_number(const Kind* kind, object given) except? -1:
    """Only a type of tangent may be unnamed, since no recording says what XNA does with others."""
    if <object>kind.cls is enums.CurveTangent:
        return <int32_t>integer_bits(INT32, given)
    return (<object>kind.cls)(PyNumber_Index(given))


cdef Value* load(const Kind* kind, object given, Value* scratch) except NULL:
    """The Value of an object that the kind accepts: in place where it can be, else in `scratch`."""
    if kind.nature == FLAT:
        if is_a(given, kind):
            return payload(given)
        if kind.narrow != NULL:
            return widen(payload(given), kind, scratch)
        return narrow(payload(given), kind, scratch)
    if kind.nature in (SINGLE, INTEGER):
        learn_scalar(given)
    if kind.nature == NESTED:
        gather_nested(given, kind, scratch)
    elif kind.nature == SINGLE:
        scratch.single = <float>real_value(given)
    elif kind.nature == WIDE_NUMBER:
        scratch.wide[0] = real_value(given)
    elif kind.nature == INTEGER:
        scratch.packed = integer_bits(kind, given)
    elif kind.nature == ENUMERATION:
        scratch.integer = enum_number(kind, given)
    else:
        return <Value*><PyObject*>given
    return scratch


cdef inline object reference(Value* operand):
    """The object that is an operand of no fixed size, or a destination."""
    return <object><PyObject*>operand


cdef Value* load_item(const Kind* kind, object item, Value* scratch) except NULL:
    """The Value of an item of an array or an iterable."""
    if type_of(item) == kind.cls and kind.nature == FLAT:
        return payload(item)
    if item is None:
        raise ArgumentNullException(f"an item is None, where a {name_of(kind)} is needed")
    if not accepts(kind, item):
        raise ItemTypeError(f"an item is a {type(item).__name__}, where a {name_of(kind)} is needed")
    return load(kind, item, scratch)
