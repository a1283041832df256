"""The variables of modules and classes. Those that can change are part of each game's state."""

import builtins
import sys
from types import ModuleType
from typing import Any

from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Field, Place, Value
from cna_math.sync._compile.translation.body import Body


def literal(body: Body, value: object) -> Constant | None:
    """Return a value as a constant, if nothing can change it."""
    if isinstance(value, tuple):
        items = [literal(body, each) for each in value]
        whole = kinds.TupleOf(tuple(each.kind for each in items if each), cls=type(value))
        return Constant(whole, tuple(items)) if all(items) else None
    kind = body.world.simple_kind(value)
    if kind is kinds.SYMBOL:
        body.world.symbol(value)
    return None if kind is None or kinds.holds_struct(kind) else Constant(kind, value)


def _static(body: Body, field: str) -> Place:
    statics = body.world.statics
    record = Constant(kinds.Reference((statics,)), statics)
    return Place(statics.fields[field].kind, Field(record, field, (statics,), may_be_none=False))


def get(body: Body, home: Any, name: str) -> Value:
    """Read a variable of a module or a class."""
    is_assigned = (home, name) in body.world.facts
    if not is_assigned and not hasattr(home, name):
        raise Refusal(f"{home.__name__} has no `{name}`")
    constant = None if is_assigned else literal(body, getattr(home, name))
    if constant:
        body.world.constants[home, name] = getattr(home, name)
    return constant or body.load(_static(body, body.world.static(home, name)))


def put(body: Body, home: Any, name: str, value: Value) -> None:
    if body.world.is_fixed and (home, name) not in body.world.facts:
        raise Refusal(f"`{name}` was compiled as a constant, since Update never changes it")
    body.world.learn((home, name))
    put_static(body, body.world.static(home, name), value)


def put_static(body: Body, field: str, value: Value) -> None:
    body.world.widen(body.world.field(body.world.statics, field), value.kind)
    body.store(_static(body, field), value)


def kept(body: Body, value: object, key: object = None) -> Value:
    """Read a value that has no name of its own, such as a parameter's default."""
    if constant := literal(body, value):
        return constant
    home = body.world.holders.setdefault(key or id(value), ModuleType("value"))
    vars(home).setdefault("content", value)
    return get(body, home, "content")


def module_of(body: Body) -> ModuleType:
    assert body.scope
    variables = body.scope.function.__globals__  # type: ignore[attr-defined]
    own = (each for each in body.world.modules if vars(each) is variables)
    return next(own, None) or sys.modules[variables["__name__"]]


def loaded(body: Body, name: str) -> ModuleType:
    """Return a module that a function imports, as modules that need each other must."""
    own = (each for each in body.world.modules if each.__name__ == name)
    is_library = objects.is_foreign(name) or name.startswith("cna_math")
    if found := next(own, sys.modules.get(name) if is_library else None):
        return found
    raise Refusal(f"`{name}` has not been loaded yet: import it at the top of the port too")


def outer(body: Body, name: str) -> Value:
    """Read a name that is not a local."""
    assert body.scope
    function, module = body.scope.function, module_of(body)
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    if name in cells:
        found = literal(body, cells[name].cell_contents)
        if not (found and isinstance(found.kind, kinds.Known)):
            raise Refusal(f"this function keeps `{name}` from its maker: make it a method")
        return found
    is_builtin = hasattr(builtins, name) and not hasattr(module, name)
    return get(body, builtins if is_builtin else module, name)


def mangled(body: Body, name: str) -> str:
    """Return the name under which Python keeps a class's private attribute."""
    if not (body.scope and name.startswith("__")) or name.endswith("__"):
        return name
    *classes, _ = body.scope.function.__qualname__.split(".")
    return f"_{classes[-1].lstrip('_')}{name}" if classes else name
