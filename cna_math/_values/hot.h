/* What the path of every call needs of C, and Cython cannot say. */

/* Cython's `inline` is a hint that compilers turn down here, and then widths and forms, which
 * are mostly constants, are tested at run time. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#undef CYTHON_INLINE
#define CYTHON_INLINE inline __attribute__((always_inline))
#endif

/* PyObject_Init for a block from our own pool, without its calls where the build allows. */
static inline PyObject *cna_revive(PyObject *block, PyTypeObject *type) {
#if defined(Py_REF_DEBUG) || defined(Py_GIL_DISABLED)
    return PyObject_Init(block, type);
#else
    Py_INCREF(type);
    Py_SET_TYPE(block, type);
    Py_SET_REFCNT(block, 1);
    return block;
#endif
}
