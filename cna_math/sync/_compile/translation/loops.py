"""Going through an iterable, in a `for`, a comprehension or a built-in function."""

import ast
import builtins
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from cna_math.sync._compile.library import lists
from cna_math.sync._compile.machine import numbers
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import BOOL, INT
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation import conditions, names, operators
from cna_math.sync._compile.translation.body import NOTHING, Body
from cna_math.sync._compile.translation.functions import (
    call_special,
    invoke,
    make_tuple,
    special,
)
from cna_math.sync._compile.translation.sequences import (
    ONE,
    ZERO,
    bind,
    get_item,
    indexable,
    integer,
    make_list,
    moved,
)

Advance = Callable[[Callable[[], Any]], Value]
"""Emits the reading of a loop's next item. It is given what to do when there is none."""


_ARGUMENT_COUNTS: dict[str, Sequence[int]] = {
    "range": (1, 2, 3),
    "enumerate": (1, 2),
    "zip": range(1, 9),
    "reversed": (1,),
    "filter": (2,),
    "map": (2,),
}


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


def collect(body: Body, node: ast.expr, site: Hashable = None, out_of: Value = NOTHING) -> Value:
    """Return a new list of an iterable's items. They may be moved `out_of` another."""
    made = make_list(body, (site or node, list))

    def append(item: Value) -> None:
        invoke(body, lists.List.append, made, moved(body, item, out_of))

    each(body, node, append)
    return made
