"""Reads, compares and sets the fields of a game that a trace names."""

import math
import struct
from collections.abc import Sequence
from enum import Enum
from operator import index
from typing import Any

from cna_math.clr import f32
from cna_math.sync._replay.paths import reader, steps_of, with_value
from cna_math.sync._trace.columns import OBJECT, Column, Value


class FieldError(ValueError):
    """A field is missing, or holds something that is not a number."""


def as_traced(column: Column, value: Any) -> Value:
    """Return what a trace would record of a field: a float field's value is rounded."""
    if column.kind == OBJECT:
        return value  # type: ignore[no-any-return]
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, str) and len(value) == 1 and not column.is_real:
        return ord(value)
    try:
        single: float = f32(value)
    except TypeError:
        held = "None" if value is None else f"a {type(value).__name__}"
        raise FieldError(f"{column.name} is {held}, where the trace has a number") from None
    if column.kind == "float":
        return single
    if column.kind == "bool" and value in (0, 1):
        return bool(value)
    return index(value) if hasattr(value, "__index__") and not column.is_real else float(value)


def same(column: Column, a: Value, b: Value) -> bool:
    """Whether two values have the same bits, as far as the trace gives them. NaNs are all one."""
    if a == b == 0 and column.is_real and column.zero_has_sign:
        return math.copysign(1, a) == math.copysign(1, b)
    return a == b or (a != a and b != b)


class Fields:
    """The fields of a game that a table traces, in the order of their columns."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        self.read = reader(columns)
        self._steps = [steps_of(column) for column in columns]
        self._pack = struct.Struct(">" + "".join(column.code for column in columns)).pack

    def differing(self, values: Sequence[Any], state: Sequence[Value]) -> list[int]:
        """Return the places at which a game's values are not those of a row."""
        try:
            if self._pack(*values) == self._pack(*state):
                return []
        except (OverflowError, TypeError, struct.error):
            pass
        return [
            place
            for place, (column, value, true) in enumerate(
                zip(self.columns, values, state, strict=True)
            )
            if not (_is_plainly(value, true) or same(column, as_traced(column, value), true))
        ]

    def compare(self, game: Any, state: Sequence[Value]) -> tuple[Sequence[Any], list[int]]:
        """Return a game's values, and the places at which they are not those of a row."""
        values = self.read(game)
        return values, self.differing(values, state)

    def restore(self, game: Any, state: Sequence[Value]) -> None:
        """Give every traced field its value in a row."""
        for column, steps, value, true in zip(
            self.columns, self._steps, self.read(game), state, strict=True
        ):
            if not (_is_plainly(value, true) or same(column, value, true)):
                with_value(game, steps, true)


def _is_plainly(value: object, true: Value) -> bool:
    """The quick test, which settles most fields."""
    return type(value) is type(true) and value == true != 0
