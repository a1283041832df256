"""How each of XNA's types lies in words, and the text of one operand or result."""

import re
import struct
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, cycle
from typing import NamedTuple

from cna_math._members.packed_layouts import LAYOUTS

Numbers = Sequence[float]

NULL, EMPTY = "null", "empty"
XNA_NAN: float = struct.unpack(">f", bytes.fromhex("FFC00000"))[0]
ENUMS = (
    "ContainmentType",
    "PlaneIntersectionType",
    "CurveContinuity",
    "CurveLoopType",
    "CurveTangent",
)
_CLASSES = ("BoundingFrustum", "Curve", "CurveKey", "CurveKeyCollection")


class Word(NamedTuple):
    """A component: its name, and its code for `struct`."""

    name: str
    code: str


def _words(code: str, *names: str) -> list[Word]:
    return [Word(name, code) for name in names]


def _vectors(*names: str) -> list[Word]:
    return [Word(f"{name}.{axis}", "f") for name in names for axis in "XYZ"]


_MATRIX = _words("f", *(f"M{row}{column}" for row in "1234" for column in "1234"))
_RECTANGLE = _words("i", "X", "Y", "Width", "Height")
_KEY = _words("f", "Position", "Value", "TangentIn", "TangentOut") + _words("i", "Continuity")
_FIXED = {
    "Single": _words("f", ""),
    **{name: _words("i", "") for name in ("Int32", "Boolean", *ENUMS)},
    **{name: _words("I", "") for name in ("Byte", "UInt16", "UInt32", "Color")},
    "UInt64": _words("Q", ""),
    **{name: _words("Q" if layout.size == 8 else "I", "") for name, layout in LAYOUTS.items()},
    **{f"Vector{width}": _words("f", *"XYZW"[:width]) for width in (2, 3, 4)},
    "Quaternion": _words("f", *"XYZW"),
    "Matrix": _MATRIX,
    "Point": _RECTANGLE[:2],
    "Rectangle": _RECTANGLE,
    "Plane": _vectors("Normal") + _words("f", "D"),
    "Ray": _vectors("Position", "Direction"),
    "BoundingBox": _vectors("Min", "Max"),
    "BoundingSphere": _vectors("Center") + _words("f", "Radius"),
    "BoundingFrustum": _MATRIX,
    "CurveKey": _KEY,
    "Curve": _words("i", "PreLoop", "PostLoop"),
    "Viewport": _RECTANGLE + _words("f", "MinDepth", "MaxDepth"),
}


class Shape:
    """A type as words: a fixed `head`, then any number of `item`s. Text has neither."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.base = name.removesuffix("?")
        collection = re.fullmatch(r"(\w+)\[\]|IEnumerable<(\w+)>", name)
        self.item_type = collection[1] or collection[2] if collection else None
        if name in ("Curve", "CurveKeyCollection"):
            self.item_type = "CurveKey"
        self.head = _FIXED.get(self.base, [])
        self.item = _FIXED[self.item_type] if self.item_type else []
        self.nullable = name != self.base or bool(collection) or name in _CLASSES
        self.digits = 16 if self.head and self.head[0].code == "Q" else 8
        self._head_codes = ">" + "".join(word.code for word in self.head)
        self._item_codes = "".join(word.code for word in self.item)
        self._word = f"[0-9A-F]{{{self.digits}}}"

    @property
    def pattern(self) -> str:
        """A regular expression for the usual clean fields, which need no further check."""
        if self.name == "String":
            return '".*"'
        first, more = len(self.head or self.item), f"(?: {self._word})"
        items = f"(?:{more}{{{len(self.item)}}})*+" if self.item else ""
        return f"{self._word}{more}{{{first - 1}}}{items}"

    def words(self) -> Iterator[Word]:
        """Yield the word at each place; without end, for a collection."""
        return chain(self.head, cycle(self.item))

    def component(self, place: int) -> str:
        """Return the name of the word at a place, as it would follow a variable's name."""
        if place < len(self.head):
            return f".{self.head[place].name}".rstrip(".")
        index, place = divmod(place - len(self.head), len(self.item))
        return f"{'.Keys' if self.head else ''}[{index}].{self.item[place].name}"

    def holds(self, count: int) -> bool:
        """Whether a value can have this many words."""
        extra = count - len(self.head)
        return extra >= 0 and extra % len(self.item) == 0 if self.item else extra == 0

    def clean(self, text: str) -> str:
        """Return a field in its one canonical spelling, or raise a `ValueError` with the cause."""
        text = text.strip()
        if self.name == "String":
            if not re.fullmatch(r'".*"', text):
                raise ValueError("text must stand in double quotes")
            return text
        if (text.lower() == NULL and self.nullable) or (text.lower() == EMPTY and self.holds(0)):
            return text.lower()
        words = text.split()
        for word in words:
            if not (word.isascii() and re.fullmatch(self._word, word.upper())):
                raise ValueError(f"{word[:40]!r} is not a word of {self.digits} hex digits")
        self.require_count(len(words))
        if not words:
            raise ValueError(f"a {self.name} without items is written `{EMPTY}`")
        return " ".join(words).upper()

    def require_count(self, count: int) -> None:
        """Raise a `ValueError` unless a value can have this many words."""
        if not self.holds(count):
            parts = [str(len(self.head))] if self.head else []
            if self.item:
                parts.append(f"a multiple of {len(self.item)}")
            raise ValueError(f"wrong number of words: {count}, not {' plus '.join(parts)}")

    def _codes(self, count: int) -> str:
        self.require_count(count)
        return self._head_codes + self._item_codes * ((count - len(self.head)) // len(self.item))

    def numbers(self, text: str) -> Numbers | None:
        """Return the floats and integers of a clean field."""
        if text == NULL:
            return None
        if not self.item:
            return struct.unpack(self._head_codes, bytes.fromhex(text))
        data = b"" if text == EMPTY else bytes.fromhex(text)
        return struct.unpack(self._codes(len(data) // 4), data)

    def floats(self, text: str) -> list[float]:
        """Return only the floats of a clean field."""
        return [number for number in self.numbers(text) or () if isinstance(number, float)]

    def text(self, numbers: Numbers | None) -> str:
        """Return the clean field. Every NaN is written as the x87's own, on any processor."""
        if not numbers:
            return NULL if numbers is None else EMPTY
        total = sum(numbers)
        if total != total:
            numbers = [number if number == number else XNA_NAN for number in numbers]
        data = struct.pack(self._codes(len(numbers)) if self.item else self._head_codes, *numbers)
        return data.hex(" ", self.digits // 2).upper()


@cache
def shape_of(type_name: str) -> Shape:
    """Return the shape of a type that `members.tsv` names."""
    return Shape(type_name)


def float_rank(bits: int) -> int:
    """Return a float's place in the order of all floats, where -0 comes just before 0."""
    return bits if bits < 0x80000000 else 0x7FFFFFFF - bits
