"""Gives a game the lists and references that a trace has, between single steps.

A trace has numbers, not objects, so every object must come from the port. A list of the wrong
length gets back the items that it had before the step, and is then cut or filled up. An object that
is missing, or of the wrong class, is the one that was last in that place, or else a copy of another
of its class. Their numbers are then overwritten like any others.
"""

from collections.abc import Callable, MutableSequence, Sequence
from copy import copy
from functools import partial
from typing import Any

from cna_math.sync._replay.access import Access
from cna_math.sync._replay.paths import Step, store
from cna_math.sync._replay.tree import Node
from cna_math.sync._trace.columns import NULL, SAME_AS


class _NoModelError(Exception):
    """The port has never made an object like one that is needed."""


def _refill(items: MutableSequence[Any], wanted: list[Any]) -> None:
    items.clear()
    items.extend(wanted)


class Mender:
    """Remembers the port's objects as they go by, to have them when they are needed."""

    def __init__(self, access: Access) -> None:
        self._access = access
        self._last: dict[Node, Any] = {}
        self._last_items: dict[Node, list[Any]] = {}
        self._models: dict[str | tuple[str, ...], Any] = {}  # by class, or by a list's family
        self._edits: list[Callable[[], None]] = []
        self._links: list[tuple[Any, Step, str]] = []
        self._placed: dict[int, Any] = {}

    def remember(self, node: Node, value: Any, state: Sequence[Any]) -> None:
        """Take note of an object that has the shape which the trace gives it."""
        if expected := node.expected(state):
            self._last[node] = self._models[expected] = value
        if node.size is not None and isinstance(value, MutableSequence):
            self._last_items[node] = list(value)
            if value:
                self._models[node.family] = value[-1]

    def mend(self, root: Node, game: Any, state: Sequence[Any]) -> bool:
        """Mend all of a game or, if an object is lacking, none of it. Return which."""
        self._edits, self._links, self._placed = [], [], {id(game): game}
        try:
            self._plan_parts(root, game, state)
        except _NoModelError:
            return False
        for edit in self._edits:
            edit()
        for owner, step, reference in self._links:
            if (shared := self._access.shared(game, reference)) is not None:
                store(owner, step, shared)
        return True

    def _plan_parts(self, node: Node, owner: Any, state: Sequence[Any]) -> None:
        access, items = self._access, None
        if node.size is not None and state[node.size] not in (None, len(owner)):
            items = self._items(node, owner, state[node.size])
            self._edits.append(partial(_refill, owner, items))
        for step, part in node.parts.items():
            if not part.is_in(state):
                continue
            expected = part.expected(state)
            if expected.startswith(SAME_AS):
                self._links.append((owner, access.step(owner, step), expected))
                continue
            is_refilled = items is not None and isinstance(step, int)
            value = access.part(node, items if is_refilled else owner, step)
            wanted = self._object(part, value, expected)
            if wanted is not value:
                self._edits.append(partial(store, owner, access.step(owner, step), wanted))
            if wanted is not None:
                self._plan_parts(part, wanted, state)

    def _items(self, node: Node, items: Any, length: int) -> list[Any]:
        """Return what a list of the wrong length should hold."""
        if not isinstance(items, MutableSequence):
            raise _NoModelError
        for item in items:
            self._models[node.family] = self._models[type(item).__name__] = item
        before = self._last_items.get(node, [])
        wanted = [*before, *list(items)[len(before) :]][:length]
        if len(wanted) < length and node.parts and node.family not in self._models:
            raise _NoModelError
        model = self._models.get(node.family, 0)
        return wanted + [copy(model) for _ in range(length - len(wanted))]

    def _object(self, node: Node, value: Any, expected: str) -> Any:
        """Return what should be at a node, which is never an object that is elsewhere too."""
        if value is not None:
            self._models.setdefault(type(value).__name__, value)
        if expected == NULL:
            return None
        if node.is_number:
            return 0 if value is None else value
        if expected and not self._access.is_a(value, expected):
            value = self._last.get(node)
            if not self._access.is_a(value, expected):
                if expected not in self._models:
                    raise _NoModelError
                value = copy(self._models[expected])
        if id(value) in self._placed:
            value = copy(value)
        self._placed[id(value)] = value
        return value
