"""`cna-math check --python`, on libraries with different habits."""

import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

from cna_math import conformance

from support import ORACLE, ROOT

LIBRARIES = Path(__file__).parent / "libraries"
ADD = "CurveKeyCollection.Add(CurveKey)"
OTHER_OPERANDS = "takes the operands of another overload"
LENGTH = "member Vector2.Length()\n40400000 40800000 => 40A00000\n"


def sample(*types, count=2):
    """A few recorded cases of each member and family."""
    seen = Counter()
    for case in conformance.read(*(ORACLE / "members" / f"{name}.txt" for name in types)):
        seen[case.member, case.family] += 1
        if seen[case.member, case.family] <= count:
            yield case


def outcomes(report):
    """Each member's cause, or else the reason that it is missing, or else its status."""
    return {
        member.name: report.cause(member) or report.reasons.get(member) or report.status(member)
        for member in report.members
    }


@pytest.mark.slow
def test_this_package_scores_971():
    report = conformance.check_python("cna_math")
    assert conformance.to_text(report).endswith("\n971 of 971 members exact\n")


@pytest.mark.slow
def test_this_package_on_a_sample():
    cases = sample("Ray", "Curve", "CurveKeyCollection", "Short2", "BoundingSphere", count=1)
    assert set(outcomes(conformance.check_python("cna_math", cases)).values()) == {"exact"}


def test_a_package_in_snake_case():
    cases = sample("Vector2", "Rectangle", "MathHelper", "CurveKey")
    report = conformance.check_python(LIBRARIES / "snake_xna", cases)
    expected = {
        "Vector2.Dot(Vector2, Vector2)": "exact",
        "Vector2.Length()": "exact",
        "Vector2.LengthSquared()": "exact",
        "Vector2.Negate(Vector2)": "exact",
        "Vector2.Subtract(Vector2, Vector2)": "exact",
        "Vector2.get_One()": "exact",
        "Vector2.get_UnitX()": "exact",
        "Vector2.op_Multiply(Single, Vector2)": "exact",
        "Vector2.op_Inequality(Vector2, Vector2)": "exact",
        "Rectangle.Contains(Point)": "exact",
        "Rectangle.Offset(Int32, Int32)": "exact",
        "Rectangle.get_Left()": "exact",
        "Rectangle.set_Location(Point)": "exact",
        "MathHelper.Distance(Single, Single)": "exact",
        "CurveKey.set_Continuity(CurveContinuity)": "exact",
        # What is there and fails is never missing.
        "Vector2.Add(Vector2, Vector2)": "logic",
        "Vector2.Subtract(ref Vector2, ref Vector2, out Vector2)": "logic",
        "Vector2.Distance(Vector2, Vector2)": "exception",
        "MathHelper.ToRadians(Single)": "exception",
        # What is missing has its reason.
        "Vector2.GetHashCode()": "there is no such name",
        "Vector2.ToString()": "there is no such name",
        "Vector2.Transform(Vector2, Matrix)": "there is no type Matrix",
        "Vector2.new(Single)": f"`Vector2` {OTHER_OPERANDS}",
        "Vector2.op_Multiply(Vector2, Vector2)": f"`__mul__` {OTHER_OPERANDS}",
        "Vector2.Add(ref Vector2, ref Vector2, out Vector2)": "it takes no destination for `out`",
        "Rectangle.Offset(Point)": "`offset` takes other arguments",
        "Rectangle.Contains(Rectangle)": "`contains` is annotated to take no Rectangle",
    }
    assert expected.items() <= outcomes(report).items()
    text = conformance.to_text(report)
    assert "got returns None" in text and "the result is written to value2" in text
    assert "`offset` takes other arguments: Rectangle.Offset(Point)" in text


def test_a_module_of_immutable_values():
    cases = sample("Vector3", "Quaternion", "Matrix", "Color", "BoundingBox", count=1)
    names = "*.op_*", "*.Transform", "*.Conjugate", "*.Transpose", "Color", "*.Contains", "*.new"
    chosen = set(conformance.members(*names))
    cases = [case for case in cases if case.member in chosen]
    cases += conformance.read(ORACLE / "members" / "BoundingSphere.txt", only="*.new")
    expected = {
        "Vector3.op_UnaryNegation(Vector3)": "exact",
        "Vector3.Transform(Vector3, Matrix)": "exact",
        "Quaternion.Conjugate()": "exact",
        "Matrix.Transpose(Matrix)": "exact",
        "Matrix.op_Multiply(Matrix, Matrix)": "exact",
        "Matrix.op_Multiply(Matrix, Single)": "exact",
        "Color.get_CornflowerBlue()": "exact",
        "BoundingBox.Contains(Vector3)": "exact",
        "BoundingSphere.new(Vector3, Single)": "exact",
        "Quaternion.new(Single, Single, Single, Single)": "logic",
        "Vector3.op_Addition(Vector3, Vector3)": "there is no such name",
        "Vector3.Transform(Vector3, Quaternion)": f"`Transform` {OTHER_OPERANDS}",
        "Color.set_R(Byte)": "it cannot be set",
    }
    report = conformance.check_python(LIBRARIES / "frozen_xna.py", cases)
    assert expected.items() <= outcomes(report).items()


def test_a_wrong_builder_is_one_finding(cli, monkeypatch):
    monkeypatch.syspath_prepend(LIBRARIES)
    arguments = "check", "ties.txt", "--python", "snake_xna"
    item = "CurveKeyCollection.get_Item(Int32)"
    ties = conformance.generate(0, 40, only=[ADD, item], family="grid")
    Path("ties.txt").write_text("".join(conformance.to_lines(ties)))
    run = cli(*arguments, "--json", "r.json", "--junit", "r.xml", "--write-known", "known.txt")
    report = json.loads(Path("r.json").read_text())
    assert [each["name"] for each in report["findings"]] == ["CurveKeyCollection.Add"]
    blocked = report["members"][item]
    assert (blocked["status"], blocked["wrong"], blocked["blocked_by"]) == ("blocked", 0, [ADD])
    assert Path("r.xml").read_text().count("<failure") == 1
    assert re.search(r"builds wrong operands for \d+ cases of 1 other member", run.out)

    alone = cli(*arguments, "--member", item, "--junit", "r.xml")
    assert alone.status == 1 and "CurveKeyCollection.Add: builds wrong operands" in alone.out
    assert Path("r.xml").read_text().count("<failure") == 1
    assert cli(*arguments, "--known", "known.txt").status == 0


def test_hooks_serve_other_conventions(cli):
    Path("hook.py").write_text(
        'Vector2 = complex\nXNA_TYPES = {"Vector2": (complex, lambda z: (z.real, z.imag))}\n'
        'XNA_MEMBERS = {"Vector2.Length": abs, "*.op_Multiply": None}\n'
    )
    found = outcomes(conformance.check_python("hook", sample("Vector2", count=1)))
    assert found["Vector2.Length()"] == found["Vector2.op_Addition(Vector2, Vector2)"] == "exact"
    assert found["Vector2.op_Multiply(Vector2, Vector2)"] == "XNA_MEMBERS leaves it out"


@pytest.mark.slow
def test_the_hook_for_pyglm():
    pytest.importorskip("pyglm")
    cases = sample("Matrix", "Quaternion")
    found = outcomes(conformance.check_python(ROOT / "examples" / "pyglm" / "glm_xna.py", cases))
    assert found["Matrix.op_Multiply(Matrix, Matrix)"] == "rounding"
    assert found["Quaternion.op_Multiply(Quaternion, Quaternion)"] == "rounding"
    assert found["Matrix.op_Addition(Matrix, Matrix)"] == "exact"


VECTOR = "class Vector2:\n def __init__(s, x, y): s.x, s.y = x, y\n def length(s): "


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import absent_module", "mine cannot be loaded"),
        ("XNA_MEMBERS = {'Vector2.Size': len}", "mine cannot be loaded"),
        ("", "none of these members was found in mine"),
        (VECTOR + "import os; os._exit(3)", "status 3; the next case was Vector2.Length()"),
        (VECTOR + "import os; os._exit(0)", "exited before the end of its input"),
    ],
)
@pytest.mark.slow
def test_a_broken_library_is_trouble_and_no_mismatch(cli, source, message):
    Path("mine.py").write_text(source)
    Path("case.txt").write_text(LENGTH)
    run = cli("check", "case.txt", "--python", "mine")
    assert run.status == 2 and message in run.err


def test_a_vector_that_is_an_array(cli):
    pytest.importorskip("numpy")
    Path("mine.py").write_text(
        "import numpy\nclass Vector2(numpy.ndarray):\n"
        " def __new__(cls, x, y): return numpy.float32([x, y]).view(cls)\n"
        " def distance(self, other): return self\n"
    )
    names = "Vector2.op_Addition", "Vector2.Max", "Vector2.Distance"
    report = conformance.check_python("mine", conformance.generate(0, 4, only=names))
    found = outcomes(report)
    assert found["Vector2.op_Addition(Vector2, Vector2)"] == "exact"
    assert found["Vector2.Max(Vector2, Vector2)"] == "`max` takes other arguments"
    # The `out` form of `Distance` is missing, and does not water down the other's share.
    assert "wrong in 100% of game-like cases" in conformance.to_text(report)


def test_an_integer_that_does_not_wrap_is_shown(cli):
    Path("mine.py").write_text("class Point:\n def __init__(s, x, y): s.x, s.y = x or 2**31, y")
    Path("case.txt").write_text(
        "member Point.new(Int32, Int32)\n00000000 | 00000001 => 00000000 00000001\n"
    )
    assert (
        "a Point with {'x': 2147483648, 'y': 1}" in cli("check", "case.txt", "--python", "mine").out
    )


def test_one_line_in_a_test(cli):
    Path("mine.py").write_text(VECTOR + "return abs(s.x) + abs(s.y)")
    corpus = ORACLE / "members" / "Vector2.txt"
    with pytest.raises(AssertionError, match=r"logic: Vector2.Length: \d+ of \d+ cases") as failure:
        conformance.assert_conforms("mine", corpus, only="Vector2.Length")
    assert len(str(failure.value)) < 2000
    cli(*shlex.split(str(failure.value).splitlines()[-1])[1:])
    conformance.assert_conforms("mine", corpus, only="Vector2.Length", known="known.txt")


def test_a_test_says_how_to_write_its_first_list():
    command = "cna-math check --python mine --max-ulps=2 --write-known=absent.txt"
    with pytest.raises(AssertionError, match=command):
        conformance.assert_conforms("mine", known="absent.txt", max_ulps=2)
