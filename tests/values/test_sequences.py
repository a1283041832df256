"""Values from other libraries' vectors and arrays, and numpy arrays where XNA takes its own."""

import array
from types import MappingProxyType

import numpy as np
import pytest

from cna_math import (
    ArgumentException,
    ArgumentOutOfRangeException,
    BoundingBox,
    BoundingFrustum,
    BoundingSphere,
    Color,
    Matrix,
    Point,
    Quaternion,
    Rectangle,
    Vector2,
    Vector3,
    Vector4,
)
from cna_math.packed_vector import HalfVector2

from support import bits, samples

ARRAY_LIKE = ["Vector2", "Vector3", "Vector4", "Quaternion", "Matrix", "Color", "Point"]
ARRAY_LIKE += ["Rectangle", "Plane", "Ray", "BoundingBox"]
POINTS = np.random.default_rng(1).normal(size=(20, 4)).astype(np.float32)
TURNS = [
    Matrix.CreateRotationY(0.3) * Matrix.CreateTranslation(1, 2, 3),
    Quaternion(0.1, 0.2, 0.3, 0.9),
]


@pytest.mark.parametrize("name", ARRAY_LIKE)
@pytest.mark.parametrize("form", [tuple, list, np.array, lambda each: np.array(each).tolist()])
def test_a_value_comes_back_from_its_sequence(name, form):
    value = samples()[name]
    assert bits(type(value)(form(value))) == bits(value)


def test_other_sequences():
    assert Vector3(range(3)) == Vector3(array.array("d", [0, 1, 2])) == Vector3(0, 1, 2)
    assert Vector2(Point(1, 2)) == type("Derived", (Vector2,), {})([1, 2]) == Vector2(1, 2)
    assert BoundingSphere((Vector3.One, 2)) == BoundingSphere(np.array([1, 1, 1, 2]))
    assert BoundingFrustum(np.eye(4)).Matrix == Matrix(np.eye(4).ravel()) == Matrix.Identity
    assert HalfVector2((1, 2)) == HalfVector2(1, 2)
    assert (Color((1, 1, 1)), Color(np.ones(3))) == (Color(1, 1, 1), Color.White)


def test_pygames_values():
    pygame = pytest.importorskip("pygame")
    assert Vector2(pygame.Vector2(1, 2)) == Vector2(1, 2)
    assert Rectangle(pygame.Rect(1, 2, 3, 4)) == Rectangle(1, 2, 3, 4)
    assert Color(pygame.Color(1, 2, 3, 4)) == Color(1, 2, 3, 4)
    assert pygame.Vector2(Vector2(1, 2)) == (1, 2) and pygame.Color(Color.Red) == (255, 0, 0, 255)


def test_pyglms_values():
    glm = pytest.importorskip("pyglm.glm")
    assert Quaternion(glm.quat(w=1, x=2, y=3, z=4)) == Quaternion(2, 3, 4, 1)
    assert Matrix(glm.translate(glm.vec3(1, 2, 3))) == Matrix.CreateTranslation(1, 2, 3)
    for cls in glm.mat4, glm.dmat4:
        assert Matrix(cls(*range(16))) == Matrix(*range(16))


@pytest.mark.parametrize(
    ("cls", "given"),
    [
        (Vector2, [1]),
        (Vector2, ()),
        (Vector2, (1, 2, 3)),
        (Vector2, "12"),
        (Vector2, {0: 1, 1: 2}),
        (Vector2, {1, 2}),
        (Vector2, MappingProxyType({0: 1, 1: 2})),
        (Vector2, [[1, 2]]),
        (Vector2, np.ones((2, 1))),
        (Vector2, np.ones(2, complex)),
        (Vector2, np.ma.array([1, 2], mask=[0, 1])),
        (Vector3, (Vector2.One, 1)),
        (Vector3, range(10**12)),
        (Matrix, np.ones((2, 8))),
        (Matrix, np.ones((3, 3))),
        (Matrix, [[1.0] * 4] * 3 + [[1.0] * 5]),
        (Matrix, [[1.0] * 4] * 5),
        (BoundingBox, np.ones((3, 2))),
        (BoundingBox, [(1, 2, 3), 4, 5, 6]),
        (BoundingSphere, [1, (1, 2, 3)]),
        (Point, (1.5, 2)),
        (Color, b"abc"),
    ],
)
def test_a_wrong_shape_is_refused(cls, given):
    with pytest.raises(TypeError, match="The overloads are"):
        cls(given)


@pytest.mark.parametrize("cls", [Vector2, Vector3, Vector4])
@pytest.mark.parametrize("by", TURNS, ids=["matrix", "quaternion"])
@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_array_forms_take_numpy_arrays(cls, by, dtype):
    source = POINTS.astype(dtype)[:, : len(cls())]
    expected, listed, whole = [None] * 20, [None] * 20, np.zeros_like(source, order="F")
    cls.Transform([cls(row) for row in source], by, expected)
    cls.Transform(source, by, whole)
    cls.Transform(source, by, listed)
    assert listed == expected and (whole == np.array(expected)).all()


def test_overlapping_ranges_of_an_array_behave_as_a_lists():
    in_array, in_list = POINTS[:, :3].copy(), [Vector3(row) for row in POINTS[:, :3]]
    for each in in_array, in_list:
        Vector3.TransformNormal(each, 0, TURNS[0], each, 2, 10)
    assert bits(in_array) == bits(in_list) != bits(POINTS[:, :3])


@pytest.mark.parametrize("shape", [BoundingBox, BoundingSphere])
@pytest.mark.parametrize("dtype", ["f2", "f4", ">f4", "f8", "i8"])
def test_points_as_an_array(shape, dtype):
    points = (POINTS[:, :3] * 100).astype(dtype)
    assert shape.CreateFromPoints(points) == shape.CreateFromPoints(map(Vector3, points))
    with pytest.raises(ArgumentException, match="at least one"):
        shape.CreateFromPoints(points[:0])


def test_corners_into_an_array():
    box, corners = BoundingBox(Vector3.Zero, Vector3(1, 2, 3)), np.zeros((8, 3), np.float32)
    box.GetCorners(corners)
    assert bits(corners) == bits(box.GetCorners())
    with pytest.raises(ArgumentOutOfRangeException):
        box.GetCorners(corners[1:])


@pytest.mark.parametrize(
    ("source", "destination", "message"),
    [
        (np.ones((2, 2)), np.zeros((2, 3)), "shape"),
        (np.ones(3), np.zeros((2, 3)), "shape"),
        (np.ones((2, 3), complex), np.zeros((2, 3)), "real numbers"),
        (np.ones((2, 3)), np.zeros((2, 3), int), "float32 or float64"),
        (np.ma.ones((2, 3)), np.zeros((2, 3)), "mask"),
        (np.ones((2, 3)), np.zeros((1, 3)), "slots"),
        (np.ones((2, 3)), np.broadcast_to(0.0, (2, 3)), "read-only"),
    ],
)
def test_a_wrong_array_is_refused_by_name(source, destination, message):
    with pytest.raises(ValueError, match=message):
        Vector3.Transform(source, Matrix.Identity, destination)
    assert not destination.any()


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8", ">f4", "i2"])
def test_an_array_in_any_layout_gives_its_numbers(dtype):
    grid = (np.arange(64).reshape(8, 8) / 3).astype(dtype)
    for cls, part in (Vector3, grid[1, :3]), (Vector4, grid[::-2, 0]), (Matrix, grid[::2, 4:].T):
        assert list(cls(part)) == part.astype(np.float32).ravel().tolist()
    assert BoundingBox(grid[:2, :3]).Max == Vector3(*grid[1, :3])


def test_an_array_cannot_give_a_sphere_a_negative_radius():
    with pytest.raises(ArgumentException):
        BoundingSphere(np.float32([0, 0, 0, -1]))


def test_fields_are_set_in_one_order_however_they_are_named():
    for named in {"Translation": Vector3.One, "M41": 5}, {"M41": 5, "Translation": Vector3.One}:
        assert Matrix(**named) == type("Derived", (Matrix,), {})(**named)


@pytest.mark.parametrize("last", [1e39, 15, np.float32(15)])
def test_rows_of_any_numbers_give_a_matrix(last):
    numbers = [*(0.1 * i for i in range(15)), last]
    assert Matrix([numbers[at : at + 4] for at in range(0, 16, 4)]) == Matrix(*numbers)
