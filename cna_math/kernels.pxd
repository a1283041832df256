# cython: language_level=3, cdivision=True
# The public kernels, for Cython code: `from cna_math cimport kernels`.
#
# Each is inline, needs no GIL, checks nothing, and gives the bits of the by-value overload that it
# names. Build with `cna_math.get_include()` and `cna_math.get_compile_args()`.
#
# Public: the functions defined here, and the types and constructors on the next three lines.
from cna_math._kernels.frustum cimport Frustum
from cna_math._kernels.ray cimport Hit
from cna_math._kernels.structs cimport Box, Mat4, Ray, Sphere, Vec2, Vec3, Vec4, vec3, vec4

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
cimport cna_math._kernels.structs as _structs
cimport cna_math._kernels.trig as _trig
cimport cna_math._kernels.vector as _vector
cimport cna_math._kernels.x87 as _x87
from libc.stdint cimport int32_t, uint32_t


cdef inline double sin(double radians) noexcept nogil:
    """`Math.Sin`."""
    return _trig.sin(radians)


cdef inline double cos(double radians) noexcept nogil:
    """`Math.Cos`."""
    return _trig.cos(radians)


cdef inline int32_t to_int32(double value) noexcept nogil:
    """The `(int)` cast."""
    return _x87.to_int32(value)


cdef inline Vec2 vector2_transform(Vec2 position, const Mat4* matrix) noexcept nogil:
    """`Vector2.Transform` by a matrix."""
    cdef Vec2 result
    _matrix.transform(&position.lane[0], 2, matrix, True, &result.lane[0], 2)
    return result


cdef inline float vector3_dot(Vec3 a, Vec3 b) noexcept nogil:
    """`Vector3.Dot`."""
    return <float>_vector.dot(a, b)


cdef inline Vec3 vector3_cross(Vec3 a, Vec3 b) noexcept nogil:
    """`Vector3.Cross`."""
    return _vector.cross(a, b)


cdef inline float vector3_length(Vec3 a) noexcept nogil:
    """`Vector3.Length`."""
    return _vector.length(a)


cdef inline float vector3_distance(Vec3 a, Vec3 b) noexcept nogil:
    """`Vector3.Distance`."""
    return _vector.distance(a, b)


cdef inline Vec3 vector3_normalize(Vec3 a) noexcept nogil:
    """`Vector3.Normalize`."""
    return _vector.normalize(a)


cdef inline Vec3 vector3_lerp(Vec3 a, Vec3 b, float amount) noexcept nogil:
    """`Vector3.Lerp`."""
    _lanes.lerp(&a.lane[0], &b.lane[0], amount, &a.lane[0], 3)
    return a


cdef inline Vec3 vector3_transform(Vec3 position, const Mat4* matrix) noexcept nogil:
    """`Vector3.Transform` by a matrix."""
    return _matrix.transform_point(position, matrix)


cdef inline Vec3 vector3_transform_normal(Vec3 normal, const Mat4* matrix) noexcept nogil:
    """`Vector3.TransformNormal`."""
    cdef Vec3 result
    _matrix.transform(&normal.lane[0], 3, matrix, False, &result.lane[0], 3)
    return result


cdef inline Vec3 vector3_rotate(Vec3 value, Vec4 rotation) noexcept nogil:
    """`Vector3.Transform` by a quaternion."""
    cdef Vec3 result
    _rotation.rotate(value.lane, 3, rotation, _rotation.VECTOR3, result.lane, 3)
    return result


cdef inline Vec4 vector4_transform(Vec4 vector, const Mat4* matrix) noexcept nogil:
    """`Vector4.Transform` by a matrix."""
    cdef Vec4 result
    _matrix.transform(&vector.lane[0], 4, matrix, False, &result.lane[0], 4)
    return result


cdef inline Vec4 quaternion_multiply(Vec4 a, Vec4 b) noexcept nogil:
    """`Quaternion.Multiply`."""
    return _quaternion.multiply(a, b, _structs.BY_VALUE)


cdef inline Vec4 quaternion_slerp(Vec4 a, Vec4 b, float amount) noexcept nogil:
    """`Quaternion.Slerp`."""
    _quaternion.slerp(&a, &b, amount, &a)
    return a


cdef inline Mat4 matrix_multiply(const Mat4* a, const Mat4* b) noexcept nogil:
    """`Matrix.Multiply`."""
    return _matrix.multiply(a, b)


cdef inline Mat4 matrix_invert(const Mat4* a) noexcept nogil:
    """`Matrix.Invert`."""
    return _matrix.invert(a)


cdef inline Mat4 matrix_from_quaternion(Vec4 rotation) noexcept nogil:
    """`Matrix.CreateFromQuaternion`."""
    return _affine.from_quaternion(rotation, _structs.BY_VALUE)


cdef inline Mat4 matrix_look_at(Vec3 eye, Vec3 target, Vec3 up) noexcept nogil:
    """`Matrix.CreateLookAt`."""
    return _facing.look_at(eye, target, up)


cdef inline uint32_t color_from_vector4(Vec4 vector) noexcept nogil:
    """`new Color(Vector4)`, as AABBGGRR."""
    return _color.from_vector(vector)


cdef inline Sphere sphere_from_points(const Vec3* points, Py_ssize_t count) noexcept nogil:
    """`BoundingSphere.CreateFromPoints`, of at least one."""
    return _sphere.from_points(_points.dense_points(points, count))


cdef inline bint box_intersects_sphere(Box box, Sphere sphere) noexcept nogil:
    """`BoundingBox.Intersects(BoundingSphere)`."""
    return _box.intersects_sphere(box, sphere)


cdef inline Hit ray_intersects_box(Ray ray, Box box) noexcept nogil:
    """`Ray.Intersects(BoundingBox)`. The `distance` counts only if `found`."""
    return _ray.meet_box(ray, box)


cdef inline Hit ray_intersects_sphere(Ray ray, Sphere sphere) noexcept nogil:
    """`Ray.Intersects(BoundingSphere)`. The `distance` counts only if `found`."""
    return _ray.meet_sphere(ray, sphere)


cdef inline void frustum_set_matrix(Frustum* frustum, const Mat4* matrix) noexcept nogil:
    """`new BoundingFrustum(Matrix)`. A `Frustum`'s fields are private."""
    _frustum.set_matrix(frustum, matrix[0])


cdef inline bint frustum_intersects_box(const Frustum* frustum, Box box) noexcept nogil:
    """`BoundingFrustum.Intersects(BoundingBox)`."""
    return _culling.intersects_box(frustum, box)


cdef inline bint frustum_intersects_sphere(const Frustum* frustum, Sphere sphere) noexcept nogil:
    """`BoundingFrustum.Intersects(BoundingSphere)`."""
    return _culling.intersects_sphere(frustum, sphere)
