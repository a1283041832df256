"""The ticks in the text that `TimeSpan.Parse` takes, in the invariant culture."""

import re
import reprlib

_DAYS, _CLOCK = r"(?P<days>\d+)", r"(?P<hours>\d+):(?P<minutes>\d+)"
_SECONDS = r"(?::(?=[\d.])(?P<seconds>\d+)?(?:\.(?P<fraction>\d+))?)?"
# The first form whose parts are in range decides, so "24:00:00" is 24 days.
_FORMS = [_DAYS, _CLOCK + _SECONDS, rf"{_DAYS}[.:]{_CLOCK}{_SECONDS}"]
# Each part's greatest value, and its length in seconds.
_PARTS = {"days": (10675199, 86400), "hours": (23, 3600), "minutes": (59, 60), "seconds": (59, 1)}
_FRACTION_DIGITS = 7


def _ticks(parts: dict[str, str]) -> int | None:
    """Return the ticks that some parts add up to, or None if one is out of range."""
    seconds = 0
    for name, (greatest, length) in _PARTS.items():
        count = float(parts.get(name, "0"))  # which takes any number of digits
        if count > greatest:
            return None
        seconds += int(count) * length
    fraction = parts.get("fraction", "")
    if len(fraction) > _FRACTION_DIGITS:
        return None
    return int(f"{seconds}{fraction:0<{_FRACTION_DIGITS}}")


def parse_ticks(text: str) -> int:
    """Return the ticks in `[-]d` or `[-][d.]hh:mm[:ss[.fffffff]]`."""
    trimmed = str.strip(text)
    matches = [re.fullmatch(f"-?{form}", trimmed, re.ASCII) for form in _FORMS]
    if not any(matches):
        raise ValueError(f"{reprlib.repr(text)} is not a TimeSpan, such as 1.02:03:04.5")
    for match in filter(None, matches):
        if (ticks := _ticks(match.groupdict("0"))) is not None:
            return -ticks if trimmed.startswith("-") else ticks
    raise OverflowError(f"a part of the TimeSpan {reprlib.repr(text)} is out of range")
