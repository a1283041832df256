# Color.

cdef inline bint has_alpha(Call* call) noexcept:
    return (<Overload>call.overload).c.count == 4


cdef color_from_integers(Call* call):
    cdef Value** arg = call.arg
    call.result.color = color.from_integers(arg[0].integer, arg[1].integer, arg[2].integer,
                                            arg[3].integer if has_alpha(call) else 255)


cdef color_from_floats(Call* call):
    cdef Value** arg = call.arg
    call.result.color = color.from_vector(vec4(arg[0].single, arg[1].single, arg[2].single,
                                               arg[3].single if has_alpha(call) else 1))


cdef color_from_vector3(Call* call):
    cdef Vec3 rgb = call.arg[0].vec3
    call.result.color = color.from_vector(vec4(rgb.x, rgb.y, rgb.z, 1))


cdef color_from_vector4(Call* call):
    call.result.color = color.from_vector(call.arg[0].vec4)


cdef color_premultiply_integers(Call* call):
    call.result.color = color.premultiply_integers(call.arg[0].integer, call.arg[1].integer,
                                                   call.arg[2].integer, call.arg[3].integer)


cdef color_premultiply_vector(Call* call):
    call.result.color = color.premultiply_vector(call.arg[0].vec4)


cdef color_to_vector3(Call* call):
    call.result.vec3 = color.to_vector(call.arg[0].color).xyz


cdef color_to_vector4(Call* call):
    call.result.vec4 = color.to_vector(call.arg[0].color)


cdef color_lerp(Call* call):
    call.result.color = color.lerp(call.arg[0].color, call.arg[1].color, call.arg[2].single)


cdef color_multiply(Call* call):
    call.result.color = color.multiply(call.arg[0].color, call.arg[1].single)


cdef color_set_word(Call* call):
    call.result.color = call.arg[1].color


cdef declare_color():
    cdef Kind kind = declare_struct(
        "Color", "A colour with alpha, as one word: AABBGGRR.",
        [(f"Byte {name[0]}", f"{name}, from 0 to 255.")
         for name in ("Red", "Green", "Blue", "Alpha")])
    kind.buffer("B", 1, [4])
    for channels in "rgb", "rgba":
        kind.static(f"new({', '.join(['Int32 ' + name for name in channels])})",
                    color_from_integers, "From integers, clamped from 0 to 255.")
        kind.static(f"new({', '.join(['Single ' + name for name in channels])})",
                    color_from_floats, "From floats, clamped from 0 to 1; NaN is 0.")
    kind.static("new(Vector3 vector)", color_from_vector3, "Opaque, from red, green and blue.")
    kind.static("new(Vector4 vector)", color_from_vector4, "From red, green, blue and alpha.")
    add_object_members(kind)
    for name, word in NAMED_COLORS.items():
        kind.constant(name, tuple(word.to_bytes(4, "little")))

    kind.accessor("UInt32 PackedValue", first_operand, color_set_word, "The word: AABBGGRR.")
    kind.method("Void PackFromVector4(Vector4 vector)", color_from_vector4,
                "Sets the colour from four floats.").swapped().in_place()
    kind.method("Vector3 ToVector3()", color_to_vector3, "Red, green and blue, from 0 to 1.")
    kind.method("Vector4 ToVector4()", color_to_vector4, "All four channels, from 0 to 1.")
    kind.static("T FromNonPremultiplied(Vector4 vector)", color_premultiply_vector,
                "The colour with red, green and blue multiplied by alpha.")
    kind.static("T FromNonPremultiplied(Int32 r, Int32 g, Int32 b, Int32 a)",
                color_premultiply_integers, "The same from integers, rounded down.")
    kind.static("T Lerp(T value1, T value2, Single amount)", color_lerp,
                "The blend, rounded down, with the amount clamped from 0 to 1.")
    for name in "Multiply", "op_Multiply":
        kind.static(f"T {name}(T value, Single scale)", color_multiply,
                    "All four channels scaled, rounded down and clamped.")


declare_color()
