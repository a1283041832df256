# Values that stay in the x87's registers, and the members that XNA's JIT inlines, on doubles.

cdef wide_negate(Call* call):
    lanes.negate(doubles(call.arg[0]), doubles(call.result), call.width)


cdef wide_add(Call* call):
    lanes.add(doubles(call.arg[0]), doubles(call.arg[1]), doubles(call.result), call.width)


cdef wide_subtract(Call* call):
    lanes.subtract(doubles(call.arg[0]), doubles(call.arg[1]), doubles(call.result), call.width)


cdef wide_multiply(Call* call):
    lanes.multiply(doubles(call.arg[0]), doubles(call.arg[1]), doubles(call.result), call.width)


cdef wide_divide(Call* call):
    lanes.divide(doubles(call.arg[0]), doubles(call.arg[1]), doubles(call.result), call.width)


cdef wide_scale(Call* call):
    lanes.scale(doubles(call.arg[0]), call.arg[1].wide[0], doubles(call.result), call.width)


cdef wide_divide_by(Call* call):
    lanes.divide_by(doubles(call.arg[0]), call.arg[1].wide[0], doubles(call.result), call.width)


cdef wide_dot(Call* call):
    call.result.wide[0] = lanes.dot(doubles(call.arg[0]), doubles(call.arg[1]), call.width)


cdef wide_length_squared(Call* call):
    call.result.wide[0] = lanes.dot(doubles(call.arg[0]), doubles(call.arg[0]), call.width)


cdef wide_distance_squared(Call* call):
    call.result.wide[0] = lanes.distance_squared(doubles(call.arg[0]), doubles(call.arg[1]),
                                                 call.width)


cdef wide_to_radians(Call* call):
    call.result.wide[0] = scalar.to_radians(call.arg[0].wide[0])


cdef wide_to_degrees(Call* call):
    call.result.wide[0] = scalar.to_degrees(call.arg[0].wide[0])


cdef wide_distance(Call* call):
    call.result.wide[0] = scalar.distance(call.arg[0].wide[0], call.arg[1].wide[0])


cdef wide_lerp(Call* call):
    call.result.wide[0] = scalar.lerp(call.arg[0].wide[0], call.arg[1].wide[0], call.arg[2].wide[0])


cdef wide_barycentric(Call* call):
    cdef Value** arg = call.arg
    call.result.wide[0] = scalar.barycentric(arg[0].wide[0], arg[1].wide[0], arg[2].wide[0],
                                             arg[3].wide[0], arg[4].wide[0])


cdef object wide_operation(Operator operator, object left, object right):
    if not (is_real(left) and is_real(right)):
        return NotImplemented
    cdef double a = real_value(left), b = real_value(right)
    return WideNumber(a + b if operator == ADD else a - b if operator == SUBTRACT
                      else a * b if operator == MULTIPLY else a / b)


@cython.final
cdef class WideNumber(float):
    """A float that stays in a register. Its arithmetic stays there too, and never raises."""

    __array_priority__ = -1.0

    def __add__(left, right):
        return wide_operation(ADD, left, right)

    def __sub__(left, right):
        return wide_operation(SUBTRACT, left, right)

    def __mul__(left, right):
        return wide_operation(MULTIPLY, left, right)

    def __truediv__(left, right):
        return wide_operation(DIVIDE, left, right)

    def __neg__(self):
        return WideNumber(-float(self))

    def __pos__(self):
        return self

    def __abs__(self):
        return WideNumber(abs(float(self)))

    def __reduce__(self):
        return WideNumber, (float(self),)


def wide(value, /):
    """Marks a vector or a number as staying in registers, where results are not rounded."""
    cdef Value result
    cdef Kind kind
    for kind in VECTOR2, VECTOR3, VECTOR4:
        if is_a(value, kind):
            widen(payload(<PyObject*>value), kind.size // 4, &result)
            return to_python(kind.wide, &result)
        if is_wide(value, kind):
            return to_python(kind.wide, payload(<PyObject*>value))
    if not is_real(value):
        raise TypeError(f"wide takes a vector or a number, not a {type(value).__name__}")
    return WideNumber(real_value(value))


def f32(value, /):
    """Rounds a number as a store to a `float` does, or a wide vector to a plain one."""
    if is_real(value):
        return <float>real_value(value)
    for kind in VECTOR2, VECTOR3, VECTOR4:
        if accepts(kind, value):
            return kind.cls(value)
    raise TypeError(f"f32 takes a number or a vector, not a {type(value).__name__}")


cdef declare_wide(Kind plain):
    cdef Kind kind = declare_struct(
        f"Wide{plain.name}", f"A {plain.name} that stays in registers: see `wide`.",
        [(f"WideNumber {field.name}", field.summary) for field in plain.fields])
    kind.module, kind.narrow, plain.wide = "cna_math.clr", plain, kind
    parameters = ", ".join([f"WideNumber {field.name.lower()}" for field in plain.fields])
    kind.static(f"new({parameters})", new_joined, "From each component, unrounded.")


rename(WideNumber, "cna_math.clr")
declare_wide(VECTOR2)
declare_wide(VECTOR3)
declare_wide(VECTOR4)
