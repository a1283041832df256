"""Descends from a version to one that fits better, one move at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cna_math.sync._jit.build import Build
from cna_math.sync._program.model import Statement
from cna_math.sync._search import misses
from cna_math.sync._search.diagnosis import Diagnosis
from cna_math.sync._search.moves import Move, Tier, cost, double_fields, flip, likely_doubles, moves
from cna_math.sync._search.scorer import Estimate, Fit, Scorer
from cna_math.sync._search.study import Version

_DECISIVE = 0.9  # a move that mends this share of its misses needs no rival from a later tier
_TELLING = 0.25  # one that mends this share needs no rival from beyond the prime suspects
_PRICE = 0.02  # the share of its gain that a move pays for each unit of its cost
_MOST_CONFIRMED, _MOST_RUNNERS_UP, _MOST_DETOURS = 6, 16, 10
_LIKELY = (Tier.BUILD, Tier.NEAR_MISS, Tier.COARSE, Tier.FINE)


class _Option(NamedTuple):
    move: Move
    version: Version
    estimate: Estimate
    merit: float


def neighbours(
    version: Version, tried: Iterable[Move], seen: set[object], check: Callable[[], None]
) -> Iterator[tuple[Move, Version]]:
    """Yield each move that leads to marks which have not been `seen`, with its version."""
    seen |= {version.prediction.key, version.entries}
    for move in tried:
        check()
        neighbour = move.made_from(version)
        if neighbour.prediction.key not in seen:
            if neighbour.entries not in seen:
                yield move, neighbour
            seen |= {neighbour.prediction.key, neighbour.entries}


class Fitter:
    """A greedy search, with a way out of the places where greed gets stuck.

    It estimates the moves of one tier after another, until one is decisive. It measures the best
    few on all the frames, and takes the winner. The losers that also gained are tried first in the
    next round, since departures in different methods seldom bear on one another.

    In a large port most of the time goes on methods that are innocent, so the prime suspects get
    a round of their own first. `accept` is told of each step.
    """

    def __init__(
        self,
        scorer: Scorer,
        builds: Sequence[Build],
        accept: Callable[[Fit], None],
        diagnosis: Diagnosis,
    ) -> None:
        self._scorer, self._builds = scorer, builds
        self._accept, self._diagnosis = accept, diagnosis
        self._runners_up: list[_Option] = []

    def descend(self, fit: Fit) -> Fit:
        """Take likely steps for as long as there are any."""
        while fit.errors and (better := self._follow_up(fit) or self._likely_step(fit)):
            fit = better
            self._accept(fit)
        return fit

    def fit(self, fit: Fit) -> Fit:
        """Return the best fit that can be found from one, by any means."""
        while (fit := self.descend(fit)).errors and (better := self._unlikely_step(fit)):
            fit = better
            self._accept(fit)
        return fit

    def _follow_up(self, fit: Fit) -> Fit | None:
        """Take a runner-up of the last round, if the steps since have not taken its gain."""
        promised = {each.move: each.estimate.gain for each in self._runners_up}
        options = self._estimated(fit, list(promised)[:_MOST_RUNNERS_UP], set())
        kept = [each for each in options if each.estimate.gain > promised[each.move] / 2 > 0]
        return self._best(fit, kept)

    def _likely_step(self, fit: Fit) -> Fit | None:
        if self._diagnosis.is_all_logic(fit.errors):
            options = self._estimated(fit, self._far_reaching(fit), set())
            return self._best(fit, [each for each in options if each.estimate.share >= _TELLING])
        prime = self._scorer.prime_suspects(fit)
        better = self._step_among(fit, prime, _TELLING) if prime else None
        return better or self._step_among(fit, self._scorer.suspects(fit), -math.inf)

    def _step_among(self, fit: Fit, suspects: list[Statement], least_share: float) -> Fit | None:
        seen: set[object] = set()
        options: list[_Option] = []
        for tier in _LIKELY:
            found = self._estimated(fit, moves(fit.version, suspects, tier, self._builds), seen)
            options += [each for each in found if each.estimate.share >= least_share]
            self._runners_up = sorted(options, key=lambda each: -each.merit)
            if tier is Tier.FINE or any(each.estimate.share >= _DECISIVE for each in options):
                if better := self._best(fit, options):
                    return better
                options = [each for each in options if each.estimate.share < _DECISIVE]
        return None

    def _far_reaching(self, fit: Fit) -> Iterator[Move]:
        """Yield the moves that can mend large misses: a double, or a drift in untraced state."""
        version, feeds, suspects = fit.version, self._scorer.feeds, self._scorer.suspects(fit)
        yield from moves(version, suspects, Tier.BUILD, self._builds)
        doubles = [*likely_doubles(version, suspects), *double_fields(version, suspects)]
        yield from (flip(version.setting, each) for each in doubles)
        yield from moves(version, feeds.among(feeds.mask(suspects) & feeds.lasting), Tier.FINE)

    def _unlikely_step(self, fit: Fit) -> Fit | None:
        if self._diagnosis.is_all_logic(fit.errors):
            return None
        if better := self._best(fit, self._options(fit, [Tier.UNLIKELY], set())):
            return better
        if self._diagnosis.has_logic_error(fit.errors):
            return None
        return self._thoroughly(fit) or self._detour(fit)

    def _options(self, fit: Fit, tiers: Iterable[Tier], seen: set[object]) -> list[_Option]:
        statements = self._scorer.suspects(fit)
        tried = (m for tier in tiers for m in moves(fit.version, statements, tier, self._builds))
        return self._estimated(fit, tried, seen)

    def _estimated(self, fit: Fit, tried: Iterable[Move], seen: set[object]) -> list[_Option]:
        """Return the moves that mend something. None can beat one that mends all."""
        options, whole = [], misses.total(fit.errors)
        for move, version in neighbours(fit.version, tried, seen, self._scorer.runner.clock.check):
            if estimate := self._scorer.estimate(fit, version):
                price = _PRICE * (cost(version.setting) - cost(fit.version.setting))
                merit = estimate.gain - price * abs(estimate.gain)
                options.append(_Option(move, version, estimate, merit))
                may_be_all = estimate.share == 1 and estimate.gain > whole / 2
                if may_be_all and self._scorer.measure(version, 0):
                    return options[-1:]
        return options

    def _best(self, fit: Fit, options: list[_Option]) -> Fit | None:
        """Take the best of the likely options, as measured on all the frames."""
        likely = sorted((e for e in options if e.estimate.gain > 0), key=lambda each: -each.merit)
        best, best_merit, whole = None, 0.0, misses.total(fit.errors)
        for option in likely[:_MOST_CONFIRMED]:
            if best and (option.merit < 0.7 * best_merit or not best.errors):
                break
            trial = self._scorer.measure(option.version, whole)
            if trial and misses.is_better(fit.errors, trial.errors):
                gain = whole - misses.total(trial.errors)
                if (merit := gain * option.merit / option.estimate.gain) > best_merit:
                    best, best_merit = trial, merit
        return best

    def _detour(self, fit: Fit) -> Fit | None:
        """Go by way of a version that is no better, since two roundings can hide each other."""
        setting = fit.version.setting
        versions = [fit.version.with_setting(setting.minus(each)) for each in setting.in_order]
        versions += [each.version for each in self._runners_up[:_MOST_DETOURS]]
        for version in versions:
            if detour := self._scorer.measure(version):
                seen: set[object] = {fit.version.entries}
                better = self._best(detour, self._options(detour, _LIKELY[1:], seen)) or detour
                if misses.is_better(fit.errors, better.errors):
                    return better
        return None

    def _thoroughly(self, fit: Fit) -> Fit | None:
        self._scorer.thorough = True
        try:
            return self._best(fit, self._options(fit, Tier, set()))
        finally:
            self._scorer.thorough = False
