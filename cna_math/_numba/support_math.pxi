# The parts of `System.Math` that are too large to inline.

ctypedef double (*Unary)(double) noexcept nogil
ctypedef double (*Binary)(double, double) noexcept nogil


cdef int round_to(double value, int32_t digits, int32_t mode, double* result) noexcept nogil:
    if not 0 <= digits <= system_math.MOST_DIGITS:
        return 1
    if not 0 <= mode <= 1:
        return 2
    result[0] = system_math.round_to(value, digits, mode)
    return 0


cdef size_t unary(Unary function) noexcept:
    return <size_t>function


cdef size_t binary(Binary function) noexcept:
    return <size_t>function


cdef dict math_functions():
    return {
        "Acos": unary(math.acos), "Asin": unary(math.asin), "Atan": unary(math.atan),
        "Atan2": binary(system_math.atan2),
        "Cos": unary(trig.cos), "Sin": unary(trig.sin), "Tan": unary(trig.tan),
        "Cosh": unary(math.cosh), "Sinh": unary(math.sinh), "Tanh": unary(math.tanh),
        "Exp": unary(math.exp), "Pow": binary(system_math.power),
        "Log": unary(math.log), "Log.base": binary(system_math.log_in_base),
        "Log10": unary(math.log10),
        "IEEERemainder": binary(math.remainder), "Round.digits": <size_t>round_to,
    }
