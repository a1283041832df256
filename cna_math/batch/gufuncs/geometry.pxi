# Bounding shapes, and the verdicts of frusta and rays on them.

cdef inline frustum.Frustum* frustum_of(Context* context, const Item* given) noexcept nogil:
    """The planes and corners are worked out only when the matrix changes."""
    if not context.has_frustum or memcmp(&context.frustum.matrix, given, sizeof(Mat4)):
        frustum.set_matrix(&context.frustum, given.mat4)
        context.has_frustum = True
    return &context.frustum


cdef void frustum_intersects_sphere(Context* context, const Item* a, const Item* b, const Item* c,
                                    Item* out) noexcept nogil:
    (<uint8_t*>out)[0] = culling.intersects_sphere(frustum_of(context, a), b.sphere)


cdef void frustum_intersects_box(Context* context, const Item* a, const Item* b, const Item* c,
                                 Item* out) noexcept nogil:
    (<uint8_t*>out)[0] = culling.intersects_box(frustum_of(context, a), b.box)


cdef void frustum_contains_sphere(Context* context, const Item* a, const Item* b, const Item* c,
                                  Item* out) noexcept nogil:
    (<uint8_t*>out)[0] = culling.contains_sphere(frustum_of(context, a), b.sphere)


cdef void frustum_contains_box(Context* context, const Item* a, const Item* b, const Item* c,
                               Item* out) noexcept nogil:
    (<uint8_t*>out)[0] = culling.contains_box(frustum_of(context, a), b.box)


cdef inline float distance_of(ray.Hit hit) noexcept nogil:
    return hit.distance if hit.found else INFINITY


cdef void ray_intersects_sphere(Context* context, const Item* a, const Item* b, const Item* c,
                                Item* out) noexcept nogil:
    out.single = distance_of(ray.meet_sphere(a.ray, b.sphere))


cdef void ray_intersects_box(Context* context, const Item* a, const Item* b, const Item* c,
                             Item* out) noexcept nogil:
    out.single = distance_of(ray.meet_box(a.ray, b.box))


cdef inline Points points_at(char** data, const npy_intp* sizes, const npy_intp* steps,
                             npy_intp index) noexcept nogil:
    return Points(data[0] + index * steps[0], sizes[1], steps[2], steps[3])


cdef void bounding_spheres(char** data, const npy_intp* sizes, const npy_intp* steps,
                           void* plan) noexcept nogil:
    cdef Item made
    cdef npy_intp i
    for i in range(sizes[0] if sizes[1] else 0):
        made.sphere = sphere.from_points(points_at(data, sizes, steps, i))
        scatter(&made, data[1] + i * steps[1], Layout(1, 4, 0, steps[4]))
    stay_silent()


cdef void bounding_boxes(char** data, const npy_intp* sizes, const npy_intp* steps,
                         void* plan) noexcept nogil:
    cdef Item made
    cdef npy_intp i
    for i in range(sizes[0]):
        made.box = box.from_points(points_at(data, sizes, steps, i))
        scatter(&made, data[1] + i * steps[1], Layout(2, 3, steps[4], steps[5]))
    stay_silent()


cdef define_geometry():
    view, rays, spheres, boxes = "f4 frustum(4,4)", "f4 ray(2,3)", "f4 spheres(4)", "f4 boxes(2,3)"
    define_each("frustum_intersects_spheres", f"{view}, {spheres} -> bool out()",
                frustum_intersects_sphere)
    define_each("frustum_intersects_boxes", f"{view}, {boxes} -> bool out()", frustum_intersects_box)
    define_each("frustum_contains_spheres", f"{view}, {spheres} -> u1 out()", frustum_contains_sphere)
    define_each("frustum_contains_boxes", f"{view}, {boxes} -> u1 out()", frustum_contains_box)
    define_each("ray_intersects_spheres", f"{rays}, {spheres} -> f4 out()", ray_intersects_sphere)
    define_each("ray_intersects_boxes", f"{rays}, {boxes} -> f4 out()", ray_intersects_box)
    define("bounding_sphere", "f4 points(n,3) -> f4 out(4)", bounding_spheres)
    define("bounding_box", "f4 points(n,3) -> f4 out(2,3)", bounding_boxes)


define_geometry()
