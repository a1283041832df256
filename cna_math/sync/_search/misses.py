"""How far a version's single steps are from a trace."""

import math
import struct
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from cna_math.sync._replay.fields import as_traced
from cna_math.sync._replay.frames import Step
from cna_math.sync._search.study import Frame
from cna_math.sync._trace.columns import Column

GROSS = 2**12  # units in the last place, for a miss that has no size
LARGE = 2**6  # units, which one rounding seldom gives


class Miss(NamedTuple):
    """A column that differs after a single step."""

    column: Column
    got: Any
    expected: Any

    @property
    def size(self) -> float:
        """The signed error of a real number, and NaN for anything else."""
        is_real = isinstance(self.got, float) and isinstance(self.expected, float)
        return self.got - self.expected if is_real else math.nan

    @property
    def units(self) -> int:
        """How far apart the values are, in units in the last place."""
        if not (self.column.is_real and math.isfinite(self.size)):
            return GROSS
        code = f">{self.column.code}"
        a, b = (int.from_bytes(struct.pack(code, abs(each))) for each in (self.got, self.expected))
        return max(1, abs(a - b) if (self.got < 0) == (self.expected < 0) else a + b)

    @property
    def weight(self) -> float:
        """It grows with the size of the miss, so that a step towards the truth shows."""
        return 1 + math.log2(self.units) / 2


class Error(NamedTuple):
    """A frame's misses, and the sum of their weights."""

    weight: float
    misses: tuple[Miss, ...]

    @property
    def is_gross(self) -> bool:
        """Whether a miss is too large to come straight from a rounding."""
        return any(miss.units >= GROSS for miss in self.misses)


Errors = dict[Frame, Error]
"""The frames that miss, in order."""


def error_of(frame: Frame, step: Step) -> Error:
    """Return the misses of a step that has some."""
    columns, state = frame.trace.fields, frame.row.state
    misses = tuple(
        Miss(columns[i], as_traced(columns[i], step.values[i]), state[i]) for i in step.wrong
    )
    return Error(sum(miss.weight for miss in misses), misses)


def by_column(errors: Errors) -> dict[Column, dict[Frame, Miss]]:
    """Return each wrong column's misses."""
    columns: dict[Column, dict[Frame, Miss]] = defaultdict(dict)
    for frame, error in errors.items():
        for miss in error.misses:
            columns[miss.column][frame] = miss
    return columns


def weight(errors: Errors, frame: Frame) -> float:
    """Return the weight of a frame's misses."""
    return errors[frame].weight if frame in errors else 0.0


def total(errors: Errors) -> float:
    """Return the weight of all the misses."""
    return sum(error.weight for error in errors.values())


def gains(before: Errors, after: Errors, frames: Iterable[Frame]) -> list[float]:
    """Return how much better each frame has become."""
    return [weight(before, frame) - weight(after, frame) for frame in frames]


def is_better(before: Errors, after: Errors) -> bool:
    """Whether more was gained than chance would give, which mends about as much as it breaks."""
    changes = gains(before, after, before | after)
    lost = -sum(gain for gain in changes if gain < 0)
    return sum(changes) > 1.5 * math.sqrt(lost) + 1e-9
