"""Arithmetic, comparisons and truth, as Python has them. An integer past 64 bits raises."""

import math
import operator
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import EnumType, Flag
from functools import partial
from typing import Any

from cna_math._numba.value_types import WIDE_NUMBER, StructType
from cna_math.sync._compile.library import lists, runtime
from cna_math.sync._compile.machine import numbers, primitives, texts
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import BOOL, FLOAT, INT, NONE, ListOf, Maybe, TupleOf
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation import attributes, members
from cna_math.sync._compile.translation.body import FALSE, TRUE, Body
from cna_math.sync._compile.translation.functions import (
    call_special,
    invoke,
    items_of,
    make_tuple,
    shapes_of,
    special,
)

_MIRRORED = {"lt": "gt", "gt": "lt", "le": "ge", "ge": "le", "eq": "eq", "ne": "ne"}
_STAYS_WIDE = ("add", "sub", "mul", "truediv")
_ON_BITS = ("and", "or", "xor", "lshift", "rshift")


def _function(name: str) -> Any:
    return getattr(operator, f"__{name}__")


def _folded(body: Body, name: str, *values: Value) -> Constant | None:
    """Return the result of an operator on constant numbers, unless it raises."""
    given = [each.value for each in values if isinstance(each, Constant)]
    if len(given) == len(values) and all(type(each) in (bool, int, float) for each in given):
        if name in ("pow", "lshift") and abs(given[1]) > 1024:
            return None
        with suppress(ArithmeticError, TypeError, ValueError):
            result = _function(name)(*given)
            if not isinstance(result, complex):
                return Constant(body.world.simple_kind(result), result)
    return None


def _overloaded(body: Body, name: str, *values: Value) -> Value | None:
    """Return the result of a class's own operator, if it has one for these operands."""
    if isinstance(values[0].kind, ListOf) and name in vars(lists.List):
        return invoke(body, getattr(lists.List, name), *values)
    if special(values[0].kind, name):
        result = call_special(body, name, *values)
        return None if result.kind == kinds.Known(NotImplemented) else result
    return None


def no_text() -> Refusal:
    return Refusal(
        "compiled code can only read and compare strings: build text outside Update, "
        "in the constructor or in a property"
    )


def _refusal(name: str, *values: Value) -> Refusal:
    if foreign := [each for each in values if each.kind is kinds.FOREIGN]:
        return attributes.unusable(foreign[0], "")
    if any(each.kind is kinds.SYMBOL for each in values):
        return no_text()
    given = " and ".join(kinds.shown(each.kind) for each in values)
    return Refusal(f"the operator `{name}` does not take {given}")


def _flags_of(*values: Value) -> kinds.EnumOf | None:
    """Return the kind of a bitwise operator's result, if it is a `Flag` or an `IntFlag`."""
    for kind in [each.kind for each in values]:
        if isinstance(kind, kinds.EnumOf) and issubclass(kind.cls, Flag):
            others = [kinds.as_number(each.kind) for each in values if each.kind != kind]
            if not others or (kinds.as_number(kind) and others == [INT]):
                return kind
    return None


def binary(body: Body, name: str, a: Value, b: Value, in_place: bool = False) -> Value:
    """Return `a + b`, for the name `add`, and so on."""
    a, b = body.present(a), body.present(b)
    if name in _ON_BITS[:3] and (flags := _flags_of(a, b)):
        bits = _arithmetic(body, name, body.convert(a, INT), body.convert(b, INT))
        return body.convert(bits, flags)
    if kinds.as_number(a.kind) and kinds.as_number(b.kind):
        return _folded(body, name, a, b) or _arithmetic(body, name, a, b)
    result = (
        (_overloaded(body, f"__i{name}__", a, b) if in_place else None)
        or _overloaded(body, f"__{name}__", a, b)
        or _overloaded(body, f"__r{name}__", b, a)
    )
    if result:
        return result
    if name == "or" and isinstance(b.kind, kinds.Known):  # classes, as `isinstance` takes them
        return make_tuple(body, [*(items_of(body, a) if isinstance(a.kind, TupleOf) else [a]), b])
    if name == "add" and isinstance(a.kind, TupleOf) and isinstance(b.kind, TupleOf):
        return make_tuple(body, [*items_of(body, a), *items_of(body, b)])
    if isinstance(a.kind, StructType) or isinstance(b.kind, StructType):
        with suppress(Refusal):
            return members.apply(body, _function(name), a, b)
    raise _refusal(name, a, b)


def _arithmetic(body: Body, name: str, a: Value, b: Value) -> Value:
    kind = max(kinds.as_number(a.kind), kinds.as_number(b.kind), INT, key=kinds.NUMBERS.index)
    if name == "matmul" or (name in _ON_BITS and kind != INT):
        raise _refusal(name, a, b)
    if kind == WIDE_NUMBER and name in _STAYS_WIDE:
        return members.apply(body, _function(name), a, b)
    if a.kind == b.kind == BOOL and name in _ON_BITS[:3]:
        kind = BOOL
    elif kind != INT or name == "truediv":
        kind = FLOAT
    a, b = body.convert(a, kind), body.convert(b, kind)
    if name == "pow":
        if kind == INT:
            return invoke(body, runtime.power, a, b)
        return body.compute(FLOAT, numbers.checked_math, a, b, details=(math.pow,))
    emit = numbers.on_floats if kind == FLOAT else numbers.on_integers
    return body.compute(kind, emit, a, b, details=(name,))


def unary(body: Body, name: str, value: Value) -> Value:
    """Return `-value`, for the name `neg`, and likewise for `pos`, `invert` and `abs`."""
    value = body.present(value)
    if result := _folded(body, name, value) or _overloaded(body, f"__{name}__", value):
        return result
    if name == "invert" and (flags := _flags_of(value)):
        every_flag = Constant(flags, ~flags.cls(0))  # type: ignore[operator]
        return binary(body, "xor", every_flag, binary(body, "and", every_flag, value))
    if kinds.as_number(value.kind) in (BOOL, INT):
        value, zero = body.convert(value, INT), Constant(INT, 0)
        if name == "abs":
            is_negative = compare(body, "lt", value, zero)
            return body.branch(is_negative, lambda: unary(body, "neg", value), lambda: value)
        if name == "pos":
            return value
        return binary(body, "sub", Constant(INT, -1) if name == "invert" else zero, value)
    if members.is_plain(value.kind):
        with suppress(Refusal):
            return members.apply(body, abs if name == "abs" else _function(name), value)
    raise _refusal(name, value)


def negated(body: Body, test: Value) -> Value:
    return binary(body, "xor", test, TRUE)


def every(body: Body, tests: Iterable[Callable[[], Value]], goal: bool = True) -> Value:
    """Return whether all tests hold or, with the goal `False`, whether any does."""
    first, *rest = [*tests] or [lambda: Constant(BOOL, goal)]
    if not rest:
        return first()
    arms = partial(every, body, rest, goal), lambda: Constant(BOOL, not goal)
    return body.branch(first(), *(arms if goal else arms[::-1]))


def is_none(body: Body, value: Value) -> Value:
    if isinstance(value.kind, Maybe) or kinds.is_handle(value.kind):
        return body.compute(BOOL, primitives.is_none, value)
    return Constant(BOOL, value.kind is NONE)


def length(body: Body, value: Value) -> Value:
    value = body.present(value)
    if isinstance(value.kind, ListOf):
        return body.compute(INT, primitives.length, value)
    if value.kind is kinds.SYMBOL:
        return body.compute(INT, texts.length, value)
    if isinstance(value.kind, TupleOf):
        return Constant(INT, len(value.kind.items))
    if isinstance(value.kind, kinds.Known) and isinstance(value.kind.value, EnumType):
        return Constant(INT, len(value.kind.value))
    if result := _overloaded(body, "__len__", value):
        return result
    raise attributes.unusable(value, "has no length")


def truth(body: Body, value: Value) -> Value:
    def when_present() -> Value:
        held = body.present(value)
        if held.kind == BOOL:
            return held
        if _flags_of(held):
            return truth(body, body.convert(held, INT))
        if kinds.as_number(held.kind):
            return compare(body, "ne", held, Constant(INT, 0))
        if special(held.kind, "__bool__"):
            return truth(body, call_special(body, "__bool__", held))
        is_tuple = isinstance(held.kind, TupleOf) and not held.kind.function
        if is_tuple or isinstance(held.kind, ListOf) or special(held.kind, "__len__"):
            return truth(body, length(body, held))
        if held.kind is kinds.SYMBOL:
            body.world.symbol("")
            return compare(body, "ne", held, Constant(kinds.SYMBOL, ""))
        if held.kind is kinds.FOREIGN:
            raise attributes.unusable(held, "")
        return TRUE

    return body.branch(is_none(body, value), lambda: FALSE, when_present)


def compare(body: Body, name: str, a: Value, b: Value) -> Value:
    """Return `a < b`, for the name `lt`, and so on."""
    if kinds.as_number(a.kind) and kinds.as_number(b.kind):
        are_whole = {kinds.as_number(a.kind), kinds.as_number(b.kind)} <= {BOOL, INT}
        kind = INT if are_whole else FLOAT
        return _folded(body, name, a, b) or body.compute(
            BOOL, numbers.compare, body.convert(a, kind), body.convert(b, kind), details=(name,)
        )
    if name in ("eq", "ne"):
        return equal(body, a, b) if name == "eq" else negated(body, equal(body, a, b))
    if NONE in (a.kind, b.kind) or isinstance(a.kind, Maybe) or isinstance(b.kind, Maybe):
        return compare(body, name, body.present(a), body.present(b))
    if isinstance(a.kind, TupleOf) and isinstance(b.kind, TupleOf):
        return _in_order(body, name, items_of(body, a), items_of(body, b))
    if a.kind is b.kind is kinds.SYMBOL:
        return compare(body, name, invoke(body, lists.Text._order, a, b), Constant(INT, 0))
    result = _overloaded(body, f"__{name}__", a, b)
    if result := result or _overloaded(body, f"__{_MIRRORED[name]}__", b, a):
        return result
    raise _refusal(name, a, b)


def _in_order(body: Body, name: str, a: list[Value], b: list[Value]) -> Value:
    if not (a and b):
        return Constant(BOOL, _function(name)(len(a), len(b)))
    rest = partial(_in_order, body, name, a[1:], b[1:])
    return body.branch(equal(body, a[0], b[0]), rest, partial(compare, body, name, a[0], b[0]))


def equal(body: Body, a: Value, b: Value) -> Value:
    if NONE in (a.kind, b.kind) or (_is_only_itself(a.kind) and _is_only_itself(b.kind)):
        return identical(body, a, b)
    return body.branch(
        every(body, [partial(is_none, body, a), partial(is_none, body, b)], goal=False),
        lambda: every(body, [partial(is_none, body, a), partial(is_none, body, b)]),
        lambda: _equal_values(body, body.present(a), body.present(b)),
    )


def _is_only_itself(kind: kinds.Kind) -> bool:
    is_object = isinstance(kind, kinds.Reference) and not special(kind, "__eq__")
    return is_object or kind is kinds.SYMBOL or bool(kinds.options(kind))


def _equal_values(body: Body, a: Value, b: Value) -> Value:
    if kinds.as_number(a.kind) and kinds.as_number(b.kind):
        return compare(body, "eq", a, b)
    if kinds.FOREIGN in (a.kind, b.kind):
        raise _refusal("eq", a, b)
    if isinstance(a.kind, StructType) and isinstance(b.kind, StructType):
        return members.apply(body, operator.eq, a, b)
    if isinstance(a.kind, TupleOf) and isinstance(b.kind, TupleOf):
        if len(a.kind.items) != len(b.kind.items):
            return FALSE
        pairs = zip(items_of(body, a), items_of(body, b), strict=True)
        return every(body, [partial(equal, body, *pair) for pair in pairs])
    if a.kind == b.kind and (fields := _compared_fields(a.kind)) is not None:
        read = partial(attributes.get, body)
        return every(body, [lambda n=n: equal(body, read(a, n), read(b, n)) for n in fields])
    if result := _overloaded(body, "__eq__", a, b) or _overloaded(body, "__eq__", b, a):
        return truth(body, result)
    return identical(body, a, b) if a.kind == b.kind else FALSE


def _compared_fields(kind: kinds.Kind) -> list[str] | None:
    """Return the fields that `==` compares, if `clr.struct` or `dataclass` has defined it."""
    shapes = shapes_of(kind)
    method = attributes.declared(shapes[0].behaviour, "__eq__") if len(shapes) == 1 else None
    if method and (method.__name__ == "_equals" or method.__code__.co_filename.startswith("<")):
        left_out = getattr(shapes[0].cls, "__dataclass_fields__", {})
        return [name for name in shapes[0].fields if getattr(left_out.get(name), "compare", True)]
    return None


def identical(body: Body, a: Value, b: Value) -> Value:
    if NONE in (a.kind, b.kind):
        return is_none(body, b if a.kind is NONE else a)
    if {type(a.kind), type(b.kind)} == {kinds.Known, kinds.Choice}:
        kind = body.world.unify(a.kind, b.kind)
        a, b = body.convert(a, kind), body.convert(b, kind)
    if isinstance(a.kind, kinds.Known) or isinstance(b.kind, kinds.Known):
        return Constant(BOOL, a.kind == b.kind)
    if kinds.is_handle(a.kind) and kinds.is_handle(b.kind):
        if isinstance(a.kind, kinds.Atom) == isinstance(b.kind, kinds.Atom):
            return body.compute(BOOL, numbers.compare, a, b, details=("eq",))
        return every(body, [partial(is_none, body, a), partial(is_none, body, b)])
    if isinstance(a.kind, Maybe) and not kinds.holds_struct(a.kind):
        return body.branch(
            is_none(body, a), lambda: is_none(body, b), lambda: identical(body, body.present(a), b)
        )
    if all(isinstance(each.kind, kinds.EnumOf) or each.kind in (BOOL, INT) for each in (a, b)):
        if a.kind != b.kind and INT not in (a.kind, b.kind):
            return FALSE
        return compare(body, "eq", body.convert(a, INT), body.convert(b, INT))
    raise Refusal("numbers and structs have no identity in compiled code: compare them with `==`")
