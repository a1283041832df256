"""Departures as plain statements about a game, and the sentences that hold them.

A switch says "otherwise than the rules do", which means something else once an edit has changed
what the rules say. A fact says "is rounded" or "is inlined", and needs a switch only where the
rules disagree.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cna_math.sync._jit.switches import Kind, Storage, Subject, Switch
from cna_math.sync._program import samples
from cna_math.sync._program.marks import COMPONENTS
from cna_math.sync._program.model import Expression, Routine, Variable
from cna_math.sync._search.study import Version


class Fact(NamedTuple):
    """For `SLOTS`, `LIMIT` and `STORAGE`, `value` is the switch's.

    For `ROUNDING` it is the components that are rounded, or minus those that stay wide. Else it
    says whether the subject is a double, is inlined, or rounds its reciprocal.
    """

    kind: Kind
    subject: Subject
    value: int


# The subjects that each claim suits. {slots} and {parts} are the fact's value.
_CLAIMS: list[tuple[str, Kind, type | tuple[type, ...], int]] = [
    ("has {slots} than were counted", Kind.SLOTS, Routine, 1),
    ("stops inlining as if it had {slots}", Kind.LIMIT, Routine, 1),
    ("is inlined", Kind.INLINING, Expression, True),
    ("is a real call", Kind.INLINING, Expression, False),
    ("is a double", Kind.DOUBLE, (Variable, Expression), True),
    ("is a float", Kind.DOUBLE, (Variable, Expression), False),
    ("stays wide", Kind.STORAGE, Variable, Storage.WIDE),
    ("is rounded only at real calls", Kind.STORAGE, Variable, Storage.IN_PLACE),
    ("is rounded at every assignment{parts}", Kind.STORAGE, Variable, 1),
    ("rounds its reciprocal", Kind.RECIPROCAL, Expression, True),
    ("keeps its reciprocal wide", Kind.RECIPROCAL, Expression, False),
    ("is rounded{parts}", Kind.ROUNDING, Expression, 1),
    ("stays wide{parts}", Kind.ROUNDING, Expression, -1),
    ("has no cast", Kind.CAST, Expression, 0),
]
_SLOTS = r"(?P<count>\d{1,3}) (?P<way>more|fewer) slots?"
_PARTS = r"(?: in (?P<letters>[XYZW]+))?"


def _lanes(subject: Subject) -> int:
    if isinstance(subject, Variable):
        return max([samples.lanes(subject.sample), *(use.lanes for use in subject.uses)])
    return subject.lanes if isinstance(subject, Expression) else 0


def claim(fact: Fact) -> str:
    """Return what a fact says of its subject."""
    kind, subject, value = fact
    sign = 1 if kind in (Kind.SLOTS, Kind.LIMIT) else max(-1, min(value, 1))
    words = next(text for text, own, _, which in _CLAIMS if (own, which) == (kind, sign))
    letters = "".join(c for place, c in enumerate(COMPONENTS) if abs(value) >> place & 1)
    noun = "slot" if abs(value) == 1 else "slots"
    return words.format(
        slots=f"{abs(value)} {'more' if value > 0 else 'fewer'} {noun}",
        parts="" if abs(value) == _lanes(subject) else f" in {letters}",
    )


class Sentence(NamedTuple):
    """One way to read a comment, before its subject has been looked for."""

    label: str
    ordinal: int
    """Which of the things with that label is meant, from 1."""
    kind: Kind
    suits: type | tuple[type, ...]
    value: int
    letters: str | None
    """The components that it names: "" for all, and `None` if it is not about components."""

    def about(self, subject: Subject) -> Fact:
        """Return the fact that it states of a subject."""
        if self.letters is None:
            return Fact(self.kind, subject, self.value)
        named = sum(1 << COMPONENTS.index(letter) for letter in set(self.letters))
        return Fact(self.kind, subject, self.value * (named or _lanes(subject)))


def suits(fact: Fact) -> type | tuple[type, ...]:
    """Return the sorts of subject among which a fact's own is counted."""
    return next(sorts for _, kind, sorts, _ in _CLAIMS if kind is fact.kind)


def readings(text: str) -> Iterator[Sentence]:
    """Yield the ways in which a comment's text states a fact."""
    for words, kind, sorts, value in _CLAIMS:
        pattern = words.format(slots=_SLOTS, parts=_PARTS)
        if match := re.fullmatch(rf"(?P<label>.+?)(?: \(no\. (?P<nth>\d+)\))? {pattern}\.?", text):
            found = match.groupdict()
            if "count" in found:
                value = int(found["count"]) * (1 if found["way"] == "more" else -1)
            letters = (found["letters"] or "") if "letters" in found else None
            yield Sentence(found["label"], int(found["nth"] or 1), kind, sorts, value, letters)


def _state(kind: Kind, subject: Subject, version: Version) -> bool:
    prediction = version.prediction
    if kind is Kind.DOUBLE:
        return subject in prediction.doubles.variables or subject in prediction.doubles.expressions
    if kind is Kind.RECIPROCAL:
        return subject in prediction.roundings.reciprocals
    assert isinstance(subject, Expression)
    return version.predictor.is_inlined(subject, version.setting)


def switch_for(fact: Fact, version: Version) -> Switch | None:
    """Return the switch to flip for a fact to hold in a version, or `None` if it does."""
    kind, subject, value = fact
    if kind in (Kind.DOUBLE, Kind.RECIPROCAL, Kind.INLINING):
        return None if _state(kind, subject, version) == value else Switch(kind, subject)
    if kind is Kind.ROUNDING and isinstance(subject, Expression):
        rounded = version.prediction.roundings.components.get(subject, 0)
        wrong = subject.lanes & (value & ~rounded if value > 0 else -value & rounded)
        return Switch(kind, subject, wrong) if wrong else None
    return None if Switch(*fact) in version.setting else Switch(*fact)


def departures(version: Version) -> list[Fact]:
    """Return what a version's switches amount to, the coarsest first."""
    facts = []
    for kind, subject, value in reversed(version.setting.in_order):
        if kind is Kind.ROUNDING and isinstance(subject, Expression):
            rounded = version.prediction.roundings.components.get(subject, 0)
            parts = value & rounded, -(value & ~rounded)
            facts += [Fact(kind, subject, each) for each in parts if each]
        elif kind in (Kind.DOUBLE, Kind.RECIPROCAL, Kind.INLINING):
            each_one = subject.calls if isinstance(subject, Routine) else [subject]
            facts += [Fact(kind, each, _state(kind, each, version)) for each in each_one]
        else:
            facts.append(Fact(kind, subject, value))
    return list(dict.fromkeys(facts))
