"""Finds the overload that a call of XNA's means, and what the JIT does with it."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from cna_math._members import TYPES, Category, Inlining, Member, Parameter, inlining
from cna_math.sync._program import samples


class Overload(NamedTuple):
    """What the rules need to know of a member."""

    name: str
    passing: tuple[str, ...] = ()
    inlining: Inlining = Inlining.NEVER
    takes_wide: bool = False
    """Whether it computes with unrounded operands when it is inlined."""
    returns_wide: bool = False
    follows_operands: bool = False
    """Whether a wide operand is enough to make its result wide."""
    float_locals: int = 0
    makes_calls: bool = False
    is_optional: bool = False
    """Whether it gives a `float?`."""
    is_arithmetic: bool = False
    """Whether it is an operator on vectors, or the method that does the same."""
    only_moves: bool = False

    def is_inlined(self, in_loop: bool) -> bool:
        """Whether the JIT inlines it, so long as the budget lasts."""
        return self.inlining is Inlining.ALWAYS or (in_loop and self.inlining is Inlining.IN_LOOP)


def is_type(cls: object) -> bool:
    """Whether something is one of XNA's classes."""
    is_ours = isinstance(cls, type) and cls.__module__.startswith("cna_math")
    return is_ours and bool(getattr(TYPES.get(cls.__name__), "members", None))  # type: ignore[attr-defined]


def _accepts(parameter: Parameter, sample: Any) -> bool:
    category = parameter.type.category
    if category is Category.STRUCT:
        return sample is samples.UNKNOWN or type(sample).__name__ == parameter.type.name
    if category in (Category.FLOAT, Category.INTEGER) and parameter.modifier != "out":
        is_number = isinstance(sample, int if category is Category.INTEGER else int | float)
        return is_number or sample is samples.UNKNOWN
    return not samples.is_xna_struct(sample)


@cache
def _overload(member: Member) -> Overload:
    owner, name = member.owner, member.short_name
    receiver = () if member.is_static else ("this",)
    passing = (*receiver, *(parameter.modifier for parameter in member.parameters))
    is_by_component = len(member.parameters) == len(owner.fields) and owner.wide is not None
    takes_wide = is_by_component if name == "new" else member.takes_wide and member.has_wide_form
    takes_wide &= not (passing[-1:] == ("out",) and member.result.category is Category.FLOAT)
    treatment = inlining.of(member.name)
    return Overload(
        name,
        passing,
        member.inlining,
        takes_wide,
        member.returns_wide,
        member.follows_wide,
        treatment.float_locals,
        treatment.makes_calls,
        member.returns.category is Category.OPTIONAL_FLOAT,
        takes_wide and member.is_arithmetic,
        member.only_moves,
    )


def find(owner: type, name: str, operands: Sequence[Any], is_bound: bool) -> Overload | None:
    """Return the overload for samples of the operands. If it `is_bound`, the first is `this`."""
    arguments = operands[is_bound:]
    for member in TYPES[owner.__name__].members if is_type(owner) else ():
        is_named = member.short_name == name and member.is_static != is_bound
        fits = is_named and len(member.parameters) == len(arguments)
        if fits and all(map(_accepts, member.parameters, arguments)):
            return _overload(member)
    return None
