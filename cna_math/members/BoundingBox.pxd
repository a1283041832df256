# cython: language_level=3, cdivision=True
# The members of BoundingBox. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Box, Frustum, Hit, Plane, Ray, Sphere, Vec3
cimport cna_math._kernels.box as _box
cimport cna_math._kernels.culling as _culling
cimport cna_math._kernels.ray as _ray
cimport cna_math._kernels.state as _state


cdef extern from *:
    const int CornerCount "8"


# BoundingBox.new(Vector3, Vector3): From its fields.
cdef inline Box new_Vector3_Vector3(Vec3 min, Vec3 max) noexcept nogil:
    cdef Box made
    memcpy(<char*>&made, <const char*>&min, 12)
    memcpy(<char*>&made + 12, <const char*>&max, 12)
    return made


# BoundingBox.new(): All zero.
cdef inline Box new() noexcept nogil:
    cdef Box made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00", 24)
    return made


# BoundingBox.new(BoundingBox): A copy, as C#'s assignment makes.
cdef inline Box new_BoundingBox(Box other) noexcept nogil:
    cdef Box made
    memcpy(<char*>&made, <const char*>&other, 24)
    return made


# BoundingBox.Equals(BoundingBox): Whether all fields are equal.
cdef inline bint Equals(Box self, Box other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 24, 63)


# BoundingBox.op_Equality(BoundingBox, BoundingBox): Whether they are equal.
cdef inline bint op_Equality(Box a, Box b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 24, 63)


# BoundingBox.op_Inequality(BoundingBox, BoundingBox): Whether they are unequal.
cdef inline bint op_Inequality(Box a, Box b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 24, 63)


# BoundingBox.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Box self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 24, 63)


# BoundingBox.GetCorners(): A list of the corners.
cdef inline void GetCorners(Box self, Vec3* result) noexcept nogil:
    cdef Vec3[8] made
    _box.corners(self, made)
    memcpy(result, made, sizeof(made))


# BoundingBox.GetCorners(Vector3[]): Puts the corners into the first eight slots of a list or a
# numpy array.
cdef inline void GetCorners_out(Box self, Vec3* result) noexcept nogil:
    cdef Vec3[8] made
    _box.corners(self, made)
    memcpy(result, made, sizeof(made))


# BoundingBox.CreateMerged(BoundingBox, BoundingBox): The least box around both.
cdef inline Box CreateMerged(Box original, Box additional) noexcept nogil:
    return _box.merge(original, additional)


# BoundingBox.CreateMerged(ref BoundingBox, ref BoundingBox, out BoundingBox): The least box around
# both.
cdef inline void CreateMerged_out(Box original, Box additional, Box* result) noexcept nogil:
    result[0] = _box.merge(original, additional)


# BoundingBox.CreateFromSphere(BoundingSphere): The least box around a sphere.
cdef inline Box CreateFromSphere(Sphere sphere) noexcept nogil:
    return _box.from_sphere(sphere)


# BoundingBox.CreateFromSphere(ref BoundingSphere, out BoundingBox): The least box around a sphere.
cdef inline void CreateFromSphere_out(Sphere sphere, Box* result) noexcept nogil:
    result[0] = _box.from_sphere(sphere)


# BoundingBox.Intersects(BoundingBox): Whether the two boxes meet.
cdef inline bint Intersects_BoundingBox(Box self, Box box) noexcept nogil:
    return <int32_t>_box.intersects_box(self, box)


# BoundingBox.Intersects(ref BoundingBox, out Boolean): Whether the two boxes meet.
cdef inline void Intersects_BoundingBox_out(Box self, Box box, bint* result) noexcept nogil:
    result[0] = <int32_t>_box.intersects_box(self, box)


# BoundingBox.Intersects(BoundingSphere): Whether the box and the sphere meet.
cdef inline bint Intersects_BoundingSphere(Box self, Sphere sphere) noexcept nogil:
    return <int32_t>_box.intersects_sphere(self, sphere)


# BoundingBox.Intersects(ref BoundingSphere, out Boolean): Whether the box and the sphere meet.
cdef inline void Intersects_BoundingSphere_out(
        Box self, Sphere sphere, bint* result) noexcept nogil:
    result[0] = <int32_t>_box.intersects_sphere(self, sphere)


# BoundingBox.Intersects(BoundingFrustum): Whether the frustum and the box meet.
cdef inline bint Intersects_BoundingFrustum(Box self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.intersects_box(frustum, self)


# BoundingBox.Intersects(Plane): The side of the plane on which the box lies.
cdef inline int32_t Intersects_Plane(Box self, Plane plane) noexcept nogil:
    return <int32_t>_box.side_of(self, plane)


# BoundingBox.Intersects(ref Plane, out PlaneIntersectionType): The side of the plane on which the
# box lies.
cdef inline void Intersects_Plane_out(Box self, Plane plane, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_box.side_of(self, plane)


# BoundingBox.Intersects(Ray): How far along the ray it first meets the box.
cdef inline Hit Intersects_Ray(Box self, Ray ray) noexcept nogil:
    return _ray.meet_box(ray, self)


# BoundingBox.Intersects(ref Ray, out Single?): How far along the ray it first meets the box.
cdef inline void Intersects_Ray_out(Box self, Ray ray, Hit* result) noexcept nogil:
    result[0] = _ray.meet_box(ray, self)


# BoundingBox.Contains(Vector3): Whether a point lies outside this box, or inside it.
cdef inline int32_t Contains_Vector3(Box self, Vec3 point) noexcept nogil:
    return <int32_t>_box.contains_point(self, point)


# BoundingBox.Contains(ref Vector3, out ContainmentType): Whether a point lies outside this box, or
# inside it.
cdef inline void Contains_Vector3_out(Box self, Vec3 point, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_box.contains_point(self, point)


# BoundingBox.Contains(BoundingBox): Whether a box lies outside this box, inside it, or across its
# surface.
cdef inline int32_t Contains_BoundingBox(Box self, Box box) noexcept nogil:
    return <int32_t>_box.contains_box(self, box)


# BoundingBox.Contains(ref BoundingBox, out ContainmentType): Whether a box lies outside this box,
# inside it, or across its surface.
cdef inline void Contains_BoundingBox_out(Box self, Box box, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_box.contains_box(self, box)


# BoundingBox.Contains(BoundingSphere): Whether a sphere lies outside this box, inside it, or across
# its surface.
cdef inline int32_t Contains_BoundingSphere(Box self, Sphere sphere) noexcept nogil:
    return <int32_t>_box.contains_sphere(self, sphere)


# BoundingBox.Contains(ref BoundingSphere, out ContainmentType): Whether a sphere lies outside this
# box, inside it, or across its surface.
cdef inline void Contains_BoundingSphere_out(
        Box self, Sphere sphere, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_box.contains_sphere(self, sphere)


# BoundingBox.Contains(BoundingFrustum): Whether a frustum lies outside this box, inside it, or
# across its surface.
cdef inline int32_t Contains_BoundingFrustum(Box self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.within_box(frustum, self)
