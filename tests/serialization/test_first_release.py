"""Text that release 1.0.0 read rightly is still read."""

from xml.etree.ElementTree import fromstring

import pytest

from cna_math import BoundingBox, Curve, Quaternion, Ray, Vector2, Vector3
from cna_math.serialization import from_content_text, from_xml, parse, to_xml

A, B = Vector3(1, 2, 3), Vector3(4, 5, 6)


@pytest.mark.parametrize(
    "text",
    [
        "<a><X>1</X><Y>2</Y><X> 1 </X></a>",
        '<a X="1"><X>1</X><Y>2</Y></a>',
        "<a>the start <X>1</X><Y>2</Y></a>",
        to_xml(Vector3(1, 2, 0)),
    ],
)
def test_a_save_that_has_one_reading(text):
    assert from_xml(Vector2, text) == Vector2(1, 2)


def test_a_log_with_labels_of_its_own():
    assert parse(Ray, f"{{Origin:{A} Dir:{B}}}") == Ray(A, B)
    assert parse(BoundingBox, f"hit: {A} {B}") == BoundingBox(A, B)


def test_an_element_that_the_caller_picks_gives_its_numbers():
    assert from_content_text(Vector2, fromstring('<a Type="Framework:Point">1 2</a>')).Y == 2
    turn = fromstring('<a Type="Microsoft.Xna.Framework.Vector4">0 0 0 1</a>')
    assert from_content_text(Quaternion, turn) == Quaternion.Identity
    with pytest.raises(ValueError, match="2 numbers, not 4"):
        from_content_text(Vector2, turn)


def test_a_curve_with_a_note_among_its_parts():
    loops = "<PreLoop>Cycle</PreLoop><PostLoop>Cycle</PostLoop>"
    curve = from_content_text(Curve, f"<a>jump {loops}<Keys>0 7 0 0 Step</Keys></a>")
    assert curve.Evaluate(0) == 7
