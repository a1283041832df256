# cython: language_level=3, binding=False, freethreading_compatible=True
# cython: embedsignature=True, embedsignature.format=clinic
"""A spelling of XNA's `out` overloads that changes nothing in place, so that numba takes it too."""
from cpython.float cimport PyFloat_Check
from cpython.long cimport PyLong_Check

from cna_math._values.out import Out

__all__ = ["ByRef", "by_ref"]


cdef class ByRef:
    """A member's `ref`/`out` overload, which returns what it would store."""

    cdef readonly object member

    def __init__(self, member):
        self.member = member

    def __reduce__(self):
        return by_ref, (self.member,)

    def __call__(self, *operands, **named):
        # The by-value overload tells the type of the result, and makes a destination of that type.
        result = self.member(*operands, **named) if named else self.member(*operands)
        if type(result) is tuple:  # `Decompose` has the same bits in both forms
            return result
        cdef bint is_number = result is None or PyLong_Check(result) or PyFloat_Check(result)
        destination = Out() if is_number else result
        if named:
            self.member(*operands, **named, result=destination)
        elif len(operands) == 1:  # naming the operands spares a new tuple
            self.member(operands[0], destination)
        elif len(operands) == 2:
            self.member(operands[0], operands[1], destination)
        else:
            self.member(*operands, destination)
        return destination.value if is_number else result


def by_ref(member, /):
    """Return a member's `ref`/`out` overload, as a function that returns the `out` argument.

    `r = by_ref(Matrix.Invert)(m)` is C#'s `Matrix.Invert(ref m, out r)`, and has that overload's
    bits, which for some members differ from those of `Matrix.Invert(m)`.
    """
    return ByRef(member)
