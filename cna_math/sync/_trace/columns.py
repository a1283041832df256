"""The columns of a trace: their names and their types."""

import re
import struct
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

Value = float | int | bool

# Each type that a column can have, with the `struct` code of its bits.
CODES = {
    "float": "f",
    "double": "d",
    "bool": "I",
    "int": "i",
    "uint": "I",
    "long": "q",
    "ulong": "Q",
}
# The type of a column that says what a reference holds: a class, nothing, or what another holds.
OBJECT, NULL, SAME_AS = "object", "null", "@"

_NAME = r"(?!__)[^\W\d]\w*"
_INDEX = r"\[(0|[1-9][0-9]*)\]"
PATH = re.compile(rf"({_NAME}|{_INDEX})(\.{_NAME}|{_INDEX})*")
_LONGEST_PATH = 300


class TraceError(ValueError):
    """A trace cannot be read. The message names the file, the line and the cause."""

    __module__ = "cna_math.sync"


@dataclass(frozen=True)
class Column:
    """An argument of the method, or a field that is reached by a path from the game."""

    path: str
    kind: str = "float"
    is_argument: bool = False
    zero_has_sign: bool = True  # not so in the decimals of .NET Framework, which prints -0 as 0

    @property
    def name(self) -> str:
        """What the trace calls the column, without its type."""
        return f"in.{self.path}" if self.is_argument else self.path

    @property
    def family(self) -> str:
        """The name that the column shares with its like in the other items of a list."""
        return re.sub(_INDEX, "[*]", self.name)

    @property
    def code(self) -> str:
        """The `struct` code of the column's bits."""
        return CODES[self.kind]

    @property
    def width(self) -> int:
        """How many hexadecimal digits the bits take."""
        return 2 * struct.calcsize(">" + self.code)

    @property
    def is_real(self) -> bool:
        """Whether the column is a float or a double."""
        return self.kind in ("float", "double")

    @property
    def steps(self) -> list[str | int]:
        """The names and indices along the path: `Ships[0].X` has "Ships", 0 and "X"."""
        return [int(step) if step.isdecimal() else step for step in re.findall(r"\w+", self.path)]


def located(file: str, line: int, cause: object) -> TraceError:
    """Return the error for a line of a trace, or for the whole file if `line` is 0."""
    return TraceError(f"{file}:{line}: {cause}" if line else f"{file}: {cause}")


def parse_column(heading: str, kinds: Collection[str] = CODES) -> Column:
    """Return the column that a name and a type stand for, or raise `ValueError`."""
    name, _, kind = (part.strip() for part in heading.partition(":"))
    is_argument = name[:3].lower() == "in."
    path = name[3:] if is_argument else name
    if len(path) > _LONGEST_PATH:
        raise ValueError(f"a column's name is over {_LONGEST_PATH} characters long")
    if not PATH.fullmatch(path):
        raise ValueError(
            f"{heading[:60]!r} does not name a column; names are such as "
            "in.dt, Ships[0].Position.X and Score:int"
        )
    kind = kind.lower() or "float"
    if kind not in kinds:
        raise ValueError(f"{name} has the type {kind[:20]!r}, not one of {', '.join(kinds)}")
    return Column(path, kind, is_argument)


def parse_columns(headings: Sequence[str]) -> tuple[Column, ...]:
    """Return the columns that a first line names, or raise `ValueError`."""
    columns = tuple(map(parse_column, headings))
    for name, count in Counter(column.name for column in columns).items():
        if count > 1:
            raise ValueError(f"two columns are named {name}")
    if all(column.is_argument for column in columns):
        raise ValueError("every column is an argument, so there is no field to compare")
    return columns
