"""Finds the overload that a call of XNA's means, and what the JIT does with it."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from cna_math._members import OPERATORS, TYPES, Category, Inlining, Member, Parameter
from cna_math.sync._program import samples

_NAMED_OPERATORS = ("Add", "Subtract", "Multiply", "Divide", "Negate")
# How many floats an inlined member keeps in locals of its own.
_FLOAT_LOCALS = {"Reflect": 1, "Transform": 2, "TransformNormal": 2, "op_Division": 1, "Divide": 1}
# An inlined member of these types computes in place. Any other makes a real call of its own.
_SELF_CONTAINED = ("Vector2", "Vector3", "Vector4", "Quaternion", "Plane", "Point", "Rectangle")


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

    @property
    def is_arithmetic(self) -> bool:
        """Whether it is an operator on vectors, or the method that does the same."""
        return self.takes_wide and self.name in (*OPERATORS, *_NAMED_OPERATORS)

    @property
    def only_moves(self) -> bool:
        """Whether its result is made of its operands' own components."""
        return self.name in ("new", "op_UnaryNegation", "Negate")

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


def _float_locals(member: Member) -> int:
    size, name = len(member.owner.fields), member.short_name
    if name == "Distance" and size:  # each difference, and the sum of their squares
        return size + 1
    if name == "new" and member.owner.wide and len(member.parameters) == 1:
        return size - 1  # `X = Y = value`
    is_by_vector = name in ("op_Division", "Divide") and member.parameters[1].type is member.owner
    return 0 if is_by_vector else _FLOAT_LOCALS.get(name, 0)


@cache
def _overload(member: Member) -> Overload:
    owner, name = member.owner, member.short_name
    passing = ("this",) * (not member.is_static) + tuple(p.modifier for p in member.parameters)
    is_by_component = len(member.parameters) == len(owner.fields) and owner.wide is not None
    takes_wide = is_by_component if name == "new" else member.takes_wide and member.has_wide_form
    is_accessor = name.startswith(("get_", "set_")) or (name == "new" and owner.name != "Color")
    return Overload(
        name,
        passing,
        member.inlining,
        takes_wide and not (passing[-1:] == ("out",) and member.result.category is Category.FLOAT),
        member.returns_wide,
        member.follows_wide,
        _float_locals(member),
        not (owner.name in _SELF_CONTAINED or is_accessor or name == "Distance"),
        member.returns.category is Category.OPTIONAL_FLOAT,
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
