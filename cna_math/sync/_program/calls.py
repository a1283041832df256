"""Reads calls: of marks, of the runtime, of XNA's members and of the port's own routines."""

import dataclasses
import math
from collections.abc import Callable
from typing import Any

import libcst as cst

import cna_math
from cna_math import clr
from cna_math.sync._program import library, members, samples
from cna_math.sync._program.marks import COMPONENTS, CalleeMark, Mark, RoundSome
from cna_math.sync._program.model import Expression, Form, Role, Routine, Variable
from cna_math.sync._program.samples import UNKNOWN
from cna_math.sync._program.scope import Scope, define, make

Reader = Callable[[Scope, cst.BaseExpression], Expression]


def member(
    owner: type, name: str, operands: list[Expression], sample: Any, is_bound: bool = False
) -> Expression:
    """Return the call of one of XNA's members. If it `is_bound`, the first operand is `this`."""
    overload = members.find(owner, name, [operand.sample for operand in operands], is_bound)
    unlisted = members.Overload(name, ("this",) * is_bound)
    made = make(Form.MEMBER, sample, *operands, overload=overload or unlisted)
    for operand, passing in zip(operands, made.passing, strict=True):
        operand.enters_struct = passing != "this"
        is_filled = passing == "out" or (passing == "this" and sample is None)
        if is_filled and operand.variable:
            made.is_part, made.lanes = True, operand.lanes
            define(operand.variable, made)
    return made


def routine(
    callees: list[Routine], operands: list[Expression], seen: Any, keywords: list[str] | None = None
) -> Expression:
    """Return the call of one of the port's routines. The last operands may have keywords."""
    results = [result.sample for result in callees[0].results]
    guess = tuple(results) if len(results) > 1 else samples.best(results)
    made = make(Form.CALL, samples.best([seen, guess]), *operands, callees=callees)
    count = len(operands) - len(keywords or [])
    for callee in callees:
        callee.calls.append(made)
        named = {parameter.name: parameter for parameter in callee.parameters}
        parameters = [*callee.parameters[:count], *map(named.get, keywords or [])]
        for operand, parameter in zip(operands, parameters, strict=False):
            if parameter:
                define(parameter, operand)
    return made


def _last_name(node: cst.BaseExpression) -> str:
    name = node.attr if isinstance(node, cst.Attribute) else node
    return name.value if isinstance(name, cst.Name) else ""


def _mark(node: cst.Call, mark: Mark | RoundSome, marked: Expression) -> Expression:
    """Note a mark on the expression that it stands around."""
    if mark is Mark.ROUND and len(node.args) == 2:
        text = node.args[1].value
        letters = str(text.evaluated_value) if isinstance(text, cst.SimpleString) else ""
        mark = RoundSome(sum(1 << COMPONENTS.index(letter) for letter in set(letters)))
        marked.cast |= mark.components
    elif mark is Mark.ROUND and marked.is_scalar:
        marked.cast = 1
    marked.marks, marked.marked = (*marked.marks, mark), node
    return marked


def _is_copy(scope: Scope, node: cst.Call, function: Any, vector: Expression) -> bool:
    """Whether a call around a vector may be there to copy it, and is not just a mark."""
    if vector.form not in (Form.FIELD, Form.VARIABLE, Form.CALL) or len(node.args) > 1:
        return False
    is_operand = isinstance(scope.source.parents[node], cst.BaseExpression | cst.AugAssign)
    return function is not clr.wide or not is_operand


def _conversion(
    scope: Scope, node: cst.Call, function: Any, value: Expression
) -> Expression | None:
    """Read `f32(x)`, `wide(x)`, `double(x)`, `float(x)` or `Vector2(v)`."""
    is_mark = function is clr.f32 or function is clr.wide
    if function is float:
        says_double = _last_name(node.func) == "double"
        form = Form.COPY if value.lanes else Form.OTHER
        return make(form, 0.5, value, constant=value.constant, is_double=says_double)
    if not (is_mark or (function is type(value.sample) and samples.is_struct(value.sample))):
        return None
    if not value.lanes:
        sample = 0.5 if samples.is_number(value.sample) else value.sample
        return make(Form.OTHER, sample, value, constant=value.constant)
    if value.is_vector and _is_copy(scope, node, function, value):
        callee_mark = CalleeMark.WIDE_COPY if function is clr.wide else None
        return make(Form.COPY, value.sample, value, callee_mark=callee_mark)
    return _mark(node, Mark.WIDE if function is clr.wide else Mark.ROUND, value)


def _runtime(function: Any, operands: list[Expression], seen: Any) -> Expression | None:
    """Read a function that stands for one of `System.Math`, or for a cast."""
    values, name = [operand.sample for operand in operands], getattr(function, "__name__", "")
    if library.among(function, library.ABSOLUTES):
        return make(Form.ABSOLUTE, samples.best([seen, *values]), *operands, operator=name)
    if library.among(function, library.LIMITS) and len(operands) > 1:
        made = make(Form.LIMIT, samples.best([seen, *values]), *operands, operator=name)
        made.is_real_call = bool(made.lanes)
        return made
    is_math = library.is_math(function)
    if not (is_math or library.among(function, library.NOT_CALLS)):
        return None
    sample = samples.attempt(function, values) if seen is UNKNOWN else seen
    if function is math.fmod:
        return make(Form.ARITHMETIC, sample, *operands, operator="%", is_real_call=True)
    if not is_math:
        return make(Form.OTHER, sample, *operands)
    is_real_call = not library.among(function, library.INSTRUCTIONS)
    return make(Form.MATH, sample, *operands, is_double=True, is_real_call=is_real_call)


def _construction(
    scope: Scope, cls: type, operands: list[Expression], keywords: list[str], seen: Any
) -> Expression:
    """Read the making of one of the port's objects."""
    sample = scope.catalog.instance(cls) if seen is UNKNOWN else seen
    if callees := scope.catalog.callees(cls.__init__):  # type: ignore[misc]
        made = routine(callees, [make(Form.OTHER, sample), *operands], sample, keywords)
        made.sample, made.is_real_call = sample, True
        return made
    is_dataclass = dataclasses.is_dataclass(cls)
    names = (
        [f.name for f in dataclasses.fields(cls)] if is_dataclass else getattr(cls, "_fields", ())
    )
    names = [*names[: len(operands) - len(keywords)], *keywords]
    for operand, name in zip(operands, names, strict=False):
        define(scope.catalog.field(cls, name), operand)
    return make(Form.FOREIGN, sample, *operands, is_real_call=True)


def _foreign(
    scope: Scope, callee: Expression, name: str, operands: list[Expression], seen: Any
) -> Expression:
    """Read a call of something that is neither XNA's nor the port's."""
    holder = callee.operands[0] if callee.operands else None
    is_random = holder is not None and isinstance(holder.sample, clr.Random)
    if seen is UNKNOWN and is_random:
        seen = 1 if name == "Next" else 0.5
    elif seen is UNKNOWN and holder is None and name.startswith("From"):
        seen = clr.TimeSpan()
    if operands and holder and name in library.STORING_METHODS:
        variable = holder.variable if holder.form is Form.FIELD else None
        define(variable or Variable("", Role.FIELD), operands[-1])
        if holder.variable:
            scope.catalog.items[holder.variable] = operands[-1].sample
    elif callee.sample is dataclasses.field or callee.sample is setattr:
        return make(Form.COLLECTION, None, *operands)
    return make(Form.FOREIGN, seen, callee, *operands, is_real_call=True, is_double=is_random)


def _xna(
    callee: Expression, name: str, operands: list[Expression], keywords: list[str], seen: Any
) -> Expression | None:
    """Read a constructor or a method of one of XNA's types."""
    function, values = callee.sample, [operand.sample for operand in operands]
    holder = callee.operands[0] if callee.operands else None
    is_bound = holder is not None and members.is_type(type(holder.sample))
    if holder and is_bound:
        owner, operands = type(holder.sample), [holder, *operands]
    else:
        owner_name, _, name = getattr(function, "__qualname__", "").partition(".")
        owner, name = getattr(cna_math, owner_name.removeprefix("Wide"), type(None)), name or "new"
    if not members.is_type(owner):
        return None
    if seen is UNKNOWN:
        count = len(values) - len(keywords)
        seen = samples.attempt(
            lambda *all: function(*all[:count], **dict(zip(keywords, all[count:], strict=True))),
            values,
        )
    if name == "new" and not operands:
        return make(Form.OTHER, seen)
    made = member(owner, name, operands, seen, is_bound)
    made.operator = "/" if name == "Divide" else ""
    made.callee_mark = CalleeMark.WIDE_TYPE if name == "new" and function is not owner else None
    return made


def read(scope: Scope, node: cst.Call, read_part: Reader) -> Expression:
    """Return the expression that a call stands for."""
    function, callee_mark = node.func, None
    if isinstance(function, cst.Call) and read_part(scope, function.func).sample is clr.wide:
        function, callee_mark = function.args[0].value, CalleeMark.WIDE_MEMBER
    callee = read_part(scope, function)
    operands = [read_part(scope, argument.value) for argument in node.args]
    may_convert = len(operands) == 1 or (len(operands) == 2 and callee.sample is clr.f32)
    made = _conversion(scope, node, callee.sample, operands[0]) if may_convert else None
    if made and made.marked is node:
        return made
    keywords = [argument.keyword.value for argument in node.args if argument.keyword]
    made = made or _call(scope, callee, _last_name(function), operands, keywords, scope.seen(node))
    made.syntax = made.marked = node
    made.callee_mark = made.callee_mark or callee_mark
    return made


def _call(
    scope: Scope,
    callee: Expression,
    name: str,
    operands: list[Expression],
    keywords: list[str],
    seen: Any,
) -> Expression:
    function = callee.sample
    if isinstance(function, type) and scope.catalog.is_own(function):
        return _construction(scope, function, operands, keywords, seen)
    if callees := scope.catalog.callees(function):
        if hasattr(function, "__self__"):
            holder = callee.operands[0] if callee.operands else make(Form.OTHER, function.__self__)
            operands, callees = [holder, *operands], scope.with_namesakes(callees, holder)
        return routine(callees, operands, seen, keywords)
    made = _runtime(function, operands, seen) or _xna(callee, name, operands, keywords, seen)
    return made or _foreign(scope, callee, name, operands, seen)
