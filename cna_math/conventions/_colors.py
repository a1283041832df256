"""The sRGB curve, and the orders of a colour's bytes within a word."""

from operator import index

from cna_math import Color, Vector4
from cna_math.conventions._operands import require


def srgb_to_linear(byte: int) -> float:
    """Return the light, from 0 to 1, that an sRGB byte stands for."""
    if not 0 <= index(byte) <= 255:
        raise ValueError(f"an sRGB byte lies from 0 to 255, not at {byte}")
    coded = index(byte) / 255
    return coded / 12.92 if coded <= 0.04045 else float(((coded + 0.055) / 1.055) ** 2.4)


def linear_to_srgb(light: float) -> int:
    """Return the nearest sRGB byte. Light is clamped from 0 to 1, and NaN is 0."""
    light = float(min(light, 1)) if light > 0 else 0.0
    return round(
        255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055)
    )


def color_to_linear(color: Color) -> Vector4:
    """Return an sRGB colour as linear light. Alpha is linear already."""
    red, green, blue = map(srgb_to_linear, require(color, Color)[:3])
    return Vector4(red, green, blue, color.ToVector4().W)


def color_from_linear(light: Vector4) -> Color:
    """Return linear light as an sRGB colour."""
    red, green, blue = map(linear_to_srgb, require(light, Vector4)[:3])
    return Color(red, green, blue, Color(light).A)


def _reordered(word: int, source: str, target: str) -> int:
    channels = dict(zip(source, index(word).to_bytes(4), strict=True))
    return int.from_bytes(channels[name] for name in target)


def abgr_to_argb(word: int) -> int:
    """Return AABBGGRR, which is `Color.PackedValue`, as AARRGGBB."""
    return _reordered(word, "ABGR", "ARGB")


def argb_to_abgr(word: int) -> int:
    """Return AARRGGBB as AABBGGRR."""
    return _reordered(word, "ARGB", "ABGR")


def abgr_to_rgba(word: int) -> int:
    """Return AABBGGRR as RRGGBBAA."""
    return _reordered(word, "ABGR", "RGBA")


def rgba_to_abgr(word: int) -> int:
    """Return RRGGBBAA as AABBGGRR."""
    return _reordered(word, "RGBA", "ABGR")
