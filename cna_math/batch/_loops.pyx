# cython: language_level=3, cdivision=True, binding=False, auto_pickle=False
# cython: freethreading_compatible=True
"""The compiled loops over arrays. A loop keeps nothing between calls, so threads can share it."""
cimport cython
cimport numpy as cnp
from cpython.bytearray cimport PyByteArray_AS_STRING
from cpython.exc cimport PyErr_CheckSignals
from cpython.ref cimport Py_INCREF
from cpython.time cimport monotonic
from libc.math cimport INFINITY
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy
from numpy cimport npy_intp

from cna_math._kernels cimport box, culling, curve, gjk, ray, rotation, sphere
from cna_math._kernels.frustum cimport Frustum
from cna_math._kernels.points cimport Points, point_at
from cna_math._kernels.structs cimport Box, Mat4, Sphere, Vec4
from cna_math._members.thunks cimport Thunk, thunk_at
from cna_math._simd cimport paths
from cna_math._values.core cimport copy_states, from_states
from cna_math._values.numbers cimport real_value

import numpy as np

from cna_math._members import TYPES, Category, by_name
from cna_math._members.packed_layouts import HALF, SIGNED_UNIT, SIGNED_WHOLE, UNIT, layout_of
from cna_math._values.core import gather
from cna_math.batch._elements import CLASSES, element_of

__all__ = [
    "LONGEST_LIST", "CurveLoop", "Loop", "RefusedError", "array_of", "bound_by_boxes",
    "bound_by_spheres", "inherit_masks", "multiply_by_parents", "parents_first", "run_first",
    "values_of",
]

cdef extern from "cna_math/_kernels/inline.h":
    pass

cnp.import_array()

include "loops/pace.pxi"
include "loops/cursors.pxi"
include "loops/memory.pxi"
include "loops/broadcast.pxi"
include "loops/routines.pxi"
include "loops/matching.pxi"
include "loops/rows.pxi"
include "loops/loop.pxi"
include "loops/curves.pxi"
include "loops/bounds.pxi"
include "loops/hierarchy.pxi"
include "loops/lists.pxi"
