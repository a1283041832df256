"""A report for programs to read. Keys may be added, but none is removed or changes meaning."""

import json
from dataclasses import asdict
from typing import Any

from cna_math.conformance._judging.compare import Mismatch
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tally import Tally
from cna_math.conformance._reports.changes import adoption, better, new, worse
from cna_math.conformance._reports.findings import builders_of, by_cause, findings

JSON_FORMAT = 1


def _mismatch(found: Mismatch) -> dict[str, Any]:
    return {
        "member": found.case.member.name,
        **{key: getattr(found.case, key) for key in ("name", "family", "file", "line", "operands")},
        "expected": found.case.results,
        "actual": found.actual,
        "differences": [asdict(each) for each in found.differences],
        "cause": found.cause,
        "aliased": found.aliased or None,
    }


def _tally(tally: Tally) -> dict[str, Any]:
    keys = "total", "exact", "close", "wrong", "missing", "blocked", "worst_ulps"
    return {key: getattr(tally, key) for key in keys}


def to_json(report: Report) -> str:
    """Return the report as a JSON document."""
    document = {
        "format": JSON_FORMAT,
        "ok": report.ok,
        "problem": report.problem,
        "port": report.port,
        **_tally(report.total),
        "causes": {cause: found.total() for cause, found in by_cause(report).items()},
        "worse": [member.name for member in worse(report)],
        "better": [member.name for member in better(report)],
        "new": [member.name for member in new(report)],
        "adopt": adoption(report) if new(report) else None,
        "findings": [
            {"name": each.name, "cause": each.cause, "harm": each.harm} for each in findings(report)
        ],
        "files": {name: _tally(tally) for name, tally in report.files.items()},
        "types": {name: _tally(report.of_type(name)) for name in report.types},
        "members": {
            member.name: {
                "status": report.status(member),
                "cause": report.cause(member),
                **_tally(tally),
                "new": report._guard.standings[member].new,
                "blocked_by": [builder.name for builder in builders_of(report, member)],
                "reason": report.reasons.get(member),
                "smallest": tally.smallest and _mismatch(tally.smallest),
                "plainest": next(map(_mismatch, report.plainest(member)), None),
            }
            for member, tally in report.members.items()
        },
        "mismatches": [_mismatch(found) for found in report.mismatches],
    }
    return json.dumps(document, indent=1) + "\n"
