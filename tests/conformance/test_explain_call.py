"""`cna-math explain` with operands: XNA's answer beside the true value."""

import math
import random
import statistics
import sys
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction

import pytest

from cna_math import BoundingSphere, Curve, CurveKey, CurveKeyCollection, Plane, Ray, Vector3
from cna_math.clr import f32
from cna_math.conformance import bundled, explain, explain_call, generate, members, read
from cna_math.conformance._cases.members import shapes
from cna_math.conformance._explanation.computing import compute, has_formula
from cna_math.conformance._explanation.exact import REPLACEMENTS, Exact
from cna_math.conformance._explanation.tables import to_text
from cna_math.conformance._explanation.truth import watchers

from support import INF, NAN, ROOT

GRAZING = Ray(Vector3.Zero, Vector3(0.6, 0.8, 0)), BoundingSphere(Vector3(2.2, 4.6, 0), 1)


@pytest.fixture(scope="module")
def recorded():
    """Draws recorded cases of each of some members, from those in which XNA does not throw."""
    cases, draw = defaultdict(list), random.Random(1)
    for case in read(*bundled(), ROOT / "tests/data/viewport.txt"):
        if not case.results[0].startswith("throws"):
            cases[case.member].append(case)
    return lambda chosen, count: [c for each in chosen for c in draw.choices(cases[each], k=count)]


@pytest.mark.parametrize(("stride", "count"), [(7, 1), pytest.param(1, 8, marks=pytest.mark.slow)])
def test_the_run_that_rounds_gives_xnas_recorded_bits(recorded, stride, count):
    rounded, taken = watchers()[0], list(filter(has_formula, members("*", "Viewport")))
    for case in recorded(taken[::stride], count):
        rounded.clear()
        numbers = compute(rounded.translation, case)
        for shape, got, words in zip(
            shapes(case.member.results), numbers, case.results, strict=True
        ):
            assert shape.text(got) == shape.text(shape.numbers(words)), case  # one NaN for all
    assert len(taken) > 660


@pytest.mark.parametrize("stride", [40, pytest.param(1, marks=pytest.mark.slow)])
def test_every_member_explains_a_recorded_call(recorded, stride):
    for case in recorded(members()[::stride], 1):
        member = case.member
        found = explain_call(member.name, " | ".join(case.operands), mine=" | ".join(case.results))
        assert found.mine == case.results and all(
            each.mine_ulps == each.ulps for each in found.components
        )
        assert "mine" in to_text(found, with_steps=True) or not found.components


def test_the_true_value_is_the_formula_on_fractions():
    a, b = Vector3(1e8, 0.1, -1e8), Vector3(1e8, 0.3, 1e8)
    (dot,) = explain_call("Vector3.Dot", a, b).components
    true = sum(Fraction(x) * Fraction(y) for x, y in zip(a, b, strict=True))
    assert abs(Fraction(dot.true) / true - 1) < 1e-39
    assert (dot.xna, dot.ulps) == (0, float(-true * 2**29))


def test_roots_sines_and_pi_are_the_real_ones():
    (length,) = explain_call("Vector2.Length", 1, 1).components
    assert str(length.true) == "1.41421356237309504880168872420969807857"
    assert length.ulps == pytest.approx((f32(2**0.5) - 2**0.5) * 2**23)
    assert float(explain_call("MathHelper.ToRadians", 180).components[0].true) == math.pi
    sine = explain_call("Matrix.CreateRotationZ", 1e18).components[1]
    assert float(sine.true) == pytest.approx(math.sin(f32(1e18))) and abs(sine.ulps) > 1000


def test_a_branch_that_rounding_decides_is_found():
    found = explain_call("Color.new(Single, Single, Single)", 0.0, 0.3, 0.0)
    (branch,) = found.branches
    assert (branch.test, branch.xna, branch.true) == ("rint(value)", 76, 77)
    assert (found.components[0].xna >> 8 & 255, found.components[0].true >> 8 & 255) == (76, 77)
    assert not explain_call("Color.new(Single, Single, Single)", 0.0, 0.4, 0.0).branches


def test_a_verdict_that_rounding_decides(cli):
    spheres = ["0", "0", "0", "0.4", "0.3", "0.4", "0", "0.1"]
    run = cli("explain", "BoundingSphere.Intersects(BoundingSphere)", *spheres, "--mine", "False")
    assert "return 00000001 true false 00000000 false mine" in " ".join(run.out.split())
    assert "Exact arithmetic takes another branch than XNA" in run.out


def test_steps_name_each_value_and_each_rounding():
    steps = explain_call("Quaternion.Slerp", (0, 0, 0, 1), (0, 0.6, 0, 0.8), 0.3).steps
    own = [(each.name, each.is_rounded) for each in steps if each.kernels == ("quaternion.slerp",)]
    assert own[:6] == [
        ("cosine", False),
        ("weight_a", False),
        ("weight_b", False),
        ("angle", True),
        ("reciprocal_sine", True),
        ("trig.float_sin(weight_a * angle)", True),
    ]
    angle = next(each for each in steps if each.name == "angle")
    assert angle.xna == f32(math.acos(f32(0.8))) and 0 < abs(angle.ulps) < 0.5
    assert own[-1] == ("out.lane[3]", True)


def test_steps_tell_the_overloads_apart():
    def rounded(signature):
        steps = explain_call(f"Vector3.Transform({signature})", 1, 2, 3, 0.1, 0.7, 0.1, 0.7).steps
        return {each.name for each in steps if each.is_rounded}

    by_value = rounded("Vector3, Quaternion")
    assert by_value < rounded("ref Vector3, ref Quaternion, out Vector3") and "xx" in by_value


def test_mine_is_set_beside_both(cli):
    run = cli(
        "explain", "Vector3.Normalize", 1, 2, "-3e0", "--mine", 0.2672612, "3F08D677", "BF4D41B3"
    )
    assert [line.split()[-2:] for line in run.out.splitlines()[-3:]] == [
        ["-1.17", "XNA"],
        ["-0.17", "same"],
        ["-0.25", "mine"],
    ]


def test_operands_may_be_values_numbers_or_text():
    assert "BoundingSphere" in explain_call("Ray.Intersects", *GRAZING).case.member.name
    assert (
        "Plane" in explain_call("Ray.Intersects", GRAZING[0], Plane(0, 1, 0, -1)).case.member.name
    )
    forms = [(Vector3(1, 2, 12345678),), (1, 2, 12345678), ([1, 2, 12345678],), ("1 2 4B3C614E",)]
    assert len({explain_call("Vector3.Length", *each).case.operands for each in forms}) == 1
    points = explain_call("BoundingBox.CreateFromPoints", [Vector3.One, Vector3.Zero])
    assert [each.true for each in points.components] == [0, 0, 0, 1, 1, 1]


def test_null_and_several_results():
    (miss,) = explain_call("Ray.Intersects(Plane)", 0, 0, 0, 1, 0, 0, 0, 1, 0, 5, mine=2).components
    assert (miss.xna, miss.true, miss.mine, miss.mine_ulps) == (None, None, 2, None)
    matrix = [2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 5, 6, 7, 1]
    mine = True, (2, 3, 4.000001), (0, 0, 0, 1), Vector3(5, 6, 7)
    parts = explain_call("Matrix.Decompose", matrix, mine=mine).components
    assert [(each.name, each.mine_ulps) for each in parts if each.mine_ulps] == [("scale.Z", 2)]


def test_a_curve():
    curve = Curve(Keys=[CurveKey(3, 1), CurveKey(0, 0)])
    (value,) = explain_call("Curve.Evaluate", curve, 1).components
    assert abs(Fraction(value.true) - Fraction(7, 27)) < 1e-39 and value.xna == curve.Evaluate(1)


def test_degenerate_input_keeps_ieees_rules():
    assert all(each.true.is_nan() for each in explain_call("Vector2.Normalize", 0, 0).components)
    x, y = explain_call("Vector2.Divide(Vector2, Single)", 1, -0.0, -0.0).components
    assert (x.true, x.ulps, y.ulps) == (-INF, 0, 0)
    (huge,) = explain_call("Vector2.LengthSquared", 1e30, 0).components
    assert (huge.xna, huge.ulps) == (INF, 0) and huge.true > Decimal("1e59")


def test_exact_numbers_tie_where_real_ones_do():
    root = REPLACEMENTS["sqrt"](2.0)
    assert root * root == 2 and not root * root - 2 and Exact(1) + 2.0**-1000 > 1
    assert REPLACEMENTS["truncate"](Exact(1) / 49 * 49) == 1
    assert REPLACEMENTS["rint"](Exact(2.5) / 49 * 49) == 2
    assert math.isnan(REPLACEMENTS["sqrt"](-1.0)) and Exact(NAN) != Exact(NAN)


def test_an_exception_is_the_answer(cli):
    run = cli("explain", "BoundingSphere.new", 0, 0, 0, -1)
    assert run.status == 0 and "XNA   throws ArgumentException" in run.out


@pytest.mark.parametrize(
    ("member", "rule"),
    [
        (
            "Ray",
            "{Position:{X:n Y:n Z:n} Direction:{X:n Y:n Z:n}}, where each n is a number. A float",
        ),
        ("Color", "{R:n G:n B:n A:n}, where each n is a number. An integer"),
        ("HalfSingle", "is n, where"),
        ("Short4", "as 16 hexadecimal digits"),
    ],
)
def test_the_format_of_text(member, rule):
    assert rule in " ".join(explain(f"{member}.ToString").split())


def test_the_rule_of_add_is_what_add_does():
    keys = CurveKeyCollection([CurveKey(1, 10), CurveKey(2, 20)])
    for position, place in (1, 1), (NAN, 0):
        found = explain_call("CurveKeyCollection.Add", keys, CurveKey(position, 99))
        assert [each.name for each in found.components if each.xna == 99] == [
            f"this[{place}].Value"
        ]
    assert "after all those at an equal position" in found.rule and "NaN goes first" in found.rule


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("Vector3.Length 1 2", "wrong number of words: 2, not 3"),
        ("Vector3.Length --steps", "it takes Vector3 this"),
        ("Vector3.Length 1 2 3 --mine 1 2", "the answer to compare must be Single return"),
        ("Ray.Intersects 0 0 0 1 0 0 5 0 0 1", "name one"),
        ("Vector3.Dot 1 2 3", "it takes Vector3 vector1 | Vector3 vector2"),
    ],
)
def test_a_refusal_names_its_cause(cli, arguments, message):
    run = cli("explain", *arguments.split())
    assert run.status == 2 and message in run.err


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (
            "Curve.Evaluate Cycle linear 0 0 0 0 Smooth 1 1 0 0 Step -2.5",
            "Curve.Evaluate 1 4 0 0 0 0 0 1 1 0 0 1 -2.5",
        ),
        ("MathHelper.Lerp -1f inf 0.5F", "MathHelper.Lerp -1 inf 0.5"),
        ("Vector2.Length --steps 3 -4e-3", "Vector2.Length 3 -4e-3 --steps"),
    ],
)
def test_operands_as_people_type_them(cli, typed, plain):
    run = cli("explain", *typed.split())
    assert run.status == 0 and run.out == cli("explain", *plain.split()).out


def test_several_members_are_not_operands(cli):
    assert cli("explain", "Vector2.Dot", "Vector3.Dot").out == explain(
        ["Vector2.Dot", "Vector3.Dot"]
    )


def test_without_mpmath_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpmath.ctx_mp", None)
    for name in "exact", "truth":
        monkeypatch.delitem(sys.modules, f"cna_math.conformance._explanation.{name}")
    assert "cna_math[explain]" in cli("explain", "Vector2.Length", 3, 4).err


def test_an_angle_that_wraps_only_in_truth():
    found = explain_call("MathHelper.WrapAngle", math.pi)
    assert [(each.xna, each.true) for each in found.branches] == [(0, 1)]
    assert found.components[0].xna > 0 > found.components[0].true


def test_a_row_of_the_page_on_accuracy_is_current():
    cases = generate(0, 200, only="Matrix.Determinant", family="plain")
    calls = (explain_call(case.member.name, *case.operands) for case in cases)
    errors = [abs(each.components[0].ulps) for each in calls]
    row = f"|`Matrix.Determinant`|{statistics.median(errors):.2f}|{max(errors):.0f}|"
    assert row in (ROOT / "docs/accuracy.md").read_text("utf-8")
