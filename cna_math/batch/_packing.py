"""Colours and packed vectors, as arrays of their `PackedValue`s."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cna_math import Color, packed_vector
from cna_math.batch._gufuncs import call
from cna_math.batch._operands import Floats, Operand

_TYPES = (Color, *(getattr(packed_vector, name) for name in packed_vector.__all__))


def _name(packed_type: type) -> str:
    if not any(packed_type is each for each in _TYPES):
        raise TypeError("packed_type must be Color or a class of cna_math.packed_vector")
    return packed_type.__name__


def pack(vectors: Operand, packed_type: type, out: NDArray[Any] | None = None) -> NDArray[Any]:
    """`PackFromVector4(Vector4)` of (..., 4), or the constructor, given just the type's own lanes.

    The result is unsigned integers of the type's size.
    """
    return call(f"pack {_name(packed_type)}", (vectors,), out)


def unpack(words: Operand, packed_type: type, out: Floats | None = None) -> Floats:
    """`ToVector4()` of each packed value, as (..., 4)."""
    return call(f"unpack {_name(packed_type)}", (words,), out)


def pack_color(vectors: Operand, out: NDArray[np.uint32] | None = None) -> NDArray[np.uint32]:
    """`new Color(Vector4)` or `new Color(Vector3)`, as AABBGGRR words."""
    return pack(vectors, Color, out)


def unpack_color(words: Operand, out: Floats | None = None) -> Floats:
    """`Color.ToVector4()` of each AABBGGRR word."""
    return unpack(words, Color, out)
