"""Names the parts of a program in words that are the same with marks and without."""

import ast
from collections.abc import Iterator
from typing import Any

import libcst as cst

from cna_math import clr
from cna_math.sync._jit.switches import Subject
from cna_math.sync._marks import syntax
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable

_LONGEST, _KEPT = 60, 25  # characters of code, and those at each end of what is longer
_MARKS = ("f32", "narrow", "wide", "double")
_VECTORS = ("Vector2", "Vector3", "Vector4", "Quaternion")


class _Unmarker(ast.NodeTransformer):
    """Takes off all that sync may have written, and so also the porter's own casts and copies."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        marks = [getattr(clr, name, None) for name in _MARKS]
        aliases = [name for name, value in namespace.items() if any(value is m for m in marks)]
        self._marks = {*_MARKS, *aliases}

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = ast.unparse(node.func).rpartition(".")[2]
        if node.args and (name in self._marks or (name in _VECTORS and len(node.args) == 1)):
            return node.args[0]
        if name.removeprefix("Wide") in _VECTORS:
            node.func = ast.Name(name.removeprefix("Wide"))
        elif name == "Multiply" and node.args[1:] and (divisor := _divisor(node.args[1])):
            node.func = ast.Name(ast.unparse(node.func).replace(name, "Divide"))
            node.args[1] = divisor
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult) and (divisor := _divisor(node.right)):
            return ast.BinOp(node.left, ast.Div(), divisor)
        return node


def _divisor(node: ast.expr) -> ast.expr | None:
    """Return the `s` of `1 / s`."""
    match node:
        case ast.BinOp(ast.Constant(1), ast.Div(), divisor):
            return divisor
    return None


def _code(expression: Expression) -> str:
    """Return an expression's code, or that which `a += b` or a property's setter implies."""
    if expression.syntax:
        return f"({syntax.text(expression.syntax)})"
    if expression.callees:
        return f"set_{expression.callees[0].name}"
    if expression.operator in ("+", "-", "*", "/", "%") and len(expression.operands) == 2:
        return f"({expression.operator.join(map(_code, expression.operands))})"
    return "..."


def plain_code(expression: Expression) -> str:
    """Return an expression's code on one line, without marks."""
    unmarker = _Unmarker(expression.statement.routine.source.namespace)
    return ast.unparse(unmarker.visit(ast.parse(_code(expression), mode="eval")))


def short_code(expression: Expression) -> str:
    """The links of a chain such as `a * b * c` all start alike, so it is the middle that goes."""
    code = plain_code(expression)
    return code if len(code) <= _LONGEST else f"{code[:_KEPT]} ... {code[-_KEPT:]}"


def label(subject: Subject) -> str:
    """A lone name or number is told from its like by what it stands in."""
    if isinstance(subject, Routine):
        return subject.name
    if isinstance(subject, Variable):
        if subject.role is Role.RESULT:
            return f"the result of {subject.name}"
        return subject.name or "the item"
    code, parent = short_code(subject), subject.parent
    if subject.form in (Form.VARIABLE, Form.LITERAL):
        while parent and short_code(parent) == code:
            parent = parent.parent
        if parent:
            return f"`{code}` in `{short_code(parent)}`"
    return f"`{code}`"


def subjects(routine: Routine, statements: list[Statement], at_top: bool) -> Iterator[Subject]:
    """Yield all that a comment above some statements can name, in the order in which it counts."""
    if at_top:
        yield routine
        yield from routine.parameters
    for statement in statements:
        for each in *statement.targets, *statement.walk():
            if each.variable:
                yield each.variable
            if (target := each.destination) and target.role is not Role.PARAMETER:
                yield target
        yield from statement.walk()


def holder(subject: Subject, routines: list[Routine]) -> tuple[Routine, cst.CSTNode]:
    """Return the routine and the syntax at which a comment on a part of the program belongs."""
    if isinstance(subject, Routine):
        return subject, subject.syntax
    if isinstance(subject, Expression):
        return subject.statement.routine, subject.statement.syntax
    for routine in routines:
        if subject in routine.parameters:
            return routine, routine.syntax
    first = min(subject.definitions or subject.uses, key=lambda each: each.number).statement
    return first.routine, first.syntax
