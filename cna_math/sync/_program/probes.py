"""Runs a port with probes in it, to learn its types and which statements each frame runs.

Looking at every value would make a hot loop ten times slower. So each statement is there twice,
with probes and without, and one that has run often has its probes on only in some frames.
"""

import ast
import builtins
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType
from typing import Any

import libcst as cst

from cna_math.sync._program import copies, instrument, samples
from cna_math.sync._program.source import Source
from cna_math.sync._replay.port import Port

Place = tuple[Source, int, int]
_SAW, _RAN, _WATCHED = "_cna_math_saw", "_cna_math_ran", "_cna_math_watched"
_PROBED = (ast.Name, ast.Attribute, ast.Subscript, ast.Call)
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Assert, ast.Delete)
_OFTEN, _PERIOD = 300, 17  # runs of a statement, and frames from one look at it to the next


class _Inserter:
    """Puts a probe around each name, attribute, item and call, and before each statement."""

    def __init__(self, source: Source, probes: "Probes") -> None:
        self._source, self._probes = source, probes

    def _around(self, node: ast.expr) -> ast.expr:
        key = self._source, type(node).__name__, node.end_lineno, node.end_col_offset
        probe = instrument.call(_SAW, self._probes.add_expression(key), node)
        return ast.copy_location(probe, node)

    def _probed(self, node: Any) -> Any:
        """Return a copy of an expression or a simple statement, with probes."""
        if isinstance(node, list):
            return [self._probed(each) for each in node]
        if not isinstance(node, ast.AST) or isinstance(node, ast.pattern | ast.JoinedStr):
            return node
        parts = {name: self._probed(part) for name, part in ast.iter_fields(node)}
        copy = ast.copy_location(type(node)(**parts), node)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        return self._around(copy) if is_read and isinstance(copy, _PROBED) else copy

    def block(self, body: list[Any], in_function: bool) -> list[ast.stmt]:
        """Return some statements with their probes. Outside a function, those are always on."""
        return [each for node in body for each in self._statement(node, in_function)]

    def _statement(self, node: Any, in_function: bool) -> list[ast.stmt]:
        if not in_function:
            if isinstance(node, _SIMPLE):
                return [self._probed(node)]
            return [self._compound(node, None)]
        number = self._probes.add_statement((self._source, node.lineno, node.col_offset))
        ran = ast.copy_location(ast.Expr(instrument.call(_RAN, number)), node)
        is_watched = ast.Subscript(ast.Name(_WATCHED, ast.Load()), ast.Constant(number), ast.Load())
        if not isinstance(node, _SIMPLE):
            return [ran, self._compound(node, is_watched)]
        probed = [self._probed(node)]
        if isinstance(node, ast.AugAssign):
            probed = instrument.in_steps(probed[0], self._around, lambda result: result)
        return [ran, ast.copy_location(ast.If(is_watched, probed, [node]), node)]

    def _compound(self, node: Any, is_watched: ast.expr | None) -> Any:
        """Put probes in a statement's heading and in its bodies, but not in its annotations."""
        in_function = isinstance(node, ast.FunctionDef) or bool(is_watched)
        for name, part in ast.iter_fields(node):
            if name in ("body", "orelse", "finalbody"):
                setattr(node, name, self.block(part, in_function))
            elif name in ("handlers", "cases", "items"):
                setattr(node, name, [self._compound(each, is_watched) for each in part])
            elif name in ("test", "iter", "subject", "guard", "value") and part:
                probed = self._probed(part)
                setattr(node, name, ast.IfExp(is_watched, probed, part) if is_watched else probed)
            elif name in ("target", "context_expr"):
                setattr(node, name, self._probed(part))
            elif name == "args":
                part.defaults, part.kw_defaults = self._probed([part.defaults, part.kw_defaults])
        return node


def _stop(*arguments: object) -> None:
    """Looking at a sample must not run the port's code, as `hasattr` could."""
    raise AttributeError


class Probes:
    """What the runs of a port have shown so far."""

    def __init__(self, port: Port) -> None:
        self.port = Port(port.name, port.class_name, port.method_name, self._compile)
        self.sources: dict[Path, Source] = {}
        self._code: dict[Path, CodeType] = {}
        self._numbers: dict[object, int] = {}
        self._values: list[dict[type, Any]] = []
        """For each probe, the most telling value of each type."""
        self._settled: list[set[type]] = []
        self._places: list[Place] = []
        self._watched: list[bool] = []
        self._ran: list[int] = []
        self._runs = Counter[int]()
        self._frames = 0
        self._paths: dict[tuple[int, ...], tuple[Place, ...]] = {}

    def add_expression(self, key: object) -> int:
        """Return the number of the probe around an expression."""
        if key not in self._numbers:
            self._numbers[key] = len(self._values)
            self._values.append({})
            self._settled.append(set())
        return self._numbers[key]

    def add_statement(self, place: Place) -> int:
        """Return the number of a new probe before a statement."""
        self._places.append(place)
        self._watched.append(True)
        return len(self._places) - 1

    def _compile(self, path: Path) -> CodeType:
        if path not in self._code:
            source = self.sources[path] = Source(path, self.port)
            tree = copies.parse_without_copies(source)
            tree.body = _Inserter(source, self).block(tree.body, in_function=False)
            ast.fix_missing_locations(tree)
            self._code[path] = compile(tree, str(path), "exec", dont_inherit=True)
        return self._code[path]

    def _saw(self, number: int, value: Any) -> Any:
        """A small integer may yet be followed by a large one, and an empty list by a full one."""
        kind = type(value)
        if kind not in self._settled[number]:
            self._values[number][kind] = value
            if kind is int:
                is_telling = samples.is_large_integer(value)
            else:
                is_telling = kind not in samples.COLLECTIONS or len(value) > 0
            if is_telling:
                self._settled[number].add(kind)
        return value

    def forget(self) -> None:
        """Drop all that earlier runs have shown."""
        self._values = [{} for _ in self._values]
        self._settled = [set() for _ in self._values]
        self._watched[:] = [True] * len(self._watched)
        self._ran.clear()
        self._runs.clear()

    @property
    def count(self) -> int:
        """How many expressions have had a value."""
        return sum(map(bool, self._values))

    @property
    def runs(self) -> Counter[Place]:
        """How often each statement has run."""
        return Counter({self._places[number]: count for number, count in self._runs.items()})

    @contextmanager
    def game(self) -> Iterator[Any]:
        """Load the port with its probes, and make a game."""
        names = {_SAW: self._saw, _RAN: self._ran.append, _WATCHED: self._watched}
        with instrument.set_in(builtins, names), self.port.loaded() as module:
            yield self.port.make_game(module)
            for loaded in list(sys.modules.values()):
                file = getattr(loaded, "__dict__", {}).get("__file__")
                if file and (source := self.sources.get(Path(file))):
                    source.namespace = vars(loaded)
        for source in self.sources.values():
            source.namespace.update({_SAW: _stop, _RAN: _stop})

    def take_path(self) -> tuple[Place, ...]:
        """End a frame, and return its statements in the order of their first runs.

        If some ran again, all follow once more, in the order of their last runs.
        """
        counts, known = Counter(self._ran), len(self._runs)
        numbers = tuple(counts)
        if len(numbers) < len(self._ran):
            numbers += tuple(reversed(dict.fromkeys(reversed(self._ran))))
        self._ran.clear()
        self._runs.update(counts)
        self._frames += 1
        if self._frames % _PERIOD == 0 or len(self._runs) > known:
            self._watched[:] = [True] * len(self._watched)
        else:
            for number in counts:
                self._watched[number] = self._runs[number] < _OFTEN
        if numbers not in self._paths:
            self._paths[numbers] = tuple(self._places[number] for number in numbers)
        return self._paths[numbers]

    def variety(self, source: Source, node: cst.CSTNode) -> list[Any]:
        """Return a sample of each type that an expression had."""
        number = self._numbers.get((source, type(node).__name__, *source.end(node)))
        return [] if number is None else list(map(samples.plain, self._values[number].values()))

    def values(self) -> Iterator[Any]:
        """Yield all the values that are kept."""
        return (value for each in self._values for value in each.values())
