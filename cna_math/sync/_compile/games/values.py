"""Between Python's values and their bytes in a game's memory."""

import struct
from collections.abc import Callable
from enum import Enum
from operator import index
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


def _flag(value: Any) -> bool:
    if value not in (0, 1):
        raise TypeError
    return bool(value)


_NUMBERS: dict[Kind, Callable[[Any], Any]] = {
    kinds.BOOL: _flag,
    kinds.INT: lambda value: int(value) if isinstance(value, np.bool_) else index(value),
    kinds.FLOAT: lambda value: value,
}


def _state(kind: Any, value: Any) -> bytes:
    """Return the bytes of one of XNA's structs, or of a wide value with its flag."""
    table = kind.kind
    if isinstance(kind, WideType):
        flag = _IS_WIDE if isinstance(value, class_of(table)) else _IS_PLAIN
        return support.state_of(class_of(table), clr.wide(value)) + flag
    if table.wide and isinstance(value, class_of(table.wide)):
        raise TypeError
    if isinstance(value, BoundingFrustum):
        return objects.frustum_bytes(value)
    return support.state_of(class_of(table), value)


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


def encode(handles: Handles, kind: Kind, value: Any) -> bytes:
    """Return a value's bytes. It raises `TypeError` if the kind cannot hold the value."""
    if value is MISSING:
        return bytes(size_of(kind))
    if isinstance(kind, kinds.Known):
        handles.handle_of(kind, value)
        return b""
    if kinds.is_handle(kind):
        return WORD.pack(0 if value is None else handles.handle_of(kind, value))
    value = (value.__func__, value.__self__) if isinstance(value, MethodType) else value
    match kind:
        case Maybe(inner):
            return bytes(size_of(kind)) if value is None else encode(handles, inner, value) + b"\1"
        case TupleOf(items) if isinstance(value, tuple) and len(value) == len(items):
            return b"".join(encode(handles, *pair) for pair in zip(items, value, strict=True))
        case Shape() if objects.can_stand_for(type(value), kind.cls):
            fields = objects.fields_of(value)
            return b"".join(
                encode(handles, slot.kind, field_of(value, fields, name))
                for name, slot in kind.fields.items()
            )
        case kinds.EnumOf(cls):
            member = cls(value.value if isinstance(value, Enum) else value)
            return encode(handles, kinds.INT, member.value)
        case kinds.Bytes():
            return bytes(value)
        case kinds.NONE if value is None:
            return b""
    try:
        if isinstance(kind, TableType):
            return _state(kind, value)
        return struct.pack(f"={CODES[kind]}", _NUMBERS[kind](value))
    except (KeyError, TypeError, struct.error):
        if kind == kinds.INT and isinstance(value, int):
            raise OverflowError(f"{value} needs over 64 bits") from None
        raise mismatch(kind, value) from None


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
