"""Python's built-in functions of single values, and those of `math`."""

import math
from collections.abc import Callable
from enum import Enum, Flag
from functools import partial
from typing import Any, cast

from cna_math._numba.value_types import WideNumberType, WideType
from cna_math.sync._compile.library import lists, runtime
from cna_math.sync._compile.machine import numbers, primitives, texts
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import BOOL, FLOAT, INT, ListOf, Shape
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.model.world import PLAIN
from cna_math.sync._compile.translation import (
    attributes,
    conditions,
    functions,
    operators,
    sequences,
)
from cna_math.sync._compile.translation.body import FALSE, Body
from cna_math.sync._compile.translation.functions import invoke, shapes_of

Handler = Callable[..., Value]

ON_VALUES: dict[Any, Handler] = {
    abs: lambda body, value: operators.unary(body, "abs", value),
    bool: operators.truth,
    cast: lambda body, cls, value: value,
    len: operators.length,
    divmod: lambda body, a, b: invoke(body, runtime.divide, a, b),
    pow: lambda body, a, b: operators.binary(body, "pow", a, b),
}


def handles(table: dict[Any, Handler], *targets: Any) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        table.update(dict.fromkeys(targets, handler))
        return handler

    return register


def real(body: Body, value: Value) -> Value:
    value = body.present(value)
    if not kinds.as_number(value.kind):
        raise attributes.unusable(value, "is not a number")
    return body.convert(value, FLOAT)


@handles(ON_VALUES, float)
def _float(body: Body, value: Value) -> Value:
    if isinstance(value, Constant) and value.value in ("inf", "+inf", "-inf", "nan"):
        return Constant(FLOAT, float(value.value))
    is_own = functions.special(value.kind, "__float__")
    return real(body, functions.call_special(body, "__float__", value) if is_own else value)


@handles(ON_VALUES, int)
def _int(body: Body, value: Value) -> Value:
    if value.kind is kinds.SYMBOL:
        return invoke(body, lists.Text.__int__, value)
    is_own = functions.special(value.kind, "__int__")
    return _whole(
        "trunc", body, functions.call_special(body, "__int__", value) if is_own else value
    )


@handles(ON_VALUES, ord)
def _ord(body: Body, value: Value) -> Value:
    if value.kind is not kinds.SYMBOL:
        raise attributes.unusable(body.present(value), "is not a letter")
    return body.compute(INT, texts.code_point, value)


@handles(ON_VALUES, getattr)
def _get_attribute(body: Body, owner: Value, name: Value) -> Value:
    if not isinstance(name, Constant):
        raise Refusal("`getattr` needs the name as a constant: keep such values in a dictionary")
    return attributes.get(body, owner, name.value)


def _whole(rounding: str, body: Body, value: Value) -> Value:
    value = body.present(value)
    if kinds.as_number(value.kind) in (BOOL, INT):
        return body.convert(value, INT)
    return body.compute(INT, numbers.to_whole, real(body, value), details=(rounding,))


def _math(function: Any, body: Body, *values: Value) -> Value:
    if len(values) != (2 if function in (math.atan2, math.pow, math.fmod, math.copysign) else 1):
        raise Refusal(f"math.{function.__name__} does not compile with so many arguments")
    operands = [real(body, each) for each in values]
    kind = BOOL if function.__name__.startswith("is") else FLOAT
    return body.compute(kind, numbers.checked_math, *operands, details=(function,))


_ROUNDINGS = {math.trunc: "trunc", round: "rint", math.floor: "floor", math.ceil: "ceil"}
for _function, _rounding in _ROUNDINGS.items():
    ON_VALUES[_function] = partial(_whole, _rounding)
for _name in (
    *("sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"),
    *("exp", "log", "log10", "log2", "pow", "fmod", "fabs", "copysign", "radians", "degrees"),
    *("isnan", "isinf", "isfinite"),
):
    ON_VALUES[getattr(math, _name)] = partial(_math, getattr(math, _name))


def _class_of(kind: kinds.Kind) -> type:
    if isinstance(kind, kinds.EnumOf | kinds.TupleOf):
        return kind.cls
    found = next((cls for cls, each in PLAIN.items() if each == kind), None)
    if isinstance(kind, ListOf | WideNumberType):
        return list if isinstance(kind, ListOf) else float
    if not found or isinstance(kind, WideType):
        raise Refusal(f"compiled code cannot tell the class of a {kinds.shown(kind)}")
    return found


@handles(ON_VALUES, isinstance)
def is_instance(body: Body, value: Value, classes: Value) -> Value:
    wanted, kind = conditions.classes_in(classes), kinds.present(value.kind)

    def test() -> Value:
        shapes = shapes_of(kind)
        fitting = tuple(each for each in shapes if issubclass(each.cls, wanted))
        if fitting and fitting != shapes:
            return body.compute(BOOL, primitives.is_among, value, details=(fitting,))
        return Constant(BOOL, bool(fitting) if shapes else issubclass(_class_of(kind), wanted))

    if_none = Constant(BOOL, isinstance(None, wanted))
    return body.branch(operators.is_none(body, value), lambda: if_none, test)


@handles(ON_VALUES, type)
def _type(body: Body, value: Value) -> Value:
    if shapes_of(value.kind):
        return attributes.get(body, value, "__class__")
    return attributes.known(_class_of(value.kind))


def to_enum(body: Body, cls: type[Enum], value: Value) -> Value:
    number = sequences.integer(body, value)
    if not issubclass(cls, Flag):
        tests = [partial(operators.equal, body, number, Constant(INT, each.value)) for each in cls]
        fail = partial(body.fail, ValueError, f"the number is not a valid {cls.__name__}")
        body.unless(operators.every(body, tests, goal=False), fail)
    return body.convert(number, kinds.EnumOf(cls))


@handles(ON_VALUES, object.__new__)
def _new(body: Body, cls: Value) -> Value:
    if not isinstance(cls.kind, kinds.Known):
        raise attributes.unusable(cls, "is not a class")
    return attributes.allocate(body, cls.kind.value)


@handles(ON_VALUES, hasattr)
def _has_attribute(body: Body, value: Value, name: Value) -> Value:
    if not isinstance(name, Constant):
        raise Refusal("`hasattr` needs the name as a constant")

    def on_object(exact: Value, shape: Shape) -> Value:
        if name.value in shape.fields:
            raise Refusal("a compiled object always has all its fields: start this one at None")
        return Constant(BOOL, hasattr(shape.cls, name.value))

    def test() -> Value:
        held = body.present(value)
        if shapes_of(held.kind):
            return functions.dispatch(body, held, on_object)
        return Constant(BOOL, hasattr(_class_of(held.kind), name.value))

    if body.scope and body.scope.caller:  # our own code has ruled out None
        return test()
    return body.branch(operators.is_none(body, value), lambda: FALSE, test)
