# cython: language_level=3, cdivision=True, binding=False, freethreading_compatible=True
# cython: embedsignature=True, embedsignature.format=clinic, auto_pickle=False
"""The methods of `Random`, on a generator that lies within the object."""
cimport cython
from cpython.object cimport PyTypeObject
from libc.stdint cimport int32_t, int64_t

from cna_math._kernels cimport generator, jump
from cna_math._kernels.generator cimport LENGTH
from cna_math.clr._operands cimport as_double, as_int, as_long

from os import urandom

from cna_math._values.errors import ArgumentNullException, ArgumentOutOfRangeException

cdef extern from "Python.h":
    ctypedef struct PyMethodDef:
        const char* ml_name
    object PyDescr_NewMethod(PyTypeObject* owner, PyMethodDef* method)
    void* PyType_GetSlot(PyTypeObject* owner, int slot)
    int Py_tp_methods

cdef extern from "cna_math/_values/interpreter.h":
    void allocate_as_object "cna_allocate_as_object"(PyTypeObject*)

cdef object plain_class = None


def set_plain_class(cls, /):
    """Name the subclass that does not override `Sample`, and give it these methods as its own.

    The interpreter calls a compiled method fastest on an instance of the very class that owns it.
    """
    global plain_class
    cdef PyMethodDef* method = <PyMethodDef*>PyType_GetSlot(<PyTypeObject*>RandomBase, Py_tp_methods)
    if not issubclass(cls, RandomBase):
        raise TypeError("the class must derive from RandomBase")
    plain_class = cls
    while method.ml_name:
        setattr(cls, method.ml_name.decode(), PyDescr_NewMethod(<PyTypeObject*>cls, method))
        method += 1


cdef class RandomBase:
    def __init__(self, seed=None):
        """Start from an `int`, or from an unpredictable one."""
        cdef int32_t start = as_int(int.from_bytes(urandom(4), signed=True) if seed is None else seed)
        with cython.critical_section(self):
            generator.seed(&self.state, start)

    def Sample(self):
        """Return the next fraction. A subclass may override this to change the distribution."""
        with cython.critical_section(self):
            return generator.next_double(&self.state)

    def NextDouble(self):
        """Return a double from 0 up to, but not including, 1."""
        if type(self) is not plain_class:
            return as_double(self.Sample())
        with cython.critical_section(self):
            return generator.next_double(&self.state)

    def Next(self, minValue=None, maxValue=None):
        """Return `Next()`, `Next(maxValue)` or `Next(minValue, maxValue)`, below the bound."""
        cdef int32_t low = 0, high
        if minValue is None and maxValue is None:
            with cython.critical_section(self):
                return generator.next_int(&self.state)
        if minValue is not None and maxValue is not None:
            low = as_int(minValue)
        high = as_int(minValue if maxValue is None else maxValue)
        if low > high:
            raise ArgumentOutOfRangeException(f"maxValue must be at least {low}, not {high}")
        if type(self) is not plain_class and not generator.is_long_range(low, high):
            return generator.pick(as_double(self.Sample()), low, high)
        with cython.critical_section(self):
            return generator.next_between(&self.state, low, high)

    def NextBytes(self, buffer):
        """Fill a `bytearray` or a list."""
        if buffer is None:
            raise ArgumentNullException("buffer is None")
        for place in range(len(buffer)):
            with cython.critical_section(self):
                byte = generator.next_byte(&self.state)
            buffer[place] = byte

    def advance(self, n):
        """Skip `n` samples, as that many calls of `Next()` would, or go back if `n` is negative."""
        cdef int64_t count = as_long(n)
        with cython.critical_section(self):
            jump.advance(&self.state, count)

    @property
    def _history(self):
        """The last 55 samples, oldest first, which are all of the generator's state."""
        cdef int32_t samples[LENGTH]
        with cython.critical_section(self):
            generator.last_samples(self.state, samples)
        return tuple([samples[age] for age in range(LENGTH)])

    @_history.setter
    def _history(self, numbers):
        cdef int32_t samples[LENGTH]
        if len(numbers) != LENGTH:
            raise ValueError(f"the state of a Random has 55 numbers, not {len(numbers)}")
        for age in range(LENGTH):
            samples[age] = as_int(numbers[age])
        with cython.critical_section(self):
            generator.restore(&self.state, samples)


allocate_as_object(<PyTypeObject*>RandomBase)
object.__new__(RandomBase)  # a TypeError here means that this Python does not allow it
