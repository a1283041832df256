# `Intersects` and `Contains`, for every pair of shapes.

cdef box_meets_box(Call* call):
    call.result.integer = box.intersects_box(call.arg[0].box, call.arg[1].box)


cdef box_meets_sphere(Call* call):
    call.result.integer = box.intersects_sphere(call.arg[0].box, call.arg[1].sphere)


cdef sphere_meets_sphere(Call* call):
    call.result.integer = sphere.intersects_sphere(call.arg[0].sphere, call.arg[1].sphere)


cdef frustum_meets_box(Call* call):
    call.result.integer = culling.intersects_box(&call.arg[0].frustum, call.arg[1].box)


cdef frustum_meets_sphere(Call* call):
    call.result.integer = culling.intersects_sphere(&call.arg[0].frustum, call.arg[1].sphere)


cdef frustum_meets_frustum(Call* call):
    call.result.integer = culling.intersects_frustum(&call.arg[0].frustum, &call.arg[1].frustum)


cdef box_side(Call* call):
    call.result.integer = box.side_of(call.arg[0].box, call.arg[1].plane)


cdef sphere_side(Call* call):
    call.result.integer = sphere.side_of(call.arg[0].sphere, call.arg[1].plane)


cdef frustum_side(Call* call):
    call.result.integer = culling.side_of(&call.arg[0].frustum, call.arg[1].plane)


cdef ray_meets_plane(Call* call):
    call.result.hit = ray.meet_plane(call.arg[0].ray, call.arg[1].plane, call.form)


cdef ray_meets_box(Call* call):
    call.result.hit = ray.meet_box(call.arg[0].ray, call.arg[1].box)


cdef ray_meets_sphere(Call* call):
    call.result.hit = ray.meet_sphere(call.arg[0].ray, call.arg[1].sphere)


cdef frustum_meets_ray(Call* call):
    call.result.hit = culling.meet_ray(&call.arg[0].frustum, call.arg[1].ray)


cdef box_contains_point(Call* call):
    call.result.integer = box.contains_point(call.arg[0].box, call.arg[1].vec3)


cdef box_contains_box(Call* call):
    call.result.integer = box.contains_box(call.arg[0].box, call.arg[1].box)


cdef box_contains_sphere(Call* call):
    call.result.integer = box.contains_sphere(call.arg[0].box, call.arg[1].sphere)


cdef box_contains_frustum(Call* call):
    call.result.integer = culling.within_box(&call.arg[1].frustum, call.arg[0].box)


cdef sphere_contains_point(Call* call):
    call.result.integer = sphere.contains_point(call.arg[0].sphere, call.arg[1].vec3, call.form)


cdef sphere_contains_box(Call* call):
    call.result.integer = sphere.contains_box(call.arg[0].sphere, call.arg[1].box)


cdef sphere_contains_sphere(Call* call):
    call.result.integer = sphere.contains_sphere(call.arg[0].sphere, call.arg[1].sphere)


cdef sphere_contains_frustum(Call* call):
    call.result.integer = culling.within_sphere(&call.arg[1].frustum, call.arg[0].sphere)


cdef frustum_contains_point(Call* call):
    call.result.integer = culling.contains_point(&call.arg[0].frustum, call.arg[1].vec3)


cdef frustum_contains_box(Call* call):
    call.result.integer = culling.contains_box(&call.arg[0].frustum, call.arg[1].box)


cdef frustum_contains_sphere(Call* call):
    call.result.integer = culling.contains_sphere(&call.arg[0].frustum, call.arg[1].sphere)


cdef frustum_contains_frustum(Call* call):
    call.result.integer = culling.contains_frustum(&call.arg[0].frustum, &call.arg[1].frustum)


cdef dict SHAPES = {"point": "Vector3", "plane": "Plane", "ray": "Ray", "box": "BoundingBox",
                    "sphere": "BoundingSphere", "frustum": "BoundingFrustum"}
cdef dict VERDICTS = {
    "Boolean": "Whether the shapes meet.",
    "Single?": "How far along the ray they first meet: 0 from inside, `None` for a miss.",
    "PlaneIntersectionType": "The side of the plane on which the shape lies.",
    "ContainmentType": "Whether the other shape lies outside this one, inside it or across it.",
}


cdef add_verdict(str shape, str name, str other, str returns, Thunk thunk, bint swapped):
    """XNA has an `out` form wherever the argument is a struct."""
    cdef Kind kind = _kinds[SHAPES[shape]]
    cdef Overload overload = kind.method(f"{returns} {name}({SHAPES[other]} {other})", thunk,
                                         VERDICTS[returns])
    if swapped:
        overload.swapped()
    if other != "frustum":
        overload.with_out(BY_REF)


cdef add_intersects(str first, str second, str returns, Thunk thunk):
    """Each shape can ask about the other, and gets the same bits; but a plane asks no ray."""
    add_verdict(first, "Intersects", second, returns, thunk, False)
    if first != second and (first, second) != ("ray", "plane"):
        add_verdict(second, "Intersects", first, returns, thunk, True)


cdef add_contains(str shape, Thunk point, Thunk a_box, Thunk a_sphere, Thunk a_frustum):
    add_verdict(shape, "Contains", "point", "ContainmentType", point, False)
    add_verdict(shape, "Contains", "box", "ContainmentType", a_box, False)
    add_verdict(shape, "Contains", "sphere", "ContainmentType", a_sphere, False)
    add_verdict(shape, "Contains", "frustum", "ContainmentType", a_frustum, False)


add_intersects("box", "box", "Boolean", box_meets_box)
add_intersects("box", "sphere", "Boolean", box_meets_sphere)
add_intersects("sphere", "sphere", "Boolean", sphere_meets_sphere)
add_intersects("frustum", "box", "Boolean", frustum_meets_box)
add_intersects("frustum", "sphere", "Boolean", frustum_meets_sphere)
add_intersects("frustum", "frustum", "Boolean", frustum_meets_frustum)
add_intersects("box", "plane", "PlaneIntersectionType", box_side)
add_intersects("sphere", "plane", "PlaneIntersectionType", sphere_side)
add_intersects("frustum", "plane", "PlaneIntersectionType", frustum_side)
add_intersects("ray", "plane", "Single?", ray_meets_plane)
add_intersects("ray", "box", "Single?", ray_meets_box)
add_intersects("ray", "sphere", "Single?", ray_meets_sphere)
add_intersects("frustum", "ray", "Single?", frustum_meets_ray)
add_contains("box", box_contains_point, box_contains_box, box_contains_sphere, box_contains_frustum)
add_contains("sphere", sphere_contains_point, sphere_contains_box, sphere_contains_sphere,
             sphere_contains_frustum)
add_contains("frustum", frustum_contains_point, frustum_contains_box, frustum_contains_sphere,
             frustum_contains_frustum)
