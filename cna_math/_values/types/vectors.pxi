# Vector2, Vector3 and Vector4. Their transformations are in `transforms.pxi`.

cdef str CLAMP = "The value held between two bounds; NaN passes, and `min` wins over a lesser `max`."
cdef str LERP = "The point a fraction of the way from the first value to the second, unclamped."
cdef str SMOOTH_STEP = "A cubic ease between two values, with the amount clamped from 0 to 1."
cdef str BARYCENTRIC = "The point of a triangle with these weights for its second and third vertex."
cdef str CATMULL_ROM = "The Catmull-Rom spline through four values, between the middle two."
cdef str HERMITE = "The Hermite spline between two values with the given tangents."


cdef vector_filled(Call* call):
    for i in range(call.width):
        call.result.lane[i] = call.arg[0].single


cdef vector_distance(Call* call):
    call.result.single = lanes.distance(call.arg[0].lane, call.arg[1].lane, call.width)


cdef vector_distance_squared(Call* call):
    call.result.single = <float>lanes.distance_squared(floats(call.arg[0]), floats(call.arg[1]),
                                                       call.width)


cdef vector_cross(Call* call):
    call.result.vec3 = vector.cross(call.arg[0].vec3, call.arg[1].vec3)


cdef vector_reflect(Call* call):
    lanes.reflect(call.arg[0].lane, call.arg[1].lane, call.result.lane, call.width)


cdef vector_min(Call* call):
    lanes.minimum(call.arg[0].lane, call.arg[1].lane, call.result.lane, call.width)


cdef vector_max(Call* call):
    lanes.maximum(call.arg[0].lane, call.arg[1].lane, call.result.lane, call.width)


cdef vector_clamp(Call* call):
    lanes.clamp(call.arg[0].lane, call.arg[1].lane, call.arg[2].lane, call.result.lane, call.width)


cdef vector_smooth_step(Call* call):
    lanes.lerp(call.arg[0].lane, call.arg[1].lane, scalar.smooth_weight(call.arg[2].single),
               call.result.lane, call.width)


cdef vector_barycentric(Call* call):
    cdef Value** arg = call.arg
    for i in range(call.width):
        call.result.lane[i] = <float>scalar.barycentric(
            arg[0].lane[i], arg[1].lane[i], arg[2].lane[i], arg[3].single, arg[4].single)


cdef vector_catmull_rom(Call* call):
    cdef Value** arg = call.arg
    for i in range(call.width):
        call.result.lane[i] = <float>scalar.catmull_rom(
            arg[0].lane[i], arg[1].lane[i], arg[2].lane[i], arg[3].lane[i], arg[4].single, call.form)


cdef vector_hermite(Call* call):
    cdef Value** arg = call.arg
    for i in range(call.width):
        call.result.lane[i] = <float>scalar.hermite(
            arg[0].lane[i], arg[1].lane[i], arg[2].lane[i], arg[3].lane[i], arg[4].single, call.form)


cdef add_vector_arithmetic(Kind kind, str divider):
    pair = "T value1, T value2"
    add_arithmetic(kind, "Negate", "T value", lanes_negate, "The opposite vector.", wide_negate)
    add_arithmetic(kind, "Add", pair, lanes_add, "The sum.", wide_add)
    add_arithmetic(kind, "Subtract", pair, lanes_subtract, "The difference.", wide_subtract)
    add_arithmetic(kind, "Multiply", "T value1, Single scaleFactor", lanes_scale,
                   "Each component times a number, or times its counterpart.", wide_scale)
    add_arithmetic(kind, "Multiply", pair, lanes_multiply,
                   "Each component times its counterpart.", wide_multiply)
    add_left_scaling(kind).inlined(wide_scale)
    add_arithmetic(kind, "Divide", f"T value1, Single {divider}", lanes_divide_by,
                   "Each component over a number, or over its counterpart.", wide_divide_by)
    add_arithmetic(kind, "Divide", pair, lanes_divide,
                   "Each component over its counterpart.", wide_divide)


cdef add_interpolation(Kind kind, int width):
    pair = "T value1, T value2"
    kind.static(f"T Lerp({pair}, Single amount)", lanes_lerp, LERP).with_out()
    kind.static(f"T SmoothStep({pair}, Single amount)", vector_smooth_step, SMOOTH_STEP).with_out()
    kind.static(f"T Barycentric({pair}, T value3, Single amount1, Single amount2)",
                vector_barycentric, BARYCENTRIC).with_out()
    (kind.static(f"T CatmullRom({pair}, T value3, T value4, Single amount)",
                 vector_catmull_rom, CATMULL_ROM)
     .in_form(scalar.CUBE_STORED if width > 2 else scalar.ALL_WIDE)
     .with_out(scalar.CUBE_STORED if width < 4 else scalar.ALL_WIDE))
    (kind.static("T Hermite(T value1, T tangent1, T value2, T tangent2, Single amount)",
                 vector_hermite, HERMITE)
     .in_form(scalar.FIRST_WEIGHT_STORED if width == 2 else scalar.ALL_WIDE)
     .with_out(scalar.ALL_WIDE))


cdef Kind declare_vector(int width):
    cdef Kind kind = declare_floats(f"Vector{width}", f"A vector of {width} floats.",
                                    components("XYZW"[:width]))
    kind.static("new(Single value)", vector_filled, "With every component the same.")
    for shorter in range(2, width):
        rest = ", ".join([f"Single {name}" for name in "xyzw"[shorter:width]])
        kind.static(f"new(Vector{shorter} value, {rest})", new_joined, "From a shorter vector.")
    add_object_members(kind)
    kind.constant("Zero", (0,) * width)
    kind.constant("One", (1,) * width)
    for axis in range(width):
        kind.constant(f"Unit{'XYZW'[axis]}", tuple([int(i == axis) for i in range(width)]))

    pair = "T value1, T value2"
    add_vector_arithmetic(kind, "value2" if width == 3 else "divider")
    add_interpolation(kind, width)
    add_norm(kind, "vector" if width == 4 else "value").inlined(wide_length_squared)
    kind.static(f"Single Dot({pair if width == 2 else 'T vector1, T vector2'})", lanes_dot,
                "The dot product.").inlined(wide_dot).with_out()
    kind.static(f"Single Distance({pair})", vector_distance, "The distance between.").with_out()
    kind.static(f"Single DistanceSquared({pair})", vector_distance_squared,
                "The square of the distance between.").inlined(wide_distance_squared).with_out()
    kind.static(f"T Min({pair})", vector_min,
                "The lesser of each component; the second's where either is NaN.").with_out()
    kind.static(f"T Max({pair})", vector_max,
                "The greater of each component; the second's where either is NaN.").with_out()
    kind.static("T Clamp(T value1, T min, T max)", vector_clamp, CLAMP).with_out()
    if width < 4:
        kind.static("T Reflect(T vector, T normal)", vector_reflect,
                    "The vector bounced off a surface with this unit normal.").with_out()
    return kind


cdef Kind VECTOR2 = declare_vector(2), VECTOR3 = declare_vector(3), VECTOR4 = declare_vector(4)
VECTOR3.static("T Cross(T vector1, T vector2)", vector_cross, "The cross product.").with_out()
VECTOR3.constants.update(Up=(0, 1, 0), Down=(0, -1, 0), Right=(1, 0, 0), Left=(-1, 0, 0),
                         Forward=(0, 0, -1), Backward=(0, 0, 1))
