# cython: language_level=3, cdivision=True
# The members of Plane. Written by scripts/generate/write_pxd.py: do not edit.
from libc.stdint cimport int32_t
from libc.string cimport memcpy
from cna_math.members.types cimport Box, Frustum, Mat4, Plane, Sphere, Vec3, Vec4
cimport cna_math._kernels.box as _box
cimport cna_math._kernels.culling as _culling
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.plane as _plane
cimport cna_math._kernels.rotation as _rotation
cimport cna_math._kernels.sphere as _sphere
cimport cna_math._kernels.state as _state
cimport cna_math._kernels.vector as _vector


# Plane.new(Single, Single, Single, Single): From its four coefficients.
cdef inline Plane new_Single_Single_Single_Single(
        float a, float b, float c, float d) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>&a, 4)
    memcpy(<char*>&made + 4, <const char*>&b, 4)
    memcpy(<char*>&made + 8, <const char*>&c, 4)
    memcpy(<char*>&made + 12, <const char*>&d, 4)
    return made


# Plane.new(Vector3, Single): From its fields.
cdef inline Plane new_Vector3_Single(Vec3 normal, float d) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>&normal, 12)
    memcpy(<char*>&made + 12, <const char*>&d, 4)
    return made


# Plane.new(Vector4): From its four coefficients.
cdef inline Plane new_Vector4(Vec4 value) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>&value, 16)
    return made


# Plane.new(Vector3, Vector3, Vector3): Through three points.
cdef inline Plane new_Vector3_Vector3_Vector3(Vec3 point1, Vec3 point2, Vec3 point3) noexcept nogil:
    return _plane.through(point1, point2, point3)


# Plane.new(): All zero.
cdef inline Plane new() noexcept nogil:
    cdef Plane made
    memcpy(
        <char*>&made,
        <const char*>b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", 16)
    return made


# Plane.new(Plane): A copy, as C#'s assignment makes.
cdef inline Plane new_Plane(Plane other) noexcept nogil:
    cdef Plane made
    memcpy(<char*>&made, <const char*>&other, 16)
    return made


# Plane.Equals(Plane): Whether all fields are equal.
cdef inline bint Equals(Plane self, Plane other) noexcept nogil:
    return <int32_t>_state.equal(&self, &other, 16, 15)


# Plane.op_Equality(Plane, Plane): Whether they are equal.
cdef inline bint op_Equality(Plane lhs, Plane rhs) noexcept nogil:
    return <int32_t>_state.equal(&lhs, &rhs, 16, 15)


# Plane.op_Inequality(Plane, Plane): Whether they are unequal.
cdef inline bint op_Inequality(Plane lhs, Plane rhs) noexcept nogil:
    return <int32_t>_state.unequal(&lhs, &rhs, 16, 15)


# Plane.GetHashCode(): XNA's hash code.
cdef inline int32_t GetHashCode(Plane self) noexcept nogil:
    return <int32_t>_state.hash_code(&self, 16, 15)


# Plane.Normalize(): Scales this plane so that its normal has length 1.
cdef inline void Normalize(Plane* self) noexcept nogil:
    self[0] = _plane.normalize(self[0])


# Plane.Normalize(Plane): A copy scaled so that its normal has length 1.
cdef inline Plane Normalize_Plane(Plane value) noexcept nogil:
    return _plane.normalize(value)


# Plane.Normalize(ref Plane, out Plane): A copy scaled so that its normal has length 1.
cdef inline void Normalize_Plane_out(Plane value, Plane* result) noexcept nogil:
    result[0] = _plane.normalize(value)


# Plane.Transform(Plane, Matrix): The plane moved by a matrix.
cdef inline Plane Transform_Plane_Matrix(Plane plane, const Mat4* matrix) noexcept nogil:
    return _plane.transform(plane, matrix)


# Plane.Transform(ref Plane, ref Matrix, out Plane): The plane moved by a matrix.
cdef inline void Transform_Plane_Matrix_out(
        Plane plane, const Mat4* matrix, Plane* result) noexcept nogil:
    result[0] = _plane.transform(plane, matrix)


# Plane.Transform(Plane, Quaternion): The plane turned by a quaternion.
cdef inline Plane Transform_Plane_Quaternion(Plane plane, Vec4 rotation) noexcept nogil:
    cdef Plane made
    _rotation.rotate(<const float*>&plane, 4, rotation, _rotation.PLANE, <float*>&made, 4)
    return made


# Plane.Transform(ref Plane, ref Quaternion, out Plane): The plane turned by a quaternion.
cdef inline void Transform_Plane_Quaternion_out(
        Plane plane, Vec4 rotation, Plane* result) noexcept nogil:
    cdef Plane made
    _rotation.rotate(<const float*>&plane, 4, rotation, _rotation.PLANE_REF, <float*>&made, 4)
    result[0] = made


# Plane.Dot(Vector4): The dot product with all four coefficients.
cdef inline float Dot(Plane self, Vec4 value) noexcept nogil:
    return <float>_lanes.dot(<const float*>&self, <const float*>&value, 4)


# Plane.Dot(ref Vector4, out Single): The dot product with all four coefficients.
cdef inline void Dot_out(Plane self, Vec4 value, float* result) noexcept nogil:
    result[0] = <float>_lanes.dot(<const float*>&self, <const float*>&value, 4)


# Plane.DotCoordinate(Vector3): A point's height over the plane, in lengths of the normal.
cdef inline float DotCoordinate(Plane self, Vec3 value) noexcept nogil:
    return <float>_plane.height(self, value)


# Plane.DotCoordinate(ref Vector3, out Single): A point's height over the plane, in lengths of the
# normal.
cdef inline void DotCoordinate_out(Plane self, Vec3 value, float* result) noexcept nogil:
    result[0] = <float>_plane.height(self, value)


# Plane.DotNormal(Vector3): The dot product with the normal.
cdef inline float DotNormal(Plane self, Vec3 value) noexcept nogil:
    return <float>_vector.dot(self.normal, value)


# Plane.DotNormal(ref Vector3, out Single): The dot product with the normal.
cdef inline void DotNormal_out(Plane self, Vec3 value, float* result) noexcept nogil:
    result[0] = <float>_vector.dot(self.normal, value)


# Plane.Intersects(BoundingBox): The side of the plane on which the box lies.
cdef inline int32_t Intersects_BoundingBox(Plane self, Box box) noexcept nogil:
    return <int32_t>_box.side_of(box, self)


# Plane.Intersects(ref BoundingBox, out PlaneIntersectionType): The side of the plane on which the
# box lies.
cdef inline void Intersects_BoundingBox_out(Plane self, Box box, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_box.side_of(box, self)


# Plane.Intersects(BoundingSphere): The side of the plane on which the sphere lies.
cdef inline int32_t Intersects_BoundingSphere(Plane self, Sphere sphere) noexcept nogil:
    return <int32_t>_sphere.side_of(sphere, self)


# Plane.Intersects(ref BoundingSphere, out PlaneIntersectionType): The side of the plane on which
# the sphere lies.
cdef inline void Intersects_BoundingSphere_out(
        Plane self, Sphere sphere, int32_t* result) noexcept nogil:
    result[0] = <int32_t>_sphere.side_of(sphere, self)


# Plane.Intersects(BoundingFrustum): The side of the plane on which the frustum lies.
cdef inline int32_t Intersects_BoundingFrustum(Plane self, const Frustum* frustum) noexcept nogil:
    return <int32_t>_culling.side_of(frustum, self)
