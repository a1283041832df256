"""The content pipeline's form: numbers separated by white space, and a colour as AARRGGBB."""

from xml.etree.ElementTree import Element

from cna_math import Color, Curve
from cna_math.serialization._curve_content import read_curve, write_curve
from cna_math.serialization._document import Source, name_of, root_of, text_of
from cna_math.serialization._fields import STRUCTS, T, base_of, components, fill, trimmed, zero
from cna_math.serialization._numbers import read_word, write_number

_TYPES = (*STRUCTS, Curve)


def to_content_text(value: object) -> str:
    """Return the text inside a content element, or for a `Curve` a whole `XnaContent` document."""
    base_of(type(value), _TYPES)
    if isinstance(value, Curve):
        return write_curve(value)
    if isinstance(value, Color):
        return bytes([value.A, value.R, value.G, value.B]).hex().upper()
    return " ".join(write_number(getattr(owner, name)) for owner, name in components(value))


def from_content_text(type: type[T], text: Source) -> T:
    """Return the value in content text, or in the element that holds it."""
    where = base_of(type, _TYPES).__name__
    value = zero(type)
    if isinstance(value, Curve):
        read_curve(value, root_of(text))
        return value
    if isinstance(text, Element):
        where = f"<{name_of(text)}>"
        text = text_of(text, where)
    text = trimmed(text.decode() if isinstance(text, bytes) else text)
    if isinstance(value, Color):
        value.A, value.R, value.G, value.B = read_word(text, 8, where).to_bytes(4)
    elif "," in text:
        raise ValueError(f"{where}: content text has no commas, not even a decimal comma")
    else:
        fill(value, text.split(), where)
    return value
