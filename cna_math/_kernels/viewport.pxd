# cython: language_level=3, cdivision=True
# From world space to a viewport's pixels, and back.
from cna_math._kernels cimport matrix, vector
from cna_math._kernels.rectangle cimport Rect
from cna_math._kernels.structs cimport Mat4, Vec3, vec3


cdef struct Viewport:
    Rect bounds
    float min_depth, max_depth


cdef inline Mat4 _combine(const Mat4* projection, const Mat4* view,
                          const Mat4* world) noexcept nogil:
    cdef Mat4 world_view = matrix.multiply(world, view)
    return matrix.multiply(&world_view, projection)


cdef inline Vec3 _transform_and_divide(Vec3 point, const Mat4* a) noexcept nogil:
    cdef double w = matrix.column_sum(&point.lane[0], 3, a, 3, True)
    return vector.divide_by(matrix.transform_point(point, a), w)


cdef inline float aspect_ratio(Viewport viewport) noexcept nogil:
    if viewport.bounds.width == 0 or viewport.bounds.height == 0:
        return 0
    return <float>viewport.bounds.width / <float>viewport.bounds.height


cdef inline Vec3 project(Viewport viewport, Vec3 source, const Mat4* projection,
                         const Mat4* view, const Mat4* world) noexcept nogil:
    cdef Mat4 combined = _combine(projection, view, world)
    cdef Vec3 clip = _transform_and_divide(source, &combined)
    cdef Rect area = viewport.bounds
    cdef double depth = <double>viewport.max_depth - viewport.min_depth
    return vec3(<float>((<double>clip.x + 1.0) * 0.5 * <float>area.width + <float>area.x),
                <float>((1.0 - <double>clip.y) * 0.5 * <float>area.height + <float>area.y),
                <float>(clip.z * depth + viewport.min_depth))


cdef inline Vec3 unproject(Viewport viewport, Vec3 source, const Mat4* projection,
                           const Mat4* view, const Mat4* world) noexcept nogil:
    cdef Mat4 combined = _combine(projection, view, world)
    cdef Mat4 inverse = matrix.invert(&combined)
    cdef Rect area = viewport.bounds
    cdef double depth = <double>viewport.max_depth - viewport.min_depth
    cdef Vec3 clip = vec3(
        <float>((<double>source.x - <float>area.x) / <float>area.width * 2.0 - 1.0),
        <float>-((<double>source.y - <float>area.y) / <float>area.height * 2.0 - 1.0),
        <float>((<double>source.z - viewport.min_depth) / depth))
    return _transform_and_divide(clip, &inverse)
