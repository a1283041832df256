"""Finds the lines on which a trace does not tell one rounding from another.

Each rounding that is the JIT's to decide is a doubt, and a frame that misses with it the other way
settles it. Most are settled by the first frames that run their line. The rest are all turned at
once for one run of the whole trace, and then each is tried alone on the frames that missed in it.
So the hunt costs a few runs, however many doubts there are. One that is left may still be settled
by a frame that was not tried: the list errs on the side of caution.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from cna_math.sync._jit.switches import Kind, Setting, Switch
from cna_math.sync._marks.lookahead import Lookahead
from cna_math.sync._program.model import Expression, Form, Statement
from cna_math.sync._search.clock import OutOfTime
from cna_math.sync._search.moves import is_open, likely_doubles
from cna_math.sync._search.scorer import Scorer, port_of, spread
from cna_math.sync._search.study import Frame, Version

_FIRST_LOOK, _SECOND_LOOK = 12, 40  # frames
# The hunt may run the traces so many times, and so many statements more.
_RUNS, _STATEMENTS = 3, 2_000_000


def _is_rounded_later(value: Expression, lookahead: Lookahead, seen: set[Expression]) -> bool:
    """Whether all that takes a value rounds it, so that it is the same rounded here or not."""
    takers = value.readers or ([value.carrier] if value.carrier else [])
    seen.add(value)
    return bool(takers) and all(
        each in seen
        or lookahead.rounded(each) == each.lanes
        or _is_rounded_later(each, lookahead, seen)
        for each in takers
    )


def _doubts(version: Version, statement: Statement, lookahead: Lookahead) -> Iterator[Switch]:
    """Yield the switches for what the JIT decides in a statement, and for its likely doubles."""
    for each in statement.walk():
        is_computed = each.form is not Form.VARIABLE and each.constant is None
        is_doubtful = is_open(each, version) and (is_computed or each.is_vector)
        if is_doubtful and not _is_rounded_later(each, lookahead, set()):
            yield Switch(Kind.ROUNDING, each, each.lanes)
    yield from likely_doubles(version, [statement])


class Hunt:
    """The doubts about a version that is exact on all of a scorer's frames."""

    def __init__(self, scorer: Scorer, version: Version) -> None:
        self._scorer, self._version = scorer, version
        study, lookahead = scorer.study, Lookahead(version.prediction)
        self._open: dict[Switch, list[Statement]] = defaultdict(list)
        for statement in filter(study.is_reached, study.program.statements):
            for switch in _doubts(version, statement, lookahead):
                self._open[switch].append(statement)
        self._turned: dict[Switch, Version] = {}
        runs = _RUNS + _STATEMENTS / max(1, study.runs.total())
        self._last_frame = scorer.runner.frames_run + runs * len(scorer.frames)

    def undecided(self, until: float) -> list[Statement]:
        """Return the statements with a doubt that is not settled when the hunt or the time ends."""
        with suppress(OutOfTime), self._scorer.runner.clock.until(until):
            self._first_look()
            while self._open and self._may_go_on and self._second_look():
                pass
        return list(dict.fromkeys(each for found in self._open.values() for each in found))

    @property
    def _may_go_on(self) -> bool:
        return self._scorer.runner.frames_run < self._last_frame

    def _first_look(self) -> None:
        scorer, version = self._scorer, self._version
        verdicts: dict[object, bool] = {version.entries: True}
        for switch in list(self._open):
            scorer.runner.clock.check()
            other = version.with_setting(version.setting.flipped(switch))
            if other.entries not in verdicts:
                frames = scorer.reaching(scorer.feeds.mask(other.changes(version)))
                early = [each for each in frames[:_SECOND_LOOK] if scorer.is_early(each)]
                some = early if len(early) >= _FIRST_LOOK else spread(frames, _SECOND_LOOK)
                verdicts[other.entries] = self._misses(other, some or scorer.frames[:1])
            if verdicts[other.entries]:
                del self._open[switch]
            else:
                self._turned[switch] = other

    def _second_look(self) -> bool:
        """Return whether any doubt was settled."""
        setting: Setting = self._version.setting
        for switch in self._open:
            setting = setting.flipped(switch)
        together = self._scorer.measure(self._version.with_setting(setting))
        frames = spread(list(together.errors), _SECOND_LOOK) if together else []
        settled = [
            each for each in self._open if frames and self._misses(self._turned[each], frames)
        ]
        for switch in settled:
            del self._open[switch]
        return bool(settled)

    def _misses(self, other: Version, frames: list[Frame]) -> bool:
        """Whether another version is seen to miss, or fail, on one of some frames."""
        scorer, port = self._scorer, port_of(other)
        if not scorer.is_early(frames[-1]):
            is_lasting = scorer.is_lasting(other, self._version)
            if snapshots := scorer.snapshots(self._version):
                later = [each for each in frames if each.row.frame]
                if snapshots.errors(port, later, 1):
                    return True
                if not is_lasting:
                    return False
            if not self._may_go_on:
                return False
        return scorer.runner.errors(port, scorer.up_to(frames[-1]), most=0) is None
