"""Plausible wrong methods, most of them other ports'. The recordings must tell each from XNA."""

import numpy as np
import pytest

from cna_math import (
    BoundingSphere,
    Color,
    ContainmentType,
    CurveContinuity,
    CurveLoopType,
    CurveTangent,
    Vector3,
    conformance,
)

from support import ORACLE, operands, recorded

EVALUATE = "Curve.Evaluate(Single)"
FAMILIES = ("plain", "grid", "edge")  # a control must not owe its success to NaN


def wrong_cases(member, method):
    """A method gives one result, or `NotImplemented` for a case outside its difference."""
    cases = [case for case in recorded(member) if case.family in FAMILIES]
    with np.errstate(all="ignore"):
        answers = [(case, method(*operands(case))) for case in cases]
    tried = [(case, answer) for case, answer in answers if answer is not NotImplemented]
    return sum(bool(conformance.compare(case, answer)) for case, answer in tried)


def test_a_product_summed_in_float():
    differing = 0
    for case in conformance.read(ORACLE / "matrix-444.txt", only="Matrix.Multiply"):
        a, b = map(np.array, operands(case))
        found = conformance.compare(case, sum(a[:, [k]] * b[k] for k in range(4)).ravel())
        differing += len(found.differences) if found else 0
    assert differing > 100


def seeded_by(measure, points):
    pairs = [[pick(points, key=lambda p: p[axis]) for pick in (min, max)] for axis in range(3)]
    low, high = max(reversed(pairs), key=lambda pair: measure(*pair))
    centre, radius = Vector3.Lerp(low, high, 0.5), Vector3.Distance(low, high) / 2
    for point in points:
        if (distance := (point - centre).Length()) > radius:
            radius = float(np.float32((radius + distance) / 2))
            centre += (point - centre) * (1 - radius / distance)
    return [*centre, BoundingSphere(centre, radius).Radius]


@pytest.mark.parametrize(
    ("measure", "is_right"), [(Vector3.Distance, True), (Vector3.DistanceSquared, False)]
)
def test_a_sphere_seeded_by_squared_span(measure, is_right):
    cases = conformance.read(ORACLE / "bounding-sphere-445.txt")
    wrong = [conformance.compare(case, seeded_by(measure, *operands(case))) for case in cases]
    assert any(wrong) != is_right


def test_a_colour_that_truncates():
    def truncated(*channels):
        return Color(*(int(min(max(each, 0), 1) * 255) for each in channels)).PackedValue

    assert wrong_cases("Color.new(Single, Single, Single)", truncated) > 0
    assert Color(0.25, 0.5, 0.75) == Color(64, 128, 191)


def length_in_float(vector):
    return np.sqrt(sum(np.array(vector) ** 2))


def test_lengths_summed_in_float():
    assert wrong_cases("Vector3.Length()", length_in_float) > 0
    assert (
        wrong_cases("Vector3.Distance(Vector3, Vector3)", lambda a, b: length_in_float(a - b)) > 0
    )


def decompositions():
    """Each matrix, whether XNA succeeded, and its scale."""
    for case in recorded("Matrix.Decompose"):
        results = dict(zip((slot.name for slot in case.member.results), case.results, strict=True))
        scale = np.frombuffer(bytes.fromhex(results["scale"]), ">f4")
        if case.family in FAMILIES:
            yield operands(case)[0], int(results["return"], 16), scale


def test_a_decomposition_with_positive_scales():
    assert any(success and scale.min() < 0 for _, success, scale in decompositions())


def test_a_decomposition_that_accepts_a_shear():
    assert any(not success and abs(scale).min() > 0.01 for _, success, scale in decompositions())


def test_a_step_that_switches_at_position_one():
    def evaluate(curve, position):
        for key, following in zip(curve.Keys, list(curve.Keys)[1:], strict=False):
            if (
                key.Continuity == CurveContinuity.Step
                and key.Position < position < following.Position
            ):
                return following.Value if position >= 1 else key.Value
        return NotImplemented

    assert wrong_cases(EVALUATE, evaluate) > 0


@pytest.mark.parametrize(("tangent_of", "is_right"), [(-1, True), (0, False)])
def test_a_linear_post_loop_with_the_first_tangent(tangent_of, is_right):
    def evaluate(curve, position):
        keys = list(curve.Keys)
        if len(keys) < 2 or curve.PostLoop != CurveLoopType.Linear or position <= keys[-1].Position:
            return NotImplemented
        return keys[-1].Value - keys[tangent_of].TangentOut * (keys[-1].Position - position)

    assert (wrong_cases(EVALUATE, evaluate) == 0) == is_right


def test_smooth_tangents_that_test_positions():
    """Where a key's neighbours share a position but not a value, such a port gives 0."""
    slopes = []
    for case in recorded("Curve.ComputeTangents(CurveTangent)"):
        curve, kind = operands(case)
        keys = np.frombuffer(bytes.fromhex(case.results[0]), ">f4")[2:].reshape(-1, 5)
        if kind == CurveTangent.Smooth and len(curve.Keys) > 1 and case.family in FAMILIES:
            around = np.pad(keys, ((1, 1), (0, 0)), "edge")
            together, apart = around[2:, 0] == around[:-2, 0], around[2:, 1] != around[:-2, 1]
            slopes += keys[together & apart, 2].tolist()
    assert any(slope != 0 for slope in slopes)


def test_a_ray_that_misses_from_outside_a_frustum():
    def intersects(frustum, ray):
        is_outside = frustum.Contains(ray.Position) == ContainmentType.Disjoint
        return None if is_outside else NotImplemented

    assert wrong_cases("BoundingFrustum.Intersects(Ray)", intersects) > 0
