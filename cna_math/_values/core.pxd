# cython: language_level=3
# How our other compiled modules read and make values. A value's state is the bytes of its fields.

# These take any of our structs, or an instance of a subclass. The caller has checked it.
cdef bytes state_of(object instance)
cdef void copy_state(object instance, void* out) except *

# `cls` is one of our structs' own classes. Several states lie end to end.
cdef object from_state(object cls, const void* state)
cdef list from_states(object cls, const char* states, Py_ssize_t count)

# False if a value is of another class, or if there are not just `count` of them.
cdef bint copy_states(object cls, list values, Py_ssize_t count, char* out) except -1
