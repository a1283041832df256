"""What the translated kernels are made of, as C does it. None raises where C gives a NaN."""

import ctypes
import math
from collections.abc import Callable
from math import copysign, fabs, isinf, isnan
from typing import Any

from cna_math._translation.c_types import UINT8, Array, CType, Scalar
from cna_math._translation.memory import Cells, Ref, cast, contents, filled

__all__ = [
    "INFINITY",
    "NAN",
    "acos",
    "atan2",
    "cast",
    "copy",
    "copysign",
    "divide",
    "double",
    "f32",
    "fabs",
    "idiv",
    "irem",
    "isinf",
    "isnan",
    "log",
    "memcmp",
    "memset",
    "new",
    "pow",
    "remainder",
    "rint",
    "shift_right",
    "sqrt",
    "tan",
    "trunc",
    "truncate",
    "wrap",
]  # fmt: skip

INFINITY, NAN = math.inf, math.nan


def f32(value: float) -> float:
    """Round, as a store to a `float` does. This is every place where XNA rounds."""
    return ctypes.c_float(value).value


def double(whole: int) -> float:
    """Convert an integer."""
    return float(whole)


def truncate(value: float) -> int:
    """Convert to an integer, toward zero."""
    return int(value)


def wrap(whole: int, kind: Scalar) -> int:
    """Keep the bits that fit an integer type."""
    return int(kind.ctype(whole).value)


def divide(a: float, b: float) -> float:
    """Divide floats."""
    return a / b if b else a * copysign(INFINITY, b)


def idiv(a: int, b: int) -> int:
    """Divide integers, toward zero."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def irem(a: int, b: int) -> int:
    """Return what `idiv` leaves, which has the sign of `a`."""
    return a - b * idiv(a, b)


def shift_right(bits: int, count: int) -> int:
    """Shift a `uint64_t`, whose top bit is no sign."""
    return bits >> count


def _quiet(function: Callable[..., float]) -> Callable[..., float]:
    def call(*operands: float) -> float:
        try:
            return function(*operands)
        except ValueError:
            return NAN

    call.__name__ = function.__name__
    return call


acos, atan2, log = _quiet(math.acos), _quiet(math.atan2), _quiet(math.log)
pow, remainder = _quiet(math.pow), _quiet(math.remainder)
sqrt, tan = _quiet(math.sqrt), _quiet(math.tan)


def rint(value: float) -> float:
    """Return the nearest whole number, and the even one on a tie."""
    return copysign(round(value, 0), value)


def trunc(value: float) -> float:
    """Return the whole part."""
    return math.modf(value)[1]


def new(kind: CType, *parts: Any) -> Ref:
    """Return a new struct or array."""
    return filled(kind, Cells(bytes(kind.size)), *parts)


def copy(value: Ref) -> Ref:
    """Return a copy of a struct, as passing it by value makes."""
    made = new(value._kind)
    made[...] = value
    return made


def memcmp(a: Ref, b: Ref, size: int) -> int:
    """Return 0 if two values have the same bytes."""
    return contents(a, Array(UINT8, size)) != contents(b, Array(UINT8, size))


def memset(value: Ref, byte: int, size: int) -> None:
    """Set each byte of a value."""
    for offset in range(size):
        value._memory.store(UINT8, value._offset + offset, byte)
