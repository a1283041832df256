# Values as text: XNA's `ToString`, `format`, and Python source.

cdef enum:
    LONGEST_TEXT = MAX_FIELDS * (LONGEST_NUMBER + 10) + 32  # labelled fields, a name and braces


cdef char* write_field(char* out, const Field* field, const void* value, bint is_source) except NULL:
    cdef const void* address = <const char*>value + field.offset
    if field.kind.nature == SINGLE:
        return write_float(out, (<const float*>address)[0], SOURCE if is_source else GENERAL)
    cdef int64_t whole = (<const int32_t*>address)[0] if field.kind == INT32 else (
        (<const uint8_t*>address)[0])
    if whole < 0:
        out[0], out, whole = c"-", out + 1, -whole
    return write_decimal(out, whole, 0, 0)


cdef char* write_fields(char* out, const Field* fields, int count, const void* value,
                        bint is_source) except NULL:
    cdef int i
    out = write_text(out, "(" if is_source else "{")
    for i in range(count):
        if i:
            out = write_text(out, ", " if is_source else " ")
        if not is_source:
            out = write_text(write_text(out, <str>fields[i].name), ":")
        out = write_field(out, &fields[i], value, is_source)
    return write_text(out, ")" if is_source else "}")


cdef str numbers_text(const Kind* kind, const void* value, bint is_source):
    """`Vector2(1.0, 2.0)` or `{X:1 Y:2}`, for a kind that `is_plain_numbers`."""
    cdef char[LONGEST_TEXT] text
    cdef char* out = write_text(text, name_of(kind)) if is_source else &text[0]
    cdef int row
    if is_source or kind.field_count < MAX_FIELDS:
        out = write_fields(out, kind.fields, kind.field_count, value, is_source)
    else:  # a matrix has braces around each row too
        out = write_text(out, "{ ")
        for row in range(4):
            out = write_text(write_fields(out, kind.fields + 4 * row, 4, value, False), " ")
        out = write_text(out, "}")
    return text[:out - &text[0]].decode("ascii")


cdef str xna_text(object value):
    return text_of(value, GENERAL) if isinstance(value, float) else str(value)


cdef str field_text(object value, str spec):
    if not is_plain_number(value) and isinstance(value, enum.Enum):
        return value.name
    return format(value, spec) if spec else xna_text(value)


cdef str braced(object instance, object names, str spec=""):
    """`{X:1 Y:2}`, for the attributes with these names: as XNA prints them, or by a format."""
    parts = [f"{name}:{field_text(getattr(instance, name), spec)}" for name in names]
    return f"{{{' '.join(parts)}}}"


cdef str formatted(object instance, str spec):
    """The layout of `ToString`, with each component formatted. A packed value is unpacked."""
    kind = <object>kind_of(instance).row
    if kind.name == "Matrix":
        rows = [braced(instance, [f"M{row}{column}" for column in "1234"], spec) for row in "1234"]
        return "{ " + " ".join(rows) + " }"
    if kind.name == "BoundingFrustum":
        return braced(instance, FRUSTUM_PLANES, spec)
    if kind.name in LAYOUTS:
        return braced(instance.ToVector4(), ["XYZW"[i] for i in LAYOUTS[kind.name].lanes], spec)
    return braced(instance, (<object>kind_of(instance).cls).__match_args__, spec)


cdef str source_of(object value):
    """An expression for a field's value, in the names that `cna_math` exports."""
    if not isinstance(value, float):
        if isinstance(value, enum.Enum):
            return f"{type(value).__name__}.{value.name}"
        return repr(value)
    if is_a(value, NUMBER) and math.isfinite(value):
        return repr(float(value))
    return text_of(value, SOURCE)


cdef str call_source(object instance, object names, bint named):
    """A constructor call that passes the attributes with these names."""
    arguments = [(f"{name}=" if named else "") + source_of(getattr(instance, name))
                 for name in names]
    return f"{type(instance).__name__}({', '.join(arguments)})"


cdef str struct_source(object instance):
    """Fields are named where no constructor takes them all, or where it refuses some values."""
    cdef const Kind* kind = kind_of(instance)
    if type_of(instance) == kind.cls and kind.is_plain_numbers:
        return numbers_text(kind, payload(instance), True)
    name = name_of(kind)
    named = name in ("BoundingSphere", "Viewport") or name in LAYOUTS
    return call_source(instance, (<object>kind.cls).__match_args__, named)
