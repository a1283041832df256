"""How a trace writes its numbers, as far as its first rows show.

A cell such as 42700000 could be hexadecimal or decimal, so the other cells of its column decide. If
they cannot, the other columns do, and if they cannot either, the trace is refused.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cna_math.sync._trace.cells import Notation, as_python, could_be_either, is_marked, is_word
from cna_math.sync._trace.columns import Column

Sample = Mapping[Column, Sequence[str]]

_NEGATIVE_ZERO = re.compile(r"-0(\.0*)?([eE].*)?")


def _doubt(column: Column, cell: str) -> str:
    return f"{column.name} is {cell}, which could be hexadecimal or decimal"


def _shown_by(column: Column, cells: Sequence[str]) -> Notation | None:
    """Return the notation of the first cell that can have only one."""
    for cell in cells:
        if not (is_marked(cell) or could_be_either(column, cell)):
            return Notation.HEXADECIMAL if is_word(column, cell) else Notation.DECIMAL
    return None


def _inferred(column: Column, cells: Sequence[str], clues: Mapping[Column, Notation]) -> Notation:
    """Go by the columns that are like this one, or failing those by all."""
    alike = {notation for other, notation in clues.items() if other.is_real == column.is_real}
    others = alike or set(clues.values())
    doubtful = next((cell for cell in cells if not is_marked(cell)), None)
    if doubtful is None or others == {Notation.HEXADECIMAL}:
        return Notation.HEXADECIMAL
    if others == {Notation.DECIMAL} and not column.is_real:
        return Notation.DECIMAL
    raise ValueError(f"{_doubt(column, doubtful)}; put 0x before it or .0 after it")


class Spelling:
    """Each column's notation, and the habits of the decimals. Raises `ValueError` if in doubt."""

    def __init__(self, sample: Sample) -> None:
        shown = {column: _shown_by(column, cells) for column, cells in sample.items()}
        clues = {
            column: notation
            for column, notation in shown.items()
            if notation and (column.kind, notation) != ("bool", Notation.DECIMAL)
        }
        self.notations = [shown[each] or _inferred(each, sample[each], clues) for each in sample]
        self._decimals = {
            column: sample[column]
            for column, notation in zip(sample, self.notations, strict=True)
            if notation is Notation.DECIMAL
        }
        reals = {column: cells for column, cells in self._decimals.items() if column.is_real}
        self.decimal_comma = not any("." in cell for cells in reals.values() for cell in cells)
        self.reals: Sample = {
            column: [as_python(cell, self.decimal_comma) for cell in cells]
            for column, cells in reals.items()
        }

    def with_signs(self, columns: Sequence[Column]) -> tuple[Column, ...]:
        """Mark the columns in which a zero may have lost its sign."""
        if any(_NEGATIVE_ZERO.fullmatch(cell) for cells in self.reals.values() for cell in cells):
            return tuple(columns)
        return tuple(replace(each, zero_has_sign=each not in self.reals) for each in columns)

    def doubts(self) -> Iterator[str]:
        """Yield a sentence for each column of decimals that may have been meant as hexadecimal."""
        is_among_words = Notation.HEXADECIMAL in self.notations and not self.reals
        for column, cells in self._decimals.items():
            for cell in cells:
                has_two_digits = len(cell) > 1 and cell.isdecimal()
                if could_be_either(column, cell) or (is_among_words and has_two_digits):
                    yield f"{_doubt(column, cell)}; it is read as decimal"
                    break
