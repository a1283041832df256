"""`cna-math verify`, and its reports."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cna_math import __version__, conformance

from support import ORACLE, python

# The second answer is one ulp off, and the third two.
INEXACT = """member Vector2.Dot(Vector2, Vector2)
3F800000 40000000 | 40400000 40800000 => 41300000
3F800000 00000000 | 40000000 00000000 => 40000001
3F800000 40000000 | 40400000 40800000 => 41300002
member Vector2.Length()
40400000 40800000 => 40A00000
member Vector2.LengthSquared()
40400000 40800000 => missing
"""


@pytest.fixture
def inexact(cli):
    Path("answers.txt").write_text(INEXACT)
    return lambda *options: cli("verify", "answers.txt", *options)


def test_all_that_is_bundled_from_any_folder(tmp_path):
    done = python("-m", "cna_math", "verify", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"total: (\d{5,}) of \1 cases match\n971 of 971 members exact\n$", done.stdout)
    assert done.stdout.count("\n") <= 9 and "444.txt: 444 of 444" in done.stdout


def test_every_recording_of_members_is_bundled():
    others = {"statements.txt", "methods.txt", "random.txt"}
    corpora = {path for path in ORACLE.rglob("*.txt") if path.name not in others}
    assert {path.name for path in conformance.bundled()} == {path.name for path in corpora}


def test_counts_for_each_file(cli):
    run = cli("verify", ORACLE / "matrix-444.txt", ORACLE / "bounding-sphere-445.txt")
    assert run.status == 0
    assert all(f": {count} of {count} cases" in run.out for count in (444, 445, 889))


def test_one_flipped_bit_is_reported_by_name(cli):
    text = (ORACLE / "matrix-444.txt").read_text()
    Path("flipped.txt").write_text(text.replace("42715CB8 42C1A787", "42715CB8 42C1A786"))
    run = cli("verify", "flipped.txt")
    assert run.status == 1 and "443 of 444" in run.out
    assert "random/001 at flipped.txt:6" in run.out
    assert "M12: expected 42C1A786 (96.827194), got 42C1A787 (96.8272), 1 ulp apart" in run.out


@pytest.mark.parametrize(
    ("operand", "answer", "status"), [("7FC00000", "FFC00001", 0), ("00000000", "80000000", 1)]
)
def test_any_nan_matches_but_zeros_have_signs(cli, operand, answer, status):
    Path("case.txt").write_text(f"member MathHelper.ToRadians(Single)\n{operand} => {answer}\n")
    assert cli("verify", "case.txt").status == status


def test_the_summary(inexact):
    run = inexact()
    assert run.status == 1 and run.err == ""
    assert "Vector2: 1 of 3 members exact, 1 failed, 1 missing" in run.out
    assert "1 of 3 cases match, 2 wrong, worst 2 ulps" in run.out
    assert "smallest: Vector2.Dot(Vector2, Vector2) at answers.txt:3" in run.out


def test_tolerance(inexact):
    assert [inexact("--max-ulps", ulps).status for ulps in (1, 2)] == [1, 0]
    assert inexact("--max-ulps", 2, "--require-all").status == 1
    assert inexact("--member", "Vector2.Length").status == 0


def test_no_number_of_ulps_reaches_infinity(cli):
    Path("case.txt").write_text(
        "member MathHelper.Max(Single, Single)\n7F7FFFFF | 00000000 => 7F800000"
    )
    assert cli("verify", "case.txt", "--max-ulps", 1000).status == 1


def test_a_file_without_any_answer_does_not_pass(cli):
    Path("case.txt").write_text("member Vector2.Length()\n40400000 40800000 => missing\n")
    run = cli("verify", "case.txt")
    assert run.status == 2 and "every answer is `missing`" in run.err


def test_known_differences_stop_regressions(inexact):
    assert inexact("--write-known", "known.txt").status == 1
    assert inexact("--known", "known.txt").status == 0
    for text, status in ("\ufeffvector2.dot\t1\r\n", 1), ("Vector2.Dot # any", 0), ("Dot", 2):
        Path("known.txt").write_text(text, "utf-8")
        assert inexact("--known", "known.txt").status == status


def test_json(inexact):
    report = json.loads(inexact("--json").out)
    dot = report["members"]["Vector2.Dot(Vector2, Vector2)"]
    assert (report["format"], report["ok"], report["wrong"], report["missing"]) == (1, False, 2, 1)
    assert (dot["status"], dot["worst_ulps"], dot["smallest"]["line"]) == ("failed", 2, 3)


def test_junit_keeps_text_as_text(cli):
    name = '<a>&"]]>\x1b'
    Path("case.txt").write_text(f"case {name}\nop toradians\ndegrees 00000000\nresult 3F800000\n")
    Path("answers.txt").write_text(INEXACT)
    assert cli("verify", "case.txt", "answers.txt", "--junit", "junit.xml").status == 1
    root = ElementTree.parse("junit.xml").getroot()
    assert all(float(each.attrib.pop("time")) >= 0 for each in root.iter() if "test" in each.tag)
    assert root.attrib == {"name": "cna-math", "tests": "4", "failures": "2", "errors": "0"}
    assert [suite.get("skipped") for suite in root] == ["0", "1"]
    assert '<a>&"]]>\\x1b' in root.find("testsuite/testcase/failure").text


def test_a_report_is_whole_or_absent(cli, inexact):
    Path("report.json").write_text("earlier")
    Path("cut.txt").write_text(INEXACT + "40400000")
    assert cli("verify", "cut.txt", "--json", "report.json").status == 2
    assert inexact("--junit", "absent/junit.xml").status == 2
    assert inexact("--json", "answers.txt").status == 2
    files = {path.name: path.read_text() for path in Path().iterdir()}
    assert files == {
        "report.json": "earlier",
        "answers.txt": INEXACT,
        "cut.txt": INEXACT + "40400000",
    }


def test_help_and_version(cli):
    assert cli("--version") == (0, f"cna-math {__version__}\n", "")
    for command in "verify", "check", "generate", "eval", "list", "adapter", "explain":
        assert f"examples:\n  cna-math {command}" in cli(command, "--help").out
