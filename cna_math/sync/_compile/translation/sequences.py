"""Lists and tuples: making them, reading their items, and assigning to them."""

import ast
from collections.abc import Hashable, Sequence
from functools import partial

from cna_math import CurveKeyCollection
from cna_math._numba.value_types import StructType
from cna_math.sync._compile.library import lists
from cna_math.sync._compile.machine import primitives, texts
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import BOOL, INT, ListOf, TupleOf
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Item, Place, Value
from cna_math.sync._compile.translation import attributes, members, names, operators
from cna_math.sync._compile.translation.body import Body
from cna_math.sync._compile.translation.functions import (
    call_special,
    invoke,
    items_of,
    make_tuple,
    shapes_of,
    special,
)

ZERO, ONE = Constant(INT, 0), Constant(INT, 1)


def integer(body: Body, value: Value) -> Value:
    value = body.present(value)
    if kinds.as_number(value.kind) not in (BOOL, INT):
        raise Refusal(f"this needs an integer, not a {kinds.shown(value.kind)}")
    return body.convert(value, INT)


def make_list(body: Body, site: Hashable, items: Sequence[Value] = ()) -> Value:
    kind = body.world.list_of((site, body.key))
    made = body.compute(kind, primitives.allocate, details=(kind,))
    if items:
        body.compute(kinds.NONE, primitives.resize, made, Constant(INT, len(items)))
    for index, item in enumerate(items):
        set_item(body, made, Constant(INT, index), item)
    return made


def _python_value(constant: Constant) -> object:
    if not isinstance(constant.kind, TupleOf):
        return constant.value
    return tuple.__new__(constant.kind.cls, map(_python_value, constant.value))


def unpacked(body: Body, value: Value) -> list[Value]:
    """Return the items of a tuple, or the fields of one of XNA's structs."""
    value = body.present(value)
    if isinstance(value.kind, StructType):
        return [members.attribute(body, value, each.name) for each in value.kind.kind.fields]
    if not isinstance(value.kind, TupleOf):
        raise attributes.unusable(value, "cannot be unpacked")
    return items_of(body, value)


def indexable(body: Body, value: Value, site: Hashable) -> Value:
    """Return a sequence whose items can be read by an index that is not constant."""
    value = body.present(value)
    if isinstance(value, Constant) and isinstance(value.kind, TupleOf) and not body.world.is_fixed:
        return names.kept(body, list(map(_python_value, value.value)), repr(value))
    if isinstance(value.kind, TupleOf | StructType):
        return make_list(body, site, unpacked(body, value))
    return value


def get_item(body: Body, owner: Value, index: Value, site: Hashable = None) -> Value:
    owner = body.present(owner)
    if isinstance(owner.kind, TupleOf | StructType) and isinstance(index, Constant):
        items = unpacked(body, owner)
        if index.kind == INT and -len(items) <= index.value < len(items):
            return items[index.value]  # type: ignore[no-any-return]
    if [each.cls for each in shapes_of(owner.kind)] == [CurveKeyCollection]:
        index = call_special(body, "checked", owner, index)  # its keys can be changed in place
        owner = attributes.get(body, owner, "keys")
    owner = indexable(body, owner, site)
    if isinstance(owner.kind, ListOf):
        return body.load(Place(kinds.canonical(owner.kind).kind, Item(owner, integer(body, index))))
    if owner.kind is kinds.SYMBOL:
        return body.compute(kinds.SYMBOL, texts.letter, owner, integer(body, index))
    if special(owner.kind, "__getitem__"):
        return call_special(body, "__getitem__", owner, index)
    raise attributes.unusable(owner, "has no items")


def get_slice(body: Body, owner: Value, ends: Sequence[Value]) -> Value:
    """Return a slice, given its start, its stop and its step."""
    owner, fixed = body.present(owner), [each.value for each in ends if isinstance(each, Constant)]
    if owner.kind is kinds.SYMBOL:
        raise operators.no_text()
    if not isinstance(owner.kind, TupleOf):
        return invoke(body, lists.get_slice, owner, *ends)
    if len(fixed) < len(ends):
        raise Refusal("a slice of a tuple needs constant ends: use a list")
    return make_tuple(body, items_of(body, owner)[slice(*fixed)])


def set_item(body: Body, owner: Value, index: Value, value: Value) -> None:
    owner = body.present(owner)
    attributes.require_storable(body, value)
    if isinstance(owner.kind, ListOf):
        kind = body.world.widen(owner.kind, value.kind)
        body.store(Place(kind, Item(owner, integer(body, index))), value)
    elif special(owner.kind, "__setitem__"):
        call_special(body, "__setitem__", owner, index, value)
    else:
        raise attributes.unusable(owner, "has no items to set")


def delete_item(body: Body, owner: Value, index: Value) -> None:
    if isinstance(owner.kind, ListOf):
        invoke(body, lists.List.__delitem__, owner, index)
    elif special(owner.kind, "__delitem__"):
        call_special(body, "__delitem__", owner, index)
    else:
        raise attributes.unusable(body.present(owner), "has no items to delete")


def contains(body: Body, owner: Value, item: Value) -> Value:
    owner = body.present(owner)
    if isinstance(owner.kind, TupleOf):
        tests = [partial(operators.equal, body, each, item) for each in items_of(body, owner)]
        return operators.every(body, tests, goal=False)
    if owner.kind is kinds.SYMBOL:
        return invoke(body, lists.Text.__contains__, owner, item)
    if isinstance(owner.kind, kinds.EnumOf):
        return operators.equal(body, operators.binary(body, "and", owner, item), item)
    if special(owner.kind, "__contains__"):
        return operators.truth(body, call_special(body, "__contains__", owner, item))
    return invoke(body, lists.List.__contains__, owner, item)


def bind(body: Body, target: ast.expr, value: Value) -> None:
    """Assign a value to a name, an attribute or an item, or spread it over several."""
    match target:
        case ast.Name(name):
            if name in body.shared_names:
                names.put(body, names.module_of(body), name, value)
            else:
                body.assign(name, value)
        case ast.Attribute(owner, name):
            attributes.put(body, body.value(owner), names.mangled(body, name), value)
        case ast.Subscript(owner, ast.Slice(start, stop, None)):
            held = body.value(owner)
            invoke(body, lists.set_slice, held, *slice_ends(body, start, stop), value)
        case ast.Subscript(owner, index):
            set_item(body, body.value(owner), body.value(index), value)
        case ast.Tuple(targets) | ast.List(targets) if ast.Starred not in map(type, targets):
            for pair in zip(targets, _spread(body, value, len(targets)), strict=True):
                bind(body, *pair)
        case _:
            raise Refusal("a starred target does not compile: assign each item by its index")


def slice_ends(body: Body, *ends: ast.expr | None) -> list[Value]:
    return [body.value(each or ast.Constant(None)) for each in ends]


def _spread(body: Body, value: Value, count: int) -> list[Value]:
    fail = partial(body.fail, ValueError, f"there are not {count} values to unpack")
    if isinstance(value.kind, ListOf):
        length = operators.length(body, value)
        body.when(operators.compare(body, "ne", length, Constant(INT, count)), fail)
        return [get_item(body, value, Constant(INT, index)) for index in range(count)]
    items = unpacked(body, value)
    return items if len(items) == count else fail()


def moved(body: Body, item: Value, source: Value) -> Value:
    """Return an item whose place in a list is about to go, so that it shares nothing with that."""
    if not isinstance(source.kind, ListOf):
        return item
    return body.compute(item.kind, primitives.moved, item, details=(source.kind,))
