"""What to fix first: one finding for each fault, ranked by the harm that it does to a game."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.causes import MEANINGS
from cna_math.conformance._judging.compare import Mismatch
from cna_math.conformance._judging.evidence import plainness
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tally import sum_of
from cna_math.conformance._reports.wording import counted, counts

HEADINGS = {"missing": "has no answer, and must have one", **MEANINGS}
# A wrong answer and a stray exception stop a game alike, so they are ranked together.
_TIERS = {"missing": 0, "logic": 1, "exception": 1, "rounding": 2, "extremes": 3, "text": 4}


@dataclass
class Finding:
    """The overloads of one name that fail for one cause. `weight` counts the cases with it.

    `harm` is the share of the name's game-like cases that are wrong, each counted by its severity.
    """

    cause: str
    name: str
    summary: str
    weight: int
    harm: float = 0.0
    cases: list[Mismatch] = field(default_factory=list)


def short_name(member: Member) -> str:
    """Return what a member's overloads share."""
    return member.name.partition("(")[0]


def by_cause(report: Report) -> dict[str, Counter[str]]:
    """Return, for each cause that occurs, how many members have each status."""
    found: dict[str, Counter[str]] = {cause: Counter() for cause in HEADINGS}
    for member in report.members:
        if cause := report.cause(member):
            found[cause][report.status(member)] += 1
    return {cause: statuses for cause, statuses in found.items() if statuses}


def _spoils(report: Report, builders: list[Member]) -> str:
    spoiled = sum((report._spoiled[each].members for each in builders), Counter[Member]())
    cases, others = counted(spoiled.total(), "case"), counted(len(spoiled), "other member")
    return f"builds wrong operands for {cases} of {others}" if spoiled else ""


def _finding(report: Report, cause: str, name: str, overloads: list[Member]) -> Finding:
    tally = sum_of(report.members[each] for each in overloads)
    where = f" in {len(overloads)} overloads" if len(overloads) > 1 else ""
    if cause == "missing":
        return Finding(cause, name, f"no answer{where}", tally.total)
    evidence = [report._evidence[each] for each in overloads]
    game_like = sum(n for each, n in report._game_like.items() if short_name(each) == name) or 1
    caused = sum(each.causes[cause] for each in evidence)
    parts = [counts(tally, with_ulps=False).replace(" match", f"{where} match")]
    if caused < tally.wrong:
        parts.append(f"{caused} with this cause")
    if hurts := sum(each.hurts for each in evidence):
        parts.append(f"wrong in {max(hurts / game_like, 0.01):.0%} of game-like cases")
    if spoils := _spoils(report, overloads):
        parts.append(spoils)
    firsts = sorted(evidence, key=lambda each: plainness(each.plainest[0]))
    cases = [found for each in firsts for found in each.plainest]
    harm = sum(each.harm for each in evidence) / game_like
    return Finding(cause, name, "; ".join(parts), caused, harm, cases)


def _other_builders(report: Report) -> list[Finding]:
    """Return the members that block others although they have not failed, or were not run."""
    return [
        Finding(
            spoiled.plainest[0].cause,
            short_name(builder),
            _spoils(report, [builder]),
            spoiled.members.total(),
            spoiled.harm / (sum(report._game_like[each] for each in spoiled.members) or 1),
            spoiled.plainest,
        )
        for builder, spoiled in report._spoiled.items()
        if not has_failed(report, builder) and "blocked" in map(report.status, spoiled.members)
    ]


def has_failed(report: Report, member: Member) -> bool:
    """Whether a member was run, and failed."""
    return member in report.members and report.status(member) == "failed"


def builders_of(report: Report, member: Member) -> list[Member]:
    """Return the members that built some of a member's operands wrongly."""
    return [builder for builder, spoiled in report._spoiled.items() if member in spoiled.members]


def blocked(report: Report) -> Counter[str]:
    """Return how many members each builder blocks."""
    members = [each for each in report.members if report.status(each) == "blocked"]
    return Counter(short_name(builder) for each in members for builder in builders_of(report, each))


def findings(report: Report) -> list[Finding]:
    """Return the failed members with their overloads grouped, the most urgent first."""
    groups: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for member in report.members:
        if has_failed(report, member):
            plainest = report.plainest(member)
            groups[plainest[0].cause if plainest else "missing", short_name(member)].append(member)
    found = [_finding(report, *key, overloads) for key, overloads in groups.items()]
    return sorted(
        found + _other_builders(report),
        key=lambda each: (_TIERS[each.cause], -each.harm, -each.weight, each.name),
    )


def unmatched(report: Report) -> dict[str, list[Member]]:
    """Return the missing members by their reason. The rarest reason, the most telling, is first."""
    groups: dict[str, list[Member]] = defaultdict(list)
    for member, reason in report.reasons.items():
        groups[reason].append(member)
    return dict(sorted(groups.items(), key=lambda pair: len(pair[1])))
