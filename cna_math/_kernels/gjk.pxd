# cython: language_level=3, cdivision=True
# The Gilbert-Johnson-Keerthi test of whether two convex shapes meet.
#
# It walks a simplex of the shapes' Minkowski difference towards the origin, with Johnson's
# distance sub-algorithm. A set of vertices is a mask of four bits.
from libc.float cimport FLT_MAX
from libc.string cimport memset

from cna_math._kernels cimport vector
from cna_math._kernels.structs cimport Vec3, vec3
from cna_math._kernels.x87 cimport math_max

cdef extern from *:
    const double TOO_SHORT "((double)1e-5f)"  # a starting direction's squared length
    const double TOO_LITTLE_PROGRESS "((double)1e-5f)"
    const double TOUCHING "((double)4e-5f)"  # against the simplex's greatest squared length


cdef enum:
    FULL = 0b1111


# Gives the point of a shape that is farthest along a direction.
ctypedef Vec3 (*Support)(const void* shape, Vec3 direction) noexcept nogil


cdef struct Simplex:
    int members
    Vec3[4] vertex
    float[16][4] weight  # Johnson's determinants: of each vertex, within each set
    Vec3 closest
    float greatest_length_squared


cdef inline void reset(Simplex* simplex) noexcept nogil:
    memset(simplex, 0, sizeof(Simplex))


cdef inline bint _has(int members, int i) noexcept nogil:
    return members >> i & 1


cdef inline void _weigh(Simplex* simplex, int others, int added, int newest) noexcept nogil:
    """Finds the determinant of vertex `added` beside `others`, along the shortest edge to it.

    Of equal edges, a tetrahedron takes the last, and a triangle the newest or else the first.
    """
    cdef Vec3 edge, shortest = vec3(0, 0, 0)
    cdef float size, least = 0
    cdef bint first = True, wins_ties
    cdef double total = -0.0
    for i in range(4):
        if _has(others, i):
            edge = vector.subtract(simplex.vertex[i], simplex.vertex[added])
            size = <float>vector.length_squared(edge)
            wins_ties = others | 1 << added == FULL or i == newest
            if first or (not least < size if wins_ties else size < least):
                shortest, least, first = edge, size, False
    for i in range(4):
        if _has(others, i):
            total += simplex.weight[others][i] * vector.dot(shortest, simplex.vertex[i])
    simplex.weight[others | 1 << added][added] = <float>total


cdef inline bint _is_closest(const Simplex* simplex, int face, int members) noexcept nogil:
    """Whether the origin is nearest to the inside of `face`, of all faces of `members`."""
    cdef int i
    for i in range(4):
        if _has(face, i):
            if simplex.weight[face][i] <= 0:
                return False
        elif _has(members, i) and simplex.weight[face | 1 << i][i] > 0:
            return False
    return True


cdef inline void _shrink_to(Simplex* simplex, int face) noexcept nogil:
    cdef Vec3 point = vec3(0, 0, 0)
    cdef float total = 0, greatest = 0
    for i in range(4):
        if _has(face, i):
            total += simplex.weight[face][i]
            point = vector.advance(point, simplex.vertex[i], simplex.weight[face][i])
            greatest = <float>math_max(greatest, <float>vector.length_squared(simplex.vertex[i]))
    simplex.members = face
    simplex.closest = vector.divide_by(point, total)
    simplex.greatest_length_squared = greatest


cdef inline bint add_vertex(Simplex* simplex, Vec3 point) noexcept nogil:
    """Keeps the face nearest the origin among those with the new vertex; false if none will do."""
    cdef int slot = 0, face, i
    while _has(simplex.members, slot):
        slot += 1
    cdef int alone = 1 << slot
    cdef int members = simplex.members | alone
    simplex.vertex[slot] = point
    simplex.weight[alone][slot] = 1
    for face in range(alone + 1, members + 1):
        if face & alone and face & members == face:
            for i in range(4):
                if _has(face, i):
                    _weigh(simplex, face ^ 1 << i, i, slot)
    for face in range(members, alone - 1, -1):
        if face & alone and face & members == face and _is_closest(simplex, face, members):
            _shrink_to(simplex, face)
            return True
    return False


cdef inline bint intersects(const void* a, Support support_a, const void* b, Support support_b,
                            Vec3 direction, Vec3 fallback) noexcept nogil:
    """It ends on any input: each round lowers a float distance, and a NaN ends the loop."""
    cdef Simplex simplex
    cdef Vec3 point
    cdef float distance_squared = FLT_MAX
    cdef double previous
    reset(&simplex)
    if vector.length_squared(direction) < TOO_SHORT:
        direction = fallback
    while True:
        point = vector.subtract(support_a(a, vector.negate(direction)), support_b(b, direction))
        if vector.dot(direction, point) > 0:
            return False
        add_vertex(&simplex, point)
        direction = simplex.closest
        previous = distance_squared
        distance_squared = <float>vector.length_squared(direction)
        if previous - distance_squared <= TOO_LITTLE_PROGRESS * previous:
            return False
        if simplex.members == FULL:
            return True
        if not distance_squared >= TOUCHING * simplex.greatest_length_squared:
            return True
