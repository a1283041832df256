"""Calls of Python functions. Each is translated once for each set of kinds that it is given."""

import ast
import inspect
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache
from types import FunctionType
from typing import Any, NamedTuple

from cna_math.sync._compile.machine import numbers, primitives
from cna_math.sync._compile.model import kinds, objects, tree
from cna_math.sync._compile.model.kinds import Reference, Shape, Slot, TupleOf
from cna_math.sync._compile.model.source import Definition, Refusal
from cna_math.sync._compile.model.tree import Constant, Temporary, Value, Variable
from cna_math.sync._compile.model.world import World
from cna_math.sync._compile.translation import names
from cna_math.sync._compile.translation.body import NOTHING, Body, Scope, Unreachable

Keywords = dict[str, Value]

_MOST_FUNCTIONS = 5000
_signature = cache(inspect.signature)


class Closure(NamedTuple):
    """A lambda or an inner function, with the locals that it reads."""

    definition: Definition
    captured: tuple[str, ...]
    scope: Scope


def make_tuple(
    body: Body, items: Sequence[Value], function: Closure | None = None, cls: type = tuple
) -> Value:
    kind = TupleOf(tuple(each.kind for each in items), function, cls)
    if all(isinstance(each, Constant) for each in items):
        return Constant(kind, tuple(items))
    place = body.scratch(Constant(kind, None))
    for index, item in enumerate(items):
        body.store(place.part(index, item.kind), item)
    return body.load(place)


def items_of(body: Body, value: Value) -> list[Value]:
    """Return the items of a tuple."""
    if isinstance(value, Constant):
        return list(value.value)
    place = body.place_of(value)
    return [body.load(place.part(*each)) for each in enumerate(value.kind.items)]


def close_over(body: Body, definition: Definition) -> Value:
    """Return a closure. It takes the locals as they are now, so it must not be kept for later."""
    assert body.scope
    read = [each.id for each in ast.walk(definition) if isinstance(each, ast.Name)]
    own = {*_assigned(definition), getattr(definition, "name", None)}
    captured = tuple(each for each in dict.fromkeys(read) if each in body.names and each not in own)
    values = [body.value(ast.Name(each)) for each in captured]
    return make_tuple(body, values, Closure(definition, captured, body.scope))


@cache
def _assigned(definition: Definition) -> frozenset[str]:
    """Return a function's own locals. Those of its comprehensions and inner functions are not."""
    found, shared = {each.arg for each in ast.walk(definition.args) if type(each) is ast.arg}, set()
    nodes = list(ast.iter_child_nodes(definition))
    for node in nodes:
        if isinstance(node, ast.Global):
            shared.update(node.names)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.add(node.id)
        elif not isinstance(node, Definition | ast.comprehension):
            nodes.extend(ast.iter_child_nodes(node))
    return frozenset(found - shared)


def invoke(body: Body, function: Any, /, *arguments: Value, **keywords: Value) -> Value:
    """Call one of the port's functions, or one of ours."""
    module = getattr(function, "__module__", None) or ""
    is_ours = module.startswith("cna_math") or module == "functools"
    if not isinstance(function, FunctionType) or (objects.is_foreign(module) and not is_ours):
        name = getattr(function, "__qualname__", type(function).__name__)
        raise Refusal(f"{name} does not compile: write what it does as a function of the port")
    if function.__code__.co_filename.startswith("<") or inspect.isgeneratorfunction(function):
        advice = "write it out as a plain function, which may return a list"
        raise Refusal(f"{function.__qualname__} is a generator or has no source: {advice}")
    bound = bind(body, function, arguments, keywords)
    definition = body.world.file(function.__code__.co_filename).definition(function)
    given = definition.args  # as they are written, since Python renames a method's `__private`
    written = filter(None, [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs])
    bound = {each.arg: value for each, value in zip(written, bound.values(), strict=True)}
    return _call(body, definition, Scope(function, body.site if is_ours else None), bound)


def bind(body: Body, function: Any, arguments: Sequence[Value], keywords: Keywords) -> Keywords:
    """Return the value of each of a function's parameters."""
    signature = _signature(function, follow_wrapped=False)
    try:
        given = signature.bind(*arguments, **keywords).arguments
    except TypeError as error:
        raise Refusal(f"{function.__name__}() cannot be called so: {error}") from None
    bound = {}
    for name, parameter in signature.parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            raise Refusal(f"**{name} does not compile: name each parameter of {function.__name__}")
        if parameter.kind is parameter.VAR_POSITIONAL:
            bound[name] = make_tuple(body, given.get(name, ()))
        else:
            bound[name] = given.get(name) or names.kept(body, parameter.default)
    return bound


def call_closure(
    body: Body, callee: Value, arguments: Sequence[Value], keywords: Keywords
) -> Value:
    definition, captured, scope = callee.kind.function
    parameters = [each.arg for each in definition.args.args]
    if keywords or len(arguments) != len(parameters):
        raise Refusal("an inner function takes each of its arguments by position: make it a method")
    values = [*arguments, *items_of(body, callee)]
    return _call(body, definition, scope, dict(zip([*parameters, *captured], values, strict=True)))


def _call(body: Body, definition: Definition, scope: Scope, bound: Keywords) -> Value:
    if "self" in bound and isinstance(bound["self"].kind, Reference):
        require_object(body, bound["self"])
    given = tuple((name, kinds.canonical(each.kind)) for name, each in bound.items())
    key = definition, scope, given
    function = body.functions.get(key) or _translate(body, definition, scope, key, given)
    if not function.is_whole:
        function.recursion = body.site
    arguments: list[tree.Operand] = []
    for parameter, value in zip(function.parameters, bound.values(), strict=True):
        if parameter.by_reference:
            arguments.append(place := body.place_of(value))
            body.note_change(place)
        else:
            arguments.append(value)
    result = body.temporary(function.result.kind)
    body.emit(tree.Call(result, function, arguments))
    if result.kind is kinds.NEVER:
        body.fail(RuntimeError, "a function returned that never does")
    return result


def _translate(
    caller: Body, definition: Definition, scope: Scope, key: Hashable, given: Any
) -> tree.Function:
    world, name = caller.world, getattr(definition, "name", "lambda")
    if len(caller.functions) > _MOST_FUNCTIONS:
        raise Refusal(f"{name} is called with ever more types: keep each parameter to one type")
    result = world.results.setdefault(key, Slot(f"the result of {name}"))
    function = caller.functions[key] = tree.Function(f"{name}.{len(caller.functions)}", result, key)
    body = Body(world, caller.functions, function, scope)
    body.own_names = _assigned(definition)
    for name, kind in given:
        variable = Variable(kind, name, next(body.numbers), (key, name) in world.facts)
        function.parameters.append(variable)
        body.names[name] = variable
    with suppress(Unreachable):
        if isinstance(definition, ast.FunctionDef):
            body.run(definition.body)
        with body.statement(definition.lineno):
            leave(body, body.value(definition.body) if type(definition) is ast.Lambda else NOTHING)
    function.is_whole = True
    return function


def leave(body: Body, value: Value) -> None:
    """Return from the function."""
    if getattr(value.kind, "function", None):
        raise Refusal("a lambda or an inner function cannot be returned: make it a class's method")
    kind = body.world.widen(body.function.result, value.kind, is_result=True)
    body.emit(tree.Return(body.convert(value, kind)))
    raise Unreachable


def entry(world: World, given: Sequence[kinds.Kind], action: Callable[..., Value]) -> tree.Function:
    """Translate what `action(body, *arguments)` does, again and again until nothing is learnt."""
    result = Slot("the result")
    while True:
        changes, function = world.changes, tree.Function("entry", result, action)
        body = Body(world, {}, function)
        for place, kind in enumerate(given):
            function.parameters.append(Variable(kind, f"#{place}", next(body.numbers)))
        body.names = {each.name: each for each in function.parameters}
        with suppress(Unreachable), body.statement(0):
            leave(body, action(body, *map(body.read, list(body.names))))
        if world.changes == changes:
            return function


def is_certain(body: Body, value: Value) -> bool:
    """Whether an object is known not to be `None`. A method's caller has checked its `self`."""
    origin = value.origin if isinstance(value, Temporary) else None
    root = origin.root if origin and not origin.path else None
    return isinstance(root, Variable) and root.name == "self" and root in body.function.parameters


def require_object(body: Body, value: Value) -> None:
    if not is_certain(body, value):
        body.compute(kinds.NONE, primitives.require_object, value)


def shapes_of(kind: kinds.Kind) -> tuple[Shape, ...]:
    return (kind,) if isinstance(kind, Shape) else getattr(kind, "shapes", ())


def dispatch(body: Body, value: Value, action: Callable[[Value, Shape], Value | None]) -> Value:
    """Translate an action for each class that an object may have, as a virtual call does."""

    def among(first: Shape, *rest: Shape) -> Value:
        def on_first() -> Value:
            return action(body.convert(value, body.world.kind_for(first)), first) or NOTHING

        if not rest:
            return on_first()
        test = body.compute(kinds.BOOL, primitives.is_among, value, details=((first,),))
        return body.branch(test, on_first, lambda: among(*rest))

    return among(*shapes_of(value.kind))


def choose(body: Body, value: Value, action: Callable[[Value], Value]) -> Value:
    """Translate an action for each class or function that a value may be."""

    def among(*options: Any) -> Value:
        if not options:
            body.fail(TypeError, "a value is None")
        first = Constant(kinds.Known(options[0]), options[0])
        same = body.convert(first, value.kind)
        test = body.compute(kinds.BOOL, numbers.compare, value, same, details=("eq",))
        return body.branch(test, lambda: action(first), lambda: among(*options[1:]))

    return among(*kinds.options(value.kind))


def special(kind: kinds.Kind, name: str) -> bool:
    """Whether any class of a kind defines a special method, such as `__add__`."""
    return any(objects.home_of(shape.behaviour, name) for shape in shapes_of(kind))


def call_special(body: Body, name: str, receiver: Value, *arguments: Value) -> Value:
    def call(exact: Value, shape: Shape) -> Value:
        if not objects.home_of(shape.behaviour, name):
            body.fail(TypeError, f"a {shape.cls.__name__} has no {name}")
        return invoke(body, getattr(shape.behaviour, name), exact, *arguments)

    return dispatch(body, receiver, call)
