# cython: language_level=3, binding=False, freethreading_compatible=True
# cython: embedsignature=True, embedsignature.format=clinic
"""The little-endian bytes that `BinaryWriter` and XNB files hold: each field in turn."""
from cpython.bytes cimport PyBytes_CheckExact

from cna_math._values.core cimport from_state, state_of

import io
import struct

from cna_math import BoundingFrustum, Curve, CurveContinuity, CurveKey, CurveLoopType
from cna_math.clr import TimeSpan
from cna_math.serialization._durations import from_ticks
from cna_math.serialization._fields import PACKED, STRUCTS, base_of, zero

__all__ = ["from_bytes", "read_binary", "to_bytes"]

cdef dict SIZES = {cls: len(state_of(zero(cls))) for cls in (*STRUCTS, *PACKED, BoundingFrustum)}
cdef dict NAMES = {cls: f"a {cls.__name__}" for cls in SIZES}
cdef tuple TYPES = (*SIZES, Curve, TimeSpan)
cdef object CURVE = struct.Struct("<iiI")  # the loops before and after, and the number of keys
cdef object KEY = struct.Struct("<4fi")
cdef object TICKS = struct.Struct("<q")


cdef bytes take(object stream, object size, str what):
    data = stream.read(size)
    if len(data) != size:
        raise ValueError(f"{what} is {size} bytes, and the data ends after {len(data)}")
    return data if PyBytes_CheckExact(data) else bytes(data)


cdef fill_curve(object curve, object stream):
    before, after, count = CURVE.unpack(take(stream, CURVE.size, "a Curve's header"))
    curve.PreLoop, curve.PostLoop = CurveLoopType(before), CurveLoopType(after)
    for number in range(count):
        *numbers, continuity = KEY.unpack(take(stream, KEY.size, f"key {number + 1} of {count}"))
        curve.Keys.Add(CurveKey(*numbers, CurveContinuity(continuity)))


def to_bytes(value):
    """Return a value's bytes. A `BoundingFrustum` is its matrix."""
    if type(value) in SIZES or base_of(type(value), TYPES) in SIZES:
        return state_of(value)
    if isinstance(value, TimeSpan):
        return TICKS.pack(value.Ticks)
    header = CURVE.pack(value.PreLoop, value.PostLoop, len(value.Keys))
    return header + b"".join([KEY.pack(*key) for key in value.Keys])


def read_binary(type, stream):
    """Return the next value in a binary stream, as a `BinaryReader` would."""
    base = type if type in SIZES else base_of(type, TYPES)
    if base is TimeSpan:
        (ticks,) = TICKS.unpack(take(stream, TICKS.size, "a TimeSpan"))
        return from_ticks(type, ticks, "TimeSpan")
    if base is Curve:
        curve = zero(type)
        fill_curve(curve, stream)
        return curve
    state = take(stream, SIZES[base], NAMES[base])
    if base is type:
        return from_state(base, <char*>state)
    value = zero(type)
    base.__setstate__(value, (state, None))
    return value


def from_bytes(type, data):
    """Return the value that these bytes are, all of them."""
    state = data if PyBytes_CheckExact(data) else io.BytesIO(data).getvalue()
    if SIZES.get(type) == len(state):
        return from_state(type, <char*>state)
    stream = io.BytesIO(state)
    value = read_binary(type, stream)
    if stream.tell() < len(state):
        raise ValueError(f"this {type.__name__} is {stream.tell()} bytes, not {len(state)}")
    return value
