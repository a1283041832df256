"""Reading what the content pipeline's `IntermediateSerializer` writes."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from cna_math import Curve, CurveLoopType, Vector3
from cna_math.serialization import _content_words as words
from cna_math.serialization._content_words import CONTENT_TYPES, PARTS, RUNS
from cna_math.serialization._document import (
    Source,
    attributes_of,
    children_of,
    elements_in,
    items_of,
    name_of,
    refuse_null,
    root_of,
    text_of,
)
from cna_math.serialization._fields import T, assign, trimmed, zero
from cna_math.serialization._shapes import Shape, item_type, shape_of_type

# A file that declares one of these holds nothing else. A name of the game's own tells us nothing.
_KNOWN_TYPES = {cls.__name__.lower() for cls in CONTENT_TYPES} | {
    *("bool", "byte", "sbyte", "short", "ushort", "int", "uint", "long", "ulong", "float"),
    *("double", "string", "boolean", "int16", "uint16", "int32", "uint32", "int64", "uint64"),
    "single",
}


def _check(element: Element, shape: Shape, where: str) -> None:
    """Refuse null, and a declared type that is not the one asked for."""
    refuse_null(element, where)
    # Such as `Generic:List[Framework:Point]`, or `Microsoft.Xna.Framework.Point[], ASSEMBLY`.
    declared = element.get("Type", "")
    name = declared.partition(",")[0].replace("[[", "[").lower()
    base = re.split(r"\W", name.rstrip("[] "))[-1]
    if base in _KNOWN_TYPES and (base, name.count("[")) != (
        shape.base.__name__.lower(),
        shape.depth,
    ):
        raise ValueError(f'{where}: it has Type="{declared}", which is not a {shape}')


def _declares_a_run(element: Element) -> bool:
    """Whether it is just numbers. A caller who picks it out may take a `Point` as a `Vector2`."""
    return re.split(r"[.:]", element.get("Type", ""))[-1] in {cls.__name__ for cls in RUNS}


def _named(elements: list[Element], name: str) -> list[Element]:
    return [element for element in elements if name_of(element).lower() == name.lower()]


def _only_child(parent: Element, name: str, where: str) -> Element:
    found = _named(elements_in(parent), name)
    if len(found) != 1:
        raise ValueError(f"{where}: expected one <{name}>, not {len(found)}")
    return found[0]


def _words_in(element: Element, where: str) -> list[str]:
    refuse_null(element, where)
    found = words.split(text_of(element, where), where)
    if not found and (names := attributes_of(element).keys() - {"Type", "Null"}):
        raise ValueError(f"{where}: expected text, not the attributes {', '.join(sorted(names))}")
    return found


def _set_part(value: Any, name: str, found: list[str], where: str) -> None:
    if name == "Keys":
        for key in words.read_keys(found, where):
            value.Keys.Add(key)
    elif isinstance(value, Curve):
        setattr(value, name, words.read_enum(CurveLoopType, " ".join(found), where))
    elif isinstance(getattr(value, name), Vector3):
        setattr(value, name, words.read_struct(Vector3, found, where))
    else:
        assign(value, name, " ".join(found), where)


def _read_one(cls: type[T], element: Element, shape: Shape, where: str) -> T:
    # The first release wrote every struct as a run of words.
    if shape.base not in PARTS or (shape.base is not Curve and not elements_in(element)):
        return words.read_struct(cls, _words_in(element, where), where)
    if shape.base is not Curve:  # text here would be a second form of the value
        children_of(element, where)
    value = zero(cls)
    for name in PARTS[shape.base]:
        part, place = _only_child(element, name, where), f"{where}<{name}>"
        _set_part(value, name, _words_in(part, place), place)
    return value


def _read(cls: Any, element: Element, shape: Shape, where: str) -> Any:
    _check(element, shape, where)
    if not shape.depth:
        return _read_one(cls, element, shape, where)
    item = item_type(cls)
    if elements_in(element):
        return [_read(item, each, shape.item, place) for each, place in items_of(element, where)]
    if not (found := _words_in(element, where)):
        return []
    if shape.depth > 1 or shape.base is Curve:
        raise ValueError(f"{where}: a {shape} has an <Item> for each item, not text")
    return words.read_structs(item, found, where)


def _holder(source: Source, shape: Shape) -> Element:
    """Return the element whose inside is the value. One made here for bare text has no name."""
    if isinstance(source, Element):
        # A program may have made the text from `to_content_text` an element's text, tags and all.
        escaped = not len(source) and "<" in (source.text or "")
        return _holder(source.text or "", shape) if escaped else source
    text = trimmed(source.decode(errors="replace") if isinstance(source, bytes) else source)
    inner = ("Item",) if shape.depth else PARTS.get(shape.base, ())
    if "<" not in text:
        element = Element("")
        element.text = text
    elif any(re.match(rf"<{name}[\s/>]", text, re.IGNORECASE) for name in inner):
        element = root_of(f"<Asset>{text}</Asset>")
        element.tag = ""
    else:
        element = root_of(source)
    return element


def from_content_text(type: type[T], text: Source) -> T:
    """Return a value, or a list such as `list[Vector2]`, from a content file or a part of one.

    `text` is a whole `XnaContent` document, the element that holds the value, or what stands
    between that element's tags.
    """
    form = RUNS.get(type)
    if form and isinstance(text, str) and (plain := form.read(text.split(), text)) is not None:
        return plain  # type: ignore[no-any-return]
    shape = shape_of_type(type, CONTENT_TYPES)
    element = _holder(text, shape)
    if name_of(element).lower() == "xnacontent" or _named(elements_in(element), "Asset"):
        element = _only_child(element, "Asset", f"<{name_of(element)}>")
    where = f"<{name_of(element)}>" if element.tag else str(shape)
    if element is text and not shape.depth and shape.base in RUNS and _declares_a_run(element):
        return _read_one(type, element, shape, where)
    value: T = _read(type, element, shape, where)
    return value
