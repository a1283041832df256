# cython: language_level=3, cdivision=True
# The members of Ray. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math._kernels.structs cimport BY_REF, BY_VALUE
from cna_math.members.types cimport Box, Frustum, Hit, Plane, Ray, Sphere, Vec3
cimport cna_math._kernels.culling as _culling
cimport cna_math._kernels.ray as _ray
cimport cna_math._kernels.state as _state


# Ray.new(Vector3, Vector3): From its fields.
cdef inline Ray new_Vector3_Vector3(Vec3 position, Vec3 direction) noexcept nogil:
    cdef Ray made
    memcpy(<char*>&made, <const char*>&position, 12)
    memcpy(<char*>&made + 12, <const char*>&direction, 12)
    return made


# Ray.new(): All zero.
cdef inline Ray new() noexcept nogil:
    cdef Ray made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        b"\x00\x00\x00\x00\x00\x00\x00\x00", 24)
    return made


# Ray.new(Ray): A copy, as C#'s assignment makes.
cdef inline Ray new_Ray(Ray other) noexcept nogil:
    cdef Ray made
    memcpy(<char*>&made, <const char*>&other, 24)
    return made


# Ray.Equals(Ray): Whether all fields are equal.
cdef inline bint Equals(Ray self, Ray other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 24, 63)


# Ray.op_Equality(Ray, Ray): Whether they are equal.
cdef inline bint op_Equality(Ray a, Ray b) noexcept nogil:
    return <int32_t>_state.equal(&a, &b, 24, 63)


# Ray.op_Inequality(Ray, Ray): Whether they are unequal.
cdef inline bint op_Inequality(Ray a, Ray b) noexcept nogil:
    return <int32_t>_state.unequal(&a, &b, 24, 63)


# Ray.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Ray self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 24, 63)


# Ray.Intersects(Plane): How far along the ray it first meets the plane.
cdef inline Hit Intersects_Plane(Ray self, Plane plane) noexcept nogil:
    return _ray.meet_plane(self, plane, BY_VALUE)


# Ray.Intersects(ref Plane, out Single?): How far along the ray it first meets the plane.
cdef inline void Intersects_Plane_out(Ray self, Plane plane, Hit* result) noexcept nogil:
    result[0] = _ray.meet_plane(self, plane, BY_REF)


# Ray.Intersects(BoundingBox): How far along the ray it first meets the box.
cdef inline Hit Intersects_BoundingBox(Ray self, Box box) noexcept nogil:
    return _ray.meet_box(self, box)


# Ray.Intersects(ref BoundingBox, out Single?): How far along the ray it first meets the box.
cdef inline void Intersects_BoundingBox_out(Ray self, Box box, Hit* result) noexcept nogil:
    result[0] = _ray.meet_box(self, box)


# Ray.Intersects(BoundingSphere): How far along the ray it first meets the sphere.
cdef inline Hit Intersects_BoundingSphere(Ray self, Sphere sphere) noexcept nogil:
    return _ray.meet_sphere(self, sphere)


# Ray.Intersects(ref BoundingSphere, out Single?): How far along the ray it first meets the sphere.
cdef inline void Intersects_BoundingSphere_out(Ray self, Sphere sphere, Hit* result) noexcept nogil:
    result[0] = _ray.meet_sphere(self, sphere)


# Ray.Intersects(BoundingFrustum): How far along the ray it first meets the frustum.
cdef inline Hit Intersects_BoundingFrustum(Ray self, const Frustum* frustum) noexcept nogil:
    return _culling.meet_ray(frustum, self)
