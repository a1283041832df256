# BoundingFrustum. Its `Contains` and `Intersects` are in `verdicts.pxi`.

cdef tuple FRUSTUM_PLANES = ("Near", "Far", "Left", "Right", "Top", "Bottom")


cdef void frustum_refresh(Value* value) noexcept:
    frustum.set_matrix(&value.frustum, value.mat4)


cdef frustum_new(Call* call):
    frustum.set_matrix(&call.result.frustum, call.arg[0].mat4)


cdef frustum_matrix(Call* call):
    call.result.mat4 = call.arg[0].frustum.matrix


cdef frustum_set_matrix(Call* call):
    frustum.set_matrix(&call.result.frustum, call.arg[1].mat4)


cdef frustum_plane(Call* call):
    call.result.plane = call.arg[0].frustum.planes[call.form]


cdef frustum_corners(Call* call):
    return deliver_corners(call, call.arg[0].frustum.corners)


cdef frustum_text(Call* call):
    return braced(receiver_copy(call), FRUSTUM_PLANES)


cdef declare_frustum():
    cdef Kind kind = declare("BoundingFrustum", FLAT,
                             "The volume that a view-projection matrix shows. A class in XNA.")
    kind.is_class, kind.size, kind.refresh = True, sizeof(frustum.Frustum), frustum_refresh
    kind.state_size, kind.float_words = MATRIX.size, MATRIX.float_words
    kind.static("new(Matrix value)", frustum_new, "From a view times a projection.")
    add_object_members(kind, frustum_text)
    add_corners(kind, frustum_corners, "the near face")
    kind.accessor("Matrix Matrix", frustum_matrix, frustum_set_matrix,
                  "A copy of the matrix; setting it recomputes the planes and corners.")
    for index, name in enumerate(FRUSTUM_PLANES):
        kind.accessor(f"Plane {name}", frustum_plane, NULL,
                      f"A copy of the {name.lower()} plane, whose normal points outward.", index)


declare_frustum()
