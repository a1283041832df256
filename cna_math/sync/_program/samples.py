"""A type is known by a sample: a value that an expression had, or could have."""

import copy
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import cna_math
from cna_math import Color, Point, Quaternion, Rectangle, Vector2, Vector3, Vector4, clr
from cna_math.clr._struct import fields_of, is_game_struct

UNKNOWN: Any = type("Unknown", (), {})()
AMBIGUOUS: Any = type("Ambiguous", (), {})()
"""The sample of what has types that no one variable of C# could hold, as a float and a vector."""
COLLECTIONS = frozenset({list, tuple, dict, set, frozenset, deque, clr.Dictionary, clr.HashSet})

_LANES = {float: 0b1, Vector2: 0b11, Vector3: 0b111, Vector4: 0b1111, Quaternion: 0b1111}
# The structs that the JIT can split into registers, with how many scalars each has.
_SCALARS = {Vector2: 2, Vector3: 3, Vector4: 4, Quaternion: 4}
_SCALARS |= {Point: 2, Rectangle: 4, Color: 1, clr.TimeSpan: 1}
_MOST_SCALARS = 4
_LARGE_STRUCTS = ("Matrix", "Plane", "Ray", "BoundingBox", "BoundingSphere", "Viewport")
STRUCTS = frozenset({*_SCALARS, *(getattr(cna_math, name) for name in _LARGE_STRUCTS)})
_WIDE = (clr.WideNumber, clr.WideVector2, clr.WideVector3, clr.WideVector4, clr.WideQuaternion)
_LAST_EXACT_INTEGER = 2**24
_ITEMS_LOOKED_AT = 16


def is_wide(value: Any) -> bool:
    """Whether a value is of one of the types that `wide` gives."""
    return type(value) in _WIDE


def plain(value: Any) -> Any:
    """Return a value as a sample: never wide, and a number as one of Python's own."""
    if is_wide(value):
        return clr.f32(value)
    if isinstance(value, Real) and not isinstance(value, int):
        return int(value) if isinstance(value, Integral) else float(value)
    return value


def is_own_struct(sample: Any) -> bool:
    """Whether a sample is of a class that the port marks with `clr.struct`."""
    return is_game_struct(type(sample))


def is_xna_struct(sample: Any) -> bool:
    """Whether a sample is of a value type of XNA's."""
    return type(sample) in STRUCTS


def is_struct(sample: Any) -> bool:
    """Whether a sample is of a value type, XNA's or the port's."""
    return is_xna_struct(sample) or is_own_struct(sample)


def fields(sample: Any) -> list[str]:
    """Return the names of a vector's components, or of the fields of one of the port's structs."""
    if is_own_struct(sample):
        return list(fields_of(sample))
    return list("XYZW"[: lanes(sample).bit_length()]) if is_xna_struct(sample) else []


def scalars(sample: Any) -> int:
    """Return how many registers a struct would take, or 0 if it never gets any."""
    if not is_own_struct(sample):
        return _SCALARS.get(type(sample), 0)
    values = fields_of(sample).values()
    return 0 if len(values) > _MOST_SCALARS or any(map(is_struct, values)) else len(values)


def lanes(sample: Any) -> int:
    """Return the mask of all the parts of a real number, a vector or a small struct, or else 0."""
    return (1 << scalars(sample)) - 1 if is_own_struct(sample) else _LANES.get(type(sample), 0)


def is_number(sample: Any) -> bool:
    """Whether a sample is an integer or a real number."""
    return isinstance(sample, int | float)


def is_large_integer(sample: Any) -> bool:
    """Whether a sample is an integer that a float may not hold exactly."""
    return type(sample) is int and abs(sample) > _LAST_EXACT_INTEGER


def is_known(sample: Any) -> bool:
    """Whether a sample stands for one type."""
    return sample is not UNKNOWN and sample is not AMBIGUOUS


def kind(sample: Any) -> str:
    """Name a sample's type, if that bears on how it is marked. All numbers are of one kind."""
    if is_number(sample):
        return "number"
    return type(sample).__qualname__ if is_struct(sample) or sample is AMBIGUOUS else ""


def _rank(sample: Any) -> int:
    if sample is UNKNOWN or sample is None:
        return 0 if sample is UNKNOWN else 1
    if isinstance(sample, int):
        return 3 if is_large_integer(sample) else 2
    return 2 if type(sample) in COLLECTIONS and not sample else 4


def best(samples: Iterable[Any]) -> Any:
    """Return the most telling sample, or the first of them. 0.5 tells more than 0."""
    return max(samples, key=_rank, default=UNKNOWN)


def joined(samples: Sequence[Any]) -> Any:
    """Return the sample of what can be any of several."""
    kinds = {kind(each) for each in samples} - {""}
    if len(kinds) > 1 and any(lanes(each) or each is AMBIGUOUS for each in samples):
        return AMBIGUOUS
    return best(samples)


def guessed(items: Any) -> Any:
    """Return the sample of one item, given that of all. Of mixed items, it may be any."""
    return UNKNOWN if items is AMBIGUOUS else items


def refined(seen: Any, declared: Any) -> Any:
    """Return the sample of a read. What has only been seen as 0 may be a float."""
    if seen is UNKNOWN or (seen is None and declared is not UNKNOWN):
        return declared
    return best([seen, declared]) if is_number(seen) and is_number(declared) else seen


def items(collection: Any) -> list[Any]:
    """Return samples of a collection's first items."""
    if not isinstance(collection, (*COLLECTIONS, range)):
        return []
    if isinstance(collection, Mapping):
        collection = collection.values()
    return [plain(each) for each in itertools.islice(collection, _ITEMS_LOOKED_AT)]


def content(sample: Any) -> Any:
    """Return the sample of a collection's items, and any other sample as it is."""
    return guessed(joined(items(sample))) if type(sample) in COLLECTIONS else sample


def attempt(function: Callable[..., Any], samples: Sequence[Any]) -> Any:
    """Return a sample of the result of a function that is not the port's own."""
    for sample in samples:
        if not is_known(sample):
            return sample
    # A sample's value means nothing, so it must not be a zero or outside of a domain.
    safe = [0.5 if type(s) is float else (s or 1) if type(s) is int else s for s in samples]
    try:
        return plain(function(*(copy.copy(s) if is_xna_struct(s) else s for s in safe)))
    except Exception:  # the port's own code stops at its first probe
        return UNKNOWN


def stored(number: float) -> float:
    """Return what a variable holds of a number: a float is rounded."""
    return clr.f32(number) if type(number) is float else number
