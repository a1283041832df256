"""The list of known differences, with which an inexact library can still stop regressions."""

import base64
import re
from collections.abc import Iterator

from cna_math.conformance._cases.case import CorpusError
from cna_math.conformance._cases.history import FIRST_RELEASE, releases
from cna_math.conformance._cases.members import Member, members
from cna_math.conformance._formats.lines import Source, name_of, read_lines, split_keyword
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tolerance import MARK_BYTES, Known, shortened

_VERSION = 3
# The release that each version came with, whose recordings a list covers unless it names others.
_RELEASES = {1: FIRST_RELEASE, 2: "1.1.0", 3: "1.2.0"}
_MARKS_IN_A_LINE = 100_000


class _Reader:
    """Takes the lines of a list of any version. What is wrong raises a `ValueError`."""

    def __init__(self) -> None:
        self._known = Known({})
        self._latest: list[Member] = []
        self._stated: str | None = None
        self._version = 1

    def take(self, entry: str) -> None:
        keyword, rest = split_keyword(entry)
        match keyword:
            case "version":
                if rest != str(_VERSION):
                    raise ValueError(f"this release reads no version {rest[:40]!r}; upgrade it")
                self._version = _VERSION
            case "recordings":
                self._recordings(*rest.split(None, 1))
            case "answers":
                self._known.answered.update(members(rest))
            case "cases":
                self._cases(rest)
            case "fingerprints":
                self._fingerprints(*rest.partition(":")[::2])
            case _:
                self._allow(entry)
        if keyword in ("answers", "cases"):  # version 2 has these, and no line that names it
            self._version = max(self._version, 2)

    def finish(self) -> Known:
        self._known.release = self._stated or _RELEASES[self._version]
        return self._known

    def _recordings(self, release: str = "", pattern: str = "") -> None:
        if release not in releases():
            raise ValueError(
                f"this release knows the recordings of {', '.join(releases())}, "
                f"and not those of {release[:40]!r}; upgrade it"
            )
        if pattern:
            self._known.behind.update(dict.fromkeys(members(pattern), release))
        else:
            self._stated = release

    def _allow(self, entry: str) -> None:
        count = entry.split()[-1]
        counted = count != entry and re.fullmatch(r"[0-9]{1,18}", count)
        self._latest = members(entry.removesuffix(count) if counted else entry)
        for member in self._latest:
            self._known[member] = int(count) if counted else None
            self._known.cases.pop(member, None)

    def _cases(self, text: str) -> None:
        words = [] if text.lower() == "none" else text.split()
        if len(self._latest) != 1:
            raise ValueError("a `cases` line must follow the line of one member")
        if not all(re.fullmatch("[0-9A-Fa-f]{8}", word) for word in words):
            raise ValueError("`cases` takes fingerprints of 8 hex digits, or `none`")
        marks = self._known.cases.setdefault(self._latest[0], set())
        marks.update(shortened(int(word, 16)) for word in words)

    def _fingerprints(self, name: str, text: str) -> None:
        if not re.fullmatch(r"\s*([A-Za-z0-9+/]{4})*", text):
            raise ValueError("fingerprints are four letters of base64 each, and these are damaged")
        data = base64.b64decode(text)
        starts = range(0, len(data), MARK_BYTES)
        marks = {int.from_bytes(data[at : at + MARK_BYTES]) for at in starts}
        for member in members(name):
            if self._known.get(member) is not None:  # else its line was edited, to allow any case
                self._known.cases.setdefault(member, set()).update(marks)


def read_known(source: Source) -> Known:
    """Read a list of known differences, for `Tolerance(known=...)`."""
    reader, name = _Reader(), name_of(source)
    for number, line in read_lines(source, name):
        try:
            reader.take(line.partition("#")[0].strip())
        except ValueError as error:
            raise CorpusError(name, number, str(error)) from None
    known = reader.finish()
    known.file = name
    return known


def _left_behind(report: Report) -> dict[Member, str]:
    """Return the members that this run left out, and whose changes the list has not seen."""
    guard = report._guard
    left_out = (guard.changes.keys() & members()) - report.members.keys()
    return {member: guard.known.release_of(member) for member in left_out}


def _after(report: Report) -> Known:
    """Return what this run shows, and what the earlier list says of members that it left out."""
    known = Known(report._guard.known)
    known.release, known.behind = releases()[-1], _left_behind(report)
    for member, tally in report.members.items():
        known.pop(member, None)
        known.answered.discard(member)
        if tally.missing < tally.total:
            known.answered.add(member)
            if marks := report._guard.standings[member].marks:
                known[member], known.cases[member] = len(marks), set(marks)
        elif tally.missing and report.tolerance.require_all:
            known[member], known.cases[member] = tally.missing, set()
    return known


def _lines(known: Known) -> Iterator[str]:
    listed = sorted(known, key=str)
    yield "# Known differences from XNA 4.0, for `cna-math check --known`."
    yield f"version {_VERSION}"
    yield f"recordings {known.release}"
    yield from sorted(f"recordings {release} {member}" for member, release in known.behind.items())

    yield "\n# How many of each member's cases may fail."
    yield from (each.name if known[each] is None else f"{each} {known[each]}" for each in listed)

    yield "\n# What must not go missing."
    for name in sorted({member.type for member in known.answered}):
        whole = members(name)
        some = [member.name for member in whole if member in known.answered]
        yield from (f"answers {each}" for each in ([name] if len(some) == len(whole) else some))

    yield "\n# Which cases those are. Nothing below needs to be read."
    for member in filter(known.cases.__contains__, listed):
        marks = [mark.to_bytes(MARK_BYTES) for mark in sorted(known.cases[member])]
        for start in range(0, len(marks) or 1, _MARKS_IN_A_LINE):
            text = base64.b64encode(b"".join(marks[start : start + _MARKS_IN_A_LINE])).decode()
            yield f"fingerprints {member}: {text}".rstrip()


def to_known(report: Report) -> str:
    """Return the list of known differences that would let this run pass, and no worse one."""
    return "".join(f"{line}\n" for line in _lines(_after(report)))
