# cython: language_level=3, cdivision=True
# A few members by short names, for Cython code: `from cna_math cimport kernels`.
# Written by scripts/generate/write_pxd.py: do not edit.
#
# Public: the functions defined here, and the types and constructors on the next three lines.
from cna_math._kernels.frustum cimport Frustum
from cna_math._kernels.ray cimport Hit
from cna_math._kernels.structs cimport Box, Mat4, Ray, Sphere, Vec2, Vec3, Vec4, vec3, vec4

from libc.stdint cimport int32_t, uint32_t
from cna_math._kernels.structs cimport BY_VALUE
cimport cna_math._kernels.affine as _affine
cimport cna_math._kernels.box as _box
cimport cna_math._kernels.color as _color
cimport cna_math._kernels.culling as _culling
cimport cna_math._kernels.facing as _facing
cimport cna_math._kernels.frustum as _frustum
cimport cna_math._kernels.lanes as _lanes
cimport cna_math._kernels.matrix as _matrix
cimport cna_math._kernels.points as _points
cimport cna_math._kernels.quaternion as _quaternion
cimport cna_math._kernels.ray as _ray
cimport cna_math._kernels.rotation as _rotation
cimport cna_math._kernels.sphere as _sphere
cimport cna_math._kernels.trig as _trig
cimport cna_math._kernels.vector as _vector
cimport cna_math._kernels.x87 as _x87


# Math.Sin(Double)
cdef inline double sin(double radians) noexcept nogil:
    return _trig.sin(radians)


# Math.Cos(Double)
cdef inline double cos(double radians) noexcept nogil:
    return _trig.cos(radians)


# The `(int)` cast.
cdef inline int32_t to_int32(double value) noexcept nogil:
    return _x87.to_int32(value)


# BoundingSphere.CreateFromPoints(IEnumerable<Vector3>), of at least one point.
cdef inline Sphere sphere_from_points(const Vec3* points, Py_ssize_t count) noexcept nogil:
    return _sphere.from_points(_points.dense_points(points, count))


# Vector2.Transform(Vector2, Matrix): The position times a matrix.
cdef inline Vec2 vector2_transform(Vec2 position, const Mat4* matrix) noexcept nogil:
    cdef Vec2 made
    _matrix.transform(<const float*>&position, 2, matrix, True, <float*>&made, 2)
    return made


# Vector3.Dot(Vector3, Vector3): The dot product.
cdef inline float vector3_dot(Vec3 a, Vec3 b) noexcept nogil:
    return <float>_lanes.dot(<const float*>&a, <const float*>&b, 3)


# Vector3.Cross(Vector3, Vector3): The cross product.
cdef inline Vec3 vector3_cross(Vec3 a, Vec3 b) noexcept nogil:
    return _vector.cross(a, b)


# Vector3.Length(): The length.
cdef inline float vector3_length(Vec3 a) noexcept nogil:
    return <float>_lanes.length(<const float*>&a, 3)


# Vector3.Distance(Vector3, Vector3): The distance between two points.
cdef inline float vector3_distance(Vec3 a, Vec3 b) noexcept nogil:
    return <float>_lanes.distance(<const float*>&a, <const float*>&b, 3)


# Vector3.Normalize(Vector3): A copy of the value, scaled to length 1.
cdef inline Vec3 vector3_normalize(Vec3 a) noexcept nogil:
    cdef Vec3 made
    _lanes.normalize(<const float*>&a, <float*>&made, 3)
    return made


# Vector3.Lerp(Vector3, Vector3, Single): The point a fraction of the way from the first value to
# the second.
cdef inline Vec3 vector3_lerp(Vec3 a, Vec3 b, float amount) noexcept nogil:
    cdef Vec3 made
    _lanes.lerp(<const float*>&a, <const float*>&b, amount, <float*>&made, 3)
    return made


# Vector3.Transform(Vector3, Matrix): The position times a matrix.
cdef inline Vec3 vector3_transform(Vec3 position, const Mat4* matrix) noexcept nogil:
    cdef Vec3 made
    _matrix.transform(<const float*>&position, 3, matrix, True, <float*>&made, 3)
    return made


# Vector3.TransformNormal(Vector3, Matrix): The normal times a matrix, without its translation.
cdef inline Vec3 vector3_transform_normal(Vec3 normal, const Mat4* matrix) noexcept nogil:
    cdef Vec3 made
    _matrix.transform(<const float*>&normal, 3, matrix, False, <float*>&made, 3)
    return made


# Vector3.Transform(Vector3, Quaternion): The value turned by a quaternion.
cdef inline Vec3 vector3_rotate(Vec3 value, Vec4 rotation) noexcept nogil:
    cdef Vec3 made
    _rotation.rotate(<const float*>&value, 3, rotation, _rotation.VECTOR3, <float*>&made, 3)
    return made


# Vector4.Transform(Vector4, Matrix): The vector times a matrix.
cdef inline Vec4 vector4_transform(Vec4 vector, const Mat4* matrix) noexcept nogil:
    cdef Vec4 made
    _matrix.transform(<const float*>&vector, 4, matrix, False, <float*>&made, 4)
    return made


# Quaternion.Multiply(Quaternion, Quaternion): The product, which turns by the second and then by
# the first.
cdef inline Vec4 quaternion_multiply(Vec4 a, Vec4 b) noexcept nogil:
    return _quaternion.multiply(a, b, BY_VALUE)


# Quaternion.Slerp(Quaternion, Quaternion, Single): The blend at a steady rate along the shorter
# arc.
cdef inline Vec4 quaternion_slerp(Vec4 a, Vec4 b, float amount) noexcept nogil:
    cdef Vec4 made
    _quaternion.slerp(&a, &b, amount, &made)
    return made


# Matrix.Multiply(Matrix, Matrix): The product, which applies the first matrix and then the second.
cdef inline Mat4 matrix_multiply(const Mat4* a, const Mat4* b) noexcept nogil:
    return _matrix.multiply(a, b)


# Matrix.Invert(Matrix): The inverse.
cdef inline Mat4 matrix_invert(const Mat4* a) noexcept nogil:
    return _matrix.invert(a)


# Matrix.CreateFromQuaternion(Quaternion): The rotation of a quaternion.
cdef inline Mat4 matrix_from_quaternion(Vec4 rotation) noexcept nogil:
    return _affine.from_quaternion(rotation, BY_VALUE)


# Matrix.CreateLookAt(Vector3, Vector3, Vector3): A camera's view, in which it looks down -Z.
cdef inline Mat4 matrix_look_at(Vec3 eye, Vec3 target, Vec3 up) noexcept nogil:
    return _facing.look_at(eye, target, up)


# Color.new(Vector4): From red, green, blue and alpha.
cdef inline uint32_t color_from_vector4(Vec4 vector) noexcept nogil:
    return <uint32_t>_color.from_vector(vector)


# BoundingBox.Intersects(BoundingSphere): Whether the box and the sphere meet.
cdef inline bint box_intersects_sphere(Box box, Sphere sphere) noexcept nogil:
    return <int32_t>_box.intersects_sphere(box, sphere)


# Ray.Intersects(BoundingBox): How far along the ray it first meets the box.
cdef inline Hit ray_intersects_box(Ray ray, Box box) noexcept nogil:
    return _ray.meet_box(ray, box)


# Ray.Intersects(BoundingSphere): How far along the ray it first meets the sphere.
cdef inline Hit ray_intersects_sphere(Ray ray, Sphere sphere) noexcept nogil:
    return _ray.meet_sphere(ray, sphere)


# BoundingFrustum.set_Matrix(Matrix): A copy of the matrix. Setting it recomputes the planes and
# corners.
cdef inline void frustum_set_matrix(Frustum* frustum, const Mat4* matrix) noexcept nogil:
    cdef Frustum made
    _frustum.set_matrix(&made, matrix[0])
    frustum[0] = made


# BoundingFrustum.Intersects(BoundingBox): Whether the frustum and the box meet.
cdef inline bint frustum_intersects_box(const Frustum* frustum, Box box) noexcept nogil:
    return <int32_t>_culling.intersects_box(frustum, box)


# BoundingFrustum.Intersects(BoundingSphere): Whether the frustum and the sphere meet.
cdef inline bint frustum_intersects_sphere(const Frustum* frustum, Sphere sphere) noexcept nogil:
    return <int32_t>_culling.intersects_sphere(frustum, sphere)
