"""The short ways give what the careful ones give, which a subclass always takes."""

import random

import pytest

from cna_math import BoundingSphere, Color, Point, Vector2, Vector3
from cna_math.serialization import (
    from_content_text,
    from_xml,
    parse,
    to_bytes,
    to_content_text,
    to_xml,
)

from support import INF, NAN

WORDS = ["1", "-2", "+3", ".5", "5.", "1E+3", "256", "-0", "1e999", "4e38", "-inf", "nan", "1_0"]
WORDS += ["\N{ARABIC-INDIC DIGIT ONE}", "0x1", "2147483648", "1,5", "E", ""]


def outcome(read, cls, text):
    try:
        return to_bytes(read(cls, text))
    except ValueError:
        return None


@pytest.mark.parametrize("cls", [Vector2, Vector3, Point, Color, BoundingSphere])
def test_reading(cls):
    pick, subclass = random.Random(1), type("Own", (cls,), {})
    printed = str(cls()).replace(":0", ":%s")
    count, taken = printed.count("%"), 0
    for _ in range(150):
        words = [pick.choice(WORDS if pick.random() < 0.3 else "1234") for _ in range(count)]
        lists = [each.join(words) for each in (" ", ",", ", ", "\t")]
        for text in printed % tuple(words), ", ".join(words).replace(", ", ",", 1), *lists:
            for read in parse, from_content_text:
                expected = outcome(read, subclass, text)
                assert outcome(read, cls, text) == expected, text
                taken += expected is not None
        saved = to_xml(cls()).replace(">0<", ">%s<", count) % tuple(words)
        assert outcome(from_xml, cls, saved) == outcome(from_xml, subclass, saved), saved
    assert taken > 200


@pytest.mark.parametrize("numbers", [(0.1, -0.0), (1e-40, 3.4e38), (INF, -INF), (NAN, 1)])
def test_writing(numbers):
    own = type("Own", (Vector2,), {})
    assert to_content_text(Vector2(*numbers)) == to_content_text(own(*numbers))
