"""The built-in functions that go through an iterable, so that a generator needs no list."""

import ast
import sys
from functools import partial, reduce

from cna_math.sync._compile.library import lists
from cna_math.sync._compile.model.kinds import BOOL, FLOAT, ListOf
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.translation import loops, operators, sequences
from cna_math.sync._compile.translation.body import FALSE, NOTHING, TRUE, Body
from cna_math.sync._compile.translation.builtins import Handler, handles
from cna_math.sync._compile.translation.functions import invoke

ON_SYNTAX: dict[object, Handler] = {}
"""Each takes the body, the call, and the syntax of its arguments."""


@handles(ON_SYNTAX, list)
def _list(body: Body, node: ast.Call, items: ast.expr | None = None) -> Value:
    return loops.collect(body, items) if items else sequences.make_list(body, node)


@handles(ON_SYNTAX, range, enumerate, zip, reversed, filter, map)
def _iterator(body: Body, node: ast.Call, *given: ast.expr, **options: ast.expr) -> Value:
    """Outside the head of a loop, an iterator becomes the list of its items."""
    if not loops.is_lazy(body, node):
        raise Refusal(f"`{ast.unparse(node)}` does not compile: write it as a loop")
    return loops.collect(body, node)


@handles(ON_SYNTAX, iter)
def _iter(body: Body, node: ast.Call, items: ast.expr) -> Value:
    return loops.iterable(body, body.value(items), node)


@handles(ON_SYNTAX, sorted)
def _sorted(body: Body, node: ast.Call, items: ast.expr, **options: ast.expr) -> Value:
    made = loops.collect(body, items)
    keywords = {name: body.value(each) for name, each in options.items()}
    invoke(body, lists.List.sort, made, **keywords)
    return made


def _quantified(goal: bool, body: Body, node: ast.Call, items: ast.expr) -> Value:
    found = body.scratch(FALSE)

    def test(item: Value) -> Value:
        holds = operators.truth(body, item)
        body.store(found, holds if goal else operators.negated(body, holds))
        return body.load(found)

    loops.each(body, items, test)
    return body.load(found) if goal else operators.negated(body, body.load(found))


def _gathered(body: Body, name: str, start: Value, items: ast.expr, step: Handler) -> Value:
    """Go through items with a hidden local, which `step(name, item)` may assign."""
    body.assign(name, start)
    loops.each(body, items, partial(step, name))
    return body.take(name)


@handles(ON_SYNTAX, sum)
def _sum(body: Body, node: ast.Call, items: ast.expr, start: ast.expr | None = None) -> Value:
    def add(name: str, item: Value) -> Value:
        if item.kind == FLOAT and sys.version_info >= (3, 12):
            raise Refusal("`sum` adds floats more exactly than C# does: add them in a loop")
        body.assign(name, operators.binary(body, "add", body.read(name), item))
        return FALSE

    first = body.value(start) if start else sequences.ZERO
    return _gathered(body, f"sum {node.col_offset}", first, items, add)


@handles(ON_SYNTAX, next)
def _next(body: Body, node: ast.Call, items: ast.expr, default: ast.expr | None = None) -> Value:
    found = body.scratch(FALSE)

    def take(name: str, item: Value) -> Value:
        body.assign(name, item)
        body.store(found, TRUE)
        return TRUE

    if not isinstance(items, ast.GeneratorExp):
        raise Refusal("`next` compiles only on a generator expression: use a loop")
    start = body.value(default) if default else NOTHING
    first = _gathered(body, f"next {node.col_offset}", start, items, take)
    if not default:
        body.unless(body.load(found), partial(body.fail, StopIteration, "there is no item"))
    return first


def _extreme(
    is_max: bool,
    body: Body,
    node: ast.Call,
    *given: ast.expr,
    key: ast.expr | None = None,
    default: ast.expr | None = None,
) -> Value:
    if len(given) == 1 or key:
        listed = given[0] if len(given) == 1 else ast.Tuple(list(given))
        is_list = isinstance(body.aside(listed).kind, ListOf)
        items = body.value(listed) if is_list else loops.collect(body, listed, node)
        rank = body.value(key) if key else NOTHING
        last_resort = [body.value(default)] if default else []
        return invoke(body, lists.extreme, items, Constant(BOOL, is_max), rank, *last_resort)

    def better(best: Value, value: Value) -> Value:
        wins = operators.compare(body, "gt" if is_max else "lt", value, best)
        return body.branch(wins, lambda: value, lambda: best)

    return reduce(better, [body.value(each) for each in given])


ON_SYNTAX |= {any: partial(_quantified, True), all: partial(_quantified, False)}
ON_SYNTAX |= {max: partial(_extreme, True), min: partial(_extreme, False)}
