"""Integers, and the classes of XNA and .NET that are not plain structs."""

from typing import Any

import cna_math
from cna_math import ArgumentOutOfRangeException, CurveLoopType, clr
from cna_math.sync._compile.library.intrinsics import blank, kernel


def bit_length(number: int) -> int:
    count, rest = 0, abs(number)
    while rest:
        count, rest = count + 1, rest >> 1
    return count


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise ValueError("a compiled power of integers takes no negative exponent: use floats")
    result = 1
    for _ in range(exponent):
        result *= base
    return result


def divide(a: Any, b: Any) -> Any:
    return a // b, a % b


def time_span(*parts: int) -> Any:
    """A `TimeSpan` from hours, minutes and seconds, or from days, those and maybe milliseconds."""
    units = [1000 * 60 * 60 * 24, 1000 * 60 * 60, 1000 * 60, 1000, 1][len(parts) == 3 :]
    if not 3 <= len(parts) <= 5:
        raise TypeError("TimeSpan takes 1, 3, 4 or 5 integers")
    milliseconds = sum(part * units[place] for place, part in enumerate(parts))
    return clr.TimeSpan(milliseconds * clr.TimeSpan.TicksPerMillisecond)


class ByteArray:
    def __init__(self, source: Any = 0) -> None:
        self._items = [0] * (source if isinstance(source, int) else len(source))
        if not isinstance(source, int):
            for index, item in enumerate(source):
                self[index] = item

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return self._items

    def __getitem__(self, index: int) -> int:
        return self._items[index]

    def __setitem__(self, index: int, item: int) -> None:
        if not 0 <= item <= 255:
            raise ValueError("a byte must be from 0 to 255")
        self._items[index] = item | 0


class Out:
    def __init__(self) -> None:
        self.value = None


class TimeSpan(clr.TimeSpan):
    """All else is translated from the class itself."""

    def __init__(self, ticks: Any = 0) -> None:
        self._ticks = ticks._ticks if isinstance(ticks, clr.TimeSpan) else ticks | 0

    @property
    def Days(self) -> int:
        return self._part(self.TicksPerDay, 2**63 - 1)


class Random:
    def __init__(self, seed: Any = None) -> None:
        self.state = blank("Random")
        if seed is None:
            kernel("seed", self)
        else:
            kernel("seed", self, seed)

    def Next(self, minValue: Any = None, maxValue: Any = None) -> Any:
        if minValue is not None and maxValue is not None:
            return kernel("Next", self, minValue, maxValue)
        if minValue is None and maxValue is None:
            return kernel("Next", self)
        return kernel("Next", self, minValue if maxValue is None else maxValue)

    def advance(self, n: int) -> None:
        kernel("advance", self, n)

    def NextDouble(self) -> Any:
        return kernel("NextDouble", self)

    Sample = NextDouble

    def NextBytes(self, buffer: Any) -> None:
        for place in range(len(buffer)):
            buffer[place] = self.Next() & 255


class CurveKeyCollection:
    def __init__(self) -> None:
        self.keys, self.period = blank("keys"), blank("period")

    @property
    def Count(self) -> int:
        return len(self.keys)

    def Add(self, item: Any) -> None:
        place = len(self.keys)
        while place and self.keys[place - 1].Position > item.Position:
            place -= 1
        if item.Position != item.Position:
            raise ValueError("a compiled curve takes no key whose position is NaN")
        self.keys.insert(place, item)
        self.period = blank("period")

    def RemoveAt(self, index: int) -> None:
        del self.keys[self.checked(index)]
        self.period = blank("period")

    def Clear(self) -> None:
        self.keys.clear()
        self.period = blank("period")

    def checked(self, index: int) -> int:
        if not 0 <= index < len(self.keys):
            raise ArgumentOutOfRangeException("there is no such key")
        return index

    def __len__(self) -> int:
        return len(self.keys)


class Curve:
    def __init__(self) -> None:
        self.Keys: Any = cna_math.CurveKeyCollection()
        self.PreLoop = self.PostLoop = CurveLoopType.Constant

    @property
    def IsConstant(self) -> bool:
        return len(self.Keys) <= 1

    def wide_Evaluate(self, position: float) -> Any:
        keys = self.Keys
        return clr.wide(kernel("evaluate", keys, keys.keys, self.PreLoop, self.PostLoop, position))

    def Evaluate(self, position: float) -> Any:
        return clr.f32(self.wide_Evaluate(position))

    def ComputeTangent(self, keyIndex: int, *types: Any) -> None:
        index = self.Keys.checked(keyIndex)
        kernel("compute_tangents", self.Keys.keys, index, types[0], types[-1])

    def ComputeTangents(self, *types: Any) -> None:
        for index in range(len(self.Keys)):
            self.ComputeTangent(index, *types)
