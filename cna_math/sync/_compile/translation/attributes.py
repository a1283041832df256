"""Fields, properties and static fields, and the making of objects."""

import dataclasses
from collections.abc import Hashable, Sequence
from enum import Enum
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any

from cna_math._numba.value_types import StructType
from cna_math.sync._compile.machine import primitives
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import Known, Shape
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Field, Place, Value
from cna_math.sync._compile.translation import functions, members, names
from cna_math.sync._compile.translation.body import Body
from cna_math.sync._compile.translation.functions import Keywords, dispatch, invoke, shapes_of


def known(value: object) -> Constant:
    return Constant(Known(value), value)


def declared(cls: type, name: str) -> Any:
    """Return what a class's body says of a name, if that is a method or a property."""
    home = objects.home_of(cls, name)
    found = vars(home)[name] if home else None
    is_behaviour = hasattr(found, "__get__") and not isinstance(found, MemberDescriptorType)
    return found if is_behaviour else None


def unusable(value: Value, use: str) -> Refusal:
    """Say that a value cannot be used so."""
    if value.kind is kinds.FOREIGN:
        return Refusal(
            "this uses an object that compiled code can only keep, such as an array or a file: "
            "hold that data in lists, tuples and classes of the port's own"
        )
    return Refusal(f"a {kinds.shown(value.kind)} {use} in compiled code")


def _field(body: Body, owner: Value, name: str, shapes: Sequence[Shape]) -> Place:
    kind = shapes[0].fields[name].kind
    if isinstance(owner.kind, Shape):
        return body.place_of(owner).part(name, kind)
    return Place(kind, Field(owner, name, tuple(shapes), not functions.is_certain(body, owner)))


def _has(shape: Shape, name: str) -> bool:
    return name in shape.fields or hasattr(shape.behaviour, name)


def _is_one_field(shapes: Sequence[Shape], name: str) -> bool:
    """Whether some classes all have a field, of one kind, so that using it needs no branch."""
    are_fields = all(name in each.fields and not declared(each.behaviour, name) for each in shapes)
    return are_fields and len({each.fields[name].kind for each in shapes}) == 1


def get(body: Body, owner: Value, name: str) -> Value:
    if owner.kind is kinds.NONE:
        body.fail(AttributeError, f"None has no attribute '{name}'")
    owner = body.present(owner)
    match owner.kind:
        case Known(home):
            return _get_static(body, home, name)
        case kinds.Choice():
            return functions.choose(body, owner, lambda each: get(body, each, name))
        case StructType():
            return members.attribute(body, owner, name)
        case kinds.SYMBOL if name == "value" and isinstance(getattr(owner, name, None), Enum):
            return names.kept(body, owner.value.value)  # type: ignore[union-attr]
        case kinds.EnumOf() if name == "value":
            return body.convert(owner, kinds.INT)
        case kinds.TupleOf(cls=cls) if name in (fields := getattr(cls, "__match_args__", ())):
            return functions.items_of(body, owner)[fields.index(name)]
        case kinds.EnumOf(cls) | kinds.TupleOf(cls=cls) if isinstance(
            declared(cls, name), property
        ):
            return invoke(body, declared(cls, name).fget, owner)
        case Shape() | kinds.Reference():
            return _get_member(body, owner, name)
    raise unusable(owner, f"has no `{name}`")


def _get_static(body: Body, home: Any, name: str) -> Value:
    if isinstance(home, type) and home in members.CLASSES and hasattr(home, name):
        value = getattr(home, name)  # it is made anew for each use, so nothing shares it
        return Constant(body.world.simple_kind(value), value)
    if isinstance(home, type) and not issubclass(home, Enum):
        home = objects.home_of(home, name) or home
    return names.get(body, home, name)


def _get_member(body: Body, owner: Value, name: str) -> Value:
    shapes = shapes_of(owner.kind)
    if name == "__class__":
        return dispatch(body, owner, lambda _, shape: known(shape.cls))
    having = [each for each in shapes if _has(each, name)]
    if not any(_has(each, name) for each in body.world.shapes.values()):
        raise Refusal(f"a {kinds.shown(owner.kind)} has no `{name}`: set it in the constructor")
    if _is_one_field(having, name):
        return body.load(_field(body, owner, name, having))

    def read(exact: Value, shape: Shape) -> Value:
        found = declared(shape.behaviour, name)
        if found:
            return read_declared(body, found, exact)
        if name in shape.fields:
            return body.load(_field(body, exact, name, [shape]))
        if not objects.has_default(shape.behaviour, name):
            body.fail(AttributeError, f"a {shape.cls.__name__} has no attribute '{name}'")
        functions.require_object(body, exact)
        return _get_static(body, shape.behaviour, name)

    return dispatch(body, owner, read)


def read_declared(body: Body, found: Any, owner: Value) -> Value:
    if isinstance(found, property):
        return invoke(body, found.fget, owner)
    if isinstance(found, staticmethod):
        return known(found.__func__)
    if not isinstance(found, FunctionType):
        raise Refusal(f"a {type(found).__name__} does not compile here: use a method or a property")
    return functions.make_tuple(body, [known(found), owner], cls=MethodType)


def put(body: Body, owner: Value, name: str, value: Value) -> None:
    if owner.kind is kinds.NONE:
        body.fail(AttributeError, f"None has no attribute '{name}'")
    owner, shapes = body.present(owner), shapes_of(kinds.present(owner.kind))
    require_storable(body, value)
    if isinstance(owner.kind, Known):
        return _put_static(body, owner.kind.value, name, value)
    if isinstance(owner.kind, StructType):
        return members.set_attribute(body, owner, name, value)
    if not shapes:
        raise unusable(owner, f"has no `{name}` to set")

    def write(exact: Value, shape: Shape) -> None:
        found = declared(shape.behaviour, name)
        if isinstance(found, property) and not found.fset:
            body.fail(AttributeError, f"{shape.cls.__name__}.{name} has no setter")
        if found:
            invoke(body, getattr(found, "fset", found), exact, value)
        elif _has(shape, name) or not any(name in each.fields for each in shapes):
            set_field(body, exact, name, value, [shape])
        else:  # its siblings have it, so the port has told them apart
            body.fail(AttributeError, f"a compiled {shape.cls.__name__} has no attribute '{name}'")

    if any(declared(each.behaviour, "__setattr__") for each in shapes):
        raise Refusal("a class with `__setattr__` cannot change in compiled code: use properties")
    if _is_one_field(shapes, name):
        return set_field(body, owner, name, value, shapes)
    dispatch(body, owner, write)


def require_storable(body: Body, value: Value) -> None:
    """A closure holds its locals as they were, so only our own code may keep one, for a moment."""
    if getattr(value.kind, "function", None) and not (body.scope and body.scope.caller):
        raise Refusal("a lambda or an inner function cannot be stored: store a method")


def set_field(body: Body, owner: Value, name: str, value: Value, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        body.world.widen(body.world.field(shape, name), value.kind)
    body.store(_field(body, owner, name, shapes), value)


def _put_static(body: Body, home: Any, name: str, value: Value) -> None:
    if not isinstance(home, ModuleType | type) or (
        isinstance(home, type) and objects.home_of(home, name) not in (home, None)
    ):
        raise Refusal(
            f"this would hide an inherited `{name}`: set it in the class that declares it"
        )
    names.put(body, home, name, value)


def allocate(body: Body, cls: type, site: Hashable = None) -> Value:
    """Return an object whose constructor has not run."""
    if not objects.is_compiled(cls):
        advice = "use lists, tuples and classes of the port's own"
        raise Refusal(f"compiled code cannot make a {cls.__name__}: {advice}")
    shape = body.world.shape(cls, (site, body.key) if objects.is_generic(cls) else None)
    if shape.is_struct:
        made = body.load(body.scratch(Constant(shape, None)))
    else:
        made = body.compute(body.world.kind_for(shape), primitives.allocate, details=(shape,))
    for name in list(shape.fields):
        if objects.has_default(shape.behaviour, name):
            set_field(body, made, name, _get_static(body, shape.behaviour, name), [shape])
    return current(body, made)


def current(body: Body, value: Value) -> Value:
    """Return an object again. A struct is read anew, since it may have been changed."""
    return body.load(body.place_of(value)) if isinstance(value.kind, Shape) else value


def construct(
    body: Body, cls: type, site: Hashable, arguments: Sequence[Value], keywords: Keywords
) -> Value:
    if declared(cls, "__new__") and objects.behaviour(cls) is cls and objects.is_compiled(cls):
        raise Refusal(f"{cls.__name__}.__new__ does not compile: do its work in `__init__`")
    made = allocate(body, cls, site)
    start = declared(objects.behaviour(cls), "__init__")
    if start:
        initialise(body, start, made, arguments, keywords)
    elif arguments or keywords:
        raise Refusal(f"{cls.__name__}() takes no arguments")
    return current(body, made)


def initialise(
    body: Body, start: Any, made: Value, arguments: Sequence[Value], keywords: Keywords
) -> None:
    """Run a constructor. That of a dataclass has no source, so it is done here."""
    (shape,) = shapes_of(made.kind)
    if not (dataclasses.is_dataclass(shape.cls) and start.__code__.co_filename.startswith("<")):
        invoke(body, start, made, *arguments, **keywords)
        return
    given = functions.bind(body, start, [made, *arguments], keywords)
    passed = {*list(given)[: len(arguments) + 1], *keywords}
    for field in dataclasses.fields(shape.cls):
        if field.name not in passed and callable(field.default_factory):
            given[field.name] = body.call(known(field.default_factory), field)
        if field.name in given:
            set_field(body, made, field.name, given[field.name], [shape])
    if finish := declared(shape.cls, "__post_init__"):
        invoke(body, finish, current(body, made))


def copy_object(body: Body, original: Value, change: Any = None) -> Value:
    """Return what `copy.copy` does, with `change(name, value)` applied to each field."""

    def copy_one(exact: Value, shape: Shape) -> Value:
        made = body.scratch(Constant(shape, None)) if shape.is_struct else None
        twin = body.load(made) if made else allocate(body, shape.cls)
        for name, slot in list(shape.fields.items()):
            if slot.kind is not kinds.NEVER:
                value = body.load(_field(body, exact, name, [shape]))
                set_field(body, twin, name, change(name, value) if change else value, [shape])
        return current(body, twin)

    return dispatch(body, original, copy_one)
