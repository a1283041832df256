"""The arithmetic of wide numbers, which stays wide and never raises. Elsewhere they are floats."""

import operator
from functools import partial, reduce
from typing import Any

from llvmlite import ir
from numba.core import types
from numba.extending import lower_cast

from cna_math._numba.convert import converted, flag_of, lanes_of, make_wide, present, unwrapped
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.routines import extend
from cna_math._numba.value_types import WIDE_NUMBER, NumbaType, WideNumberType, is_real

_INSTRUCTIONS = {
    "fadd": (operator.add, operator.iadd),
    "fsub": (operator.sub, operator.isub),
    "fmul": (operator.mul, operator.imul),
    "fdiv": (operator.truediv, operator.itruediv),
}


def _has_wide(*values: Value) -> bool:
    """Whether all are numbers, and one is wide."""
    given = [present(value.type) for value in values]
    return WIDE_NUMBER in given and all(map(is_real, given))


def _as_float(emitter: Emitter, value: Value) -> Value:
    return Value(types.float64, converted(emitter, value, types.float64))


def _wide_if_any(emitter: Emitter, double: Code, *operands: Value) -> Code:
    flags = [flag_of(emitter, unwrapped(emitter, each)) for each in operands]
    return make_wide(emitter, WIDE_NUMBER.kind, [double], reduce(emitter.builder.or_, flags))


def _binary(instruction: str, left: Value, right: Value) -> Plan | None:
    def emit(emitter: Emitter) -> Code:
        builder = emitter.builder
        a, b = _as_float(emitter, left).code, _as_float(emitter, right).code
        result = _wide_if_any(emitter, getattr(builder, instruction)(a, b), left, right)
        if instruction == "fdiv" and emitter.context.error_model.raise_on_fp_zero_division:
            is_plain = builder.not_(flag_of(emitter, Value(WIDE_NUMBER, result)))
            by_zero = builder.fcmp_ordered("==", b, ir.DoubleType()(0))
            emitter.raise_if(builder.and_(is_plain, by_zero), ZeroDivisionError, "division by zero")
        return result

    return Plan(WIDE_NUMBER, emit) if _has_wide(left, right) else None


def _unary(function: Any, value: Value) -> Plan | None:
    def emit(emitter: Emitter) -> Code:
        return _wide_if_any(emitter, emitter.apply(function, _as_float(emitter, value)).code, value)

    return Plan(WIDE_NUMBER, emit) if _has_wide(value) else None


def _extreme(comparison: str, first: Value, second: Value, *others: Value) -> Plan | None:
    """`min` and `max` return one of their arguments, as wide as it is."""

    def emit(emitter: Emitter) -> Code:
        def better(best: Value, value: Value) -> Value:
            (new,), (old,) = lanes_of(emitter, value), lanes_of(emitter, best)
            wins = emitter.compare_floats(comparison, new, old)
            return Value(WIDE_NUMBER, emitter.builder.select(wins, value.code, best.code))

        held = [Value(WIDE_NUMBER, emitter.cast(each, WIDE_NUMBER)) for each in values]
        return reduce(better, held).code

    values = first, second, *others
    return Plan(WIDE_NUMBER, emit) if _has_wide(*values) else None


def _on_float(function: Any, result: NumbaType, value: Value) -> Plan | None:
    """For the built-ins that take only numba's own numbers, with no conversion."""

    def emit(emitter: Emitter) -> Code:
        return emitter.cast(emitter.apply(function, _as_float(emitter, value)), result)

    return Plan(result, emit) if _has_wide(value) else None


@lower_cast(WideNumberType, types.Number)
@lower_cast(WideNumberType, types.Boolean)
def _to_number(context: Any, builder: Any, given: NumbaType, wanted: NumbaType, code: Code) -> Code:
    emitter = Emitter(context, builder)
    return emitter.cast(Value(types.float64, *lanes_of(emitter, Value(given, code))), wanted)


def _register() -> None:
    for instruction, functions in _INSTRUCTIONS.items():
        for function in functions:
            extend(function, partial(_binary, instruction))
    for unary in operator.neg, operator.pos, abs:
        extend(unary, partial(_unary, unary))
    extend(min, partial(_extreme, "<"))
    extend(max, partial(_extreme, ">"))
    results = {float: types.float64, int: types.int64, bool: types.boolean, hash: types.intp}
    for builtin, result in results.items():
        extend(builtin, partial(_on_float, builtin, result))


_register()
