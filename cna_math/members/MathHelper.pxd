# cython: language_level=3, cdivision=True
# The members of MathHelper. Written by scripts/generate/write_pxd.py: do not edit.
cimport cna_math._kernels.scalar as _scalar
cimport cna_math._kernels.x87 as _x87


cdef extern from *:
    const float E "2.7182817459106445f"
    const float Log2E "1.4426950216293335f"
    const float Log10E "0.4342944920063019f"
    const float Pi "3.1415927410125732f"
    const float TwoPi "6.2831854820251465f"
    const float PiOver2 "1.5707963705062866f"
    const float PiOver4 "0.7853981852531433f"


# MathHelper.ToRadians(Single): Degrees as radians.
cdef inline float ToRadians(float degrees) noexcept nogil:
    return <float>_scalar.to_radians(degrees)


# MathHelper.ToDegrees(Single): Radians as degrees.
cdef inline float ToDegrees(float radians) noexcept nogil:
    return <float>_scalar.to_degrees(radians)


# MathHelper.WrapAngle(Single): The same angle, above -pi and up to pi.
cdef inline float WrapAngle(float angle) noexcept nogil:
    return <float>_scalar.wrap_angle(angle)


# MathHelper.Distance(Single, Single): The magnitude of the difference.
cdef inline float Distance(float value1, float value2) noexcept nogil:
    return <float>_scalar.stored_distance(value1, value2)


# MathHelper.Min(Single, Single): The lesser.
cdef inline float Min(float value1, float value2) noexcept nogil:
    return <float>_x87.math_min(value1, value2)


# MathHelper.Max(Single, Single): The greater.
cdef inline float Max(float value1, float value2) noexcept nogil:
    return <float>_x87.math_max(value1, value2)


# MathHelper.Clamp(Single, Single, Single): The value held between two bounds.
cdef inline float Clamp(float value, float min, float max) noexcept nogil:
    return <float>_scalar.clamp(value, min, max)


# MathHelper.Lerp(Single, Single, Single): The point a fraction of the way from the first value to
# the second.
cdef inline float Lerp(float value1, float value2, float amount) noexcept nogil:
    return <float>_scalar.lerp(value1, value2, amount)


# MathHelper.SmoothStep(Single, Single, Single): A cubic ease between two values.
cdef inline float SmoothStep(float value1, float value2, float amount) noexcept nogil:
    return <float>_scalar.smooth_step(value1, value2, amount)


# MathHelper.Barycentric(Single, Single, Single, Single, Single): The point of a triangle with these
# weights for its second and third vertex.
cdef inline float Barycentric(
        float value1, float value2, float value3, float amount1, float amount2) noexcept nogil:
    return <float>_scalar.barycentric(value1, value2, value3, amount1, amount2)


# MathHelper.CatmullRom(Single, Single, Single, Single, Single): The Catmull-Rom spline through four
# values, between the middle two.
cdef inline float CatmullRom(
        float value1, float value2, float value3, float value4, float amount) noexcept nogil:
    return <float>_scalar.catmull_rom(value1, value2, value3, value4, amount, _scalar.ALL_WIDE)


# MathHelper.Hermite(Single, Single, Single, Single, Single): The Hermite spline between two values
# with the given tangents.
cdef inline float Hermite(
        float value1, float tangent1, float value2, float tangent2, float amount) noexcept nogil:
    return <float>_scalar.hermite(value1, tangent1, value2, tangent2, amount, _scalar.ALL_WIDE)
