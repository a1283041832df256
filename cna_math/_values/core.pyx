# cython: language_level=3, cdivision=True, binding=False, auto_pickle=False
# cython: embedsignature=True, embedsignature.format=clinic, freethreading_compatible=True
"""XNA's types: the table of members as Python classes.

The files in `binding/` make the classes, and do all overload resolution and conversion. Those in
`handlers/` are the members that take or give Python objects, and so have no thunk.
"""
cimport cython
from cpython.buffer cimport (
    PyBUF_F_CONTIGUOUS, PyBUF_FORMAT, PyBUF_ND, PyBUF_RECORDS, PyBUF_RECORDS_RO, PyBUF_STRIDES,
    PyBuffer_FillInfo, PyBuffer_Release, PyObject_CheckBuffer, PyObject_GetBuffer,
)
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.float cimport PyFloat_AS_DOUBLE, PyFloat_Check
from cpython.mapping cimport PyMapping_Check
from cpython.memoryview cimport PyMemoryView_Check
from cpython.number cimport PyNumber_Index
from cpython.object cimport Py_EQ, Py_NE, PyObject
from cpython.ref cimport Py_INCREF, Py_XDECREF
from cpython.sequence cimport PySequence_Check, PySequence_GetItem
from cpython.slice cimport PySlice_GetIndicesEx
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.math cimport fabs
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t, uintptr_t
from libc.stdlib cimport calloc
from libc.string cimport memcpy, memset, strcmp

from cna_math._kernels cimport box, curve, frustum, ray, sphere, state
from cna_math._kernels.points cimport Points, dense_points
from cna_math._kernels.structs cimport Box, Mat4, Ray, Sphere, Vec3
from cna_math._members.thunks cimport Thunk, thunk_at
from cna_math._values.cpython cimport *
from cna_math._values.float_text cimport (
    GENERAL, LONGEST_NUMBER, SOURCE, text_of, write_decimal, write_float, write_text,
)
from cna_math._values.numbers cimport is_integer, is_real, is_scalar_type, real_value

import copyreg
import enum
import math
import sys

from cna_math._members import OPERATORS, TYPES, Category, Delivery
from cna_math._members.computation import Move
from cna_math._members.packed_layouts import LAYOUTS
from cna_math._members.types.bounds import FRUSTUM_PLANES
from cna_math._values import descriptions, enums, errors, sequences
from cna_math._values.errors import (
    ArgumentException, ArgumentNullException, ArgumentOutOfRangeException,
    IndexOutOfRangeException, ItemTypeError,
)
from cna_math._values.out import Out

include "binding/structs.pxi"
include "binding/instances.pxi"
include "binding/memory.pxi"
include "binding/scalars.pxi"
include "binding/convert.pxi"
include "binding/results.pxi"
include "binding/states.pxi"
include "binding/dispatch.pxi"
include "binding/sequences.pxi"
include "binding/routes.pxi"
include "binding/entries.pxi"
include "binding/operators.pxi"
include "binding/attributes.pxi"
include "binding/equality.pxi"
include "binding/text.pxi"
include "binding/protocols.pxi"
include "binding/records.pxi"
include "binding/buffers.pxi"
include "binding/wide.pxi"

include "handlers/objects.pxi"
include "handlers/arrays.pxi"
include "handlers/curve_keys.pxi"
include "handlers/curve.pxi"

include "binding/kinds.pxi"
include "binding/signatures.pxi"
include "binding/publish.pxi"

_classes = publish()
check_interpreter()
globals().update(_classes)
__all__ = sorted([*_classes, "f32", "wide"])
