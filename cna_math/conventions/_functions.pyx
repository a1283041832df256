# cython: language_level=3, cdivision=True, binding=False, freethreading_compatible=True
# cython: embedsignature=True, embedsignature.format=clinic
"""The functions of `cna_math.conventions`, with a file in `parts/` for each subject."""
cimport numpy as cnp
from cpython.buffer cimport (
    PyBUF_RECORDS_RO, PyBuffer_IsContiguous, PyBuffer_Release, PyObject_GetBuffer,
)
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.number cimport PyIndex_Check, PyNumber_Index
from cpython.object cimport PyObject_TypeCheck, PyTypeObject
from libc.math cimport fabs, isfinite, pow, rint, sqrt
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memcpy, memset, strcmp

from cna_math._kernels cimport color as colors, lanes, matrix
from cna_math._kernels.packing cimport pack_unit, unpack_unit
from cna_math._kernels.structs cimport Mat4, Vec3, Vec4, vec3
from cna_math._simd cimport paths
from cna_math._values.core cimport copy_state, from_state, state_of
from cna_math._values.numbers cimport is_real, real_value

from numbers import Integral, Real

import numpy as np

from cna_math._values import core
from cna_math.batch._sequences import map_elements
from cna_math.conventions._enums import Frame, MatrixKind

cdef extern from "cna_math/_kernels/inline.h":
    pass

cnp.import_array()

include "parts/operands.pxi"
include "parts/affine.pxi"
include "parts/arrays.pxi"
include "parts/cameras.pxi"
include "parts/colors.pxi"
include "parts/frames.pxi"
include "parts/upload.pxi"
