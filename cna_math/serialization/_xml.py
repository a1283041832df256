"""The form of .NET's `XmlSerializer`, in which games save."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from cna_math import Color, Matrix, Rectangle
from cna_math.clr import TimeSpan
from cna_math.serialization._document import (
    SCHEMA,
    Source,
    attributes_of,
    children_of,
    elements_in,
    items_of,
    name_of,
    new_element,
    refuse_null,
    root_of,
    text_of,
)
from cna_math.serialization._durations import read_duration, write_duration
from cna_math.serialization._fields import STRUCTS, T, assign, base_of, fields_of, zero
from cna_math.serialization._numbers import write_number
from cna_math.serialization._plain import PLAIN_FORMS
from cna_math.serialization._shapes import Shape, item_type, shape_of_type, shape_of_value
from cna_math.serialization._xml_text import document_of

# After the fields, the serializer writes each property that can be set.
_PROPERTIES = {
    Color: ("PackedValue",),
    Matrix: ("Up", "Down", "Right", "Left", "Forward", "Backward", "Translation"),
    Rectangle: ("Location",),
}
_MEMBERS = {
    cls: {name.lower(): name for name in (*fields_of(cls), *_PROPERTIES.get(cls, ()))}
    for cls in STRUCTS
}
_TYPES = {cls.__name__: cls for cls in STRUCTS}
_NUMBERS = (float, int)
_SAVED = (*STRUCTS, TimeSpan)


def _type_name(shape: Shape) -> str:
    if shape.base is None:
        raise ValueError("a list with no values in it has no type to name its element for")
    return shape.spelled("ArrayOf{}", "{}")


def _write_struct(element: Element, value: Any) -> Element:
    if isinstance(value, _NUMBERS):
        element.text = write_number(value)
    elif isinstance(value, TimeSpan):
        element.text = write_duration(value)
    else:
        for name in _MEMBERS[base_of(type(value), STRUCTS)].values():
            _write_struct(SubElement(element, name), getattr(value, name))
    return element


def _write(element: Element, value: Any, shape: Shape) -> Element:
    if not shape.depth:
        return _write_struct(element, value)
    element.extend([_write(Element(_type_name(shape.item)), item, shape.item) for item in value])
    return element


def _members_in(element: Element) -> list[Element]:
    """Return the children, after an element for each attribute, as `[XmlAttribute]` writes them."""
    attributes = []
    for name, text in attributes_of(element).items():
        attributes.append(Element(name))
        attributes[-1].text = text
    return attributes + elements_in(element)


def _content(element: Element) -> object:
    return (element.text or "").strip(), [(name_of(each), _content(each)) for each in element]


def _refuse_another_type(element: Element, base: type, skipped: list[Element], where: str) -> None:
    """Refuse a `<Vector3>` as a `Vector2`, say, where a `<Z>` other than 0 would be lost."""
    declared = _TYPES.get(element.get(f"{SCHEMA}type", name_of(element)))
    names = [name_of(each) for each in skipped if _content(each) != ("0", [])]
    if lost := [name for name in names if declared and name.lower() in _MEMBERS[declared]]:
        raise ValueError(f"{where}: it holds another type, as a {base.__name__} has no {lost[0]}")


def _known_members(element: Element, base: type, where: str) -> dict[str, Element]:
    names, skipped = _MEMBERS[base], []
    known: dict[str, Element] = {}
    for member in _members_in(element):
        if (name := names.get(name_of(member).lower())) is None:
            skipped.append(member)
        elif name in known and _content(known.pop(name)) != _content(member):
            raise ValueError(f"{where}: it has {name} twice, with different values")
        else:
            known[name] = member
    if (known or skipped) and not known.keys() >= set(fields_of(base)):
        children_of(element, where)  # text beside them may be what is missing
    if not known and (skipped or text_of(element, where)):
        wanted = ", ".join(f"<{name}>" for name in names.values())
        raise ValueError(f"{where}: it has none of a {base.__name__}'s elements, {wanted}")
    _refuse_another_type(element, base, skipped, where)
    return known


def _read_plainly(cls: Any, element: Element) -> Any:
    """Return a struct whose element is just its numbers, in order, or None for any other."""
    form = PLAIN_FORMS.get(cls)
    if not form or element.attrib or any(map(len, element)):
        return None
    if tuple([child.tag for child in element]) != cls.__match_args__:
        return None
    words = [child.text or "" for child in element]
    return form.read(words, "".join(words))


def _read(cls: Any, element: Element, where: str) -> Any:
    if (plain := _read_plainly(cls, element)) is not None:
        return plain
    refuse_null(element, where)
    if item := item_type(cls):
        if not elements_in(element) and (names := attributes_of(element)):
            raise ValueError(f"{where}: expected a list, not the attributes {', '.join(names)}")
        return [_read(item, each, place) for each, place in items_of(element, where)]
    if issubclass(cls, TimeSpan):
        if names := attributes_of(element):
            raise ValueError(f"{where}: expected text, not the attributes {', '.join(names)}")
        # .NET Framework's own serializer writes every TimeSpan as an empty element, and reads zero.
        return read_duration(cls, text_of(element, where) or "PT0S", where)
    value = zero(cls)
    for name, child in _known_members(element, base_of(cls, STRUCTS), where).items():
        member, place = getattr(value, name), f"{where}<{name_of(child)}>"
        if isinstance(member, _NUMBERS):
            assign(value, name, text_of(child, place), place)
        else:
            setattr(value, name, _read(type(member), child, place))
    return value


def to_element(value: object, name: str | None = None) -> Element:
    """Return a value or a list of values as an element, named for its type or else `name`."""
    if name is None and type(value) in _MEMBERS:
        return _write_struct(Element(type(value).__name__), value)
    shape = shape_of_value(value, _SAVED)
    return _write(new_element(_type_name(shape) if name is None else name), value, shape)


def to_xml(value: object, name: str | None = None) -> str:
    """Return a value or a list of values as the document that `XmlSerializer` writes for it."""
    return document_of(to_element(value, name))


def from_xml(type: type[T], text: Source) -> T:
    """Return the value, or a list such as `list[Vector2]`, in a document or an element of any name.

    A member is a child or an attribute. Members apply in their order. A missing one is zero, and an
    unknown one is skipped.
    """
    shape_of_type(type, _SAVED)
    root = root_of(text)
    value: T = _read(type, root, f"<{name_of(root)}>")
    return value
