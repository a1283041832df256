from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from typing_extensions import disjoint_base

__all__ = ["ByRef", "by_ref"]

_Operands = ParamSpec("_Operands")
_Result = TypeVar("_Result")

@disjoint_base
class ByRef:
    def __init__(self, member: Callable[..., Any]) -> None: ...
    @property
    def member(self) -> Callable[..., Any]: ...
    def __call__(self, *operands: Any, **named: Any) -> Any: ...

def by_ref(member: Callable[_Operands, _Result], /) -> Callable[_Operands, _Result]:
    """Return a member's `ref`/`out` overload, as a function that returns the `out` argument.

    `r = by_ref(Matrix.Invert)(m)` is C#'s `Matrix.Invert(ref m, out r)`, and has that overload's
    bits, which for some members differ from those of `Matrix.Invert(m)`.
    """
