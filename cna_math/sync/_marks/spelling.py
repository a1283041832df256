"""The marks that a program needs, and what is known of a value as Python computes it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntFlag
from itertools import chain
from typing import NamedTuple

from cna_math.sync._marks.casts import rounding_mark
from cna_math.sync._program.marks import CalleeMark, Mark, Marks, RoundSome
from cna_math.sync._program.model import Expression, Routine, Statement, Variable

Entry = tuple[Expression | Statement | Variable, object]


class Type(IntFlag):
    """The Python types that a value can have. A wide one makes the members that it meets wide."""

    NEITHER = 0
    PLAIN = 1
    WIDE = 2
    EITHER = 3


class State(NamedTuple):
    """`inexact` is the mask of the components that may hold more than a float can."""

    inexact: int = 0
    type: Type = Type.PLAIN

    @property
    def may_be_wide(self) -> bool:
        """Whether the value can be of a wide type."""
        return self.type >= Type.WIDE


EXACT = State()


def join(states: Iterable[State]) -> State:
    """Return what is known of a value that is one of several."""
    inexact = types = 0
    for state in states:
        inexact, types = inexact | state.inexact, types | int(state.type)
    return State(inexact, Type(types or Type.PLAIN))


@dataclass
class Spelling:
    """What is to be written in one text, whatever the port has now."""

    marks: dict[Expression, Marks] = field(default_factory=dict)
    callees: dict[Expression, CalleeMark] = field(default_factory=dict)
    in_place: dict[Statement, tuple[tuple[Variable, int], ...]] = field(default_factory=dict)
    """The variables that are rounded at a statement, each with the components concerned."""
    declared: frozenset[Variable] = frozenset()
    """The variables that are to be annotated as `double`."""
    wide_parameters: frozenset[Variable] = frozenset()
    """Those whose copy, at the top of their method, is a wide one."""
    copies: dict[Expression, "Copy"] = field(default_factory=dict)
    """The calls that go to a copy of their routine."""

    def add(self, expression: Expression, mark: Mark | RoundSome) -> None:
        """Put a mark around an expression and the marks that it has."""
        self.marks[expression] = (*self.marks.get(expression, ()), mark)

    def round(self, expression: Expression) -> State:
        """Mark a value as rounded."""
        self.add(expression, rounding_mark(expression))
        return EXACT

    def widen(self, expression: Expression, state: State) -> State:
        """Make sure that a value is of a wide type."""
        if state.type is not Type.WIDE:
            self.add(expression, Mark.WIDE)
        return State(state.inexact, Type.WIDE)

    def all_copies(self) -> list["Copy"]:
        """Return the copies that this text calls, and those that they call."""
        found = list(dict.fromkeys(self.copies.values()))
        for copy in found:
            found += [e for e in dict.fromkeys(copy.spelling.copies.values()) if e not in found]
        return found

    def _own_entries(self) -> Iterator[Entry]:
        yield from chain(self.marks.items(), self.callees.items(), self.in_place.items())
        yield from ((each, Mark.DOUBLE) for each in self.declared)
        yield from ((each, Mark.WIDE) for each in self.wide_parameters)
        yield from ((call, copy.name) for call, copy in self.copies.items())

    def entries(self) -> frozenset[Entry]:
        """Return all that is to be written, in a form that can be compared."""
        copied = [
            (subject, (copy.name, mark))
            for copy in self.all_copies()
            for subject, mark in copy.spelling._own_entries()
        ]
        return frozenset(chain(self._own_entries(), copied))


@dataclass(eq=False)
class Copy:
    """A further definition of a routine, with marks of its own."""

    name: str
    routine: Routine
    spelling: Spelling
