"""`narrow` rounds what holds floats, and changes the type of nothing else."""

import pytest

from cna_math import Vector2, Vector3
from cna_math.clr import WideVector3, f32, narrow, struct, wide


@struct
class Hit:
    def __init__(self):
        self.Time, self.Depth, self.Index = 0.1, wide(0.2), 20_000_001


@pytest.mark.parametrize("number", [0.1, wide(0.1), 1e300])
def test_a_float_is_rounded(number):
    assert (type(narrow(number)), narrow(number)) == (float, f32(number))


@pytest.mark.parametrize("value", [None, True, 20_000_001, "0.1", [0.1], Vector2(0.1, 0.2)])
def test_anything_else_is_itself(value):
    assert narrow(value) is value and narrow(value, "X") is value


def test_a_wide_vector_is_rounded_whole_or_in_part():
    vector = WideVector3(0.1, 0.2, 0.3)
    assert repr(narrow(vector)) == repr(Vector3(0.1, 0.2, 0.3))
    some = narrow(vector, "XZ")
    assert tuple(some) == (f32(0.1), 0.2, f32(0.3))


def test_a_struct_is_copied_with_its_floats_rounded():
    hit = Hit()
    assert vars(narrow(hit)) == {"Time": f32(0.1), "Depth": f32(0.2), "Index": 20_000_001}
    assert vars(narrow(hit, "Depth Index")) == {"Time": 0.1, "Depth": f32(0.2), "Index": 20_000_001}
    assert (hit.Time, hit.Depth) == (0.1, 0.2)
