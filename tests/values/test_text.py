"""Values as text, and the help on their members."""

import inspect
import pydoc
from decimal import ROUND_HALF_UP, Context

import numpy as np
import pytest

import cna_math
from cna_math import BoundingBox, Color, CurveKey, Matrix, Point, Vector2, Vector3, conformance
from cna_math._values import float_text
from cna_math.clr import wide
from cna_math.packed_vector import HalfVector2

from support import INF, NAN, samples


def as_dot_net_prints(number, digits):
    """.NET rounds a tie away from zero, where Python's format goes to even."""
    return f"{float(Context(digits, ROUND_HALF_UP).create_decimal_from_float(number)):.{digits}G}"


def reads_back(text, number):
    return number == Vector2(float(text)).X


def test_the_digits_are_those_of_exact_decimals():
    random = np.random.default_rng(1)
    numbers = [10 ** random.uniform(-5, 7, 1500), random.integers(1, 2**24, 1500) / 64]
    numbers += [10 ** random.uniform(-44, 38.5, 1000), 2.0 ** np.arange(-149, 128)]
    tens = np.float32(10.0 ** np.arange(-44, 39))
    numbers += [tens, np.nextafter(tens, 0), np.nextafter(tens, np.inf), [999999.94, 3.4028235e38]]
    for x in np.concatenate(numbers).astype(np.float32).tolist():
        seven, nine = as_dot_net_prints(x, 7), as_dot_net_prints(x, 9)
        shortest = next(float(f"{x:.{n}g}") for n in range(1, 10) if reads_back(f"{x:.{n}g}", x))
        assert str(Vector2(x, -x)) == f"{{X:{seven} Y:-{seven}}}"
        assert repr(Vector2(x, -x)) == f"Vector2({shortest}, -{shortest})"
        assert float_text.round_trip(x) == (seven if reads_back(seven, x) else nine)


def test_zeros_infinities_and_nan():
    assert repr(Point(-(2**31), 0)) == "Point(-2147483648, 0)"
    assert str(Vector3(-0.0, -INF, -NAN)) == "{X:0 Y:-Infinity Z:NaN}"
    assert repr(Vector3(-0.0, INF, -NAN)) == "Vector3(-0.0, float('inf'), -float('nan'))"
    assert float_text.round_trip(-0.0) == "-0"
    assert list(map(float_text.shortest, (0.100000000001, -INF))) == ["0.100000000001", "-inf"]


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (Vector2(1, 1 / 3), ".2f", "{X:1.00 Y:0.33}"),
        (Color(1, 2, 171), "02X", "{R:01 G:02 B:AB A:FF}"),
        (BoundingBox(), "+.0f", "{Min:{X:+0 Y:+0 Z:+0} Max:{X:+0 Y:+0 Z:+0}}"),
        (HalfVector2(1, 0.5), ".1f", "{X:1.0 Y:0.5}"),
        (wide(Vector2(1, 0)) / 3, ".12f", "{X:0.333333333333 Y:0.000000000000}"),
        (CurveKey(1, 2), "g", "{Position:1 Value:2 TangentIn:0 TangentOut:0 Continuity:Smooth}"),
        (Matrix.Identity, "g", Matrix.Identity.ToString()),
    ],
)
def test_a_format_applies_to_each_component(value, spec, text):
    assert format(value, spec) == text


@pytest.mark.parametrize("value", samples().values(), ids=list(samples()))
def test_no_format_is_str(value):
    assert f"{value}" == str(value)


def test_help_gives_each_overload_its_summary_and_result():
    text = BoundingBox.Intersects.__doc__
    assert "Intersects(BoundingBox box) -> bool\n    Whether the two boxes meet." in text
    assert "Intersects(Ray ray) -> float | None\n    How far along the ray" in text
    assert "0.0 for a ray that starts inside" in text
    assert "Raises `ArgumentOutOfRangeException`" in Matrix.CreatePerspective.__doc__


def test_help_on_a_class_has_its_constructors_and_both_forms_of_a_name():
    text = pydoc.plain(pydoc.render_doc(Vector3))
    assert "Vector3(Vector2 value, Single z)" in text and "self.Normalize() -> None" in text


def test_signatures_have_xnas_names():
    assert str(inspect.signature(Vector3.One.Length)) == "()"
    assert list(inspect.signature(Vector3.Cross).parameters) == ["vector1", "vector2", "result"]
    for member in conformance.members():
        name = member.name.partition(".")[2].partition("(")[0]
        if "_" not in name and name != "new" and hasattr(cna_math, member.type):
            listed = set(
                inspect.signature(getattr(getattr(cna_math, member.type), name)).parameters
            )
            assert "args" in listed or {slot.name for slot in member.operands} <= listed | {"this"}
