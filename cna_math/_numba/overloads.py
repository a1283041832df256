"""Chooses among a member's overloads as the Python classes do: the first that fits is called."""

from collections.abc import Iterable, Sequence
from functools import cache

from numba.core import types
from numba.core.errors import TypingError

from cna_math._members import Category, Delivery, Member, Parameter, Type
from cna_math._numba import points, rows, text, transforms
from cna_math._numba.convert import accepts
from cna_math._numba.emitter import Plan, Value
from cna_math._numba.value_types import NumbaType, passed_as

Keywords = dict[str, Value]


@cache
def named(kind: Type, name: str, is_static: bool) -> list[Member]:
    """Return the overloads of a name. A wide value has the methods of its plain twin."""
    owner = kind if name == "new" else kind.narrow or kind
    found = [each for each in owner.members if each.short_name == name]
    if not is_static and all(each.is_static for each in found):
        return found  # Python reaches a static method through a value too
    return [each for each in found if each.is_static == is_static]


def _fits(parameter: Parameter, given: NumbaType) -> bool:
    if parameter.type.category is Category.ITERABLE:
        return points.are_points(given)
    if parameter.modifier == "out" or not parameter.type.has_fixed_size:
        return parameter.type.category is not Category.ARRAY or isinstance(
            given, types.List | types.ListType | types.Array
        )
    if given == types.none:
        return parameter.is_nullable
    return accepts(passed_as(parameter.type), given)


def first_fit(
    overloads: Iterable[Member], arguments: Sequence[Value], keywords: Keywords
) -> tuple[Member, list[Value]] | None:
    """Return the first overload that takes the arguments, with them in its order."""
    for member in overloads:
        names = [each.name for each in member.parameters[len(arguments) :]]
        if len(member.parameters) < len(arguments) or set(names) != set(keywords):
            continue
        values = [*arguments, *[keywords[name] for name in names]]
        if all(map(_fits, member.parameters, [value.type for value in values])):
            return member, values
    return None


def _shown(member: Member) -> str:
    listed = ", ".join([f"{each.declared} {each.name}" for each in member.parameters])
    return f"{member.owner.name}.{member.short_name}({listed})".replace(".new(", "(")


def changed_copy(kind: Type, field: str) -> str:
    """Return the advice for one who would set a field."""
    if kind.narrow:
        return f"make a new one, with `value = {kind.name}(...)`"
    return f"make a changed copy, with `value = {kind.name}(value, {field}=...)`"


def _has_out(member: Member) -> bool:
    return any(each.modifier == "out" for each in member.parameters)


def _takes_arrays(member: Member) -> bool:
    return any(each.type.category is Category.ARRAY for each in member.parameters)


def out_twin(member: Member) -> Member:
    """Return the `ref`/`out` overload that has the same operands as one that returns its result."""
    operands = [each.type for each in member.operands]
    for twin in named(member.owner, member.short_name, member.is_static):
        if _has_out(twin) and [each.type for each in twin.operands] == operands:
            return twin
    raise TypingError(f"{_shown(member)} has no overload with `ref` and `out`")


def _require_by_value(member: Member) -> None:
    """Refuse a member that changes a value, or that needs Python, and show the way round."""
    owner, name = member.owner, member.short_name
    if member.delivery is Delivery.INTO_RECEIVER:
        advice = changed_copy(owner, owner.fields[0].name)
        if any(each.is_static for each in named(owner, name, True)):
            advice = f"write `value = {owner.name}.{name}(value)`"
        elif name == "PackFromVector4":
            advice = f"make a new one, with `value = {owner.name}(...)`"
        reason = f"would change its value in place, which numba cannot do: {advice}"
    elif member.delivery is Delivery.INTO_DESTINATIONS:
        call = f"{owner.name if member.is_static else 'value'}.{name}"
        call = f"by_ref({call})" if _has_out(member) else call
        reason = (
            "would change an argument in place, which numba cannot do: leave out the destination, "
            f"and write `result = {call}(...)`, which has the same bits"
        )
        if _has_out(member):
            reason += ". Import `by_ref` from cna_math.clr"
    elif not member.has_thunk and not _takes_arrays(member):
        reason = "does not work in numba: return the value, and call it in Python"
    else:
        return
    raise TypingError(f"{_shown(member)} {reason}")


def plan(
    overloads: Sequence[Member],
    receiver: Value | None,
    arguments: Sequence[Value],
    keywords: Keywords,
    is_wide: bool = False,
    is_by_ref: bool = False,
) -> Plan:
    """Plan the call of the overload that fits."""
    found = first_fit(overloads, arguments, keywords)
    if found is None:
        given = [str(value.type) for value in arguments]
        given += [f"{name}={value.type}" for name, value in keywords.items()]
        lines = [f"no overload takes ({', '.join(given)}). The overloads are:"]
        raise TypingError("\n    ".join([*lines, *map(_shown, overloads)]))
    member, values = found
    if member.short_name == "CreateFromPoints":
        return points.plan(member, *values)
    if member.short_name == "ToString" and receiver:
        return text.plan("__str__", receiver)
    if member.name.endswith(".Equals(Object)"):
        if accepts(passed_as(member.owner), values[0].type):  # it came by its keyword, `obj`
            return plan(overloads, receiver, values, {})
        return Plan(types.boolean, lambda emitter: emitter.context.get_constant(types.boolean, 0))
    _require_by_value(member)
    member = out_twin(member) if is_by_ref else member
    if is_wide and not member.has_wide_form:
        raise TypingError(f"{_shown(member)} has no wide form")
    if _takes_arrays(member):
        return transforms.plan(member, values)
    if receiver and not member.is_static:
        values.insert(0, receiver)
    return rows.plan(member, values, is_wide)
