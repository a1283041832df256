# Views and projections as other engines build them.

cdef enum Hand:
    LEFT_HANDED = 1
    RIGHT_HANDED = -1

cdef double DEGENERATE = 1e-10
cdef Mat4 MIRROR_Z = matrix.diagonal(1, 1, -1, 1)
cdef Mat4 TO_GL_DEPTH = matrix.diagonal(1, 1, 2, 1), FROM_GL_DEPTH = matrix.diagonal(1, 1, 0.5, 1)
TO_GL_DEPTH.m[3][2], FROM_GL_DEPTH.m[3][2] = -1, 0.5
cdef object UNIT_Z = Vector3.UnitZ
cdef object create_perspective = Matrix.CreatePerspectiveFieldOfView


cdef inline bint normalize(double* v) noexcept:
    """False if the vector is too short to have a direction."""
    cdef double length = sqrt(lanes.dot(v, v, 3))
    v[0], v[1], v[2] = v[0] / length, v[1] / length, v[2] / length
    return not length < DEGENERATE


cdef int place_camera(object eye, object target, object up, Hand hand, Mat4* world) except -1:
    """The world matrix of a camera that has +X to its right, +Y above it and +Z before it."""
    cdef Vec3 position, aim, roughly_up
    cdef double[3] right, above, forward
    cdef int i
    read(eye, Vector3, &position)
    read(target, Vector3, &aim)
    read(up, Vector3, &roughly_up)
    world[0] = matrix.identity()
    for i in range(3):
        forward[i], above[i] = <double>aim.lane[i] - position.lane[i], roughly_up.lane[i]
    if not normalize(forward):
        return 0
    cross(above, forward, right)
    lanes.scale(&right[0], <double>hand, &right[0], 3)
    if not normalize(right):
        return 0
    cross(forward, right, above)
    for i in range(3):
        world.m[0][i], world.m[1][i] = <float>right[i], <float>(<double>hand * above[i])
        world.m[2][i], world.m[3][i] = <float>forward[i], position.lane[i]
    return 0


def camera_to_world_lh(eye, target, up):
    """Return the inverse of `look_at_lh`: the camera's own world matrix."""
    cdef Mat4 world
    place_camera(eye, target, up, LEFT_HANDED, &world)
    return from_state(Matrix, &world)


def look_at_lh(eye, target, up):
    """Return Babylon's left-handed view, which looks along +Z.

    It is the identity if eye and target, or up and forward, are within 1e-10 of degenerate.
    """
    cdef Mat4 world
    place_camera(eye, target, up, LEFT_HANDED, &world)
    return rigid_inverse(&world)


def look_at_z_up(eye, target, up=None):
    """Return the view of a right-handed Z-up world that has +X right, +Y up and +Z forward.

    It suits `perspective_lh`. Like `look_at_lh` it is the identity when degenerate, so pass
    another `up` to look straight down.
    """
    cdef Mat4 world
    place_camera(eye, target, UNIT_Z if up is None else up, RIGHT_HANDED, &world)
    return rigid_inverse(&world)


cdef object followed_by(object projection, const Mat4* change):
    cdef Mat4 a
    read(projection, Matrix, &a)
    paths.multiply(&a, change, &a)
    return from_state(Matrix, &a)


def perspective_lh(field_of_view, aspect_ratio, near, far):
    """Return Babylon's left-handed perspective, with depth from 0 to 1. The angle is vertical."""
    cdef Mat4 a
    read(create_perspective(field_of_view, aspect_ratio, near, far), Matrix, &a)
    paths.multiply(&MIRROR_Z, &a, &a)
    return from_state(Matrix, &a)


def perspective_gl(field_of_view, aspect_ratio, near, far):
    """Return OpenGL's and TinyFFR's right-handed perspective, with depth from -1 to 1."""
    return followed_by(create_perspective(field_of_view, aspect_ratio, near, far), &TO_GL_DEPTH)


def to_gl_depth(projection):
    """Return a projection onto depth 0 to 1 as one onto -1 to 1."""
    return followed_by(projection, &TO_GL_DEPTH)


def from_gl_depth(projection):
    """Return a projection onto depth -1 to 1 as one onto 0 to 1."""
    return followed_by(projection, &FROM_GL_DEPTH)
