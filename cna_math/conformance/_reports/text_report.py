"""A report for a terminal or a log: what to fix first, in at most a hundred lines."""

import os
import textwrap
from collections.abc import Iterator

from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tally import Tally
from cna_math.conformance._reports.changes import about_new, adoption, better, new, worse
from cna_math.conformance._reports.findings import (
    HEADINGS,
    Finding,
    blocked,
    by_cause,
    findings,
    short_name,
    unmatched,
)
from cna_math.conformance._reports.wording import counted, counts, describe, printable, statuses

_MOST_LINES = 96  # the command prints a few of its own
_FEW = 6  # cases, files, types or changes that are worth showing one by one
_NAME_LINES = 4  # for each cause, to name the members whose cases find no room


def _length(*sections: list[str]) -> int:
    return sum(len(lines) + 1 for lines in sections if lines)


def _causes(report: Report) -> Iterator[str]:
    for cause, found in by_cause(report).items():
        forgiven = ", ".join(f"{found[each]} {each}" for each in ("known", "new") if found[each])
        known = f" ({forgiven})" if forgiven else ""
        yield f"{cause:9} {counted(found.total(), 'member'):>11}{known}: {HEADINGS[cause]}"
    for builder, count in blocked(report).most_common(_FEW):
        yield f"blocked   {counted(count, 'member'):>11}: given wrong operands by {builder}"


def _changes(word: str, changes: dict[Member, str], most: int | None) -> list[str]:
    lines = [f"{word}: {member} {how}" for member, how in changes.items()]
    shown = lines[:most]
    return lines if shown == lines else [*shown, f"{word}: {len(lines) - len(shown)} more"]


def _new(report: Report, most: int | None) -> list[str]:
    lines = _changes("new", new(report), most)
    return lines and [*lines, f"{about_new(report)} To adopt them, run:", f"  {adoption(report)}"]


def _wrapped(text: str, most: int | None) -> list[str]:
    return textwrap.wrap(text, 100, subsequent_indent="  ", max_lines=most, placeholder=" ...")


def _unmatched(report: Report, verbose: bool) -> Iterator[str]:
    """Give each reason for which members are missing, with the names of those members."""
    groups = [*unmatched(report).items()]
    if not verbose and len(groups) > 2 * _FEW:  # the commonest reasons stay too
        del groups[2 * _FEW - 3 : -3]
    for reason, members in groups:
        spell = str if len(members) <= 2 or verbose else short_name
        whole = {name for name, own in report.types.items() if own.keys() <= set(members)}
        names = dict.fromkeys(each.type if each.type in whole else spell(each) for each in members)
        text = f"missing, {counted(len(members), 'member')}: {reason}: {', '.join(names)}"
        yield from _wrapped(text, None if verbose else 2)


def _entry(finding: Finding, cases: int, differences: int) -> list[str]:
    lines = [line for found in finding.cases[:cases] for line in describe(found, differences)]
    lines[:1] = [f"smallest: {line}" for line in lines[:1]]
    return [f"{finding.cause}: {finding.name}: {finding.summary}", *(f"  {each}" for each in lines)]


def _names(rest: list[Finding]) -> Iterator[str]:
    for cause in HEADINGS:
        if names := [finding.name for finding in rest if finding.cause == cause]:
            most = 2 * _NAME_LINES if cause == "logic" else _NAME_LINES
            yield from _wrapped(f"{cause}, {len(names)} more: {', '.join(names)}", most)


def _within(found: list[Finding], room: int) -> list[list[str]]:
    """Show every case if there are few, or else one for each of as many findings as fit."""
    if sum(len(each.cases) for each in found) <= _FEW:
        whole = [line for each in found for line in _entry(each, _FEW, 16)]
        if _length(whole) <= room:
            return [whole]
    detailed = [each for each in found if each.cases][: room // 4]
    while True:
        entries = [line for each in detailed for line in _entry(each, 1, 2)]
        names = [*_names([each for each in found if each not in detailed])]
        hint = ["--verbose has the rest, and `cna-math explain MEMBER` shows XNA's formula."]
        if not detailed or _length(entries, names + hint) <= room:
            return [entries, names + hint]
        detailed.pop()


def _types(report: Report, verbose: bool) -> Iterator[str]:
    for name, members in report.types.items():
        cases = counts(report.of_type(name), with_ulps=verbose)
        yield f"{name}: {statuses(report, members)}; {cases}"
        for member, tally in members.items() if verbose else ():
            cause = f" ({report.cause(member)})" if tally.wrong else ""
            yield f"  {report.status(member)}: {member}: {counts(tally)}{cause}"
            for found in report.plainest(member)[:1]:
                yield from (f"    {line}" for line in describe(found))


def _files(report: Report, verbose: bool) -> list[str]:
    """The files of a crowded folder share a line. Too many lines give way to the total."""
    folders = [os.path.dirname(name) for name in report.files]
    crowded = {each for each in set(folders) if folders.count(each) > _FEW and not verbose}
    tallies: dict[str, Tally] = {}
    for folder, (name, tally) in zip(folders, report.files.items(), strict=True):
        if name:
            label = f"{folder or '.'}/*" if folder in crowded else name
            tallies.setdefault(label, Tally()).absorb(tally)
    total = report.total
    if not verbose and (len(tallies) > 2 * _FEW or (crowded and total.exact < total.total)):
        return []
    return [f"{name}: {counts(tally, with_ulps=verbose)}" for name, tally in tallies.items()]


def to_text(report: Report, *, verbose: bool = False) -> str:
    """Return counts by cause, the most urgent members and the totals; if `verbose`, all members."""
    most = None if verbose else _FEW // 2 if report.ok else _FEW
    head = [
        [report.port] if report.port else [],
        [*_causes(report)] if verbose or not report.ok else [],
        _changes("worse", worse(report), most) + _changes("better", better(report), most),
        _new(report, most and _FEW // 2),
    ]
    has_types = verbose or (not report.ok and len(report.types) <= _FEW)
    totals = f"total: {counts(report.total, with_ulps=verbose)}", statuses(report, report.members)
    tail = [
        [*_unmatched(report, verbose)],
        [*_types(report, verbose)] if has_types else [],
        [*_files(report, verbose), *totals],
    ]
    found = findings(report)
    if verbose:
        body = [[line for each in found for line in _entry(each, 1, 16)]]
    else:
        body = _within(found, _MOST_LINES - _length(*head, *tail))
    sections = [lines for lines in (*head, *body, *tail) if lines]
    return printable("\n\n".join(map("\n".join, sections))) + "\n"
