"""Compares a game with a trace of version 2, item by item, and puts it right."""

from collections.abc import Sequence, Sized
from typing import Any

from cna_math.sync._replay.access import Access
from cna_math.sync._replay.fields import FieldError, as_traced, same
from cna_math.sync._replay.mending import Mender
from cna_math.sync._replay.paths import Step, store, with_value
from cna_math.sync._replay.port import Port
from cna_math.sync._replay.tree import Node, tree_of
from cna_math.sync._trace.columns import NULL
from cna_math.sync._trace.reader import Trace


class Objects:
    """The traced objects of a game.

    A list of the wrong length, or a reference to the wrong thing, is one difference. What lies
    behind it is not compared, since it would be held against some other object's values.
    """

    def __init__(self, port: Port, trace: Trace) -> None:
        self._columns, self._root = trace.fields, tree_of(trace)
        self._access = Access(port)
        self._mender = Mender(self._access)
        self._begin(None, ())

    def _begin(self, game: Any, state: Sequence[Any]) -> None:
        self._game, self._state = game, state
        self._values: list[Any] = [None] * len(state)
        self._wrong: list[int] = []
        self._met: set[int] = set()
        self._stale: set[Node] = set()  # with a number at or below them that must be put right
        self._is_misshapen = False

    def compare(self, game: Any, state: Sequence[Any]) -> tuple[Sequence[Any], list[int]]:
        """Return a game's values, and the places at which they are not those of a row."""
        self._begin(game, state)
        self._visit(self._root, game)
        return self._values, sorted(self._wrong)

    def _visit(self, node: Node, owner: Any) -> None:
        state, values, part_of = self._state, self._values, self._access.part
        if not node.is_struct and not self._has_shape(node, owner):
            self._is_misshapen = True
            return
        for step, place in node.numbers:
            if (true := state[place]) is not None:
                value = values[place] = part_of(node, owner, step)
                if not (value is true or (type(value) is type(true) and value == true != 0)):
                    self._look_closely(node, step, place)
        for step, part in node.parts.items():
            if part.is_in(state):
                self._visit(part, part_of(node, owner, step))
                if part in self._stale:
                    self._stale.add(node)

    def _has_shape(self, node: Node, owner: Any) -> bool:
        """Compare what a reference holds, and a list's length."""
        if node.reference is not None and (expected := node.expected(self._state)):
            held = self._access.describe(self._game, owner, expected)
            if not self._agrees(node.reference, held):
                return False
            if expected.isidentifier() and expected != NULL and not node.is_number:
                self._is_misshapen |= id(owner) in self._met  # it cannot take the numbers of two
                self._met.add(id(owner))
        size = node.size
        if not (
            size is None or self._state[size] is None or self._agrees(size, _length(node, owner))
        ):
            return False
        self._mender.remember(node, owner, self._state)
        return True

    def _agrees(self, place: int, shape: object) -> bool:
        self._values[place] = shape
        if shape == self._state[place]:
            return True
        self._wrong.append(place)
        return False

    def _look_closely(self, node: Node, step: Step, place: int) -> None:
        """A double that rounds to the trace's float is no miss, but it must be put right too."""
        column, value, true = self._columns[place], self._values[place], self._state[place]
        if value is None and step in node.parts:  # the column of its reference tells
            return
        if not same(column, as_traced(column, value), true):
            self._wrong.append(place)
        if not same(column, value, true):
            self._stale.add(node)

    def restore(self, game: Any, state: Sequence[Any]) -> None:
        """Give the game that was just compared the lists, references and numbers of that row.

        If that takes an object of a kind which the port has never made, the game is left alone,
        because a state that is half the trace's might make no sense to it.
        """
        if self._is_misshapen:
            if not self._mender.mend(self._root, game, state):
                return
            self.compare(game, state)
        self._set_numbers(self._root, game)

    def _set_numbers(self, node: Node, owner: Any) -> Any:
        """Return the owner, or what must take its place."""
        access = self._access
        for step, place in node.numbers:
            true = self._state[place]
            if true is not None and not same(self._columns[place], self._values[place], true):
                owner = with_value(owner, [access.step(owner, step)], true)
        for step, part in node.parts.items():
            if part in self._stale:
                value = self._set_numbers(part, access.part(node, owner, step))
                if value is not access.part(node, owner, step):  # it is new, or a property's copy
                    store(owner, access.step(owner, step), value)
        return owner


def _length(node: Node, owner: object) -> int:
    if not isinstance(owner, Sized):
        raise FieldError(f"{node.path} is a list in the trace, but {owner!r:.40} in the port")
    return len(owner)
