# Values as the bytes that OpenGL, Vulkan and WebGPU read.

cdef enum:
    VEC4 = 16

cdef tuple PLAIN = (
    (Matrix, 64), (Vector3, 12), (Vector4, 16), (Vector2, 8), (Quaternion, 16), (Point, 8),
)


cdef int code(object value, Mat4* out) except -1:
    """Writes a value as a shader reads it, and returns its size."""
    cdef uint32_t word
    cdef int64_t whole
    if not isinstance(value, (float, int)):
        for cls, size in PLAIN:
            if is_a(value, cls):
                copy_state(value, out)
                return size
        if is_a(value, Color):
            copy_state(value, &word)
            out.row[0] = colors.to_vector(word)
            return sizeof(Vec4)
        if not isinstance(value, Real):
            raise TypeError(f"a shader has no type for a {type(value).__name__}")
    if isinstance(value, float) or not (isinstance(value, int) or isinstance(value, Integral)):
        out.lane[0] = <float>real_value(value)
        return sizeof(float)
    whole = int(value)
    if not -0x80000000LL <= whole <= 0xFFFFFFFFLL:
        raise OverflowError(f"a shader's integer has 32 bits, which cannot hold {value}")
    word = <uint32_t>whole
    memcpy(out, &word, sizeof(word))
    return sizeof(word)


cdef inline Py_ssize_t aligned(Py_ssize_t offset, int alignment) noexcept:
    return (offset + alignment - 1) & -alignment


cdef bytes coded_array(object items):
    """Each item takes a whole number of `vec4`s."""
    cdef Mat4 coded
    cdef list parts = []
    for item in items:
        memset(&coded, 0, sizeof(coded))
        size = aligned(code(item, &coded), VEC4)
        parts.append((<char*>&coded)[:size])
    return b"".join(parts)


def to_column_major_bytes(m):
    """Return the 64 bytes of a shader's `mat4`, for `m * v`. Translation is at floats 12 to 14.

    They are XNA's own bytes: its rows are the shader's columns.
    """
    if not is_a(m, Matrix):
        raise wrong_type(m, Matrix)
    return state_of(m)


def pack_std140(*members):
    """Return a uniform block of these members, padded to 16 bytes.

    An `int`, `bool` or `float` is a scalar, a `Point` an `ivec2`, a `Color` or `Quaternion` a
    `vec4`, and a list an array.
    """
    cdef Mat4 coded
    cdef list parts = []
    cdef bytes part
    cdef Py_ssize_t end = 0
    for member in members:
        if isinstance(member, (list, tuple)):
            part = coded_array(member)
        else:
            part = (<char*>&coded)[:code(member, &coded)]
        parts.append(part)
        end = start_of(part, end) + len(part)
    block = PyBytes_FromStringAndSize(NULL, aligned(end, VEC4))
    cdef char* data = block
    memset(data, 0, aligned(end, VEC4))
    end = 0
    for part in parts:
        end = start_of(part, end) + len(part)
        memcpy(data + end - len(part), <char*>part, len(part))
    return block


cdef inline Py_ssize_t start_of(bytes part, Py_ssize_t earliest) except -1:
    return aligned(earliest, len(part) if len(part) in (4, 8) else VEC4)


def write_into(buffer, offset, value):
    """Write one value, as `pack_std140` codes it, at a byte offset, and return where it ends.

    If it does not fit, `IndexError` is raised and nothing is written.
    """
    cdef Mat4 coded
    cdef Py_buffer view
    cdef int size = code(value, &coded)
    start = PyNumber_Index(offset)
    PyObject_GetBuffer(buffer, &view, PyBUF_RECORDS_RO)
    try:
        if view.readonly or not PyBuffer_IsContiguous(&view, c"C") or (
                view.format != NULL and strcmp(view.format, "O") == 0):
            raise TypeError("the buffer must be writable numbers that lie end to end")
        if not 0 <= start <= view.len - size:
            raise IndexError(f"bytes {start} to {start + size} do not lie in a buffer of {view.len}")
        memcpy(<char*>view.buf + <Py_ssize_t>start, &coded, size)
    finally:
        PyBuffer_Release(&view)
    return start + size
