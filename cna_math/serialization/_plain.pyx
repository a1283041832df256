# cython: language_level=3, binding=False, freethreading_compatible=True
"""Short ways between a struct and its numbers, for the usual text. They change the speed alone."""
from libc.math cimport fabs, isfinite
from libc.stdint cimport int32_t, uint8_t

from cna_math._values.core cimport copy_state, from_state
from cna_math._values.float_text cimport ROUND_TRIP, text_of

import re

from cna_math._members import TYPES
from cna_math.serialization._fields import STRUCTS, components, zero

__all__ = ["PLAIN_FORMS", "PlainForm"]

cdef double LARGE = 3e38


cdef union Numbers:
    float[16] floats
    int32_t[16] integers
    uint8_t[16] octets


cdef class PlainForm:
    """One of XNA's own structs, as a row of floats, integers or bytes."""

    cdef object cls, printed
    cdef Py_UCS4 code
    cdef int count

    def __cinit__(self, cls):
        if cls not in STRUCTS:
            raise TypeError(f"{cls!r} is not a row of numbers")
        value = zero(cls)
        self.cls, self.code = cls, TYPES[cls.__name__].item_format
        self.count = len(list(components(value)))
        self.printed = re.compile(re.escape(str(value)).replace(":0", ":([-+.0-9E]+)"))

    cpdef read(self, words, text):
        """Return the value of some text's words, or None to leave them to the careful reader."""
        cdef Numbers numbers
        cdef double number
        cdef int i
        # Python takes more for a number than .NET does.
        if len(words) != self.count or not text.isascii() or "_" in text:
            return None
        try:
            for i in range(self.count):
                if self.code == "f":
                    number = float(words[i])
                    if not fabs(number) < LARGE:
                        return None
                    numbers.floats[i] = <float>number
                elif self.code == "i":
                    numbers.integers[i] = int(words[i])
                else:
                    numbers.octets[i] = int(words[i])
        except (ValueError, OverflowError):
            return None
        return from_state(self.cls, &numbers)

    def parse(self, str text not None):
        """Return the value that `ToString` printed or that commas separate, or else None."""
        if not text.startswith("{"):
            return self.read(text.split(", " if " " in text else ","), text)
        match = self.printed.fullmatch(text)
        return match and self.read(match.groups(), text)

    def words(self, value):
        """Return the text of each float, or None if they are not all finite floats."""
        cdef Numbers numbers
        cdef float number
        cdef list words = []
        if self.code != "f" or type(value) is not self.cls:
            return None
        copy_state(value, &numbers)
        for number in numbers.floats[:self.count]:
            if not isfinite(number):
                return None
            words.append(text_of(number, ROUND_TRIP))
        return words


PLAIN_FORMS = {cls: PlainForm(cls) for cls in STRUCTS}
