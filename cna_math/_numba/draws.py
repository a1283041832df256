"""What `Random` does, on a generator at any address."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba import carray
from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.extending import register_jitable

from cna_math import ArgumentOutOfRangeException
from cna_math._numba import natives
from cna_math._numba.convert import accepts, converted
from cna_math._numba.emitter import STATUS, VOID, Code, Emitter, Plan, Value
from cna_math._numba.natives import Native, constant
from cna_math._numba.routines import Planner, plan_as
from cna_math._numba.value_types import is_integer
from cna_math.clr._random import oldest_first

_LENGTH = 55
_SAMPLES = ir.ArrayType(STATUS, _LENGTH)
_BOUNDS_FAILURES = [(ArgumentOutOfRangeException, "maxValue must be at least minValue, or 0")]
_NONE = Value(types.none, cgutils.voidptr_t(None))

register_jitable(oldest_first)


def require_integer(what: str, value: Value | None) -> None:
    if value and not accepts(types.int64, value.type):
        raise TypingError(f"{what} must be an integer, not {value.type}")


def seeding(emitter: Emitter, seed: Value | None) -> tuple[Any, ...]:
    """Return the function that starts a generator, and what it takes after the address."""
    return ("Random.seed", converted(emitter, seed, types.int32)) if seed else ("Random.randomize",)


def seed_at(emitter: Emitter, generator: Code, seed: Value | None) -> None:
    """Start a generator from a seed, or from an unpredictable one."""
    function, *arguments = seeding(emitter, seed)
    natives.call(emitter, function, VOID, generator, *arguments)


def _copy_samples(numbers: Any, inext: Any, inextp: Any, address: Any) -> None:
    samples = carray(address, _LENGTH, np.int32)
    for age, number in enumerate(oldest_first(numbers, inext, inextp)):
        samples[age] = number
        if samples[age] != number:
            raise OverflowError("Int32 holds -2147483648 to 2147483647")


def samples_in(numbers: Value, inext: Value | None, inextp: Value | None) -> Plan:
    """Plan the address of the 55 samples that the arguments of `from_state` stand for."""
    is_row = isinstance(numbers.type, types.Sequence | types.ListType | types.Array)
    if not is_row or getattr(numbers.type, "ndim", 1) != 1 or not is_integer(numbers.type.dtype):
        raise TypingError(f"a state is a tuple, a list or an array of integers, not {numbers.type}")
    require_integer("inext", inext)
    require_integer("inextp", inextp)

    def emit(emitter: Emitter) -> Code:
        room = Value(types.voidptr, emitter.reserve(_SAMPLES))
        emitter.compile(_copy_samples, types.none, numbers, inext or _NONE, inextp or _NONE, room)
        return room.code

    return Plan(types.voidptr, emit)


def _next_double(generator: Value) -> Plan:
    return Native("Random.next_double", [types.voidptr])(generator)


def _next(generator: Value, minValue: Value | None = None, maxValue: Value | None = None) -> Plan:
    bounds = [each for each in (minValue, maxValue) if each]
    if not bounds:
        return Native("Random.next_int", [types.voidptr], types.int64)(generator)
    parameters = [types.voidptr, types.int32, types.int32]
    between = Native("Random.next_between", parameters, types.int64, _BOUNDS_FAILURES)
    return between(generator, *[constant(0), *bounds][-2:])


def _next_bytes(generator: Value, buffer: Value) -> Plan:
    is_filled = isinstance(buffer.type, types.Buffer | types.List | types.ListType)
    if not is_filled or not buffer.type.mutable or getattr(buffer.type, "ndim", 1) != 1:
        raise TypingError(f"NextBytes fills a bytearray, a list or an array, not {buffer.type}")
    next_byte = types.ExternalFunction("cna_math.Random.next_byte", types.int64(types.voidptr))

    def fill(generator: Any, buffer: Any) -> None:
        for place in range(len(buffer)):
            buffer[place] = next_byte(generator)

    return Plan(types.none, lambda emitter: emitter.compile(fill, types.none, generator, buffer))


def _advance(generator: Value, n: Value) -> Plan:
    require_integer("n", n)

    def emit(emitter: Emitter) -> Code:
        emitter.call("Random.advance", VOID, generator.code, converted(emitter, n, types.int64))
        return _NONE.code

    return Plan(types.none, emit)


def _state(generator: Value) -> Plan:
    def emit(emitter: Emitter) -> Code:
        builder, samples = emitter.builder, emitter.reserve(_SAMPLES)
        emitter.call("Random.last_samples", VOID, generator.code, samples)
        words = cgutils.unpack_tuple(builder, emitter.load(_SAMPLES, samples))
        return cgutils.pack_array(builder, [builder.sext(each, ir.IntType(64)) for each in words])

    return Plan(types.UniTuple(types.int64, _LENGTH), emit)


METHODS: dict[str, Planner] = {
    "Next": _next,
    "NextBytes": _next_bytes,
    "NextDouble": _next_double,
    "Sample": _next_double,
    "advance": _advance,
    "state": _state,
}


def plan_method(
    name: str, generator: Code, arguments: Sequence[Value], keywords: dict[str, Value]
) -> Plan:
    """Plan the call of a method. The address is `None` while numba is still inferring types."""
    planner = METHODS[name]
    return plan_as(planner, planner, [Value(types.voidptr, generator), *arguments], keywords)
