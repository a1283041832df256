"""`System.TimeSpan`, with the arithmetic of .NET Framework 4."""

import copyreg
import math
from functools import total_ordering
from operator import index
from typing import Any, ClassVar, SupportsFloat, SupportsIndex, overload

from cna_math._values.errors import (
    ArgumentException,
    ArgumentNullException,
    ArgumentOutOfRangeException,
)
from cna_math._values.out import Out
from cna_math.clr._math import wrap32
from cna_math.clr._time_text import parse_ticks

_MILLISECOND = 10_000  # ticks
_SECOND = 1000 * _MILLISECOND
_MINUTE = 60 * _SECOND
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR
_LEAST, _MOST = -(2**63), 2**63 - 1
_MOST_MILLISECONDS = float(_MOST // _MILLISECOND)
_TOO_LONG = "the duration is too long for a TimeSpan"


def _ticks_of(parts: tuple[SupportsIndex, ...]) -> int:
    if len(parts) not in (3, 4, 5):
        raise TypeError(
            "TimeSpan takes (ticks), (hours, minutes, seconds) or "
            "(days, hours, minutes, seconds[, milliseconds])"
        )
    units = (_DAY, _HOUR, _MINUTE, _SECOND, _MILLISECOND)[1 if len(parts) == 3 else 0 :]
    ticks = sum(index(part) * unit for part, unit in zip(parts, units, strict=False))
    if not _LEAST <= ticks <= _MOST:
        raise ArgumentOutOfRangeException(_TOO_LONG)
    return ticks


def _from_units(value: SupportsFloat, unit: int) -> "TimeSpan":
    if math.isnan(value):
        raise ArgumentException("a TimeSpan cannot be made from NaN")
    milliseconds = float(value) * (unit // _MILLISECOND)
    milliseconds += math.copysign(0.5, milliseconds)
    if abs(milliseconds) > _MOST_MILLISECONDS:
        raise OverflowError(_TOO_LONG)
    return TimeSpan(int(milliseconds) * _MILLISECOND)


@total_ordering
class TimeSpan:
    """`System.TimeSpan`: a duration, in ticks of 100 nanoseconds. It never changes.

    Its totals multiply by a reciprocal, as on .NET Framework, where later runtimes divide.
    """

    __module__ = "cna_math.clr"
    __slots__ = ("_ticks",)

    TicksPerDay = _DAY
    TicksPerHour = _HOUR
    TicksPerMinute = _MINUTE
    TicksPerSecond = _SECOND
    TicksPerMillisecond = _MILLISECOND
    Zero: ClassVar["TimeSpan"]
    MinValue: ClassVar["TimeSpan"]
    MaxValue: ClassVar["TimeSpan"]

    def __init__(self, ticks: "SupportsIndex | TimeSpan" = 0, *parts: SupportsIndex) -> None:
        """From ticks, `(hours, minutes, seconds)`, or days, those three and maybe milliseconds."""
        count = ticks._ticks if isinstance(ticks, TimeSpan) else index(ticks)
        self._ticks: int = _ticks_of((count, *parts)) if parts else count
        if not _LEAST <= self._ticks <= _MOST:
            raise OverflowError(_TOO_LONG)

    @staticmethod
    def FromDays(value: SupportsFloat) -> "TimeSpan":
        """Return so many days, rounded to whole milliseconds."""
        return _from_units(value, _DAY)

    @staticmethod
    def FromHours(value: SupportsFloat) -> "TimeSpan":
        """Return so many hours, rounded to whole milliseconds."""
        return _from_units(value, _HOUR)

    @staticmethod
    def FromMinutes(value: SupportsFloat) -> "TimeSpan":
        """Return so many minutes, rounded to whole milliseconds."""
        return _from_units(value, _MINUTE)

    @staticmethod
    def FromSeconds(value: SupportsFloat) -> "TimeSpan":
        """Return so many seconds, rounded to whole milliseconds."""
        return _from_units(value, _SECOND)

    @staticmethod
    def FromMilliseconds(value: SupportsFloat) -> "TimeSpan":
        """Return so many milliseconds, rounded to whole milliseconds."""
        return _from_units(value, _MILLISECOND)

    @staticmethod
    def FromTicks(value: SupportsIndex) -> "TimeSpan":
        """Return so many ticks."""
        return TimeSpan(value)

    @staticmethod
    def Parse(s: str) -> "TimeSpan":
        """Return the duration in `[-]d` or `[-][d.]hh:mm[:ss[.fffffff]]`.

        Other text raises `ValueError`, and a part that is out of range `OverflowError`.
        """
        if s is None:
            raise ArgumentNullException("a TimeSpan cannot be parsed from None")
        return TimeSpan(parse_ticks(s))

    @overload
    @staticmethod
    def TryParse(s: str) -> tuple[bool, "TimeSpan"]: ...
    @overload
    @staticmethod
    def TryParse(s: str, result: "Out[TimeSpan]") -> bool: ...
    @staticmethod
    def TryParse(s: str, result: "Out[TimeSpan] | None" = None) -> bool | tuple[bool, "TimeSpan"]:
        """Return whether `Parse` takes the text, and put its result, or else zero, into an `Out`.

        Without an `Out`, it returns both.
        """
        try:
            is_valid, span = True, TimeSpan.Parse(s)
        except (ValueError, OverflowError):
            is_valid, span = False, TimeSpan.Zero
        if result is None:
            return is_valid, span
        result.value = span
        return is_valid

    @property
    def Ticks(self) -> int:
        """The duration in ticks."""
        return self._ticks

    def _part(self, unit: int, whole: int) -> int:
        count = abs(self._ticks) % whole // unit
        return -count if self._ticks < 0 else count

    @property
    def Days(self) -> int:
        """The whole days."""
        return self._part(_DAY, 2**64)

    @property
    def Hours(self) -> int:
        """The whole hours beyond the whole days."""
        return self._part(_HOUR, _DAY)

    @property
    def Minutes(self) -> int:
        """The whole minutes beyond the whole hours."""
        return self._part(_MINUTE, _HOUR)

    @property
    def Seconds(self) -> int:
        """The whole seconds beyond the whole minutes."""
        return self._part(_SECOND, _MINUTE)

    @property
    def Milliseconds(self) -> int:
        """The whole milliseconds beyond the whole seconds."""
        return self._part(_MILLISECOND, _SECOND)

    @property
    def TotalDays(self) -> float:
        """The duration in days, as a double."""
        return self._ticks * (1.0 / _DAY)

    @property
    def TotalHours(self) -> float:
        """The duration in hours, as a double."""
        return self._ticks * (1.0 / _HOUR)

    @property
    def TotalMinutes(self) -> float:
        """The duration in minutes, as a double."""
        return self._ticks * (1.0 / _MINUTE)

    @property
    def TotalSeconds(self) -> float:
        """The duration in seconds, as a double."""
        return self._ticks * (1.0 / _SECOND)

    @property
    def TotalMilliseconds(self) -> float:
        """The duration in milliseconds, as a double."""
        total = self._ticks * (1.0 / _MILLISECOND)
        return max(-_MOST_MILLISECONDS, min(total, _MOST_MILLISECONDS))

    def Add(self, ts: "TimeSpan") -> "TimeSpan":
        """Return the sum, as `+` does."""
        return self + ts

    def Subtract(self, ts: "TimeSpan") -> "TimeSpan":
        """Return the difference, as `-` does."""
        return self - ts

    def Negate(self) -> "TimeSpan":
        """Return the same duration with the other sign, as `-` does."""
        return TimeSpan(-self._ticks)

    def Duration(self) -> "TimeSpan":
        """Return the same duration without its sign."""
        return TimeSpan(abs(self._ticks))

    @staticmethod
    def Compare(t1: "TimeSpan", t2: "TimeSpan") -> int:
        """Return -1, 0 or 1 as `t1` is less than, equal to or greater than `t2`."""
        return (t1 > t2) - (t1 < t2)

    def CompareTo(self, value: "TimeSpan | None") -> int:
        """Return `Compare(self, value)`, or 1 for `None`."""
        return 1 if value is None else self.Compare(self, value)

    def Equals(self, value: object) -> bool:
        """Return whether `value` is a TimeSpan of as many ticks."""
        return self == value

    def GetHashCode(self) -> int:
        """Return .NET's hash code."""
        return wrap32(self._ticks ^ self._ticks >> 32)

    def ToString(self) -> str:
        """Return `[-][d.]hh:mm:ss[.fffffff]`, as `str` does."""
        days = f"{abs(self.Days)}." if self.Days else ""
        clock = f"{abs(self.Hours):02}:{abs(self.Minutes):02}:{abs(self.Seconds):02}"
        fraction = f".{abs(self._ticks) % _SECOND:07}" if self._ticks % _SECOND else ""
        sign = "-" if self._ticks < 0 else ""
        return sign + days + clock + fraction

    __neg__ = Negate
    __str__ = ToString

    def __pos__(self) -> "TimeSpan":
        return self

    def __add__(self, other: "TimeSpan") -> "TimeSpan":
        if not isinstance(other, TimeSpan):
            return NotImplemented
        return TimeSpan(self._ticks + other._ticks)

    def __sub__(self, other: "TimeSpan") -> "TimeSpan":
        if not isinstance(other, TimeSpan):
            return NotImplemented
        return TimeSpan(self._ticks - other._ticks)

    def __eq__(self, other: object) -> bool:
        return self._ticks == other._ticks if isinstance(other, TimeSpan) else NotImplemented

    def __lt__(self, other: "TimeSpan") -> bool:
        return self._ticks < other._ticks if isinstance(other, TimeSpan) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._ticks)

    def __repr__(self) -> str:
        return f"TimeSpan({self._ticks})"

    def __reduce__(self) -> tuple[Any, ...]:
        if type(self) is TimeSpan:
            return TimeSpan, (self._ticks,)
        # A subclass may have attributes, and an `__init__` that takes something else.
        return copyreg.__newobj__, (type(self),), self.__getstate__()  # type: ignore[attr-defined]


TimeSpan.Zero, TimeSpan.MinValue, TimeSpan.MaxValue = TimeSpan(0), TimeSpan(_LEAST), TimeSpan(_MOST)
