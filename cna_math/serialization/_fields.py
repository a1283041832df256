"""Which types each form holds, and their numbers in order."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import cna_math as xna
from cna_math import packed_vector
from cna_math._members.packed_layouts import LAYOUTS
from cna_math.serialization._numbers import read_integer, read_single

T = TypeVar("T")
IntegerReader = Callable[[str, str], int]

STRUCTS: tuple[type, ...] = (
    *(xna.Vector2, xna.Vector3, xna.Vector4, xna.Quaternion, xna.Matrix, xna.Color),
    *(xna.Point, xna.Rectangle, xna.Plane, xna.Ray, xna.BoundingBox, xna.BoundingSphere),
)
PACKED: tuple[type, ...] = tuple(getattr(packed_vector, name) for name in LAYOUTS)


def base_of(cls: object, supported: Sequence[type]) -> Any:
    """Return the supported type that a class is, or derives from."""
    if cls in supported:
        return cls
    for base in supported:
        if isinstance(cls, type) and issubclass(cls, base):
            return base
    names = ", ".join(base.__name__ for base in supported)
    given = getattr(cls, "__name__", f"an instance of {type(cls).__name__}")
    raise TypeError(f"this form does not hold {given}, only the types {names}")


def zero(cls: type[T]) -> T:
    """Return the all-zero value, without running a subclass's `__init__`."""
    return cls.__new__(cls)


def fields_of(cls: type) -> tuple[str, ...]:
    """Return the names of a struct's fields."""
    names: tuple[str, ...] = base_of(cls, (*STRUCTS, xna.Viewport)).__match_args__
    return names


def components(value: object, outer: str = "") -> Iterator[tuple[object, str, str]]:
    """Yield each number's owner, its name, and the field that it lies in if its owner is nested."""
    for name in fields_of(type(value)):
        field = getattr(value, name)
        if isinstance(field, xna.Vector3):
            yield from components(field, name)
        else:
            yield value, name, outer


def path_of(name: str, outer: str) -> str:
    """Return a number's name for a message, such as `Min.X`."""
    return f"{outer}.{name}" if outer else name


def assign(
    owner: object, name: str, text: str, where: str, integer: IntegerReader = read_integer
) -> None:
    """Set a number from its text."""
    read = integer if isinstance(getattr(owner, name), int) else read_single
    try:
        setattr(owner, name, read(text, where))
    except OverflowError as error:
        raise ValueError(f"{where}: {text} is out of range; {error}") from None


def fill(
    value: object, items: Sequence[str], where: str, integer: IntegerReader = read_integer
) -> None:
    """Set all of a value's numbers from the text of each."""
    places = list(components(value))
    if len(items) != len(places):
        kind = type(value).__name__
        raise ValueError(f"{where}: a {kind} has {len(places)} numbers, not {len(items)}")
    for (owner, name, outer), item in zip(places, items, strict=True):
        assign(owner, name, item, f"{where}, {path_of(name, outer)}", integer)


def trimmed(text: str) -> str:
    """Return text without a byte-order mark or white space around it."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return text.removeprefix("\ufeff").strip()
