"""The C types of the kernels."""

import ctypes
from dataclasses import dataclass, field
from typing import Any, TypeAlias


@dataclass(frozen=True)
class Scalar:
    """A number. Its name is that of its constant below."""

    name: str
    size: int
    ctype: Any
    is_float: bool = False
    is_signed: bool = True

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Pointer:
    """An address. The item is `None` for `void*`."""

    item: "CType | None"
    size: int = 8

    def __str__(self) -> str:
        return f"Pointer({self.item})"


@dataclass(frozen=True)
class Array:
    item: "CType"
    count: int

    @property
    def size(self) -> int:
        return self.item.size * self.count

    def __str__(self) -> str:
        return f"Array({self.item}, {self.count})"


@dataclass(frozen=True)
class Struct:
    """A struct or a union. `fields` has the type and the offset of each."""

    name: str
    size: int
    fields: dict[str, tuple["CType", int]] = field(compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Signature:
    """A pointer to a function. The result is `None` for `void`."""

    parameters: tuple["CType", ...]
    result: "CType | None"
    size: int = 8

    def __str__(self) -> str:
        return "Pointer(None)"


CType: TypeAlias = Scalar | Pointer | Array | Struct | Signature

FLOAT = Scalar("FLOAT", 4, ctypes.c_float, is_float=True)
DOUBLE = Scalar("DOUBLE", 8, ctypes.c_double, is_float=True)
INT32 = Scalar("INT32", 4, ctypes.c_int32)
INT64 = Scalar("INT64", 8, ctypes.c_int64)
UINT8 = Scalar("UINT8", 1, ctypes.c_uint8, is_signed=False)
UINT16 = Scalar("UINT16", 2, ctypes.c_uint16, is_signed=False)
UINT32 = Scalar("UINT32", 4, ctypes.c_uint32, is_signed=False)
UINT64 = Scalar("UINT64", 8, ctypes.c_uint64, is_signed=False)


def leaves(kind: CType, start: int = 0) -> dict[int, CType]:
    """Return the numbers and pointers in a type by their offsets. A union gives its first view."""
    if isinstance(kind, Array):
        parts = [(kind.item, kind.item.size * place) for place in range(kind.count)]
    elif isinstance(kind, Struct):
        parts = list(kind.fields.values())
    else:
        return {start: kind}
    found: dict[int, CType] = {}
    for part, offset in parts:
        for at, leaf in leaves(part, start + offset).items():
            found.setdefault(at, leaf)
    return found
