"""Between a list of values and an array."""

import numpy as np
import pytest

from cna_math import BoundingSphere, Color, Curve, CurveKey, Matrix, Point, Vector2, Vector3, batch
from cna_math.batch._elements import CLASSES

from support import bits, samples


class Position(Vector3):
    pass


@pytest.mark.parametrize("name", sorted(samples().keys() & CLASSES.keys()))
def test_every_struct_goes_there_and_back(name):
    value = samples()[name]
    array = batch.to_array([value, value])
    first, second = batch.to_values(array, type(value))
    assert bits(first) == bits(second) == bits(value) and first is not second
    assert type(first) is type(value) and array.flags.writeable


def test_an_array_is_in_the_form_that_batch_takes():
    assert batch.to_array(iter([Position(1, 2, 3), Vector3.One])).tolist() == [[1, 2, 3], [1, 1, 1]]
    assert batch.to_array((Color.Red,)).tolist() == [0xFF0000FF]
    assert batch.to_array([Point(1, 2)]).dtype == np.int32
    assert batch.to_array([Matrix.Identity]).shape == (1, 4, 4)
    assert batch.to_values(batch.to_array([]), Matrix) == []


def test_any_layout_and_dtype_is_read():
    grid = np.arange(8).reshape(2, 4)
    for given in grid[:, ::2], np.float32(grid)[:, ::2], grid[:, ::2].tolist():
        assert batch.to_values(given, Vector2) == [Vector2(0, 2), Vector2(4, 6)]
    assert batch.to_values([[0, 0, 0, -1]], BoundingSphere)[0].Radius == -1


@pytest.mark.parametrize(
    "values", [[Vector2.One, Vector3.One], [Vector2.One, None], [1], [Curve()]]
)
def test_values_of_another_type_are_refused(values):
    with pytest.raises(TypeError, match=type(values[-1]).__name__):
        batch.to_array(values)


@pytest.mark.parametrize(
    ("given", "cls", "error", "words"),
    [
        (np.zeros(3, np.float32), Vector3, ValueError, r"shape \(n, 3\)"),
        (np.zeros((2, 2, 3), np.float32), Vector3, ValueError, r"shape \(n, 3\)"),
        (np.zeros((), np.uint32), Color, ValueError, "shape"),
        (np.zeros((2, 2)), Point, TypeError, "integers"),
        (np.ma.masked_equal([[1, 2]], 1), Vector2, TypeError, "masked"),
        ([[0, 0, 0, 0, 7]], CurveKey, ValueError, "CurveContinuity"),
        (None, Vector3, TypeError, "None"),
        ([], Curve, TypeError, "structs"),
        ([], Position, TypeError, "structs"),
    ],
)
def test_a_wrong_array_is_refused(given, cls, error, words):
    with pytest.raises(error, match=words):
        batch.to_values(given, cls)
