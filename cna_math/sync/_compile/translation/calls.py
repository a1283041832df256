"""Calls, of whatever can be called."""

import ast
import inspect
from collections.abc import Callable, Hashable, Sequence
from enum import Enum
from types import MethodType
from typing import Any

from cna_math import Curve, clr
from cna_math._numba.value_types import StructType
from cna_math.sync._compile.library import lists, runtime
from cna_math.sync._compile.machine import bridge, kernels, numbers
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import INT, Known, ListOf, Shape
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Compute, Value
from cna_math.sync._compile.translation import (
    attributes,
    builtins,
    functions,
    members,
    names,
    operators,
    reductions,
    sequences,
)
from cna_math.sync._compile.translation.body import NOTHING, Body, apply
from cna_math.sync._compile.translation.functions import Keywords, invoke, shapes_of

OPERATORS = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Pow: "pow"},
    **{ast.FloorDiv: "floordiv", ast.Mod: "mod", ast.MatMult: "matmul", ast.BitAnd: "and"},
    **{ast.BitOr: "or", ast.BitXor: "xor", ast.LShift: "lshift", ast.RShift: "rshift"},
}


def low_bits(body: Body, node: ast.expr) -> Value:
    """Return an expression of which only the low 64 bits matter, so that it may overflow."""
    name = OPERATORS[type(node.op)] if isinstance(node, ast.BinOp) else None
    if not isinstance(node, ast.BinOp) or name not in ("add", "sub", "mul", "xor", "or", "lshift"):
        return body.value(node)
    a = low_bits(body, node.left)
    b = body.value(node.right) if name == "lshift" else low_bits(body, node.right)
    if a.kind == b.kind == INT:
        return body.compute(INT, numbers.wrapping, a, b, details=(name,))
    return operators.binary(body, name, a, b)


def _arguments(body: Body, node: ast.Call) -> tuple[list[Value], Keywords]:
    arguments = []
    for each in node.args:
        if isinstance(each, ast.Starred):
            arguments += sequences.unpacked(body, body.value(each.value))
        else:
            arguments.append(body.value(each))
    if not all(each.arg for each in node.keywords):
        raise Refusal("`**` in a call does not compile: name each argument")
    return arguments, {str(each.arg): body.value(each.value) for each in node.keywords}


def _fitting(function: Any, handler: Callable[..., Value], *given: Any, **named: Any) -> Value:
    try:
        inspect.signature(handler).bind(*given, **named)
    except TypeError:
        raise Refusal(f"`{function.__name__}` does not compile with these arguments") from None
    return handler(*given, **named)


def _mark(body: Body, node: ast.expr) -> Any:
    """Return `wide` or `by_ref`, if a name or a module's attribute stands for one."""
    root = node
    while isinstance(root, ast.Attribute):
        root = root.value
    if not isinstance(root, ast.Name) or root.id in body.names:
        return None
    found = getattr(body.value(node).kind, "value", None)
    return found if found in (clr.wide, clr.by_ref) else None


def call(body: Body, node: ast.Call) -> Value:
    target, marks = node.func, list[Any]()
    while isinstance(target, ast.Call):
        mark = _mark(body, target.func)
        if not mark or len(target.args) != 1:
            break
        target, marks = target.args[0], [mark, *marks]
    if not isinstance(target, ast.Attribute):
        return _call_value(body, body.value(target), marks, node)
    name = names.mangled(body, target.attr)
    if found := inherited(body, target.value, name):
        return _call_inherited(body, *found, name, *_arguments(body, node))
    owner = body.value(target.value)
    if owner.kind is kinds.NONE:
        body.fail(AttributeError, f"None has no attribute '{name}'")
    owner = body.present(owner)
    if isinstance(owner.kind, Known) and owner.kind.value not in members.CLASSES:
        return _call_value(body, _static_method(body, owner, name), marks, node)
    return call_method(body, owner, name, node, *_arguments(body, node), marks)


def _static_method(body: Body, owner: Value, name: str) -> Value:
    found = getattr(owner.kind.value, name, None)
    is_bound = isinstance(found, MethodType)
    return attributes.known(found) if is_bound else attributes.get(body, owner, name)


def _call_value(body: Body, callee: Value, marks: list[Any], node: ast.Call) -> Value:
    function = callee.kind.value if isinstance(callee.kind, Known) else None
    if function is clr.wrap32 and len(node.args) == 1:
        return body.call(callee, node, low_bits(body, node.args[0]))
    if function in reductions.ON_SYNTAX:
        options = {str(each.arg): each.value for each in node.keywords}
        return _fitting(function, reductions.ON_SYNTAX[function], body, node, *node.args, **options)
    arguments, keywords = _arguments(body, node)
    if marks:
        return _call_member(body, members.routine_of(function), NOTHING, arguments, keywords, marks)
    return body.call(callee, node, *arguments, **keywords)


def _call_member(
    body: Body, routine: Any, this: Value, arguments: Any, keywords: Keywords, marks: Sequence[Any]
) -> Value:
    for mark in marks:
        routine = members.marked(routine, mark)
    return members.call(body, routine, this, arguments, keywords)


def call_method(
    body: Body,
    owner: Value,
    name: str,
    site: Hashable,
    arguments: Sequence[Value],
    keywords: Keywords,
    marks: Sequence[Any] = (),
) -> Value:
    """Call a method of a value."""
    match owner.kind:
        case StructType():
            routine = members.method(owner.kind, name)
            return _call_member(body, routine, owner, arguments, keywords, marks)
        case kinds.Choice():
            again = name, site, arguments, keywords, marks
            return functions.choose(body, owner, lambda each: call_method(body, each, *again))
        case Known(cls) if cls not in members.CLASSES:
            return body.call(_static_method(body, owner, name), site, *arguments, **keywords)
        case Known(cls):
            return _call_member(
                body, members.method(cls, name), NOTHING, arguments, keywords, marks
            )
        case ListOf() if name in vars(lists.List):
            return invoke(body, getattr(lists.List, name), owner, *arguments, **keywords)
        case kinds.SYMBOL if name in vars(lists.Text):
            return invoke(body, getattr(lists.Text, name), owner, *arguments)
        case kinds.SYMBOL if hasattr(str, name):
            raise operators.no_text()
        case kinds.INT if name == "bit_length":
            return invoke(body, runtime.bit_length, owner, *arguments)
        case kinds.EnumOf(cls) | kinds.TupleOf(cls=cls) if attributes.declared(cls, name):
            return _call_declared(
                body, attributes.declared(cls, name), cls, owner, arguments, keywords
            )
    shapes = shapes_of(owner.kind)
    if not shapes:
        raise attributes.unusable(owner, f"has no method `{name}`")
    if marks and ([each.cls for each in shapes], name, marks) != ([Curve], "Evaluate", [clr.wide]):
        raise Refusal(f"`{name}` has no wide form")
    name = f"wide_{name}" if marks else name

    def call_one(exact: Value, shape: Shape) -> Value:
        found = attributes.declared(shape.behaviour, name)
        if found and not isinstance(found, property):
            return _call_declared(body, found, shape.cls, exact, arguments, keywords)
        if not found and shape.behaviour is not shape.cls:
            raise Refusal(f"{shape.cls.__name__}.{name} does not compile: write it as a loop")
        return body.call(attributes.get(body, exact, name), site, *arguments, **keywords)

    return functions.dispatch(body, owner, call_one)


def _call_declared(
    body: Body, found: Any, cls: type, owner: Value, arguments: Sequence[Value], keywords: Keywords
) -> Value:
    if isinstance(found, staticmethod | classmethod):
        first = [attributes.known(cls)] if isinstance(found, classmethod) else []
        return invoke(body, found.__func__, *first, *arguments, **keywords)
    return invoke(body, found, owner, *arguments, **keywords)


def inherited(body: Body, node: ast.expr, name: str) -> tuple[Any, Value] | None:
    """If a node is `super()`, return what the next class declares, and the object."""
    match node:
        case ast.Call(ast.Name("super"), [] | [_, _]):
            cls = body.value(node.args[0] if node.args else ast.Name("__class__")).kind.value
            this = body.read(body.function.parameters[0].name)
        case _:
            return None
    shapes = shapes_of(this.kind)
    if len(shapes) > 1:
        raise Refusal("this `super()` does not compile: name the base class")
    order = (shapes[0].behaviour if shapes else this.kind.value).__mro__
    homes = [base for base in order[order.index(cls) + 1 : -1] if name in vars(base)]
    return vars(homes[0])[name] if homes else None, this


def _call_inherited(
    body: Body, found: Any, this: Value, name: str, arguments: list[Value], keywords: Keywords
) -> Value:
    if name == "__init__":
        if found:
            attributes.initialise(body, found, this, arguments, keywords)
        return NOTHING
    if not found:
        raise Refusal(f"no base class has `{name}`")
    cls = this.kind.value if isinstance(this.kind, Known) else shapes_of(this.kind)[0].cls
    return _call_declared(body, found, cls, this, arguments, keywords)


def _float_wave(body: Body, value: Value) -> Value | None:
    """Return a sine or a cosine that has just been computed, as a float, which is much quicker."""
    last = body.steps[-1] if body.steps else None
    if isinstance(last, Compute) and last.result is value and last.emit is bridge.planned:
        for name, function in ("sin", clr.sin), ("cos", clr.cos):
            if last.details[1] == (members.routine_of(function), ()):
                radians = builtins.real(body, last.operands[1])
                return body.compute(kinds.FLOAT, kernels.float_wave, radians, details=(name,))
    return None


@apply.register
def _known(
    kind: Known, body: Body, callee: Value, site: Hashable, arguments: Any, keywords: Keywords
) -> Value:
    function = kind.value
    if function in builtins.ON_VALUES:
        return _fitting(function, builtins.ON_VALUES[function], body, *arguments, **keywords)
    if function in (str, repr, format, chr):
        raise operators.no_text()
    if function is list and not arguments:
        return sequences.make_list(body, site)
    if function is clr.Math.DivRem and len(arguments) == 3:
        quotient, remainder = sequences.unpacked(body, body.call(callee, site, *arguments[:2]))
        members.fill(body, arguments[2], remainder)
        return quotient
    if function is clr.sort and not (body.scope and body.scope.caller):
        return invoke(body, lists.dotnet_sort, *arguments, **keywords)
    if function is clr.TimeSpan and len(arguments) > 1:
        return invoke(body, runtime.time_span, *arguments)
    if isinstance(function, type) and issubclass(function, Enum) and len(arguments) == 1:
        return builtins.to_enum(body, function, arguments[0])
    if objects.is_named_tuple(function):
        given = functions.bind(body, function, arguments, keywords)
        return functions.make_tuple(body, list(given.values()), cls=function)
    if function is clr.f32 and len(arguments) == 1 and (wave := _float_wave(body, arguments[0])):
        return wave
    is_own_class = isinstance(function, type) and objects.is_compiled(function)
    if not is_own_class and (routine := members.routine_of(function)):
        return members.call(body, routine, NOTHING, arguments, keywords)
    if isinstance(function, type):
        return attributes.construct(body, function, site, arguments, keywords)
    if isinstance(function, MethodType):
        first = attributes.known(function.__self__)
        return invoke(body, function.__func__, first, *arguments, **keywords)
    if function is print:
        raise Refusal("`print` does not compile: read the fields from Python after the frame")
    return invoke(body, function, *arguments, **keywords)


def _owner(body: Body, method: Value, this: Value) -> Value:
    """Return a stored method's object, as one of only those classes that have the method."""

    def has_it(shape: Shape) -> bool:
        declared = [each for base in shape.behaviour.__mro__ for each in vars(base).values()]
        return any(each is method.kind.value for each in declared)

    having = tuple(filter(has_it, getattr(this.kind, "shapes", ())))
    return body.convert(this, kinds.Reference(having)) if having else this


@apply.register
def _closure(
    kind: kinds.TupleOf, body: Body, callee: Value, site: Hashable, arguments: Any, keywords: Any
) -> Value:
    if kind.cls is MethodType:
        function, this = functions.items_of(body, callee)

        def call_one(method: Value) -> Value:
            return body.call(method, site, _owner(body, method, this), *arguments, **keywords)

        is_choice = isinstance(function.kind, kinds.Choice)
        return functions.choose(body, function, call_one) if is_choice else call_one(function)
    if not kind.function:
        raise Refusal("a tuple cannot be called")
    return functions.call_closure(body, callee, arguments, keywords)


@apply.register
def _object(
    kind: kinds.Reference | Shape,
    body: Body,
    callee: Value,
    site: Hashable,
    arguments: Any,
    keywords: Any,
) -> Value:
    return call_method(body, callee, "__call__", site, arguments, keywords)


@apply.register
def _chosen(
    kind: kinds.Choice, body: Body, callee: Value, site: Hashable, arguments: Any, keywords: Any
) -> Value:
    return functions.choose(
        body, callee, lambda each: body.call(each, site, *arguments, **keywords)
    )
