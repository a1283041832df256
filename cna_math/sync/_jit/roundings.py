"""Where a program rounds."""

from collections import defaultdict
from dataclasses import dataclass, field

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


@dataclass(eq=False)
class Variant:
    """A further text of a routine, for the calls at which its body rounds otherwise."""

    routine: Routine
    roundings: Roundings
    """All the roundings of the routine's own statements, in this text."""
    variants: dict[Expression, "Variant"]
    """The calls in this text that go to a further text themselves."""
