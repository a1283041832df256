"""sRGB, and the orders of a word."""

import pytest

from cna_math import Color
from cna_math import conventions as cv

from support import INF, NAN


def test_srgb():
    lights = [cv.srgb_to_linear(byte) for byte in range(256)]
    assert [lights[at] for at in (0, 1, 128, 255)] == pytest.approx([0, 0.000303527, 0.2158605, 1])
    assert list(map(cv.linear_to_srgb, lights)) == list(range(256))
    assert list(map(cv.linear_to_srgb, (0.5, -1, INF, NAN))) == [188, 0, 255, 0]
    with pytest.raises(ValueError, match="256"):
        cv.srgb_to_linear(256)


def test_alpha_stays_linear():
    color = Color(100, 149, 237, 51)
    light = cv.color_to_linear(color)
    assert light[2:] == pytest.approx((cv.srgb_to_linear(237), 0.2))
    assert cv.color_from_linear(light) == color


def test_words():
    word = Color(0x11, 0x22, 0x33, 0x44).PackedValue
    assert (cv.abgr_to_argb(word), cv.abgr_to_rgba(word)) == (0x44112233, 0x11223344)
    assert cv.argb_to_abgr(0x44112233) == cv.rgba_to_abgr(0x11223344) == word
    with pytest.raises(OverflowError):
        cv.abgr_to_argb(2**32)
