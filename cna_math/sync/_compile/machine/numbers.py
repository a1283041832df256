"""Python's arithmetic on 64-bit integers and on doubles, with its exceptions."""

import math
import operator
from typing import Any

from numba.core import cgutils

from cna_math._numba.emitter import Code, Value
from cna_math.sync._compile.machine.layout import DOUBLE, LONG
from cna_math.sync._compile.machine.machine import Machine

_SIGNS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}
_INSTRUCTIONS = {"and": "and_", "or": "or_", "lshift": "shl", "rshift": "ashr"}
_TOO_LARGE = "an integer needs over 64 bits: wrap it as C# does, with clr.wrap32"


def compare(machine: Machine, name: str, a: Value, b: Value) -> Code:
    builder = machine.builder
    if a.code.type != DOUBLE:
        return builder.icmp_signed(_SIGNS[name], a.code, b.code)
    instruction = builder.fcmp_unordered if name == "ne" else builder.fcmp_ordered
    return instruction(_SIGNS[name], a.code, b.code)


def wrapping(machine: Machine, name: str, a: Value, b: Value) -> Code:
    """The low 64 bits of a result."""
    builder, second = machine.builder, b.code
    if name.endswith("shift"):
        machine.raise_if(builder.icmp_signed("<", second, LONG(0)), ValueError, "negative shift")
        is_far = builder.icmp_signed(">", second, LONG(63))
        if name == "lshift":
            return builder.select(is_far, LONG(0), builder.shl(a.code, second))
        second = builder.select(is_far, LONG(63), second)
    return getattr(builder, _INSTRUCTIONS.get(name, name))(a.code, second)


def _divided(machine: Machine, name: str, a: Value, b: Value) -> Code:
    is_zero = compare(machine, "eq", b, Value(b.type, b.code.type(0)))
    machine.raise_if(is_zero, ZeroDivisionError, "division by zero")
    if name == "truediv":
        return machine.builder.fdiv(a.code, b.code)
    return machine.apply(getattr(operator, name), a, b).code


def on_integers(machine: Machine, name: str, a: Value, b: Value) -> Code:
    builder = machine.builder
    if name in ("floordiv", "mod"):
        return _divided(machine, name, a, b)
    if name in ("add", "sub", "mul"):
        outcome = getattr(builder, f"s{name}_with_overflow")(a.code, b.code)
        machine.raise_if(builder.extract_value(outcome, 1), OverflowError, _TOO_LARGE)
        return builder.extract_value(outcome, 0)
    result = wrapping(machine, name, a, b)
    if name == "lshift":
        back = wrapping(machine, "rshift", Value(a.type, result), b)
        machine.raise_if(builder.icmp_signed("!=", back, a.code), OverflowError, _TOO_LARGE)
    return result


def on_floats(machine: Machine, name: str, a: Value, b: Value) -> Code:
    if name in ("add", "sub", "mul"):
        return getattr(machine.builder, f"f{name}")(a.code, b.code)
    return _divided(machine, name, a, b)


def to_whole(machine: Machine, rounding: str, value: Value) -> Code:
    builder, rounded = machine.builder, machine.intrinsic(f"llvm.{rounding}", value.code)
    machine.raise_if(
        builder.fcmp_unordered("uno", rounded, rounded), ValueError, "NaN is no integer"
    )
    is_large = builder.fcmp_ordered(">=", machine.intrinsic("llvm.fabs", rounded), DOUBLE(2.0**63))
    machine.raise_if(is_large, OverflowError, "the number is too large for an integer")
    return builder.fptosi(rounded, LONG)


def checked_math(machine: Machine, function: Any, *operands: Value) -> Code:
    """A function of `math`, which raises where C's gives NaN or an infinity for finite numbers."""
    builder = machine.builder
    if function is math.fmod:
        result = builder.frem(*[each.code for each in operands])
    else:
        result = machine.apply(function, *operands).code
    if result.type != DOUBLE:
        return result

    def is_finite(code: Code) -> Code:
        return builder.fcmp_ordered("<", machine.intrinsic("llvm.fabs", code), DOUBLE(math.inf))

    with cgutils.if_unlikely(builder, builder.not_(is_finite(result))):
        first, last = operands[0].code, operands[-1].code
        is_new_nan = builder.and_(
            builder.fcmp_unordered("uno", result, result), builder.fcmp_ordered("ord", first, last)
        )
        were_finite = builder.and_(is_finite(first), is_finite(last))
        is_pole = builder.and_(were_finite, builder.fcmp_ordered("==", first, DOUBLE(0)))
        machine.raise_if(builder.or_(is_new_nan, is_pole), ValueError, "math domain error")
        if function not in (math.degrees, math.radians):
            machine.raise_if(were_finite, OverflowError, "math range error")
    return result
