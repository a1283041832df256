"""A list of known differences outlives an upgrade, and still stops a library that gets worse."""

import hashlib
import io
import json
import shlex
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cna_math import conformance
from cna_math.conformance import Report, Tolerance
from cna_math.conformance._cases.history import changes_since, fingerprint, releases

from support import DATA, ORACLE

STORED = DATA / "conformance"
# Of the recordings that each release was published with. Never change one: append to the history.
DIGESTS = {
    "1.0.0": "7bab12daca0eb48e",
    "1.1.0": "6105f802745933b4",
    "1.2.0": "f9df092e27b78eb3",
}
INVERT, CORNERS = "Matrix.Invert(Matrix)", "BoundingSphere.Contains(BoundingFrustum)"
EMPTY_LISTS = {
    "1.0.0": "",
    "1.1.0": f"answers {INVERT}\n",
    "1.2.0": "version 3\nrecordings 1.2.0\n",
}


def as_of(release, cases):
    """Yield those of today's recorded cases that a release had, with the answers that they had."""
    changes = changes_since(release)
    for case in cases:
        earlier = changes[case.member].cases if case.member in changes else {}
        results = earlier.get(fingerprint(case), case.results) if earlier else case.results
        if results:
            yield case if results is case.results else replace(case, results=results)


def digest(cases):
    lines = sorted(f"{case.member} {case.operands} {case.results}" for case in cases)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def test_the_history_leads_back_to_the_recordings_of_each_release():
    """If this fails, a recording has changed: see `scripts/generate/history.py`."""
    cases = list(conformance.read())
    assert {release: digest(as_of(release, cases)) for release in releases()} == DIGESTS


@cache
def recordings():
    """Some members with corrected cases, with cases of 1.1.0, and with cases of 1.2.0."""
    files = [ORACLE / name for name in ("matrix-444.txt", "rare.txt", "overlaps.txt")]
    return list(conformance.read(*files, only=[INVERT, CORNERS, "Rectangle.Intersect"]))


def spoiled(results):
    return (f"{int(results[0][:8], 16) ^ 1:08X}{results[0][8:]}",)


def judged(answers, listed, **options):
    """Judge a library that gives these answers, and a wrong one to every other case."""
    answers = {(case.member, case.operands): case.results for case in answers}
    known = conformance.read_known(io.BytesIO(listed.encode()))
    report = Report(Tolerance(known=known, **options))
    for case in recordings():
        report.add(case, answers.get((case.member, case.operands), spoiled(case.results)))
    return report


def worse_at(answers, *places):
    return [
        replace(case, results=spoiled(case.results)) if place in places else case
        for place, case in enumerate(answers)
    ]


@pytest.mark.parametrize("release", EMPTY_LISTS)
def test_a_library_is_held_to_the_recordings_of_its_list_and_no_others(release):
    then = list(as_of(release, recordings()))
    report = judged(then, EMPTY_LISTS[release])
    assert report.ok and (report.total.wrong > 0) == (release != "1.2.0") and not report.mismatches
    for later, listed in EMPTY_LISTS.items():
        assert judged(then, listed).ok == (later <= release)
    unchanged = [place for place, case in enumerate(then) if case in recordings()]
    assert not any(judged(worse_at(then, at), EMPTY_LISTS[release]).ok for at in unchanged[::40])


def test_corrected_cases_leave_no_slack_in_a_bare_count():
    then = list(as_of("1.0.0", recordings()))
    inverses = [place for place, case in enumerate(then) if case.member.name == INVERT]
    corrected = [place for place in inverses if then[place] not in recordings()]
    kept = [place for place in inverses if place not in corrected]
    listed = f"{INVERT} {len(corrected) + 1}"
    same = judged(worse_at(then, *corrected, kept[0]), listed)
    assert same.ok and "better" not in conformance.to_text(same)
    assert not judged(worse_at(then, *corrected, *kept[:2]), listed).ok


def test_a_library_may_take_up_the_corrections():
    then = list(as_of("1.0.0", recordings()))
    first = next(at for at, case in enumerate(recordings()) if case.member.name == INVERT)
    assert recordings()[first] in then
    assert judged(worse_at(recordings(), first), f"{INVERT} 1").ok


def test_a_listed_case_that_was_corrected_to_the_librarys_answer_is_no_longer_known():
    report = judged(recordings(), f"{INVERT} 14\nanswers {INVERT}")
    assert report.ok and f"{INVERT} is no longer a known difference" in conformance.to_text(report)


def test_bare_counts_from_python_mean_the_first_release():
    report = Report(Tolerance(known={conformance.member(INVERT): 0}))
    for case in recordings()[-10:]:
        report.add(case, spoiled(case.results))
    assert report.ok and report.status(case.member) == "new"


@pytest.fixture
def upgraded(cli):
    """Verify the answers of a library that was exact for 1.1.0, with the list that 1.1.0 wrote."""
    Path("answers.txt").write_text("".join(conformance.to_lines(as_of("1.1.0", recordings()))))
    Path("my list.txt").write_text(f"answers {INVERT}\nanswers {CORNERS}\n")
    return lambda *options: cli("verify", "answers.txt", "--known", "my list.txt", *options)


def test_new_failures_are_reported_with_the_command_that_adopts_them(cli, upgraded):
    run = upgraded("--json", "r.json", "--junit", "r.xml", "--markdown", "r.md")
    report, command = json.loads(Path("r.json").read_text()), run.out.split("run:\n  ")[1]
    assert run.status == 0 and f"new: {INVERT} fails 14 cases that the list does" in run.out
    assert report["ok"] and report["new"][0] == INVERT and command.startswith(report["adopt"])
    assert (report["members"][INVERT]["status"], report["members"][INVERT]["new"]) == ("new", 14)
    assert report["adopt"] in Path("r.md").read_text()
    junit = ElementTree.parse("r.xml").getroot()
    assert junit.get("failures") == "0" and report["adopt"] in junit.find(".//skipped").get(
        "message"
    )

    assert cli(*shlex.split(report["adopt"])[1:]).status == 0
    assert "recordings 1.2.0\n" in Path("my list.txt").read_text()
    run = upgraded()
    assert run.status == 0 and "new" not in run.out


def test_members_that_a_run_leaves_out_stay_at_their_release(upgraded):
    assert upgraded("--member", CORNERS, "--write-known", "my list.txt").status == 0
    run = upgraded()
    assert run.status == 0 and f"new: {INVERT}" in run.out and f"new: {CORNERS}" not in run.out


def test_a_users_copy_of_old_recordings_is_covered_whole():
    known = conformance.read_known(io.BytesIO(EMPTY_LISTS["1.1.0"].encode()))
    old = next(case for case in as_of("1.1.0", recordings()) if case not in recordings())
    report = Report(Tolerance(known=known))
    report.add(old, spoiled(old.results))
    assert not report.ok


@pytest.mark.parametrize(
    ("name", "flip", "release", "passes"),
    [
        (INVERT, 1, "1.1.0", True),
        (INVERT, 1 << 22, "1.1.0", False),
        (INVERT, 1, "1.2.0", False),
        ("Matrix.Transpose(Matrix)", 1, "1.1.0", False),
    ],
)
def test_a_computed_answer_may_have_been_corrected_but_only_in_its_rounding(
    name, flip, release, passes
):
    (case,) = conformance.generate(1, 1, only=name, family="plain")
    case.results = (f"{int(case.results[0][:8], 16) ^ flip:08X}{case.results[0][8:]}",)
    known = conformance.read_known(io.BytesIO(EMPTY_LISTS[release].encode()))
    known.answered.clear()
    assert conformance.verify([case], tolerance=Tolerance(known=known)).ok == passes


@pytest.mark.parametrize(("listed", "status"), [("", 0), ("answers MathHelper.Max", 1)])
def test_the_first_release_took_infinity_for_one_ulp(cli, listed, status):
    case = "member MathHelper.Max(Single, Single)\n7F7FFFFF | 00000000 => 7F800000"
    Path("case.txt").write_text(case)
    Path("known.txt").write_text(listed)
    assert cli("verify", "case.txt", "--max-ulps", 1, "--known", "known.txt").status == status


@pytest.mark.parametrize(("version", "new"), [(1, 10), (2, 10), (3, 0)])
def test_the_list_that_each_release_wrote_for_fna(cli, version, new):
    """Each list is of those of these cases that its release had."""
    shutil.copy(STORED / f"fna-known-{version}.txt", "known.txt")
    cases = list(conformance.read(STORED / "fna-changed.txt"))

    def verify(answers):
        Path("answers.txt").write_text("".join(conformance.to_lines(answers)))
        return json.loads(cli("verify", "answers.txt", "--known", "known.txt", "--json").out)

    report = verify(cases)
    assert report["ok"] and not report["better"]
    assert sum(each["new"] for each in report["members"].values()) == new
    oldest = [*as_of("1.0.0", cases)]
    for place, case in enumerate(cases):
        if case in oldest and conformance.answer(case) == case.results:
            assert verify(worse_at(cases, place))["worse"] == [case.member.name]
