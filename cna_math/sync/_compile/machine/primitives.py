"""The computations on objects and lists. Each takes the machine, any details, and its operands."""

from numba.core import cgutils

from cna_math._numba import convert
from cna_math._numba.emitter import STATUS, Code, Value
from cna_math.sync._compile.machine import layout
from cna_math.sync._compile.machine.layout import LONG, WORD
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model.kinds import ListOf, Maybe, Shape

_NO_ROOM = "one frame has made more objects than there is room for: give compile_port more `room`"


def same(machine: Machine, value: Value) -> Code:
    """A copy of a struct, which shares nothing with it."""
    return value.code


def moved(machine: Machine, source: ListOf, item: Value) -> Code:
    """An item that leaves its place in a list. Only the check of sharing tells it from a copy."""
    return item.code


def is_none(machine: Machine, value: Value) -> Code:
    if isinstance(value.type, Maybe):
        return machine.builder.not_(machine.parts(value)[1].code)
    return machine.builder.icmp_unsigned("==", value.code, WORD(0))


def is_wide(machine: Machine, value: Value) -> Code:
    return convert.flag_of(machine, value)


def require_object(machine: Machine, value: Value) -> None:
    machine.object_at(value.code)


def is_among(machine: Machine, shapes: tuple[Shape, ...], value: Value) -> Code:
    return machine.has_tag(machine.object_at(value.code), shapes)


def allocate(machine: Machine, form: Shape | ListOf) -> Code:
    made = machine.call("heap.allocate", WORD, machine.block, WORD(machine.layout.tags[form]))
    machine.raise_if(cgutils.is_null(machine.builder, made), MemoryError, _NO_ROOM)
    return made


def length(machine: Machine, items: Value) -> Code:
    return machine.count_of(machine.list_at(items.code))


def resize(machine: Machine, items: Value, count: Value) -> None:
    """The caller fills any new items before the frame can end."""
    builder, header = machine.builder, machine.list_at(items.code)
    capacity = builder.zext(machine.read(WORD, machine.at(header, layout.CAPACITY), "#count"), LONG)
    with cgutils.if_unlikely(builder, builder.icmp_unsigned(">", count.code, capacity)):
        status = machine.call("heap.reserve", STATUS, machine.block, items.code, count.code)
        machine.raise_if(cgutils.is_true(builder, status), MemoryError, _NO_ROOM)
    machine.write(builder.trunc(count.code, WORD), machine.at(header, layout.COUNT), "#count")


def shift(machine: Machine, items: Value, target: Value, source: Value, count: Value) -> None:
    header = machine.list_at(items.code)
    ends = [machine.item_at(header, items.type, each.code) for each in (target, source)]
    cgutils.raw_memmove(machine.builder, *ends, count.code, layout.size_of(items.type.kind))


ALLOCATING = (allocate, resize)
