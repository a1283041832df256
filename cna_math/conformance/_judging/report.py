"""The verdict on a stream of answers. Its memory grows only by four bytes for a failing case."""

import time
from collections import Counter, defaultdict

from cna_math.conformance._cases.case import MISSING, Case, Results
from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.causes import CAUSES
from cna_math.conformance._judging.compare import Mismatch
from cna_math.conformance._judging.evidence import Evidence, is_game_like
from cna_math.conformance._judging.guard import Guard, Listing
from cna_math.conformance._judging.tally import Tally, sum_of
from cna_math.conformance._judging.tolerance import EXACT, Tolerance
from cna_math.conformance._judging.verdict import Verdict, judge

FAILING = "failed", "blocked"  # the statuses that fail a run


def _tally(verdict: Verdict) -> Tally:
    tally = Tally()
    setattr(tally, verdict.kind, 1)
    if verdict.found and verdict.kind != "blocked":
        distances = [each.ulps for each in verdict.found.differences if each.ulps is not None]
        tally.worst_ulps = max(distances, default=None)
    if verdict.kind == "wrong":
        tally.smallest = verdict.found
    return tally


class Report:
    """Tallies by file and by member, the first `show` wrong cases, and any `problem`.

    A problem is what cut a run short, such as the death of the library's process. `port` says which
    .NET library or Python module was judged, if one was. `reasons` says why members are missing,
    where that is known.
    """

    def __init__(self, tolerance: Tolerance = EXACT, show: int = 20) -> None:
        self.tolerance = tolerance
        self.files: dict[str, Tally] = defaultdict(Tally)
        self.members: dict[Member, Tally] = defaultdict(Tally)
        self.seconds: dict[Member, float] = defaultdict(float)
        self.reasons: dict[Member, str] = {}
        self.mismatches: list[Mismatch] = []
        self.problem: str | None = None
        self.port: str | None = None
        self._show = show
        self._guard = Guard(tolerance)
        self._evidence: dict[Member, Evidence] = defaultdict(Evidence)
        self._spoiled: dict[Member, Evidence] = defaultdict(Evidence)  # by the builder to blame
        self._game_like: Counter[Member] = Counter()
        self._arguments: list[str] = []  # those of the `cna-math` command that makes this run
        self._clock = time.perf_counter()

    def add(
        self,
        case: Case,
        actual: Results,
        aliased: str = "",
        *,
        builder: Member | None = None,
        reason: str = "",
    ) -> None:
        """Judge one answer, given as clean text like the case's own results.

        The other arguments are what a library may say of its answer, as `Case` describes them.
        """
        member = case.member
        if actual == case.results and actual != MISSING and member not in self._guard.changes:
            self.files[case.file].exact += 1
            self.members[member].exact += 1
        else:
            verdict = judge(case, actual, self.tolerance, aliased, builder)
            self._keep(verdict, self._guard.note(case, actual, verdict))
            tally = _tally(verdict)
            self.files[case.file].absorb(tally)
            self.members[member].absorb(tally)
            if reason:
                self.reasons.setdefault(member, reason)
        if actual != MISSING and is_game_like(case):
            self._game_like[member] += 1
        before, self._clock = self._clock, time.perf_counter()
        self.seconds[member] += self._clock - before

    def _keep(self, verdict: Verdict, listing: Listing) -> None:
        kind, found = verdict
        if found and kind == "wrong":
            self._evidence[found.case.member].keep(found, listing, max(self._show, 1))
            is_listed = listing is Listing.COVERED and found.case.member in self._guard.known
            if len(self.mismatches) < self._show and not (is_listed or listing is Listing.NEW):
                self.mismatches.append(found)
        elif found and found.builder and kind == "blocked":
            self._spoiled[found.builder].keep(found, listing, 1)

    @property
    def total(self) -> Tally:
        """The tally of all cases."""
        return sum_of(self.files.values())

    @property
    def types(self) -> dict[str, dict[Member, Tally]]:
        """The members' tallies, grouped by type."""
        grouped: dict[str, dict[Member, Tally]] = {}
        for member, tally in self.members.items():
            grouped.setdefault(member.type, {})[member] = tally
        return dict(sorted(grouped.items()))

    def of_type(self, name: str) -> Tally:
        """Return the tally of one type's cases."""
        return sum_of(tally for member, tally in self.members.items() if member.type == name)

    def failures(self, member: Member) -> int:
        """Return how many of a member's cases count against the known differences."""
        return self._guard.standings[member].every.covered

    def status(self, member: Member) -> str:
        """Return `exact`, `close`, `missing`, `known`, `new`, `blocked` or `failed`.

        A member is `new` if it fails only on cases that the known differences do not cover, which
        passes. It is `blocked` if it fails only because another member builds its operands wrongly.
        """
        tally, standing = self.members[member], self._guard.standings[member]
        is_gone = member in self._guard.known.answered and tally.missing == tally.total
        if is_gone or self._guard.is_worse(member, standing.own):
            return "failed"
        if self._guard.is_worse(member, standing.every):
            return "blocked"
        if standing.every.covered:
            return "known"
        if standing.new:
            return "new"
        return "missing" if tally.missing else "close" if tally.close else "exact"

    def cause(self, member: Member) -> str | None:
        """Return the most urgent cause among a member's wrong cases.

        It is `missing` for a member that fails only by its absence, and `None` for one that passes
        or is not to blame.
        """
        if causes := self._evidence[member].causes:
            return min(causes, key=CAUSES.index)
        standing = self._guard.standings[member]
        fails = self.status(member) == "failed" or standing.own.covered
        return "missing" if fails or (standing.new and self.members[member].missing) else None

    def plainest(self, member: Member) -> list[Mismatch]:
        """Return up to `show` of a member's wrong cases, with the most telling one first."""
        return self._evidence[member].plainest

    @property
    def ok(self) -> bool:
        """Whether the run was whole, and no member failed."""
        return not self.problem and not any(self.status(each) in FAILING for each in self.members)
