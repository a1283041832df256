# `Transform` and `TransformNormal`: of one vector, of an array, and of a range of an array.

cdef inline int source_width(Call* call) noexcept:
    return (<Kind>(<Overload>call.overload).c.parameters[0].kind).size // 4


cdef transform_by_matrix(Call* call):
    """`call.form` says whether to translate."""
    if call.width == 3:  # a constant width unrolls the loops
        matrix.transform(call.arg[0].lane, 3, &call.arg[1].mat4, call.form, call.result.lane, 3)
    else:
        matrix.transform(call.arg[0].lane, source_width(call), &call.arg[1].mat4, call.form,
                         call.result.lane, call.width)


cdef transform_by_quaternion(Call* call):
    rotation.rotate(call.arg[0].lane, source_width(call), call.arg[1].vec4, call.form,
                    call.result.lane, call.width)


cdef transform_items(Call* call, object source, Py_ssize_t start, int by, list destination,
                     Py_ssize_t target, length):
    """Works in order, and reads each item only when its turn comes, so overlap behaves as in C#."""
    cdef Kind kind = owner_of(call)
    cdef bint turning = parameter_kind(call, by).name == "Quaternion"
    cdef Value scratch, result
    cdef Value* item
    items = source if isinstance(source, list) else list(source)
    cdef Py_ssize_t count = len(items) if length is None else length
    if len(items) < start + count:
        raise ArgumentException(f"sourceArray has {len(items)} items, not {start + count}")
    if len(destination) < target + count:
        raise ArgumentException(f"destinationArray has {len(destination)} slots, "
                                f"not {target + count}")
    if count > 0 and min(start, target) < 0:
        raise IndexOutOfRangeException(f"an array has no index {min(start, target)}")
    for i in range(count):
        given = items[start + i]
        item = load_item(kind, given, &scratch)
        if turning:
            rotation.rotate(item.lane, call.width, call.arg[by].vec4, call.form, result.lane,
                            call.width)
        else:
            matrix.transform(item.lane, call.width, &call.arg[by].mat4, call.form, result.lane,
                             call.width)
        destination[target + i] = to_python(kind, &result)


cdef transform_array(Call* call):
    transform_items(call, reference(call, 0), 0, 1, <list>reference(call, 2), 0, None)


cdef transform_range(Call* call):
    transform_items(call, reference(call, 0), call.arg[1].integer, 2, <list>reference(call, 3),
                    call.arg[4].integer, call.arg[5].integer)


cdef add_array_forms(Kind kind, str name, str by, int whole_form, int range_form):
    kind.static(f"Void {name}(IEnumerable<T> sourceArray, {by}, T[] destinationArray)",
                transform_array, "Each item, into the slots of a list.").in_form(whole_form)
    kind.static(f"Void {name}(IEnumerable<T> sourceArray, Int32 sourceIndex, {by}, "
                "T[] destinationArray, Int32 destinationIndex, Int32 length)",
                transform_range, "A range of items, into the slots of a list.").in_form(range_form)


cdef add_matrix_transform(Kind kind, str name, str source, bint translate):
    summary = ("The vector times a matrix, or turned by a quaternion." if name == "Transform"
               else "The direction times a matrix, without its translation.")
    kind.static(f"T {name}({source}, Matrix matrix)", transform_by_matrix,
                summary).in_form(translate).with_out()
    if source.startswith("T "):
        add_array_forms(kind, name, "Matrix matrix", translate, translate)


cdef add_rotation(Kind kind, str source, int by_value, int by_ref):
    kind.static(f"T Transform({source}, Quaternion rotation)", transform_by_quaternion,
                "The value turned by a unit quaternion.").in_form(by_value).with_out(by_ref)


cdef declare_transforms():
    for kind in VECTOR2, VECTOR3:
        add_matrix_transform(kind, "Transform", "T position", True)
        add_matrix_transform(kind, "TransformNormal", "T normal", False)
    add_matrix_transform(VECTOR4, "Transform", "T vector", False)
    add_matrix_transform(VECTOR4, "Transform", "Vector3 position", True)
    add_matrix_transform(VECTOR4, "Transform", "Vector2 position", True)

    add_rotation(VECTOR2, "T value", rotation.VECTOR2, rotation.VECTOR2_REF)
    add_rotation(VECTOR3, "T value", rotation.VECTOR3, rotation.VECTOR3_REF)
    add_rotation(VECTOR4, "T value", rotation.VECTOR4, rotation.VECTOR4_REF)
    add_rotation(VECTOR4, "Vector3 value", rotation.VECTOR4, rotation.VECTOR4_REF)
    add_rotation(VECTOR4, "Vector2 value", rotation.VECTOR4_FROM_2, rotation.VECTOR4_FROM_2_REF)

    by = "Quaternion rotation"
    add_array_forms(VECTOR2, "Transform", by, rotation.VECTOR2_ARRAY, rotation.VECTOR2_RANGE)
    add_array_forms(VECTOR3, "Transform", by, rotation.VECTOR3_ARRAY, rotation.VECTOR3_RANGE)
    add_array_forms(VECTOR4, "Transform", by, rotation.VECTOR4_ARRAY, rotation.VECTOR4_RANGE)


declare_transforms()
