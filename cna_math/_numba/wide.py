"""`wide` and `f32`."""

from typing import Any

from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.core.imputils import impl_ret_borrowed
from numba.extending import lower_cast

from cna_math import clr
from cna_math._members import TYPES, Type
from cna_math._numba import convert, overloads
from cna_math._numba.convert import doubles_of, make_wide, present, unwrapped
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.methods import Method
from cna_math._numba.routines import implements
from cna_math._numba.value_types import (
    NumbaType,
    StructType,
    WideStructType,
    WideType,
    held_as,
    is_real,
)


def _plain_kind(function: str, given: NumbaType) -> Type:
    """Return the plain type of a number, a vector or a quaternion, whether it is wide or not."""
    given = present(given)
    if is_real(given):
        return TYPES["Single"]
    if isinstance(given, StructType) and (given.kind.wide or given.kind.narrow):
        return given.kind.narrow or given.kind
    raise TypingError(f"{function} takes a number, a vector or a quaternion, not a {given}")


def _wide_method(method: Value) -> Plan:
    owner, name = method.type.owner, method.type.method
    if method.type.is_by_ref:
        raise TypingError(f"wide takes the member itself: write `by_ref(wide({owner}.{name}))`")
    found = [
        each for static in (True, False) for each in overloads.named(TYPES[owner], name, static)
    ]
    if not any(each.has_wide_form for each in found):
        raise TypingError(f"{owner}.{name} has no wide form")
    return Plan(type(method.type)(owner, name, True), lambda _: method.code)


@implements(clr.wide, clr.WideNumber)
def _wide(value: Value, /) -> Plan:
    if isinstance(value.type, Method):
        return _wide_method(value)
    kind = _plain_kind("wide", value.type).wide
    assert kind

    def emit(emitter: Emitter) -> Code:
        doubles = doubles_of(emitter, unwrapped(emitter, value))
        return make_wide(emitter, kind, doubles, cgutils.true_bit)

    return Plan(held_as(kind), emit)


def _round_components(value: Value, components: NumbaType, widens: bool = True) -> Plan:
    if not isinstance(components, types.StringLiteral):
        raise TypingError('in numba, f32 needs its components as a constant, such as "XZ"')
    chosen, widened = components.literal_value, _wide(value)
    kind = widened.type.kind
    names = [field.name for field in kind.fields]
    if not names or not set(chosen) <= set(names):
        raise TypingError(f"{chosen!r} does not name components of a {value.type}")

    def emit(emitter: Emitter) -> Code:
        doubles = [
            convert.rounded(emitter, double) if name in chosen else double
            for name, double in zip(names, doubles_of(emitter, emitter.run(widened)), strict=True)
        ]
        flag = cgutils.true_bit if widens else convert.flag_of(emitter, value)
        return make_wide(emitter, kind, doubles, flag)

    return Plan(widened.type, emit)


@implements(clr.f32)
def _f32(value: Value, components: Value | None = None, /) -> Plan:
    if components:
        return _round_components(value, components.type)
    held = held_as(_plain_kind("f32", value.type))

    def emit(emitter: Emitter) -> Code:
        code = convert.converted(emitter, value, held)
        return code if isinstance(held, StructType) else convert.rounded(emitter, code)

    return Plan(held, emit)


@implements(clr.narrow)
def _narrow(value: Value, parts: Value | None = None, /) -> Plan:
    given = value.type
    if isinstance(given, types.Optional):
        inner = _narrow(Value(given.type), parts).type

        def emit(emitter: Emitter) -> Code:
            context, builder = emitter.context, emitter.builder
            held = context.make_helper(builder, given, value.code)
            content = _narrow(Value(given.type, held.data), parts)
            return emitter.either(
                cgutils.as_bool_bit(builder, held.valid),
                lambda: context.make_optional_value(builder, inner, content.emit(emitter)),
                lambda: context.make_optional_none(builder, inner),
            )

        return Plan(types.Optional(inner), emit)
    if isinstance(given, WideStructType) and parts:
        return _round_components(value, parts.type, widens=False)
    if given == types.float64 or isinstance(given, WideType):
        return _f32(value)
    return Plan(given, lambda e: impl_ret_borrowed(e.context, e.builder, given, value.code))


@lower_cast(types.Number, WideType)
@lower_cast(types.Boolean, WideType)
@lower_cast(StructType, WideStructType)
@lower_cast(WideStructType, WideStructType)
def _hold_plain(context: Any, builder: Any, given: NumbaType, wanted: WideType, code: Code) -> Code:
    """A plain value goes into a variable that is wide on another path."""
    emitter = Emitter(context, builder)
    if wanted.unify(context.typing_context, given) is None:
        raise TypingError(f"a {given} cannot be stored as a {wanted}")
    return make_wide(
        emitter, wanted.kind, doubles_of(emitter, Value(given, code)), cgutils.false_bit
    )


@lower_cast(WideStructType, StructType)
def _refuse_to_round(context: Any, builder: Any, given: NumbaType, wanted: Any, code: Code) -> None:
    raise TypingError(
        f"a {given} cannot be stored as a {wanted}: round it first, with `f32(value)`"
    )
