# Quaternion.

cdef quaternion_conjugate(Call* call):
    call.result.vec4 = quaternion.conjugate(call.arg[0].vec4)


cdef quaternion_inverse(Call* call):
    call.result.vec4 = quaternion.inverse(call.arg[0].vec4)


cdef quaternion_multiply(Call* call):
    call.result.vec4 = quaternion.multiply(call.arg[0].vec4, call.arg[1].vec4, call.form)


cdef quaternion_divide(Call* call):
    call.result.vec4 = quaternion.divide(call.arg[0].vec4, call.arg[1].vec4, call.form)


cdef quaternion_lerp(Call* call):
    call.result.vec4 = quaternion.lerp(call.arg[0].vec4, call.arg[1].vec4, call.arg[2].single,
                                       call.form)


cdef quaternion_slerp(Call* call):
    quaternion.slerp(&call.arg[0].vec4, &call.arg[1].vec4, call.arg[2].single, &call.result.vec4)


cdef quaternion_from_axis_angle(Call* call):
    call.result.vec4 = quaternion.from_axis_angle(call.arg[0].vec3, call.arg[1].single)


cdef quaternion_from_yaw_pitch_roll(Call* call):
    call.result.vec4 = quaternion.from_yaw_pitch_roll(call.arg[0].single, call.arg[1].single,
                                                      call.arg[2].single)


cdef quaternion_from_rotation_matrix(Call* call):
    call.result.vec4 = quaternion.from_rotation_matrix(&call.arg[0].mat4)


cdef str AXIS_ANGLE = "The rotation about a unit axis, in radians."
cdef str YAW_PITCH_ROLL = "The rotation by roll about Z, then pitch about X, then yaw about Y."


cdef declare_quaternion():
    cdef Kind kind = declare_floats("Quaternion", "A rotation, as four floats.", components("XYZW"))
    kind.static("new(Vector3 vectorPart, Single scalarPart)", new_joined, "From its two parts.")
    add_object_members(kind)
    kind.constant("Identity", (0, 0, 0, 1))

    pair = "T quaternion1, T quaternion2"
    add_arithmetic(kind, "Negate", "T quaternion", lanes_negate, "Each component negated.")
    add_arithmetic(kind, "Add", pair, lanes_add, "The sum.")
    add_arithmetic(kind, "Subtract", pair, lanes_subtract, "The difference.")
    add_arithmetic(kind, "Multiply", pair, quaternion_multiply,
                   "The product, which turns by the second and then the first.", NULL, BY_REF)
    add_arithmetic(kind, "Multiply", "T quaternion1, Single scaleFactor", lanes_scale,
                   "Each component times a number.")
    add_arithmetic(kind, "Divide", pair, quaternion_divide,
                   "The first times the inverse of the second.", NULL, BY_REF)
    add_norm(kind, "quaternion")
    kind.static(f"Single Dot({pair})", lanes_dot, "The dot product.").with_out()
    kind.method("Void Conjugate()", quaternion_conjugate, "Negates X, Y and Z.").in_place()
    kind.static("T Conjugate(T value)", quaternion_conjugate, "With X, Y and Z negated.").with_out()
    kind.static("T Inverse(T quaternion)", quaternion_inverse,
                "The conjugate over the squared length; zero gives NaN.").with_out()
    kind.static("T Concatenate(T value1, T value2)", quaternion_multiply,
                "The rotation by the first and then the second.").swapped().with_out(BY_REF)
    kind.static(f"T Lerp({pair}, Single amount)", quaternion_lerp,
                "The straight blend, the short way round, normalised.").with_out(BY_REF)
    kind.static(f"T Slerp({pair}, Single amount)", quaternion_slerp,
                "The blend at a steady rate along the shorter arc.").with_out()
    kind.static("T CreateFromAxisAngle(Vector3 axis, Single angle)", quaternion_from_axis_angle,
                AXIS_ANGLE).with_out()
    kind.static("T CreateFromYawPitchRoll(Single yaw, Single pitch, Single roll)",
                quaternion_from_yaw_pitch_roll, YAW_PITCH_ROLL).with_out()
    kind.static("T CreateFromRotationMatrix(Matrix matrix)", quaternion_from_rotation_matrix,
                "The rotation of a matrix that has no scale.").with_out()


declare_quaternion()
