"""Counts of cases."""

from collections.abc import Iterable
from dataclasses import dataclass

from cna_math.conformance._judging.compare import Mismatch


def _size(found: Mismatch) -> tuple[int, int]:
    """The fewest words, and then the most zeros in them, make the smallest case."""
    text = "".join(found.case.operands)
    return len(text), len(text) - text.count("0")


@dataclass(slots=True)
class Tally:
    """Counts of cases. `close` ones differ in a way that is tolerated, and `wrong` ones beyond.

    `blocked` ones are wrong through another member, which built an operand wrongly.
    """

    exact: int = 0
    close: int = 0
    wrong: int = 0
    missing: int = 0
    worst_ulps: int | None = None
    smallest: Mismatch | None = None
    blocked: int = 0

    @property
    def total(self) -> int:
        """All the cases."""
        return self.exact + self.close + self.wrong + self.missing + self.blocked

    def absorb(self, other: "Tally") -> None:
        """Add another tally to this one."""
        self.exact += other.exact
        self.close += other.close
        self.wrong += other.wrong
        self.missing += other.missing
        self.blocked += other.blocked
        if other.worst_ulps is not None:
            self.worst_ulps = max(self.worst_ulps or 0, other.worst_ulps)
        if other.smallest and not (self.smallest and _size(self.smallest) <= _size(other.smallest)):
            self.smallest = other.smallest


def sum_of(tallies: Iterable[Tally]) -> Tally:
    """Return one tally for them all."""
    total = Tally()
    for tally in tallies:
        total.absorb(tally)
    return total
