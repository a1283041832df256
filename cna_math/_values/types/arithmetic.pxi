# Lane-by-lane arithmetic, which vectors, quaternions and matrices share.

cdef inline float* floats(Value* value) noexcept:
    return value.lane


cdef inline double* doubles(Value* value) noexcept:
    return value.wide


cdef lanes_negate(Call* call):
    lanes.negate(floats(call.arg[0]), floats(call.result), call.width)


cdef lanes_add(Call* call):
    lanes.add(floats(call.arg[0]), floats(call.arg[1]), floats(call.result), call.width)


cdef lanes_subtract(Call* call):
    lanes.subtract(floats(call.arg[0]), floats(call.arg[1]), floats(call.result), call.width)


cdef lanes_multiply(Call* call):
    lanes.multiply(floats(call.arg[0]), floats(call.arg[1]), floats(call.result), call.width)


cdef lanes_divide(Call* call):
    lanes.divide(floats(call.arg[0]), floats(call.arg[1]), floats(call.result), call.width)


cdef lanes_scale(Call* call):
    lanes.scale(floats(call.arg[0]), call.arg[1].single, floats(call.result), call.width)


cdef lanes_divide_by(Call* call):
    lanes.divide_by(floats(call.arg[0]), call.arg[1].single, floats(call.result), call.width)


cdef lanes_lerp(Call* call):
    lanes.lerp(call.arg[0].lane, call.arg[1].lane, call.arg[2].single, call.result.lane, call.width)


cdef lanes_dot(Call* call):
    call.result.single = <float>lanes.dot(floats(call.arg[0]), floats(call.arg[1]), call.width)


cdef lanes_length_squared(Call* call):
    call.result.single = <float>lanes.dot(floats(call.arg[0]), floats(call.arg[0]), call.width)


cdef lanes_length(Call* call):
    call.result.single = lanes.length(call.arg[0].lane, call.width)


cdef lanes_normalize(Call* call):
    if call.width == 3:  # a constant width unrolls the loops
        lanes.normalize(call.arg[0].lane, call.result.lane, 3)
    else:
        lanes.normalize(call.arg[0].lane, call.result.lane, call.width)


cdef add_arithmetic(Kind kind, str name, str parameters, Thunk thunk, str summary,
                    Thunk wide_thunk=NULL, int out_form=-1):
    """Adds `Add` or one of its like: by value, with `out`, and as an operator."""
    operator = OPERATORS[("Add", "Subtract", "Multiply", "Divide", "Negate").index(name)]
    cdef Overload method = kind.static(f"T {name}({parameters})", thunk, summary).with_out(out_form)
    cdef Overload symbol = kind.static(f"T {operator}({parameters})", thunk, summary)
    if wide_thunk != NULL:
        method.inlined(wide_thunk)
        symbol.inlined(wide_thunk)


cdef Overload add_left_scaling(Kind kind):
    return kind.static("T op_Multiply(Single scaleFactor, T value)", lanes_scale,
                       "Each component times a number.").swapped()


cdef Overload add_norm(Kind kind, str parameter):
    """Adds `Length`, `Normalize` and `LengthSquared`, and returns the last."""
    kind.method("Single Length()", lanes_length, "The length.")
    kind.method("Void Normalize()", lanes_normalize,
                "Scales this value to length 1; zero becomes NaN.").in_place()
    kind.static(f"T Normalize(T {parameter})", lanes_normalize,
                "The value scaled to length 1; zero gives NaN.").with_out()
    return kind.method("Single LengthSquared()", lanes_length_squared, "The square of the length.")
