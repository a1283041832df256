"""Packs the arguments of frames into rows of bytes, as the compiled runner reads them."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cna_math._numba.value_types import StructType, WideType
from cna_math.sync._compile.games import values
from cna_math.sync._compile.machine.layout import size_of
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import Kind

_ACCEPTED = {kinds.BOOL: "b", kinds.INT: "bi", kinds.FLOAT: "biuf"}  # numpy's kinds of number


class Arguments:
    """The parameters of the method that runs a frame."""

    def __init__(self, method: str, parameters: dict[str, Kind]) -> None:
        self._method, self.kinds = method, parameters
        self._encoders = {name: values.encoder(kind) for name, kind in parameters.items()}
        self._row = np.dtype(
            [
                (name, values.CODES.get(kind, f"V{size_of(kind)}"))
                for name, kind in parameters.items()
            ]
        )
        are_numbers = all(each in (kinds.INT, kinds.FLOAT) for each in parameters.values())
        codes = [values.CODES.get(each, "") for each in parameters.values()]
        self._quick = struct.Struct("=" + "".join(codes)).pack if are_numbers else None

    def _encoded(self, handles: values.Handles, name: str, value: object) -> bytes:
        try:
            return self._encoders[name](handles, value)
        except (TypeError, ValueError) as error:
            message = f"{self._method} cannot take this `{name}`: {error}"
            if value is not None:
                message += ". If that is not its type, annotate the parameter in the port, "
                message += f"as in `{name}: {type(value).__name__}`"
            raise TypeError(message) from None

    def row(self, handles: values.Handles, given: Sequence[object]) -> bytes:
        if self._quick:
            try:
                return self._quick(*given)
            except struct.error:
                pass
        pairs = zip(self.kinds, given, strict=True)
        return b"".join([self._encoded(handles, *pair) for pair in pairs])

    def _column(self, handles: values.Handles, name: str, column: Any) -> NDArray[Any]:
        kind = self.kinds[name]
        if kind in values.CODES:
            with suppress(ValueError):  # the items are of several shapes
                numbers = np.asarray(column)
                if numbers.ndim == 1 and numbers.dtype.kind in _ACCEPTED[kind]:
                    return numbers
        is_vector = isinstance(kind, StructType) and not isinstance(kind, WideType)
        if is_vector and isinstance(column, np.ndarray) and column.dtype.kind in "iuf":
            table = kind.kind
            if table.item_format and column.shape[1:] == table.shape:
                items = column.astype(table.item_format, casting="same_kind", order="C")
                return np.frombuffer(items, self._row[name])
        content = b"".join([self._encoded(handles, name, each) for each in column])
        return np.frombuffer(content, self._row[name])

    def rows(self, handles: values.Handles, columns: Sequence[Any]) -> NDArray[Any]:
        """Return an array with a record for each frame."""
        if len(columns) != len(self.kinds) or not columns:
            wanted = ", ".join(self.kinds) or "none, so call it for each frame"
            raise TypeError(f"run takes a column for each argument of {self._method}: {wanted}")
        lengths = [len(each) for each in columns]
        if len(set(lengths)) > 1:
            raise ValueError(f"the columns must be of one length, not of {lengths}")
        rows = np.empty(lengths[0], self._row)
        for name, column in zip(self.kinds, columns, strict=True):
            rows[name] = self._column(handles, name, column)
        return rows
