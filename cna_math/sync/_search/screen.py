"""Judges a version quickly, on a few of the frames whose wrong columns its changes feed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cna_math.sync._program.model import Statement
from cna_math.sync._search import bench
from cna_math.sync._search.bench import Bench, Errors
from cna_math.sync._search.feeds import Feeds
from cna_math.sync._search.study import Frame, Study, Version

_FIRST_LOOK, _FIRST_IN_ORDER, _WRONG_FRAMES, _RIGHT_FRAMES = 20, 8, 100, 100


@dataclass(eq=False)
class Fit:
    """A version, with its misses on the frames that are being fitted."""

    version: Version
    errors: Errors
    fed: dict[Frame, int] = field(default_factory=dict)
    """The statements that feed each frame's wrong columns."""


class Estimate(NamedTuple):
    """How much a version gains, in all and as a share of the misses that it could mend."""

    gain: float
    share: float


def spread(frames: Sequence[Frame], count: int) -> list[Frame]:
    """Return at most so many frames, evenly spaced."""
    size = min(count, len(frames))
    return [frames[place * len(frames) // size] for place in range(size)]


class Screen:
    """`frames` are the ones being fitted: the first so many of each trace."""

    def __init__(self, study: Study) -> None:
        self.study, self.bench, self.feeds = study, Bench(study), Feeds(study)
        self.frames: list[Frame] = []
        self._ran: list[int] = []
        self._lasting = self.feeds.lasting
        self._saved: Version | None = None

    def begin(self, version: Version) -> Fit:
        """Measure the version that a search of the current frames starts from."""
        self._ran = [self.feeds.ran(frame) for frame in self.frames]
        self._saved = None
        return self._fit(version, self.bench.errors(version, self.frames))

    def adopt(self, fit: Fit) -> None:
        """Let the snapshots follow a version, if it changes what the trace leaves out."""
        if self._saved and self.feeds.mask(fit.version.changes(self._saved)) & self._lasting:
            self._saved = None

    def _fit(self, version: Version, errors: Errors) -> Fit:
        fit = Fit(version, errors, dict.fromkeys(errors, 0))
        for frame, error in errors.items():
            for miss in error.misses:
                fit.fed[frame] |= self.feeds.feeding(frame, miss.column)
        return fit

    def measure(self, version: Version, most: float = math.inf) -> Fit | None:
        """Run all the frames. Return `None` if the port fails, or misses by more than `most`."""
        errors = self.bench.in_order(version, self.frames, most)
        return None if errors is None else self._fit(version, errors)

    def suspects(self, fit: Fit, widely: bool) -> list[Statement]:
        """Return the statements that feed a wrong column, or `widely` all that ran before one."""
        mask = 0
        for frame, fed in fit.fed.items():
            mask |= self.feeds.ran(frame) | self._lasting if widely else fed
        return self.feeds.among(mask)

    def can_skip(self, fit: Fit, version: Version) -> bool:
        """Whether a version can be run on some frames without running those before them."""
        if self._saved is None:
            self._saved = fit.version
            self.bench.take_snapshots(fit.version, self.frames)
        changed = self.feeds.mask(version.changes(self._saved))
        return self.bench.has_snapshots and not changed & self._lasting

    def reaching(self, changed: int) -> list[Frame]:
        """Return the frames, after each trace's first row, that run one of some statements."""
        pairs = zip(self.frames, self._ran, strict=True)
        return [frame for frame, ran in pairs if ran & changed and frame.row.frame]

    def estimate(self, fit: Fit, version: Version, widely: bool) -> Estimate | None:
        """Return what a version gains on a fit, or `None` if it mends nothing."""
        changed = self.feeds.mask(version.changes(fit.version))
        fed = {f: self.feeds.ran(f) | self._lasting for f in fit.fed} if widely else fit.fed
        wrong = [frame for frame, statements in fed.items() if statements & changed]
        if not wrong:
            return None
        if wrong[0].row.frame == 0 or not self.can_skip(fit, version):
            return self._estimate_in_order(fit, version, wrong)
        wrong = [frame for frame in wrong if frame.row.frame]
        first = self._gains(fit, version, spread(wrong, _FIRST_LOOK))
        if not any(gain > 0 for gain in first):
            return None
        right = [frame for frame in self.reaching(changed) if not fed.get(frame, 0) & changed]
        some_wrong, some_right = spread(wrong, _WRONG_FRAMES), spread(right, _RIGHT_FRAMES)
        if not (gains := self._gains(fit, version, some_wrong + some_right)):
            return None
        gain = sum(gains[: len(some_wrong)]) * len(wrong) / len(some_wrong)
        gain += sum(gains[len(some_wrong) :]) * len(right) / max(1, len(some_right))
        mendable = self._mendable(fit, some_wrong, changed) * len(wrong) / len(some_wrong)
        return Estimate(gain, round(gain / mendable, 6))

    def _mendable(self, fit: Fit, frames: list[Frame], changed: int) -> float:
        weights = [
            miss.weight
            for frame in frames
            for miss in fit.errors[frame].misses
            if self.feeds.feeding(frame, miss.column) & changed
        ]
        return sum(weights) or sum(fit.errors[frame].weight for frame in frames)

    def _gains(self, fit: Fit, version: Version, frames: list[Frame]) -> list[float]:
        errors = self.bench.apart(version, frames)
        return [] if errors is None else bench.gains(fit.errors, errors, frames)

    def _estimate_in_order(self, fit: Fit, version: Version, wrong: list[Frame]) -> Estimate | None:
        for some in wrong[:_FIRST_IN_ORDER], wrong[: 2 * _FIRST_LOOK]:
            frames = self.frames[: self.frames.index(some[-1]) + 1]
            before = sum(fit.errors[frame].weight for frame in frames if frame in fit.errors)
            errors = self.bench.in_order(version, frames, 2 * before)
            gains = [] if errors is None else bench.gains(fit.errors, errors, frames)
            if not any(gain > 0 for gain in gains):
                return None
        share = sum(gains) / sum(fit.errors[frame].weight for frame in some)
        return Estimate(share * sum(fit.errors[frame].weight for frame in wrong), round(share, 6))

    def may_mend_all(self, fit: Fit, version: Version) -> bool:
        """Whether a version is exact on the first few frames in which a fit misses."""
        changed = self.feeds.mask(version.changes(fit.version))
        if not all(statements & changed for statements in fit.fed.values()):
            return False
        wrong = list(fit.errors)[:_FIRST_IN_ORDER]
        if all(frame.row.frame for frame in wrong) and self.can_skip(fit, version):
            return self.bench.apart(version, wrong) == {}
        return self.bench.in_order(version, self.frames, 0) is not None
