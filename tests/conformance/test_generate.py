"""`generate`, `eval` and `list`."""

import hashlib
from collections import Counter

import pytest

from cna_math import conformance

from support import python


@pytest.mark.parametrize("count", [1, pytest.param(5, marks=pytest.mark.slow)])
def test_a_pipe_joins_generate_and_verify(cli, count):
    cases = cli("generate", "--seed", 3, "--count", count).out
    assert "computed by cna_math, not recorded" in cases[:200]
    done = python("-m", "cna_math", "verify", "-", input=cases)
    assert done.returncode == 0 and done.stdout.endswith("971 of 971 members exact\n")


@pytest.mark.slow
def test_a_seed_gives_the_same_bytes_everywhere(cli):
    """Libraries keep seeds in their CI, so this digest changes only with a corrected answer."""
    digest = hashlib.sha256(cli("generate", "--seed", 1, "--count", 10).out.encode()).hexdigest()
    assert digest[:16] == "cd587d365b603ce7"


@pytest.mark.slow
def test_counts():
    counts = Counter(case.member for case in conformance.generate(2, 7))
    assert counts == {each: 7 if each.operands else 1 for each in conformance.members()}


def test_a_choice_of_members_disturbs_no_case():
    def cases(seed, pattern):
        made = conformance.generate(seed, 10, only=pattern)
        return [case.operands for case in made if case.member.name == "Ray.Intersects(Plane)"]

    assert cases(1, "Ray") == cases(1, "Ray.Intersects(Plane)") != cases(2, "Ray")


def test_edges_lie_one_float_apart_across_a_verdict():
    only = "BoundingSphere.Intersects(BoundingSphere)"
    assert {case.family for case in conformance.generate(only=only)} == set(conformance.FAMILIES)
    cases = list(conformance.generate(1, 20, only=only, family="edge"))
    for a, b in zip(cases[::2], cases[1::2], strict=True):
        pairs = zip(*(" ".join(case.operands).split() for case in (a, b)), strict=True)
        assert sum(abs(int(x, 16) - int(y, 16)) for x, y in pairs) == 1 and a.results != b.results


@pytest.mark.parametrize(
    "operands", ["1 2 3 4 5 6", "3F800000 2 3 | 0x40800000 5 6", "(1,2,3) (4,5,6)"]
)
def test_eval(cli, operands):
    run = cli("eval", "Vector3.Dot", *operands.split())
    assert run.status == 0 and "=> 42000000\n" in run.out and "return: 32.0\n" in run.out


def test_eval_shows_an_exception(cli):
    assert "=> throws ArgumentException" in cli("eval", "BoundingSphere.new", 0, 0, 0, -1).out


def test_list(cli):
    assert len(cli("list").out.splitlines()) == 971
    assert cli("list", "vector2.length").out == "Vector2.Length()\tVector2 this => Single return\n"


@pytest.mark.parametrize(
    "arguments",
    ["eval Vector3.Dot 1 2", "eval Vector3.Length 1 2 x", "list Vectr3", "generate --count 0", ""],
)
def test_bad_arguments(cli, arguments):
    run = cli(*arguments.split())
    assert (run.status, run.out) == (2, "") and "cna-math" in run.err
