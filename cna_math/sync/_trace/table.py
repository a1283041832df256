"""Version 1 of the format: a table, with a line of names and then a row for each frame."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice

from cna_math.sync._trace.cells import value_of
from cna_math.sync._trace.columns import Column, Value, located, parse_columns
from cna_math.sync._trace.digits import Precision
from cna_math.sync._trace.lines import cells, lines_of, separator_of, separator_of_rows
from cna_math.sync._trace.notation import Spelling
from cna_math.sync._trace.quick import quick_reader

_SAMPLED_CELLS = 20_000  # that are looked at to learn how the numbers are written


class Table:
    """A table's columns. Each iteration reads its rows from the file again."""

    def __init__(self, path: str, name: str, trusting: bool) -> None:
        self.name, self._path = name, path
        self._read_header()
        with closing(self._rows_of_cells()) as rows:
            sample = [row for _, row in islice(rows, 2 + _SAMPLED_CELLS // len(self.columns))]
        with self._at_line(0):
            if len(sample) < 2:
                raise ValueError("there is no frame after the row of the starting state")
            by_column = zip(self.columns, zip(*sample, strict=True), strict=True)
            self._spelling = Spelling(dict(by_column))
            self._precision = Precision(self._spelling.reals)
            if not trusting:
                self._precision.check()
        self.notes = [f"{self.name}: {doubt}" for doubt in self._spelling.doubts()]
        self.columns: tuple[Column, ...] = self._spelling.with_signs(self.columns)

    @contextmanager
    def _at_line(self, number: int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise located(self.name, number, error) from None

    def _read_header(self) -> None:
        with closing(lines_of(self._path, self.name)) as lines:
            (self._header_line, self._header), (_, row) = next(lines, (0, "")), next(lines, (0, ""))
        with self._at_line(self._header_line):
            if not self._header:
                raise ValueError("the file is empty")
            self.columns = parse_columns(cells(self._header, separator_of(self._header)))
            self._separator = separator_of_rows(self._header, row)

    def _rows_of_cells(self) -> Generator[tuple[int, list[str]], None, None]:
        for frame, (number, line) in enumerate(islice(lines_of(self._path, self.name), 1, None)):
            try:
                row = cells(line, self._separator)
                if line == self._header:
                    raise ValueError("the columns are named again; a trace holds one run")
                if len(row) != len(self.columns):
                    named = f"line {self._header_line} names {len(self.columns)} columns"
                    raise ValueError(f"{named}, but this line has {len(row)}")
            except ValueError as error:
                raise located(self.name, number, error) from None
            if frame == 0:  # whatever stands for the unused arguments says nothing
                pairs = zip(self.columns, row, strict=True)
                row = ["0x0" if column.is_argument else cell for column, cell in pairs]
            yield number, row

    def _values(self, number: int, row: list[str]) -> tuple[Value, ...]:
        values = []
        for column, notation, cell in zip(self.columns, self._spelling.notations, row, strict=True):
            try:
                values.append(value_of(column, notation, cell, self._spelling.decimal_comma))
            except ValueError as error:
                cause = f"{column.name} is {cell[:40]!r}, {error}"
                raise located(self.name, number, cause) from None
        return tuple(values)

    def __iter__(self) -> Iterator[tuple[Value, ...]]:
        quickly = quick_reader(self.columns, self._spelling.notations)
        for number, row in self._rows_of_cells():
            yield quickly(row) or self._values(number, row)

    def check_difference(self, column: Column, expected: Value, got: Value) -> None:
        """Refuse the trace, or make a note, if a difference may come from too few digits."""
        with self._at_line(0):
            if doubt := self._precision.doubt_about(column, expected, got):
                self.notes.append(f"{self.name}: {doubt}")
