"""Explains the misses that a search has left: are they rounding, and which lines feed them?"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.switches import Setting
from cna_math.sync._program.model import Form, Statement
from cna_math.sync._search.misses import GROSS, LARGE, Errors, Miss, by_column
from cna_math.sync._search.scorer import Scorer, port_of, spread
from cna_math.sync._search.study import Frame
from cna_math.sync._trace.columns import Column

_FLOAT_SPACING = 2.0**-23
_BEYOND_ROUNDING = 8  # times the most that rounding is seen to do
_OUTLIERS = 0.01  # the share of frames in which rounding may tip a branch
_MANY, _NEARLY_ALL = 10, 0.9  # frames, and a share of them
_MOST_SUSPECTS = 10
_SAMPLE = 200  # frames, from which the suspects are ranked


def _size(miss: Miss | None) -> float:
    return miss.size if miss else 0.0


def _does_something(statement: Statement) -> bool:
    """A docstring does not."""
    return bool(statement.targets or statement.value.operands or statement.value.destination)


class Diagnosis:
    """Rounding's reach in a column is how far the given port and two builds of it lie apart."""

    def __init__(self, scorer: Scorer, build: Build) -> None:
        self._scorer, self._study, self._build = scorer, scorer.study, build

    def _extremes(self) -> Iterator[Errors]:
        study, runner = self._study, self._scorer.runner
        yield runner.errors(study.port, study.frames) or {}
        for debug in False, True:
            version = study.version(Setting(), self._build._replace(debug=debug))
            yield runner.errors(port_of(version), study.frames) or {}

    @cached_property
    def _reach(self) -> dict[Column, float]:
        runs = [by_column(errors) for errors in self._extremes()]
        reach = defaultdict(float)
        for column in {column for run in runs for column in run}:
            frames = {frame for run in runs for frame in run[column]}
            sizes = [[_size(run[column].get(frame)) for run in runs] for frame in frames]
            gaps = sorted(filter(math.isfinite, (max(each) - min(each) for each in sizes)))
            reach[column] = max(gaps[: len(gaps) - math.ceil(_OUTLIERS * len(gaps))], default=0.0)
        return reach

    def _is_beyond_rounding(self, miss: Miss) -> bool:
        if math.isnan(miss.size):
            return True
        reach = max(self._reach[miss.column], abs(miss.expected) * _FLOAT_SPACING)
        return abs(miss.size) > _BEYOND_ROUNDING * reach

    def is_logic(self, misses: dict[Frame, Miss]) -> bool:
        """Whether a column misses by more than any rounding could explain.

        A few small misses prove nothing, since untraced state may have drifted.
        """
        beyond = list(filter(self._is_beyond_rounding, misses.values()))
        return len(beyond) >= _MANY or sum(e.units >= GROSS for e in beyond) >= len(misses) / 2

    def has_logic_error(self, errors: Errors) -> bool:
        """Whether any column does."""
        return any(map(self.is_logic, by_column(errors).values()))

    def is_all_logic(self, errors: Errors) -> bool:
        """Whether many frames have such a miss, and hardly any are wrong without one."""
        enough = max(_MANY, _NEARLY_ALL * len(errors))
        large = [e.misses for e in errors.values() if any(miss.units > LARGE for miss in e.misses)]
        if len(large) < enough:
            return False
        return sum(any(map(self._is_beyond_rounding, each)) for each in large) >= enough

    def suspects(self, errors: Errors) -> dict[Column, list[Statement]]:
        """Rank what feeds each wrong column: it should feed many wrong values, and few right."""
        feeds, wrong = self._scorer.feeds, by_column(errors)
        frames = spread(self._study.frames, _SAMPLE)
        right = Counter[int]()
        for frame in frames:
            for column, value in zip(frame.trace.fields, frame.row.state, strict=True):
                if value is not None and frame not in wrong.get(column, ()):
                    right[feeds.feeding(frame, column)] += len(self._study.frames) // len(frames)
        fed = {}
        for column, misses in wrong.items():
            some = spread(list(misses), _SAMPLE)
            masks = [feeds.feeding(frame, column) for frame in some] * (len(misses) // len(some))
            fed[column] = feeds.counts(Counter(masks))
        guilty, innocent = sum(fed.values(), Counter[Statement]()), feeds.counts(right)
        by_frames = self._scorer.suspicion(errors)

        def suspicion(statement: Statement) -> tuple[float, bool]:
            computes = any(each.form in (Form.ARITHMETIC, Form.MEMBER) for each in statement.walk())
            by_values = guilty[statement] / math.sqrt(guilty[statement] + innocent[statement])
            return by_values * by_frames(statement), computes

        found = {}
        for column, counts in fed.items():
            most = max(counts.values(), default=0)
            usual = [each for each in counts if counts[each] >= most / 4 and _does_something(each)]
            found[column] = sorted(usual, key=suspicion, reverse=True)[:_MOST_SUSPECTS]
        return found
