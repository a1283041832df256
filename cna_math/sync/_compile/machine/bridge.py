"""Between our kinds and numba's types, so that `cna_math._numba` can plan and emit a member."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.core.registry import cpu_target

from cna_math._members import Field
from cna_math._numba import convert
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.routines import Routine
from cna_math._numba.value_types import (
    NumbaType,
    TableType,
    WideType,
    held_as,
    passed_as,
)
from cna_math.sync._compile.machine.layout import LONG, llvm_type
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import Kind, Maybe, TupleOf
from cna_math.sync._compile.model.source import Refusal

CORNERS = 8


def numba_type(kind: Kind) -> NumbaType:
    """Return the type whose values have the same code, or one that no member takes."""
    match kind:
        case kinds.EnumOf(cls):
            return (types.IntEnumMember if issubclass(cls, IntEnum) else types.EnumMember)(
                cls, kinds.INT
            )
        case kinds.Known(str(text)):
            return types.StringLiteral(text)
        case kinds.NONE:
            return types.none
    return kind if isinstance(kind, types.Type) else types.Opaque(kinds.shown(kind))


def kind_of(given: NumbaType) -> Kind:
    """Return the kind that holds values of one of numba's types."""
    match given := types.unliteral(given):
        case types.Boolean() | TableType():
            return given
        case types.Integer():
            return kinds.INT
        case types.Float():
            return kinds.FLOAT
        case types.NoneType():
            return kinds.NONE
        case types.EnumMember():
            return kinds.EnumOf(given.instance_class)
        case types.Optional():
            return Maybe(kind_of(given.type))
        case types.BaseTuple():
            return TupleOf(tuple(map(kind_of, given)))
        case types.List():  # the only list that a member returns is that of the corners
            return TupleOf((kind_of(given.dtype),) * CORNERS)
    raise Refusal(f"a compiled game cannot hold a {given}: do this outside Update")


def adopted(machine: Machine, value: Value) -> Code:
    """Return one of numba's values as a value of `kind_of` its type."""
    given, kind, builder = value.type, kind_of(value.type), machine.builder
    if isinstance(given, types.Optional):
        held = machine.context.make_helper(builder, given, value.code)
        inner = adopted(machine, Value(given.type, held.data))
        return machine.joined(kind, [inner, cgutils.as_bool_bit(builder, held.valid)])
    if isinstance(given, types.BaseTuple):
        parts = map(Value, given, cgutils.unpack_tuple(builder, value.code, len(given)))
        return machine.joined(kind, [adopted(machine, each) for each in parts])
    if isinstance(given, types.List):
        from numba.cpython.listobj import ListInstance

        items = ListInstance(machine.context, builder, given, value.code)
        corners = machine.joined(kind, [items.getitem(LONG(at)) for at in range(CORNERS)])
        machine.context.nrt.decref(builder, given, value.code)
        return corners
    if given == types.uint64:
        is_large = builder.icmp_signed("<", value.code, LONG(0))
        machine.raise_if(is_large, OverflowError, "an integer needs over 64 bits")
    if isinstance(given, types.Number):
        return machine.cast(value, kind)
    return llvm_type(kind)(None) if kind is kinds.NONE else value.code


def planned(machine: Machine, planner: Callable[..., Plan], details: Any, *values: Value) -> Code:
    operands = [Value(numba_type(each.type), each.code) for each in values]
    return adopted(machine, machine.run(planner(*details, *operands)))


def routine_call(routine: Routine, names: tuple[str, ...], this: Value, *values: Value) -> Plan:
    count = len(values) - len(names)
    return routine.plan(this.code, values[:count], dict(zip(names, values[count:], strict=True)))


def application(function: Any, *values: Value) -> Plan:
    typing, given = cpu_target.typing_context, tuple(each.type for each in values)
    signature = typing.resolve_function_type(typing.resolve_value_type(function), given, {})
    if signature is None:
        raise TypingError(f"{function.__name__} does not take {given}")
    return Plan(signature.return_type, lambda emitter: emitter.apply(function, *values).code)


def attribute(name: str, owner: Value) -> Plan:
    held = cpu_target.typing_context.resolve_getattr(owner.type, name)
    if held is None or isinstance(held, Routine):
        raise TypingError(f"a {owner.type} has no field or property `{name}`")

    def emit(emitter: Emitter) -> Code:
        getter = emitter.context.get_getattr(owner.type, name)
        return getter(emitter.context, emitter.builder, owner.type, owner.code, name)

    return Plan(held, emit)


def field_kind(field: Field) -> Kind:
    return kind_of(held_as(field.type))


def accepts(field: Field, kind: Kind) -> bool:
    return convert.accepts(passed_as(field.type), numba_type(kind))


def narrowed(machine: Machine, field: Field, value: Value) -> Code:
    """Return a value as a field of one of XNA's structs stores it."""
    given = Value(numba_type(value.type), value.code)
    return convert.converted(machine, given, passed_as(field.type))


def fitted(machine: Machine, field: Field, value: Value) -> Code:
    """Return a value as it is after it has been stored in such a field."""
    return convert.read(machine, field.type, machine.spill(narrowed(machine, field, value)))


def as_wide_as(machine: Machine, flag: Code, double: Code) -> Code:
    """A vector that is plain on the path that has been taken rounds what is put into it."""
    return machine.builder.select(flag, double, convert.rounded(machine, double))


def refilled(machine: Machine, target: Value, value: Value) -> Code:
    """Return a struct after a member has filled it. It stays as wide or as plain as it was."""
    if not isinstance(target.type, WideType):
        return convert.converted(machine, value, target.type)
    flag = convert.flag_of(machine, target)
    doubles = [as_wide_as(machine, flag, each) for each in convert.doubles_of(machine, value)]
    return convert.make_wide(machine, target.type.kind, doubles, flag)
