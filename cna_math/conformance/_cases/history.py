"""Which recorded cases each release added or corrected, from `oracle/history.tsv`."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cna_math.conformance._cases.case import Case, Results
from cna_math.conformance._cases.members import ORACLE, Member, member

FIRST_RELEASE = "1.0.0"


class _Row(NamedTuple):
    """A line of the history, whose heading says what each `change` means."""

    release: str
    member: Member
    change: str
    fingerprints: str = ""
    earlier: str = ""


class Changes(NamedTuple):
    """What has happened to one member's answers since a release.

    `cases` gives, by fingerprint, the answer that a corrected case had then, and `None` for a case
    that came later. `is_corrected` says that the package's own answers have changed.
    """

    cases: dict[int, Results | None]
    is_corrected: bool


def fingerprint(case: Case, suffix: str = "") -> int:
    """Return what stands for a case among its member's. Stored files rely on this formula."""
    return zlib.crc32((" | ".join(case.operands) + suffix).encode())


@cache
def _rows() -> list[_Row]:
    lines = (ORACLE / "history.tsv").read_text("utf-8").splitlines()
    fields = (line.split("\t") for line in lines if not line.startswith("#"))
    return [_Row(release, member(name), *rest) for release, name, *rest in fields]


@cache
def releases() -> list[str]:
    """Return the first release and each that changed the recordings, the oldest first."""
    return list(dict.fromkeys([FIRST_RELEASE, *(row.release for row in _rows())]))


def _cases(rows: list[_Row]) -> Iterator[tuple[int, Results | None]]:
    """The oldest change of a case comes last, since it holds the answer that counts."""
    for row in reversed(rows):
        earlier = tuple(row.earlier.split(" | ")) if row.change == "corrected" else None
        yield from ((int(word, 16), earlier) for word in row.fingerprints.split())


@cache
def changes_since(release: str) -> dict[Member, Changes]:
    """Return the changes that came after one of `releases()`, for the members that have any."""
    later = releases()[releases().index(release) + 1 :]
    rows: dict[Member, list[_Row]] = defaultdict(list)
    for row in _rows():
        if row.release in later:
            rows[row.member].append(row)
    return {
        owner: Changes(dict(_cases(found)), any(row.change != "added" for row in found))
        for owner, found in rows.items()
    }
