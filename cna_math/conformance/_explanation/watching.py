"""Runs the translated kernels, and notes each value that they name or round, and each decision.

A kernel is rewritten when it is first called, so that those expressions pass through a `Watcher`.
Each note is filed under the chain of calls that led to it. Two runs on different kinds of number
can then be laid side by side, even after one of them has taken another branch.
"""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from cna_math._translation.c_types import Array, CType, Scalar, Struct
from cna_math._translation.memory import Ref, contents
from cna_math._translation.running import Translation

# The kernels whose insides would tell a reader nothing.
_OPAQUE = re.compile(r"trig_|pair_|structs_|x87_(stored_if|bits_of|from_bits)")
_ROUNDING = re.compile(r"f32|trig_float_\w+")
_TO_WHOLE = ("rint", "truncate")
_RELATIONS = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
}


class Place(NamedTuple):
    """Where a note was made. Each call, and the note, has a count of its like before it."""

    calls: tuple[tuple[str, int], ...]
    line: int
    name: str
    turn: int


class Value(NamedTuple):
    number: Any
    is_rounded: bool


class Decision(NamedTuple):
    """A comparison of floats, or a float that is made whole."""

    outcome: int
    operands: tuple[Any, ...]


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
        return _note("value", value, _label(target), self.visit(value), ast.Constant(False))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        text, rounds = _text(node), _rounds(node)
        self.generic_visit(node)
        if _called(node) in _TO_WHOLE:
            return _note("whole", node, text, node.func, node.args[0])
        return _note("rounding", node, text, node, rounds) if rounds else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        text, relation = _text(node), type(node.ops[0]).__name__
        self.generic_visit(node)
        if len(node.ops) > 1 or relation not in _RELATIONS:
            return node
        return _note("comparison", node, text, ast.Constant(relation), node.left, *node.comparators)


def _part_names(kind: CType, name: str) -> Iterator[tuple[int, str]]:
    """Yield the offset and the name of each number in a type, in every view of a union."""
    if isinstance(kind, Struct):
        for field, (part, offset) in kind.fields.items():
            yield from ((offset + at, each) for at, each in _part_names(part, f"{name}.{field}"))
    elif isinstance(kind, Array):
        for index in range(kind.count):
            parts = _part_names(kind.item, f"{name}[{index}]")
            yield from ((index * kind.item.size + at, each) for at, each in parts)
    else:
        yield 0, name


class Watcher:
    """A translation, with the notes of its latest run."""

    def __init__(self, tree: ast.Module, number: type, **replacements: Any) -> None:
        self.translation = Translation(tree, number, **replacements)
        self._floats = float, number
        self.clear()
        names = self.translation.names
        names["watcher"] = self
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and not _OPAQUE.match(node.name):
                names[node.name] = self._watched(node)
        rows = names["ROWS"]
        rows.update({key: (names[thunk.__name__], kind) for key, (thunk, kind) in rows.items()})

    def clear(self) -> None:
        """Begin a new run."""
        self.values: dict[Place, Value] = {}
        self.decisions: dict[Place, Decision] = {}
        self._calls: tuple[tuple[str, int], ...] = ()
        self._turns = Counter[object]()

    def _watched(self, definition: ast.FunctionDef) -> Callable[..., Any]:
        rewritten: dict[str, Any] = {}

        def kernel(*arguments: Any) -> Any:
            name, outer = definition.name, self._calls
            if not rewritten:
                module = ast.Module([_Rewriter().visit(deepcopy(definition))], [])
                code = compile(ast.fix_missing_locations(module), name, "exec")
                exec(code, self.translation.names, rewritten)
            self._calls = (*outer, (name, self._turn(name)))
            try:
                return rewritten[name](*arguments)
            finally:
                self._calls = outer

        return kernel

    def _turn(self, *key: object) -> int:
        self._turns[self._calls, key] += 1
        return self._turns[self._calls, key]

    def _place(self, line: int, name: str) -> Place:
        return Place(self._calls, line, name, self._turn(line, name))

    def value(self, line: int, name: str, value: Any, is_rounded: bool) -> Any:
        """Note what is assigned, if it is a float or a vector of them."""
        if isinstance(value, self._floats):
            self.values[self._place(line, name)] = Value(value, bool(is_rounded))
        elif isinstance(value, Ref) and not isinstance(value._kind, Scalar) and name != "result":
            names = dict(reversed(list(_part_names(value._kind, name))))
            for (_, part), number in zip(sorted(names.items()), contents(value), strict=True):
                self.value(line, part, number, False)
        return value

    def rounding(self, line: int, text: str, value: Any, is_rounded: bool) -> Any:
        """Note a value with no name, if XNA rounds it."""
        return self.value(line, text, value, True) if is_rounded else value

    def comparison(self, line: int, text: str, relation: str, left: Any, right: Any) -> bool:
        """Compare, and note the outcome if it depends on floats."""
        outcome: bool = _RELATIONS[relation](left, right)
        if isinstance(left, self._floats):
            self.decisions[self._place(line, text)] = Decision(outcome, (left, right))
        return outcome

    def whole(self, line: int, text: str, function: Callable[[Any], Any], value: Any) -> Any:
        """Make a float whole, and note which number it became."""
        result = function(value)
        self.decisions[self._place(line, text)] = Decision(int(float(result)), (value,))
        return result
