"""Any member of the table, as a function over arrays."""

from functools import cache
from typing import Generic, Literal, TypeAlias, overload

from cna_math._members import Member, by_name, names
from cna_math.batch._elements import Argument, overload_of
from cna_math.batch._function import Function, Result
from cna_math.batch._loops import Loop
from cna_math.batch._types import Array, Flags, Floats, Operand

Decomposition: TypeAlias = tuple[Flags, Floats, Floats, Floats]
Decompose: TypeAlias = Literal[
    "Matrix.Decompose",
    "Matrix.Decompose()",
    "Matrix.Decompose(out Vector3, out Quaternion, out Vector3)",
]

_INSTEAD = {
    "Curve.Evaluate": "evaluate_curve",
    "BoundingBox.CreateFromPoints": "bounding_box",
    "BoundingSphere.CreateFromPoints": "bounding_sphere",
}


class ArrayFunction(Generic[Result]):
    """One of XNA's members over arrays, as `member` returns it."""

    def __init__(self, name: str, members: list[Member]) -> None:
        loops = [Loop(overload_of(each)) for each in members]
        self.__name__ = members[0].name if len(members) == 1 else name
        self.__doc__ = "\n\n".join(map(_description, members, loops))
        self._function: Function[Result] = Function(self.__name__, loops, len(loops) == 1)
        self._most_operands = max(len(each.operands) for each in members)

    def __call__(self, *operands: "Operand | None", out: Result | None = None) -> Result:
        """Apply the member to each element. `out` may also follow the operands."""
        if out is None and len(operands) == self._most_operands + 1:
            return self._function.call(operands[:-1], operands[-1])
        return self._function.call(operands, out)

    def __repr__(self) -> str:
        return f"batch.member({self.__name__!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return member, (self.__name__,)


def _shown(argument: Argument) -> str:
    _, dtype, shape = argument.element
    optional = " or None" if argument.is_nullable else ""
    return f"    {argument.name}: {dtype} ({', '.join(['...', *map(str, shape)])}){optional}"


def _description(each: Member, loop: Loop) -> str:
    arguments = loop.overload.operands + loop.overload.results
    return "\n".join([f"{each.name}: {each.summary}", *map(_shown, arguments)])


@cache
def _xna_members() -> dict[str, Member]:
    return {name: each for name, each in by_name().items() if not each.owner.narrow}


def _members(name: str) -> list[Member]:
    """Return the overloads that a name can mean: those by value, and one of any that are alike."""
    found = [_xna_members()[each] for each in names.matching(name, _xna_members())]
    if not found:
        raise names.unknown(name, _xna_members())
    if len({each.short_name for each in found}) > 1:
        raise ValueError(f"{name!r} fits several members; name one, such as {found[0].name}")
    if not any(each.has_thunk for each in found):
        instead = _INSTEAD.get(found[0].name.partition("(")[0])
        advice = f"; use batch.{instead}" if instead else ""
        raise ValueError(f"{found[0].name} has an operand or a result of no fixed size{advice}")
    found = [each for each in found if each.has_thunk]
    by_value = [each for each in found if not any(given.modifier for given in each.parameters)]
    distinct: dict[object, Member] = {}
    for each in by_value or found:
        types = tuple(operand.type for operand in each.operands)
        distinct.setdefault((types, each.result, each.computation), each)
    return list(distinct.values())


@cache
def _function(name: str) -> ArrayFunction[object]:
    return ArrayFunction(name, _members(name))


@overload
def member(name: Decompose) -> ArrayFunction[Decomposition]: ...  # type: ignore[overload-overlap]
@overload
def member(name: str) -> ArrayFunction[Array]: ...
def member(name: str) -> object:
    """Return a function over arrays for any of XNA's members whose operands have a fixed size.

    The name is a full signature, such as `Vector3.Reflect(Vector3, Vector3)`, in any letter case
    and spacing. Without its parameters, it stands for the overload by value that the operands fit.

    The function takes the receiver first, and no destinations. It returns what the member returns,
    or what it leaves in its `out` parameter or its receiver. An element on which XNA throws raises
    that exception, with the element's index.
    """
    if not isinstance(name, str):
        raise TypeError(f"a member's name is a string, not {type(name).__name__}")
    return _function(name)
