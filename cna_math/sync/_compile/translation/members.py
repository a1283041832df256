"""XNA's members and the runtime's functions, which `cna_math._numba` types and emits."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from numba.core import types
from numba.core.errors import NumbaError
from numba.core.registry import cpu_target

from cna_math import Out
from cna_math._members import TYPES, Delivery, Member
from cna_math._numba import emitter, methods, overloads, rows
from cna_math._numba.routines import Routine
from cna_math._numba.value_types import StructType, class_of
from cna_math.sync._compile.library import arrays
from cna_math.sync._compile.machine import bridge
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation.body import NOTHING, Body
from cna_math.sync._compile.translation.functions import Keywords, invoke, items_of

_ARRAY = types.List(StructType("Vector3"))  # any list, when an overload is chosen
CLASSES = {
    class_of(kind): kind
    for kind in TYPES.values()
    if (kind.members and kind.has_fixed_size) or kind.numbers
}


@cache
def _result(planner: Callable[..., emitter.Plan], details: Any, given: Any) -> kinds.Kind:
    try:
        plan = planner(*details, *[emitter.Value(bridge.numba_type(each)) for each in given])
    except NumbaError as error:
        raise Refusal(error.msg) from None
    return bridge.kind_of(plan.type)


def planned(body: Body, planner: Callable[..., Any], details: Any, *values: Value) -> Value:
    """Compute what `planner(*details, *values)` plans."""
    operands = [_operand(body, each) for each in values]
    kind = _result(planner, details, tuple(each.kind for each in operands))
    return body.compute(kind, bridge.planned, *operands, details=(planner, details))


def _operand(body: Body, value: Value) -> Value:
    if isinstance(value, Constant) and isinstance(value.value, str):
        return Constant(kinds.Known(value.value), None)
    return body.present(value) if isinstance(value.kind, kinds.Maybe) else value


def apply(body: Body, function: Any, *values: Value) -> Value:
    """Call a function or an operator that numba knows."""
    return planned(body, bridge.application, (function,), *values)


@cache
def routine_of(function: Any) -> Routine | None:
    """Return numba's type of one of our functions or classes."""
    try:
        found = cpu_target.typing_context.resolve_value_type(function)
    except (ValueError, NumbaError):
        return None
    return found if isinstance(found, Routine) else None


def attribute(body: Body, owner: Value, name: str) -> Value:
    """Read a field or a property of one of XNA's structs."""
    for field in owner.kind.kind.fields:
        if field.name == name:
            return body.part(owner, name, bridge.field_kind(field))
    return planned(body, bridge.attribute, (name,), owner)


def set_attribute(body: Body, owner: Value, name: str, value: Value) -> None:
    kind, place = owner.kind.kind, body.place_of(owner)
    for field in kind.fields:
        if field.name == name and field.is_writable:
            value = body.present(value)
            if not bridge.accepts(field, value.kind):
                wanted, given = field.type.name, kinds.shown(value.kind)
                raise Refusal(f"{kind.name}.{name} holds a {wanted}, not a {given}")
            part = place.part(name, bridge.field_kind(field))
            return body.store(part, body.compute(part.kind, bridge.fitted, value, details=(field,)))
    setters = overloads.named(kind, f"set_{name}", False)
    if not setters or not _change(body, setters, body.load(place), [value], {}):
        raise Refusal(f"{kind.name}.{name} cannot be set to a {kinds.shown(value.kind)}")


def method(owner: Any, name: str) -> Routine:
    """Return a method of one of XNA's classes, or of a value of the kind `owner`."""
    is_bound = isinstance(owner, StructType)
    kind = owner.kind if is_bound else CLASSES[owner]
    if not overloads.named(kind, name, False):
        raise Refusal(f"{kind.name}.{name} does not compile: use only XNA's own members")
    return (methods.BoundMethod if is_bound else methods.StaticMethod)(kind.name, name)


def marked(routine: Routine, mark: Any) -> Routine:
    """Return what `wide` or `by_ref` makes of a method."""
    marker = routine_of(mark)
    assert marker
    try:
        result: Routine = marker.plan(None, [emitter.Value(routine)], {}).type
    except NumbaError as error:
        raise Refusal(error.msg) from None
    return result


def call(
    body: Body, routine: Routine, this: Value, arguments: Sequence[Value], keywords: Keywords
) -> Value:
    """Call a function or a method. `this` is a bound method's receiver."""
    if isinstance(routine, methods.Method):
        kind, is_bound = TYPES[routine.owner], isinstance(routine, methods.BoundMethod)
        found = overloads.named(kind, routine.method, not is_bound)
        if result := _change(body, found, this, arguments, keywords, routine.is_wide):
            return result
    details = routine, tuple(keywords)
    return planned(body, bridge.routine_call, details, this, *arguments, *keywords.values())


def _change(
    body: Body,
    candidates: Sequence[Member],
    this: Value,
    arguments: Sequence[Value],
    keywords: Keywords,
    is_wide: bool = False,
) -> Value | None:
    """Call the overload that fits, if it takes arrays or changes its receiver or its arguments."""

    def typed(value: Value) -> emitter.Value:
        is_array = isinstance(kind := kinds.present(value.kind), kinds.ListOf | kinds.TupleOf)
        return emitter.Value(_ARRAY if is_array else bridge.numba_type(kind), value)

    named = {name: typed(each) for name, each in keywords.items()}
    found = overloads.first_fit(candidates, [typed(each) for each in arguments], named)
    if not found:
        return None
    member, given = found[0], list(zip(found[0].parameters, found[1], strict=True))
    operands = [] if member.is_static else [this]
    if member.short_name in arrays.BY_OPERAND_COUNT and _ARRAY in [each.type for each in found[1]]:
        operands += [value.code for value in found[1]]
        function = arrays.BY_OPERAND_COUNT[member.short_name][len(operands)]
        return invoke(body, function, Constant(kinds.Known(member), member), *operands)
    if member.delivery is Delivery.RETURNED:
        return None
    if not member.has_thunk or (is_wide and not member.has_wide_form):
        raise Refusal(f"{member.name} does not compile: use the overload that returns its result")
    operands += [value.code for parameter, value in given if parameter.modifier != "out"]
    targets = [value.code for parameter, value in given if parameter.modifier == "out"]
    result = planned(body, _row, (member, is_wide), *operands)
    if isinstance(result.kind, kinds.TupleOf):
        returned, *results = items_of(body, result)
    else:
        returned, results = NOTHING, [result]
    for target, each in zip(targets or [this], results, strict=True):
        fill(body, target, each)
    return returned


def _row(member: Member, is_wide: bool, *values: emitter.Value) -> emitter.Plan:
    return rows.plan(member, values, is_wide)


def fill(body: Body, target: Value, value: Value) -> None:
    """Put a result into a struct that exists, or into an `Out`."""
    target = body.present(target)
    place, kind = body.place_of(target), target.kind
    if isinstance(kind, kinds.Shape) and kind.cls is Out and not isinstance(value.kind, StructType):
        held = body.world.widen(body.world.field(kind, "value"), value.kind)
        return body.store(place.part("value", held), value)
    if not all(isinstance(each, StructType) for each in (kind, value.kind)) or (
        (kind.kind.narrow or kind.kind) is not (value.kind.kind.narrow or value.kind.kind)
    ):
        raise Refusal(f"a {kinds.shown(kind)} cannot receive a {kinds.shown(value.kind)}")
    body.store(place, body.compute(kind, bridge.refilled, target, value), in_place=True)


def is_plain(kind: kinds.Kind) -> bool:
    """Whether numba has a type for it."""
    return isinstance(kind, types.Type)
