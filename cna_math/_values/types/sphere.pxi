# BoundingSphere. Its `Contains` and `Intersects` are in `verdicts.pxi`.

cdef sphere_new(Call* call):
    if call.arg[1].single < 0:
        raise ArgumentException("radius must not be negative")
    call.result.sphere = Sphere(call.arg[0].vec3, call.arg[1].single)


cdef sphere_merged(Call* call):
    call.result.sphere = sphere.merge(call.arg[0].sphere, call.arg[1].sphere, call.form)


cdef sphere_from_box(Call* call):
    call.result.sphere = sphere.across(call.arg[0].box.min, call.arg[0].box.max)


cdef sphere_from_points(Call* call):
    cdef bytearray points = gather_points(reference(call, 0))
    call.result.sphere = sphere.from_points(as_points(points))


cdef sphere_from_frustum(Call* call):
    call.result.sphere = sphere.from_points(dense_points(call.arg[0].frustum.corners, 8))


cdef sphere_transform(Call* call):
    call.result.sphere = sphere.transform(call.arg[0].sphere, &call.arg[1].mat4)


cdef declare_sphere():
    cdef Kind kind = declare_struct(
        "BoundingSphere", "A sphere.",
        [("Vector3 Center", "The centre."), ("Single Radius", "The radius.")])
    kind.repr_names_fields = True  # the constructor would refuse a negative radius
    kind.static("new(Vector3 center, Single radius)", sphere_new,
                "From its fields; the radius must not be negative.")
    add_object_members(kind)
    kind.static("T CreateMerged(T original, T additional)", sphere_merged,
                "The least sphere around both.").with_out(BY_REF)
    kind.static("T CreateFromBoundingBox(BoundingBox box)", sphere_from_box,
                "The sphere through a box's corners.").with_out()
    kind.static("T CreateFromPoints(IEnumerable<Vector3> points)", sphere_from_points,
                "A sphere around one point or more: not the least, and their order matters.")
    kind.static("T CreateFromFrustum(BoundingFrustum frustum)", sphere_from_frustum,
                "A sphere around a frustum's corners.")
    kind.method("T Transform(Matrix matrix)", sphere_transform,
                "The sphere moved, and grown by the longest of the matrix's axes.").with_out()


declare_sphere()
