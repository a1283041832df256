"""sRGB, and the orders of a word."""

import numpy as np
import pytest

from cna_math import Color, Vector4, batch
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


LIGHTS = np.random.default_rng(1).uniform(-0.1, 1.1, (6, 4)).astype(np.float32)
WORDS = batch.pack_color(LIGHTS)
over_arrays = pytest.mark.parametrize(
    ("function", "array", "element"),
    [
        *((each, WORDS, int) for each in (cv.abgr_to_argb, cv.argb_to_abgr)),
        *((each, WORDS, int) for each in (cv.abgr_to_rgba, cv.rgba_to_abgr)),
        (cv.srgb_to_linear, WORDS.view(np.uint8), int),
        (cv.linear_to_srgb, LIGHTS.ravel(), float),
        (cv.color_to_linear, WORDS, lambda word: Color(PackedValue=word)),
        (cv.color_from_linear, LIGHTS, Vector4),
    ],
)


@over_arrays
def test_an_array_gives_what_each_element_gives(function, array, element):
    made, singles = function(array), [function(element(each)) for each in array]
    expected = np.array([getattr(each, "PackedValue", each) for each in singles], made.dtype)
    assert np.array_equal(made, expected) and np.array_equal(function(array.tolist()), made)
    assert np.array_equal(function(np.stack([array, array])[:, ::-2]), [made[::-2]] * 2)
    assert function(array[:0]).shape == made[:0].shape


@over_arrays
def test_a_mask_is_kept(function, array, element):
    masked = np.ma.array(array)
    masked[1] = np.ma.masked
    made = function(masked)
    assert made.mask[1].all() and np.array_equal(made[2:].filled(), function(array[2:]))


@over_arrays
def test_a_dask_array_stays_lazy(function, array, element):
    lazy = function(pytest.importorskip("dask.array").from_array(array, 2))
    assert np.array_equal(lazy.compute(scheduler="sync"), function(array))


def test_a_colour_of_pygames_is_its_word():
    color = pytest.importorskip("pygame").Color(1, 2, 3, 4)
    assert cv.rgba_to_abgr(color) == Color(1, 2, 3, 4).PackedValue


def test_what_is_no_word_is_refused():
    for given, error in (
        (1.5, TypeError),
        (np.uint8([1, 2, 3, 4]), TypeError),
        ([-1], OverflowError),
    ):
        with pytest.raises(error):
            cv.abgr_to_argb(given)
    with pytest.raises(ValueError, match="shape"):
        cv.color_from_linear(LIGHTS[:, :3])
