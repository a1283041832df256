# Points in and out of Python, for the bounding shapes.

cdef bytearray gather_points(object points):
    """The Vec3s of an iterable, end to end."""
    cdef bytearray gathered = bytearray()
    cdef Value scratch
    for point in points:
        gathered += (<char*>load_item(VECTOR3, point, &scratch))[:sizeof(Vec3)]
    if not gathered:
        raise ArgumentException("points must hold at least one point")
    return gathered


cdef Points as_points(bytearray gathered):
    return dense_points(<Vec3*><char*>gathered, len(gathered) // sizeof(Vec3))


cdef object deliver_corners(Call* call, const Vec3* corners):
    """Returns the eight corners, or puts them into the list that follows the receiver."""
    cdef list made = [to_python(VECTOR3, &corners[i]) for i in range(8)]
    if (<Overload>call.overload).c.count == 0:
        return made
    cdef list slots = <list>reference(call, 1)
    if len(slots) < 8:
        raise ArgumentOutOfRangeException(f"corners has {len(slots)} slots, not 8")
    slots[:8] = made


cdef add_corners(Kind kind, Thunk thunk, str first_face):
    kind.constant("CornerCount", 8)
    kind.method("Vector3[] GetCorners()", thunk,
                f"The corners, clockwise from the top left: {first_face}, then the other.")
    kind.method("Void GetCorners(Vector3[] corners)", thunk, "Fills a list's first eight slots.")
