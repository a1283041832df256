"""The form of .NET's `XmlSerializer`, in which games save."""

from typing import Any
from xml.etree.ElementTree import Element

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
_SAVED = (*STRUCTS, TimeSpan)


def _type_name(shape: Shape) -> str:
    if shape.base is None:
        raise ValueError("a list with no values in it has no type to name its element for")
    return shape.spelled("ArrayOf{}", "{}")


def _write_struct(element: Element, value: Any) -> Element:
    if isinstance(value, int | float):
        element.text = write_number(value)
    elif isinstance(value, TimeSpan):
        element.text = write_duration(value)
    else:
        for name in _MEMBERS[base_of(type(value), STRUCTS)].values():
            element.append(_write_struct(Element(name), getattr(value, name)))
    return element


def _write(element: Element, value: Any, shape: Shape) -> Element:
    if not shape.depth:
        return _write_struct(element, value)
    element.extend([_write(Element(_type_name(shape.item)), item, shape.item) for item in value])
    return element


def _members_in(element: Element, where: str) -> list[Element]:
    """Return the children, after an element for each attribute, as `[XmlAttribute]` writes them."""
    attributes = []
    for name, text in attributes_of(element).items():
        attributes.append(Element(name))
        attributes[-1].text = text
    return attributes + (children_of(element, where) if attributes or elements_in(element) else [])


def _refuse_another_type(element: Element, base: type, skipped: list[str], where: str) -> None:
    """Refuse a `<Vector3>` as a `Vector2`, say, where its `<Z>` would be lost."""
    declared = _TYPES.get(element.get(f"{SCHEMA}type", name_of(element)))
    if lost := [name for name in skipped if declared and name.lower() in _MEMBERS[declared]]:
        raise ValueError(f"{where}: it holds another type, as a {base.__name__} has no {lost[0]}")


def _known_members(element: Element, base: type, where: str) -> dict[str, Element]:
    names, known, skipped = _MEMBERS[base], {}, []
    for member in _members_in(element, where):
        if (name := names.get(name_of(member).lower())) is None:
            skipped.append(name_of(member))
        elif name in known:
            raise ValueError(f"{where}: it has {name} twice")
        else:
            known[name] = member
    if not known and (skipped or text_of(element, where)):
        wanted = ", ".join(f"<{name}>" for name in names.values())
        raise ValueError(f"{where}: it has none of a {base.__name__}'s elements, {wanted}")
    _refuse_another_type(element, base, skipped, where)
    return known


def _read(cls: Any, element: Element, where: str) -> Any:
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
        if isinstance(member, int | float):
            assign(value, name, text_of(child, place), place)
        else:
            setattr(value, name, _read(type(member), child, place))
    return value


def to_element(value: object, name: str | None = None) -> Element:
    """Return a value or a list of values as an element, named for its type or else `name`."""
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
