"""Curves and their keys, which are classes in XNA."""

import copy
import tracemalloc

import pytest

from cna_math import (
    ArgumentNullException,
    ArgumentOutOfRangeException,
    ContainmentType,
    Curve,
    CurveContinuity,
    CurveKey,
    CurveLoopType,
    CurveTangent,
    PlaneIntersectionType,
)


@pytest.fixture
def curve():
    return Curve(Keys=[CurveKey(1, 10), CurveKey(0, 0)])


def test_keys_are_shared(curve):
    key = CurveKey(2, 5)
    curve.Keys.Add(key)
    curve.Keys[0].Value = 2
    key.Value = 7
    assert curve.Keys[2] is key and (curve.Evaluate(0), curve.Evaluate(2)) == (2, 7)


def test_a_clone_has_its_own_collection_of_the_same_keys(curve):
    clone = curve.Clone()
    clone.Keys.RemoveAt(1)
    assert len(curve.Keys) == 2 and clone.Keys[0] is curve.Keys[0]
    assert copy.deepcopy(curve).Keys[0] is not curve.Keys[0]


def test_the_collection_is_a_sequence(curve):
    assert len(curve.Keys) == curve.Keys.Count == 2
    assert [key.Position for key in curve.Keys] == [0, 1]
    assert CurveKey(1, 10) in curve.Keys and None not in curve.Keys
    curve.Keys[0] = CurveKey(3, 3)
    assert [key.Position for key in curve.Keys] == [1, 3]


@pytest.mark.parametrize("index", [-1, 2])
def test_a_bad_index(curve, index):
    for call in curve.Keys.__getitem__, curve.Keys.RemoveAt, lambda at: curve.ComputeTangent(at, 0):
        with pytest.raises(ArgumentOutOfRangeException):
            call(index)


def test_only_keys_get_in(curve):
    with pytest.raises(ArgumentNullException):
        curve.Keys.Add(None)
    with pytest.raises(TypeError):
        curve.Keys[0] = 1.0
    with pytest.raises(AttributeError):
        curve.Keys[0].Position = 5
    with pytest.raises(ValueError, match="9"):
        curve.PreLoop = 9


def test_a_change_during_iteration(curve):
    with pytest.raises(RuntimeError):
        for _ in curve.Keys:
            curve.Keys.Clear()


def test_evaluate_allocates_nothing():
    curve = Curve(Keys=[CurveKey(at, at) for at in range(1000)], PostLoop=CurveLoopType.Oscillate)
    evaluate, peaks = curve.Evaluate, []
    for call in abs, evaluate, abs, evaluate:
        tracemalloc.start()
        call(1234.5)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[3] <= peaks[2]


@pytest.mark.parametrize(
    ("enum", "names"),
    [
        (ContainmentType, "Disjoint Contains Intersects"),
        (PlaneIntersectionType, "Front Back Intersecting"),
        (CurveContinuity, "Smooth Step"),
        (CurveLoopType, "Constant Cycle CycleOffset Oscillate Linear"),
        (CurveTangent, "Flat Linear Smooth"),
    ],
)
def test_enums_have_xnas_numbers(enum, names):
    assert {member.value: member.name for member in enum} == dict(enumerate(names.split()))
