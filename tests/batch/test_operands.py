"""Whatever is passed is read as the scalar member would read it, or refused."""

from collections import deque
from fractions import Fraction

import numpy as np
import pytest

from cna_math import (
    ArgumentException,
    BoundingBox,
    BoundingFrustum,
    BoundingSphere,
    Color,
    Curve,
    CurveKey,
    Matrix,
    Plane,
    Point,
    Quaternion,
    Ray,
    Rectangle,
    Vector2,
    Vector3,
    Vector4,
    batch,
)
from cna_math.clr import wide
from cna_math.packed_vector import (
    Alpha8,
    Bgr565,
    Byte4,
    HalfVector2,
    NormalizedShort4,
    Rgba64,
    Short2,
)

from support import bits

M = Matrix.CreateTranslation(1, 2, 3)
TEAL, TURN = Color(10, 20, 30), Quaternion(1, 2, 3, 4)


class Position(Vector3):
    pass


@pytest.mark.parametrize("value", [TEAL, Bgr565(0.1, 0.2, 0.3), HalfVector2(1, 2)], ids=repr)
def test_packing_a_packed_value_keeps_it(value):
    assert batch.pack([value], type(value)).tolist() == [value.PackedValue]
    assert batch.pack(value, type(value)) == value.PackedValue


def as_objects(value):
    array = np.empty(1, object)
    array[0] = value
    return array


holders = pytest.mark.parametrize(
    "hold", [lambda x: x, lambda x: [x], lambda x: ([x], [x]), lambda x: deque([x]), as_objects]
)
PLANE, BALL, CELL = Plane(0, 1, 0, 2), BoundingSphere(Vector3(9, 0, 0), 2), Point(3, 4)
RAY, BOX = Ray(Vector3.Zero, Vector3.UnitX), BoundingBox(Vector3(1, -1, -1), Vector3(2, 1, 1))


@holders
@pytest.mark.parametrize(
    ("call", "value"),
    [
        (lambda x: batch.pack(x, NormalizedShort4), Quaternion.Normalize(TURN)),
        (lambda x: batch.pack(x, Short2), CELL),
        (lambda x: batch.pack(x, Byte4), TEAL),
        (lambda x: batch.dot(x, Vector4(1, 2, 3, 1)), PLANE),
        (lambda x: batch.rotate(Vector3.One, x), Vector4(1, 2, 3, 4)),
        (lambda x: batch.ray_intersects_spheres(RAY, x), Vector4(9, 0, 0, 2)),
        (lambda x: batch.ray_intersects_boxes(x, BOX), BOX),
        (lambda x: batch.frustum_contains_spheres(M, x), PLANE),
        (lambda x: batch.transform(x, M), CELL),
        (lambda x: batch.transform(x, M), BALL),
        (lambda x: batch.transform(x, M), RAY),
        (batch.length, CELL),
        (batch.length, Byte4(1, 2, 3, 4)),
        (lambda x: batch.distance(x, Point(1, 1)), CELL),
        (lambda x: batch.distance(x, Color.Red), TEAL),
        (batch.normalize, Rectangle(1, 2, 3, 4)),
        (lambda x: batch.lerp(x, Matrix.Identity, 0.3), M),
        (lambda x: batch.lerp(x, Quaternion.Identity, 0.3), TURN),
        (lambda x: batch.lerp(Vector2.Zero, Vector2.One, x), Vector3(1, 2, 3)),
        (lambda x: batch.slerp(x, TURN, 0.3), Vector4.UnitX),
        (batch.bounding_sphere, BOX),
        (lambda x: batch.evaluate_curve(Curve(Keys=[CurveKey(0, 1), CurveKey(9, 2)]), x), CELL),
    ],
)
def test_a_value_serves_as_the_array_of_its_fields(call, value, hold):
    held = hold(value)
    got, expected = call(held), call(np.array(held.tolist() if hold is as_objects else held))
    assert (got.shape, got.tobytes()) == (expected.shape, expected.tobytes())


@holders
@pytest.mark.parametrize(
    ("call", "value"),
    [
        (batch.pack_color, Byte4(1, 2, 3, 4)),
        (batch.unpack_color, Byte4(1, 2, 3, 4)),
        (lambda x: batch.unpack(x, Byte4), TEAL),
        (lambda x: batch.pack(x, Bgr565), TEAL),
        (lambda x: batch.pack(x, Short2), HalfVector2(1, 2)),
        (lambda x: batch.transform(x, M), HalfVector2(1, 2)),
        (batch.invert, BoundingFrustum(M)),
        (batch.member("Vector4.Length"), PLANE),
        (batch.member("Vector4.Length"), TEAL),
        (batch.member("Ray.new(Ray)"), BOX),
    ],
)
def test_a_value_that_would_be_misread_is_refused(call, value, hold):
    with pytest.raises(TypeError, match=f"not {type(value).__name__}"):
        call(hold(value))


def test_a_list_may_mix_types_of_one_shape():
    mixed = [Vector4.One, (1, 2, 3, 4), PLANE, TEAL, Rectangle(1, 2, 3, 4)]
    assert bits(batch.length(mixed)) == bits(batch.length(np.array(mixed)))
    with pytest.raises(TypeError, match="Vector3"):
        batch.length([*mixed, Vector3.One])
    with pytest.raises(TypeError, match="Plane"):
        batch.member("Vector4.Length")(mixed[:3])


@pytest.mark.parametrize("channels", [3, 4])
def test_a_picture_keeps_its_bytes(channels):
    picture = (np.arange(256 * channels) * 7 % 256).astype(np.uint8).reshape(16, 16, channels)
    words = [[Color(*pixel).PackedValue for pixel in row] for row in picture.tolist()]
    assert batch.pack_color(picture).tolist() == words
    assert batch.pack_color(picture.astype(np.uint16) * 257).tolist() == words
    assert batch.pack_color(list(picture[0])).tolist() == words[0]
    assert batch.member("Color.new")(picture).tolist() == words
    other = Bgr565 if channels == 3 else Rgba64
    assert np.array_equal(batch.pack(picture, other), batch.pack(picture / 255, other))


def test_only_types_of_fractions_take_pictures():
    assert batch.pack(np.uint8([[200], [7]]), Alpha8).tolist() == [200, 7]
    assert batch.pack(np.uint8([200, 1, 2, 3]), Byte4) == Byte4(200, 1, 2, 3).PackedValue
    assert batch.pack_color([1, 0, 0]) == Color.Red.PackedValue


def test_values_that_serve():
    one = Vector3.One
    mixed = [one, Position(1, 1, 1), wide(one), (1, 1, 1), np.ones(3)]
    assert batch.transform(mixed, M).tolist() == [[2, 3, 4]] * 5
    assert batch.transform([[one] * 2] * 3, M).shape == (3, 2, 3)
    assert batch.ray_intersects_boxes([Vector3.Zero, one], [one, one * 2]) == 1
    assert bits(batch.normalize([TURN])) == bits([Quaternion.Normalize(TURN)])
    assert batch.dot(TURN, [TURN]) == Quaternion.Dot(TURN, TURN)
    assert batch.unpack_color([TEAL, TEAL.PackedValue]).tolist() == [list(TEAL.ToVector4())] * 2


@pytest.mark.parametrize(
    ("call", "shape"),
    [
        (lambda: batch.dot([], Vector3.One), (0,)),
        (lambda: batch.lerp((), Vector4.One, 0.5), (0, 4)),
        (lambda: batch.transform([], M, out=np.empty((0, 3), np.float32)), (0, 3)),
        (lambda: batch.transform(Vector3.One, []), (0, 3)),
        (lambda: batch.cross([[], []], Vector3.One), (2, 0, 3)),
        (lambda: batch.unpack_color([]), (0, 4)),
        (lambda: batch.pack_color([]), (0,)),
        (lambda: batch.frustum_contains_boxes(M, []), (0,)),
        (lambda: batch.world_matrices([], []), (0, 4, 4)),
        (lambda: batch.evaluate_curve(Curve(), []), (0,)),
        (lambda: batch.member("CurveKey.get_Value")([]), (0,)),
        (lambda: batch.member("Rectangle.Union")([], Rectangle()), (0, 4)),
    ],
)
def test_an_empty_list_holds_no_elements_of_any_type(call, shape):
    assert call().shape == shape


@pytest.mark.parametrize("points", [[], [[], []]])
def test_no_points_have_no_bounds(points):
    with pytest.raises(ArgumentException):
        batch.bounding_sphere(points)


@pytest.mark.parametrize(
    "number",
    [2**60 + 2**36 + 1, 2**63 + 2**39 + 1, 2**70, -(10**400), Fraction(1, 3), True],
    ids=lambda number: str(number)[:20],
)
def test_a_number_is_rounded_through_a_double(number):
    copy, expected = batch.member("Vector2.new(Vector2)"), bits(Vector2(number, number))
    assert bits(copy([number, number])) == expected
    assert bits(copy(np.array([number, number]))) == expected
    if np.array(number).dtype != object:
        assert bits(copy(np.full((40_000, 2), number))[-1]) == expected


def test_a_long_double_is_rounded_through_a_double():
    number = np.longdouble(1) + np.longdouble(2**-24) + np.longdouble(2**-60)
    assert bits(batch.member("Vector2.new(Single)")([number])[0]) == bits(Vector2(number))


@pytest.mark.parametrize("given", ["12", [1, "2"], [1, None], [1, 2j], {1, 2}, iter([1, 2])])
def test_what_is_no_number_is_refused(given):
    with pytest.raises(TypeError, match="real numbers"):
        batch.length(given)


def test_ragged_and_endless_lists_are_refused():
    endless = []
    endless.append(endless)
    for given in [[1, 2], [1, 2, 3]], endless:
        with pytest.raises(ValueError, match="nested sequences"):
            batch.length(given)


def test_a_list_that_is_read_in_parts():
    many = [Vector2.UnitX] * 300_000
    assert batch.length([*many, (3, 4)])[-2:].tolist() == [1, 5]
    assert batch.length([many, many]).shape == (2, 300_000)
    with pytest.raises(TypeError, match="Vector3"):
        batch.length([*many, Vector3.One])
