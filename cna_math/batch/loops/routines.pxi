# How the vector code in `_simd/` is called.

cdef enum:
    NO_OPERAND = -1


# It takes elements that lie end to end, and returns how many it did.
ctypedef npy_intp (*Run)(const paths.Path* path, const Routine* routine, const float** operands,
                         void* out, npy_intp count) noexcept nogil


cdef struct Routine:
    Run run
    bint is_extra  # it is among a path's `extras`
    int width
    int shared  # the operand that must be the same for all the elements
    int option  # whether to translate, the temporaries that a rotation stores, or an `Operation`
    paths.Packing packing


cdef npy_intp transform(const paths.Path* path, const Routine* routine, const float** operands,
                        void* out, npy_intp count) noexcept nogil:
    return path.transform(operands[0], routine.width, operands[1], routine.option, <float*>out, count)


cdef npy_intp multiply(const paths.Path* path, const Routine* routine, const float** operands,
                       void* out, npy_intp count) noexcept nogil:
    return path.multiply_pairs(operands[0], operands[1], <float*>out, count)


cdef npy_intp normalize(const paths.Path* path, const Routine* routine, const float** operands,
                        void* out, npy_intp count) noexcept nogil:
    return path.normalize3(operands[0], <float*>out, count)


cdef npy_intp lanewise(const paths.Path* path, const Routine* routine, const float** operands,
                       void* out, npy_intp count) noexcept nogil:
    cdef int first = routine.shared == 0  # a number may come before the vector that it scales
    return path.extras.lanewise(<paths.Operation>routine.option, operands[first], operands[1 - first],
                                operands[2], routine.width, <float*>out, count)


cdef npy_intp pack(const paths.Path* path, const Routine* routine, const float** operands,
                   void* out, npy_intp count) noexcept nogil:
    return path.extras.pack(&routine.packing, operands[0], routine.width, <char*>out, count)


cdef npy_intp unpack(const paths.Path* path, const Routine* routine, const float** operands,
                     void* out, npy_intp count) noexcept nogil:
    return path.extras.unpack(&routine.packing, <const char*>operands[0], routine.width, <float*>out,
                              count)


cdef npy_intp dot(const paths.Path* path, const Routine* routine, const float** operands,
                  void* out, npy_intp count) noexcept nogil:
    return path.extras.dot(operands[0], operands[1], routine.width, <float*>out, count)


cdef npy_intp length(const paths.Path* path, const Routine* routine, const float** operands,
                     void* out, npy_intp count) noexcept nogil:
    return path.extras.length(operands[0], routine.width, <float*>out, count)


cdef npy_intp distance(const paths.Path* path, const Routine* routine, const float** operands,
                       void* out, npy_intp count) noexcept nogil:
    return path.extras.distance(operands[0], operands[1], routine.width, <float*>out, count)


cdef npy_intp cross(const paths.Path* path, const Routine* routine, const float** operands,
                    void* out, npy_intp count) noexcept nogil:
    return path.extras.cross(operands[0], operands[1], <float*>out, count)


cdef npy_intp lerp(const paths.Path* path, const Routine* routine, const float** operands,
                   void* out, npy_intp count) noexcept nogil:
    cdef const float* amounts = operands[2]
    if routine.shared == NO_OPERAND:
        return path.extras.lerp_each(operands[0], operands[1], amounts, routine.width, <float*>out,
                                     count)
    return path.extras.lerp(operands[0], operands[1], amounts[0], routine.width, <float*>out, count)


cdef npy_intp rotate(const paths.Path* path, const Routine* routine, const float** operands,
                     void* out, npy_intp count) noexcept nogil:
    cdef rotation.Basis basis = rotation.basis_of((<const Vec4*>operands[1])[0], routine.option)
    return path.extras.rotate(operands[0], routine.width, &basis.m[0][0], <float*>out, count)


cdef npy_intp pack_color(const paths.Path* path, const Routine* routine, const float** operands,
                         void* out, npy_intp count) noexcept nogil:
    return path.extras.pack_color(operands[0], routine.width, <uint32_t*>out, count)


cdef npy_intp cull(const paths.Path* path, const Routine* routine, const float** operands,
                   void* out, npy_intp count) noexcept nogil:
    cdef const float* planes = <const float*>&(<const Frustum*>operands[0]).planes[0]
    if routine.width == sizeof(Sphere) // WORD:
        return path.extras.cull_spheres(planes, operands[1], <uint8_t*>out, count)
    return path.extras.cull_boxes(planes, operands[1], <uint8_t*>out, count)


cdef npy_intp meet_frustum(const paths.Path* path, const Routine* routine, const float** operands,
                           void* out, npy_intp count) noexcept nogil:
    """Vector code rules out what is far away, and the kernel searches among the rest."""
    cdef const Frustum* frustum = <const Frustum*>operands[routine.shared]
    cdef const float* corners = <const float*>frustum.corners
    cdef const float* shapes = operands[1 - routine.shared]
    cdef uint8_t* meets = <uint8_t*>out
    cdef npy_intp i
    if routine.width == sizeof(Sphere) // WORD:
        count = path.extras.separate_spheres(corners, gjk.TOO_SHORT, shapes, meets, count)
        for i in range(count):
            meets[i] = meets[i] and culling.intersects_sphere(frustum, (<const Sphere*>shapes)[i])
    else:
        count = path.extras.separate_boxes(corners, gjk.TOO_SHORT, shapes, meets, count)
        for i in range(count):
            meets[i] = meets[i] and culling.intersects_box(frustum, (<const Box*>shapes)[i])
    return count


cdef npy_intp pick(const paths.Path* path, const Routine* routine, const float** operands,
                   void* out, npy_intp count) noexcept nogil:
    cdef const float* line = operands[routine.shared]
    cdef const float* shapes = operands[1 - routine.shared]
    if routine.width == sizeof(Sphere) // WORD:
        return path.extras.pick_spheres(line, shapes, <float*>out, count)
    return path.extras.pick_boxes(line, ray.SLAB_TOLERANCE, shapes, <float*>out, count)
