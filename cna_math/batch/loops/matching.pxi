# Which routine serves a row of the table, and whether it suits a call.

cdef dict STORED = {
    "rotation.VECTOR2": rotation.VECTOR2, "rotation.VECTOR2_REF": rotation.VECTOR2_REF,
    "rotation.VECTOR3": rotation.VECTOR3, "rotation.VECTOR3_REF": rotation.VECTOR3_REF,
    "rotation.VECTOR4": rotation.VECTOR4, "rotation.VECTOR4_REF": rotation.VECTOR4_REF,
}
cdef dict OPERATIONS = {
    "lanes.negate": paths.CNA_NEGATE, "lanes.add": paths.CNA_ADD,
    "lanes.subtract": paths.CNA_SUBTRACT, "lanes.multiply": paths.CNA_MULTIPLY,
    "lanes.divide": paths.CNA_DIVIDE, "lanes.minimum": paths.CNA_MINIMUM,
    "lanes.maximum": paths.CNA_MAXIMUM, "lanes.clamp": paths.CNA_CLAMP,
    "scalar.clamp": paths.CNA_CLAMP, "scalar.stored_distance": paths.CNA_DISTANCE,
    "x87.math_min": paths.CNA_MATH_MIN, "x87.math_max": paths.CNA_MATH_MAX,
}
cdef dict BY_ONE_NUMBER = {"lanes.scale": paths.CNA_SCALE, "lanes.divide_by": paths.CNA_DIVIDE_BY}


cdef Routine on_any_path(Run run, int width, int shared=NO_OPERAND, int option=0) noexcept:
    cdef Routine routine
    routine.run, routine.is_extra, routine.width = run, False, width
    routine.shared, routine.option = shared, option
    return routine


cdef Routine extra(Run run, int width, int shared=NO_OPERAND, int option=0) noexcept:
    cdef Routine routine = on_any_path(run, width, shared, option)
    routine.is_extra = True
    return routine


cdef Routine with_packing(Run run, int width, str type_name) except *:
    """Halves are left to the kernel."""
    layout = layout_of(type_name)
    cdef Routine routine = extra(run, width)
    if layout.coding == HALF:
        routine.run = NULL
    routine.packing.size = layout.size
    routine.packing.is_signed = layout.coding in (SIGNED_UNIT, SIGNED_WHOLE)
    routine.packing.is_unit = layout.coding in (UNIT, SIGNED_UNIT)
    routine.packing.bits, routine.packing.shift = layout.bits, layout.shift
    return routine


cdef void find_routines(member, list kinds, Routine* routines) except *:
    """Fills in up to two, the faster first. `kinds` are the types of the operands that are given."""
    kernel = member.kernel
    if kernel is None or not kinds:
        return
    function, names = kernel.function, [kind.name for kind in kinds]
    cdef int width = kinds[0].size // WORD, result_width = member.result.size // WORD, at
    cdef bint is_vector = names[0] in ("Vector2", "Vector3", "Vector4", "Quaternion")
    cdef bint keeps_type = member.result is kinds[0]

    if function == "matrix.transform" and is_vector and keeps_type:
        routines[0] = on_any_path(transform, width, 1, member.short_name == "Transform")
    elif function == "matrix.multiply":
        routines[0] = on_any_path(multiply, width)
    elif function == "lanes.normalize" and width == 3:
        routines[0] = on_any_path(normalize, width)
    elif function in OPERATIONS:
        routines[0] = extra(lanewise, width, NO_OPERAND, OPERATIONS[function])
    elif function in BY_ONE_NUMBER:
        routines[0] = extra(lanewise, result_width, names.index("Single"), BY_ONE_NUMBER[function])
    elif function == "packing.pack_vector" and is_vector:
        routines[0] = with_packing(pack, width, member.owner.name)
    elif function in ("packing.unpack_lanes", "color.to_vector", "color.to_vector3"):
        routines[0] = with_packing(unpack, result_width, member.owner.name)
    elif function == "scalar.lerp":
        routines[0] = extra(lerp, width, 2)
        routines[1] = extra(lanewise, width, NO_OPERAND, paths.CNA_LERP)
    elif function == "lanes.dot" and is_vector:
        routines[0] = extra(dot, width)
    elif function == "lanes.length" and is_vector:
        routines[0] = extra(length, width)
    elif function == "lanes.distance" and is_vector:
        routines[0] = extra(distance, width)
    elif function == "vector.cross":
        routines[0] = extra(cross, width)
    elif function == "lanes.lerp":
        routines[0] = extra(lerp, width, 2)
        if is_vector:
            routines[1] = extra(lerp, width)
    elif function == "rotation.rotate" and keeps_type and kernel.stored in STORED:
        routines[0] = extra(rotate, width, 1, STORED[kernel.stored])
    elif function == "color.from_vector" and is_vector:
        routines[0] = extra(pack_color, width)
    elif function in ("culling.contains_sphere", "culling.contains_box"):
        routines[0] = extra(cull, kinds[1].size // WORD, 0)
    elif function in ("culling.intersects_sphere", "culling.intersects_box"):
        at = names.index("BoundingFrustum")
        routines[0] = extra(meet_frustum, kinds[1 - at].size // WORD, at)
    elif function in ("ray.meet_sphere", "ray.meet_box"):
        at = names.index("Ray")
        routines[0] = extra(pick, kinds[1 - at].size // WORD, at)


cdef bint suits(const Routine* routine, const paths.Path* path, const Grid* grid) noexcept nogil:
    cdef const Cursor* result = &grid.cursors[grid.operands]
    cdef bint is_offered = path.extras != NULL if routine.is_extra else path.transform != NULL
    return (routine.run != NULL and is_offered
            and result.is_dense and result.layout.step == result.port.size
            and (routine.shared == NO_OPERAND or grid.cursors[routine.shared].layout.step == 0))
