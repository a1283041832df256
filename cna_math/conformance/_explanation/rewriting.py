"""Rewrites a translated kernel to report its values and decisions to a global named `watcher`."""

import ast
import operator
import re
from copy import deepcopy
from typing import Any

_ROUNDING = re.compile(r"f32|trig_float_\w+")
_TO_WHOLE = ("rint", "truncate")
RELATIONS = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
}


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def source_name(name: str) -> str:
    """Return a kernel's name as its source has it: `lanes_dot_float` is `lanes.dot`."""
    return re.sub(r"_(float|double)$", "", name).replace("_", ".", 1)


class _AsSource(ast.NodeTransformer):
    """Takes from an expression what only the translation needs."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = _called(node)
        self.generic_visit(node)
        if name == "divide":
            return ast.BinOp(node.args[0], ast.Div(), node.args[1])
        if name in ("f32", "double", "copy", "cast", "x87_stored_if"):
            return node.args[name == "x87_stored_if"]
        node.func = ast.Name(source_name(name)) if name else node.func
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(re.sub(r"^[a-z]+_(?=[A-Z])", "", node.id))


def _text(node: ast.expr) -> ast.expr:
    return ast.Constant(ast.unparse(_AsSource().visit(deepcopy(node))))


def _label(target: ast.expr) -> ast.expr:
    """Return an expression that spells a target with the values of its indices."""
    if isinstance(target, ast.Attribute):
        return ast.JoinedStr([_label(target.value), ast.Constant(f".{target.attr}")])
    if isinstance(target, ast.Subscript) and ast.unparse(target.slice) != "...":
        if _called(target.value) == "cast":  # a thunk's result
            return _text(target.value)
        index = ast.FormattedValue(deepcopy(target.slice), -1)
        return ast.JoinedStr([_label(target.value), ast.Constant("["), index, ast.Constant("]")])
    return _text(target.value if isinstance(target, ast.Subscript) else target)


def _note(kind: str, node: ast.expr, *arguments: ast.expr) -> ast.expr:
    method = ast.Attribute(ast.Name("watcher", ast.Load()), kind, ast.Load())
    return ast.Call(method, [ast.Constant(node.lineno), *arguments], [])


def _rounds(node: ast.expr) -> ast.expr | None:
    """Return what tells whether a value has just been rounded, if it may have been."""
    if not (isinstance(node, ast.Call) and node.args) or isinstance(node.args[0], ast.Constant):
        return None
    if _called(node) == "x87_stored_if":
        return deepcopy(node.args[0])
    return ast.Constant(True) if _ROUNDING.fullmatch(_called(node)) else None


def _is_idle(target: ast.expr, value: ast.expr) -> bool:
    """Whether an assignment gives a constant, makes room, or copies a parameter onto itself."""
    if isinstance(value, ast.Call) and _called(value) == "new":
        return len(value.args) == 1
    text = ast.unparse(_AsSource().visit(deepcopy(value)))
    return text == ast.unparse(target) or bool(re.fullmatch(r"-?[\d.]+", text))


class _Rewriter(ast.NodeTransformer):
    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        (target,), value = node.targets, node.value
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            value.elts = list(map(self._named, target.elts, value.elts))
        else:
            node.value = self._named(target, value)
        return node

    def _named(self, target: ast.expr, value: ast.expr) -> Any:
        if _is_idle(target, value):
            return value
        if rounds := _rounds(value):
            self.generic_visit(value)
            return _note("value", value, _label(target), value, rounds)
        may_be_pointer = isinstance(target, ast.Name) and _called(value) not in ("copy", "new")
        kind = "value" if may_be_pointer else "values"
        return _note(kind, value, _label(target), self.visit(value))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        text, rounds = _text(node), _rounds(node)
        self.generic_visit(node)
        if _called(node) == "remainder":
            return _note("remainder", node, text, node.func, *node.args)
        if _called(node) in _TO_WHOLE:
            return _note("whole", node, text, node.func, node.args[0])
        return _note("rounding", node, text, node, rounds) if rounds else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        text, relation = _text(node), type(node.ops[0]).__name__
        self.generic_visit(node)
        if len(node.ops) > 1 or relation not in RELATIONS:
            return node
        return _note("comparison", node, text, ast.Constant(relation), node.left, *node.comparators)


def reporting(definition: ast.FunctionDef) -> ast.Module:
    """Return a module that defines a kernel anew, with the same results."""
    return ast.fix_missing_locations(ast.Module([_Rewriter().visit(deepcopy(definition))], []))
