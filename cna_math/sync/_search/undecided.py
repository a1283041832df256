"""Finds the lines on which a trace does not tell one rounding from another."""

from collections.abc import Callable, Iterator

from cna_math.sync._jit.switches import Kind, Switch
from cna_math.sync._marks.lookahead import Lookahead
from cna_math.sync._program.model import Expression, Form, Statement
from cna_math.sync._search.moves import Grain, Moves, is_open
from cna_math.sync._search.screen import Fit, Screen, spread
from cna_math.sync._search.study import Version

_FIRST_LOOK, _MOST_FRAMES = 60, 10_000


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
    coarse = Moves(version.study).switches(version, [statement], Grain.COARSE)
    yield from (switch for switch in coarse if switch.kind is Kind.DOUBLE)


def _also_fits(screen: Screen, fit: Fit, other: Version) -> bool:
    changes = other.changes(fit.version)
    if not changes:
        return False
    some = spread(screen.reaching(screen.feeds.mask(changes)), _FIRST_LOOK)
    if screen.can_skip(fit, other) and screen.bench.apart(other, some):
        return False
    return screen.measure(other, 0) is not None


def find(screen: Screen, version: Version, is_late: Callable[[], bool]) -> list[Statement]:
    """Return the statements in doubt. Those that there is no time to try are among them."""
    study, lookahead = screen.study, Lookahead(version.prediction)
    screen.frames = [frame for frame in study.frames if frame.row.frame <= _MOST_FRAMES]
    fit, verdicts = screen.begin(version), dict[object, bool]()

    def fits(switch: Switch) -> bool:
        other = version.with_setting(version.setting.flipped(switch))
        if other.entries not in verdicts:
            verdicts[other.entries] = is_late() or _also_fits(screen, fit, other)
        return verdicts[other.entries]

    reached = filter(study.is_reached, study.program.statements)
    return [
        statement for statement in reached if any(map(fits, _doubts(version, statement, lookahead)))
    ]
