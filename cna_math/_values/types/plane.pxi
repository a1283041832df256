# Plane. Its `Intersects` is in `verdicts.pxi`.

cdef plane_through(Call* call):
    call.result.plane = plane.through(call.arg[0].vec3, call.arg[1].vec3, call.arg[2].vec3)


cdef plane_normalize(Call* call):
    call.result.plane = plane.normalize(call.arg[0].plane)


cdef plane_transform(Call* call):
    call.result.plane = plane.transform(call.arg[0].plane, &call.arg[1].mat4)


cdef plane_dot_coordinate(Call* call):
    call.result.single = <float>plane.height(call.arg[0].plane, call.arg[1].vec3)


cdef plane_dot_normal(Call* call):
    call.result.single = <float>vector.dot(call.arg[0].plane.normal, call.arg[1].vec3)


cdef declare_plane():
    cdef Kind kind = declare_struct(
        "Plane", "The points whose dot product with `Normal`, plus `D`, is 0.",
        [("Vector3 Normal", "The direction of the front."),
         ("Single D", "The origin's height over the plane.")])
    kind.static("new(Single a, Single b, Single c, Single d)", new_from_words,
                "From its four coefficients.")
    kind.static("new(Vector3 normal, Single d)", new_joined, "From its fields.")
    kind.static("new(Vector4 value)", new_joined, "From its four coefficients.")
    kind.static("new(Vector3 point1, Vector3 point2, Vector3 point3)", plane_through,
                "Through three points; NaN if they are in line.")
    add_object_members(kind)
    kind.method("Void Normalize()", plane_normalize,
                "Scales this plane so that its normal has length 1.").in_place()
    kind.static("T Normalize(T value)", plane_normalize,
                "The plane scaled so that its normal has length 1.").with_out()
    kind.static("T Transform(T plane, Matrix matrix)", plane_transform,
                "The plane moved by a matrix, or turned by a quaternion.").with_out()
    add_rotation(kind, "T plane", rotation.PLANE, rotation.PLANE_REF)
    kind.method("Single Dot(Vector4 value)", lanes_dot,
                "The dot product with all four coefficients.").with_out()
    kind.method("Single DotCoordinate(Vector3 value)", plane_dot_coordinate,
                "A point's height over the plane.").with_out()
    kind.method("Single DotNormal(Vector3 value)", plane_dot_normal,
                "The dot product with the normal.").with_out()


declare_plane()
