"""`copy.copy`, and `clr.narrow`, which copies a struct as it rounds it."""

import copy
import dataclasses
from collections.abc import Callable

from cna_math import clr
from cna_math._numba.value_types import WIDE_NUMBER, StructType, WideStructType
from cna_math.clr._struct import by_value, is_game_struct
from cna_math.sync._compile.library import lists
from cna_math.sync._compile.machine import layout, primitives
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import FLOAT, ListOf, Maybe, Shape
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation import attributes, functions, operators
from cna_math.sync._compile.translation.body import NOTHING, Body
from cna_math.sync._compile.translation.builtins import ON_VALUES, handles
from cna_math.sync._compile.translation.functions import invoke, shapes_of


def _if_present(body: Body, value: Value, change: Callable[[Value], Value]) -> Value:
    if not isinstance(value.kind, Maybe):
        return change(value)
    is_none = operators.is_none(body, value)
    return body.branch(is_none, lambda: NOTHING, lambda: change(body.present(value)))


@handles(ON_VALUES, by_value)
def _by_value(body: Body, value: Value) -> Value:
    """Return what C#'s assignment would store."""
    kind = kinds.present(value.kind)
    is_struct = isinstance(kind, StructType) and not kind.kind.is_class
    is_own = isinstance(kind, Shape) and is_game_struct(kind.cls)
    return _copy(body, value) if is_struct or is_own else value


@handles(ON_VALUES, copy.copy)
def _copy(body: Body, original: Value) -> Value:
    def copy_one(value: Value, shape: Shape) -> Value:
        own = attributes.declared(shape.behaviour, "__copy__")
        if own and not own.__module__.startswith("cna_math"):
            return invoke(body, own, value)
        if not shape.is_struct and shape.behaviour is not shape.cls and shape.cls is not clr.Random:
            raise Refusal(f"compiled code cannot copy a {shape.cls.__name__}: make a new one")
        return attributes.copy_object(body, value, own and (lambda _, each: _by_value(body, each)))

    def copy_present(value: Value) -> Value:
        if isinstance(value.kind, ListOf):
            return invoke(body, lists.List.copy, value)
        if isinstance(value.kind, StructType):
            return body.compute(value.kind, primitives.same, value)
        if value.kind is kinds.FOREIGN:
            raise attributes.unusable(value, "")
        return functions.dispatch(body, value, copy_one) if shapes_of(value.kind) else value

    return _if_present(body, original, copy_present)


@handles(ON_VALUES, copy.deepcopy)
def _deep_copy(body: Body, original: Value) -> Value:
    if layout.references_in(original.kind):
        raise Refusal("`deepcopy` compiles only on structs: write a method that makes the copy")
    return _copy(body, original)


@handles(ON_VALUES, dataclasses.replace)
def _replace(body: Body, original: Value, /, **changes: Value) -> Value:
    def remake(exact: Value, shape: Shape) -> Value:
        if not dataclasses.is_dataclass(shape.cls):
            body.fail(TypeError, "replace() takes a dataclass")
        kept = [each.name for each in dataclasses.fields(shape.cls) if each.init]
        given = {name: attributes.get(body, exact, name) for name in kept if name not in changes}
        return attributes.construct(body, shape.cls, None, (), given | changes)

    if not shapes_of(kinds.present(original.kind)):
        raise attributes.unusable(body.present(original), "is not a dataclass")
    return functions.dispatch(body, body.present(original), remake)


@handles(ON_VALUES, clr.narrow)
def _narrow(body: Body, given: Value, parts: Value = NOTHING) -> Value:
    if not isinstance(parts, Constant):
        raise Refusal('`narrow` needs its parts as a constant, such as "XZ"')
    chosen = [parts] if parts.value is not None else []

    def rounded(value: Value, *components: Value) -> Value:
        return body.call(attributes.known(clr.f32), None, value, *components)

    def narrow_number(value: Value) -> Value:
        return rounded(value) if value.kind in (FLOAT, WIDE_NUMBER) else value

    def narrow_field(name: str, value: Value) -> Value:
        is_chosen = not chosen or name in chosen[0].value.split()
        return _if_present(
            body, _by_value(body, value), narrow_number if is_chosen else lambda v: v
        )

    def narrow(value: Value) -> Value:
        if isinstance(value.kind, Shape) and is_game_struct(value.kind.cls):
            return attributes.copy_object(body, value, narrow_field)
        if not isinstance(value.kind, WideStructType):
            return narrow_number(value)
        if not chosen:
            return rounded(value)
        is_wide = body.compute(kinds.BOOL, primitives.is_wide, value)
        return body.branch(is_wide, lambda: rounded(value, *chosen), lambda: value)

    return _if_present(body, given, narrow)
