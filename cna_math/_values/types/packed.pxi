# The packed vectors. For all their members, `call.form` is the type's row in `layouts`.

cdef packing.Layout* layouts = <packing.Layout*>PyMem_Calloc(len(LAYOUTS), sizeof(packing.Layout))


cdef packed_from_numbers(Call* call):
    cdef packing.Layout* layout = &layouts[call.form]
    cdef float[4] numbers
    for i in range((<Overload>call.overload).c.count):
        numbers[i] = call.arg[i].single
    call.result.packed = packing.pack(layout, packing.spread(layout, numbers))


cdef packed_from_vector(Call* call):
    cdef Vec4 given = vec4(0, 0, 0, 0)
    memcpy(&given, call.arg[0], parameter_kind(call, 0).size)
    call.result.packed = packing.pack(&layouts[call.form], given)


cdef packed_to_vector4(Call* call):
    call.result.vec4 = packing.unpack(&layouts[call.form], call.arg[0].packed)


cdef packed_to_own_lanes(Call* call):
    cdef Vec4 unpacked = packing.unpack(&layouts[call.form], call.arg[0].packed)
    cdef int given = 0
    for i in range(4):
        if layouts[call.form].bits[i]:
            call.result.lane[given] = unpacked.lane[i]
            given += 1


cdef packed_hash_code(Call* call):
    call.result.word[0] = call.arg[0].word[0] ^ call.arg[0].word[1]


cdef packed_hex_text(Call* call):
    return format(call.arg[0].packed, f"0{2 * owner_of(call).state_size}X")


cdef packed_half_text(Call* call):
    cdef int count = owner_of(call).state_size // 2
    unpacked = receiver_copy(call).ToVector4()
    return xna_text(unpacked.X) if count == 1 else braced(unpacked, "XYZW"[:count])


cdef declare_packed(int row, str name, object layout):
    word = {1: "Byte", 2: "UInt16", 4: "UInt32", 8: "UInt64"}[layout.size]
    cdef Kind kind = declare_struct(name, layout.summary, [(f"{word} PackedValue", "The bits.")])
    cdef int count = len(layout.lanes)
    layouts[row] = packing.Layout(layout.coding, layout.bits, layout.shift)
    kind.module, kind.size = "cna_math.packed_vector", sizeof(uint64_t)
    kind.is_sequence, kind.repr_names_fields = False, True
    kind.buffer("B", 1, [layout.size])

    if count > 1:
        numbers, own = "xyzw"[:count], f"Vector{count} ToVector{count}()"
        kind.static(f"new(Vector{count} vector)", packed_from_vector, "Packs a vector.").in_form(row)
    elif layout.lanes == [3]:
        numbers, own = ["alpha"], "Single ToAlpha()"
    else:
        numbers, own = ["value"], "Single ToSingle()"
    kind.static(f"new({', '.join(['Single ' + each for each in numbers])})", packed_from_numbers,
                "Packs each number, rounded and clamped.").in_form(row)
    add_object_members(kind, packed_half_text if layout.coding == packing.HALF else packed_hex_text,
                       packed_hash_code)
    kind.method("Void PackFromVector4(Vector4 vector)", packed_from_vector,
                "Packs the lanes that this type has.").in_form(row).swapped().in_place()
    kind.method("Vector4 ToVector4()", packed_to_vector4,
                "Unpacks it; a lane that it lacks is 0, or 1 for W.").in_form(row)
    if count < 4:
        kind.method(own, packed_to_own_lanes, "Unpacks it.").in_form(row)


cdef declare_packed_vectors():
    for row, (name, layout) in enumerate(LAYOUTS.items()):
        declare_packed(row, name, layout)


declare_packed_vectors()
