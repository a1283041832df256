"""The marks that a program needs, and what is known of a value as Python computes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntFlag
from typing import NamedTuple

from cna_math.sync._program.marks import CalleeMark, Mark, Marks, RoundSome
from cna_math.sync._program.model import Expression, Statement, Variable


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
    """What is to be written, whatever the port has now."""

    marks: dict[Expression, Marks] = field(default_factory=dict)
    callees: dict[Expression, CalleeMark] = field(default_factory=dict)
    in_place: dict[Statement, tuple[Variable, ...]] = field(default_factory=dict)
    declared: frozenset[Variable] = frozenset()
    """The variables that are to be annotated as `double`."""

    def add(self, expression: Expression, mark: Mark | RoundSome) -> None:
        """Put a mark around an expression and the marks that it has."""
        self.marks[expression] = (*self.marks.get(expression, ()), mark)

    def round(self, expression: Expression) -> State:
        """Mark a value as rounded."""
        self.add(expression, Mark.ROUND)
        return EXACT

    def widen(self, expression: Expression, state: State) -> State:
        """Make sure that a value is of a wide type."""
        if state.type is not Type.WIDE:
            self.add(expression, Mark.WIDE)
        return State(state.inexact, Type.WIDE)

    def entries(self) -> frozenset[tuple[Expression | Statement | Variable, object]]:
        """Return all that is to be written, in a form that can be compared."""
        declared = [(each, Mark.DOUBLE) for each in self.declared]
        return frozenset().union(
            self.marks.items(), self.callees.items(), self.in_place.items(), declared
        )
