"""Whether decimals were printed with enough digits to give their bits.

No single cell can tell: 0.1 is all that the float nearest to a tenth needs. But a game's floats
mostly need eight or nine digits, so a trace in which none has so many has been rounded.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal, InvalidOperation

from cna_math._values import float_text
from cna_math.clr import f32
from cna_math.sync._trace.columns import Column

_MANY = 12  # blurred numbers, which chance does not explain
_USUAL_DIGITS = {"float": 7, "double": 15}  # which is where the "R" format stops, if it can
_ADVICE = 'write floats with the format "G9" and doubles with "G17", or write their bits'


def decimal(kind: str, value: float) -> str:
    """Return the decimal of fewest digits that gives a column's value."""
    return float_text.shortest(value) if kind == "float" else repr(value)


def _blurred(kind: str, cells: Iterable[str]) -> list[str]:
    """Return the decimals that several floats would share, at the best precision of any here."""
    numbers = {}
    for cell in cells:
        with suppress(InvalidOperation):
            if (number := Decimal(cell)).is_finite() and 1e-300 < abs(float(number)) < 1e300:
                numbers[cell] = number
    most = max((len(number.as_tuple().digits) for number in numbers.values()), default=0)
    last_places = {int(number.as_tuple().exponent) for number in numbers.values()}
    found = []
    for cell, number in numbers.items():
        value = f32(float(number)) if kind == "float" else float(number)
        spacing = math.ulp(value) * (2**29 if kind == "float" else 1)
        is_fixed = len(last_places) == 1  # every cell has as many digits after the point
        last_place = min(last_places) if is_fixed else number.adjusted() + 1 - most
        if Decimal(value) != number and 10.0**last_place >= 2 * spacing:
            found.append(cell)
    return found


def _digits_shared(kind: str, long: float, short: float) -> int:
    """Return how many digits `short` has if it could be `long` rounded to so many, or else 0."""
    if not (math.isfinite(long) and math.isfinite(short) and short):
        return 0
    printed = Decimal(decimal(kind, short))
    count = len(printed.normalize().as_tuple().digits)
    return count if Decimal(short) != printed == Decimal(f"{long:.{count}g}") else 0


def _refusal(example: str) -> ValueError:
    return ValueError(
        f"numbers such as {example} have too few digits to give their bits; {_ADVICE}"
    )


class Precision:
    """What the first decimals of some columns say about the digits that were kept."""

    def __init__(self, reals: Mapping[Column, Sequence[str]]) -> None:
        self._fields = {column: cells for column, cells in reals.items() if not column.is_argument}
        self._blurred = [cell for kind in ("float", "double") for cell in self._blurred_of(kind)]

    def _blurred_of(self, kind: str) -> list[str]:
        columns = [cells for column, cells in self._fields.items() if column.kind == kind]
        return _blurred(kind, (cell for cells in columns for cell in cells))

    def check(self) -> None:
        """Raise `ValueError` if many decimals have too few digits."""
        if len(self._blurred) >= _MANY:
            raise _refusal(max(self._blurred, key=len))

    def doubt_about(self, column: Column, expected: float, got: float) -> str | None:
        """Raise `ValueError` if lost digits explain a difference, and say so if they might."""
        self.check()
        cells = next(
            (cells for each, cells in self._fields.items() if each.name == column.name), ()
        )
        count = _digits_shared(column.kind, got, expected) if cells else 0
        if not count:
            return None
        shown = decimal(column.kind, expected)
        if self._blurred or len(_blurred(column.kind, cells)) >= _MANY:
            raise _refusal(shown)
        if count >= _USUAL_DIGITS[column.kind]:
            return None
        return f"the port's {column.name} rounds to {shown}; if that has too few digits, {_ADVICE}"
