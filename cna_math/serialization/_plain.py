"""Short ways between a struct and its numbers, for the usual text. They change the speed alone."""

import re
import struct
from collections.abc import Callable, Sequence
from typing import Any

from cna_math._members import TYPES
from cna_math._values import float_text
from cna_math.serialization._binary import from_bytes, to_bytes
from cna_math.serialization._fields import STRUCTS, components, zero

_LARGE = 3e38


class PlainForm:
    """One of XNA's own structs, as a row of floats or of integers."""

    def __init__(self, cls: type) -> None:
        value: object = zero(cls)
        code, count = TYPES[cls.__name__].item_format, len(list(components(value)))
        self.cls, self.layout = cls, struct.Struct(f"<{count}{code}")
        self.read_number: Callable[[str], float] = float if code == "f" else int
        self.write_number: Callable[[Any], str] = float_text.round_trip if code == "f" else str
        self.printed = re.compile(re.escape(str(value)).replace(":0", ":([-+.0-9E]+)"))

    def read(self, words: Sequence[str], text: str) -> Any:
        """Return the value of some text's words, or None to leave them to the careful reader."""
        if not text.isascii() or "_" in text:  # Python takes more for a number than .NET does
            return None
        try:
            numbers = list(map(self.read_number, words))
            data = self.layout.pack(*numbers)
        except (ValueError, OverflowError, struct.error):
            return None
        return from_bytes(self.cls, data) if -_LARGE < sum(numbers) < _LARGE else None

    def words(self, value: object) -> list[str] | None:
        """Return the text of each number, or None if one is not finite."""
        numbers = self.layout.unpack(to_bytes(value))
        return list(map(self.write_number, numbers)) if -_LARGE < sum(numbers) < _LARGE else None


PLAIN_FORMS: dict[type, PlainForm] = {cls: PlainForm(cls) for cls in STRUCTS}
