"""The kinds of value that compiled code holds, and how two kinds meet in one place.

Numbers and XNA's structs have numba's types as their kinds. The rest are defined here.
"""

from dataclasses import dataclass, replace
from enum import Enum
from types import MethodType
from typing import Any, TypeAlias

from numba.core import types

from cna_math._numba.value_types import WIDE_NUMBER, StructType
from cna_math.sync._compile.model.source import Refusal

Kind: TypeAlias = Any

BOOL, INT, FLOAT = types.boolean, types.int64, types.float64
NUMBERS = (BOOL, INT, FLOAT, WIDE_NUMBER)  # each holds those before it


class Atom(Enum):
    """The kinds that have no parts."""

    NEVER = "nothing"  # no value has got there, as in a list that is always empty
    NONE = "None"
    SYMBOL = "str"  # a place in the table of symbols; it can be compared
    FOREIGN = "library's object"  # likewise, but it can only be kept


NEVER, NONE, SYMBOL, FOREIGN = Atom


@dataclass(frozen=True)
class EnumOf:
    """A member of an enum whose values are integers."""

    cls: type[Enum]


@dataclass(frozen=True)
class Bytes:
    """State that only a kernel reads."""

    size: int


@dataclass(frozen=True)
class Known:
    """A class, a function or a module, which takes no memory since the kind says all."""

    value: Any


@dataclass(frozen=True)
class Choice:
    """One of several classes or functions, or `None`. It is held as a symbol."""

    values: tuple[Any, ...]


@dataclass(frozen=True)
class Maybe:
    """A number or a struct that may be `None`."""

    inner: Kind


@dataclass(frozen=True)
class TupleOf:
    """A tuple. With a `function`, it is a closure, and these are the values that it captures."""

    items: tuple[Kind, ...]
    function: Any = None
    cls: type = tuple  # or a named tuple's, or `MethodType` for a function and its object


class Slot:
    """A field, or a function's result. Its kind grows until it holds all that is put there."""

    def __init__(self, name: str) -> None:
        self.name, self._kind = name, NEVER

    @property
    def kind(self) -> Kind:
        return canonical(self._kind)

    @kind.setter
    def kind(self, kind: Kind) -> None:
        self._kind = kind

    def __repr__(self) -> str:
        return f"<{self.name}>"


class ListOf(Slot):
    """The kind of a list, or `None`, and the slot of its items. Lists that meet become one kind."""

    merged: "ListOf | None" = None


class Shape:
    """The fields of a class. For a struct, which lies within its holder, this is also its kind."""

    def __init__(self, cls: type, behaviour: type, is_struct: bool, number: int) -> None:
        self.cls, self.is_struct, self.number = cls, is_struct, number
        self.behaviour = behaviour  # where its methods are found
        self.fields: dict[str, Slot] = {}

    def __repr__(self) -> str:
        return f"<{self.cls.__name__} {self.number}>"


@dataclass(frozen=True)
class Reference:
    """An object of exactly one of these classes, or `None`."""

    shapes: tuple[Shape, ...]


def canonical(kind: Kind) -> Kind:
    """Return a kind with each list replaced by the one that it was merged into."""
    match kind:
        case ListOf(merged=ListOf() as merged):
            return canonical(merged)
        case TupleOf(items):
            return replace(kind, items=tuple(map(canonical, items)))
        case Maybe(inner):
            return Maybe(canonical(inner))
    return kind


def present(kind: Kind) -> Kind:
    return kind.inner if isinstance(kind, Maybe) else kind


def as_number(kind: Kind) -> Kind | None:
    """Return the kind of number that arithmetic takes a value for, if it takes it."""
    if isinstance(kind, EnumOf):
        return INT if issubclass(kind.cls, int) else None
    return kind if kind in NUMBERS else None


def is_handle(kind: Kind) -> bool:
    """Whether it is one word that refers to something else, and is 0 for `None`."""
    return isinstance(kind, Reference | ListOf | Choice) or kind in (SYMBOL, FOREIGN)


def parts_of(kind: Kind) -> dict[str | int, Kind]:
    """Return the kinds of the parts that lie within a value."""
    match kind:
        case Shape():
            return {name: slot.kind for name, slot in kind.fields.items()}
        case TupleOf(items):
            return dict(enumerate(items))
        case Maybe(inner):
            return {"value": inner, "is_present": BOOL}
    return {}


def holds_struct(kind: Kind) -> bool:
    """Whether Python would share something that compiled code copies."""
    return isinstance(kind, StructType | Shape) or any(map(holds_struct, parts_of(kind).values()))


def shown(kind: Kind) -> str:
    """Return a kind as a message names it."""
    match kind:
        case Atom():
            return str(kind.value)
        case EnumOf(cls) | Shape(cls=cls):
            return cls.__name__
        case Known(value):
            return str(getattr(value, "__name__", value))
        case Choice():
            return "class or function"
        case Maybe(inner):
            return f"{shown(inner)} | None"
        case TupleOf(cls=cls) if cls is MethodType:
            return "method"
        case TupleOf(items, function):
            return "function" if function else f"tuple[{', '.join(map(shown, items))}]"
        case ListOf():
            return f"list[{shown(kind.kind)}]"
        case Reference(shapes):
            return " | ".join(map(shown, shapes))
    return {INT: "int", FLOAT: "float"}.get(kind, str(kind))


def options(kind: Kind) -> tuple[Any, ...]:
    """Return the classes and functions that a value may be."""
    return (kind.value,) if isinstance(kind, Known) else getattr(kind, "values", ())


def _name_of(option: Any) -> tuple[str, str, int]:
    line = getattr(getattr(option, "__code__", None), "co_firstlineno", 0)
    return str(getattr(option, "__module__", "")), getattr(option, "__qualname__", ""), line


class Clash(Refusal):
    """Two kinds cannot lie in one place."""


def common(a: Kind, b: Kind, merges: list[tuple[ListOf, ListOf]]) -> Kind:
    """Return the least kind that holds both, and note the lists that must be merged for it."""
    if a == b or b is NEVER:
        return a
    if a is NEVER:
        return b
    if all(isinstance(each, Known | Choice) or each is NONE for each in (a, b)):
        return Choice(tuple(sorted({*options(a), *options(b)}, key=_name_of)))
    if NONE in (a, b):
        other = b if a is NONE else a
        return other if is_handle(other) or isinstance(other, Maybe) else Maybe(other)
    if isinstance(a, Maybe) or isinstance(b, Maybe):
        return Maybe(common(present(a), present(b), merges))
    if as_number(a) and as_number(b):
        return max(as_number(a), as_number(b), key=NUMBERS.index)
    match a, b:
        case StructType(), StructType() if a.kind.narrow is b.kind or b.kind.narrow is a.kind:
            return a if a.kind.narrow else b
        case Reference(), Reference():
            return Reference(tuple(sorted({*a.shapes, *b.shapes}, key=lambda each: each.number)))
        case ListOf(), ListOf():
            common(a.kind, b.kind, [])
            merges.append((a, b))
            return a
        case TupleOf(), TupleOf() if replace(a, items=b.items) == b and len(a.items) == len(
            b.items
        ):
            pairs = zip(a.items, b.items, strict=True)
            return replace(a, items=tuple(common(*pair, merges) for pair in pairs))
    raise Clash(f"{shown(a)} and {shown(b)}")
