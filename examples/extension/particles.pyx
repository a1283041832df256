# cython: language_level=3, boundscheck=False, wraparound=False
"""A loop of one's own over XNA's kernels, without the GIL."""
from cna_math cimport kernels
from cna_math.kernels cimport Mat4, Vec3


def farthest(const float[:, ::1] points not None, const float[:, ::1] world not None):
    """Return how far from the origin a `Matrix` takes the farthest of (n, 3) points."""
    if points.shape[1] != 3 or world.shape[0] != 4 or world.shape[1] != 4:
        raise ValueError("expected (n, 3) points and a matrix")
    cdef Py_ssize_t i
    cdef Vec3 moved
    cdef float greatest = 0
    with nogil:
        for i in range(points.shape[0]):
            moved = kernels.vector3_transform((<Vec3*>&points[i, 0])[0], <Mat4*>&world[0, 0])
            greatest = max(greatest, kernels.vector3_length(moved))
    return greatest
