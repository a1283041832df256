"""Words as people read and type them."""

import re
import struct
from contextlib import suppress
from ctypes import c_float
from functools import partial

from cna_math._values import float_text
from cna_math.conformance._cases.shapes import EMPTY, ENUMS, NULL, Shape, Word
from cna_math.conformance._objects import class_named, converters

_ENUM_FIELDS = {
    "Continuity": "CurveContinuity",
    "PreLoop": "CurveLoopType",
    "PostLoop": "CurveLoopType",
}


def word_as_decimal(word: Word, digits: str) -> str:
    """Return the shortest decimal that stands for a word."""
    (number,) = struct.unpack(">" + word.code, bytes.fromhex(digits))
    return float_text.shortest(number) if word.code == "f" else str(number)


def field_as_decimals(shape: Shape, text: str) -> str:
    """Return a clean field with each word as a decimal."""
    if text in (NULL, EMPTY) or shape.name == "String":
        return text
    return " ".join(map(word_as_decimal, shape.words(), text.split()))


def word_type(shape: Shape, word: Word) -> str:
    """Return the C# type of one word of a value."""
    if not word.name:
        return shape.base
    return _ENUM_FIELDS.get(word.name, "Single" if word.code == "f" else "Int32")


def _names(type_name: str) -> dict[int, str]:
    """Return the names of a Boolean's or an enum's values. Other types have none."""
    if type_name in ENUMS:
        return {each.value: each.name for each in class_named(type_name)}
    return {0: "false", 1: "true"} if type_name == "Boolean" else {}


def word_in_plain(shape: Shape, word: Word, digits: str) -> str:
    """Return a word as a decimal, or as a name, a colour's channels or a packed vector's lanes."""
    name, decimal = word_type(shape, word), word_as_decimal(word, digits)
    if names := _names(name):
        return names.get(int(decimal), decimal)
    if name == "Color":
        return str(converters(name)[0](digits).ToString())
    if word.code in "IQ" and class_named(name):
        with suppress(OverflowError):  # a library's word may have more bits than the type
            lanes = map(float_text.shortest, converters(name)[0](digits).ToVector4())
            return f"{decimal}, which unpacks to ({', '.join(lanes)})"
    return decimal


def field_in_plain(shape: Shape, text: str) -> str:
    """Return a clean field for a person to read, with the words of each item in parentheses."""
    if text in (NULL, EMPTY) or shape.name == "String":
        return text
    words = list(map(partial(word_in_plain, shape), shape.words(), text.split()))
    if len(words) == 1:
        return words[0]
    size = len(shape.item or shape.head)
    start = len(shape.head) if shape.item else 0
    items = [f"({', '.join(words[at : at + size])})" for at in range(start, len(words), size)]
    return f"[{', '.join(words[:start] + items)}]" if shape.item else items[0]


def _typed_word(shape: Shape, word: Word, token: str) -> str:
    digits = shape.digits
    for value, name in _names(word_type(shape, word)).items():
        if token.lower() == name.lower():
            return f"{value:0{digits}X}"
    if re.fullmatch(f"[0-9A-Fa-f]{{{digits}}}|0[xX][0-9A-Fa-f]{{1,{digits}}}", token):
        return f"{int(token, 16):0{digits}X}"
    try:
        decimal = re.sub(r"(?<=\d)[fF]$", "", token)  # C# writes 0.5f
        number = c_float(float(decimal)).value if word.code == "f" else int(token)
        return struct.pack(">" + word.code, number).hex()
    except (ValueError, struct.error):
        kind = "a number" if word.code == "f" else "an integer in range"
        raise ValueError(f"{token[:40]!r} is neither {kind} nor a word") from None


def typed_field(shape: Shape, tokens: list[str]) -> str:
    """Return the clean field for tokens that are each a word, a decimal or a value's name."""
    if [token.lower() for token in tokens] in ([NULL], [EMPTY]):
        return shape.clean(tokens[0])
    shape.require_count(len(tokens))
    return shape.clean(" ".join(map(partial(_typed_word, shape), shape.words(), tokens)))
