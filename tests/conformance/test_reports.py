"""The reports that people read."""

import re
from pathlib import Path

import pytest

from cna_math import conformance
from cna_math.conformance._cases.shapes import shape_of

from support import DATA

FNA = DATA / "conformance" / "fna-answers.txt"


@pytest.fixture(scope="module")
def hopeless():
    """The report on a port that gives each case the answer to the one before."""
    report, earlier = conformance.Report(), {}
    for case in conformance.generate(0, 5):
        report.add(case, earlier.get(case.member, case.results))
        earlier[case.member] = case.results
    return report


def test_the_urgent_come_first_in_decimals_and_names(cli):
    out = cli("verify", FNA).out
    causes = re.findall(r"^(\w+): \w+\.\w+: ", out, re.MULTILINE)
    assert sorted(causes[:5]) == ["exception"] + ["logic"] * 4
    assert causes[5:] == ["rounding", "rounding", "extremes", "text"]
    assert re.search(r"^logic +4 members: another answer", out, re.MULTILINE)
    assert "this = (4.631899, 4.150518, -3.5934799, 0.6099036); sphere = (" in out
    assert "return: expected Contains, got Intersects" in out
    assert "expected {R:174 G:206 B:37 A:255}, got {R:174 G:206 B:38 A:255}" in out
    assert "this = [Cycle, Linear, (-2.4655411, " in out


def test_findings_are_ranked_by_how_often_and_how_far_game_like_cases_are_wrong():
    faults = {  # the share of each family that is wrong, and by what factor
        "Vector2.Add(Vector2, Vector2)": ({"plain": 1, "grid": 1}, 1.01),
        "Vector2.Max(Vector2, Vector2)": ({"grid": 1}, 9),
        "Vector2.Min(Vector2, Vector2)": ({"plain": 0.2}, 9),
        "Vector2.Negate(Vector2)": ({"plain": 0.6}, 9),
    }
    report, shape = conformance.Report(), shape_of("Vector2")
    for name, (shares, factor) in faults.items():
        for family in "plain", "grid":
            for place, case in enumerate(conformance.generate(0, 10, only=name, family=family)):
                wrong = shape.text([factor * each for each in shape.numbers(case.results[0])])
                report.add(case, (wrong,) if place < 10 * shares.get(family, 0) else case.results)
    text = conformance.to_text(report)
    assert re.findall(r"^logic: Vector2.(\w+):", text, re.M) == ["Negate", "Min", "Add", "Max"]
    assert re.search("Negate: .* wrong in 60% of game-like cases", text)


@pytest.mark.slow
def test_a_hundred_lines_are_enough_for_any_port(hopeless):
    text = conformance.to_text(hopeless)
    assert 80 < text.count("\n") <= 98 and re.search(r"cases in \d+ overloads", text)
    assert len(conformance.to_markdown(hopeless)) < 65_536


@pytest.mark.slow
def test_verbose_has_the_rest(hopeless):
    text = conformance.to_text(hopeless, verbose=True)
    assert all(f": {member}: " in text for member in conformance.members())


def test_show_prints_the_first_mismatches(cli):
    firsts = cli("verify", FNA, "--show", 3).out.split("\n\n")[1]
    assert re.findall(r"answers.txt:(\d+)", firsts) == ["4", "5", "8"]


def test_markdown_keeps_text_as_text(cli):
    name = "``` <b>|*a*"
    Path("case.txt").write_text(f"case {name}\nop toradians\ndegrees 00000000\nresult 3F800000\n")
    page = cli("verify", "case.txt", "--markdown", "-").out
    before, block, after = page.split("````")
    assert name in block and "<b>" not in before + after
    assert "| logic | 1 | 0 |" in before


def test_c_sharp_tests_expect_xnas_answer(cli):
    source = cli("verify", FNA, "--member", "BoundingSphere", "--csharp", "-").out
    assert source.count("[Test]") == 2 and "var returned = self.Contains(sphere);" in source
    assert 'Equal(ContainmentType.Intersects, returned, "returned");' in source
