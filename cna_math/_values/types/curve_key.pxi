# CurveKey.

cdef inline int compare_positions(float a, float b) noexcept:
    return 0 if a == b else -1 if a < b else 1


cdef key_compare(Call* call):
    call.result.integer = compare_positions(call.arg[0].key.position, call.arg[1].key.position)


cdef Kind declare_curve_key():
    cdef Kind kind = declare_struct(
        "CurveKey", "A point on a curve. A class in XNA, so a curve shares the key that it is given.",
        [("readonly Single Position", "Where on the curve it lies."),
         ("Single Value", "The curve's value there."),
         ("Single TangentIn", "The slope on arriving, per segment."),
         ("Single TangentOut", "The slope on leaving, per segment."),
         ("CurveContinuity Continuity", "How the curve goes on to the next key.")])
    kind.is_class = True
    place, tangents = "Single position, Single value", "Single tangentIn, Single tangentOut"
    kind.static(f"new({place})", new_joined, "Smooth, with flat tangents.")
    kind.static(f"new({place}, {tangents})", new_joined, "Smooth.")
    kind.static(f"new({place}, {tangents}, CurveContinuity continuity)", new_joined,
                "From its fields.")
    add_object_members(kind, NULL)
    kind.method("T Clone()", first_operand, "A copy.")
    kind.method("Int32 CompareTo(T other)", key_compare,
                "-1, 0 or 1, by position; 1 if either is NaN.")
    return kind


cdef Kind CURVE_KEY = declare_curve_key()
