"""A report for the test viewers of CI services."""

from xml.etree.ElementTree import Element, SubElement

from cna_math.conformance._cases.members import Member
from cna_math.conformance._formats.member_format import case_line
from cna_math.conformance._judging.report import Report
from cna_math.conformance._reports.changes import adoption
from cna_math.conformance._reports.findings import builders_of, has_failed
from cna_math.conformance._reports.wording import counted, counts, describe, printable
from cna_math.serialization._xml_text import document_of

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def _test(suite: Element, name: str, seconds: float) -> Element:
    classname = suite.attrib["name"]
    return SubElement(suite, "testcase", classname=classname, name=name, time=f"{seconds:.3f}")


def _message(report: Report, member: Member) -> str:
    parts = [f"{report.status(member)}: {counts(report.members[member], with_ulps=False)}"]
    parts += [f"{builder} builds its operands wrongly" for builder in builders_of(report, member)]
    if member in report.reasons:
        parts.append(report.reasons[member])
    if count := report._guard.standings[member].new:
        parts.append(f"{counted(count, 'failure')} new, to adopt with: {adoption(report)}")
    return printable("; ".join(parts))


def _add_member(suite: Element, report: Report, member: Member) -> None:
    test, status = _test(suite, member.name, report.seconds[member]), report.status(member)
    if status in ("exact", "close"):
        return
    is_explained = any(has_failed(report, each) for each in builders_of(report, member))
    fails = status == "failed" or (status == "blocked" and not is_explained)
    outcome = SubElement(test, "failure" if fails else "skipped", message=_message(report, member))
    if fails:
        outcome.set("type", report.cause(member) or status)
    for found in report.plainest(member)[:1]:
        lines = [*describe(found), f"  {case_line(found.case)[:2000]}"]
        outcome.text = printable(f"{found.cause}: " + "\n".join(lines))


def to_junit(report: Report) -> str:
    """Return a suite for each type and a test for each member, skipped if inexact but forgiven."""
    root = Element("testsuites", name="cna-math")
    for name, members in report.types.items():
        suite = SubElement(root, "testsuite", name=name)
        for member in members:
            _add_member(suite, report, member)
    if report.problem:
        test = _test(SubElement(root, "testsuite", name="run"), "runs to the end", 0)
        SubElement(test, "error", message=printable(report.problem))
    for element in [root, *root]:
        for attribute, tag in _TOTALS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
        seconds = sum(float(test.attrib["time"]) for test in element.iter("testcase"))
        element.set("time", f"{seconds:.3f}")
    del root.attrib["skipped"]  # junit-10.xsd allows it only on a suite
    return document_of(root)
