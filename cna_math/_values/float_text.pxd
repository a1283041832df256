# cython: language_level=3
from cpython.unicode cimport PyUnicode_DATA
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

cdef enum:
    LONGEST_NUMBER = 24


cdef enum Style:
    GENERAL  # `Single.ToString()`
    ROUND_TRIP  # .NET's "R" format
    SOURCE  # the shortest Python that gives the float back


cdef inline char* write_text(char* out, str text) except NULL:
    """The text is ASCII. Each of these functions returns the end of what it wrote."""
    memcpy(out, PyUnicode_DATA(text), len(text))
    return out + len(text)


cdef char* write_decimal(char* out, uint64_t digits, int places, int least_places) noexcept
cdef char* write_float(char* out, float number, Style style) except NULL
cdef str text_of(float number, Style style)
