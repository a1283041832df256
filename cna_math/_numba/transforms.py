"""`Transform` and `TransformNormal` of arrays. Those by a quaternion round in their own way."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from numba.core import types
from numba.core.errors import TypingError
from numba.extending import intrinsic

from cna_math import ArgumentException, IndexOutOfRangeException
from cna_math._members import Member, Type
from cna_math._numba import convert, inlining
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.natives import constant
from cna_math._numba.value_types import NumbaType, class_of, held_as, layout_of


def _require_vectors(kind: Type, name: str, given: NumbaType) -> None:
    if isinstance(given, types.Array):
        fits = given.ndim == 2 and isinstance(given.dtype, types.Float)
    else:
        fits = given.dtype == held_as(kind)
    if not fits:
        raise TypingError(f"{name} must be a list of {kind.name} or rows of floats, not {given}")


@cache
def _loop(member: Member) -> Any:
    kind = member.owner
    vector = class_of(kind)

    def emit_item(context: Any, builder: Any, typed: Any, codes: Sequence[Code]) -> Code:
        emitter = Emitter(context, builder)
        (item, by), result = map(emitter.spill, codes), emitter.reserve(layout_of(kind))
        # The thunk takes the item after the row's operands, of which it reads only `by`.
        operands = [by] * len(member.operands) + [item]
        status = inlining.row_status(emitter, member.name, False, operands, result)
        assert status
        return convert.read(emitter, kind, result)

    transformed = intrinsic(lambda _, item, by: (item(item, by), emit_item))

    def loop(source: Any, first: int, by: Any, destination: Any, target: int, count: int) -> None:
        if len(source) < first + count:
            raise ArgumentException("sourceArray has too few items")
        if len(destination) < target + count:
            raise ArgumentException("destinationArray has too few slots")
        if count > 0 and min(first, target) < 0:
            raise IndexOutOfRangeException("an array has no negative index")
        for step in range(count):
            destination[target + step] = transformed(vector(source[first + step]), by)

    return loop


def plan(member: Member, values: Sequence[Value]) -> Plan:
    """Plan either form. That for a whole array is the other with its range filled in."""
    given = dict(zip([each.name for each in member.parameters], values, strict=True))
    source, destination = given["sourceArray"], given["destinationArray"]
    for name in "sourceArray", "destinationArray":
        _require_vectors(member.owner, name, given[name].type)
    (by,) = [each for each in member.operands if each.modifier == "ref"]

    def emit(emitter: Emitter) -> Code:
        def argument(name: str, wanted: NumbaType) -> Value:
            return Value(wanted, convert.converted(emitter, given.get(name, constant(0)), wanted))

        first, target, count = (
            argument(name, types.int32) for name in ("sourceIndex", "destinationIndex", "length")
        )
        if "length" not in given:
            count = emitter.apply(len, source)
        operands = source, first, argument(by.name, held_as(by.type)), destination, target, count
        return emitter.compile(_loop(member), types.none, *operands)

    return Plan(types.none, emit)
