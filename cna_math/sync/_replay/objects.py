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
        self._is_misshapen = False

    def compare(self, game: Any, state: Sequence[Any]) -> tuple[Sequence[Any], list[int]]:
        """Return a game's values, and the places at which they are not those of a row."""
        values: list[Any] = [None] * len(state)
        wrong: list[int] = []
        part_of, describe = self._access.part, self._access.describe
        met: set[int] = set()
        self._is_misshapen = False

        def agrees(place: int, shape: object) -> bool:
            values[place] = shape
            if shape != state[place]:
                wrong.append(place)
                self._is_misshapen = True
            return bool(shape == state[place])

        def visit(node: Node, owner: Any) -> None:
            place, expected = node.reference, node.expected(state)
            if (
                place is not None
                and expected
                and not agrees(place, describe(game, owner, expected))
            ):
                return
            if expected.isidentifier() and expected != NULL and not node.is_number:
                # One object cannot be given the numbers of two.
                self._is_misshapen |= id(owner) in met
                met.add(id(owner))
            place = node.size
            if not (place is None or state[place] is None or agrees(place, _length(node, owner))):
                return
            for step, place in node.numbers:
                if (true := state[place]) is not None:
                    value = values[place] = part_of(node, owner, step)
                    is_plainly = value is true or (type(value) is type(true) and value == true != 0)
                    if not (is_plainly or self._is_same(node, step, place, value, true)):
                        wrong.append(place)
            for step, part in node.parts.items():
                if part.is_in(state):
                    visit(part, part_of(node, owner, step))

        visit(self._root, game)
        return values, sorted(wrong)

    def _is_same(self, node: Node, step: Step, place: int, value: Any, true: Any) -> bool:
        if value is None and step in node.parts:  # the column of its reference tells
            return True
        column = self._columns[place]
        return same(column, as_traced(column, value), true)

    def restore(self, game: Any, state: Sequence[Any]) -> None:
        """Give the game that was just compared the lists, references and numbers of that row.

        If that takes an object of a kind which the port has never made, the game is left alone,
        because a state that is half the trace's might make no sense to it.
        """
        if not self._is_misshapen or self._mender.mend(self._root, game, state):
            self._set_numbers(self._root, game, state)

    def _set_numbers(self, node: Node, owner: Any, state: Sequence[Any]) -> Any:
        """Return the owner, or what must take its place."""
        access = self._access
        self._mender.remember(node, owner, state)
        for step, place in node.numbers:
            if (true := state[place]) is not None:
                value = access.part(node, owner, step)
                if not (value is true or same(self._columns[place], value, true)):
                    owner = with_value(owner, [access.step(owner, step)], true)
        for step, part in node.parts.items():
            if part.is_in(state) and (value := access.part(node, owner, step)) is not None:
                value = self._set_numbers(part, value, state)
                if value is not access.part(node, owner, step):  # it is new, or a property's copy
                    store(owner, access.step(owner, step), value)
        return owner


def _length(node: Node, owner: object) -> int:
    if not isinstance(owner, Sized):
        raise FieldError(f"{node.path} is a list in the trace, but {owner!r:.40} in the port")
    return len(owner)
