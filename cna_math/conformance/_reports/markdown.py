"""A report for a job's summary or a pull request."""

import re
from collections.abc import Iterator

from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.report import Report
from cna_math.conformance._reports.changes import about_new, adoption, better, new, worse
from cna_math.conformance._reports.findings import (
    HEADINGS,
    by_cause,
    findings,
    short_name,
    unmatched,
)
from cna_math.conformance._reports.wording import counted, counts, describe, printable, statuses

# These keep the page within the 65,536 characters of a comment on GitHub.
_MOST_CASES, _MOST_ITEMS = 15, 100


def _fenced(lines: list[str]) -> str:
    """All that comes from a corpus or a library stands in such a block, which it cannot end."""
    text = printable("\n".join(lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"


def _list(items: list[str]) -> str:
    more = [f"and {len(items) - _MOST_ITEMS} more"] if len(items) > _MOST_ITEMS else []
    return "\n".join(f"- {item}" for item in items[:_MOST_ITEMS] + more)


def _changes(title: str, changes: dict[Member, str]) -> Iterator[str]:
    if changes:
        yield f"### {title}: {counted(len(changes), 'member')}"
        yield _list([f"`{member}` {how}" for member, how in changes.items()])


def _blocks(report: Report) -> Iterator[str]:
    yield f"## Comparison with XNA 4.0: {'passed' if report.ok else 'failed'}"
    yield f"{statuses(report, report.members)}. {counts(report.total, with_ulps=False)}."
    if report.port:
        yield _fenced([report.port])
    if report.problem:
        yield "The run was cut short:"
        yield _fenced([report.problem[:2000]])
    if causes := by_cause(report):
        rows = [
            f"| {cause} | {found['failed']} | {found.total() - found['failed']} |"
            f" {HEADINGS[cause]} |"
            for cause, found in causes.items()
        ]
        yield "\n".join(["| cause | failed | known | meaning |", "|---|--:|--:|---|", *rows])
    yield from _changes("Worse than the known differences", worse(report))
    yield from _changes("Better than the known differences", better(report))
    if newer := new(report):
        yield from _changes("New since the known differences were written", newer)
        yield f"{about_new(report)} To adopt them, run:"
        yield _fenced([adoption(report)])
    yield from _findings(report)
    if reasons := [*unmatched(report).items()][:_MOST_CASES]:
        yield "### Why members are missing"
        yield _fenced(
            [f"{short_name(each[0])} ({len(each)} in all): {why}" for why, each in reasons]
        )


def _findings(report: Report) -> Iterator[str]:
    found = findings(report)
    titles = [f"`{each.name}` ({each.cause}): {each.summary}" for each in found]
    if found:
        yield "### What to fix first"
        yield "In each case, `expected` is the answer that the corpus holds."
    for title, finding in zip(titles[:_MOST_CASES], found, strict=False):
        yield title
        yield from (_fenced(describe(case, 2)) for case in finding.cases[:1])
    if rest := titles[_MOST_CASES:]:
        yield from (f"<details><summary>{len(rest)} more</summary>", _list(rest), "</details>")


def to_markdown(report: Report) -> str:
    """Return the report as Markdown, with what is worse and better than the known differences."""
    return "\n\n".join(_blocks(report)) + "\n"
