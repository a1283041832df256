"""A trace of either version: each frame's arguments and the state after it, read as a stream."""

import os
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import compress
from typing import Any, NamedTuple

from cna_math.sync._trace.changes import Changes
from cna_math.sync._trace.columns import Column, Value, located
from cna_math.sync._trace.lines import lines_of
from cna_math.sync._trace.table import Table

_VERSION_LINE = re.compile(r"trace\s+([0-9]{1,9})", re.IGNORECASE)


class Row(NamedTuple):
    """One frame. Frame 0 is the state before any update, and its arguments mean nothing.

    In version 2, a column that is not there in the frame has `None`, and a reference has text.
    """

    frame: int
    arguments: tuple[Any, ...]
    state: tuple[Any, ...]


def _version(path: str, name: str) -> int:
    """Version 1 begins with its columns, and every later one with its number."""
    with closing(lines_of(path, name)) as lines:
        number, line = next(lines, (0, ""))
    if not (match := _VERSION_LINE.fullmatch(line)):
        return 1
    if int(match[1]) != 2:
        raise located(name, number, f"this release reads `trace 2` and tables, but not `{line}`")
    return 2


class Trace:
    """A trace's columns. Each iteration reads its rows from the file again.

    `notes` has a sentence for each thing that was assumed in reading it. A trace whose decimals
    seem to have been rounded is refused, unless `trusting` puts that off until a port differs.
    """

    def __init__(self, path: str | os.PathLike[str], *, trusting: bool = False) -> None:
        self.name, path = os.fspath(path), os.path.abspath(path)
        self.version = _version(path, self.name)
        self._rows = (
            Table(path, self.name, trusting) if self.version == 1 else Changes(path, self.name)
        )
        self.notes, self.columns = self._rows.notes, self._rows.columns
        self.arguments = tuple(column for column in self.columns if column.is_argument)
        self.fields = tuple(column for column in self.columns if not column.is_argument)

    def __iter__(self) -> Iterator[Row]:
        arguments = [column.is_argument for column in self.columns]
        fields = [not each for each in arguments]
        for frame, row in enumerate(self._rows):
            yield Row(frame, tuple(compress(row, arguments)), tuple(compress(row, fields)))

    def summary_names(self) -> list[str]:
        """Return the name under which each field is summed up. Items that come and go share one."""
        return [column.name if self.version == 1 else column.family for column in self.fields]

    def check_difference(self, column: Column, expected: Value, got: Value) -> None:
        """Refuse the trace, or make a note, if a difference may come from too few digits."""
        if isinstance(self._rows, Table):
            self._rows.check_difference(column, expected, got)
