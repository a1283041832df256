"""Runs a port with probes in it, to learn its types and which statements each frame runs."""

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType
from typing import Any

import libcst as cst

from cna_math.sync._program import samples
from cna_math.sync._program.source import Source
from cna_math.sync._replay.port import Port

Place = tuple[Source, int, int]
_SAW, _RAN = "_cna_math_saw", "_cna_math_ran"


class _Inserter(ast.NodeTransformer):
    """Puts a probe around each name, attribute, item and call, and before each statement."""

    def __init__(self, source: Source, probes: "Probes") -> None:
        self._source, self._probes = source, probes
        self._in_function = False

    def _probe(self, name: str, number: int, at: ast.AST, *arguments: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(number), *arguments], [])
        return ast.copy_location(call, at)

    def _watch(self, node: ast.expr) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return node
        key = self._source, type(node).__name__, node.end_lineno, node.end_col_offset
        return self._probe(_SAW, self._probes.add_expression(key), node, node)

    visit_Name = visit_Attribute = visit_Subscript = visit_Call = _watch

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self._in_function = self._in_function, True
        node.body = self._statements(node.body)
        self._in_function = outer
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern | ast.JoinedStr):
            return node
        node = super().visit(node)
        if not (self._in_function and isinstance(node, ast.stmt)):
            return node
        number = self._probes.add_statement((self._source, node.lineno, node.col_offset))
        return [ast.copy_location(ast.Expr(self._probe(_RAN, number, node)), node), node]

    def _statements(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [each for statement in body for each in self.visit(statement)]


class Probes:
    """What the runs of a port have shown so far."""

    def __init__(self, port: Port) -> None:
        self.port = Port(port.name, port.class_name, port.method_name, self._compile)
        self.sources: dict[Path, Source] = {}
        self._code: dict[Path, CodeType] = {}
        self._numbers: dict[object, int] = {}
        self.samples: list[Any] = []
        self._types: list[type | None] = []
        self._kinds: dict[int, dict[type, Any]] = defaultdict(dict)
        self._places: list[Place] = []
        self._ran: list[int] = []
        self._paths: dict[tuple[int, ...], tuple[Place, ...]] = {}

    def add_expression(self, key: object) -> int:
        """Return the number of a new probe around an expression."""
        self._numbers[key] = len(self.samples)
        self.samples.append(samples.UNKNOWN)
        self._types.append(None)
        return self._numbers[key]

    def add_statement(self, place: Place) -> int:
        """Return the number of a new probe before a statement."""
        self._places.append(place)
        return len(self._places) - 1

    def _compile(self, path: Path) -> CodeType:
        if path not in self._code:
            tree = ast.parse(path.read_bytes(), str(path))
            self.sources[path] = Source(path, self.port.name)
            tree = ast.fix_missing_locations(_Inserter(self.sources[path], self).visit(tree))
            self._code[path] = compile(tree, str(path), "exec", dont_inherit=True)
        return self._code[path]

    def _saw(self, number: int, value: Any) -> Any:
        kind = type(value)
        if kind is not self._types[number] or (kind is int and samples.is_large_integer(value)):
            self._types[number] = kind
            self._kinds[number].setdefault(kind, value)
            self.samples[number] = samples.best([self.samples[number], samples.plain(value)])
        return value

    def forget(self) -> None:
        """Drop all that earlier runs have shown."""
        self.samples = [samples.UNKNOWN] * len(self.samples)
        self._types = [None] * len(self.samples)
        self._kinds.clear()
        self._ran.clear()
        self._paths.clear()

    @property
    def count(self) -> int:
        """How many expressions have had a value."""
        return sum(each is not None for each in self._types)

    @contextmanager
    def game(self) -> Iterator[Any]:
        """Load the port with its probes, and make a game."""
        vars(builtins).update({_SAW: self._saw, _RAN: self._ran.append})
        try:
            with self.port.loaded() as module:
                yield self.port.make_game(module)
                for loaded in list(sys.modules.values()):
                    file = getattr(loaded, "__dict__", {}).get("__file__")
                    if file and (source := self.sources.get(Path(file))):
                        source.namespace = vars(loaded)
        finally:
            del vars(builtins)[_SAW], vars(builtins)[_RAN]

    def take_path(self) -> tuple[Place, ...]:
        """Return the statements that have run since this was last called, in order."""
        numbers = tuple(self._ran)
        self._ran.clear()
        if numbers not in self._paths:
            self._paths[numbers] = tuple(self._places[number] for number in numbers)
        return self._paths[numbers]

    def sample(self, source: Source, node: cst.CSTNode) -> Any:
        """Return a value that an expression had, or `UNKNOWN`."""
        number = self._number(source, node)
        return samples.UNKNOWN if number is None else self.samples[number]

    def variety(self, source: Source, node: cst.CSTNode) -> list[Any]:
        """Return a value of each type that an expression had."""
        number = self._number(source, node)
        return [] if number is None else list(self._kinds[number].values())

    def _number(self, source: Source, node: cst.CSTNode) -> int | None:
        return self._numbers.get((source, type(node).__name__, *source.end(node)))
