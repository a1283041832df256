# Matrix: its fields, rows and algebra. The `Create…` members are in `matrix_builders.pxi`.

cdef enum:
    NEGATED = 4  # added to a row's number, in `call.form`


cdef inline Vec3 signed_row(Call* call, Vec3 row) noexcept:
    return vector.negate(row) if call.form & NEGATED else row


cdef matrix_get_row(Call* call):
    call.result.vec3 = signed_row(call, call.arg[0].mat4.row[call.form % NEGATED].xyz)


cdef matrix_set_row(Call* call):
    call.result.mat4 = call.arg[0].mat4
    call.result.mat4.row[call.form % NEGATED].xyz = signed_row(call, call.arg[1].vec3)


cdef matrix_multiply(Call* call):
    paths.multiply(&call.arg[0].mat4, &call.arg[1].mat4, &call.result.mat4)


cdef matrix_transpose(Call* call):
    call.result.mat4 = matrix.transpose(&call.arg[0].mat4)


cdef matrix_determinant(Call* call):
    call.result.single = <float>matrix.determinant(&call.arg[0].mat4)


cdef matrix_invert(Call* call):
    paths.invert(&call.arg[0].mat4, call.form, &call.result.mat4)


cdef matrix_rotate(Call* call):
    call.result.mat4 = rotation.rotate_rows(&call.arg[0].mat4, call.arg[1].vec4, call.form)


cdef matrix_decompose(Call* call):
    cdef Vec3 scale
    cdef Vec4 turn
    cdef bint success = decompose.decompose(&call.arg[0].mat4, &scale, &turn)
    return (success, to_python(VECTOR3, &scale), to_python(_kinds["Quaternion"], &turn),
            to_python(VECTOR3, &call.arg[0].mat4.row[3]))


cdef matrix_decompose_into(Call* call):
    call.result.integer, *parts = matrix_decompose(call)
    for i, part in enumerate(parts):
        store(kind_of(part), reference(call, 1 + i), payload(<PyObject*>part))


cdef matrix_text(Call* call):
    value = receiver_copy(call)
    rows = [braced(value, [f"M{row}{column}" for column in "1234"]) for row in "1234"]
    return "{ " + " ".join(rows) + " }"


cdef Kind declare_matrix():
    cdef Kind kind = declare_floats(
        "Matrix", "A 4x4 matrix for row vectors, with its translation in row four.",
        [(f"M{row}{column}", f"Row {row}, column {column}.") for row in "1234" for column in "1234"])
    add_object_members(kind, matrix_text)
    kind.constant("Identity", (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1))
    for name, row in {"Up": 1, "Down": 1 + NEGATED, "Right": 0, "Left": NEGATED,
                      "Forward": 2 + NEGATED, "Backward": 2, "Translation": 3}.items():
        summary = f"A copy of row {row % NEGATED + 1}{', negated' if row & NEGATED else ''}."
        kind.accessor(f"Vector3 {name}", matrix_get_row, matrix_set_row, summary, row)

    pair = "T matrix1, T matrix2"
    add_arithmetic(kind, "Negate", "T matrix", lanes_negate, "Each entry negated.")
    add_arithmetic(kind, "Add", pair, lanes_add, "The sum.")
    add_arithmetic(kind, "Subtract", pair, lanes_subtract, "The difference.")
    add_arithmetic(kind, "Multiply", pair, matrix_multiply,
                   "The product, which applies the first matrix and then the second.")
    add_arithmetic(kind, "Multiply", "T matrix1, Single scaleFactor", lanes_scale,
                   "Each entry times a number.")
    add_left_scaling(kind)
    add_arithmetic(kind, "Divide", pair, lanes_divide, "Each entry over its counterpart.")
    add_arithmetic(kind, "Divide", "T matrix1, Single divider", lanes_divide_by,
                   "Each entry over a number.")
    kind.static(f"T Lerp({pair}, Single amount)", lanes_lerp, LERP).with_out()
    kind.static("T Transpose(T matrix)", matrix_transpose, "With rows as columns.").with_out()
    kind.method("Single Determinant()", matrix_determinant, "The determinant.")
    kind.static("T Invert(T matrix)", matrix_invert,
                "The inverse; a singular matrix gives infinities and NaN.").with_out(BY_REF)
    (kind.static("T Transform(T value, Quaternion rotation)", matrix_rotate,
                 "The matrix followed by a rotation.")
     .in_form(rotation.MATRIX).with_out(rotation.MATRIX_REF))
    kind.method("Decomposition Decompose()", matrix_decompose,
                "Returns (success, scale, rotation, translation); it fails on a shear.")
    kind.method("Boolean Decompose(out Vector3 scale, out Quaternion rotation, "
                "out Vector3 translation)", matrix_decompose_into, "Fills three destinations.")
    return kind


cdef Kind MATRIX = declare_matrix()
