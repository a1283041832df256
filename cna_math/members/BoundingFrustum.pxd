# cython: language_level=3, cdivision=True
# The members of BoundingFrustum. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Box, Frustum, Hit, Mat4, Plane, Ray, Sphere, Vec3
cimport cna_math._kernels.culling as _culling
cimport cna_math._kernels.frustum as _frustum
cimport cna_math._kernels.state as _state


cdef extern from *:
    const int CornerCount "8"


# BoundingFrustum.new(Matrix): From a view times a projection.
cdef inline Frustum new(const Mat4* value) noexcept nogil:
    cdef Frustum made
    _frustum.set_matrix(&made, value[0])
    return made


# BoundingFrustum.Equals(BoundingFrustum): Whether all fields are equal.
cdef inline bint Equals(const Frustum* self, const Frustum* other) noexcept nogil:
    return <int32_t>_state.equal(self, other, 64, 65535)


# BoundingFrustum.op_Equality(BoundingFrustum, BoundingFrustum): Whether they are equal.
cdef inline bint op_Equality(const Frustum* a, const Frustum* b) noexcept nogil:
    return <int32_t>_state.equal(a, b, 64, 65535)


# BoundingFrustum.op_Inequality(BoundingFrustum, BoundingFrustum): Whether they are unequal.
cdef inline bint op_Inequality(const Frustum* a, const Frustum* b) noexcept nogil:
    return <int32_t>_state.unequal(a, b, 64, 65535)


# BoundingFrustum.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(const Frustum* self) noexcept nogil:
    return <int32_t>_state.hash_code(self, 64, 65535)


# BoundingFrustum.GetCorners(): A list of the corners.
cdef inline void GetCorners(const Frustum* self, Vec3* result) noexcept nogil:
    cdef Vec3[8] made
    memcpy(<char*>made, <const char*>self + 160, 96)
    memcpy(result, made, sizeof(made))


# BoundingFrustum.GetCorners(Vector3[]): Puts the corners into the first eight slots of a list or a
# numpy array.
cdef inline void GetCorners_out(const Frustum* self, Vec3* result) noexcept nogil:
    cdef Vec3[8] made
    memcpy(<char*>made, <const char*>self + 160, 96)
    memcpy(result, made, sizeof(made))


# BoundingFrustum.get_Matrix(): A copy of the matrix. Setting it recomputes the planes and corners.
cdef inline Mat4 get_Matrix(const Frustum* self) noexcept nogil:
    cdef Mat4 made
    memcpy(<char*>&made, <const char*>self, 64)
    return made


# BoundingFrustum.set_Matrix(Matrix): A copy of the matrix. Setting it recomputes the planes and
# corners.
cdef inline void set_Matrix(Frustum* self, const Mat4* value) noexcept nogil:
    cdef Frustum made
    _frustum.set_matrix(&made, value[0])
    self[0] = made


# BoundingFrustum.get_Near(): A copy of the near plane, whose normal points outward.
cdef inline Plane get_Near(const Frustum* self) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>self + 64, 16)
    return made


# BoundingFrustum.get_Far(): A copy of the far plane, whose normal points outward.
cdef inline Plane get_Far(const Frustum* self) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>self + 80, 16)
    return made


# BoundingFrustum.get_Left(): A copy of the left plane, whose normal points outward.
cdef inline Plane get_Left(const Frustum* self) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>self + 96, 16)
    return made


# BoundingFrustum.get_Right(): A copy of the right plane, whose normal points outward.
cdef inline Plane get_Right(const Frustum* self) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>self + 112, 16)
    return made


# BoundingFrustum.get_Top(): A copy of the top plane, whose normal points outward.
cdef inline Plane get_Top(const Frustum* self) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>self + 128, 16)
    return made


# BoundingFrustum.get_Bottom(): A copy of the bottom plane, whose normal points outward.
cdef inline Plane get_Bottom(const Frustum* self) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>self + 144, 16)
    return made


# BoundingFrustum.Intersects(BoundingBox): Whether the frustum and the box meet.
cdef inline bint Intersects_BoundingBox(const Frustum* self, Box box) noexcept nogil:
    return <int32_t>_culling.intersects_box(self, box)


# BoundingFrustum.Intersects(ref BoundingBox, out Boolean): Whether the frustum and the box meet.
cdef inline void Intersects_BoundingBox_out(
        const Frustum* self, Box box, bint* result) noexcept nogil:
    result[0] = <int32_t>_culling.intersects_box(self, box)


# BoundingFrustum.Intersects(BoundingSphere): Whether the frustum and the sphere meet.
cdef inline bint Intersects_BoundingSphere(const Frustum* self, Sphere sphere) noexcept nogil:
    return <int32_t>_culling.intersects_sphere(self, sphere)


# BoundingFrustum.Intersects(ref BoundingSphere, out Boolean): Whether the frustum and the sphere
# meet.
cdef inline void Intersects_BoundingSphere_out(
        const Frustum* self, Sphere sphere, bint* result) noexcept nogil:
    result[0] = <int32_t>_culling.intersects_sphere(self, sphere)


# BoundingFrustum.Intersects(BoundingFrustum): Whether the two frustums meet.
cdef inline bint Intersects_BoundingFrustum(
        const Frustum* self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.intersects_frustum(self, frustum)


# BoundingFrustum.Intersects(Plane): The side of the plane on which the frustum lies.
cdef inline int32_t Intersects_Plane(const Frustum* self, Plane plane) noexcept nogil:
    return <int32_t>_culling.side_of(self, plane)


# BoundingFrustum.Intersects(ref Plane, out PlaneIntersectionType): The side of the plane on which
# the frustum lies.
cdef inline void Intersects_Plane_out(
        const Frustum* self, Plane plane, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_culling.side_of(self, plane)


# BoundingFrustum.Intersects(Ray): How far along the ray it first meets the frustum.
cdef inline Hit Intersects_Ray(const Frustum* self, Ray ray) noexcept nogil:
    return _culling.meet_ray(self, ray)


# BoundingFrustum.Intersects(ref Ray, out Single?): How far along the ray it first meets the
# frustum.
cdef inline void Intersects_Ray_out(const Frustum* self, Ray ray, Hit* result) noexcept nogil:
    result[0] = _culling.meet_ray(self, ray)


# BoundingFrustum.Contains(Vector3): Whether a point lies outside this frustum, or inside it.
cdef inline int32_t Contains_Vector3(const Frustum* self, Vec3 point) noexcept nogil:
    return <int32_t>_culling.contains_point(self, point)


# BoundingFrustum.Contains(ref Vector3, out ContainmentType): Whether a point lies outside this
# frustum, or inside it.
cdef inline void Contains_Vector3_out(
        const Frustum* self, Vec3 point, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_culling.contains_point(self, point)


# BoundingFrustum.Contains(BoundingBox): Whether a box lies outside this frustum, inside it, or
# across its surface.
cdef inline int32_t Contains_BoundingBox(const Frustum* self, Box box) noexcept nogil:
    return <int32_t>_culling.contains_box(self, box)


# BoundingFrustum.Contains(ref BoundingBox, out ContainmentType): Whether a box lies outside this
# frustum, inside it, or across its surface.
cdef inline void Contains_BoundingBox_out(
        const Frustum* self, Box box, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_culling.contains_box(self, box)


# BoundingFrustum.Contains(BoundingSphere): Whether a sphere lies outside this frustum, inside it,
# or across its surface.
cdef inline int32_t Contains_BoundingSphere(const Frustum* self, Sphere sphere) noexcept nogil:
    return <int32_t>_culling.contains_sphere(self, sphere)


# BoundingFrustum.Contains(ref BoundingSphere, out ContainmentType): Whether a sphere lies outside
# this frustum, inside it, or across its surface.
cdef inline void Contains_BoundingSphere_out(
        const Frustum* self, Sphere sphere, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_culling.contains_sphere(self, sphere)


# BoundingFrustum.Contains(BoundingFrustum): Whether a frustum lies outside this frustum, inside it,
# or across its surface.
cdef inline int32_t Contains_BoundingFrustum(
        const Frustum* self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.contains_frustum(self, frustum)
