"""Emits one row of the table: as a copy of bytes, inlined, or as a call of its thunk."""

from collections.abc import Sequence
from functools import reduce

from llvmlite import ir
from numba.core import cgutils, types

from cna_math._members import MEMBERS, Member, Move, Parameter, thunks
from cna_math._numba import convert, inlining
from cna_math._numba.emitter import POINTER, STATUS, Code, Emitter, Plan, Value, export
from cna_math._numba.value_types import WIDE_NUMBER, WideType, held_as, layout_of, passed_as
from cna_math._values import errors


def symbol(member: Member, is_wide: bool = False) -> str:
    """A row's name, unlike its index, means the same to code that another release has cached."""
    return member.name.replace(" ", "") + (".wide" if is_wide else "")


def _operand(emitter: Emitter, parameter: Parameter, value: Value, takes_wide: bool) -> Code:
    """Return the address of an operand, which is null for `None`."""

    def given() -> Code:
        if takes_wide and parameter.type.wide:
            return emitter.spill(convert.widened(emitter, value))
        return emitter.spill(convert.converted(emitter, value, passed_as(parameter.type)))

    if value.type == types.none:
        return POINTER(None)
    if parameter.is_nullable and isinstance(value.type, types.Optional):
        valid = emitter.context.make_helper(emitter.builder, value.type, value.code).valid
        return emitter.either(
            cgutils.as_bool_bit(emitter.builder, valid), given, lambda: POINTER(None)
        )
    return given()


def _move(emitter: Emitter, move: Move, operands: Sequence[Code], result: Code) -> None:
    """Copy in place of a call, so that constructors and constants cost nothing."""
    for offset, size, source, start in move.pieces:
        width = min(size, 4)
        word = ir.IntType(8 * width)
        for at in range(0, size, width):
            if isinstance(source, bytes):
                code = word(int.from_bytes(source[at : at + width], "little"))
            else:
                code = emitter.load(word, operands[source], start + at)
            emitter.store(code, result, offset + at)


def _may_be_inlined(member: Member) -> bool:
    """A call is quicker where it reaches vector code, and inlined code takes no null pointer."""
    if member.kernel is None:
        return bool(member.refusals)
    return not member.kernel.vector_path and not any(each.is_nullable for each in member.operands)


def call(emitter: Emitter, member: Member, values: Sequence[Value], is_wide: bool = False) -> Code:
    """Return the result of a row, or of its wide form."""
    kind = member.result.wide if is_wide else member.result
    assert kind
    operands = [
        _operand(emitter, parameter, value, is_wide and member.takes_wide)
        for parameter, value in zip(member.operands, values, strict=True)
    ]
    result = emitter.reserve(layout_of(kind))
    status = None
    if _may_be_inlined(member):
        status = inlining.row_status(emitter, member.name, is_wide, operands, result)
    if isinstance(member.computation, Move):
        _move(emitter, member.computation, operands, result)
    elif status is None:
        listed = emitter.spill(cgutils.pack_array(emitter.builder, operands, POINTER))
        status = emitter.call(symbol(member, is_wide), STATUS, listed, result)
        result = emitter.spill(emitter.load_words(layout_of(kind), result))
    failures = [(getattr(errors, each.exception), each.message) for each in member.refusals]
    emitter.raise_for(status, failures)
    return convert.read(emitter, kind, result)


def _widening(member: Member, values: Sequence[Value]) -> list[Value]:
    """Return the operands that choose the wide form, if one of them turns out to be wide."""
    wide = [value for value in values if isinstance(convert.present(value.type), WideType)]
    if member.owner.name == "Quaternion":
        wide = [value for value in wide if convert.present(value.type) != WIDE_NUMBER]
    return wide if member.follows_wide else []


def plan(member: Member, values: Sequence[Value], is_wide: bool = False) -> Plan:
    """Plan a call. With `is_wide`, it takes the wide form whatever its operands are."""
    widening, wide = _widening(member, values), member.result.wide
    if not wide or not (is_wide or widening):
        return Plan(held_as(member.result), lambda emitter: call(emitter, member, values))

    def emit(emitter: Emitter) -> Code:
        if is_wide:
            return call(emitter, member, values, True)
        flags = [convert.flag_of(emitter, convert.unwrapped(emitter, each)) for each in widening]
        return emitter.either(
            reduce(emitter.builder.or_, flags),
            lambda: call(emitter, member, values, True),
            lambda: emitter.cast(
                Value(held_as(member.result), call(emitter, member, values)), held_as(wide)
            ),
        )

    return Plan(held_as(wide), emit)


def _export_thunks() -> None:
    for member in MEMBERS:
        for is_wide in False, True:
            if address := thunks.address(member.index, is_wide):
                export(symbol(member, is_wide), address)


_export_thunks()
