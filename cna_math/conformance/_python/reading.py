"""Reading a library's objects as numbers: by their fields, or else by iteration."""

import numbers as abstract
from collections.abc import Iterable, Iterator
from ctypes import c_float
from functools import cache
from itertools import islice
from typing import Any

from cna_math._members.packed_layouts import LAYOUTS
from cna_math.conformance._cases.shapes import ENUMS, NULL, Numbers, Shape, shape_of
from cna_math.conformance._objects import class_named
from cna_math.conformance._python.library import Library, spelling

_MOST_ITEMS = 100_000  # so that an endless iterator is a wrong answer and no hang
_COMPOUNDS = {
    "Plane": {"Normal": "Vector3", "D": "Single"},
    "Ray": {"Position": "Vector3", "Direction": "Vector3"},
    "BoundingBox": {"Min": "Vector3", "Max": "Vector3"},
    "BoundingSphere": {"Center": "Vector3", "Radius": "Single"},
    "BoundingFrustum": {"Matrix": "Matrix"},
    "CurveKey": {
        **dict.fromkeys(["Position", "Value", "TangentIn", "TangentOut"], "Single"),
        "Continuity": "CurveContinuity",
    },
    "Curve": {
        "PreLoop": "CurveLoopType",
        "PostLoop": "CurveLoopType",
        "Keys": "CurveKeyCollection",
    },
}


@cache
def parts_of(type_name: str) -> dict[str, str]:
    """Return the type of each of a struct's fields, or nothing for a number or a collection."""
    if type_name in _COMPOUNDS:
        return _COMPOUNDS[type_name]
    words = shape_of(type_name).head
    if type_name == "Color" or type_name in LAYOUTS:
        return {"PackedValue": "UInt64" if words[0].code == "Q" else "UInt32"}
    return {word.name: "Single" if word.code == "f" else "Int32" for word in words if word.name}


def _flattened(value: Any, depth: int = 2) -> Iterator[Any]:
    for item in islice(value, _MOST_ITEMS):
        if isinstance(item, abstract.Number) or not depth:
            yield item
        else:
            yield from _flattened(item, depth - 1)


def _number(code: str, value: Any) -> float:
    """A double is rounded to a float, as C# would store it. An integer must be a whole number."""
    if isinstance(value, str | bytes):
        raise TypeError("text is not a number")
    if code == "f":
        return c_float(float(value)).value
    whole = int(value)
    if isinstance(value, abstract.Real) and float(value) % 1:
        raise TypeError("a fraction is not an integer")
    return whole


class Reader:
    """Reads one library's objects."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._fields: dict[tuple[type, Iterable[str]], list[str]] = {}

    def text(self, type_name: str, value: Any) -> str:
        """Return a value as a clean field. One that is not of this type raises any exception."""
        shape = shape_of(type_name)
        if type_name == "String":
            return '"' + str.translate(value, {0: "\\0", 10: "\\n", 13: "\\r"}) + '"'
        if value is None and shape.nullable:
            return NULL
        return shape.text(self._read(shape, value))

    def _attributes(self, value: Any, names: Iterable[str]) -> list[str]:
        """Return how an object spells these fields, or nothing if it lacks one."""
        key = type(value), tuple(names)
        if key not in self._fields:
            found = [spelling(value, name) or "" for name in names]
            self._fields[key] = found if all(found) else []
        return self._fields[key]

    def _get(self, value: Any, names: Iterable[str]) -> list[Any]:
        fields = [getattr(value, name) for name in self._attributes(value, names)]
        return [field() if callable(field) else field for field in fields]

    def _read(self, shape: Shape, value: Any) -> Numbers:
        name, parts = shape.base, parts_of(shape.base)
        if name in self._library.type_hooks:
            items = list(self._library.type_hooks[name][1](value))
        elif parts and (fields := self._get(value, parts)):
            pairs = zip(parts.values(), fields, strict=True)
            return [each for part, field in pairs for each in self._read(shape_of(part), field)]
        elif name == "Color":
            channels = [int(_number("i", each)) for each in self._get(value, "RGBA") or value]
            if len(channels) != 4:
                raise ValueError("a colour has four channels")
            items = [int.from_bytes(bytes(channels), "little")]
        elif parts:
            items = list(_flattened(value))
        elif shape.item_type:
            item_shape = shape_of(shape.item_type)
            found = islice(self._each(value), _MOST_ITEMS)
            return [each for item in found for each in self._read(item_shape, item)]
        else:
            items = [self._enum_number(name, value) if name in ENUMS else value]
        shape.require_count(len(items))
        return [_number(word.code, item) for word, item in zip(shape.words(), items, strict=False)]

    def _each(self, collection: Any) -> Iterator[Any]:
        """A collection that keeps to XNA may have only a count and an index."""
        if hasattr(collection, "__iter__"):
            yield from collection
        else:
            (count,) = self._get(collection, ["Count"]) or [len(collection)]
            yield from (collection[index] for index in range(count))

    @staticmethod
    def _enum_number(name: str, value: Any) -> Any:
        """An enum goes by the name of its value, since a library may number them otherwise."""
        label = getattr(value, "name", value)
        found = spelling(class_named(name), label) if isinstance(label, str) else None
        return class_named(name)[found] if found else getattr(value, "value", value)
