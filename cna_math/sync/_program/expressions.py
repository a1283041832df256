"""Reads Python's expressions. What no run reached is typed from the samples of its parts."""

import inspect
import math
import operator
from collections.abc import Callable, Iterator
from functools import cached_property
from types import ModuleType
from typing import Any

import libcst as cst

import cna_math
from cna_math import clr
from cna_math.sync._program import calls, members, samples
from cna_math.sync._program.model import COMPONENTS, Expression, Form
from cna_math.sync._program.samples import UNKNOWN
from cna_math.sync._program.scope import Scope, define, make

# libcst's name for each operator: its symbol, its function, and XNA's name for it.
_OPERATORS: dict[str, tuple[str, Callable[[Any, Any], Any], str]] = {
    "Add": ("+", operator.add, "op_Addition"),
    "Subtract": ("-", operator.sub, "op_Subtraction"),
    "Multiply": ("*", operator.mul, "op_Multiply"),
    "Divide": ("/", operator.truediv, "op_Division"),
    "Modulo": ("%", operator.mod, ""),
    "FloorDivide": ("//", operator.floordiv, ""),
    "Power": ("**", math.pow, ""),
}
_EQUALITIES: dict[type, str] = {cst.Equal: "op_Equality", cst.NotEqual: "op_Inequality"}
_DISPLAYS = {cst.Tuple: tuple, cst.List: list, cst.Set: list, cst.Dict: list, cst.Yield: list}


def _parts(node: cst.CSTNode) -> Iterator[cst.BaseExpression]:
    """Yield the expressions that a node is directly made of."""
    for child in node.children:
        if isinstance(child, cst.BaseExpression) and not isinstance(child, cst.StarredElement):
            yield child
        elif not isinstance(child, cst.Parameters):
            yield from _parts(child)


def read(scope: Scope, node: cst.BaseExpression) -> Expression:
    """Return the expression that a piece of syntax stands for."""
    if isinstance(node, cst.Call):
        return calls.read(scope, node, read)
    expression = _read(scope, node)
    expression.syntax = expression.marked = node
    return expression


def _read(scope: Scope, node: cst.BaseExpression) -> Expression:
    match node:
        case cst.Float() | cst.Integer():
            return _literal(node.evaluated_value)
        case cst.UnaryOperation(cst.Minus(), cst.Float() | cst.Integer() as number):
            return _literal(-number.evaluated_value)
        case cst.Name():
            return scope.read(node)
        case cst.Attribute():
            return attribute(scope, read(scope, node.value), node.attr.value, scope.seen(node))
        case cst.Subscript():
            return _item(scope, node)
        case cst.BinaryOperation():
            return binary(scope, node.operator, read(scope, node.left), read(scope, node.right))
        case cst.UnaryOperation(cst.Minus()):
            return _negation(scope, read(scope, node.expression))
        case cst.UnaryOperation(cst.Plus()):
            operand = read(scope, node.expression)
            return make(Form.COPY, operand.sample, operand, constant=operand.constant)
        case cst.Comparison():
            return _comparison(scope, node)
        case cst.IfExp():
            test, *arms = (read(scope, part) for part in (node.test, node.body, node.orelse))
            return make(Form.CHOICE, samples.best(arm.sample for arm in arms), test, *arms)
        case cst.ListComp() | cst.SetComp() | cst.DictComp() | cst.GeneratorExp():
            return _comprehension(scope, node)
        case cst.NamedExpr(cst.Name(name)):
            value, variable = read(scope, node.value), scope.local(name)
            define(variable, value)
            return make(Form.COPY, value.sample, value)
        case cst.BaseString():
            return make(Form.OTHER, "")
    outer, scope.in_lambda = scope.in_lambda, scope.in_lambda or isinstance(node, cst.Lambda)
    parts = [read(scope, part) for part in _parts(node)]
    scope.in_lambda = outer
    if type(node) in _DISPLAYS:
        return make(Form.COLLECTION, _DISPLAYS[type(node)](p.sample for p in parts), *parts)
    return make(Form.OTHER, True, *parts)


def _literal(value: float) -> Expression:
    return make(Form.LITERAL, value, constant=samples.stored(value))


def _special(scope: Scope, name: str, *operands: Expression) -> Expression | None:
    """Return the call of an operator or an indexer of one of the port's classes."""
    callees = scope.catalog.callees(getattr(type(operands[0].sample), f"__{name}__", None))
    return calls.routine(callees, list(operands), UNKNOWN) if callees else None


def _negation(scope: Scope, operand: Expression) -> Expression:
    if own := _special(scope, "neg", operand):
        return own
    if samples.is_struct(operand.sample):
        return calls.member(type(operand.sample), "op_UnaryNegation", [operand], operand.sample)
    value = _folded(operand)
    return make(Form.NEGATION, operand.sample, operand, constant=value and -value)


def binary(scope: Scope, symbol: cst.CSTNode, left: Expression, right: Expression) -> Expression:
    """Return the expression of an operator, which may be that of an augmented assignment."""
    kind = type(symbol).__name__.removesuffix("Assign")
    if kind not in _OPERATORS:
        return make(Form.OTHER, left.sample, left, right)
    sign, function, name = _OPERATORS[kind]
    own = _special(scope, function.__name__, left, right)
    if own := own or _special(scope, f"r{function.__name__}", right, left):
        return own
    sample = samples.attempt(function, [left.sample, right.sample])
    if owner := next((type(e.sample) for e in (left, right) if samples.is_struct(e.sample)), None):
        made = calls.member(owner, name, [left, right], sample)
        made.operator = sign
        return made
    if sign in ("**", "//"):
        whole = type(left.sample) is int and type(right.sample) is int
        sample = left.sample if whole else sample
        return make(Form.MATH, sample, left, right, is_double=not whole, is_real_call=not whole)
    if not (samples.is_number(sample) or sample is UNKNOWN):
        return make(Form.OTHER, sample, left, right)
    made = make(Form.ARITHMETIC, sample, left, right, operator=sign)
    made.is_real_call = sign == "%" and bool(made.lanes)
    a, b = _folded(left), _folded(right)
    if a is not None and b is not None and (b or sign in "+-*"):
        made.constant = function(a, b)
    return made


def _folded(operand: Expression) -> float | None:
    value = operand.constant
    return samples.stored(value) if operand.cast and value is not None else value


def _comparison(scope: Scope, node: cst.Comparison) -> Expression:
    """`==` and `!=` of structs are members, which take their share of the slots."""
    operands = [read(scope, part) for part in _parts(node)]
    name = _EQUALITIES.get(type(node.comparisons[0].operator))
    owner = type(operands[0].sample)
    if name and members.find(owner, name, [each.sample for each in operands], False):
        return calls.member(owner, name, operands, True)
    return make(Form.OTHER, True, *operands)


def attribute(scope: Scope, owner: Expression, name: str, seen: Any) -> Expression:
    """Return the expression that reads a field, a property, a component or a constant."""
    holder, catalog = owner.sample, scope.catalog
    is_static = isinstance(holder, type | ModuleType)
    cls = holder if isinstance(holder, type) else type(holder)
    found = inspect.getattr_static(holder, name, UNKNOWN)
    getter = found.func if isinstance(found, cached_property) else getattr(found, "fget", None)
    if callees := catalog.callees(getter):
        return calls.routine(scope.with_namesakes(callees, owner), [owner], seen)
    if seen is UNKNOWN:
        seen = samples.attempt(getattr, [holder, name])
    operands = [] if is_static else [owner]
    if members.find(cls, f"get_{name}", [each.sample for each in operands], not is_static):
        return calls.member(cls, f"get_{name}", operands, seen, not is_static)
    if owner.is_vector and name in COMPONENTS and owner.form is not Form.FIELD:
        return make(Form.COMPONENT, seen, owner, operator=name)
    if holder in (math, clr.Math, cna_math.MathHelper) if is_static else False:
        constant = seen if samples.is_number(seen) else None
        return make(Form.FIELD, seen, constant=constant, is_double=isinstance(holder, ModuleType))
    if samples.is_struct(holder) or (holder is not UNKNOWN and cls.__module__.startswith("cna_")):
        whole = owner.variable if members.is_type(cls) or samples.is_struct(holder) else None
        is_double = isinstance(holder, clr.TimeSpan)
        return make(Form.FIELD, seen, *operands, variable=whole, is_double=is_double)
    if is_static or (samples.is_number(found) and name not in getattr(holder, "__dict__", ())):
        return scope.read_static(holder, name, seen)
    variable = catalog.field(holder, name)
    variable.sample = samples.best([variable.sample, seen])
    sample = variable.sample if seen is UNKNOWN or samples.is_number(seen) else seen
    return make(Form.FIELD, sample, owner, variable=variable)


def item_sample(scope: Scope, collection: Expression) -> Any:
    """Return a sample of a collection's items, even if it was always empty."""
    stored = scope.catalog.items.get(collection.variable) if collection.variable else None
    return samples.best([samples.item(collection.sample), UNKNOWN if stored is None else stored])


def _item(scope: Scope, node: cst.Subscript) -> Expression:
    owner, *indices = (read(scope, part) for part in _parts(node))
    if own := _special(scope, "getitem", owner, *indices):
        return own
    is_slice = isinstance(node.slice[0].slice, cst.Slice)
    guess = owner.sample if is_slice else item_sample(scope, owner)
    seen = scope.seen(node)
    is_mixed = isinstance(owner.sample, tuple | dict) and seen is not UNKNOWN
    variable = owner.variable if owner.form is Form.FIELD else None
    sample = seen if is_mixed else samples.best([seen, guess])
    return make(Form.FIELD, sample, owner, *indices, variable=variable, operator="[]")


def bind_items(scope: Scope, target: cst.BaseExpression, sample: Any) -> list[Expression]:
    """Return the variables that a loop gives each item to, or each part of one."""
    if isinstance(target, cst.Name):
        variable = scope.local(target.value)
        variable.sample = samples.best([variable.sample, sample])
        return [make(Form.VARIABLE, variable.sample, variable=variable)]
    if not isinstance(target, cst.Tuple | cst.List):
        return []
    fits = isinstance(sample, tuple) and len(sample) == len(target.elements)
    pairs = zip(target.elements, sample if fits else [UNKNOWN] * len(target.elements), strict=True)
    return [each for element, part in pairs for each in bind_items(scope, element.value, part)]


def _comprehension(scope: Scope, node: cst.BaseComp) -> Expression:
    clauses: list[Expression] = []
    loop: cst.CompFor | None = node.for_in
    while loop:
        clauses.append(read(scope, loop.iter))
        bind_items(scope, loop.target, item_sample(scope, clauses[-1]))
        clauses += [read(scope, condition.test) for condition in loop.ifs]
        loop = loop.inner_for_in
    if isinstance(node, cst.DictComp):
        clauses.append(read(scope, node.key))
        element = read(scope, node.value)
    else:
        element = read(scope, node.elt)  # type: ignore[attr-defined]
    form = Form.OTHER if isinstance(node, cst.GeneratorExp) else Form.COLLECTION
    return make(form, [element.sample], make(Form.OTHER, True, *clauses), element)
