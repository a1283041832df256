"""A spelling of XNA's `out` overloads that changes nothing in place, so that numba takes it too."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar, cast

from cna_math._values.out import Out

_Operands = ParamSpec("_Operands")
_Result = TypeVar("_Result")


class ByRef(Generic[_Operands, _Result]):
    """A member's `ref`/`out` overload, which returns what it would store."""

    def __init__(self, member: Callable[_Operands, _Result]) -> None:
        self.member: Callable[..., Any] = member

    def __call__(self, *operands: _Operands.args, **named: _Operands.kwargs) -> _Result:
        # The by-value overload tells the type of the result, and makes a destination of that type.
        result = self.member(*operands, **named)
        if result is None or isinstance(result, int | float):
            holder: Out[_Result] = Out()
            self.member(*operands, **named, result=holder)
            return holder.value
        if not isinstance(result, tuple):  # `Decompose` has the same bits in both forms
            self.member(*operands, **named, result=result)
        return cast("_Result", result)


def by_ref(member: Callable[_Operands, _Result], /) -> Callable[_Operands, _Result]:
    """Return a member's `ref`/`out` overload, as a function that returns the `out` argument.

    `r = by_ref(Matrix.Invert)(m)` is C#'s `Matrix.Invert(ref m, out r)`, and has that overload's
    bits, which for some members differ from those of `Matrix.Invert(m)`.
    """
    return ByRef(member)
