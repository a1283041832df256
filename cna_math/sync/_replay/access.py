"""Finds the port's counterpart of what a trace of version 2 names: an attribute, or a class."""

from functools import lru_cache
from typing import Any

from cna_math.sync._replay.fields import FieldError
from cna_math.sync._replay.paths import Step, attribute_for, follow, lack
from cna_math.sync._replay.port import Port
from cna_math.sync._replay.tree import Node
from cna_math.sync._trace.columns import NULL, SAME_AS, Column

_LACKS = (AttributeError, LookupError, TypeError)


@lru_cache(4096)
def _steps(reference: str) -> list[Step]:
    return Column(reference).steps


class Access:
    """What is learnt is kept by the names of classes, so it outlasts a reloading of the port."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self._attributes: dict[tuple[str, str], str] = {}
        self._has_class: dict[str, bool] = {}

    def step(self, owner: object, step: Step) -> Step:
        """Return the index or the attribute that a step of a path stands for."""
        if isinstance(step, int):
            return step
        key = type(owner).__name__, step
        if key not in self._attributes:
            self._attributes[key] = attribute_for(owner, step)
        return self._attributes[key]

    def part(self, node: Node, owner: Any, step: Step) -> Any:
        """Return a part of the port's object at a node, or raise `FieldError`."""
        try:
            if isinstance(step, int):
                return owner[step]
            return getattr(owner, self._attributes[type(owner).__name__, step])
        except _LACKS:  # the first time, or for a list's length
            taken = self.step(owner, step)
        try:
            return follow(owner, taken)
        except _LACKS:
            if why := lack(owner, taken):
                raise FieldError(f"the port has no {node.path_to(step)}: {why}") from None
            raise

    def shared(self, game: Any, reference: str) -> Any:
        """Return the object that `@` and a path stand for, or `None` if the port lacks it."""
        found = game
        try:
            for step in _steps(reference):
                found = follow(found, self.step(found, step))
        except _LACKS:
            return None
        return found

    def is_a(self, value: object, name: str) -> bool:
        """Whether an object has a class. Any will do if the port has none of that name."""
        if value is None or type(value).__name__ == name:
            return value is not None
        if name not in self._has_class:
            self._has_class[name] = self._port.has_class(name)
        return not self._has_class[name]

    def describe(self, game: Any, value: object, expected: str) -> str:
        """Return what a reference of the port's holds, in the trace's words if it agrees."""
        if value is None:
            return NULL
        name = type(value).__name__
        if expected.startswith(SAME_AS):
            other = self.shared(game, expected)
            return expected if other is value or other is None else f"another {name}"
        return expected if expected != NULL and self.is_a(value, expected) else name
