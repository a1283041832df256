from typing import BinaryIO, TypeVar

__all__ = ["from_bytes", "read_binary", "to_bytes"]

_T = TypeVar("_T")

def to_bytes(value: object) -> bytes:
    """Return a value's bytes. A `BoundingFrustum` is its matrix."""

def read_binary(type: type[_T], stream: BinaryIO) -> _T:
    """Return the next value in a binary stream, as a `BinaryReader` would."""

def from_bytes(type: type[_T], data: bytes | bytearray | memoryview) -> _T:
    """Return the value that these bytes are, all of them."""
