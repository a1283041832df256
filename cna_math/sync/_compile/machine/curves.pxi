# The kernels of `Curve`, on keys that lie end to end.

cdef curve.Key* key_at(void* keys, Py_ssize_t index) noexcept nogil:
    return <curve.Key*>keys + index


cdef double evaluate(void* keys, int64_t count, curve.Period* period, int64_t pre_loop,
                     int64_t post_loop, double position) noexcept nogil:
    cdef curve.Track track = curve.Track(key_at, keys, count, pre_loop, post_loop, period)
    return curve.evaluate(&track, <float>position)


cdef void compute_tangents(void* keys, int64_t count, int64_t index, int64_t kind_in,
                           int64_t kind_out) noexcept nogil:
    cdef curve.Track track = curve.Track(key_at, keys, count, 0, 0, NULL)
    curve.compute_tangents(&track, index, <int>kind_in, <int>kind_out)
