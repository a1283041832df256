"""Lists and tuples: making them, their items, and loops over them."""

import ast
import builtins
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from cna_math import CurveKeyCollection
from cna_math._numba.value_types import StructType
from cna_math.sync._compile.library import lists
from cna_math.sync._compile.machine import numbers, primitives, texts
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import BOOL, INT, ListOf, TupleOf
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Item, Place, Value
from cna_math.sync._compile.translation import attributes, conditions, members, names, operators
from cna_math.sync._compile.translation.body import NOTHING, Body
from cna_math.sync._compile.translation.functions import (
    call_special,
    invoke,
    items_of,
    make_tuple,
    shapes_of,
    special,
)

Advance = Callable[[Callable[[], Any]], Value]
"""Emits the reading of a loop's next item. It is given what to do when there is none."""

ZERO, ONE = Constant(INT, 0), Constant(INT, 1)
_ARGUMENT_COUNTS: dict[str, Sequence[int]] = {
    "range": (1, 2, 3),
    "enumerate": (1, 2),
    "zip": range(1, 9),
    "reversed": (1,),
    "filter": (2,),
    "map": (2,),
}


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
        return invoke(body, lists.has_text, owner, item)
    if isinstance(owner.kind, kinds.EnumOf):
        return operators.equal(body, operators.binary(body, "and", owner, item), item)
    if special(owner.kind, "__contains__"):
        return operators.truth(body, call_special(body, "__contains__", owner, item))
    return invoke(body, lists.List.__contains__, owner, item)


def _counter(body: Body, start: Value, step: Value, goes_on: Callable[[Value], Value]) -> Advance:
    counter = body.scratch(start)

    def advance(finish: Callable[[], Any]) -> Value:
        current = body.load(counter)
        body.unless(goes_on(current), finish)
        body.store(counter, body.compute(INT, numbers.wrapping, current, step, details=("add",)))
        return current

    return advance


def _range(body: Body, bounds: Sequence[Value], is_reversed: bool = False) -> Advance:
    given = [integer(body, each) for each in bounds]
    start, stop, step = (ZERO, given[0], ONE) if len(given) == 1 else (*given, ONE)[:3]
    compare, binary = partial(operators.compare, body), partial(operators.binary, body)
    body.when(compare("eq", step, ZERO), partial(body.fail, ValueError, "range's step is zero"))
    if is_reversed:
        turns = binary("floordiv", binary("sub", start, stop), step)  # minus the count
        last = binary("sub", start, binary("mul", binary("add", turns, ONE), step))
        start, stop, step = last, binary("sub", start, step), binary("sub", ZERO, step)

    def goes_on(current: Value) -> Value:
        rising, falling = (partial(compare, name, current, stop) for name in ("lt", "gt"))
        return body.branch(compare("gt", step, ZERO), rising, falling)

    return _counter(body, start, step, goes_on)


def iterable(body: Body, sequence: Value, site: Hashable) -> Value:
    """Return what a loop goes through, as something with a length and items."""
    if isinstance(sequence.kind, kinds.Known) and hasattr(sequence.kind.value, "__members__"):
        sequence = names.kept(body, tuple(sequence.kind.value))
    if special(sequence.kind, "__iter__"):
        sequence = call_special(body, "__iter__", sequence)
    return indexable(body, sequence, site)


def over(body: Body, sequence: Value, site: Hashable, is_reversed: bool = False) -> Advance:
    """Go through a sequence. As in Python, a list is measured anew at each turn."""
    sequence = iterable(body, sequence, site)
    compare = partial(operators.compare, body)

    def goes_on(index: Value) -> Value:
        is_inside = partial(compare, "lt", index, operators.length(body, sequence))
        return body.branch(compare("ge", index, ZERO), is_inside, lambda: Constant(BOOL, False))

    last = operators.binary(body, "sub", operators.length(body, sequence), ONE)
    start, step = (last, Constant(INT, -1)) if is_reversed else (ZERO, ONE)
    advance = _counter(body, start, step, goes_on)
    return lambda finish: get_item(body, sequence, advance(finish))


def _builtin_call(body: Body, node: ast.expr) -> tuple[Any, list[ast.expr]]:
    """Return the function and the arguments of a call that makes an iterator."""
    match node:
        case ast.Call(ast.Name(name) as callee, given) if name in _ARGUMENT_COUNTS:
            function = getattr(body.value(callee).kind, "value", None)
            named = [each for each in node.keywords if ast.unparse(each) != "strict=False"]
            given = [*given, *[each.value for each in named]]
            is_usual = len(given) in _ARGUMENT_COUNTS[name] and function is getattr(builtins, name)
            if is_usual and all(each.arg == "start" for each in named):
                return function, given
    return None, []


def is_lazy(body: Body, node: ast.expr) -> bool:
    """Whether an expression makes an iterator that `iterator` knows."""
    return isinstance(node, ast.GeneratorExp) or _builtin_call(body, node)[0] is not None


def _filtered(body: Body, test: Value, items: Advance) -> Advance:
    def advance(finish: Callable[[], Any]) -> Value:
        name, is_over = f"item {next(body.numbers)}", body.scratch(Constant(BOOL, False))

        def stop() -> None:
            body.store(is_over, Constant(BOOL, True))
            body.jump()

        def turn() -> None:
            body.assign(name, items(stop))
            item = body.read(name)
            verdict = item if test.kind is kinds.NONE else body.call(test, None, item)
            body.when(operators.truth(body, verdict), body.jump)

        body.loop(turn)
        body.when(body.load(is_over), finish)
        return body.take(name) if name in body.names else finish()

    return advance


def iterator(body: Body, node: ast.expr) -> Advance:
    function, arguments = _builtin_call(body, node)
    if function is range:
        return _range(body, [body.value(each) for each in arguments])
    if function is reversed:
        inner, bounds = _builtin_call(body, arguments[0])
        if inner is range:
            return _range(body, [body.value(each) for each in bounds], is_reversed=True)
        return over(body, body.value(arguments[0]), node, is_reversed=True)
    if function is filter:
        return _filtered(body, body.value(arguments[0]), iterator(body, arguments[1]))
    if function is map:
        change, items = body.value(arguments[0]), iterator(body, arguments[1])
        return lambda finish: body.call(change, node, items(finish))
    if function is enumerate:
        items = iterator(body, arguments[0])
        start = integer(body, body.value(arguments[1])) if arguments[1:] else ZERO
        parts = [_counter(body, start, ONE, lambda _: Constant(BOOL, True)), items]
    elif function is zip:
        parts = [iterator(body, each) for each in arguments]
    else:
        return over(body, body.value(node), node)
    return lambda finish: make_tuple(body, [each(finish) for each in parts])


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


def each(body: Body, node: ast.expr, action: Callable[[Value], Value | None]) -> None:
    """Do something with each item of an iterable, until that gives a true value."""
    stop = body.scratch(Constant(BOOL, False))

    def act(item: Value) -> None:
        if done := action(item):
            body.store(stop, done)

    def repeat(iterable: ast.expr, turn: Callable[[Value], None]) -> None:
        advance = iterator(body, iterable)

        def once() -> None:
            body.when(body.load(stop), body.jump)
            turn(advance(body.jump))

        body.loop(once)

    def nest(clauses: list[ast.comprehension], element: ast.expr) -> None:
        if not clauses:
            return act(body.value(element))

        def turn(item: Value) -> None:
            bind(body, clauses[0].target, item)
            for condition in clauses[0].ifs:
                conditions.branch(body, condition, lambda: None, partial(body.jump, False))
            nest(clauses[1:], element)

        repeat(clauses[0].iter, turn)

    if not isinstance(node, ast.GeneratorExp | ast.ListComp):
        return repeat(node, act)
    targets = [name for clause in node.generators for name in ast.walk(clause.target)]
    with body.hiding([name.id for name in targets if isinstance(name, ast.Name)]):
        nest(node.generators, node.elt)


def moved(body: Body, item: Value, source: Value) -> Value:
    """Return an item whose place in a list is about to go, so that it shares nothing with that."""
    if not isinstance(source.kind, ListOf):
        return item
    return body.compute(item.kind, primitives.moved, item, details=(source.kind,))


def collect(body: Body, node: ast.expr, site: Hashable = None, out_of: Value = NOTHING) -> Value:
    """Return a new list of an iterable's items. They may be moved `out_of` another."""
    made = make_list(body, (site or node, list))

    def append(item: Value) -> None:
        invoke(body, lists.List.append, made, moved(body, item, out_of))

    each(body, node, append)
    return made
