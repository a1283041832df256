# The sRGB curve, and the orders of a colour's bytes within a word: of one value, or of an array.

ctypedef void (*Step)(const void* element, void* result) noexcept nogil


cdef double decode(double coded) noexcept:
    return coded / 12.92 if coded <= 0.04045 else pow((coded + 0.055) / 1.055, 2.4)


cdef double[256] LIGHTS = [decode(level / 255.0) for level in range(256)]


cdef uint8_t encode(double light) noexcept nogil:
    light = min(light, 1.0) if light > 0 else 0.0
    cdef double coded = 12.92 * light if light <= 0.0031308 else 1.055 * pow(light, 1 / 2.4) - 0.055
    return <uint8_t>rint(255 * coded)


cdef inline void decode_byte(const void* byte, void* light) noexcept nogil:
    (<float*>light)[0] = <float>LIGHTS[(<const uint8_t*>byte)[0]]


cdef inline void encode_byte(const void* light, void* byte) noexcept nogil:
    (<uint8_t*>byte)[0] = encode((<const float*>light)[0])


cdef inline void decode_color(const void* color, void* light) noexcept nogil:
    cdef int i
    for i in range(3):
        decode_byte(<const uint8_t*>color + i, <float*>light + i)
    (<float*>light)[3] = <float>unpack_unit((<const uint8_t*>color)[3], 255)


cdef inline void encode_color(const void* light, void* color) noexcept nogil:
    cdef int i
    for i in range(3):
        encode_byte(<const float*>light + i, <uint8_t*>color + i)
    (<uint8_t*>color)[3] = pack_unit((<const float*>light)[3], 255)


cdef inline void swap_red_and_blue(const void* word, void* result) noexcept nogil:
    cdef uint32_t bits = (<const uint32_t*>word)[0]
    (<uint32_t*>result)[0] = bits & 0xFF00FF00U | bits >> 16 & 0xFFU | (bits & 0xFFU) << 16


cdef inline void reverse_bytes(const void* word, void* result) noexcept nogil:
    cdef uint32_t bits = (<const uint32_t*>word)[0]
    (<uint32_t*>result)[0] = bits << 24 | (bits & 0xFF00U) << 8 | bits >> 8 & 0xFF00U | bits >> 24


cdef inline void run_steps(Step step, cnp.ndarray source, cnp.ndarray target) noexcept:
    """Both are contiguous, with an element for each index of their first axis."""
    cdef const char* element = cnp.PyArray_BYTES(source)
    cdef char* result = cnp.PyArray_BYTES(target)
    cdef cnp.npy_intp i, count = source.shape[0]
    cdef cnp.npy_intp size = source.strides[0], result_size = target.strides[0]
    with nogil:
        for i in range(count):
            step(element + i * size, result + i * result_size)


def srgb_to_linear(byte):
    """Return the light, from 0 to 1, that an sRGB byte stands for, or that of each in an array."""
    if not is_index(byte):
        return map_elements(srgb_to_linear, "Byte byte", "Single", byte,
                            lambda source, target: run_steps(decode_byte, source, target))
    if not 0 <= PyNumber_Index(byte) <= 255:
        raise ValueError(f"an sRGB byte lies from 0 to 255, not at {byte}")
    return LIGHTS[<int>PyNumber_Index(byte)]


def linear_to_srgb(light):
    """Return the nearest sRGB byte, or an array of them. Light is clamped, and NaN is 0."""
    if is_real(light):
        return encode(real_value(light))
    return map_elements(linear_to_srgb, "Single light", "Byte", light,
                        lambda source, target: run_steps(encode_byte, source, target))


def color_to_linear(color):
    """Return an sRGB colour as linear light, or an array of words as (..., 4). Alpha stays."""
    cdef uint32_t word
    cdef Vec4 light
    if not is_a(color, Color):
        return map_elements(color_to_linear, "Color color", "Vector4", color,
                            lambda source, target: run_steps(decode_color, source, target))
    copy_state(color, &word)
    decode_color(&word, &light)
    return from_state(Vector4, &light)


def color_from_linear(light):
    """Return linear light as an sRGB colour, or an array of (..., 4) as words."""
    cdef uint32_t word
    cdef Vec4 channels
    if not is_a(light, Vector4):
        return map_elements(color_from_linear, "Vector4 light", "Color", light,
                            lambda source, target: run_steps(encode_color, source, target))
    copy_state(light, &channels)
    encode_color(&channels, &word)
    return from_state(Color, &word)


cdef inline object reordered(Step step, object word):
    cdef int64_t whole = PyNumber_Index(word)
    cdef uint32_t bits = <uint32_t>whole
    if bits != whole:
        raise OverflowError(f"a word lies from 0 to 0xFFFFFFFF, not at {word}")
    step(&bits, &bits)
    return bits


def abgr_to_argb(word):
    """Return AABBGGRR, which is `Color.PackedValue`, as AARRGGBB. An array gives an array."""
    if is_index(word):
        return reordered(swap_red_and_blue, word)
    return map_elements(abgr_to_argb, "UInt32 words", "UInt32", word,
                        lambda source, target: run_steps(swap_red_and_blue, source, target))


def argb_to_abgr(word):
    """Return AARRGGBB as AABBGGRR. An array gives an array."""
    return abgr_to_argb(word)


def abgr_to_rgba(word):
    """Return AABBGGRR as RRGGBBAA. An array gives an array."""
    if is_index(word):
        return reordered(reverse_bytes, word)
    return map_elements(abgr_to_rgba, "UInt32 words", "UInt32", word,
                        lambda source, target: run_steps(reverse_bytes, source, target))


def rgba_to_abgr(word):
    """Return RRGGBBAA as AABBGGRR. An array gives an array."""
    return abgr_to_rgba(word)
