"""What is kept of a member's wrong cases: their causes, the harm they do, and the plainest few."""

import math
import operator
from bisect import insort
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean

from cna_math._members.packed_layouts import LAYOUTS
from cna_math.conformance._cases.case import Case, is_words
from cna_math.conformance._cases.members import Member, shapes
from cna_math.conformance._cases.shapes import Numbers, Shape
from cna_math.conformance._judging.causes import CAUSES
from cna_math.conformance._judging.compare import Mismatch
from cna_math.conformance._judging.guard import Listing
from cna_math.conformance._objects import converters

_CONTRIVED = frozenset({"grid", "spread", "special", "edge"})
_ALIASED = 0.5  # the weight of a case that is wrong only when its destination is an operand


def is_game_like(case: Case) -> bool:
    """Whether a case is of the family `plain`, or of one that is not ours.

    That family draws each operand on its own, but no game clamps to a range that is upside down.
    """
    if case.family in _CONTRIVED:
        return False
    if ".Clamp(" in case.member.name:
        _, least, greatest = case.numbers()
        return all(map(operator.le, least or (), greatest or ()))
    return True


def _quantities(shape: Shape, text: str) -> Numbers:
    """A colour's quantities are its channels. An integer, a verdict and text have none."""
    if shape.name == "Color" or shape.name in LAYOUTS:
        with suppress(OverflowError):  # a library's word may have more bits than the type
            return tuple(converters(shape.name)[0](text).ToVector4())
    return () if shape.name == "String" else shape.floats(text)


def _errors(found: Mismatch) -> Iterator[float]:
    sides = zip(shapes(found.case.member.results), found.case.results, found.actual, strict=True)
    for shape, *texts in sides:
        if texts[0] != texts[1]:
            one, other = (_quantities(shape, text) for text in texts)
            if len(one) != len(other) or not one or not math.isfinite(sum(one) + sum(other)):
                yield 1.0
            elif size := max(map(abs, [*one, *other])):
                yield fmean(abs(a - b) for a, b in zip(one, other, strict=True)) / size


def severity(found: Mismatch) -> float:
    """Return how wrong an answer is, from 0 to 1.

    For numbers, that is the mean error as a share of the greatest component. Any other
    difference, such as another verdict, another integer or an exception, is wholly wrong.
    """
    if not (is_words(found.case.results) and is_words(found.actual)):
        return 1.0
    return min(max(_errors(found), default=0.0), 1.0)


def plainness(found: Mismatch) -> tuple[bool, int, bool, int]:
    """Order cases by urgency, and then by how little there is to read in them as decimals."""
    digits = sum(
        len(f"{each:.9g}") + 2 for operand in found.case.numbers() for each in operand or ()
    )
    return bool(found.builder), CAUSES.index(found.cause), bool(found.aliased), digits


class Evidence:
    """Some wrong cases. `hurts` counts the game-like ones, and `harm` sums their severity."""

    def __init__(self) -> None:
        self.causes: Counter[str] = Counter()
        self.members: Counter[Member] = Counter()
        self.hurts, self.harm = 0, 0.0
        self._kept: list[tuple[tuple[int, ...], Mismatch]] = []

    @property
    def plainest(self) -> list[Mismatch]:
        """The cases to look at first. Any that a list of known differences lacks come first."""
        return [found for _, found in self._kept]

    def keep(self, found: Mismatch, listing: Listing, limit: int) -> None:
        """Count a wrong case, and keep it if it is among the `limit` plainest."""
        self.causes[found.cause] += 1
        self.members[found.case.member] += 1
        if is_game_like(found.case):
            self.hurts += 1
            self.harm += severity(found) * (_ALIASED if found.aliased else 1)
        insort(self._kept, ((listing, *plainness(found)), found), key=lambda pair: pair[0])
        del self._kept[limit:]
