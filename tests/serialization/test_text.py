"""Content text, and what `ToString` prints."""

from xml.etree import ElementTree

import pytest

from cna_math import (
    Color,
    Curve,
    CurveContinuity,
    CurveKey,
    CurveLoopType,
    Matrix,
    Plane,
    Point,
    Vector2,
    Vector3,
    Vector4,
)
from cna_math.serialization import from_content_text, parse, to_content_text
from cna_math.serialization._fields import PACKED, STRUCTS

from support import INF, bits, samples

CURVE = """<?xml version="1.0" encoding="utf-8"?>
<XnaContent xmlns:Framework="Microsoft.Xna.Framework">
  <Asset Type="Framework:Curve">
    <PreLoop>Constant</PreLoop>
    <PostLoop>Oscillate</PostLoop>
    <Keys>0 1 0 0.5 Smooth
          2 3 -1 0 Step</Keys>
  </Asset>
</XnaContent>"""


@pytest.mark.parametrize("cls", [*STRUCTS, Curve])
def test_content_comes_back(cls):
    value = samples()[cls.__name__]
    assert bits(from_content_text(cls, to_content_text(value))) == bits(value)


def test_content_text():
    assert to_content_text(Plane(0, 1, 0, -2.5)) == "0 1 0 -2.5"
    assert to_content_text(Color.CornflowerBlue) == "FF6495ED"
    assert from_content_text(Color, "\ufeff ff6495ed\r\n") == Color.CornflowerBlue
    assert from_content_text(Vector2, ElementTree.fromstring("<a>1\t\n-INF</a>")) == Vector2(
        1, -INF
    )


@pytest.mark.parametrize("text", [CURVE, "\ufeff" + CURVE.lower().replace("\n", "\r\n")])
def test_a_curve_document(text):
    curve = from_content_text(Curve, text)
    assert curve.PostLoop == CurveLoopType.Oscillate
    assert list(curve.Keys) == [CurveKey(0, 1, 0, 0.5), CurveKey(2, 3, -1, 0, CurveContinuity.Step)]


@pytest.mark.parametrize(
    ("cls", "text", "message"),
    [
        (
            Vector3,
            ElementTree.fromstring("<Aim>1 2</Aim>"),
            "<Aim>: a Vector3 has 3 numbers, not 2",
        ),
        (Vector2, "1 x", "Y: 'x' is not a number"),
        (Vector2, "1,5 2", "decimal comma"),
        (Color, "6495ED", "8 hex digits"),
        (Curve, CURVE.replace(" Step", ""), "<Keys>: each key has 5 items, but there are 9"),
        (Curve, CURVE.replace("Step", "Jump"), "<Keys>, key 2: 'Jump'"),
        (Curve, CURVE.replace("Oscillate", "Swing"), "<PostLoop>: 'Swing'"),
        (Curve, CURVE.replace("Keys", "Points"), "expected one <Keys>"),
    ],
)
def test_bad_content(cls, text, message):
    with pytest.raises(ValueError, match=message):
        from_content_text(cls, text)


@pytest.mark.parametrize("cls", [*STRUCTS, *PACKED])
def test_what_to_string_prints(cls):
    text = samples()[cls.__name__].ToString()
    assert parse(cls, text).ToString() == parse(cls, text.replace(".", ",")).ToString() == text


@pytest.mark.parametrize(
    "text",
    ["1.5,-2", "1.5, -2", "(1.5, -2)", "1.5\t-2\r\n", "1,5; -2", "{x:1,5 y:-2}", "{X: 1.5, Y: -2}"],
)
def test_components(text):
    assert parse(Vector2, text) == Vector2(1.5, -2)


def test_commas_that_can_only_separate():
    assert parse(Point, "1,5") == Point(1, 5)
    assert parse(Matrix, "1,0,0,0\n0,1,0,0\n0,0,1,0\n0,0,0,1") == Matrix.Identity


@pytest.mark.parametrize(
    ("cls", "text", "message"),
    [
        (Vector2, "1,5,2", "ambiguous.*decimal comma"),
        (Vector2, "1,5, 2,5", "ambiguous.*decimal comma"),
        (Vector4, "1,5 2,5", "ambiguous.*decimal comma"),
        (Vector3, "1, 2", "3 numbers, not 2"),
        (Vector3, "1,,2", "Y: '' is not a number"),
        (Vector2, "{Y:1 X:2}", "X, Y, in order"),
        (Vector2, "{X:1 Y:2", "braces"),
    ],
)
def test_bad_components(cls, text, message):
    with pytest.raises(ValueError, match=message):
        parse(cls, text)
