"""Version 2 of the format: numbered columns, and for each frame the values that changed.

A recorder cannot know its columns beforehand, so it declares each when it first needs it, with the
value that it has had since the start. The file is therefore read once for the columns alone.
"""

import re
import struct
import sys
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from cna_math.sync._trace.cells import Notation, value_of
from cna_math.sync._trace.columns import (
    CODES,
    NULL,
    OBJECT,
    PATH,
    SAME_AS,
    Column,
    located,
    parse_column,
)
from cna_math.sync._trace.lines import lines_of

_ABSENT = "-"
_KINDS = (*CODES, OBJECT)
_DECLARATION = re.compile(r"column\s+([0-9]{1,9})\s+(\S+)\s+(\S+)", re.IGNORECASE)
_TRUTHS = {"00000000": False, "00000001": True}


@lru_cache(4096)
def _reference(word: str) -> str:
    if word.lower() == NULL:
        return NULL
    if not (word.isidentifier() or word == SAME_AS or PATH.fullmatch(word.removeprefix(SAME_AS))):
        raise ValueError(f"which is not a class, {NULL}, or {SAME_AS} and a path")
    return sys.intern(word)


@cache
def _quick_parser(kind: str) -> Callable[[str], Any]:
    """Return what reads a word as the recorder writes it, and fails on any other."""
    if kind == OBJECT:
        return _reference
    if kind == "bool":
        return _TRUTHS.__getitem__
    unpack = struct.Struct(">" + CODES[kind]).unpack
    return lambda word: unpack(bytes.fromhex(word))[0]


def _value(column: Column, word: str) -> Any:
    if word == _ABSENT:
        return None
    try:
        if column.kind == OBJECT:
            return _reference(word)
        return value_of(column, Notation.HEXADECIMAL, word, decimal_comma=False)
    except ValueError as error:
        raise ValueError(f"{column.name} is {word[:40]!r}, {error}") from None


class Changes:
    """A trace's columns. Each iteration reads its frames from the file again."""

    def __init__(self, path: str, name: str) -> None:
        self.name, self._path = name, path
        self.notes: list[str] = []
        self._start: dict[Column, Any] = {}
        self._places: dict[str, int] = {}
        has_frames = False
        for number, line in self._lines():
            if line[:5].lower() == "frame":
                has_frames = True
                continue
            try:
                self._declare(line)
            except ValueError as error:
                raise located(name, number, error) from None
        self.columns = tuple(self._start)
        if not has_frames:
            raise located(name, 0, "there is no frame after the starting state")
        if all(column.is_argument for column in self.columns):
            raise located(name, 0, "there is no field to compare; did nothing change in the game?")

    def _lines(self) -> Iterator[tuple[int, str]]:
        return islice(lines_of(self._path, self.name), 1, None)

    def _declare(self, line: str) -> None:
        if line[:5].lower() == "trace":
            raise ValueError("a second trace begins; a file holds one run")
        if not (match := _DECLARATION.fullmatch(line)):
            raise ValueError(f"{line[:40]!r} is neither `column NUMBER NAME VALUE` nor a frame")
        number, column = match[1], parse_column(match[2], _KINDS)
        if number in self._places:
            raise ValueError(f"two columns have the number {number}")
        if column in self._start:
            raise ValueError(f"two columns are named {column.name}")
        self._places[number] = len(self._start)
        self._start[column] = _value(column, match[3])

    def __iter__(self) -> Iterator[list[Any]]:
        """Yield the values in each frame. The list is the same one, changed in place."""
        values, frame = list(self._start.values()), 0
        parsers = [_quick_parser(column.kind) for column in self.columns]
        for number, line in self._lines():
            if line[0] in "cC":
                continue
            words = line.split()
            label, changes = "".join(words[1:2]), words[2:]
            if label == str(frame + 1):
                yield values
                frame += 1
            elif label != str(frame) or not frame:  # a long frame takes several lines
                raise located(self.name, number, f"frame {frame + 1} should come next")
            for change in changes:
                key, _, word = change.partition("=")
                try:
                    place = self._places[key]
                    values[place] = None if word == _ABSENT else parsers[place](word)
                except (KeyError, ValueError, struct.error):
                    self._change_carefully(values, change, number)
        yield values

    def _change_carefully(self, values: list[Any], change: str, number: int) -> None:
        key, _, word = change.partition("=")
        try:
            if not (key.isdecimal() and word):
                raise ValueError(f"{change[:40]!r} is not a column's number, `=` and a value")
            if key in self._places:
                values[self._places[key]] = _value(self.columns[self._places[key]], word)
            elif not self.notes:
                self.notes.append(f"{self.name}: columns with no `column` line are left out")
        except ValueError as error:
            raise located(self.name, number, error) from None
