"""Drops the switches that a fit does not need, and puts likelier ones in place of others.

A greedy search can take two fine switches where one coarse switch is the cause. Both fit the
trace, but only the cause also holds on the lines and values that the trace did not reach.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

from cna_math.sync._jit.build import Build
from cna_math.sync._jit.switches import Setting
from cna_math.sync._search import misses
from cna_math.sync._search.fitter import neighbours
from cna_math.sync._search.moves import Tier, cost, moves
from cna_math.sync._search.scorer import Fit, Scorer
from cna_math.sync._search.study import Version

_MOST_IN_PAIRS = 6  # switches. With more, there are too many pairs to try.
_ENOUGH_MISSES = 12  # to tell what a switch was there for


class Simplifier:
    """It never drops the `stored` switches, which an earlier trace may have needed."""

    def __init__(
        self,
        scorer: Scorer,
        builds: Sequence[Build],
        stored: Setting,
        accept: Callable[[Fit], None],
    ) -> None:
        self._scorer, self._builds, self._stored, self._accept = scorer, builds, stored, accept

    def simplify(self, fit: Fit) -> Fit:
        """Return a fit that is as good, and whose switches cost no more."""
        while simpler := next(filter(None, self._tries(fit)), None):
            fit = simpler
            self._accept(fit)
        return fit

    def _tries(self, fit: Fit) -> Iterator[Fit | None]:
        version = fit.version
        new = [each for each in version.setting.in_order if each not in self._stored]
        groups = [(each,) for each in new]
        pairs = list(itertools.combinations(new, 2)) if len(new) <= _MOST_IN_PAIRS else []
        without = [version.with_setting(version.setting.minus(*each)) for each in [*groups, *pairs]]
        for other in without:
            yield self._if_as_good(fit, other)
        if fit.errors or not new:
            return
        for build in self._builds:
            for setting in self._stored, *(each.setting for each in without[: len(new)]):
                if build != version.build:
                    yield self._if_as_good(fit, version.study.version(setting, build))
        for other in without:
            yield self._replace(fit, other)

    def _if_as_good(self, fit: Fit, version: Version) -> Fit | None:
        """A switch that leaves a column about as often wrong has only chased a larger mistake."""
        trial = self._scorer.measure(version, 2 * misses.total(fit.errors))
        if trial is None:
            return None
        before, after = misses.by_column(fit.errors), misses.by_column(trial.errors)
        counts = [(len(before[column]), len(found)) for column, found in after.items()]
        return trial if all(new <= old + 3 * math.sqrt(old) for old, new in counts) else None

    def _replace(self, fit: Fit, base: Version) -> Fit | None:
        """Find one cheaper move that stands in for the switch, or the pair, that `base` lacks."""
        is_pair = len(fit.version.setting - base.setting) > 1
        methods = {base.prediction.methods[each.routine] for each in base.changes(fit.version)}
        if is_pair and len(methods) > 2:
            return None
        if not (start := self._scorer.measure(base, enough=_ENOUGH_MISSES)):
            return None
        saved = cost(fit.version.setting) - cost(base.setting) - 1e-6
        prime, within = self._scorer.prime_suspects(start), base.prediction.methods
        suspects = self._scorer.suspects(start)
        statements = [e for e in suspects if e in prime or within[e.routine] in methods]
        tiers = [Tier.NEAR_MISS, Tier.COARSE] if is_pair else [Tier.COARSE, Tier.FINE]
        cheaper = (
            move
            for tier in tiers
            for move in moves(base, statements, tier)
            if cost(move.on) - cost(move.off) < saved and self._stored.isdisjoint(move.off)
        )
        for _, other in neighbours(base, cheaper, set(), self._scorer.runner.clock.check):
            if self._scorer.may_mend_all(start, other) and (found := self._if_as_good(fit, other)):
                return found
        return None
