"""Judging one answer: bit for bit, except that any NaN equals any NaN."""

from collections.abc import Iterator
from ctypes import c_float
from dataclasses import dataclass
from typing import Any

from cna_math.conformance._cases.case import MISSING, Case, is_words
from cna_math.conformance._cases.decimals import word_as_decimal
from cna_math.conformance._cases.members import Member, Slot
from cna_math.conformance._cases.shapes import EMPTY, NULL, float_rank, shape_of
from cna_math.conformance._formats.member_format import parser_of
from cna_math.conformance._judging.causes import cause_of

_INFINITY = 0x7F800000


@dataclass(frozen=True, slots=True)
class Difference:
    """A component that differs. `ulps` is `None` unless both sides are finite floats.

    Where there are no two words to compare, as with a null or an exception, the whole results
    stand for the words and the decimals are empty.
    """

    component: str
    expected: str
    actual: str
    expected_decimal: str = ""
    actual_decimal: str = ""
    ulps: int | None = None

    def __str__(self) -> str:
        if not self.expected_decimal:
            return f"{self.component}: expected {self.expected[:200]}, got {self.actual[:200]}"
        unit = "ulp" if self.ulps == 1 else "ulps"
        distance = "" if self.ulps is None else f", {self.ulps} {unit} apart"
        return (
            f"{self.component}: expected {self.expected} ({self.expected_decimal}), "
            f"got {self.actual} ({self.actual_decimal}){distance}"
        )


@dataclass(frozen=True, slots=True)
class Mismatch:
    """A case, the answer that it got, and where that differs from the case's own.

    `cause` is one of `CAUSES`. `aliased` names the operand that was the destination too, if any,
    and `builder` is the member that built an operand wrongly.
    """

    case: Case
    actual: tuple[str, ...]
    differences: tuple[Difference, ...]
    cause: str = ""
    aliased: str = ""
    builder: Member | None = None

    @property
    def ulps(self) -> int | None:
        """The greatest distance, or `None` if some difference has no distance."""
        distances = [each.ulps for each in self.differences if each.ulps is not None]
        return max(distances) if len(distances) == len(self.differences) else None

    def __str__(self) -> str:
        title = f"{self.case}, {self.case.member}" if self.case.name else str(self.case)
        if self.aliased:
            title += f", with the result written to {self.aliased}"
        more = [f"and {len(self.differences) - 16} more"] if len(self.differences) > 16 else []
        return "\n  ".join(map(str, [title, *self.differences[:16], *more]))


def _differences(slot: Slot, expected: str, actual: str) -> Iterator[Difference]:
    shape = shape_of(slot.type)
    if expected == actual:
        return
    if slot.type == "String" or len(expected) != len(actual) or {NULL, EMPTY} & {expected, actual}:
        yield Difference(slot.name, expected, actual)
        return
    triples = zip(shape.words(), expected.split(), actual.split(), strict=False)
    for place, (word, one, other) in enumerate(triples):
        if one == other:
            continue
        bits = int(one, 16), int(other, 16)
        least, greatest = sorted(each & 0x7FFFFFFF for each in bits)
        if word.code == "f" and least > _INFINITY:
            continue
        measurable = word.code == "f" and greatest < _INFINITY
        yield Difference(
            slot.name + shape.component(place),
            one,
            other,
            word_as_decimal(word, one),
            word_as_decimal(word, other),
            abs(float_rank(bits[0]) - float_rank(bits[1])) if measurable else None,
        )


def mismatch(case: Case, actual: tuple[str, ...], aliased: str = "") -> Mismatch | None:
    """Judge results that are already clean text."""
    if actual == case.results:
        return None
    if not (is_words(actual) and is_words(case.results)):
        differences = [Difference("outcome", " | ".join(case.results), " | ".join(actual))]
    else:
        sides = zip(case.member.results, case.results, actual, strict=True)
        differences = [each for side in sides for each in _differences(*side)]
    if not differences:
        return None
    cause = "missing" if MISSING in (actual, case.results) else cause_of(case, actual)
    return Mismatch(case, actual, tuple(differences), cause, aliased)


def _as_field(slot: Slot, result: Any) -> str:
    shape = shape_of(slot.type)
    if isinstance(result, str):
        return result
    if result is None:
        return NULL
    numbers = list(result) if hasattr(result, "__len__") else [result]
    shape.require_count(len(numbers))
    pairs = zip(shape.words(), numbers, strict=False)
    return shape.text(
        [c_float(each).value if word.code == "f" else int(each) for word, each in pairs]
    )


def compare(case: Case, *results: object) -> Mismatch | None:
    """Judge a library's results for a case, and return `None` if they match.

    Each result is a number, a flat sequence of numbers, `None`, or text in the member format,
    such as `"3F800000"` or `"throws ArgumentException"`.
    """
    if not 0 < len(results) <= len(case.member.results):
        raise ValueError(
            f"{case.member} has {len(case.member.results)} results, not {len(results)}"
        )
    text = " | ".join(map(_as_field, case.member.results, results))
    return mismatch(case, parser_of(case.member).results(text))
