"""Tests, and what their outcomes tell of a local's class.

C#'s `is` and `as` are ported as `isinstance`. Where such a test has passed or failed, the local has
only the classes that are left, so that a sibling's field of the same name does not matter there.
"""

import ast
from collections.abc import Callable
from functools import partial

from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.tree import Value, Variable
from cna_math.sync._compile.translation import operators
from cna_math.sync._compile.translation.body import FALSE, TRUE, Body

Arm = Callable[[], Value | None]


def classes_in(classes: Value) -> tuple[type, ...]:
    listed = kinds.parts_of(classes.kind).values() or [classes.kind]
    if not all(isinstance(each, kinds.Known) for each in listed):
        raise Refusal("`isinstance` compiles with a class, or with a tuple of classes")
    return tuple(each.value for each in listed)


def _narrow(body: Body, node: ast.expr, outcome: bool) -> None:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            _narrow(body, operand, not outcome)
        case ast.BoolOp(operator, operands) if isinstance(operator, ast.And) == outcome:
            for operand in operands:
                _narrow(body, operand, outcome)
        case ast.Call(ast.Name("isinstance") as callee, [ast.Name(name), classes]):
            local = body.names.get(name)
            is_object = isinstance(local, Variable) and isinstance(local.kind, kinds.Reference)
            if is_object and body.value(callee).kind == kinds.Known(isinstance):
                value, wanted = body.read(name), classes_in(body.value(classes))
                left = [
                    each for each in value.kind.shapes if issubclass(each.cls, wanted) == outcome
                ]
                if 0 < len(left) < len(value.kind.shapes):
                    body.assign(name, body.convert(value, kinds.Reference(tuple(left))))


def knowing(body: Body, node: ast.expr, outcome: bool, arm: Arm) -> Value | None:
    """Translate an arm that is taken when a test has had an outcome."""
    if not any(isinstance(each, ast.NamedExpr) for each in ast.walk(node)):
        _narrow(body, node, outcome)
    return arm()


def branch(body: Body, node: ast.expr, if_so: Arm, if_not: Arm) -> Value:
    """Translate a test and both of its arms, and return the value of the one that is taken."""
    arms = partial(knowing, body, node, True, if_so), partial(knowing, body, node, False, if_not)
    return body.branch(test(body, node), *arms)


def test(body: Body, node: ast.expr) -> Value:
    """Return whether an expression is true. The operands of `and` and `or` may be of any kinds."""
    match node:
        case ast.BoolOp(operator, [first, *rest]) if rest:
            go_on = partial(test, body, ast.BoolOp(operator, rest))
            if isinstance(operator, ast.And):
                return branch(body, first, go_on, lambda: FALSE)
            return branch(body, first, lambda: TRUE, go_on)
        case ast.BoolOp(_, [last]):
            return test(body, last)
    return operators.truth(body, body.value(node))
