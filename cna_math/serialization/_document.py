"""Reading XML documents and their elements, through the standard library."""

import codecs
import re
import reprlib
from functools import lru_cache
from typing import TypeAlias
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cna_math.serialization._fields import trimmed

Source: TypeAlias = str | bytes | Element

SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}"
_TRUE = ("true", "1")
_CODE_PAGE = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["'](?!utf-?(8|16))""", re.IGNORECASE)


def root_of(source: Source) -> Element:
    """Return the element itself, or a document's root."""
    if isinstance(source, Element):
        return source
    document: str | bytes
    if isinstance(source, bytes):
        document = source.removeprefix(codecs.BOM_UTF8).lstrip()
        # What went through .NET's StringWriter declares UTF-16, however it was then saved. Told to
        # expect UTF-8, the parser ignores the declaration, and still knows real UTF-16 on sight.
        encoding = None if _CODE_PAGE.match(document) else "utf-8"
    else:
        document, encoding = trimmed(source), None
    try:
        return ElementTree.fromstring(document, ElementTree.XMLParser(encoding=encoding))
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"not well-formed XML: {error}") from None


@lru_cache
def _reads_back(name: str) -> bool:
    try:
        return root_of(f"<{name}/>").tag == name
    except ValueError:
        return False


def new_element(name: str) -> Element:
    """Return an empty element, if the parser will read its name back."""
    if not _reads_back(name):
        raise ValueError(f"{name!r} cannot name an XML element")
    return Element(name)


def name_of(element: Element) -> str:
    """Return an element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]


def attributes_of(element: Element) -> dict[str, str]:
    """Return the attributes that hold data: those of XML itself and of its schemas are left out."""
    return {
        name.rpartition("}")[2]: text.strip()
        for name, text in element.items()
        if not name.startswith("{http://www.w3.org/")
    }


def elements_in(element: Element) -> list[Element]:
    """Return an element's children, without the comments that some parsers keep among them."""
    return [child for child in element if isinstance(child.tag, str)]


def _own_text(element: Element) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def children_of(element: Element, where: str) -> list[Element]:
    """Return the children of an element that must have no text."""
    if text := _own_text(element):
        raise ValueError(f"{where}: expected elements, not the text {reprlib.repr(text)}")
    return elements_in(element)


def text_of(element: Element, where: str) -> str:
    """Return the text of an element that must have no children."""
    if children := elements_in(element):
        raise ValueError(f"{where}: expected text, not the element <{name_of(children[0])}>")
    return _own_text(element)


def items_of(element: Element, where: str) -> list[tuple[Element, str]]:
    """Return the elements of a list, which all have one name, each with its place for an error."""
    items = children_of(element, where)
    if len(names := sorted({f"<{name_of(item)}>" for item in items})) > 1:
        raise ValueError(f"{where}: a list's items have one name, not {names[0]} and {names[1]}")
    return [(item, f"{where}{names[0]}[{number}]") for number, item in enumerate(items, 1)]


def refuse_null(element: Element, where: str) -> None:
    """Refuse what either serializer writes for `null`, which would otherwise read as zero."""
    for name, text in element.items():
        if name.lower() in ("null", f"{SCHEMA}nil".lower()) and text.strip().lower() in _TRUE:
            raise ValueError(f'{where}: it is null ({name.removeprefix(SCHEMA)}="{text}")')
