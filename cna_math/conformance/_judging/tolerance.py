"""What an inexact library is forgiven."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from cna_math.conformance._cases.case import Case
from cna_math.conformance._cases.history import FIRST_RELEASE, fingerprint, releases
from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.causes import CAUSES

MARK_BYTES = 3  # of a fingerprint; a member's count catches the rare case that shares them


class Known(dict[Member, int | None]):
    """How many of each member's cases may fail, with what else a list of known differences says.

    `cases` has the marks of the only cases that may fail, for the members that name them.
    `answered` has the members that may not go missing, and `unasked` those of them that a filter
    leaves out of this run. The list covers the recordings of `release`, or of an earlier one for
    the members that are `behind`. Bare counts are all that the first release had, and mean its
    recordings. `file` is where the list was read from.
    """

    def __init__(self, counts: Mapping[Member, int | None]) -> None:
        super().__init__(counts)
        self.cases: dict[Member, set[int]] = dict(getattr(counts, "cases", {}))
        self.answered: set[Member] = set(getattr(counts, "answered", ()))
        self.unasked: set[Member] = set(getattr(counts, "unasked", ()))
        self.release: str = getattr(counts, "release", FIRST_RELEASE if counts else releases()[-1])
        self.behind: dict[Member, str] = dict(getattr(counts, "behind", {}))
        self.file: str = getattr(counts, "file", "")

    def release_of(self, member: Member) -> str:
        """Return the release whose recordings of a member the list covers."""
        return self.behind.get(member, self.release)


def shortened(whole: int) -> int:
    """Return the mark for a fingerprint."""
    return whole & (1 << 8 * MARK_BYTES) - 1


def mark_of(case: Case, is_missing: bool) -> int:
    """Return what stands for a failing case in a list. Stored lists rely on this formula."""
    return shortened(fingerprint(case, " => missing" if is_missing else ""))


@dataclass(frozen=True)
class Tolerance:
    """By default, every answer must be exact, and a library may lack any member.

    `max_ulps` lets finite floats differ by that distance. `known` is what `read_known` returns, or
    any mapping from a member to how many of its cases may fail (`None` for any number), which
    covers the recordings of release 1.0.0. `require_all` makes a missing answer a failure. Only
    differences with one of the `causes` count.
    """

    max_ulps: int = 0
    known: Mapping[Member, int | None] = field(default_factory=dict)
    require_all: bool = False
    causes: Collection[str] = CAUSES

    def __post_init__(self) -> None:
        if not set(self.causes) <= set(CAUSES):
            raise ValueError(f"the causes are a collection from: {', '.join(CAUSES)}")


EXACT = Tolerance()
