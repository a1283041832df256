"""Layouts, inverses, kinds and frames."""

from itertools import product

import numpy as np
import pytest

from cna_math import Matrix, Quaternion, Vector3
from cna_math import conventions as cv
from cna_math.conventions import Frame, MatrixKind

from support import NAN

M = Matrix.CreateScale(2, 3, 4) * Matrix.CreateTranslation(2, 3, 4)
TURN = Quaternion.CreateFromYawPitchRoll(0.3, -1.1, 2)
RIGID = cv.compose(1, TURN, Vector3(5, -6, 7))
LENS = Matrix.CreatePerspectiveFieldOfView(1, 1.5, 1, 100)


def test_column_vectors():
    array = cv.to_column_vectors(M)
    assert (array @ np.ones(4)).tolist() == [4, 6, 8, 1] and cv.from_column_vectors(array) == M
    with pytest.raises(ValueError, match="shape"):
        cv.from_column_vectors(np.eye(3))


def test_affine_3x4():
    array = cv.to_affine_3x4(M)
    assert array.tolist() == [[2, 0, 0, 2], [0, 3, 0, 3], [0, 0, 4, 4]]
    assert cv.from_affine_3x4(array) == M


@pytest.mark.parametrize("function", [cv.to_affine_3x4, cv.invert_rigid, cv.invert_affine])
def test_a_projection_is_refused(function):
    with pytest.raises(ValueError, match="projection"):
        function(LENS)
    with pytest.raises(TypeError, match="Matrix"):
        function(np.eye(4))


def test_inverses():
    for invert, m in (cv.invert_rigid, RIGID), (cv.invert_affine, M * RIGID), (cv.try_invert, LENS):
        assert np.allclose(m * invert(m), np.eye(4), atol=1e-5)
    assert cv.invert_affine(M * RIGID)[3::4] == (0, 0, 0, 1)
    sizes = (0, 0.9e-10, -0.9e-10, NAN, 1.1e-10, -1.1e-10)
    assert [cv.try_invert(Matrix.CreateScale(x, 1, 1)) is None for x in sizes] == [1, 1, 1, 1, 0, 0]


def test_compose_undoes_decompose():
    success, scale, turn, place = cv.compose(Vector3(2, 3, 4), TURN, Vector3.Up).Decompose()
    assert success and place == Vector3.Up and np.allclose(scale, [2, 3, 4])
    assert abs(Quaternion.Dot(turn, TURN)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("m", "kinds"),
    [
        (Matrix.Identity, "ROTATION RIGID AFFINE"),
        (Matrix.CreateFromQuaternion(TURN), "ROTATION RIGID AFFINE"),
        (RIGID, "RIGID AFFINE"),
        (M, "AFFINE"),
        (Matrix.CreateScale(1, 1, -1), "AFFINE MIRRORED"),
        (Matrix.CreateOrthographic(8, 6, 1, 100), "AFFINE MIRRORED ORTHOGRAPHIC"),
        (Matrix.CreateOrthographicOffCenter(0, 800, 480, 0, 0, 1), "AFFINE ORTHOGRAPHIC"),
        (RIGID * LENS, "PERSPECTIVE"),
        (Matrix(), ""),
        (Matrix.CreateScale(NAN), ""),
    ],
)
def test_classify(m, kinds):
    assert set(cv.classify(m)) == {MatrixKind[name] for name in kinds.split()}


@pytest.mark.parametrize(
    ("frame", "expected", "is_right_handed"),
    [
        (Frame.XNA, (1, 2, -3), True),
        (Frame.TINYFFR, (-1, 2, 3), True),
        (Frame.BABYLON, (1, 2, 3), False),
        (Frame.Z_UP, (1, 3, 2), True),
    ],
)
def test_right_up_and_forward(frame, expected, is_right_handed):
    point = Vector3.Right + 2 * Vector3.Up + 3 * Vector3.Forward
    assert cv.convert_point(point, Frame.XNA, frame) == Vector3(*expected)
    assert frame.is_right_handed == is_right_handed


@pytest.mark.parametrize("frames", list(product(Frame, Frame)), ids=str)
def test_conversion_commutes_with_transforming(frames):
    point = Vector3(1, 2, 3)
    for convert, by in (cv.convert_matrix, M * RIGID), (cv.convert_quaternion, TURN):
        there = Vector3.Transform(cv.convert_point(point, *frames), convert(by, *frames))
        assert np.allclose(there, cv.convert_point(Vector3.Transform(point, by), *frames))
        assert convert(convert(by, *frames), *reversed(frames)) == by
