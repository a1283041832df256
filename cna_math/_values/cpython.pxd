# cython: language_level=3
# The parts of CPython's C API that Cython's own declarations lack.
from cpython.object cimport PyObject
from libc.stdint cimport int32_t

cdef extern from "Python.h":
    ctypedef struct PyTypeObject:
        const char* tp_name
        Py_ssize_t tp_basicsize
        unsigned long tp_flags
        PyTypeObject* tp_base
        void* tp_iter
        void (*tp_dealloc)(PyObject*) noexcept
        void (*tp_free)(void*) noexcept
        object (*tp_descr_get)(object, object, object)

    ctypedef struct PyType_Slot:
        int slot
        void* pfunc

    ctypedef struct PyType_Spec:
        const char* name
        int basicsize, itemsize
        unsigned int flags
        PyType_Slot* slots

    ctypedef void* PyCFunction

    ctypedef struct PyMethodDef:
        const char* ml_name
        PyCFunction ml_meth
        int ml_flags
        const char* ml_doc

    ctypedef struct PyGetSetDef:
        const char* name
        object (*get)(object, void*)
        int (*set)(object, PyObject*, void*) except -1
        const char* doc
        void* closure

    enum:
        METH_FASTCALL, METH_KEYWORDS, METH_NOARGS
        Py_TPFLAGS_BASETYPE, Py_TPFLAGS_DEFAULT, Py_TPFLAGS_DISALLOW_INSTANTIATION
        Py_TPFLAGS_IMMUTABLETYPE, Py_TPFLAGS_MAPPING, Py_TPFLAGS_SEQUENCE
        Py_bf_getbuffer, Py_tp_dealloc, Py_tp_doc, Py_tp_hash, Py_tp_methods, Py_tp_richcompare
        Py_nb_absolute, Py_nb_float, Py_nb_int, Py_nb_positive
        Py_nb_add, Py_nb_multiply, Py_nb_negative, Py_nb_subtract, Py_nb_true_divide

    PyTypeObject PyFloat_Type, PyLong_Type

    PyTypeObject* Py_TYPE(PyObject*)
    bint PyType_IsSubtype(PyTypeObject*, PyTypeObject*)
    PyCFunction PyCFunction_GetFunction(object)
    PyObject* PyCFunction_GetSelf(object)
    bint PyCFunction_Check(object)
    object PyType_FromSpecWithBases(PyType_Spec*, object)
    object PyCFunction_NewEx(PyMethodDef*, object, object)
    object PyDescr_NewMethod(PyTypeObject*, PyMethodDef*)
    object PyDescr_NewGetSet(PyTypeObject*, PyGetSetDef*)
    object PyMethod_New(object, object)
    const char* PyUnicode_AsUTF8(object) except NULL
    Py_ssize_t PyVectorcall_NARGS(size_t)
    PyObject** tuple_items "PySequence_Fast_ITEMS"(object)
    PyObject* list_item "PyList_GET_ITEM"(void* items, Py_ssize_t index) nogil

    # These give a new reference or NULL, for code that passes it on unchecked.
    PyObject* Py_None
    PyObject* Py_True
    PyObject* Py_False
    PyObject* Py_NewRef(PyObject*)
    PyObject* new_float "PyFloat_FromDouble"(double)
    PyObject* new_integer "PyLong_FromLong"(long)

cdef extern from *:
    """#define cna_new(type) PyObject_New(PyObject, type)"""
    PyObject* PyObject_New "cna_new"(PyTypeObject*)
    object owned "(PyObject*)" (PyObject*)  # takes such a reference over, or raises its error

cdef extern from "cna_math/_kernels/inline.h":
    bint usually "likely"(bint) nogil  # Cython's hint to the C compiler

cdef extern from "cna_math/_values/interpreter.h":
    enum: POOL_DEPTH "CNA_POOL_DEPTH"
    void* payload_of "CNA_PAYLOAD"(PyObject*) nogil
    PyObject* revive "cna_revive"(PyObject*, PyTypeObject*)
    bint small_integer "cna_small_integer"(PyObject*, int32_t*)
    PyObject* pin "cna_pin"(object)
    int freeze "cna_freeze"(PyTypeObject*) except -1
    void set_constructor "cna_set_constructor"(PyTypeObject*, void*)

cdef extern from "cna_math/_values/entries.h":
    enum: ENTRY_COUNT "CNA_ENTRY_COUNT"
    const PyCFunction* entries "cna_entries"
