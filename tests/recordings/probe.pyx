# cython: language_level=3, cdivision=True
"""Lets tests call kernels that have no Python face."""
from cna_math cimport kernels as k
from cna_math._kernels cimport gjk, sphere
from cna_math.kernels cimport Box, Frustum, Hit, Mat4, Ray, Sphere, Vec2, Vec3, Vec4, vec3


def grow_simplex(points):
    cdef gjk.Simplex simplex
    gjk.reset(&simplex)
    steps = []
    for x, y, z in points:
        accepted = gjk.add_vertex(&simplex, vec3(x, y, z))
        steps.append((accepted, simplex.closest.lane, simplex.greatest_length_squared,
                      simplex.members == gjk.FULL))
    return steps


def sphere_support(float[::1] ball, float[::1] direction):
    return sphere.support((<Sphere*>&ball[0])[0], v3(&direction[0])).lane


def runtime(double number):
    return k.sin(number), k.cos(number), k.to_int32(number)


cdef Vec3 v3(float* floats) noexcept:
    return (<Vec3*>floats)[0]


cdef Vec4 v4(float* floats) noexcept:
    return (<Vec4*>floats)[0]


cdef object nullable(Hit hit):
    return hit.distance if hit.found else None


def call(str name, float[::1] floats):
    """Calls a public kernel on operands that lie end to end."""
    cdef float* f = &floats[0]
    cdef Frustum frustum
    cdef Sphere ball
    if name == "vector2_transform":
        return k.vector2_transform((<Vec2*>f)[0], <Mat4*>(f + 2)).lane
    if name == "vector3_dot":
        return k.vector3_dot(v3(f), v3(f + 3))
    if name == "vector3_cross":
        return k.vector3_cross(v3(f), v3(f + 3)).lane
    if name == "vector3_length":
        return k.vector3_length(v3(f))
    if name == "vector3_distance":
        return k.vector3_distance(v3(f), v3(f + 3))
    if name == "vector3_normalize":
        return k.vector3_normalize(v3(f)).lane
    if name == "vector3_lerp":
        return k.vector3_lerp(v3(f), v3(f + 3), f[6]).lane
    if name == "vector3_transform":
        return k.vector3_transform(v3(f), <Mat4*>(f + 3)).lane
    if name == "vector3_transform_normal":
        return k.vector3_transform_normal(v3(f), <Mat4*>(f + 3)).lane
    if name == "vector3_rotate":
        return k.vector3_rotate(v3(f), v4(f + 3)).lane
    if name == "vector4_transform":
        return k.vector4_transform(v4(f), <Mat4*>(f + 4)).lane
    if name == "quaternion_multiply":
        return k.quaternion_multiply(v4(f), v4(f + 4)).lane
    if name == "quaternion_slerp":
        return k.quaternion_slerp(v4(f), v4(f + 4), f[8]).lane
    if name == "matrix_multiply":
        return k.matrix_multiply(<Mat4*>f, <Mat4*>(f + 16)).lane
    if name == "matrix_invert":
        return k.matrix_invert(<Mat4*>f).lane
    if name == "matrix_from_quaternion":
        return k.matrix_from_quaternion(v4(f)).lane
    if name == "matrix_look_at":
        return k.matrix_look_at(v3(f), v3(f + 3), v3(f + 6)).lane
    if name == "color_from_vector4":
        return k.color_from_vector4(v4(f))
    if name == "sphere_from_points":
        ball = k.sphere_from_points(<Vec3*>f, len(floats) // 3)
        return [ball.center.x, ball.center.y, ball.center.z, ball.radius]
    if name == "box_intersects_sphere":
        return k.box_intersects_sphere((<Box*>f)[0], (<Sphere*>(f + 6))[0])
    if name == "ray_intersects_box":
        return nullable(k.ray_intersects_box((<Ray*>f)[0], (<Box*>(f + 6))[0]))
    if name == "ray_intersects_sphere":
        return nullable(k.ray_intersects_sphere((<Ray*>f)[0], (<Sphere*>(f + 6))[0]))
    k.frustum_set_matrix(&frustum, <Mat4*>f)
    if name == "frustum_intersects_box":
        return k.frustum_intersects_box(&frustum, (<Box*>(f + 16))[0])
    return k.frustum_intersects_sphere(&frustum, (<Sphere*>(f + 16))[0])
