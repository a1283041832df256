"""Constructors. Keywords that name fields or properties set them, as in C#'s `new T { X = 1 }`."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from numba.core import types
from numba.core.errors import TypingError

from cna_math._members import Field, Member, Type
from cna_math._numba import arrays, convert, overloads, rows, sequences
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.natives import constant
from cna_math._numba.value_types import NumbaType, StructType, held_as, is_real, passed_as


def _settable(kind: Type) -> dict[str, Field | Member]:
    """Return what keywords can set, in the order in which Python sets it."""
    setters = {m.short_name[4:]: m for m in kind.members if m.short_name.startswith("set_")}
    return {**{field.name: field for field in kind.fields if field.is_writable}, **setters}


def _with_field(emitter: Emitter, whole: Value, field: Field, value: Value) -> Code:
    address = emitter.spill(whole.code)
    emitter.store(convert.converted(emitter, value, passed_as(field.type)), address, field.offset)
    return emitter.load(whole.code.type, address)


def _setting(made: Plan, name: str, target: Field | Member, value: Value) -> Plan:
    kind = target.type if isinstance(target, Field) else target.parameters[0].type
    if not convert.accepts(passed_as(kind), value.type):
        raise TypingError(f"{made.type}.{name} holds a {kind.name}, not a {value.type}")

    def emit(emitter: Emitter) -> Code:
        if isinstance(target, Field):
            return _with_field(emitter, emitter.run(made), target, value)
        return rows.call(emitter, target, [emitter.run(made), value])

    return Plan(made.type, emit)


def _from_numbers(kind: Type, numbers: Sequence[Value]) -> Plan:
    """Plan a value from numbers that are laid end to end, those of its vectors included."""
    if not kind.fields[0].type.fields:
        return plan(kind, numbers, {})
    if len(numbers) != kind.size // 4:
        raise TypingError(f"a {kind.name} is made of {kind.size // 4} numbers")
    vector = kind.fields[0].type
    first = plan(vector, numbers[:3], {})
    second = plan(vector, numbers[3:], {}) if len(numbers) == 6 else None

    def whole(part: Callable[[Plan], Value]) -> Plan:
        return plan(kind, [part(first), part(second) if second else numbers[3]], {})

    held = whole(lambda part: Value(part.type)).type
    return Plan(held, lambda emitter: whole(emitter.run).emit(emitter))


def _from_tuple(kind: Type, numbers: Value) -> Plan:
    def items(builder: Any) -> list[Value]:
        pairs = enumerate(numbers.type.types)
        return [
            Value(item, builder and builder.extract_value(numbers.code, at)) for at, item in pairs
        ]

    held = _from_numbers(kind, items(None)).type
    return Plan(held, lambda emitter: _from_numbers(kind, items(emitter.builder)).emit(emitter))


def _lengths(kind: Type, item: NumbaType) -> list[int]:
    """Return how many numbers of a type can make a value: three or four for a `Color`."""
    if kind.fields[0].type.fields:
        return [kind.size // 4]
    constructors = overloads.named(kind, "new", True)
    counts = sorted({len(each.parameters) for each in constructors} - {0})
    return [
        count
        for count in counts
        if (count > 1 or len(kind.fields) == 1)  # one number in a row does not fill a vector
        and overloads.first_fit(constructors, [Value(item)] * count, {})
    ]


def _from_row(kind: Type, row: Value) -> Plan:
    """The length of a list or an array is known only at run time, and chooses the constructor."""
    lengths = _lengths(kind, row.type.dtype)
    if not lengths:
        raise TypingError(f"a {kind.name} cannot be made of {row.type.dtype}")

    def emit(emitter: Emitter, length: int, *others: int) -> Code:
        def made() -> Code:
            items = [emitter.apply(operator.getitem, row, constant(at)) for at in range(length)]
            return _from_numbers(kind, items).emit(emitter)

        count = emitter.apply(len, row).code
        differs = emitter.builder.icmp_signed("!=", count, count.type(length))
        if others:
            return emitter.either(differs, lambda: emit(emitter, *others), made)
        listed = " or ".join(map(str, lengths))
        emitter.raise_if(differs, TypeError, f"a {kind.name} is made of {listed} numbers")
        return made()

    return Plan(held_as(kind), lambda emitter: emit(emitter, *lengths))


def _spread(kind: Type, numbers: Value) -> Plan | None:
    """Plan a value from the numbers in a tuple, a list, an array or another value."""
    given = numbers.type
    if isinstance(given, StructType):
        if given.kind.shape != (len(given.kind.fields),) or len(given.kind.fields) == 1:
            return None
        fields = sequences.as_tuple(numbers)
        assert fields
        held = _from_tuple(kind, Value(fields.type)).type
        return Plan(held, lambda emitter: _from_tuple(kind, emitter.run(fields)).emit(emitter))
    if isinstance(given, types.BaseTuple):
        return _from_tuple(kind, numbers) if len(given) > 1 and all(map(is_real, given)) else None
    if not isinstance(given, types.List | types.ListType | types.Array) or not is_real(given.dtype):
        return None
    if getattr(given, "ndim", 1) == 1:
        return _from_row(kind, numbers)
    if given.ndim != 2 or len(kind.shape) != 2:
        return None
    return Plan(
        held_as(kind),
        lambda emitter: _from_numbers(kind, arrays.items(emitter, numbers, kind)).emit(emitter),
    )


def plan(kind: Type, arguments: Sequence[Value], keywords: overloads.Keywords) -> Plan:
    """Plan the call of a class."""
    settings = {name: target for name, target in _settable(kind).items() if name in keywords}
    others = {name: value for name, value in keywords.items() if name not in settings}
    constructors = overloads.named(kind, "new", True)
    made = None
    if len(arguments) == 1 and not others and not overloads.first_fit(constructors, arguments, {}):
        made = _spread(kind, *arguments)
    made = made or overloads.plan(constructors, None, arguments, others)
    for name, target in settings.items():
        made = _setting(made, name, target, keywords[name])
    return made
