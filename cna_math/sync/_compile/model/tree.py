"""A function after translation: loads, stores and computations, within branches and loops.

Each step has operands that are constants or the results of earlier steps, so the order of
evaluation is explicit. Both the check of sharing and the lowering to LLVM read this tree.
"""

import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cna_math.sync._compile.model.kinds import Kind, ListOf, Shape, Slot
from cna_math.sync._compile.model.source import Refusal, Site

PRESENT = "?"  # the step of a path that goes into a `Maybe`, and raises if it is `None`


@dataclass(eq=False)
class Temporary:
    """The result of a step, used only within its statement. It may have been read from a place."""

    kind: Kind
    number: int
    origin: "Place | None" = field(default=None, repr=False)


@dataclass(frozen=True)
class Constant:
    """A Python value. For a kind that cannot be `None`, `None` stands for all zeros."""

    kind: Kind
    value: Any


Value: TypeAlias = Temporary | Constant


@dataclass(eq=False)
class Variable:
    """A local, while it holds one kind. A parameter that is changed in place is `by_reference`."""

    kind: Kind
    name: str
    number: int
    by_reference: bool = False


@dataclass(frozen=True)
class Field:
    """A field of an object, which has it if its class is among `shapes`."""

    owner: Value
    name: str
    shapes: tuple[Shape, ...]
    may_be_none: bool = True

    @property
    def slots(self) -> list[Slot]:
        return [shape.fields[self.name] for shape in self.shapes]


@dataclass(frozen=True)
class Item:
    """An item of a list."""

    owner: Value
    index: Value

    @property
    def slots(self) -> list[Slot]:
        assert isinstance(self.owner.kind, ListOf)
        return [self.owner.kind]


@dataclass(frozen=True)
class Place:
    """Where a value lies: in a root, or along a path through the structs and tuples there."""

    kind: Kind
    root: Variable | Field | Item
    path: tuple[str | int, ...] = ()

    def part(self, step: str | int, kind: Kind) -> "Place":
        return Place(kind, self.root, (*self.path, step))


Operand: TypeAlias = Value | Place


@dataclass
class Load:
    result: Temporary
    place: Place


@dataclass
class Store:
    """With `in_place`, Python changes the struct that is there, and does not replace it."""

    place: Place
    value: Value
    in_place: bool = False


@dataclass
class Convert:
    """The same value, as another kind."""

    result: Temporary
    value: Value


@dataclass
class Compute:
    """A new value, which `emit(machine, *details, *operands)` writes the code for."""

    result: Temporary
    emit: Callable[..., Any]
    details: tuple[Any, ...]
    operands: Sequence[Value]


@dataclass
class Call:
    result: Temporary
    function: "Function"
    arguments: Sequence[Operand]


@dataclass
class If:
    test: Value
    if_so: "list[Step]" = field(default_factory=list)
    if_not: "list[Step]" = field(default_factory=list)


@dataclass
class Loop:
    """It repeats until a step leaves it."""

    steps: "list[Step]" = field(default_factory=list)


@dataclass
class Block:
    """Steps that belong together. With a site, they are one statement of the port."""

    site: Site | None = None
    steps: "list[Step]" = field(default_factory=list)


@dataclass
class Jump:
    """`break`, or else `continue`."""

    leaves: bool


@dataclass
class Return:
    value: Value


@dataclass
class Raise:
    """With a `refusal`, it stands for what could not be translated."""

    exception: type[BaseException]
    message: str
    refusal: Refusal | None = None


Step: TypeAlias = (
    Load | Store | Convert | Compute | Call | If | Loop | Block | Jump | Return | Raise
)


@dataclass(eq=False, repr=False)
class Function:
    """One of the port's functions, for one set of kinds of its arguments."""

    name: str
    result: Slot
    key: Hashable = None  # what tells it from the others, in every pass
    parameters: list[Variable] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    is_whole: bool = False  # whether its translation is over
    recursion: Site | None = None  # a line from which it is called while it runs

    def __repr__(self) -> str:
        return self.name


@contextmanager
def room_to_recurse() -> Iterator[None]:
    """Each call and each `elif` of a port takes a dozen of Python's frames in a pass over it."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 10_000))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def walk(steps: Sequence[Step]) -> Iterator[Step]:
    """Yield some steps, and all those within them."""
    for step in steps:
        yield step
        if isinstance(step, If):
            yield from walk([*step.if_so, *step.if_not])
        elif isinstance(step, Loop | Block):
            yield from walk(step.steps)


def reachable(entry: Function) -> list[Function]:
    """Return a function, and all that it can call."""
    found = [entry]
    for function in found:
        for step in walk(function.steps):
            if isinstance(step, Call) and step.function not in found:
                found.append(step.function)
    return found


def all_steps(entry: Function) -> list[Step]:
    return [step for each in reachable(entry) for step in walk(each.steps)]
