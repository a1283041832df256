"""Runs a port with all its marks switched off, and logs each value that it stores or tests.

Each mark keeps what it does besides rounding. `f32` still makes a float of an integer and refuses
`None`, and a mark around a vector or a struct still copies it.
"""

import ast
import builtins
import copy
import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from numbers import Integral, Real
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

import cna_math
from cna_math import clr
from cna_math.sync._program import instrument, samples
from cna_math.sync._program.source import bound_by

_LOG = "_cna_math_log"
_PLAIN = frozenset({float, int, bool, str, type(None)})
_VECTORS = ("Vector2", "Vector3", "Vector4", "Quaternion")
_f32, _narrow = clr.f32, clr.narrow


class Place(NamedTuple):
    """A line that logs a value. A copy of a function has the name of its original."""

    path: Path
    line: int
    function: str


def _original(function: str) -> str:
    return re.sub(r"_\d+$", "", function).strip("_") or function


def _cast(value: Any, components: str | None = None) -> Any:
    if type(value) is float or (isinstance(value, Real) and not isinstance(value, Integral)):
        return value
    return float(value) if isinstance(value, Integral) else _f32(value)


def _wide(value: Any) -> Any:
    return value if isinstance(value, int | float) or callable(value) else _f32(value)


def _callers_line() -> tuple[str, int]:
    frame = sys._getframe(2)
    return frame.f_code.co_filename, frame.f_lineno


class Marks:
    """Replaces the marks of `clr`, for the ports that are loaded meanwhile.

    `narrow` copies a wide vector and hands on a plain one. With the marks off no vector is wide, so
    it copies on each line but those where it was seen to hand one on.
    """

    def __init__(self) -> None:
        self._handing_on: set[tuple[str, int]] = set()

    def watched(self) -> AbstractContextManager[None]:
        """Let the marks work as they do."""

        def narrow(value: Any, *parts: str) -> Any:
            if type(value) is not float and samples.is_xna_struct(value):
                self._handing_on.add(_callers_line())
            return _narrow(value, *parts)

        return instrument.set_in(clr, {"narrow": narrow})

    def switched_off(self, is_given: bool) -> AbstractContextManager[None]:
        """Let them do all but round. In the text that `is_given`, `narrow` copies no vector."""

        def narrow(value: Any, *parts: str) -> Any:
            if type(value) is float or not samples.is_struct(value):
                return value
            is_same = is_given or _callers_line() in self._handing_on
            return value if is_same and samples.is_xna_struct(value) else copy.copy(value)

        marks = {"f32": _cast, "narrow": narrow, "wide": _wide}
        marks |= {f"Wide{name}": getattr(cna_math, name) for name in _VECTORS}
        return instrument.set_in(clr, marks)


def _outline(value: Any) -> str:
    size = len(value) if type(value) in samples.COLLECTIONS else ""
    return f"a {type(value).__name__}" + (f" of {size}" if size else "")


class _Summaries(dict[type, Callable[[Any], object]]):
    """The function that gives the summary of each type's values."""

    def __missing__(self, cls: Any) -> Callable[[Any], object]:
        if cls in _PLAIN or issubclass(cls, Real):
            return self.setdefault(cls, lambda value: value)
        return self.setdefault(cls, cls.__copy__ if cls in samples.STRUCTS else _outline)


def summary(value: Any) -> object:
    """Return what two runs must agree on, in a form that no later change can reach."""
    return _Summaries()[type(value)](value)


def _name(node: ast.expr) -> str:
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _names_of_narrow(tree: ast.Module) -> set[str | None]:
    """Return the names that stand for `narrow` all through a module."""
    nodes = list(ast.walk(tree))
    aliases = [each for each in nodes if isinstance(each, ast.alias)]
    names: set[str | None] = {
        "narrow",
        *(each.asname for each in aliases if each.name == "narrow" and each.asname),
    }
    return names - {bound_by(each) for each in nodes if not isinstance(each, ast.alias)}


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_in_place(target: ast.expr, value: ast.expr) -> bool:
    """Whether an assignment is `a = mark(a)`, which only one of two texts may have."""
    while isinstance(value, ast.Call) and value.args and all(map(_is_text, value.args[1:])):
        value = value.args[0]
    return type(value) is type(target) and ast.unparse(value) == ast.unparse(target)


class _Logger(ast.NodeTransformer):
    """It also turns each `v * narrow(1 / s)` back into the division that it stands for."""

    def __init__(self, tree: ast.Module, path: Path, places: list[Place]) -> None:
        self._path, self._places, self._narrow = path, places, _names_of_narrow(tree)
        self._function = ""

    def _divisor(self, factor: ast.expr) -> ast.expr | None:
        match factor:
            case ast.Call(function, [ast.BinOp(ast.Constant(int(1)), ast.Div(), divisor)]):
                is_qualified = getattr(function, "attr", "") == "narrow"
                return divisor if is_qualified or _name(function) in self._narrow else None
        return None

    def _logged(self, value: ast.expr, at: ast.stmt) -> ast.expr:
        self._places.append(Place(self._path, at.lineno, self._function))
        return ast.copy_location(instrument.call(_LOG, len(self._places) - 1, value), value)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult) and (divisor := self._divisor(node.right)):
            node.op, node.right = ast.Div(), divisor
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        names = [each for each in ast.walk(node.func) if getattr(each, "attr", "") == "Multiply"]
        if names and len(node.args) > 1 and (divisor := self._divisor(node.args[1])):
            names[0].attr, node.args[1] = "Divide", divisor  # type: ignore[attr-defined]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self._function = self._function, _original(node.name)
        self.generic_visit(node)
        self._function = outer
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> ast.AST:
        self.generic_visit(node)
        target, value = node.targets[0] if isinstance(node, ast.Assign) else node.target, node.value
        if value and self._function and not _is_in_place(target, value):
            node.value = self._logged(value, node)
        return node

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult) and (divisor := self._divisor(node.value)):
            node.op, node.value = ast.Div(), divisor
        if not self._function:
            return node
        return instrument.in_steps(node, lambda read: read, lambda sum: self._logged(sum, node))

    def visit_If(self, node: ast.If | ast.While) -> ast.AST:
        self.generic_visit(node)
        is_true = ast.IfExp(node.test, ast.Constant(True), ast.Constant(False))
        node.test = self._logged(ast.copy_location(is_true, node.test), node)
        return node

    visit_While = visit_If

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """Values also leave a port's code by being printed or put in a collection."""
        self.generic_visit(node)
        call = node.value
        if isinstance(call, ast.Call) and _original(_name(call.func)) in ("print", "append"):
            call.args = [
                e if isinstance(e, ast.Starred) else self._logged(e, node) for e in call.args
            ]
        return node


class Log:
    """The `values` that one run of a port has stored or tested, and where."""

    def __init__(self) -> None:
        self.values: list[object] = []
        self._numbers: list[int] = []
        self._places: list[Place] = []

    def place(self, entry: int) -> Place:
        """Return where a value was logged, or the last one."""
        return self._places[self._numbers[min(entry, len(self._numbers) - 1)]]

    def compile(self, tree: ast.Module, path: Path) -> CodeType:
        """Return a module's code, which writes to this log."""
        _Logger(tree, path, self._places).visit(tree)
        return compile(ast.fix_missing_locations(tree), str(path), "exec", dont_inherit=True)

    def kept(self) -> AbstractContextManager[None]:
        """Let that code run."""
        add_value, add_number = self.values.append, self._numbers.append
        summaries = _Summaries()

        def log(number: int, value: Any) -> Any:
            add_number(number)
            add_value(value if type(value) in _PLAIN else summaries[type(value)](value))
            return value

        return instrument.set_in(builtins, {_LOG: log})
