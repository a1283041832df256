"""The words of the content pipeline's text: numbers, a colour as AARRGGBB, and an enum's name."""

import re
import reprlib
from collections.abc import Iterator
from enum import IntEnum
from typing import TypeVar

import cna_math as xna
from cna_math import Color, CurveContinuity, CurveKey
from cna_math.clr import TimeSpan
from cna_math.serialization._durations import read_duration, write_duration
from cna_math.serialization._fields import STRUCTS, T, components, fill, zero
from cna_math.serialization._numbers import read_single, write_number
from cna_math.serialization._plain import PLAIN_FORMS

_E = TypeVar("_E", bound=IntEnum)

CONTENT_TYPES = (*STRUCTS, xna.Curve, TimeSpan)
# These types are not words, but an element for each of these parts.
PARTS: dict[type, tuple[str, ...]] = {
    xna.BoundingBox: ("Min", "Max"),
    xna.BoundingSphere: ("Center", "Radius"),
    xna.Ray: ("Position", "Direction"),
    xna.Curve: ("PreLoop", "PostLoop", "Keys"),
}
# Those whose words are just their numbers.
RUNS = {cls: form for cls, form in PLAIN_FORMS.items() if cls not in (*PARTS, Color)}
_COLOR = re.compile("0*([0-9A-Fa-f]{1,8})")
_WORDS_A_KEY = 5


def words_of(value: object) -> list[str]:
    """Return the words of a value that has no parts, of a curve's keys, or of a list of values."""
    if (form := RUNS.get(type(value))) and (words := form.words(value)):
        return words
    if isinstance(value, IntEnum):
        return [value.name if value.name in type(value).__members__ else str(int(value))]
    if isinstance(value, int | float):
        return [write_number(value)]
    if isinstance(value, TimeSpan):
        return [write_duration(value)]
    if isinstance(value, Color):
        return [bytes([value.A, value.R, value.G, value.B]).hex().upper()]
    if isinstance(value, list | tuple | xna.CurveKeyCollection | CurveKey):
        return [word for item in value for word in words_of(item)]
    return [write_number(getattr(owner, name)) for owner, name, _ in components(value)]


def split(text: str, where: str) -> list[str]:
    """Return the words in text."""
    if "," in text:
        raise ValueError(f"{where}: content text has no commas, not even a decimal comma")
    return text.split()


def read_struct(cls: type[T], words: list[str], where: str) -> T:
    """Return the struct that has just these words."""
    if (form := RUNS.get(cls)) and (plain := form.read(words, "".join(words))) is not None:
        return plain  # type: ignore[no-any-return]
    if issubclass(cls, TimeSpan):
        return read_duration(cls, " ".join(words), where)
    value = zero(cls)
    if not isinstance(value, Color):
        fill(value, words, where)
    elif match := _COLOR.fullmatch(" ".join(words)):
        value.A, value.R, value.G, value.B = int(match[1], 16).to_bytes(4)
    else:
        text = reprlib.repr(" ".join(words))
        raise ValueError(f"{where}: {text} is not a Color, which is AARRGGBB in up to 8 hex digits")
    return value


def _groups(words: list[str], size: int, what: str, where: str) -> Iterator[tuple[list[str], str]]:
    if len(words) % size:
        raise ValueError(f"{where}: each {what} has {size} items, but there are {len(words)}")
    for number, start in enumerate(range(0, len(words), size), 1):
        yield words[start : start + size], f"{where}, {what} {number}"


def read_structs(cls: type[T], words: list[str], where: str) -> list[T]:
    """Return the structs in one run of words."""
    size = 1 if issubclass(cls, TimeSpan) else len(words_of(zero(cls)))
    groups = _groups(words, size, cls.__name__, where)
    return [read_struct(cls, group, place) for group, place in groups]


def read_enum(cls: type[_E], word: str, where: str) -> _E:
    """Return an enum's member, from its name in any letter case or from its number."""
    for member in cls:
        if word.lower() in (member.name.lower(), str(member.value)):
            return member
    raise ValueError(f"{where}: {reprlib.repr(word)} is none of {', '.join(cls.__members__)}")


def read_keys(words: list[str], where: str) -> Iterator[CurveKey]:
    """Yield a curve's keys."""
    for (*numbers, last), place in _groups(words, _WORDS_A_KEY, "key", where):
        position, value, tangent_in, tangent_out = (read_single(each, place) for each in numbers)
        continuity = read_enum(CurveContinuity, last, place)
        yield CurveKey(position, value, tangent_in, tangent_out, continuity)
