# cython: language_level=3, cdivision=True
# MathHelper's formulas. Results are wide: the caller's store rounds them.
from libc.math cimport fabs, remainder

from cna_math._kernels.x87 cimport stored_if

cdef extern from *:
    const double PI "((double)3.14159274f)"
    const double TWO_PI "((double)6.28318548f)"
    const double RADIANS_PER_DEGREE "((double)0.0174532924f)"
    const double DEGREES_PER_RADIAN "((double)57.2957764f)"
    const double FLOAT_EPSILON "((double)1.1920929e-7f)"
    const double SMALLEST_FLOAT "((double)1.401298e-45f)"


cdef enum SplineRounding:
    # The one temporary that a spline overload stores, if any.
    ALL_WIDE
    CUBE_STORED  # Catmull-Rom's amount cubed
    FIRST_WEIGHT_STORED  # Hermite's weight of the first value


cdef inline double to_radians(double degrees) noexcept nogil:
    return degrees * RADIANS_PER_DEGREE


cdef inline double to_degrees(double radians) noexcept nogil:
    return radians * DEGREES_PER_RADIAN


cdef inline double distance(double a, double b) noexcept nogil:
    return fabs(a - b)


cdef inline float stored_distance(float a, float b) noexcept nogil:
    """`MathHelper.Distance`, which rounds even where it is inlined."""
    return <float>distance(a, b)


cdef inline float clamp(float value, float low, float high) noexcept nogil:
    """A NaN value passes, a NaN bound is ignored, and `low` wins over a lesser `high`."""
    if value > high:
        value = high
    return low if value < low else value


cdef inline double lerp(double a, double b, double t) noexcept nogil:
    return a + (b - a) * t


cdef inline double barycentric(double a, double b, double c, double s, double t) noexcept nogil:
    return a + s * (b - a) + t * (c - a)


cdef inline double smooth_weight(float amount) noexcept nogil:
    cdef double t = clamp(amount, 0, 1)
    return t * t * (3.0 - 2.0 * t)


cdef inline double smooth_step(double a, double b, float amount) noexcept nogil:
    """The scalar form rounds the weight, where the vector forms keep it wide."""
    return lerp(a, b, <float>smooth_weight(amount))


cdef inline double catmull_rom(double a, double b, double c, double d, double t,
                               SplineRounding stored) noexcept nogil:
    cdef double square = t * t
    cdef double cube = stored_if(stored == CUBE_STORED, t * square)
    return 0.5 * (2.0 * b + (-a + c) * t + (2.0 * a - 5.0 * b + 4.0 * c - d) * square
                  + (-a + 3.0 * b - 3.0 * c + d) * cube)


cdef inline double hermite(double a, double tangent_a, double b, double tangent_b, double t,
                           SplineRounding stored) noexcept nogil:
    cdef double square = t * t
    cdef double cube = t * square
    cdef double weight_a = stored_if(stored == FIRST_WEIGHT_STORED, 2.0 * cube - 3.0 * square + 1.0)
    cdef double weight_b = -2.0 * cube + 3.0 * square
    return (a * weight_a + b * weight_b
            + tangent_a * (cube - 2.0 * square + t) + tangent_b * (cube - square))


cdef inline double wrap_angle(float radians) noexcept nogil:
    if radians > -PI and radians < PI:  # which is its own remainder
        return radians
    cdef float angle = <float>remainder(radians, TWO_PI)
    if angle <= -PI:
        return angle + TWO_PI
    return angle - TWO_PI if angle > PI else angle
