"""Fits a port to the start of its traces, and judges it on the rest."""

from collections.abc import Callable, Sequence

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.switches import Setting
from cna_math.sync._search.clock import OutOfTime
from cna_math.sync._search.diagnosis import Diagnosis
from cna_math.sync._search.fitter import Fitter
from cna_math.sync._search.scorer import Fit, Scorer
from cna_math.sync._search.simplifier import Simplifier
from cna_math.sync._search.study import Version
from cna_math.sync._stored.comments import described
from cna_math.sync._trace.reader import Trace

_FITTED_SHARE, _MOST_FITTED_AT_FIRST = 0.75, 3000
_ENOUGH_MISSES = 200  # frames. If many more miss, the search starts on these, which is quicker.


class Solver:
    """`version` is the best so far. After `solve`, `errors` has its misses on every frame."""

    def __init__(self, scorer: Scorer, start: Version, progress: Callable[[str], None]) -> None:
        self._scorer, self._study, self._progress = scorer, scorer.study, progress
        self.diagnosis = Diagnosis(scorer, start.build)
        self.version, self.errors = start, scorer.begin(start).errors
        self._lengths = {frame.trace: frame.row.frame for frame in self._study.frames}
        self.fitted = 0
        """How many frames the search has looked at."""
        self.is_late = False

    def solve(self, builds: Sequence[Build], stored: Setting, until: float) -> None:
        """Search among some builds, until the clock shows so many seconds."""
        how = "with what the port has stored" if self.version.setting else "by the rules alone"
        steps = sum(self._lengths.values())
        self._progress(f"{how}, {len(self.errors):,} of {steps:,} steps differ")
        if not self.errors:
            return
        try:
            with self._scorer.runner.clock.until(until):
                self._search(builds, stored)
        except OutOfTime:
            self.is_late = True
            self._judge()

    def _search(self, builds: Sequence[Build], stored: Setting) -> None:
        """If the frames that were held back miss, more of them are fitted."""
        scorer = self._scorer
        fitter = Fitter(scorer, builds, self._accept, self.diagnosis)
        simplifier = Simplifier(scorer, builds, stored, self._accept)
        ends = {
            trace: min(round(length * _FITTED_SHARE), _MOST_FITTED_AT_FIRST)
            for trace, length in self._lengths.items()
        }
        while self.errors:
            ends = self._reaching_a_miss(ends)
            frames = [each for each in self._study.frames if each.row.frame <= ends[each.trace]]
            self.fitted = sum(ends.values())
            wrong = [each for each in frames if each in self.errors]
            if len(wrong) > 2 * _ENOUGH_MISSES:
                scorer.choose_frames(frames[: frames.index(wrong[_ENOUGH_MISSES])])
                fitter.descend(scorer.begin(self.version))
            scorer.choose_frames(frames)
            fit = simplifier.simplify(fitter.fit(scorer.begin(self.version)))
            self._judge()
            if fit.errors:
                break
            self._progress(f"of the steps that were held back, {len(self.errors):,} differ")

    def _judge(self) -> None:
        """Spell the best version anew, as a later sync will, and run it on all the frames."""
        self.version = self._study.version(self.version.setting, self.version.build)
        self._scorer.choose_frames(self._study.frames)
        self.errors = self._scorer.begin(self.version).errors

    def _accept(self, fit: Fit) -> None:
        self.version = fit.version
        self._scorer.adopt(fit)
        build, count = fit.version.build, len(fit.version.setting)
        how = "with 1 departure" if count == 1 else f"with {count} departures"
        how += "" if build == Build() else f" from {described(build)}"
        steps = sum(bool(frame.row.frame) for frame in self._scorer.frames)
        self._progress(
            f"{how}, {len(fit.errors):,} of the {steps:,} steps being fitted "
            f"differ ({self._scorer.runner.clock.elapsed:.0f} s)"
        )

    def _reaching_a_miss(self, ends: dict[Trace, int]) -> dict[Trace, int]:
        first = min(self.errors, key=lambda frame: frame.row.frame - ends[frame.trace])
        if first.row.frame <= ends[first.trace]:
            return ends
        rest = min(self._lengths[first.trace] - first.row.frame, 2 * _MOST_FITTED_AT_FIRST)
        return ends | {first.trace: first.row.frame + rest // 2}
