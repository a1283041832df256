# Checks on what a caller passes.

cdef object Color = core.Color, Matrix = core.Matrix, Point = core.Point
cdef object Quaternion = core.Quaternion
cdef object Vector2 = core.Vector2, Vector3 = core.Vector3, Vector4 = core.Vector4


cdef inline bint is_a(object value, object cls) noexcept:
    return PyObject_TypeCheck(value, <PyTypeObject*>cls)


cdef object wrong_type(object value, object cls):
    return TypeError(f"expected a {cls.__name__}, not {type(value).__name__}")


cdef inline int read(object value, object cls, void* state) except -1:
    """Copies the fields of a value that must be of the class."""
    if not is_a(value, cls):
        raise wrong_type(value, cls)
    copy_state(value, state)
    return 0


cdef inline bint is_index(object value) except -1:
    """Whether it is one integer, or stands for one as pygame's colours do."""
    return isinstance(value, int) or PyIndex_Check(value) and getattr(value, "ndim", 0) == 0
