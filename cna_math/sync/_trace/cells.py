"""The value of one cell of a trace, which is its bits in hexadecimal or else a decimal."""

import math
import re
import struct
from contextlib import suppress
from enum import Enum

from cna_math.clr import f32
from cna_math.sync._trace.columns import Column, Value

_HEXADECIMAL = re.compile("[0-9A-Fa-f]+")
_TRUTHS = {"0": False, "1": True, "false": False, "true": True}
_SIGNS = str.maketrans({"\N{INFINITY}": "inf", "\N{MINUS SIGN}": "-"})


class Notation(Enum):
    HEXADECIMAL = "hexadecimal"
    DECIMAL = "decimal"


def is_word(column: Column, cell: str) -> bool:
    """Whether a cell is as many hexadecimal digits as the column's bits take."""
    return len(cell) == column.width and bool(_HEXADECIMAL.fullmatch(cell))


def is_marked(cell: str) -> bool:
    """Whether a cell says itself that it is hexadecimal."""
    return cell[:2] in ("0x", "0X")


def could_be_either(column: Column, cell: str) -> bool:
    """Whether a cell is a whole word of hexadecimal, and a number as people write one too."""
    return is_word(column, cell) and cell.isdecimal() and cell[0] != "0"


def as_python(cell: str, decimal_comma: bool) -> str:
    """Return a decimal as Python spells it."""
    return (cell.replace(",", ".") if decimal_comma else cell).translate(_SIGNS)


def _from_bits(column: Column, digits: str) -> Value:
    if not _HEXADECIMAL.fullmatch(digits):
        raise ValueError("which is not a number")
    may_be_short = not (column.is_real and digits.strip("0"))
    if len(digits) > column.width or (len(digits) < column.width and not may_be_short):
        raise ValueError(f"but a {column.kind} has {column.width} hexadecimal digits")
    value: Value = struct.unpack(">" + column.code, bytes.fromhex(digits.zfill(column.width)))[0]
    return value


def _from_decimal(column: Column, text: str) -> Value:
    try:
        number = float(text) if column.is_real else int(re.sub(r"\.0*$", "", text))
    except ValueError:
        wanted = f"{'a number' if column.is_real else 'an integer'} nor {column.width}"
        raise ValueError(f"which is neither {wanted} hexadecimal digits") from None
    value = f32(number) if column.kind == "float" else number
    with suppress(struct.error):
        struct.pack(">" + column.code, value)
        if not math.isinf(value) or "inf" in text.lower():
            return value
    raise ValueError(f"which is out of range for the type {column.kind}")


def value_of(column: Column, notation: Notation, cell: str, decimal_comma: bool) -> Value:
    """Return a cell's value. A `ValueError` holds a clause that says what is wrong with it."""
    if column.kind == "bool":
        truth = _TRUTHS.get(re.sub("^(0x)?0*(?=[01]$)", "", cell.lower()))
        if truth is None:
            raise ValueError("which is none of 0, 1, false and true")
        return truth
    if is_marked(cell):
        return _from_bits(column, cell[2:])
    if len(cell) == 16 != column.width and is_word(Column("", "double"), cell):
        raise ValueError("which has 64 bits; put :double or :long after the column's name")
    if is_word(column, cell):
        if notation is Notation.HEXADECIMAL:
            return _from_bits(column, cell)
        if not could_be_either(column, cell):
            raise ValueError("which is hexadecimal, but the column began in decimals")
    elif notation is Notation.HEXADECIMAL:
        raise ValueError(f"but the column is in hexadecimal, with {column.width} digits to a value")
    return _from_decimal(column, as_python(cell, decimal_comma))
