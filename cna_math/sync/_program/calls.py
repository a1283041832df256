"""Reads calls: of marks, of the runtime, of XNA's members and of the port's own routines."""

import dataclasses
import inspect
import math
from collections.abc import Callable, Sequence
from typing import Any

import libcst as cst

import cna_math
from cna_math import clr
from cna_math.sync._program import conversions, idioms, library, members, samples, splitting, trees
from cna_math.sync._program.marks import CalleeMark
from cna_math.sync._program.model import Also, Expression, Form, Role, Routine, Variable
from cna_math.sync._program.samples import UNKNOWN
from cna_math.sync._program.scope import Scope, define, make

Reader = Callable[[Scope, cst.BaseExpression], Expression]


def member(
    owner: type, name: str, operands: list[Expression], sample: Any, is_bound: bool = False
) -> Expression:
    """Return the call of one of XNA's members. If it `is_bound`, the first operand is `this`."""
    overload = members.find(owner, name, [operand.sample for operand in operands], is_bound)
    unlisted = members.Overload(name, ("this",) if is_bound else ())
    is_optional = overload is not None and overload.is_optional
    made = make(
        Form.MEMBER, 0.5 if is_optional else sample, *operands, overload=overload or unlisted
    )
    made.also = Also.NONE if is_optional else Also.NOTHING
    for operand, passing in zip(operands, made.passing, strict=True):
        operand.enters_struct = passing != "this"
        if operand.is_filled and operand.variable:
            made.is_part, made.lanes, made.component = True, operand.lanes, operand.lanes
            define(operand.variable, made)
    return made


def routine(
    scope: Scope,
    callees: list[Routine],
    operands: list[Expression],
    seen: Any,
    keywords: Sequence[str] = (),
    reference: cst.BaseExpression | None = None,
) -> Expression:
    """Return the call of one of the port's routines. The last operands may have keywords."""
    count = len(operands) - len(keywords)

    def arguments(callee: Routine) -> dict[str, Expression]:
        names = [each.name for each in callee.parameters]
        given = dict(zip(names, operands[:count], strict=False))
        given |= zip(keywords, operands[count:], strict=True)
        return {name: value for name, value in given.items() if name in names}

    if reference is None or len(callees) > 1 or not _can_name_a_copy(scope, callees[0], reference):
        reference = None
    else:
        callees = [splitting.instance_for(scope.catalog, callees[0], arguments(callees[0]))]
    sample = _result(callees[0], arguments(callees[0]), seen)
    made = make(Form.CALL, sample, *operands, callees=callees, reference=reference)
    for callee in callees:
        callee.calls.append(made)
        for name, operand in arguments(callee).items():
            define(callee.variables[name], operand)
    return made


def _can_name_a_copy(scope: Scope, callee: Routine, reference: cst.BaseExpression) -> bool:
    """Whether a copy of a routine would be found where a reference finds the routine."""
    if not splitting.can_be_copied(callee):
        return False
    if isinstance(reference, cst.Call):
        return True
    if trees.last_name(reference) != callee.name:
        return False
    if callee.owner:  # the call may yet meet an object of another class, which has no copy
        return (
            isinstance(reference, cst.Attribute) and callee.name not in scope.catalog.idle_methods
        )
    if isinstance(reference, cst.Attribute):
        module = scope.source.global_value(reference.value)
        return getattr(module, "__dict__", None) is callee.source.namespace
    return callee.source is scope.source or bool(scope.source.import_of(callee.name, callee.source))


def _result(callee: Routine, arguments: dict[str, Expression], seen: Any) -> Any:
    """A helper of floats that is given only integers here, and gave only those, is for integers."""
    if callee.is_wrapped:
        return seen
    results = [result.sample for result in callee.results]
    declared = tuple(results) if len(results) > 1 else samples.best(results)
    is_shared = any(type(callee.variables[name].sample) is float for name in arguments)
    if isinstance(seen, int) and is_shared and not any(each.lanes for each in arguments.values()):
        return seen
    return samples.refined(seen, declared)


def _struct_idiom(callee: Routine, operands: list[Expression], sample: Any) -> Expression | None:
    """Read a call that stands for C#'s `new T()` or for its assignment."""
    if not samples.is_own_struct(sample):
        return None
    if not operands and idioms.makes_default(callee):
        return make(Form.OTHER, sample)
    return conversions.copy_of(operands[0]) if operands and idioms.makes_copy(callee) else None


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


def _as_items(operands: list[Expression]) -> None:
    """A number that is looked for among a collection's items must be a float, as they are."""
    for each in operands:
        if each.is_scalar and each.destination is None:
            define(Variable("", Role.FIELD), each)


def _construction(
    scope: Scope, node: cst.Call, cls: type, operands: list[Expression], keywords: list[str]
) -> Expression:
    """Read the making of one of the port's objects."""
    sample = samples.refined(scope.seen(node), scope.catalog.instance(cls))
    if callees := scope.catalog.callees(cls.__init__):  # type: ignore[misc]
        if not operands and (default := _struct_idiom(callees[0], [], sample)):
            return default
        is_plain = inspect.getattr_static(cls, "__new__") is vars(object)["__new__"]
        is_plain &= type(cls).__call__ is type.__call__
        is_named = isinstance(node.func, cst.Name | cst.Attribute)
        reference = node if is_plain and is_named else None
        operands = [make(Form.OTHER, sample), *operands]
        made = routine(scope, callees, operands, sample, keywords, reference)
        made.is_real_call = True
        return made
    if not operands and samples.is_own_struct(sample):
        return make(Form.OTHER, sample)
    is_dataclass = dataclasses.is_dataclass(cls)
    names = (
        [f.name for f in dataclasses.fields(cls)] if is_dataclass else getattr(cls, "_fields", ())
    )
    names = [*names[: len(operands) - len(keywords)], *keywords]
    for operand, name in zip(operands, names, strict=False):
        define(scope.catalog.field(cls, name), operand)
    _as_items(operands)  # an enum is looked up by its value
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
    if operands and name == "heappush":
        define(Variable("", Role.FIELD), operands[-1])
    elif operands and holder and name in library.STORING_METHODS:
        variable = holder.variable if holder.form is Form.FIELD else None
        define(variable or Variable("", Role.FIELD), operands[-1])
        if holder.variable:
            scope.catalog.items[holder.variable] = operands[-1].sample
    elif seen is UNKNOWN and holder and name in library.FETCHING_METHODS:
        seen = samples.guessed(samples.joined(samples.items(holder.sample)))
    elif callee.sample is dataclasses.field or callee.sample is setattr:
        return make(Form.COLLECTION, None, *operands)
    if holder and type(holder.sample) in samples.COLLECTIONS:
        _as_items(operands)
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
    is_member = is_bound or name == "new" or function == getattr(owner, name, None)
    if not (members.is_type(owner) and is_member):  # a wide form may have been kept in a variable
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
    made = conversions.read(scope, node, callee.sample, operands)
    if made and made.marked is node:
        return made
    made = made or _call(scope, node, callee, operands)
    made.syntax = made.marked = node
    made.callee_mark = made.callee_mark or callee_mark
    return made


def _call(
    scope: Scope, node: cst.Call, callee: Expression, operands: list[Expression]
) -> Expression:
    function, seen, name = callee.sample, scope.seen(node), trees.last_name(callee.syntax)
    # Which parameter an argument is for is not known from an unpacked one on.
    unpacked = next((at for at, each in enumerate(node.args) if each.star), len(operands))
    keywords = [each.keyword.value if each.keyword else "" for each in node.args]
    keywords = [each for at, each in enumerate(keywords) if each or at >= unpacked]
    if isinstance(function, type) and scope.catalog.is_own(function):
        return _construction(scope, node, function, operands, keywords)
    if callees := scope.catalog.callees(function):
        if hasattr(function, "__self__"):
            holder = callee.operands[0] if callee.operands else make(Form.OTHER, function.__self__)
            operands, callees = [holder, *operands], scope.with_namesakes(callees, holder)
        owner = scope.catalog.class_named(callees[0].source, callees[0].owner)
        this = scope.catalog.instance(owner) if owner and name != "__init__" else None
        if made := _struct_idiom(callees[0], operands, this):
            return made
        return routine(scope, callees, operands, seen, keywords, callee.syntax)
    is_search = keywords and library.among(function, library.LIMITS)  # `max(items, key=…)`
    made = None if is_search else _runtime(function, operands, seen)
    made = made or _xna(callee, name, operands, keywords, seen)
    return made or _foreign(scope, callee, name, operands, seen)
