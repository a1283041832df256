"""Writing what the content pipeline's `IntermediateSerializer` reads."""

from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cna_math import Curve
from cna_math.clr import TimeSpan
from cna_math.serialization._content_words import CONTENT_TYPES, PARTS, RUNS, words_of
from cna_math.serialization._shapes import Shape, shape_of_type, shape_of_value
from cna_math.serialization._xml_text import document_of


def _run(name: str, value: object) -> Element:
    element = Element(name)
    element.text = " ".join(words_of(value))
    return element


def _written(name: str, value: Any, shape: Shape) -> Element:
    if shape.base not in PARTS and shape.depth < 2:
        return _run(name, value)
    element = Element(name)
    if shape.depth:
        element.extend([_written("Item", item, shape.item) for item in value])
    else:
        element.extend([_run(part, getattr(value, part)) for part in PARTS[shape.base]])
    return element


def to_content_text(value: object) -> str:
    """Return what a content file has between the tags of a value, or of a list of values.

    That is child elements for a `BoundingBox`, a `BoundingSphere` or a `Ray`, and plain text for
    the other structs. A `Curve`, which usually has a file to itself, gives a whole document.
    """
    if type(value) in RUNS:
        return " ".join(words_of(value))
    if isinstance(value, Curve):
        return to_content_document(value)
    element = _written("Asset", value, shape_of_value(value, CONTENT_TYPES))
    return element.text or "".join(ElementTree.tostring(child, "unicode") for child in element)


def to_content_document(value: object, type: type | None = None) -> str:
    """Return a whole `XnaContent` document, whose asset is a value or a list of values.

    The document declares the asset's type, so an empty list needs `type`, such as `list[Vector2]`.
    """
    found = shape_of_value(value, CONTENT_TYPES)
    shape = found if type is None else shape_of_type(type, CONTENT_TYPES)
    if not found.fits(shape):
        raise TypeError(f"the value is a {found}, not a {shape}")
    if shape.base is None:
        raise ValueError("the list is empty, so give its type, such as list[Vector2]")
    asset = _written("Asset", value, shape)
    base = "System.{}" if shape.base is TimeSpan else "Microsoft.Xna.Framework.{}"
    asset.set("Type", shape.spelled("System.Collections.Generic.List[{}]", base))
    root = Element("XnaContent")
    root.append(asset)
    return document_of(root)
