"""Reading XML documents, through the standard library."""

from typing import TypeAlias
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cna_math.serialization._fields import trimmed

Source: TypeAlias = str | bytes | Element


def root_of(source: Source) -> Element:
    """Return the element itself, or a document's root."""
    if isinstance(source, Element):
        return source
    document = source.lstrip() if isinstance(source, bytes) else trimmed(source)
    try:
        return ElementTree.fromstring(document)
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"not well-formed XML: {error}") from None


def name_of(element: Element) -> str:
    """Return an element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element, where: str) -> str:
    """Return the text of an element that must have no children."""
    if len(element):
        raise ValueError(f"{where}: expected text, not the element <{name_of(element[0])}>")
    return (element.text or "").strip()
