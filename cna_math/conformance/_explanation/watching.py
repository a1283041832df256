"""Runs the translated kernels, and notes each value that they name or round, and each decision.

A kernel is rewritten when it is first called, so that those expressions pass through a `Watcher`.
Each note is filed under the chain of calls that led to it. Two runs on different kinds of number
can then be laid side by side, even after one of them has taken another branch.
"""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cna_math._translation.c_types import Array, CType, Scalar, Struct
from cna_math._translation.memory import Ref, contents
from cna_math._translation.running import Translation
from cna_math.conformance._explanation.rewriting import RELATIONS, reporting

# The kernels whose insides would tell a reader nothing.
_OPAQUE = re.compile(r"trig_|pair_|structs_|x87_(stored_if|bits_of|from_bits)")
_COUNTABLE = 2.0**53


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
    """A comparison of floats, or the choice of a whole number near one."""

    outcome: int
    operands: tuple[Any, ...]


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
        self.steps: dict[Place, Value] = {}
        self.decisions: dict[Place, Decision] = {}
        self._calls: tuple[tuple[str, int], ...] = ()
        self._turns = Counter[object]()

    def _watched(self, definition: ast.FunctionDef) -> Callable[..., Any]:
        rewritten: dict[str, Any] = {}

        def kernel(*arguments: Any) -> Any:
            name, outer = definition.name, self._calls
            if not rewritten:
                code = compile(reporting(definition), name, "exec")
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

    def value(self, line: int, name: str, value: Any, is_rounded: bool = False) -> Any:
        """Note what is assigned, if it is a float."""
        if isinstance(value, self._floats):
            self.steps[self._place(line, name)] = Value(value, bool(is_rounded))
        return value

    def values(self, line: int, name: str, value: Any) -> Any:
        """Note a float, or each of those in a struct. A thunk's result has been noted already."""
        if isinstance(value, Ref) and not isinstance(value._kind, Scalar) and name != "result":
            names = dict(reversed(list(_part_names(value._kind, name))))
            for (_, part), number in zip(sorted(names.items()), contents(value), strict=True):
                self.value(line, part, number)
        return self.value(line, name, value)

    def rounding(self, line: int, text: str, value: Any, is_rounded: bool) -> Any:
        """Note a value with no name, if XNA rounds it."""
        return self.value(line, text, value, True) if is_rounded else value

    def comparison(self, line: int, text: str, relation: str, left: Any, right: Any) -> bool:
        """Compare, and note the outcome if it depends on floats."""
        outcome: bool = RELATIONS[relation](left, right)
        if isinstance(left, self._floats):
            self.decisions[self._place(line, text)] = Decision(outcome, (left, right))
        return outcome

    def whole(self, line: int, text: str, function: Callable[[Any], Any], value: Any) -> Any:
        """Make a float whole, and note which number it became."""
        result = function(value)
        self.decisions[self._place(line, text)] = Decision(int(float(result)), (value,))
        return result

    def remainder(self, line: int, text: str, function: Any, value: Any, divisor: Any) -> Any:
        """Take the remainder of a float, and note how many times the divisor was taken off."""
        result = function(value, divisor)
        if abs(times := float((value - result) / divisor)) < _COUNTABLE:
            self.decisions[self._place(line, text)] = Decision(round(times), (value, divisor))
        return result
