# Viewport, from XNA's graphics assembly.

cdef viewport_new(Call* call):
    new_joined(call)
    call.result.viewport.max_depth = 1


cdef viewport_bounds(Call* call):
    call.result.rect = call.arg[0].viewport.bounds


cdef viewport_set_bounds(Call* call):
    call.result.viewport = call.arg[0].viewport
    call.result.viewport.bounds = call.arg[1].rect


cdef viewport_aspect_ratio(Call* call):
    call.result.single = viewport.aspect_ratio(call.arg[0].viewport)


cdef viewport_project(Call* call):
    call.result.vec3 = viewport.project(call.arg[0].viewport, call.arg[1].vec3, &call.arg[2].mat4,
                                        &call.arg[3].mat4, &call.arg[4].mat4)


cdef viewport_unproject(Call* call):
    call.result.vec3 = viewport.unproject(call.arg[0].viewport, call.arg[1].vec3, &call.arg[2].mat4,
                                          &call.arg[3].mat4, &call.arg[4].mat4)


cdef declare_viewport():
    cdef Kind kind = declare_struct(
        "Viewport", "The pixels and the range of depth onto which a scene is drawn.",
        RECTANGLE_FIELDS + [("Single MinDepth", "The near plane's depth."),
                            ("Single MaxDepth", "The far plane's depth.")])
    kind.repr_names_fields = True  # no constructor takes the depths
    for area in "Int32 x, Int32 y, Int32 width, Int32 height", "Rectangle bounds":
        kind.static(f"new({area})", viewport_new, "With depth from 0 to 1.")
    add_object_members(kind)
    kind.accessor("Rectangle Bounds", viewport_bounds, viewport_set_bounds, "A copy of its area.")
    kind.accessor("Single AspectRatio", viewport_aspect_ratio, NULL,
                  "Width over height, or 0 if either is 0.")
    operands = "Vector3 source, Matrix projection, Matrix view, Matrix world"
    kind.method(f"Vector3 Project({operands})", viewport_project,
                "The pixel and depth at which a point is drawn.")
    kind.method(f"Vector3 Unproject({operands})", viewport_unproject,
                "The point that is drawn at a pixel and depth.")


declare_viewport()
