"""A `TimeSpan` as XML Schema's duration, such as `PT1.5S`, which is what `XmlConvert` uses."""

import re
import reprlib
from typing import TypeVar

from cna_math.clr import TimeSpan

_Span = TypeVar("_Span", bound=TimeSpan)

_COUNT = r"\d{1,20}"
_DURATION = re.compile(
    rf"(-?)P(?=.)(?:({_COUNT})Y)?(?:({_COUNT})M)?(?:({_COUNT})D)?"
    rf"(?:T(?=.)(?:({_COUNT})H)?(?:({_COUNT})M)?(?:(?=[\d.])({_COUNT})?(?:\.(\d*))?S)?)?",
    re.ASCII | re.IGNORECASE,
)


def write_duration(span: TimeSpan) -> str:
    """Return a duration in days, hours, minutes and seconds, without those that are zero."""
    ticks = abs(span.Ticks) % TimeSpan.TicksPerMinute
    seconds = f"{abs(span.Seconds)}.{ticks % TimeSpan.TicksPerSecond:07}".rstrip("0").rstrip(".")
    parts = {"H": str(abs(span.Hours)), "M": str(abs(span.Minutes)), "S": seconds}
    clock = "".join(count + unit for unit, count in parts.items() if count != "0")
    days = f"{abs(span.Days)}D" if span.Days else ""
    sign = "-" if span.Ticks < 0 else ""
    return f"{sign}P{days}T{clock}" if clock else f"{sign}P{days or 'T0S'}"


def read_duration(cls: type[_Span], text: str, where: str) -> _Span:
    """Return a duration. As in .NET, a month is 30 days, and a year or twelve months 365."""
    match = _DURATION.fullmatch(text)
    if not match:
        raise ValueError(f"{where}: {reprlib.repr(text)} is not a duration, such as PT1.5S")
    sign, *counts, fraction = match.groups("")
    years, months, days, hours, minutes, seconds = (int(each or 0) for each in counts)
    days += 365 * (years + months // 12) + 30 * (months % 12)
    seconds += 60 * (minutes + 60 * (hours + 24 * days))
    return from_ticks(cls, int(f"{sign}{seconds}{fraction[:7]:0<7}"), where)


def read_printed(cls: type[_Span], text: str, where: str) -> _Span:
    """Return the duration that `ToString` printed."""
    try:
        return from_ticks(cls, TimeSpan.Parse(text).Ticks, where)
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{where}: {error}") from None


def from_ticks(cls: type[_Span], ticks: int, where: str) -> _Span:
    """Return so many ticks, without running a subclass's `__init__`."""
    span = cls.__new__(cls)
    try:
        TimeSpan.__init__(span, ticks)
    except OverflowError as error:
        raise ValueError(f"{where}: {error}") from None
    return span
