"""Finds the lines on which a trace does not tell one rounding from another.

Each rounding that is the JIT's to decide is a doubt, and a frame that misses with it the other way
settles it. Most are settled by the first frames that run their line, so all get that short trial
first, and then the rest get the whole trace. The hunt has a fixed amount of work to spend. A doubt
that it has not settled by then counts as undecided: the list errs on the side of caution.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from cna_math.clr import f32
from cna_math.sync._jit.switches import Kind, Switch
from cna_math.sync._marks.lookahead import Lookahead
from cna_math.sync._program.model import Expression, Form, Statement, Variable
from cna_math.sync._search.clock import OutOfTime
from cna_math.sync._search.moves import is_open, likely_doubles
from cna_math.sync._search.scorer import Scorer, port_of
from cna_math.sync._search.study import Frame, Version

_SHORT_TRIAL = 30  # frames that run the line
# Work is counted in statements that are run. The hunt gets two runs of the traces, and this more.
_RUNS, _SPARE_WORK = 2, 5_000_000
# The cost of a frame and of each column in it, and of writing or retyping each statement.
_FRAME, _COLUMN, _WRITING, _RETYPING = 40, 2, 60, 400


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
    yield from filter(_can_matter, likely_doubles(version, [statement]))


def _can_matter(double: Switch) -> bool:
    """A variable that is only ever given floats holds the same values if it is a double."""
    return not isinstance(double.subject, Variable) or not all(
        map(_is_a_float, double.subject.definitions)
    )


def _is_a_float(value: Expression) -> bool:
    if value.constant is not None:
        return bool(f32(value.constant) == value.constant)
    return bool(value.cast) or value.form is Form.FIELD


class Hunt:
    """The doubts about a version that is exact on all of a scorer's frames."""

    def __init__(self, scorer: Scorer, version: Version) -> None:
        self._scorer, self._version = scorer, version
        study, lookahead = scorer.study, Lookahead(version.prediction)
        self._open: dict[Switch, list[Statement]] = defaultdict(list)
        for statement in filter(study.is_reached, study.program.statements):
            for switch in _doubts(version, statement, lookahead):
                self._open[switch].append(statement)
        self._fit_so_far: dict[Switch, Version] = {}
        self._settled = {version.entries}
        columns = max(len(each.fields) for each in study.traces)
        self._frame_cost = study.runs.total() / len(scorer.frames) + _COLUMN * columns + _FRAME
        self._work = _SPARE_WORK + _RUNS * self._frame_cost * len(scorer.frames)

    def undecided(self, until: float) -> list[Statement]:
        """Return the statements with a doubt that is open when the work or the time is spent."""
        with suppress(OutOfTime), self._scorer.runner.clock.until(until):
            ends = {switch: self._end_of_trial(switch) for switch in self._open}
            for switch in sorted(ends, key=lambda each: (each.kind is Kind.DOUBLE, ends[each])):
                self._try(switch, self._scorer.frames[: ends[switch]])
            for switch in list(self._open):
                self._try(switch, self._scorer.frames)
        return list(dict.fromkeys(each for found in self._open.values() for each in found))

    def _end_of_trial(self, switch: Switch) -> int:
        scorer = self._scorer
        reaching = scorer.reaching(scorer.feeds.mask(self._open[switch]))
        return len(scorer.up_to(reaching[:_SHORT_TRIAL][-1])) if reaching else _SHORT_TRIAL

    def _try(self, switch: Switch, frames: list[Frame]) -> None:
        """Settle a doubt, if the port misses or fails on some frames with it the other way."""
        runner, size = self._scorer.runner, len(self._scorer.study.program.statements)
        if self._work <= 0:
            return
        runner.clock.check()
        if (other := self._fit_so_far.get(switch)) is None:
            other = self._version.with_setting(self._version.setting.flipped(switch))
            self._work -= size * _RETYPING if switch.kind is Kind.DOUBLE else 0
        if other.entries not in self._settled:
            before = runner.frames_run
            fits = runner.errors(port_of(other), frames, most=0) is not None
            self._work -= size * _WRITING + (runner.frames_run - before) * self._frame_cost
            if fits:
                self._fit_so_far[switch] = other
                return
        self._settled.add(other.entries)
        del self._open[switch]
