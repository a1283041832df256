"""Reads Python's expressions. What no run reached is typed from the samples of its parts."""

import inspect
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from types import ModuleType
from typing import Any

import libcst as cst

import cna_math
from cna_math import clr
from cna_math.sync._program import calls, integers, members, samples, trees
from cna_math.sync._program.model import Also, Expression, Form, Variable
from cna_math.sync._program.samples import UNKNOWN
from cna_math.sync._program.scope import Scope, assume, define, learn, make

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
_READS = (Form.VARIABLE, Form.FIELD, Form.LITERAL)
_PROBED = (cst.Name, cst.Attribute, cst.Subscript, cst.Call)
_DISPLAYS = {cst.Tuple: tuple, cst.List: list, cst.Set: list, cst.Dict: list, cst.Yield: list}


def _parts(node: cst.CSTNode) -> Iterator[cst.BaseExpression]:
    """Yield the expressions that a node is directly made of."""
    for child in trees.children(node):
        if isinstance(child, cst.BaseExpression) and not isinstance(child, cst.StarredElement):
            yield child
        elif not isinstance(child, cst.Parameters):
            yield from _parts(child)


def read(scope: Scope, node: cst.BaseExpression) -> Expression:
    """Return the expression that a piece of syntax stands for."""
    if isinstance(node, cst.Call):
        expression = calls.read(scope, node, read)
    elif isinstance(node, cst.NamedExpr) and node in scope.held:
        return read(scope, node.value)
    else:
        expression = _read(scope, node)
        expression.syntax = expression.marked = node
    if expression.syntax is not node:
        return expression
    variety = scope.variety(node)
    is_bound = isinstance(node, cst.Name) and node.value in scope.routine.bound
    if expression.sample is UNKNOWN and (is_bound or expression.form in (Form.FIELD, Form.FOREIGN)):
        variety = scope.seen_in_this_call(node)
        expression.sample = samples.joined(variety)
        expression.lanes = samples.lanes(expression.sample)
    if expression.is_scalar:
        expression.also |= integers.among(variety)
    if isinstance(node, _PROBED):
        expression.is_guessed = not scope.catalog.probes.variety(scope.source, node)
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
            return _attribute(scope, node)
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
            sample = samples.joined([arm.sample for arm in arms])
            for arm in arms:
                assume(arm, sample)
            return make(Form.CHOICE, sample, test, *arms)
        case cst.BooleanOperation():
            return _either(scope, node)
        case cst.ListComp() | cst.SetComp() | cst.DictComp() | cst.GeneratorExp():
            return _comprehension(scope, node)
        case cst.NamedExpr(cst.Name() as name):
            value, variable = read(scope, node.value), scope.assigned(name)
            define(variable, value)
            return make(Form.COPY, value.sample, value)
        case cst.BaseString():
            return make(Form.OTHER, "", *_formatted_structs(scope, node))
        case cst.Lambda():
            with scope.within(bound_names(node.params), is_lambda=True):
                return make(Form.OTHER, True, read(scope, node.body))
    parts = [read(scope, part) for part in _parts(node)]
    if type(node) in _DISPLAYS:
        return make(Form.COLLECTION, _DISPLAYS[type(node)](p.sample for p in parts), *parts)
    return make(Form.OTHER, True, *parts)


def bound_names(node: cst.CSTNode) -> list[cst.Name]:
    """Return the names that a loop's target or a list of parameters binds."""
    if isinstance(node, cst.Param | cst.Name):
        return [node.name if isinstance(node, cst.Param) else node]
    inner = () if isinstance(node, cst.Attribute | cst.Subscript) else trees.children(node)
    return [name for each in inner for name in bound_names(each)]


def _formatted_structs(scope: Scope, text: cst.BaseString) -> list[Expression]:
    """Return the vectors that an f-string shows, which must not be of a wide type by then."""
    fields = [each for each in trees.parents_in(text) if hasattr(each, "format_spec")]
    names = [each.expression for each in fields if not each.equal]  # type: ignore[attr-defined]
    shown = [read(scope, each) for each in names if isinstance(each, cst.Name)]
    return [each for each in shown if each.is_vector]


def _either(scope: Scope, node: cst.BooleanOperation) -> Expression:
    """Outside a test, `a or b` gives one of its operands, as C#'s `a ?? b` does."""
    left, right = read(scope, node.left), read(scope, node.right)
    holder = scope.source.parents[node]
    is_default = left.is_scalar and isinstance(node.operator, cst.Or)  # `x or 0`
    if getattr(holder, "test", None) is node or not (right.lanes or is_default):
        return make(Form.OTHER, True, left, right)
    if isinstance(holder, cst.BooleanOperation | cst.UnaryOperation):
        return make(Form.OTHER, True, left, right)
    also = Also.INTEGER | Also.NONE
    sample = left.sample if is_default else right.sample
    return make(Form.OTHER, sample, left, right, operator="either", also=also)


def _literal(value: float) -> Expression:
    return make(Form.LITERAL, value, constant=samples.stored(value))


def _special(scope: Scope, name: str, *operands: Expression) -> Expression | None:
    """Return the call of an operator or an indexer of one of the port's classes."""
    callees = scope.catalog.callees(getattr(type(operands[0].sample), f"__{name}__", None))
    return calls.routine(scope, callees, list(operands), UNKNOWN) if callees else None


def _negation(scope: Scope, operand: Expression) -> Expression:
    if own := _special(scope, "neg", operand):
        return own
    if samples.is_xna_struct(operand.sample):
        return calls.member(type(operand.sample), "op_UnaryNegation", [operand], operand.sample)
    value = _folded(operand)
    return make(Form.NEGATION, operand.sample, operand, constant=value and -value)


def binary(scope: Scope, symbol: cst.CSTNode, left: Expression, right: Expression) -> Expression:
    """Return the expression of an operator, which may be that of an augmented assignment."""
    kind = type(symbol).__name__.removesuffix("Assign")
    if kind not in _OPERATORS:
        return make(Form.OTHER, left.sample, left, right)
    sign, function, name = _OPERATORS[kind]
    can_change = hasattr(type(left.sample), f"__i{function.__name__}__")
    if isinstance(symbol, cst.BaseAugOp) and can_change and not samples.is_xna_struct(left.sample):
        return _in_place(scope, function.__name__, left, right)
    own = _special(scope, function.__name__, left, right)
    if own := own or _special(scope, f"r{function.__name__}", right, left):
        return own
    sample = samples.attempt(function, [left.sample, right.sample])
    if owners := [
        type(each.sample) for each in (left, right) if samples.is_xna_struct(each.sample)
    ]:
        made = calls.member(owners[0], name, [left, right], sample)
        made.operator = sign
        return made
    if sign in ("**", "//"):
        whole = type(left.sample) is int and type(right.sample) is int
        sample = left.sample if whole else sample
        details = {"is_double": not whole, "is_real_call": not whole, "operator": sign}
        return make(Form.MATH, sample, left, right, **details)
    others = [each.sample for each in (left, right) if not _may_be_number(each.sample)]
    if others and not samples.is_number(sample):
        return make(Form.OTHER, samples.best([sample, *others]), left, right)
    made = make(Form.ARITHMETIC, sample, left, right, operator=sign)
    made.is_real_call = sign == "%" and bool(made.lanes)
    a, b = _folded(left), _folded(right)
    if a is not None and b is not None and (b or sign in "+-*"):
        made.constant = function(a, b)
    return made


def _may_be_number(sample: Any) -> bool:
    return samples.is_number(sample) or sample is None or not samples.is_known(sample)


def _in_place(scope: Scope, name: str, left: Expression, right: Expression) -> Expression:
    """Return a `+=` that changes an object, as of a list. It can have no marks of its own."""
    made = _special(scope, f"i{name}", left, right) or make(Form.OTHER, left.sample, left, right)
    made.lanes = 0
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
    is_identity = isinstance(node.comparisons[0].operator, cst.Is | cst.IsNot)
    return make(Form.OTHER, True, *operands, operator="is" if is_identity else "")


def _attribute(scope: Scope, node: cst.Attribute) -> Expression:
    """Return the expression that reads a field, a property, a component or a constant."""
    owner, name, seen = read(scope, node.value), node.attr.value, scope.seen(node)
    holder, catalog = owner.sample, scope.catalog
    is_static = isinstance(holder, type | ModuleType)
    cls = holder if isinstance(holder, type) else type(holder)
    found = inspect.getattr_static(holder, name, UNKNOWN)
    getter = found.func if isinstance(found, cached_property) else getattr(found, "fget", None)
    if not is_static and (callees := catalog.callees(getter)):
        return calls.routine(scope, scope.with_namesakes(callees, owner), [owner], seen, (), node)
    if found is UNKNOWN and (callees := catalog.callees(getattr(cls, "__getattr__", None))):
        return calls.routine(scope, callees, [owner], seen)
    if seen is UNKNOWN:
        seen = samples.attempt(getattr, [holder, name])
    operands = [] if is_static else [owner]
    if members.find(cls, f"get_{name}", [each.sample for each in operands], not is_static):
        return calls.member(cls, f"get_{name}", operands, seen, not is_static)
    if holder in (math, clr.Math, cna_math.MathHelper) if is_static else False:
        constant = seen if samples.is_number(seen) else None
        return make(Form.FIELD, seen, constant=constant, is_double=isinstance(holder, ModuleType))
    if samples.is_known(holder) and cls.__module__.startswith("cna_math"):
        whole = owner.variable if members.is_type(cls) or samples.is_xna_struct(holder) else None
        if component := _component(owner, name, seen, None):
            return component
        if whole and whole.is_local and callable(seen):  # a method that is called later
            whole.is_addressed |= getattr(scope.source.parents[node], "func", None) is not node
        is_double = isinstance(holder, clr.TimeSpan)
        return make(Form.FIELD, seen, *operands, variable=whole, is_double=is_double)
    is_shared = samples.is_number(found) and name not in getattr(holder, "__dict__", ())
    is_constant = is_shared and catalog.constant(scope.source, name, seen)
    if is_static or (is_constant and all(each.form in _READS for each in owner.walk())):
        return scope.read_static(holder, name, seen)
    if isinstance(found, property) or (catalog.is_own(found) and hasattr(type(found), "__get__")):
        return make(Form.FIELD, seen, owner, operator="descriptor")
    variable = catalog.field(holder, name)
    learn(variable, seen)
    sample = samples.refined(seen, variable.sample)
    component = None if variable.says_double else _component(owner, name, sample, variable)
    return component or make(Form.FIELD, sample, owner, variable=variable)


def _component(
    owner: Expression, name: str, sample: Any, field: Variable | None
) -> Expression | None:
    """Return `v.X`, if `v` is a vector or a small struct that may be in registers."""
    names = samples.fields(owner.sample) if owner.is_vector else []
    if name not in names or owner.form is Form.FIELD:
        return None
    bit = 1 << names.index(name)
    return make(Form.COMPONENT, sample, owner, operator=name, component=bit, variable=field)


def item_sample(scope: Scope, collection: Expression) -> Any:
    """Return a sample of a collection's items, even if it was always empty."""
    stored = scope.catalog.items.get(collection.variable) if collection.variable else None
    return samples.joined(
        [*samples.items(collection.sample), UNKNOWN if stored is None else stored]
    )


def _item(scope: Scope, node: cst.Subscript) -> Expression:
    owner, *indices = (read(scope, part) for part in _parts(node))
    if own := _special(scope, "getitem", owner, *indices):
        return own
    seen, variable = scope.seen(node), owner.variable if owner.form is Form.FIELD else None
    key, is_record = node.slice[0].slice, isinstance(owner.sample, tuple | Mapping)
    if isinstance(key, cst.Slice):
        guess = owner.sample
    elif is_record and isinstance(getattr(key, "value", None), cst.SimpleString | cst.Integer):
        guess = _entry(owner.sample, key.value.evaluated_value)  # type: ignore[attr-defined]
    else:
        guess = samples.guessed(item_sample(scope, owner))
    sample = samples.refined(seen, guess)
    also = integers.among(samples.items(owner.sample))
    return make(Form.FIELD, sample, owner, *indices, variable=variable, operator="[]", also=also)


def _entry(record: Any, key: Any) -> Any:
    """Return a sample of one item of a tuple or a dictionary, whose items may differ in type."""
    has_it = key in (range(len(record)) if isinstance(record, tuple) else record)
    return samples.plain(record[key]) if has_it and type(record) in samples.COLLECTIONS else UNKNOWN


def bind_items(scope: Scope, target: cst.BaseExpression, sample: Any) -> list[Expression]:
    """Return the variables that a loop gives each item to, or each part of one."""
    if isinstance(target, cst.Name):
        variable = scope.assigned(target)
        learn(variable, sample)
        scope.routine.bound.add(target.value)
        form = Form.VARIABLE if variable.is_local else Form.FIELD
        return [make(form, variable.sample, variable=variable, syntax=target)]
    if not isinstance(target, cst.Tuple | cst.List):
        return []
    fits = isinstance(sample, tuple) and len(sample) == len(target.elements)
    parts = map(samples.plain, sample) if fits else [UNKNOWN] * len(target.elements)
    pairs = zip(target.elements, parts, strict=True)
    return [each for element, part in pairs for each in bind_items(scope, element.value, part)]


def looped_sample(scope: Scope, collection: Expression) -> Any:
    """Return a sample of what a loop over a collection gives. A dictionary gives its keys."""
    if isinstance(collection.sample, Mapping):
        return samples.plain(next(iter(collection.sample), UNKNOWN))
    return item_sample(scope, collection)


def _comprehension(scope: Scope, node: cst.BaseComp) -> Expression:
    loops = [node.for_in]
    while loops[-1].inner_for_in:
        loops.append(loops[-1].inner_for_in)
    clauses = [read(scope, loops[0].iter)]
    with scope.within([name for loop in loops for name in bound_names(loop.target)]):
        for loop in loops:
            if loop is not loops[0]:
                clauses.append(read(scope, loop.iter))
            bind_items(scope, loop.target, looped_sample(scope, clauses[-1]))
            clauses += [read(scope, condition.test) for condition in loop.ifs]
        if isinstance(node, cst.DictComp):
            clauses.append(read(scope, node.key))
        element = read(scope, node.value if isinstance(node, cst.DictComp) else node.elt)  # type: ignore[attr-defined]
    form = Form.OTHER if isinstance(node, cst.GeneratorExp) else Form.COLLECTION
    return make(form, [element.sample], make(Form.OTHER, True, *clauses), element)
