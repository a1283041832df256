"""What is worse, better and new since a list of known differences was written."""

import shlex

from cna_math.conformance._cases.history import releases
from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.report import FAILING, Report
from cna_math.conformance._reports.wording import counted


def _how_worse(report: Report, member: Member) -> str:
    tally, failures = report.members[member], report._guard.standings[member].every
    if tally.missing == tally.total:
        return "has no answer"
    if failures.unlisted:
        return f"fails {counted(failures.unlisted, 'new case')}"
    count = failures.covered + report._guard.standings[member].still_wrong
    return f"fails {counted(count, 'case')}, up from {report._guard.known.get(member, 0)}"


def worse(report: Report) -> dict[Member, str]:
    """Return how each member has got worse than the known differences, if any were given."""
    known = report._guard.known
    members = report.members if known or known.answered else ()
    return {each: _how_worse(report, each) for each in members if report.status(each) in FAILING}


def _how_better(report: Report, member: Member) -> str | None:
    known, status = report._guard.known, report.status(member)
    allowed = known.get(member, 0)
    failures = report.failures(member) + report._guard.standings[member].superseded
    if status == "exact" and allowed:
        return "is no longer a known difference"
    if status == "exact" and known.answered and member not in known.answered:
        return "is now answered, and exact"
    if status in ("known", "close", "new") and allowed and failures < allowed:
        return f"fails {counted(failures, 'case')}, down from {allowed}"
    return None


def better(report: Report) -> dict[Member, str]:
    """Return how each member has got better than the known differences."""
    return {each: how for each in report.members if (how := _how_better(report, each))}


def new(report: Report) -> dict[Member, str]:
    """Return how many cases each member fails that the known differences do not cover."""
    counts = {each: report._guard.standings[each].new for each in report.members}
    return {
        member: f"fails {counted(count, 'case')} that the list does not cover"
        for member, count in sorted(counts.items(), key=lambda pair: -pair[1])
        if count
    }


def about_new(report: Report) -> str:
    """Return a sentence on the new failures."""
    cases = counted(sum(each.new for each in report._guard.standings.values()), "failing case")
    known = report._guard.known
    release = min([known.release, *known.behind.values()], key=releases().index)
    return f"The list covers what release {release} judged, so this run forgives {cases} as new."


def adoption(report: Report) -> str:
    """Return the command that adds the new failures to the list."""
    name = report._guard.known.file or "known.txt"
    if not report._arguments:
        return f"open({name!r}, 'w').write(conformance.to_known(report))"
    command, *rest = report._arguments
    return shlex.join(["cna-math", command, "--write-known", name, *rest])
