"""The phrases that all reports share."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from cna_math.conformance._cases.case import Case, Results, is_words
from cna_math.conformance._cases.decimals import field_in_plain, word_in_plain
from cna_math.conformance._cases.members import Member, shapes
from cna_math.conformance._judging.compare import Difference, Mismatch
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tally import Tally

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_LONGEST = 600  # characters in the line for a case's operands, or for one difference
_FEW_ULPS = 16  # so near that the words say more than the decimals


def printable(text: str) -> str:
    """Escape what a terminal would obey, and what XML cannot hold."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(count: int, noun: str) -> str:
    """Return a number with its noun."""
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def counts(tally: Tally, *, with_ulps: bool = True) -> str:
    """Return a tally in a few words."""
    others = {name: getattr(tally, name) for name in ("close", "wrong", "blocked", "missing")}
    parts = [f"{tally.exact} of {tally.total} cases match"]
    parts += [f"{count} {name}" for name, count in others.items() if count]
    if tally.worst_ulps and (with_ulps or tally.worst_ulps <= _FEW_ULPS):
        parts.append(f"worst {counted(tally.worst_ulps, 'ulp')}")
    return ", ".join(parts)


def statuses(report: Report, members: Iterable[Member]) -> str:
    """Return how many of these members are exact, and what the others are."""
    found = Counter(map(report.status, members))
    parts = [f"{found['exact']} of {found.total()} members exact"]
    return ", ".join(parts + [f"{found[each]} {each}" for each in sorted(found.keys() - {"exact"})])


def _outcome(case: Case, results: Results) -> str:
    if not is_words(results):
        return results[0]
    return " and ".join(map(field_in_plain, shapes(case.member.results), results))


def _in_plain(found: Mismatch, difference: Difference) -> str:
    if difference.ulps is not None and difference.ulps <= _FEW_ULPS:
        return str(difference)
    case, component = found.case, difference.component
    sides = difference.expected, difference.actual
    expected, actual = _outcome(case, case.results), _outcome(case, found.actual)
    for slot, shape in zip(case.member.results, shapes(case.member.results), strict=True):
        if component == slot.name:
            expected, actual = (field_in_plain(shape, side) for side in sides)
        elif component.startswith((f"{slot.name}.", f"{slot.name}[")):
            word = next(each for each in shape.words() if component.endswith(f".{each.name}"))
            expected, actual = (word_in_plain(shape, word, side) for side in sides)
    return f"{component}: expected {expected}, got {actual}"


def _lines(found: Mismatch, most: int) -> Iterator[str]:
    case = found.case
    operands = zip(case.member.operands, shapes(case.member.operands), case.operands, strict=True)
    given = [f"{slot.name} = {field_in_plain(shape, text)}" for slot, shape, text in operands]
    if found.aliased:
        given.append(f"the result is written to {found.aliased}")
    if found.builder:
        given.append(f"{found.builder} built an operand wrongly")
    if given:
        yield "; ".join(given)
    widest = sorted(
        found.differences, key=lambda each: -math.inf if each.ulps is None else -each.ulps
    )
    lines = [_in_plain(found, each) for each in widest[:most]]
    if len(widest) > most:
        lines[-1] += f" (and {len(widest) - most} more)"
    yield from lines


def describe(found: Mismatch, most: int = 16) -> list[str]:
    """Return a case's place, its operands, and its `most` widest differences, as lines."""
    title = f"{found.case}, {found.case.member}" if found.case.name else str(found.case)
    lines = [title, *(f"  {line}" for line in _lines(found, most))]
    lines = [f"{line[:_LONGEST]}..." if len(line) > _LONGEST else line for line in lines]
    return [line.replace("\n", "\\n") for line in lines]
