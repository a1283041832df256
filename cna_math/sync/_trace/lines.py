"""The lines of a trace that count, and their cells."""

import csv
import os
import re
import zlib
from collections.abc import Generator
from importlib import import_module

from cna_math.conformance import CorpusError
from cna_math.conformance._formats.lines import read_lines
from cna_math.sync._trace.columns import located

_COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_SPREADSHEET_ERROR = re.compile(r'^(?:[^#/]*[,;\t"])?(#N/A|#[A-Z/0]+[!?])(?:[,;\t"]|$)')
_SEPARATORS = (";", ",", " ")  # the last stands for any white space


def lines_of(path: str, name: str) -> Generator[tuple[int, str], None, None]:
    """Yield each line with its number, without comments and lines that hold nothing."""
    library = import_module(_COMPRESSIONS.get(os.path.splitext(path)[1].lower(), "io"))
    damage = (EOFError, zlib.error, getattr(library, "LZMAError", EOFError))
    if os.path.exists(path) and not os.path.isfile(path):
        raise located(name, 0, "a trace is read more than once, so it must be an ordinary file")
    try:
        with library.open(path, "rb") as stream:
            for number, line in read_lines(stream, name, comments=True):
                if "#" in line and (cell := _SPREADSHEET_ERROR.match(line)):  # not a comment
                    raise located(name, number, f"a cell holds a spreadsheet's error, {cell[1]}")
                line = line.partition("#")[0].partition("//")[0].rstrip(" \t,;")
                if line.strip(' \t,;"') and line.lower() != "sep=":  # a spreadsheet's hint
                    yield number, line
    except CorpusError as error:
        raise located(name, error.line, error.cause) from None
    except OSError as error:
        raise located(name, 0, f"cannot be read: {error.strerror or error}") from None
    except damage as error:
        raise located(name, 0, f"cannot be decompressed: {error}") from None


def cells(line: str, separator: str) -> list[str]:
    """Split a line, and take the quotation marks and spaces off each cell."""
    if '"' in line:
        try:
            rows = csv.reader([line.replace("\t", " ")], delimiter=separator, skipinitialspace=True)
            return [cell.strip() for cell in next(rows)]
        except csv.Error as error:
            raise ValueError(f"the quotation marks cannot be read: {error}") from None
    return line.split() if separator == " " else [cell.strip() for cell in line.split(separator)]


def separator_of(line: str) -> str:
    """Return the separator of a line of names, which hold none themselves."""
    return next((each for each in _SEPARATORS if each in line), " ")


def separator_of_rows(header: str, row: str) -> str:
    """Return the header's separator, unless only another one gives a row as many cells."""
    usual = separator_of(header)
    count = len(cells(header, usual))
    return next((each for each in (usual, *_SEPARATORS) if len(cells(row, each)) == count), usual)
