"""Holding a library to a list of known differences, and only to what that list covers.

A list says how a library fared under the release that wrote it. An unchanged library must pass it
under every later release, so a failure counts only if that release would have seen it too. The
other failures are *new*. They are those of cases that were recorded or corrected since, of cases
that a corrected formula answers, and of answers that the release wrongly let pass.
"""

from array import array
from collections import defaultdict
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache

from cna_math.conformance._cases.case import RETURNS, THROWS, Case, Results
from cna_math.conformance._cases.history import FIRST_RELEASE, Changes, changes_since, fingerprint
from cna_math.conformance._cases.members import Member
from cna_math.conformance._cases.shapes import float_rank
from cna_math.conformance._formats.corpus import read
from cna_math.conformance._judging.causes import is_ours
from cna_math.conformance._judging.compare import Difference, Mismatch
from cna_math.conformance._judging.tolerance import Known, Tolerance, mark_of
from cna_math.conformance._judging.verdict import Verdict, judge

_LENIENT_RELEASES = FIRST_RELEASE, "1.1.0"  # they took a .NET member's odd answer for `missing`


class Listing(IntEnum):
    """Where a failing case stands with a list, the most telling first."""

    UNLISTED = 0  # the list names its member's failing cases, and not this one
    COVERED = 1
    NEW = 2


@dataclass
class Failures:
    """Counts of failing cases that a list covers, and of those among them that it does not name."""

    covered: int = 0
    unlisted: int = 0

    def add(self, is_unlisted: bool) -> None:
        """Count one more."""
        self.covered += 1
        self.unlisted += is_unlisted


@dataclass
class Standing:
    """One member's failing cases. `own` leaves out those that another member spoiled.

    Of the corrected cases, `superseded` would fail by their earlier answer, as the list counted
    them, and `still_wrong` are those of them that fail by today's too.
    """

    every: Failures = field(default_factory=Failures)
    own: Failures = field(default_factory=Failures)
    new: int = 0
    superseded: int = 0
    still_wrong: int = 0
    marks: "array[int]" = field(default_factory=lambda: array("I"))


@cache
def _recorded() -> set[tuple[Member, int]]:
    corrected = [
        each.name for each, how in changes_since(FIRST_RELEASE).items() if how.is_corrected
    ]
    return {(case.member, fingerprint(case)) for case in read(only=corrected)}


def _ulps_to_infinity(difference: Difference) -> int | None:
    """The first release took infinity for the float after the greatest."""
    decimals = {difference.expected_decimal, difference.actual_decimal}
    if "nan" in decimals or not decimals & {"inf", "-inf"}:
        return difference.ulps
    one, other = (float_rank(int(word, 16)) for word in (difference.expected, difference.actual))
    return abs(one - other)


class Guard:
    """The standing of each member of a run.

    In `verify` the run `replays`: its cases hold the library's answers, and ours are the actual
    ones. A run `is_dotnet` if its answers come from the C# adapter.
    """

    def __init__(self, tolerance: Tolerance) -> None:
        self.known = Known(tolerance.known)
        self.standings: dict[Member, Standing] = defaultdict(Standing)
        self.replays = self.is_dotnet = False
        self._tolerance = tolerance
        self.changes: dict[Member, Changes] = {
            member: changes
            for release in {self.known.release, *self.known.behind.values()}
            for member, changes in changes_since(release).items()
            if self.known.release_of(member) == release
        }

    def note(self, case: Case, actual: Results, verdict: Verdict) -> Listing:
        """Count a case. One that passes need be shown only if its member has `changes`."""
        standing, fails = self.standings[case.member], self._fails(case, verdict)
        is_changed = self._note_change(case, actual, fails)
        if verdict.kind in ("exact", "close"):
            return Listing.COVERED
        is_missing = verdict.kind == "missing"
        mark = mark_of(case, is_missing)
        standing.marks.append(mark)
        if not fails:
            return Listing.COVERED
        is_named = mark in self.known.cases.get(case.member, ())
        if is_changed or (verdict.found and not is_named and self._passed_then(verdict.found)):
            standing.new += 1
            return Listing.NEW
        is_guarded = not is_missing or case.member in self.known.answered
        is_unlisted = is_guarded and case.member in self.known.cases and not is_named
        standing.every.add(is_unlisted)
        if verdict.kind != "blocked":
            standing.own.add(is_unlisted)
        return Listing.UNLISTED if is_unlisted else Listing.COVERED

    def is_worse(self, member: Member, failures: Failures) -> bool:
        """Whether some of a member's failures are more, or others, than the list allows."""
        allowed = self.known.get(member, 0)
        if allowed is None:
            return False
        if member not in self.known.cases:  # a bare count, of which corrected cases took a share
            allowed = max(allowed - self.standings[member].still_wrong, 0)
        return failures.covered > allowed or failures.unlisted > 0

    def _fails(self, case: Case, verdict: Verdict) -> bool:
        if verdict.kind == "missing":
            return self._tolerance.require_all or case.member in self.known.answered
        return verdict.kind in ("wrong", "blocked")

    def _note_change(self, case: Case, actual: Results, fails: bool) -> bool:
        """Return whether a case was recorded or corrected after the list was written."""
        changes = self.changes.get(case.member)
        if not changes or (key := fingerprint(case)) not in changes.cases:
            return False
        earlier = changes.cases[key]
        if earlier is None:
            return True
        if self.replays:
            then = judge(case, earlier, self._tolerance)
        elif case.results == earlier:  # the corpus is the user's copy of the old recordings
            return False
        else:
            then = judge(replace(case, results=earlier), actual, self._tolerance)
        if self._fails(case, then):
            self.standings[case.member].superseded += 1
            self.standings[case.member].still_wrong += fails
        return True

    def _passed_then(self, found: Mismatch) -> bool:
        """Whether the release that wrote the list may have let this wrong answer pass."""
        release = self.known.release_of(found.case.member)
        return (
            self._may_be_corrected(found)
            or (release in _LENIENT_RELEASES and self._was_missing(found))
            or (release == FIRST_RELEASE and self._was_close(found))
        )

    def _may_be_corrected(self, found: Mismatch) -> bool:
        """Whether XNA's answer is not recorded, but computed by a formula that has changed.

        The earlier answer is then unknown. It differed only by rounding, which can flip a verdict
        but cannot make a number's `logic` wrong.
        """
        case, changes = found.case, self.changes.get(found.case.member)
        if not (changes and changes.is_corrected) or found.cause == "exception":
            return False
        if found.cause == "logic" and found.ulps is not None:
            return False
        is_computed = self.replays or is_ours(case, case.results)
        return is_computed and (case.member, fingerprint(case)) not in _recorded()

    def _was_missing(self, found: Mismatch) -> bool:
        case, answer = found.case, found.actual[0]
        is_odd = answer.startswith(RETURNS) or (answer.startswith(THROWS) and not answer.isascii())
        if not (self.is_dotnet and is_odd):
            return False
        is_listed = mark_of(case, is_missing=True) in self.known.cases.get(case.member, ())
        return is_listed or case.member not in self.known.answered

    def _was_close(self, found: Mismatch) -> bool:
        distances = map(_ulps_to_infinity, found.differences)
        return all(each is not None and each <= self._tolerance.max_ulps for each in distances)
