"""Each function of `cna_math/kernels.pxd`, compiled as a user's extension, on the recordings."""

import re

import numpy as np
import pytest

from cna_math import clr, conformance

from support import ROOT, recorded

MEMBERS = {
    "vector2_transform": "Vector2.Transform(Vector2, Matrix)",
    "vector3_dot": "Vector3.Dot(Vector3, Vector3)",
    "vector3_cross": "Vector3.Cross(Vector3, Vector3)",
    "vector3_length": "Vector3.Length()",
    "vector3_distance": "Vector3.Distance(Vector3, Vector3)",
    "vector3_normalize": "Vector3.Normalize(Vector3)",
    "vector3_lerp": "Vector3.Lerp(Vector3, Vector3, Single)",
    "vector3_transform": "Vector3.Transform(Vector3, Matrix)",
    "vector3_transform_normal": "Vector3.TransformNormal(Vector3, Matrix)",
    "vector3_rotate": "Vector3.Transform(Vector3, Quaternion)",
    "vector4_transform": "Vector4.Transform(Vector4, Matrix)",
    "quaternion_multiply": "Quaternion.Multiply(Quaternion, Quaternion)",
    "quaternion_slerp": "Quaternion.Slerp(Quaternion, Quaternion, Single)",
    "matrix_multiply": "Matrix.Multiply(Matrix, Matrix)",
    "matrix_invert": "Matrix.Invert(Matrix)",
    "matrix_from_quaternion": "Matrix.CreateFromQuaternion(Quaternion)",
    "matrix_look_at": "Matrix.CreateLookAt(Vector3, Vector3, Vector3)",
    "color_from_vector4": "Color.new(Vector4)",
    "sphere_from_points": "BoundingSphere.CreateFromPoints(IEnumerable<Vector3>)",
    "box_intersects_sphere": "BoundingBox.Intersects(BoundingSphere)",
    "ray_intersects_box": "Ray.Intersects(BoundingBox)",
    "ray_intersects_sphere": "Ray.Intersects(BoundingSphere)",
    "frustum_intersects_box": "BoundingFrustum.Intersects(BoundingBox)",
    "frustum_intersects_sphere": "BoundingFrustum.Intersects(BoundingSphere)",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", MEMBERS)
def test_kernel(probe, name):
    cases = [case for case in recorded(MEMBERS[name]) if "throws" not in case.results[0]]
    assert cases
    for case in cases:
        floats = np.concatenate(case.numbers()).astype(np.float32)
        assert not conformance.compare(case, probe.call(name, floats))


@pytest.mark.slow
@pytest.mark.parametrize("number", [0.5, 1.5707963705062866, -3e9])
def test_the_runtime_functions(probe, number):
    assert probe.runtime(number) == (clr.sin(number), clr.cos(number), clr.to_int32(number))


def test_none_is_left_out():
    source = (ROOT / "cna_math" / "kernels.pxd").read_text()
    defined = set(re.findall(r"cdef inline \w+ (\w+)", source))
    assert defined == {*MEMBERS, "sin", "cos", "to_int32", "frustum_set_matrix"}
