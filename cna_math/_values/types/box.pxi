# BoundingBox. Its `Contains` and `Intersects` are in `verdicts.pxi`.

cdef box_corners(Call* call):
    cdef Vec3[8] corners
    for i in range(8):
        corners[i] = box.corner(call.arg[0].box, i)
    return deliver_corners(call, corners)


cdef box_merged(Call* call):
    call.result.box = box.merge(call.arg[0].box, call.arg[1].box)


cdef box_from_sphere(Call* call):
    call.result.box = box.from_sphere(call.arg[0].sphere)


cdef box_from_points(Call* call):
    cdef bytearray points = gather_points(reference(call, 0))
    call.result.box = box.from_points(as_points(points))


cdef declare_box():
    cdef Kind kind = declare_struct(
        "BoundingBox", "A box aligned with the axes.",
        [("Vector3 Min", "The least corner."), ("Vector3 Max", "The greatest corner.")])
    kind.static("new(Vector3 min, Vector3 max)", new_joined, "From its corners, unchecked.")
    add_object_members(kind)
    add_corners(kind, box_corners, "the face of greatest Z")
    kind.static("T CreateMerged(T original, T additional)", box_merged,
                "The least box around both.").with_out()
    kind.static("T CreateFromSphere(BoundingSphere sphere)", box_from_sphere,
                "The least box around a sphere.").with_out()
    kind.static("T CreateFromPoints(IEnumerable<Vector3> points)", box_from_points,
                "The least box around one point or more.")


declare_box()
