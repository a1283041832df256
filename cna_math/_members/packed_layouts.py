"""The 17 packed vector types, as a table of lanes."""

from typing import NamedTuple

# The codings of `_kernels/packing.pxd`, in its order.
UNIT, SIGNED_UNIT, WHOLE, SIGNED_WHOLE, HALF = range(5)

Lanes = tuple[int, int, int, int]


class Layout(NamedTuple):
    """How X, Y, Z and W are coded, and the width and place of each. A width of 0 means absent."""

    coding: int
    bits: Lanes
    shift: Lanes
    summary: str

    @property
    def size(self) -> int:
        """The bytes in the packed value."""
        return sum(self.bits) // 8

    @property
    def lanes(self) -> list[int]:
        """The indices of the lanes that are present."""
        return [lane for lane, bits in enumerate(self.bits) if bits]


def _even(coding: int, count: int, bits: int, summary: str) -> Layout:
    x, y, z, w = (bits if lane < count else 0 for lane in range(4))
    return Layout(coding, (x, y, z, w), (0, x, x + y, x + y + z), summary)


LAYOUTS = {
    "Alpha8": Layout(UNIT, (0, 0, 0, 8), (0, 0, 0, 0), "An alpha from 0 to 1, in 8 bits."),
    "Bgr565": Layout(UNIT, (5, 6, 5, 0), (11, 5, 0, 0), "A colour in 5, 6 and 5 bits."),
    "Bgra4444": Layout(UNIT, (4, 4, 4, 4), (8, 4, 0, 12), "A colour and alpha, 4 bits each."),
    "Bgra5551": Layout(
        UNIT, (5, 5, 5, 1), (10, 5, 0, 15), "A colour, 5 bits each, and 1 of alpha."
    ),
    "Byte4": _even(WHOLE, 4, 8, "Four whole numbers from 0 to 255."),
    "HalfSingle": _even(HALF, 1, 16, "A 16-bit float, with no infinity or NaN."),
    "HalfVector2": _even(HALF, 2, 16, "Two 16-bit floats, with no infinity or NaN."),
    "HalfVector4": _even(HALF, 4, 16, "Four 16-bit floats, with no infinity or NaN."),
    "NormalizedByte2": _even(SIGNED_UNIT, 2, 8, "Two numbers from -1 to 1, 8 bits each."),
    "NormalizedByte4": _even(SIGNED_UNIT, 4, 8, "Four numbers from -1 to 1, 8 bits each."),
    "NormalizedShort2": _even(SIGNED_UNIT, 2, 16, "Two numbers from -1 to 1, 16 bits each."),
    "NormalizedShort4": _even(SIGNED_UNIT, 4, 16, "Four numbers from -1 to 1, 16 bits each."),
    "Rg32": _even(UNIT, 2, 16, "Two numbers from 0 to 1, 16 bits each."),
    "Rgba1010102": Layout(
        UNIT, (10, 10, 10, 2), (0, 10, 20, 30), "A colour, 10 bits each, and 2 of alpha."
    ),
    "Rgba64": _even(UNIT, 4, 16, "A colour and alpha, 16 bits each."),
    "Short2": _even(SIGNED_WHOLE, 2, 16, "Two whole numbers from -32768 to 32767."),
    "Short4": _even(SIGNED_WHOLE, 4, 16, "Four whole numbers from -32768 to 32767."),
}
_COLOR = _even(UNIT, 4, 8, "")


def layout_of(type_name: str) -> Layout:
    """Return a packed vector's layout, or that of `Color`."""
    return _COLOR if type_name == "Color" else LAYOUTS[type_name]
