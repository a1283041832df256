"""C#'s `int`, where it differs from Python's."""

from operator import index
from typing import SupportsIndex

INT32_MIN, INT32_MAX = -(2**31), 2**31 - 1


def require_int32(value: SupportsIndex) -> int:
    """Return an integer that C# could have passed as an `int`."""
    number = index(value)
    if not INT32_MIN <= number <= INT32_MAX:
        raise OverflowError(f"Int32 holds {INT32_MIN} to {INT32_MAX}")
    return number


def wrap32(value: SupportsIndex) -> int:
    """Return the low 32 bits as a signed `int`, as C#'s unchecked `+`, `-`, `*` and `<<` leave."""
    return (index(value) - INT32_MIN) % 2**32 + INT32_MIN


def idiv(dividend: SupportsIndex, divisor: SupportsIndex) -> int:
    """Return C#'s `a / b` of two `int`s, which truncates. `int.MinValue / -1` overflows."""
    a, b = require_int32(dividend), require_int32(divisor)
    return require_int32(a // b if (a < 0) == (b < 0) else -(-a // b))


def irem(dividend: SupportsIndex, divisor: SupportsIndex) -> int:
    """Return C#'s `a % b` of two `int`s, which has the sign of `a`."""
    return index(dividend) - idiv(dividend, divisor) * index(divisor)
