# Coordinate frames. A conversion only moves and negates components, so it loses nothing.

cdef struct Axes:
    # Of a frame: the index and the sign of the axes that point right, up and forward.
    # Of a conversion: those of the source's axis for each of X, Y, Z and W.
    int[4] index
    float[4] sign
    bint is_mirrored


cdef tuple FRAMES = tuple(Frame)
cdef Axes[4] FRAME_AXES


cdef describe_frames():
    cdef int place
    assert len(FRAMES) == sizeof(FRAME_AXES) // sizeof(Axes)
    for place, frame in enumerate(FRAMES):
        axes = [*frame.value.split(), "+W"]
        FRAME_AXES[place].index = ["XYZW".index(name) for _, name in axes]
        FRAME_AXES[place].sign = [int(f"{sign}1") for sign, _ in axes]
        FRAME_AXES[place].is_mirrored = not frame.is_right_handed


describe_frames()


cdef const Axes* axes_of(object frame) except NULL:
    cdef int place
    for place in range(len(FRAMES)):
        if FRAMES[place] is frame:
            return &FRAME_AXES[place]
    raise wrong_type(frame, Frame)


cdef int find_conversion(object source, object target, Axes* conversion) except -1:
    cdef const Axes* old = axes_of(source)
    cdef const Axes* new = axes_of(target)
    cdef int way
    for way in range(4):
        conversion.index[new.index[way]] = old.index[way]
        conversion.sign[new.index[way]] = old.sign[way] * new.sign[way]
    conversion.is_mirrored = old.is_mirrored != new.is_mirrored
    return 0


cdef inline void convert(const Axes* conversion, const float* old, float sign, float* new,
                         int count) noexcept:
    cdef int i
    for i in range(count):
        new[i] = sign * conversion.sign[i] * old[conversion.index[i]]


def convert_point(point, source, target):
    """Return the same point or direction in another frame."""
    cdef Axes conversion
    cdef Vec3 old, new
    read(point, Vector3, &old)
    find_conversion(source, target, &conversion)
    convert(&conversion, old.lane, 1, new.lane, 3)
    return from_state(Vector3, &new)


def convert_quaternion(rotation, source, target):
    """Return the same rotation in another frame."""
    cdef Axes conversion
    cdef Vec4 old, new
    read(rotation, Quaternion, &old)
    find_conversion(source, target, &conversion)
    convert(&conversion, old.lane, -1 if conversion.is_mirrored else 1, new.lane, 3)
    new.w = old.w
    return from_state(Quaternion, &new)


def convert_matrix(m, source, target):
    """Return the matrix that does to the target frame's points what `m` does to the source's."""
    cdef Axes conversion
    cdef Mat4 old, new
    cdef int row
    read(m, Matrix, &old)
    find_conversion(source, target, &conversion)
    for row in range(4):
        convert(&conversion, old.m[conversion.index[row]], conversion.sign[row], new.m[row], 4)
    return from_state(Matrix, &new)
