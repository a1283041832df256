# cython: language_level=3, cdivision=True, freethreading_compatible=True
"""What numba's code calls beside the table's thunks: the runtime's kernels, and boxing."""
from cpython.ref cimport Py_INCREF, Py_XDECREF, PyObject
from libc cimport math
from libc.stdint cimport int32_t, int64_t
from libc.string cimport memcpy

from cna_math._kernels cimport box, generator, jump, points, sphere, state, system_math, trig
from cna_math._kernels.generator cimport Generator
from cna_math._kernels.structs cimport Box, Sphere, Vec3
from cna_math.clr._generator cimport RandomBase

from cna_math.clr import Random, WideNumber

include "support_values.pxi"
include "support_math.pxi"
include "support_random.pxi"


def addresses():
    """Return the C functions that compiled code calls, by name."""
    return value_functions() | math_functions() | random_functions()
