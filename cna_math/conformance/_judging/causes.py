"""Why an answer differs from XNA's."""

import math
import re
from collections.abc import Iterator

from cna_math.conformance._cases.case import THROWS, Case, CorpusError, Results, is_words
from cna_math.conformance._cases.members import shapes
from cna_math.conformance._judging.neighbours import rounding_explains
from cna_math.conformance._replay import answer

# The most urgent comes first.
MEANINGS = {
    "logic": "another answer on ordinary input than rounding can explain",
    "exception": "throws where XNA does not, or the reverse, or another class",
    "rounding": "the same formula, rounded elsewhere; verdicts flip only on an edge",
    "extremes": "differs only on NaN, infinities, overflow or the sign of zero",
    "text": "ToString or GetHashCode",
}
CAUSES = tuple(MEANINGS)

_MODERATE = 2.0**-8, 2.0**8  # no such term vanishes beside another, and so makes or breaks a tie
_ORDINARY = 2.0**-31, 2.0**15  # no product of four such floats, or two such integers, overflows
_SQUARABLE = 2.0**-60, 2.0**60  # a square neither overflows nor underflows
_LEAST_NORMAL = 2.0**-126
_LAST_BITS = 2.0**-21


def _lies_within(case: Case, least: float, greatest: float) -> bool:
    """Whether each float and integer among the operands is zero or has such a size."""
    return all(
        word.code not in "fi" or not number or least <= abs(number) <= greatest
        for shape, numbers in zip(shapes(case.member.operands), case.numbers(), strict=True)
        for word, number in zip(shape.words(), numbers or (), strict=False)
    )


def _unequal(case: Case, one: Results, other: Results) -> Iterator[tuple[float, float]]:
    """Yield the components that differ by more than a sign of zero; a miss counts as 0 for 1."""
    for shape, left, right in zip(shapes(case.member.results), one, other, strict=True):
        if len(left) != len(right):
            yield 0, 1
        elif left != right:
            pairs = zip(shape.numbers(left) or (), shape.numbers(right) or (), strict=True)
            yield from ((a, b) for a, b in pairs if a != b and (a == a or b == b))


def _in_last_bits(one: float, other: float) -> bool:
    is_normal = isinstance(one, float) and _LEAST_NORMAL <= abs(one) < math.inf
    return is_normal and abs(one - other) <= _LAST_BITS * abs(one)


def _is_finite(case: Case, results: Results) -> bool:
    sides = zip(shapes(case.member.results), results, strict=True)
    return all(math.isfinite(each) for shape, text in sides for each in shape.floats(text))


def _measured(case: Case, ours: Results, theirs: Results) -> str:
    if not _lies_within(case, *_SQUARABLE) or not _is_finite(case, ours):
        return "extremes"
    try:
        if rounding_explains(case, ours, theirs, exact_ties=_lies_within(case, *_MODERATE)):
            return "rounding" if _is_finite(case, theirs) else "extremes"
    except (ValueError, OverflowError):  # an operand is one that its type cannot hold
        return "extremes"
    return "logic" if _lies_within(case, *_ORDINARY) else "extremes"


def is_ours(case: Case, results: Results) -> bool:
    """Whether these are our own results, as in `verify`, where the case holds a library's."""
    try:
        return answer(case) == results
    except CorpusError:
        return False


def cause_of(case: Case, actual: Results) -> str:
    """Return why two answers differ: the case's own, and another. Either may be XNA's."""
    if case.results[0].startswith(THROWS) or actual[0].startswith(THROWS):
        return "exception"
    if re.search(r"\.(ToString|GetHashCode)\(", case.member.name):
        return "text"
    if not (is_words(case.results) and is_words(actual)):
        return "logic" if _lies_within(case, *_ORDINARY) else "extremes"
    unequal = list(_unequal(case, case.results, actual))
    if not unequal:
        return "extremes"
    if all(_in_last_bits(*pair) for pair in unequal):
        return "rounding"
    if is_ours(case, actual):
        return _measured(case, actual, case.results)
    return _measured(case, case.results, actual)
