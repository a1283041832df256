"""Recognises the Python that stands for something which C# has no code for, or writes shorter."""

import re
from collections.abc import Sequence
from typing import Any

import libcst as cst

from cna_math.sync._program import trees
from cna_math.sync._program.model import Routine

HOLDER = "chosen"
"""The name, perhaps with a number, that holds a part of the target of `+=`."""

_PLAIN_DECORATORS = ("staticmethod", "classmethod", "property", "setter", "override")


def is_decorated(function: cst.FunctionDef) -> bool:
    """Whether a function has a decorator that may do more than a modifier does in C#."""
    return any(trees.last_name(e.decorator) not in _PLAIN_DECORATORS for e in function.decorators)


def body_of(routine: Routine) -> list[cst.CSTNode]:
    """Return a routine's statements, with each simple one on its own, and no docstring."""
    body: Any = routine.syntax.body
    lines: Any = body.body if isinstance(body, cst.BaseSuite) else body
    found = [e for line in lines for e in (line.body if _is_simple(line) else [line])]
    return [
        e for e in found if not (isinstance(e, cst.Expr) and isinstance(e.value, cst.BaseString))
    ]


def _is_simple(line: cst.CSTNode) -> bool:
    return isinstance(line, cst.SimpleStatementLine)


def _stores(statements: Sequence[cst.CSTNode], owner: str) -> list[tuple[str, str]] | None:
    """Return each field of an object that is assigned, and its value's text, if that is all."""
    found = []
    for each in statements:
        target = each.targets[0].target if isinstance(each, cst.Assign) else None
        target = each.target if isinstance(each, cst.AnnAssign) else target
        if not (isinstance(target, cst.Attribute) and trees.text(target.value) == owner):
            return None
        found.append((target.attr.value, trees.text(each.value)))  # type: ignore[attr-defined]
    return found


def _filled(routine: Routine) -> list[tuple[str, str]] | None:
    """Return what a method stores in the bare object that it makes and returns."""
    match body_of(routine):
        case [cst.Assign([target], cst.Call(function)), *stores, cst.Return(cst.Name(name))]:
            if trees.last_name(function) == "__new__" and trees.text(target.target) == name:
                return _stores(stores, name)
    return None


def makes_default(routine: Routine) -> bool:
    """Whether a struct's routine is C#'s `new T()`, which only sets each field to zero."""
    is_constructor = routine.name == "__init__"
    if len(routine.parameters) > is_constructor:
        return False
    stores = _stores(body_of(routine), "self") if is_constructor else _filled(routine)
    zero = r"0|0?\.0?|False|None|[\w.]+\(\)"
    return stores is not None and all(re.fullmatch(zero, value) for _, value in stores)


def makes_copy(routine: Routine) -> bool:
    """Whether a struct's method is C#'s assignment, which only copies each field."""
    stores = _filled(routine) if len(routine.parameters) == 1 else None
    copy = r"self\.{0}(\.\w+\(\))?|[\w.]+\(self\.{0}\)"
    return bool(stores) and all(re.fullmatch(copy.format(name), v) for name, v in stores or ())


def is_holder(node: cst.CSTNode) -> bool:
    """Whether a node is a `(chosen := …)` of sync's."""
    is_named = isinstance(node, cst.NamedExpr) and trees.last_name(node.target)
    return bool(is_named and re.fullmatch(rf"{HOLDER}\d*", is_named))


def as_target(read: Any) -> Any:
    """Return `a[chosen]` for `a[(chosen := b)]`."""
    target = trees.replaced(read, lambda e: e.target if is_holder(e) else e, cst.NamedExpr)
    return target.with_changes(lpar=[], rpar=[])


def is_same(a: cst.CSTNode, b: cst.CSTNode) -> bool:
    """Whether two expressions differ at most in their layout."""
    return "".join(trees.text(a).split()) == "".join(trees.text(b).split())


def operation_in(value: Any) -> Any:
    """Return the `a + b` in `mark(a + b)`, or `None`."""
    while isinstance(value, cst.Call) and value.args:
        value = value.args[0].value
    return value if isinstance(value, cst.BinaryOperation) else None


def unmarked(operand: Any) -> Any:
    """Return the `a` in `mark(a)`, unless that is in parentheses."""
    while isinstance(operand, cst.Call) and operand.args and not operand.lpar:
        operand = operand.args[0].value
    return operand


def repeated_target(value: Any, target: cst.BaseExpression) -> Any:
    """Return the second `a` of `a = mark(a + b)` or `a = mark(a) + b`, which may be `a += b`.

    If it is in parentheses, the port never had `+=`.
    """
    if (operation := operation_in(value)) is None:
        return None
    left = unmarked(operation.left)
    is_marked = operation is not value or left is not operation.left
    is_alike = is_marked and type(left) is type(target) and not left.lpar
    return left if is_alike and is_same(as_target(left), target) else None
