"""What `ToString` prints, and components as people type them."""

import re
import reprlib
from typing import Any

from cna_math import Vector2, Vector4, Viewport
from cna_math._members.packed_layouts import HALF, LAYOUTS
from cna_math.clr import TimeSpan
from cna_math.serialization._durations import read_printed
from cna_math.serialization._fields import (
    PACKED,
    STRUCTS,
    T,
    base_of,
    components,
    fill,
    path_of,
    trimmed,
    zero,
)
from cna_math.serialization._numbers import read_single, read_typed_integer, read_word
from cna_math.serialization._plain import PLAIN_FORMS

_WORD = r"[^\s{}:,;]"
_LABEL_OR_NUMBER = re.compile(rf"({_WORD}*+):|(?:{_WORD}|,(?=\d))++")
_PARTS = {"min", "max", "position", "direction", "center", "normal"}  # XNA's names for vectors
_TIGHT_COMMA = re.compile(r"\d,\d")
# What .NET prints in some cultures, for infinity and for a minus sign.
_SYMBOLS = str.maketrans({"\N{INFINITY}": "Infinity", "\N{MINUS SIGN}": "-"})


def _labels_agree(labels: list[str], name: str, outer: str, is_first: bool) -> bool:
    """Return whether the labels before a number are its own, such as `Position:{X:`."""
    *before, last = [label.lower() for label in labels] or [""]
    if last != name.lower():
        return False
    if is_first or (outer and name == "X"):  # a log may have a caption here, or names of its own
        return not (outer and before) or before[-1] == outer.lower() or before[-1] not in _PARTS
    return not before


def _labelled(text: str, names: list[tuple[str, str]], where: str) -> list[str]:
    """From `{X:1 Y:2}`. Labels mark off the numbers, so a comma within one is a decimal comma."""
    if text.count("{") != text.count("}"):
        raise ValueError(f"{where}: its braces do not pair up")
    labels: list[list[str]] = [[]]
    items = []
    for token in _LABEL_OR_NUMBER.finditer(text):
        if token[1] is None:
            items.append(token[0].replace(",", "."))
            labels.append([])
        else:
            labels[-1].append(token[1])
    paths = ", ".join(path_of(name, outer) for name, outer in names)
    fault = f"{where}: expected one number after each of {paths}, in order"
    if labels.pop() or len(items) != len(names):
        raise ValueError(fault)
    for place, (found, (name, outer)) in enumerate(zip(labels, names, strict=True)):
        if not _labels_agree(found, name, outer, place == 0):
            raise ValueError(
                f"{fault}, but number {place + 1} follows {reprlib.repr('.'.join(found))}"
            )
    return items


def _listed(text: str, count: int, whole: bool, where: str) -> list[str]:
    """From `1, 2`, or from `1,5; 2,5`, which cultures with a decimal comma write."""
    if text[:1] + text[-1:] in ("()", "[]", "{}"):
        text = text[1:-1].strip()
    if ";" in text:
        return [item.strip().replace(",", ".") for item in text.split(";")]
    items = [item for part in text.split(",") for item in part.split() or [""]] if text else []
    if whole or "." in text or not _TIGHT_COMMA.search(text):
        return items
    groups = [group.strip(",") for group in text.split()]
    if len(items) != count or (len(groups) > 1 and all(group.count(",") < 2 for group in groups)):
        raise ValueError(
            f"{where}: expected {count} numbers, and it is ambiguous whether a comma separates two "
            "or is a decimal comma; write decimal points, or separate the numbers with semicolons"
        )
    return items


def _items(text: str, value: object, where: str) -> list[str]:
    """Return the text of each of a struct's numbers."""
    places = list(components(value))
    if ":" in text:
        return _labelled(text, [(name, outer) for _, name, outer in places], where)
    whole = all(isinstance(getattr(owner, name), int) for owner, name, _ in places)
    return _listed(text, len(places), whole, where)


def _fill_packed(value: Any, text: str, name: str) -> None:
    layout = LAYOUTS[name]
    if layout.coding != HALF:
        value.PackedValue = read_word(text, 2 * layout.size, name)
    elif len(layout.lanes) == 1:
        value.PackFromVector4(Vector4(X=read_single(text.replace(",", "."), name)))
    else:
        vector: Any = Vector2() if len(layout.lanes) == 2 else Vector4()
        fill(vector, _items(text, vector, name), name)
        value.PackFromVector4(Vector4(**dict(zip("XYZW", vector, strict=False))))


def parse(type: type[T], text: str) -> T:
    """Return the value that `ToString` printed, or that comma-separated components give.

    `ToString` keeps seven digits, so the bits may not be the original's. An integer may be in hex,
    after `0x`, `&H` or `#`, as XNA's type converters allow.
    """
    form = PLAIN_FORMS.get(type)
    if form and text.__class__ is str and (plain := form.parse(text)) is not None:
        return plain  # type: ignore[no-any-return]
    base = base_of(type, (*STRUCTS, Viewport, *PACKED, TimeSpan))
    value, text, name = zero(type), trimmed(text).translate(_SYMBOLS), base.__name__
    if issubclass(type, TimeSpan):
        return read_printed(type, text, name)
    if base in PACKED:
        _fill_packed(value, text, name)
    else:
        fill(value, _items(text, value, name), name, read_typed_integer)
    return value
