# cython: language_level=3, cdivision=True
# The members of BoundingSphere. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport BY_REF, BY_VALUE
from cna_math.members.types cimport Box, Frustum, Hit, Mat4, Plane, Ray, Sphere, Thrown, Vec3
cimport cna_math._kernels.box as _box
cimport cna_math._kernels.culling as _culling
cimport cna_math._kernels.ray as _ray
cimport cna_math._kernels.sphere as _sphere
cimport cna_math._kernels.state as _state


# BoundingSphere.new(Vector3, Single): From its fields.
cdef inline Thrown new_Vector3_Single(Vec3 center, float radius, Sphere* result) noexcept nogil:
    cdef Sphere made
    if radius < 0:
        return "ArgumentException: " \
            "radius must not be negative"
    memcpy(<char*>&made, <const char*>&center, 12)
    memcpy(<char*>&made + 12, <const char*>&radius, 4)
    result[0] = made
    return NULL


# BoundingSphere.new(): All zero.
cdef inline Sphere new() noexcept nogil:
    cdef Sphere made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# BoundingSphere.new(BoundingSphere): A copy, as C#'s assignment makes.
cdef inline Sphere new_BoundingSphere(Sphere other) noexcept nogil:
    cdef Sphere made
    memcpy(<char*>&made, <const char*>&other, 16)
    return made


# BoundingSphere.Equals(BoundingSphere): Whether all fields are equal.
cdef inline bint Equals(Sphere self, Sphere other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 16, 15)


# BoundingSphere.op_Equality(BoundingSphere, BoundingSphere): Whether they are equal.
cdef inline bint op_Equality(Sphere a, Sphere b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 16, 15)


# BoundingSphere.op_Inequality(BoundingSphere, BoundingSphere): Whether they are unequal.
cdef inline bint op_Inequality(Sphere a, Sphere b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 16, 15)


# BoundingSphere.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Sphere self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 16, 15)


# BoundingSphere.CreateMerged(BoundingSphere, BoundingSphere): The least sphere around both.
cdef inline Sphere CreateMerged(Sphere original, Sphere additional) noexcept nogil:
    return _sphere.merge(original, additional, BY_VALUE)


# BoundingSphere.CreateMerged(ref BoundingSphere, ref BoundingSphere, out BoundingSphere): The least
# sphere around both.
cdef inline void CreateMerged_out(
        Sphere original, Sphere additional, Sphere* result) noexcept nogil:
    result[0] = _sphere.merge(original, additional, BY_REF)


# BoundingSphere.CreateFromBoundingBox(BoundingBox): The sphere through a box's corners.
cdef inline Sphere CreateFromBoundingBox(Box box) noexcept nogil:
    return _sphere.across(box.min, box.max)


# BoundingSphere.CreateFromBoundingBox(ref BoundingBox, out BoundingSphere): The sphere through a
# box's corners.
cdef inline void CreateFromBoundingBox_out(Box box, Sphere* result) noexcept nogil:
    result[0] = _sphere.across(box.min, box.max)


# BoundingSphere.CreateFromFrustum(BoundingFrustum): A sphere around a frustum's corners.
cdef inline Sphere CreateFromFrustum(const Frustum* frustum) noexcept nogil:
    return _culling.sphere_around(frustum)


# BoundingSphere.Transform(Matrix): A copy moved by a matrix, and grown by the longest of the
# matrix's axes.
cdef inline Sphere Transform(Sphere self, const Mat4* matrix) noexcept nogil:
    return _sphere.transform(self, matrix)


# BoundingSphere.Transform(ref Matrix, out BoundingSphere): A copy moved by a matrix, and grown by
# the longest of the matrix's axes.
cdef inline void Transform_out(Sphere self, const Mat4* matrix, Sphere* result) noexcept nogil:
    result[0] = _sphere.transform(self, matrix)


# BoundingSphere.Intersects(BoundingBox): Whether the box and the sphere meet.
cdef inline bint Intersects_BoundingBox(Sphere self, Box box) noexcept nogil:
    return <int32_t>_box.intersects_sphere(box, self)


# BoundingSphere.Intersects(ref BoundingBox, out Boolean): Whether the box and the sphere meet.
cdef inline void Intersects_BoundingBox_out(Sphere self, Box box, bint* result) noexcept nogil:
    result[0] = <int32_t>_box.intersects_sphere(box, self)


# BoundingSphere.Intersects(BoundingSphere): Whether the two spheres meet.
cdef inline bint Intersects_BoundingSphere(Sphere self, Sphere sphere) noexcept nogil:
    return <int32_t>_sphere.intersects_sphere(self, sphere)


# BoundingSphere.Intersects(ref BoundingSphere, out Boolean): Whether the two spheres meet.
cdef inline void Intersects_BoundingSphere_out(
        Sphere self, Sphere sphere, bint* result) noexcept nogil:
    result[0] = <int32_t>_sphere.intersects_sphere(self, sphere)


# BoundingSphere.Intersects(BoundingFrustum): Whether the frustum and the sphere meet.
cdef inline bint Intersects_BoundingFrustum(Sphere self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.intersects_sphere(frustum, self)


# BoundingSphere.Intersects(Plane): The side of the plane on which the sphere lies.
cdef inline int32_t Intersects_Plane(Sphere self, Plane plane) noexcept nogil:
    return <int32_t>_sphere.side_of(self, plane)


# BoundingSphere.Intersects(ref Plane, out PlaneIntersectionType): The side of the plane on which
# the sphere lies.
cdef inline void Intersects_Plane_out(Sphere self, Plane plane, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_sphere.side_of(self, plane)


# BoundingSphere.Intersects(Ray): How far along the ray it first meets the sphere.
cdef inline Hit Intersects_Ray(Sphere self, Ray ray) noexcept nogil:
    return _ray.meet_sphere(ray, self)


# BoundingSphere.Intersects(ref Ray, out Single?): How far along the ray it first meets the sphere.
cdef inline void Intersects_Ray_out(Sphere self, Ray ray, Hit* result) noexcept nogil:
    result[0] = _ray.meet_sphere(ray, self)


# BoundingSphere.Contains(Vector3): Whether a point lies outside this sphere, or inside it.
cdef inline int32_t Contains_Vector3(Sphere self, Vec3 point) noexcept nogil:
    return <int32_t>_sphere.contains_point(self, point, BY_VALUE)


# BoundingSphere.Contains(ref Vector3, out ContainmentType): Whether a point lies outside this
# sphere, or inside it.
cdef inline void Contains_Vector3_out(Sphere self, Vec3 point, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_sphere.contains_point(self, point, BY_REF)


# BoundingSphere.Contains(BoundingBox): Whether a box lies outside this sphere, inside it, or across
# its surface.
cdef inline int32_t Contains_BoundingBox(Sphere self, Box box) noexcept nogil:
    return <int32_t>_sphere.contains_box(self, box)


# BoundingSphere.Contains(ref BoundingBox, out ContainmentType): Whether a box lies outside this
# sphere, inside it, or across its surface.
cdef inline void Contains_BoundingBox_out(Sphere self, Box box, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_sphere.contains_box(self, box)


# BoundingSphere.Contains(BoundingSphere): Whether a sphere lies outside this sphere, inside it, or
# across its surface.
cdef inline int32_t Contains_BoundingSphere(Sphere self, Sphere sphere) noexcept nogil:
    return <int32_t>_sphere.contains_sphere(self, sphere)


# BoundingSphere.Contains(ref BoundingSphere, out ContainmentType): Whether a sphere lies outside
# this sphere, inside it, or across its surface.
cdef inline void Contains_BoundingSphere_out(
        Sphere self, Sphere sphere, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_sphere.contains_sphere(self, sphere)


# BoundingSphere.Contains(BoundingFrustum): Whether a frustum lies outside this sphere, inside it,
# or across its surface.
cdef inline int32_t Contains_BoundingFrustum(Sphere self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.within_sphere(frustum, self)
