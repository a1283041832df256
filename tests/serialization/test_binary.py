"""The bytes that `BinaryWriter` and XNB files hold."""

import io
import struct

import pytest

from cna_math import (
    BoundingFrustum,
    BoundingSphere,
    Color,
    Curve,
    CurveKey,
    Matrix,
    Point,
    Vector2,
    Vector3,
)
from cna_math.packed_vector import Bgr565
from cna_math.serialization import from_bytes, read_binary, to_bytes
from cna_math.serialization._fields import PACKED, STRUCTS

from support import bits, samples


@pytest.mark.parametrize("cls", [*STRUCTS, *PACKED, BoundingFrustum, Curve])
def test_only_the_whole_comes_back(cls):
    value = samples()[cls.__name__]
    data = to_bytes(value)
    assert bits(from_bytes(cls, data)) == bits(value)
    for wrong in data[:-1], data + b"\0":
        with pytest.raises(ValueError, match="bytes"):
            from_bytes(cls, wrong)


def test_layouts():
    assert to_bytes(BoundingSphere(Vector3(1, 2, 3), 4)) == struct.pack("<4f", 1, 2, 3, 4)
    assert to_bytes(Color(1, 2, 3, 4)) + to_bytes(Bgr565(1, 0, 0)) == b"\1\2\3\4\0\xf8"
    curve = Curve(Keys=[CurveKey(1, 2, 3, 4, 1)], PostLoop=3)
    assert to_bytes(curve) == struct.pack("<3i4fi", 0, 3, 1, 1, 2, 3, 4, 1)


def test_a_stream():
    stream = io.BytesIO(struct.pack("<2i2f", 1, -2, 3, 4))
    assert (read_binary(Point, stream), read_binary(Vector2, stream)) == (
        Point(1, -2),
        Vector2(3, 4),
    )


def test_a_count_beyond_the_data():
    with pytest.raises(ValueError, match="key 1 of 4294967295"):
        from_bytes(Curve, struct.pack("<3i", 0, 0, -1))


def test_a_buffer_is_read_as_it_lies_in_memory():
    glm = pytest.importorskip("pyglm.glm")
    assert from_bytes(Matrix, glm.mat4(*range(16))) == Matrix(*range(16))


def test_a_stream_may_give_any_bytes():
    class Stream(io.BytesIO):
        def read(self, size):
            return bytearray(super().read(size))

    curve = Curve(Keys=[CurveKey(1, 2)])
    stream = Stream(to_bytes(curve) + to_bytes(Color.Red))
    assert list(read_binary(Curve, stream).Keys) == list(curve.Keys)
    assert read_binary(Color, stream) == Color.Red
