"""XNA's members, with the operands and results that a case gives for each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cna_math._members.names import key_of, matching, unknown
from cna_math.conformance._cases.shapes import Shape, shape_of

_PACKAGE = Path(__file__).parents[2]
# A wheel holds the recordings inside the package, and a checkout beside it.
ORACLE = _PACKAGE / "_oracle" if (_PACKAGE / "_oracle").is_dir() else _PACKAGE.parent / "oracle"

# Not of the math assembly, so corpora may name them but `members()` leaves them out.
_VIEWPORT_ROWS = [
    f"Viewport.{name}(Vector3, Matrix, Matrix, Matrix)\t"
    "Viewport this, Vector3 source, Matrix projection, Matrix view, Matrix world\tVector3 return"
    for name in ("Project", "Unproject")
]


@dataclass(frozen=True, slots=True)
class Slot:
    """An operand or a result: its C# type, and its name, which may be `this` or `return`."""

    type: str
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    """One overload, named as in `Vector3.Dot(Vector3, Vector3)`."""

    name: str
    operands: tuple[Slot, ...]
    results: tuple[Slot, ...]

    @property
    def type(self) -> str:
        """The type that it belongs to."""
        return self.name.partition(".")[0]

    def __str__(self) -> str:
        return self.name


def shapes(slots: Iterable[Slot]) -> list[Shape]:
    """Return the shape of each slot."""
    return [shape_of(slot.type) for slot in slots]


def _from_row(row: str) -> Member:
    name, *columns = row.split("\t")
    operands, results = (
        tuple(Slot(*slot.split()) for slot in column.split(", ") if slot) for column in columns
    )
    return Member(name, operands, results)


@cache
def _recorded() -> list[Member]:
    return [_from_row(row) for row in (ORACLE / "members.tsv").read_text("utf-8").splitlines()]


@cache
def _by_key() -> dict[str, Member]:
    return {key_of(each.name): each for each in [*_recorded(), *map(_from_row, _VIEWPORT_ROWS)]}


def member(name: str) -> Member:
    """Return the member of this full name, in any letter case and spacing."""
    if found := _by_key().get(key_of(name)):
        return found
    raise unknown(name, map(str, _by_key().values()))


def members(*patterns: str) -> list[Member]:
    """Return all 971 members, or those that match any pattern.

    A pattern is a type, a type and a name, a full name, or any of them with `*`.
    One that matches nothing raises a `ValueError`.
    """
    chosen = set() if patterns else set(_recorded())
    for pattern in patterns:
        if exact := _by_key().get(key_of(pattern)):
            chosen.add(exact)
            continue
        names_viewport = key_of(pattern).startswith("viewport")
        names = [each.name for each in (_by_key().values() if names_viewport else _recorded())]
        matches = set(map(member, matching(pattern, names)))
        if not matches:
            raise unknown(pattern, names)
        chosen |= matches
    return [each for each in _by_key().values() if each in chosen]


@cache
def builder_named(name: str) -> Member:
    """Return the member of this name, or of its overloads the one with the most operands."""
    return max(members(name), key=lambda each: len(each.operands))


def select(only: Iterable[str]) -> list[Member]:
    """Return the members for an `only` argument: one pattern, or any number."""
    return members(only) if isinstance(only, str) else members(*only)
