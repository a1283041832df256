# MathHelper. Its splines are the vectors' own, on one lane.

cdef helper_to_radians(Call* call):
    call.result.single = <float>scalar.to_radians(call.arg[0].single)


cdef helper_to_degrees(Call* call):
    call.result.single = <float>scalar.to_degrees(call.arg[0].single)


cdef helper_distance(Call* call):
    call.result.single = <float>scalar.distance(call.arg[0].single, call.arg[1].single)


cdef helper_min(Call* call):
    call.result.single = <float>x87.math_min(call.arg[0].single, call.arg[1].single)


cdef helper_max(Call* call):
    call.result.single = <float>x87.math_max(call.arg[0].single, call.arg[1].single)


cdef helper_smooth_step(Call* call):
    call.result.single = <float>scalar.smooth_step(call.arg[0].single, call.arg[1].single,
                                                   call.arg[2].single)


cdef helper_wrap_angle(Call* call):
    call.result.single = <float>scalar.wrap_angle(call.arg[0].single)


cdef declare_math_helper():
    cdef Kind kind = declare("MathHelper", OBJECT, "Constants and functions of single floats.")
    kind.size = sizeof(float)
    for name, value in {"E": math.e, "Log2E": math.log2(math.e), "Log10E": math.log10(math.e),
                        "Pi": math.pi, "TwoPi": math.tau, "PiOver2": math.pi / 2,
                        "PiOver4": math.pi / 4}.items():
        kind.constant(name, <float><double>value)

    pair = "Single value1, Single value2"
    kind.static("Single ToRadians(Single degrees)", helper_to_radians,
                "Degrees as radians.").inlined(wide_to_radians)
    kind.static("Single ToDegrees(Single radians)", helper_to_degrees,
                "Radians as degrees.").inlined(wide_to_degrees)
    kind.static("Single WrapAngle(Single angle)", helper_wrap_angle,
                "The same angle, above -pi and up to pi.")
    kind.static(f"Single Distance({pair})", helper_distance,
                "The magnitude of the difference.").inlined(wide_distance)
    kind.static(f"Single Min({pair})", helper_min, "The lesser, or NaN if either is.")
    kind.static(f"Single Max({pair})", helper_max, "The greater, or NaN if either is.")
    kind.static("Single Clamp(Single value, Single min, Single max)", vector_clamp, CLAMP)
    kind.static(f"Single Lerp({pair}, Single amount)", lanes_lerp, LERP).inlined(wide_lerp)
    kind.static(f"Single SmoothStep({pair}, Single amount)", helper_smooth_step, SMOOTH_STEP)
    kind.static(f"Single Barycentric({pair}, Single value3, Single amount1, Single amount2)",
                vector_barycentric, BARYCENTRIC).inlined(wide_barycentric)
    kind.static(f"Single CatmullRom({pair}, Single value3, Single value4, Single amount)",
                vector_catmull_rom, CATMULL_ROM)
    kind.static("Single Hermite(Single value1, Single tangent1, Single value2, Single tangent2, "
                "Single amount)", vector_hermite, HERMITE)


declare_math_helper()
