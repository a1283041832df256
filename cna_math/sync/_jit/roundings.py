"""Where a program rounds."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from cna_math.sync._jit.switches import Kind, Setting
from cna_math.sync._program.model import Expression, Routine, Statement, Variable


@dataclass
class Roundings:
    """A rounding of a value that is a float already is harmless, and is not written."""

    components: dict[Expression, int] = field(default_factory=lambda: defaultdict(int))
    """The components of each expression's value that are rounded."""
    reciprocals: set[Expression] = field(default_factory=set)
    """The divisions of a vector that round the reciprocal."""
    in_place: dict[Statement, dict[Variable, int]] = field(default_factory=dict)
    """The components of variables that each statement rounds in place, by making a real call."""

    def round(self, expression: Expression, components: int = -1) -> None:
        """Note that a value is rounded, or some components of it."""
        if components := expression.lanes & components:
            self.components[expression] |= components

    def update(self, other: "Roundings") -> None:
        """Add all the roundings of another part of the program."""
        for expression, components in other.components.items():
            self.components[expression] |= components
        self.reciprocals |= other.reciprocals
        self.in_place |= other.in_place

    def within(self, routine: Routine) -> "Roundings":
        """Return those that are in one routine."""
        found = Roundings()
        for expression, components in self.components.items():
            if expression.statement.routine is routine:
                found.components[expression] = components
        found.reciprocals = {e for e in self.reciprocals if e.statement.routine is routine}
        found.in_place = {s: each for s, each in self.in_place.items() if s.routine is routine}
        return found

    def switch(self, setting: Setting) -> None:
        """Turn over the single roundings that a setting names."""
        for kind, subject, value in setting:
            if kind is Kind.ROUNDING and isinstance(subject, Expression):
                self.components[subject] ^= value
            elif kind is Kind.RECIPROCAL and isinstance(subject, Expression):
                self.reciprocals ^= {subject}

    @cached_property
    def key(self) -> Hashable:
        """What is equal for two that round alike. It is for those that are complete."""
        in_place = [(each, frozenset(masks.items())) for each, masks in self.in_place.items()]
        components = [pair for pair in self.components.items() if pair[1]]
        return frozenset(components), frozenset(self.reciprocals), frozenset(in_place)


@dataclass(eq=False)
class Variant:
    """A further text of a routine, for the calls at which its body rounds otherwise."""

    routine: Routine
    roundings: Roundings
    """All the roundings of the routine's own statements, in this text."""
    variants: dict[Expression, "Variant"]
    """The calls in this text that go to a further text themselves."""
