"""Reads a whole row at once, where it is all words of hexadecimal or all plain decimals."""

import re
import struct
from collections.abc import Callable, Sequence
from operator import call

from cna_math.sync._trace.cells import Notation
from cna_math.sync._trace.columns import Column, Value

_Values = tuple[Value, ...] | None


def _word_pattern(column: Column) -> str:
    return "0000000[01]" if column.kind == "bool" else f"[0-9A-Fa-f]{{{column.width}}}"


def _decimal_pattern(column: Column) -> str:
    """Too short to be a word, or to be out of range, or else with a point."""
    if column.is_real:
        return r"-?[0-9]{1,7}(?:\.[0-9]+(?:[eE]-[0-9]+)?)?"
    if column.kind == "bool":
        return "[01]|[Tt]rue|[Ff]alse"
    return "[0-9]{1,7}" if column.kind[0] == "u" else "-?[0-9]{1,7}"


def _truth(cell: str) -> bool:
    return cell[0] in "1Tt"


def quick_reader(
    columns: Sequence[Column], notations: Sequence[Notation]
) -> Callable[[list[str]], _Values]:
    """Return a function that gives a row's values, or `None` if it needs a closer look."""
    is_words = Notation.DECIMAL not in notations
    pattern = _word_pattern if is_words else _decimal_pattern
    matches = re.compile(" ".join(f"(?:{pattern(column)})" for column in columns)).fullmatch
    layout = struct.Struct(">" + "".join("3x?" if c.kind == "bool" else c.code for c in columns))
    parsers = [float if c.is_real else _truth if c.kind == "bool" else int for c in columns]

    def words(row: list[str]) -> _Values:
        line = " ".join(row)
        return layout.unpack(bytes.fromhex(line)) if matches(line) else None

    def decimals(row: list[str]) -> _Values:
        if not matches(" ".join(row)):
            return None
        return layout.unpack(layout.pack(*map(call, parsers, row)))  # which rounds the floats

    if is_words:
        return words
    return (lambda row: None) if Notation.HEXADECIMAL in notations else decimals
