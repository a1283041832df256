"""Scores versions: exactly on all the frames being fitted, or quickly on a sample of them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cna_math.sync._program.model import Statement
from cna_math.sync._replay.port import Port
from cna_math.sync._search import misses
from cna_math.sync._search.feeds import Feeds
from cna_math.sync._search.misses import Errors
from cna_math.sync._search.runner import Runner, port_with
from cna_math.sync._search.snapshots import Snapshots
from cna_math.sync._search.study import Frame, Study, Version

_FIRST_LOOK, _SAMPLE, _FEW = 12, 60, 30  # frames
_PRIME = 0.75  # the share of the highest suspicion that a prime suspect has
_NEAR_THE_START = 150  # frames, which are run in order more cheaply than snapshots are taken


@dataclass(eq=False)
class Fit:
    """A version, with its misses on the frames that are being fitted."""

    version: Version
    errors: Errors
    feeds: Feeds

    @cached_property
    def fed(self) -> dict[Frame, int]:
        """The statements that feed each wrong frame's misses.

        A few gross misses may come from a rounding that tipped a branch, anywhere in their frames.
        """
        fed = dict.fromkeys(self.errors, 0)
        gross = [frame for frame, error in self.errors.items() if error.is_gross]
        if len(gross) <= _FEW:
            fed |= {frame: self.feeds.ran(frame) for frame in gross}
        for frame, error in self.errors.items():
            for miss in error.misses:
                fed[frame] |= self.feeds.feeding(frame, miss.column)
        return fed


class Estimate(NamedTuple):
    """How much a version gains, in all and as a share of the misses that it could mend."""

    gain: float
    share: float


def spread(frames: Sequence[Frame], count: int) -> list[Frame]:
    """Return at most so many frames, evenly spaced."""
    size = min(count, len(frames))
    return [frames[place * len(frames) // size] for place in range(size)]


def port_of(version: Version) -> Port:
    """Return a port that computes what a version does."""
    return port_with(version.study.port, version.study.code(version.spelling))


class Scorer:
    """Answers how well a version fits `frames`, which are the first so many of each trace.

    `measure` is exact, and costs a run of them all. `estimate` is what makes a search affordable:
    it runs a dozen of the wrong frames that the version's changes feed, and drops the version if
    none gets better. Only then does it sample more, right frames included, to see what it breaks.

    A `thorough` scorer takes no shortcut that can overlook a gain. It suspects all that has run,
    and runs frames in order, since a rounding can reach a column through state that is not traced.
    """

    def __init__(self, study: Study, runner: Runner) -> None:
        self.study, self.runner, self.feeds = study, runner, Feeds(study)
        self.thorough = False
        self.choose_frames(study.frames)

    def choose_frames(self, frames: list[Frame]) -> None:
        """Set the frames that are being fitted."""
        self.frames = frames
        self._places = {frame: place for place, frame in enumerate(frames)}
        self._ran: list[int] = []
        self._saved: tuple[Version, Snapshots] | None = None

    def begin(self, version: Version) -> Fit:
        """Measure a version that has to run: raise `PortError` if it does not."""
        return Fit(version, dict(self.runner.steps(port_of(version), self.frames)), self.feeds)

    def measure(
        self, version: Version, most: float = math.inf, enough: float = math.inf
    ) -> Fit | None:
        """Run the frames in order. `most` and `enough` end that early, as for `Runner.errors`."""
        errors = self.runner.errors(port_of(version), self.frames, most=most, enough=enough)
        return None if errors is None else Fit(version, errors, self.feeds)

    def adopt(self, fit: Fit) -> None:
        """Drop the snapshots, if the search has moved on to a version that leaves other state."""
        if self._saved and self.is_lasting(fit.version, self._saved[0]):
            self._saved = None

    def is_lasting(self, version: Version, other: Version) -> bool:
        """Whether two versions differ in state that the trace leaves out, and so never resets."""
        return bool(self.feeds.mask(version.changes(other)) & self.feeds.lasting)

    def snapshots(self, version: Version) -> Snapshots | None:
        """Return snapshots of the frames if there can be any, and take them with a version."""
        if self._saved is None:
            self._saved = version, Snapshots(self.runner, port_of(version), self.frames)
        return self._saved[1] if self._saved[1].are_sound else None

    def is_early(self, frame: Frame) -> bool:
        """Whether a frame is best reached by running those before it."""
        return self._places[frame] < _NEAR_THE_START

    def up_to(self, frame: Frame) -> list[Frame]:
        """Return the frames from the first to that one."""
        return self.frames[: self._places[frame] + 1]

    def reaching(self, statements: int) -> list[Frame]:
        """Return the frames, after each trace's first row, that run one of some statements."""
        self._ran = self._ran or [
            self.feeds.ran(each) if each.row.frame else 0 for each in self.frames
        ]
        return [
            frame for frame, ran in zip(self.frames, self._ran, strict=True) if ran & statements
        ]

    def _fed(self, fit: Fit) -> dict[Frame, int]:
        if not self.thorough:
            return fit.fed
        fed, ran = {}, 0
        for frame in self.frames:
            ran |= self.feeds.ran(frame)
            if frame in fit.errors:
                fed[frame] = ran
        return fed

    def suspects(self, fit: Fit) -> list[Statement]:
        """Return the statements that may be the cause of a miss."""
        mask = 0
        for fed in self._fed(fit).values():
            mask |= fed
        return self.feeds.among(mask)

    def suspicion(self, errors: Errors) -> Callable[[Statement], float]:
        """Return a measure that is high for a statement that runs in wrong frames, and few others.

        It is Ochiai's coefficient, from fault localisation, but for a constant factor.
        """
        ran = self.feeds.counts(Counter(map(self.feeds.ran, self.frames)))
        wrong = self.feeds.counts(Counter(map(self.feeds.ran, errors)))
        return lambda statement: (wrong[statement] + 0.5) / math.sqrt(ran[statement] + 1)

    def prime_suspects(self, fit: Fit) -> list[Statement]:
        """Return the suspects that stand out from the rest, if any do."""
        suspects, suspicion = self.suspects(fit), self.suspicion(fit.errors)
        bar = _PRIME * max(map(suspicion, suspects), default=0)
        prime = [each for each in suspects if suspicion(each) >= bar]
        return prime if 2 * len(prime) < len(suspects) else []

    def estimate(self, fit: Fit, version: Version) -> Estimate | None:
        """Return what a version gains on a fit, or `None` if it mends nothing."""
        changed = self.feeds.mask(version.changes(fit.version))
        wrong = [frame for frame, statements in self._fed(fit).items() if statements & changed]
        if not wrong:
            return None
        if not self.thorough:  # through untraced state, a line may feed many frames in name only
            wrong = [frame for frame in wrong if self.feeds.ran(frame) & changed] or wrong
        is_dense = len(wrong) >= _SAMPLE and self.is_early(wrong[_SAMPLE - 1])
        if self.thorough or is_dense or wrong[0].row.frame == 0:
            return self._in_order(fit, version, wrong, changed)
        snapshots = self.snapshots(fit.version)
        if snapshots is None or self.is_lasting(version, fit.version):
            return self._in_order(fit, version, wrong, changed)
        return self._from_snapshots(snapshots, fit, version, wrong, changed)

    def _from_snapshots(
        self, snapshots: Snapshots, fit: Fit, version: Version, wrong: list[Frame], changed: int
    ) -> Estimate | None:
        port = port_of(version)

        def gains(frames: list[Frame]) -> list[float]:
            errors = snapshots.errors(port, frames)
            return [] if errors is None else misses.gains(fit.errors, errors, frames)

        wrong = [frame for frame in wrong if frame.row.frame]
        if not any(gain > 0 for gain in gains(spread(wrong, _FIRST_LOOK))):
            return None
        right = [each for each in self.reaching(changed) if not fit.fed.get(each, 0) & changed]
        some_wrong, some_right = spread(wrong, _SAMPLE), spread(right, _SAMPLE)
        found = gains(some_wrong + some_right)
        scale = len(wrong) / len(some_wrong)
        gain = sum(found[: len(some_wrong)]) * scale
        gain += sum(found[len(some_wrong) :]) * len(right) / max(1, len(some_right))
        return Estimate(gain, round(gain / scale / self._mendable(fit, some_wrong, changed), 6))

    def _in_order(
        self, fit: Fit, version: Version, wrong: list[Frame], changed: int
    ) -> Estimate | None:
        port = port_of(version)
        for some in wrong[:_FIRST_LOOK], wrong[:_SAMPLE]:
            frames = self.up_to(some[-1])
            before = sum(misses.weight(fit.errors, frame) for frame in frames)
            errors = self.runner.errors(port, frames, most=2 * before)
            gains = [] if errors is None else misses.gains(fit.errors, errors, frames)
            if not any(gain > 0 for gain in gains):
                return None
            if len(some) == len(wrong):
                break
        share = sum(gains) / self._mendable(fit, some, changed)
        return Estimate(sum(gains) * len(wrong) / len(some), round(share, 6))

    def _mendable(self, fit: Fit, frames: list[Frame], changed: int) -> float:
        weights = [
            miss.weight
            for frame in frames
            for miss in fit.errors[frame].misses
            if self.feeds.feeding(frame, miss.column) & changed
        ]
        return sum(weights) or sum(fit.errors[frame].weight for frame in frames)

    def may_mend_all(self, fit: Fit, version: Version) -> bool:
        """Whether a version's changes feed all of a fit's misses, and mend the first few."""
        changed = self.feeds.mask(version.changes(fit.version))
        if not all(statements & changed for statements in fit.fed.values()):
            return False
        wrong = list(fit.errors)[:_FIRST_LOOK]
        if not wrong or self.is_early(wrong[0]) or not all(each.row.frame for each in wrong):
            return True  # a run in order finds out as quickly
        snapshots = None if self.is_lasting(version, fit.version) else self.snapshots(fit.version)
        return snapshots is None or snapshots.errors(port_of(version), wrong, 1) == {}
