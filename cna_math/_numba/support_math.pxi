# `System.Math` and C#'s integers. A function with a `result` returns a status, as a thunk does.

ctypedef double (*Unary)(double) noexcept nogil
ctypedef double (*Binary)(double, double) noexcept nogil


cdef int64_t to_int32(double value) noexcept nogil:
    return x87.to_int32(value)


cdef int64_t wrap32(uint64_t bits) noexcept nogil:
    return integers.wrap32(bits)


cdef int64_t big_multiply(int32_t a, int32_t b) noexcept nogil:
    return <int64_t>a * b


cdef int64_t least(int64_t a, int64_t b) noexcept nogil:
    return min(a, b)


cdef int64_t greatest(int64_t a, int64_t b) noexcept nogil:
    return max(a, b)


cdef int divide(int64_t a, int64_t b, int64_t* result) noexcept nogil:
    return integers.divide(a, b, &result[0], &result[1])


cdef int quotient(int32_t a, int32_t b, int64_t* result) noexcept nogil:
    cdef int64_t unused
    return integers.divide(a, b, result, &unused)


cdef int remainder(int32_t a, int32_t b, int64_t* result) noexcept nogil:
    cdef int64_t unused
    return integers.divide(a, b, &unused, result)


cdef int sign(double value, int64_t* result) noexcept nogil:
    result[0] = system_math.sign(value)
    return value != value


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
        "Abs": unary(math.fabs), "Abs.long": <size_t>integers.absolute,
        "Acos": unary(math.acos), "Asin": unary(math.asin), "Atan": unary(math.atan),
        "Atan2": binary(system_math.atan2),
        "Cos": unary(trig.cos), "Sin": unary(trig.sin), "Tan": unary(trig.tan),
        "Cosh": unary(math.cosh), "Sinh": unary(math.sinh), "Tanh": unary(math.tanh),
        "Ceiling": unary(math.ceil), "Floor": unary(math.floor), "Truncate": unary(math.trunc),
        "Round": unary(x87.math_round), "Round.digits": <size_t>round_to,
        "Exp": unary(math.exp), "Pow": binary(system_math.power), "Sqrt": unary(math.sqrt),
        "Log": unary(math.log), "Log.base": binary(system_math.log_in_base),
        "Log10": unary(math.log10),
        "Min": binary(x87.math_min), "Min.long": <size_t>least,
        "Max": binary(x87.math_max), "Max.long": <size_t>greatest,
        "IEEERemainder": binary(math.remainder), "Sign": <size_t>sign,
        "BigMul": <size_t>big_multiply, "DivRem": <size_t>divide,
        "idiv": <size_t>quotient, "irem": <size_t>remainder,
        "to_int32": <size_t>to_int32, "wrap32": <size_t>wrap32,
    }
