"""What `cna_math/kernels.pxd` holds: the commonest members, under the first release's names."""

HEADER = """\
# cython: language_level=3, cdivision=True
# A few members by short names, for Cython code: `from cna_math cimport kernels`.
# Written by scripts/generate/write_pxd.py: do not edit.
#
# Public: the functions defined here, and the types and constructors on the next three lines.
from cna_math._kernels.frustum cimport Frustum
from cna_math._kernels.ray cimport Hit
from cna_math._kernels.structs cimport Box, Mat4, Ray, Sphere, Vec2, Vec3, Vec4, vec3, vec4

"""

MEMBERS = {
    "vector2_transform(position, matrix)": "Vector2.Transform(Vector2, Matrix)",
    "vector3_dot(a, b)": "Vector3.Dot(Vector3, Vector3)",
    "vector3_cross(a, b)": "Vector3.Cross(Vector3, Vector3)",
    "vector3_length(a)": "Vector3.Length()",
    "vector3_distance(a, b)": "Vector3.Distance(Vector3, Vector3)",
    "vector3_normalize(a)": "Vector3.Normalize(Vector3)",
    "vector3_lerp(a, b, amount)": "Vector3.Lerp(Vector3, Vector3, Single)",
    "vector3_transform(position, matrix)": "Vector3.Transform(Vector3, Matrix)",
    "vector3_transform_normal(normal, matrix)": "Vector3.TransformNormal(Vector3, Matrix)",
    "vector3_rotate(value, rotation)": "Vector3.Transform(Vector3, Quaternion)",
    "vector4_transform(vector, matrix)": "Vector4.Transform(Vector4, Matrix)",
    "quaternion_multiply(a, b)": "Quaternion.Multiply(Quaternion, Quaternion)",
    "quaternion_slerp(a, b, amount)": "Quaternion.Slerp(Quaternion, Quaternion, Single)",
    "matrix_multiply(a, b)": "Matrix.Multiply(Matrix, Matrix)",
    "matrix_invert(a)": "Matrix.Invert(Matrix)",
    "matrix_from_quaternion(rotation)": "Matrix.CreateFromQuaternion(Quaternion)",
    "matrix_look_at(eye, target, up)": "Matrix.CreateLookAt(Vector3, Vector3, Vector3)",
    "color_from_vector4(vector)": "Color.new(Vector4)",
    "box_intersects_sphere(box, sphere)": "BoundingBox.Intersects(BoundingSphere)",
    "ray_intersects_box(ray, box)": "Ray.Intersects(BoundingBox)",
    "ray_intersects_sphere(ray, sphere)": "Ray.Intersects(BoundingSphere)",
    "frustum_set_matrix(frustum, matrix)": "BoundingFrustum.set_Matrix(Matrix)",
    "frustum_intersects_box(frustum, box)": "BoundingFrustum.Intersects(BoundingBox)",
    "frustum_intersects_sphere(frustum, sphere)": "BoundingFrustum.Intersects(BoundingSphere)",
}

# These have no thunk in the table.
NO_MEMBERS = """\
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
    return _sphere.from_points(_points.dense_points(points, count))"""
