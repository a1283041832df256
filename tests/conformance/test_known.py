"""Lists of known differences: what they let pass, and what they must not."""

import json
import sys
from pathlib import Path

import pytest

# Answers with the file of answers that it is given, and is silent on other members.
PORT = """
import sys
answers = open(sys.argv[1]).read()
sys.stdin.read()
print(answers)
"""
LENGTH, DOT = "Vector2.Length()", "Vector2.Dot(Vector2, Vector2)"
FIRST, SECOND = "40400000 40800000 => 40A0000", "00000000 40000000 => 4000000"
DOTTED = f"member {DOT}\n3F800000 40000000 | 40400000 40800000 => 41300000\n"


def lengths(first, second):
    return f"member {LENGTH}\n{FIRST}{first}\n{SECOND}{second}\n"


@pytest.fixture(params=["verify", "check"])
def judge(cli, request):
    """Judge some answers, against the list that was written for one wrong length."""
    Path("corpus.txt").write_text(lengths(0, 0) + DOTTED)

    def run(answers, *options):
        Path("answers.txt").write_text(answers)
        if request.param == "verify":
            return cli("verify", "answers.txt", *options)
        return cli("check", "corpus.txt", *options, "--", sys.executable, "-c", PORT, "answers.txt")

    assert run(lengths(1, 0) + DOTTED, "--write-known", "known.txt").status == 1
    return lambda answers, *options: run(answers, "--known", "known.txt", *options)


def test_the_same_run_passes_in_a_few_lines(judge):
    run = judge(lengths(1, 0) + DOTTED)
    assert run.status == 0 and run.out.count("\n") <= 3


@pytest.mark.parametrize(
    ("answers", "change"),
    [
        (lengths(1, 0), f"`{DOT}` has no answer"),
        (lengths(1, 0) + DOTTED.replace("41300000", "missing"), f"`{DOT}` has no answer"),
        (DOTTED, f"`{LENGTH}` has no answer"),
        (lengths(0, 1) + DOTTED, f"`{LENGTH}` fails 1 new case"),
        (lengths(1, 0).replace("40A00001", "missing") + DOTTED, f"`{LENGTH}` fails 1 new case"),
    ],
    ids=["silent", "missing", "known and silent", "another case", "wrong becomes missing"],
)
def test_what_is_worse_fails(judge, answers, change):
    run = judge(answers, "--markdown", "summary.md")
    assert run.status == 1 and f"worse: {change.replace('`', '')}" in run.out
    assert f"known differences: 1 member\n\n- {change}" in Path("summary.md").read_text()


def test_the_new_case_is_the_one_shown(judge):
    report = json.loads(judge(lengths(1, 1).replace("40A00001", "00000000") + DOTTED, "--json").out)
    assert report["worse"] == [LENGTH]
    assert report["members"][LENGTH]["plainest"]["operands"] == ["00000000 40000000"]


def test_what_is_better_is_named(judge):
    run = judge(lengths(0, 0) + DOTTED, "--markdown", "-")
    assert run.status == 0 and f"`{LENGTH}` is no longer a known difference" in run.out


def test_a_list_is_updated_in_place_and_keeps_what_was_not_run(judge):
    before = Path("known.txt").read_text()
    assert judge(DOTTED, "--member", DOT, "--write-known", "known.txt").status == 0
    assert Path("known.txt").read_text() == before
    assert judge(lengths(0, 0) + DOTTED, "--write-known", "known.txt").status == 0
    assert judge(lengths(1, 0) + DOTTED).status == 1


def test_a_list_of_counts_keeps_its_meaning(judge):
    Path("known.txt").write_text(f"{LENGTH} 1\n")
    assert [judge(lengths(0, 1)).status, judge(lengths(1, 1)).status] == [0, 1]


def test_a_required_member_may_stay_missing_but_not_turn_wrong(judge):
    lacking = lengths(0, 0) + DOTTED.replace("41300000", "missing")
    judge(lacking, "--require-all", "--write-known", "known.txt")
    assert judge(lacking, "--require-all").status == 0
    assert judge(lacking.replace("missing", "00000000"), "--require-all").status == 1


def test_the_counts_come_first_and_may_be_edited(judge):
    text = Path("known.txt").read_text()
    assert text.index(f"\n{LENGTH} 1\n") < text.index("answers") < text.index("fingerprints")
    Path("known.txt").write_text(text.replace(f"{LENGTH} 1", LENGTH))
    assert judge(lengths(1, 1) + DOTTED).status == 0
    Path("known.txt").write_text(text.replace(f"{LENGTH} 1", ""))
    assert judge(lengths(1, 0) + DOTTED).status == 1


@pytest.mark.parametrize(
    "text",
    [
        *("cases 00000000", f"{LENGTH} 1\ncases 12", "answers Nothing"),
        *("version 4", "recordings 9.0.0", "recordings", f"fingerprints {LENGTH}: AbC"),
    ],
)
def test_a_broken_list_is_refused_by_line(judge, text):
    Path("known.txt").write_text(text)
    run = judge(DOTTED)
    assert run.status == 2 and f"known.txt:{len(text.splitlines())}: " in run.err
