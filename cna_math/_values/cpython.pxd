# cython: language_level=3
# The parts of CPython's C API that Cython's own declarations lack.
from cpython.object cimport PyObject

cdef extern from "Python.h":
    ctypedef struct PyTypeObject:
        const char* tp_name
        Py_ssize_t tp_basicsize
        unsigned long tp_flags
        PyTypeObject* tp_base
        PyObject* tp_dict
        void (*tp_dealloc)(PyObject*) noexcept
        void (*tp_free)(void*) noexcept
        object (*tp_descr_get)(object, object, object)
        void* tp_vectorcall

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
        METH_FASTCALL, METH_KEYWORDS
        Py_TPFLAGS_BASETYPE, Py_TPFLAGS_DEFAULT, Py_TPFLAGS_DISALLOW_INSTANTIATION
        Py_TPFLAGS_IMMUTABLETYPE, Py_TPFLAGS_SEQUENCE
        Py_bf_getbuffer, Py_tp_dealloc
        Py_nb_add, Py_nb_multiply, Py_nb_negative, Py_nb_subtract, Py_nb_true_divide

    PyTypeObject* Py_TYPE(PyObject*)
    bint PyType_IsSubtype(PyTypeObject*, PyTypeObject*)
    bint PyLong_CheckExact(PyObject*)
    long PyLong_AsLongAndOverflow(PyObject*, int*)
    void PyType_Modified(PyTypeObject*)
    object PyType_FromSpecWithBases(PyType_Spec*, object)
    object PyCFunction_NewEx(PyMethodDef*, object, object)
    object PyDescr_NewMethod(PyTypeObject*, PyMethodDef*)
    object PyDescr_NewGetSet(PyTypeObject*, PyGetSetDef*)
    object PyObject_Init(PyObject*, PyTypeObject*)
    void* PyObject_Malloc(size_t)
    const char* PyUnicode_AsUTF8(object) except NULL
    Py_ssize_t PyVectorcall_NARGS(size_t)
    PyObject* list_item "PyList_GET_ITEM"(void* items, Py_ssize_t index) nogil

cdef extern from "cna_math/_values/hot.h":
    object revive "cna_revive"(PyObject*, PyTypeObject*)

cdef extern from "cna_math/_values/entries.h":
    enum: ENTRY_COUNT "CNA_ENTRY_COUNT"
    const PyCFunction* entries "cna_entries"
