"""Fits the switches to some frames: greedily, coarse ones first, and then as few as will do."""

import itertools
import math
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cna_math.sync._jit.switches import Setting
from cna_math.sync._search import bench
from cna_math.sync._search.bench import Errors
from cna_math.sync._search.moves import Grain, Moves, cost
from cna_math.sync._search.screen import Estimate, Fit, Screen
from cna_math.sync._search.study import Version

_DECISIVE = 0.9  # a coarse switch that mends this share of its misses needs no finer rival
_PRICE = 0.02  # the share of its gain that a switch pays for each unit of its cost
_CONFIRMED, _DETOURS = 6, 10


class _Option(NamedTuple):
    version: Version
    estimate: Estimate
    merit: float


def _is_better(before: Errors, after: Errors) -> bool:
    """Any change mends some frames by chance, but it then breaks about as many."""
    gains = bench.gains(before, after, list(before | after))
    lost = -sum(gain for gain in gains if gain < 0)
    return sum(gains) > 1.5 * math.sqrt(lost) + 1e-9


class Fitter:
    """`is_hopeless` tells the fits whose misses no rounding can explain."""

    def __init__(
        self,
        screen: Screen,
        deadline: float,
        report: Callable[[Fit], None],
        is_hopeless: Callable[[Fit], bool],
    ) -> None:
        self._screen, self._moves = screen, Moves(screen.study)
        self._deadline, self._report, self._is_hopeless = deadline, report, is_hopeless

    @property
    def is_late(self) -> bool:
        """Whether the time is up."""
        return time.monotonic() > self._deadline

    def fit(self, start: Version) -> Fit:
        """Return the best fit that can be found from a version."""
        fit = self._descend(self._screen.begin(start))
        while fit.errors and not self._is_hopeless(fit) and (better := self._escape(fit)):
            fit = self._descend(self._accept(better))
        return self._simplify(fit)

    def _accept(self, fit: Fit) -> Fit:
        self._screen.adopt(fit)
        self._report(fit)
        return fit

    def _neighbours(self, fit: Fit, grain: Grain, most: float = math.inf) -> Iterator[Version]:
        """Yield each different version that is one switch away and costs less than `most`."""
        version, setting = fit.version, fit.version.setting
        statements = self._screen.suspects(fit, widely=grain is Grain.UNLIKELY)
        switches = setting.in_order if grain is Grain.COARSE else []
        switches += self._moves.switches(version, statements, grain)
        seen = {version.prediction.key, version.entries}
        for other in sorted(map(setting.flipped, switches), key=cost):
            if cost(other) >= most or self.is_late:
                return
            neighbour = version.with_setting(other)
            if neighbour.prediction.key not in seen:
                if neighbour.entries not in seen:
                    yield neighbour
                seen |= {neighbour.prediction.key, neighbour.entries}

    def _options(self, fit: Fit, *grains: Grain) -> list[_Option]:
        """Return the neighbours that mend something, best first."""
        options: dict[object, _Option | None] = {}
        for grain in grains:
            for version in self._neighbours(fit, grain):
                if version.entries not in options:
                    options[version.entries] = self._option(fit, version, grain)
            if any(each and each.estimate.share >= _DECISIVE for each in options.values()):
                break
        return sorted(filter(None, options.values()), key=lambda option: -option.merit)

    def _option(self, fit: Fit, version: Version, grain: Grain) -> _Option | None:
        if not (estimate := self._screen.estimate(fit, version, grain is Grain.UNLIKELY)):
            return None
        price = _PRICE * (cost(version.setting) - cost(fit.version.setting))
        return _Option(version, estimate, estimate.gain - price * abs(estimate.gain))

    def _step(self, fit: Fit, options: list[_Option]) -> Fit | None:
        """Take the best of the likely options, as measured on all the frames."""
        best, best_merit = None, 0.0
        for option in [each for each in options if each.estimate.gain > 0][:_CONFIRMED]:
            if best and (option.merit < 0.7 * best_merit or not best.errors):
                break
            trial = self._screen.measure(option.version, bench.total(fit.errors))
            if trial and _is_better(fit.errors, trial.errors):
                gain = bench.total(fit.errors) - bench.total(trial.errors)
                if (merit := gain * option.merit / option.estimate.gain) > best_merit:
                    best, best_merit = trial, merit
        return best

    def _descend(self, fit: Fit) -> Fit:
        while fit.errors and not self.is_late:
            options = self._options(fit, Grain.COARSE, Grain.FINE)
            better = self._step(fit, options)
            if not better and any(each.estimate.share >= _DECISIVE for each in options):
                better = self._step(fit, self._options(fit, Grain.FINE))
            if not (better := better or self._step(fit, self._options(fit, Grain.UNLIKELY))):
                break
            fit = self._accept(better)
        return fit

    def _escape(self, fit: Fit) -> Fit | None:
        """Go by way of a version that is no better, since two roundings can hide each other."""
        setting = fit.version.setting
        detours = [self._screen.study.version(setting.minus(each)) for each in setting.in_order]
        options = (
            self._options(fit, Grain.COARSE)[:_DETOURS] + self._options(fit, Grain.FINE)[:_DETOURS]
        )
        detours += [each.version for each in sorted(options, key=lambda option: -option.merit)]
        for version in detours:
            if self.is_late or not (detour := self._screen.measure(version)):
                continue
            options = self._options(detour, Grain.COARSE, Grain.FINE)
            options = [each for each in options if each.version.entries != fit.version.entries]
            better = self._step(detour, options) or detour
            if _is_better(fit.errors, better.errors):
                return better
        return None

    def _simplify(self, fit: Fit) -> Fit:
        """Drop switches, or put a cheaper one in place of one or two, while the fit is as good."""
        while not self.is_late:
            switches = fit.version.setting.in_order
            groups = [group for size in (1, 2) for group in itertools.combinations(switches, size)]
            without = [fit.version.setting.minus(*group) for group in groups]
            tries = itertools.chain(
                (self._if_as_good(fit, self._screen.study.version(each)) for each in without),
                (self._replace(fit, each) for each in without if not fit.errors),
            )
            if not (simpler := next(filter(None, tries), None)):
                break
            fit = self._accept(simpler)
        return fit

    def _if_as_good(self, fit: Fit, version: Version) -> Fit | None:
        """A switch that leaves a column about as often wrong has only chased a larger mistake."""
        trial = self._screen.measure(version, 2 * bench.total(fit.errors))
        if trial is None:
            return None
        before, after = bench.by_column(fit.errors), bench.by_column(trial.errors)
        counts = [(len(before[column]), len(misses)) for column, misses in after.items()]
        return trial if all(new <= old + 3 * math.sqrt(old) for old, new in counts) else None

    def _replace(self, fit: Fit, setting: Setting) -> Fit | None:
        """Find a cheaper switch for the one that a setting lacks, or a coarse one for two."""
        version, is_pair = (
            self._screen.study.version(setting),
            len(fit.version.setting - setting) > 1,
        )
        methods = {
            version.prediction.methods[each.routine] for each in version.changes(fit.version)
        }
        if (is_pair and len(methods) > 2) or not (base := self._screen.measure(version)):
            return None
        most = cost(fit.version.setting) - 1e-6
        for grain in [Grain.COARSE] if is_pair else [Grain.COARSE, Grain.FINE]:
            for other in self._neighbours(base, grain, most):
                if self._screen.may_mend_all(base, other) and (
                    found := self._if_as_good(fit, other)
                ):
                    return found
        return None
