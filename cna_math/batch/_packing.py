"""Colours and packed vectors, as arrays of their `PackedValue`s."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cna_math import Color
from cna_math._members import by_name
from cna_math._members.packed_layouts import LAYOUTS
from cna_math.batch._elements import Overload, element_of, overload_of
from cna_math.batch._function import Function, named
from cna_math.batch._loops import Loop
from cna_math.batch._types import Floats, Operand, Words

_NAMES = {element_of(name).value_class: name for name in ["Color", *LAYOUTS]}


def _name(packed_type: type) -> str:
    if not isinstance(packed_type, type) or packed_type not in _NAMES:
        raise TypeError("packed_type must be Color or a class of cna_math.packed_vector")
    return _NAMES[packed_type]


def _from_vectors(member: str, **changes: Any) -> Overload:
    overload = overload_of(by_name()[member], ["vectors"])
    return overload._replace(operands=(overload.operands[0]._replace(**changes),))


def _from_own_lanes(name: str) -> Overload:
    """The constructor. Where it takes a lone float, that comes as a vector of one."""
    width = 3 if name == "Color" else len(LAYOUTS[name].lanes)
    if width > 1:
        return _from_vectors(f"{name}.new(Vector{width})")
    lane = element_of("Single")._replace(shape=(1,))
    return _from_vectors(f"{name}.new(Single)", element=lane, takes_pixels=name == "Alpha8")


@cache
def _packer(name: str) -> Function[Any]:
    from_four = f"{name}.new(Vector4)"
    overloads = [
        _from_own_lanes(name),
        _from_vectors(from_four if from_four in by_name() else f"{name}.PackFromVector4(Vector4)"),
        _from_vectors(f"{name}.new({name})", takes_numbers=False, takes_fields=False),
    ]
    return Function(f"pack {name}", map(Loop, overloads))


@cache
def _unpacker(name: str) -> Function[Floats]:
    return named(f"unpack {name}(words)", f"{name}.ToVector4()")


_PACK_COLOR: Function[NDArray[np.uint32]] = _packer("Color")


def pack(vectors: Operand, packed_type: type, out: Words | None = None) -> Words:
    """`PackFromVector4(Vector4)` of (..., 4), or the constructor, given just the type's own lanes.

    The result is unsigned integers of the type's size. Values of the type itself keep their bits.
    Where the type holds fractions, an array of `uint8` or `uint16` is a picture: its greatest is 1.
    """
    packer: Function[Words] = _packer(_name(packed_type))
    return packer.call((vectors,), out)


def unpack(words: Operand, packed_type: type, out: Floats | None = None) -> Floats:
    """`ToVector4()` of each packed value, as (..., 4)."""
    return _unpacker(_name(packed_type)).call((words,), out)


def pack_color(vectors: Operand, out: NDArray[np.uint32] | None = None) -> NDArray[np.uint32]:
    """`new Color(Vector4)` or `new Color(Vector3)`, as AABBGGRR words.

    A `Color` gives its own word, and an array of `uint8` keeps its bytes.
    """
    return _PACK_COLOR.call((vectors,), out)


def unpack_color(words: Operand, out: Floats | None = None) -> Floats:
    """`Color.ToVector4()` of each AABBGGRR word."""
    return unpack(words, Color, out)
