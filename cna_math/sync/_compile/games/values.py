"""Between Python's values and their bytes in a game's memory."""

import struct
from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from types import MethodType
from typing import Any, Protocol

import numpy as np

from cna_math import BoundingFrustum, clr
from cna_math._numba import support
from cna_math._numba.value_types import StructType, TableType, WideType, class_of
from cna_math.sync._compile.machine.layout import offsets_in, size_of
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import Kind, Maybe, Shape, TupleOf

WORD = struct.Struct("=i")
CODES = {kinds.BOOL: "?", kinds.INT: "q", kinds.FLOAT: "d"}  # as `struct` and numpy name them
MISSING = object()  # a field that an object has not been given yet, and that is all zeros

_IS_WIDE, _IS_PLAIN = (1).to_bytes(8, "little"), bytes(8)


class Handles(Protocol):
    """What knows the objects that references stand for."""

    def handle_of(self, kind: Kind, value: object) -> int: ...
    def referent(self, kind: Kind, handle: int) -> Any: ...


def mismatch(kind: Kind, value: object) -> TypeError:
    return TypeError(f"it was compiled for {kinds.shown(kind)}, not {type(value).__name__}")


Encoder = Callable[[Handles, Any], bytes]


def _flag(value: Any) -> bytes:
    if value not in (0, 1):
        raise TypeError
    return b"\1" if value else b"\0"


def _nothing(value: object) -> bytes:
    if value is not None:
        raise TypeError
    return b""


def _member(cls: type[Enum], value: Any) -> bytes:
    """A field that has not been set holds 0, whether or not a member has that value."""
    number = value._value_ if isinstance(value, Enum) else value
    return _LONG.pack(0 if number == 0 else cls(number)._value_)


_LONG = struct.Struct("=q")
_NUMBERS: dict[Kind, Callable[[Any], bytes]] = {
    kinds.BOOL: _flag,
    kinds.INT: lambda value: _LONG.pack(int(value) if type(value) is np.bool_ else value),
    kinds.FLOAT: struct.Struct("=d").pack,
}


def _state(kind: Any, cls: type, value: Any) -> bytes:
    """Return the bytes of one of XNA's structs, or of a wide value with its flag."""
    if isinstance(kind, WideType):
        flag = _IS_WIDE if isinstance(value, cls) else _IS_PLAIN
        return support.state_of(cls, clr.wide(value)) + flag
    if type(value) is not cls and kind.kind.wide and isinstance(value, class_of(kind.kind.wide)):
        raise TypeError
    return objects.frustum_bytes(value) if cls is BoundingFrustum else support.state_of(cls, value)


def _from_state(kind: Any, content: bytes) -> Any:
    table, cls = kind.kind, class_of(kind.kind)
    if cls is clr.WideNumber:
        value = cls(*struct.unpack_from("=d", content))
        return value if content[table.size] else float(value)
    if cls is BoundingFrustum:
        return cls(_from_state(StructType("Matrix"), content[:64]))
    value = cls.__new__(cls)
    value.__setstate__((content[: table.size], None))
    return clr.f32(value) if isinstance(kind, WideType) and not content[table.size] else value


def field_of(value: object, fields: dict[str, Any], name: str) -> Any:
    """Return what an object has in a field, which may be its class's default."""
    if name in fields:
        return fields[name]
    return getattr(value, name) if objects.has_default(type(value), name) else MISSING


def _plain_encoder(kind: Kind) -> Encoder:
    if isinstance(kind, TableType):
        pack: Callable[[Any], bytes] = partial(_state, kind, class_of(kind.kind))
    else:
        pack = _NUMBERS.get(kind, _nothing)

    def encode_plain(handles: Handles, value: Any) -> bytes:
        try:
            return pack(value)
        except (TypeError, struct.error):
            if kind == kinds.INT and isinstance(value, int):
                raise OverflowError(f"{value} needs over 64 bits") from None
            raise mismatch(kind, value) from None

    return encode_plain


def _tuple_encoder(kind: TupleOf) -> Encoder:
    parts = list(map(encoder, kind.items))

    def encode_tuple(handles: Handles, value: Any) -> bytes:
        items = (value.__func__, value.__self__) if isinstance(value, MethodType) else value
        if not isinstance(items, tuple) or len(items) != len(parts):
            raise mismatch(kind, value)
        return b"".join([part(handles, item) for part, item in zip(parts, items, strict=True)])

    return encode_tuple


def _struct_encoder(shape: Shape) -> Encoder:
    parts = [(name, encoder(slot.kind), size_of(slot.kind)) for name, slot in shape.fields.items()]

    def encode_struct(handles: Handles, value: Any) -> bytes:
        if type(value) is not shape.cls and not objects.can_stand_for(type(value), shape.cls):
            raise mismatch(shape, value)
        content = b""
        for name, part, size in parts:
            held = getattr(value, name, MISSING)
            content += bytes(size) if held is MISSING else part(handles, held)
        return content

    return encode_struct


@cache
def encoder(kind: Kind) -> Encoder:
    """Return what gives a value's bytes, and raises `TypeError` if the kind cannot hold it."""
    match kind:
        case kinds.Known():
            return lambda handles, value: bytes(handles.handle_of(kind, value))  # of length 0
        case _ if kinds.is_handle(kind):
            return lambda handles, v: WORD.pack(0 if v is None else handles.handle_of(kind, v))
        case Maybe(inner):
            absent, present = bytes(size_of(kind)), encoder(inner)
            return lambda handles, v: absent if v is None else present(handles, v) + b"\1"
        case TupleOf():
            return _tuple_encoder(kind)
        case Shape():
            return _struct_encoder(kind)
        case kinds.EnumOf(cls):
            return lambda handles, value: _member(cls, value)
        case kinds.Bytes():
            return lambda handles, value: bytes(value)
    return _plain_encoder(kind)


def encode(handles: Handles, kind: Kind, value: Any) -> bytes:
    return bytes(size_of(kind)) if value is MISSING else encoder(kind)(handles, value)


def decode(handles: Handles, kind: Kind, content: bytes) -> Any:
    """Return the value whose bytes `content` starts with."""
    if kind in CODES:
        return struct.unpack_from(f"={CODES[kind]}", content)[0]
    if isinstance(kind, TableType):
        return _from_state(kind, content)
    if kinds.is_handle(kind):
        (handle,) = WORD.unpack_from(content)
        return handles.referent(kind, handle) if handle else None
    if isinstance(kind, Maybe):
        return decode(handles, kind.inner, content) if content[size_of(kind.inner)] else None
    parts = {name: decode(handles, part, content[at:]) for name, part, at in offsets_in(kind)}
    match kind:
        case TupleOf(cls=cls):
            items = parts.values()
            return MethodType(*items) if cls is MethodType else tuple.__new__(cls, items)
        case Shape(cls=cls):
            objects.set_fields(value := objects.blank(cls), parts)  # type: ignore[arg-type]
            return value
        case kinds.EnumOf(cls):
            number = decode(handles, kinds.INT, content)
            try:
                return cls(number)
            except ValueError:  # the zeros of a field that has not been set
                return number
        case kinds.Bytes(size):
            return objects.State(content[:size])
        case kinds.Known(value):
            return value
    return None
