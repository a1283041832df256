"""Fits a port to the start of its traces, and judges it on the rest."""

import time
from collections.abc import Callable

from cna_math.sync._jit.switches import Setting
from cna_math.sync._program.model import Statement
from cna_math.sync._search import undecided
from cna_math.sync._search.diagnosis import Diagnosis
from cna_math.sync._search.fitter import Fitter
from cna_math.sync._search.screen import Fit, Screen
from cna_math.sync._search.study import Study
from cna_math.sync._trace.reader import Trace

_FITTED_SHARE, _MOST_FITTED_AT_FIRST = 0.75, 3000
_FIRST_LOOK = 60


class Solver:
    """After `solve`, `errors` has the misses of `version` on every frame."""

    def __init__(self, study: Study, progress: Callable[[str], None], seconds: float) -> None:
        self._study, self._progress = study, progress
        self._screen, self._started = Screen(study), time.monotonic()
        self.diagnosis = Diagnosis(self._screen)
        self._fitter = Fitter(
            self._screen,
            self._started + seconds,
            self._report,
            lambda fit: self.diagnosis.has_logic_error(fit.errors),
        )
        self.version = study.version(Setting())
        self.errors = self._screen.bench.errors(self.version, study.frames)
        self.is_late = False

    @property
    def fitted(self) -> int:
        """How many frames the search has looked at."""
        return sum(bool(frame.row.frame) for frame in self._screen.frames)

    def _report(self, fit: Fit) -> None:
        count = len(fit.version.setting)
        self._progress(
            f"with {count} switch{'es' * (count != 1)}, {len(fit.errors):,} of the "
            f"{self.fitted:,} steps being fitted differ ({time.monotonic() - self._started:.0f} s)"
        )

    def solve(self) -> None:
        """Search. If the frames that were held back miss, more of them are fitted."""
        frames = self._study.frames
        lengths = {frame.trace: frame.row.frame for frame in frames}
        ends = {t: min(round(n * _FITTED_SHARE), _MOST_FITTED_AT_FIRST) for t, n in lengths.items()}
        self._progress(
            f"by the rules alone, {len(self.errors):,} of {sum(lengths.values()):,} steps differ"
        )
        while self.errors:
            ends = self._reaching_a_miss(ends, lengths)
            self._screen.frames = [each for each in frames if each.row.frame <= ends[each.trace]]
            fit = self._fitter.fit(self.version)
            self.version = self._study.version(fit.version.setting)
            self.is_late = self._fitter.is_late
            self.errors = self._screen.bench.errors(self.version, frames)
            if fit.errors:
                break
            self._progress(f"of the steps that were held back, {len(self.errors):,} differ")

    def _reaching_a_miss(
        self, ends: dict[Trace, int], lengths: dict[Trace, int]
    ) -> dict[Trace, int]:
        first = min(self.errors, key=lambda frame: frame.row.frame - ends[frame.trace])
        if first.row.frame <= ends[first.trace]:
            return ends
        rest = min(lengths[first.trace] - first.row.frame, 2 * _MOST_FITTED_AT_FIRST)
        return ends | {first.trace: first.row.frame + rest // 2}

    def undecided(self) -> list[Statement]:
        """Return the statements that fit the traces as well with some rounding the other way."""
        self._progress("looking for lines that the trace leaves undecided")
        return undecided.find(self._screen, self.version, lambda: self._fitter.is_late)
