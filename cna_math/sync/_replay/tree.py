"""The columns of a trace as a tree, with a node for each object, list and struct on their paths."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import Any

from cna_math.sync._replay.paths import SIZES, Step
from cna_math.sync._trace.columns import OBJECT
from cna_math.sync._trace.reader import Trace


@dataclass(eq=False)
class Node:
    """Something with traced parts. Columns are given by their places among the trace's fields."""

    path: str
    family: tuple[str, ...] = ()
    """The names along the path, which the items of a list share."""
    reference: int | None = None
    """The column that says what is here, unless this is a struct."""
    size: int | None = None
    """The column of a list's length, if items of it are traced."""
    is_struct: bool = False
    """Whether it has neither of those two columns."""
    is_number: bool = False
    """Whether this is a number that may be null. Its value is among its owner's numbers."""
    numbers: list[tuple[Step, int]] = field(default_factory=list)
    parts: dict[Step, "Node"] = field(default_factory=dict)

    def part(self, step: Step) -> "Node":
        """Return the node one step on, which is made if it is new."""
        if step not in self.parts:
            name = "" if isinstance(step, int) else step
            self.parts[step] = Node(self.path_to(step), (*self.family, name))
        return self.parts[step]

    def path_to(self, step: Step) -> str:
        """Return the path that is one step longer."""
        return (
            f"{self.path}[{step}]" if isinstance(step, int) else f"{self.path}.{step}".lstrip(".")
        )

    def finish(self) -> list[int]:
        """Prepare the node for use. Return columns of which one is there whenever the node is."""
        below = [place for part in self.parts.values() for place in part.finish()]
        numbers = dict(self.numbers)
        for step, part in self.parts.items():
            part.is_number = step in numbers and not (part.numbers or part.parts)
        sizes = [name for name in SIZES if name in numbers]
        if sizes and any(isinstance(step, int) for step in (*numbers, *self.parts)):
            self.size = numbers[sizes[0]]
            self.numbers.remove((sizes[0], self.size))
        own = [place for place in (self.reference, self.size) if place is not None]
        witnesses = own if self.size is not None else [*own, *(p for _, p in self.numbers), *below]
        self.is_struct = not own
        self._pick = itemgetter(*witnesses)
        self._nothing = (None,) * len(witnesses) if len(witnesses) > 1 else None
        return witnesses

    def expected(self, state: Sequence[Any]) -> str:
        """Return what a frame says that this reference holds, or nothing for a struct."""
        return "" if self.reference is None else state[self.reference] or ""

    def is_in(self, state: Sequence[Any]) -> bool:
        """Whether a frame has this node."""
        return bool(self._pick(state) != self._nothing)


@lru_cache(8)
def tree_of(trace: Trace) -> Node:
    """Return the node of the game itself."""
    root = Node("")
    for place, column in enumerate(trace.fields):
        node, (*way, last) = root, column.steps
        for step in way:
            node = node.part(step)
        if column.kind == OBJECT:
            node.part(last).reference = place
        else:
            node.numbers.append((last, place))
    root.finish()
    return root
