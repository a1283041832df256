"""The little-endian bytes that `BinaryWriter` and XNB files hold: each field in turn."""

import io
import struct
from typing import BinaryIO

from cna_math import BoundingFrustum, Curve, CurveContinuity, CurveKey, CurveLoopType
from cna_math.clr import TimeSpan
from cna_math.serialization._durations import from_ticks
from cna_math.serialization._fields import PACKED, STRUCTS, T, base_of, zero

_TYPES = (*STRUCTS, *PACKED, BoundingFrustum, Curve, TimeSpan)
_CURVE = struct.Struct("<iiI")  # the loops before and after, and the number of keys
_KEY = struct.Struct("<4fi")
_TICKS = struct.Struct("<q")


def _take(stream: BinaryIO, size: int, what: str) -> bytes:
    data = stream.read(size)
    if len(data) != size:
        raise ValueError(f"{what} is {size} bytes, and the data ends after {len(data)}")
    return data


def _fill_curve(curve: Curve, stream: BinaryIO) -> None:
    before, after, count = _CURVE.unpack(_take(stream, _CURVE.size, "a Curve's header"))
    curve.PreLoop, curve.PostLoop = CurveLoopType(before), CurveLoopType(after)
    for number in range(count):
        data = _take(stream, _KEY.size, f"key {number + 1} of {count}")
        position, value, tangent_in, tangent_out, continuity = _KEY.unpack(data)
        key = CurveKey(position, value, tangent_in, tangent_out, CurveContinuity(continuity))
        curve.Keys.Add(key)


def to_bytes(value: object) -> bytes:
    """Return a value's bytes. A `BoundingFrustum` is its matrix."""
    base = base_of(type(value), _TYPES)
    if isinstance(value, Curve):
        header = _CURVE.pack(value.PreLoop, value.PostLoop, len(value.Keys))
        return header + b"".join(_KEY.pack(*key) for key in value.Keys)
    if isinstance(value, TimeSpan):
        return _TICKS.pack(value.Ticks)
    fields: bytes = base.__getstate__(value)[0]
    return fields


def read_binary(type: type[T], stream: BinaryIO) -> T:
    """Return the next value in a binary stream, as a `BinaryReader` would."""
    base = base_of(type, _TYPES)
    if issubclass(type, TimeSpan):
        (ticks,) = _TICKS.unpack(_take(stream, _TICKS.size, "a TimeSpan"))
        return from_ticks(type, ticks, "TimeSpan")
    value = zero(type)
    if isinstance(value, Curve):
        _fill_curve(value, stream)
    else:
        base.__setstate__(value, (_take(stream, len(to_bytes(value)), f"a {base.__name__}"), None))
    return value


def from_bytes(type: type[T], data: bytes | bytearray | memoryview) -> T:
    """Return the value that these bytes are, all of them."""
    stream = io.BytesIO(data)
    value = read_binary(type, stream)
    if extra := len(stream.read()):
        size = stream.tell() - extra
        raise ValueError(f"this {type.__name__} is {size} bytes, not {size + extra}")
    return value
