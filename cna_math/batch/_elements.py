"""How the table's types and members look as arrays."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from cna_math._members import TYPES, Category, Member, Type
from cna_math._members.packed_layouts import LAYOUTS, SIGNED_UNIT, UNIT
from cna_math._values import core
from cna_math.batch._types import Shape

_VERDICTS = ("ContainmentType", "PlaneIntersectionType")
_NUMBERS = {Category.BOOLEAN: "?", Category.ENUM: "i", Category.OPTIONAL_FLOAT: "f"}
CLASSES: dict[str, type] = {
    name: getattr(core, name) for name, kind in TYPES.items() if kind.category is Category.STRUCT
}
_TYPE_NAMES = {cls: name for name, cls in CLASSES.items()}
_FRACTIONS = {"Vector2", "Vector3", "Vector4"}
_OF_FRACTIONS = {"Color"} | {
    name for name, layout in LAYOUTS.items() if layout.coding in (UNIT, SIGNED_UNIT)
}
OF_BYTES = frozenset({"Color", "Byte4"})
"""The packed types whose bytes are their four numbers, as `numpy.array` of a value gives them."""


class Element(NamedTuple):
    """One value of a type, as the last axes of an array."""

    type_name: str
    dtype: np.dtype[Any]
    shape: Shape

    @property
    def value_class(self) -> type | None:
        """The type's own class, unless it is a number."""
        return CLASSES.get(self.type_name)

    def takes(self, type_name: str) -> bool:
        """Whether values of a type may stand for it: its own, its rows, or a frustum's matrix."""
        kind = TYPES[type_name].narrow or TYPES[type_name]
        is_row = len(self.shape) == 2 and kind.name == f"Vector{self.shape[1]}"
        is_source = (self.type_name, kind.name) == ("BoundingFrustum", "Matrix")
        return kind.name == self.type_name or is_row or is_source


@cache
def element_of(type_name: str) -> Element:
    """A colour or packed vector is one word, and a struct of floats and integers is a record."""
    kind = TYPES[type_name]
    if kind.item_format == "B":
        return Element(type_name, np.dtype(f"u{kind.size}"), ())
    if kind.fields and not kind.item_format:
        fields = [(field.name, element_of(field.type.name).dtype) for field in kind.fields]
        return Element(type_name, np.dtype(fields, align=True), ())
    code = kind.item_format or ("B" if type_name in _VERDICTS else _NUMBERS[kind.category])
    number = np.dtype(code).str  # by its size, since C's names for integers differ between systems
    return Element(type_name, np.dtype(number), kind.shape)


def type_name_of(cls: type) -> str | None:
    """Return which of XNA's types a class is or derives from, if any."""
    for each in cls.__mro__:
        if each in _TYPE_NAMES:
            return _TYPE_NAMES[each]
    return None


class Argument(NamedTuple):
    """An operand, or a result that lies `offset` bytes into what the member's thunk writes."""

    name: str
    element: Element
    is_nullable: bool = False
    takes_numbers: bool = True  # or only values of its type
    offset: int = 0
    takes_fields: bool = False  # a value of any type serves as the array of its fields
    takes_pixels: bool = False  # unsigned bytes and shorts are fractions of their greatest

    @property
    def takes_bytes(self) -> bool:
        """Whether a `Color` or a `Byte4` serves as four numbers from 0 to 255."""
        return self.takes_fields and self.element.dtype.kind == "f" and not self.takes_pixels

    def takes(self, type_name: str) -> bool:
        """Whether values of a type may be given."""
        if self.element.takes(type_name):
            return True
        if type_name in OF_BYTES:
            return self.takes_bytes
        is_array = TYPES[type_name].item_format in ("f", "d", "i")
        return self.takes_fields and is_array and type_name != "BoundingFrustum"


class Overload(NamedTuple):
    """A member of the table, over arrays. It is plain data, which Dask can send to a worker."""

    member: str
    operands: tuple[Argument, ...]
    results: tuple[Argument, ...]


def _results(kind: Type) -> tuple[Argument, ...]:
    if kind.category is not Category.PARTS:
        return (Argument("out", element_of(kind.name)),)
    return tuple(
        Argument(f"out[{place}]", element_of(part.type.name), offset=part.offset)
        for place, part in enumerate(kind.fields)
    )


def overload_of(member: Member, names: Sequence[str] = ()) -> Overload:
    """Return a member with XNA's names for its operands, or with these for the last of them.

    Names are given for a function that has a name of its own. It takes any value as its fields.
    """
    parameters = member.operands[-len(names) :]
    labels = names or [each.name for each in parameters]
    operands = tuple(
        Argument(
            label,
            element_of(each.type.name),
            each.is_nullable,
            takes_fields=bool(names),
            takes_pixels=member.result.name in _OF_FRACTIONS and each.type.name in _FRACTIONS,
        )
        for label, each in zip(labels, parameters, strict=True)
    )
    return Overload(member.name, operands, _results(member.result))
