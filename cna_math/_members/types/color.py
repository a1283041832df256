"""Color."""

from cna_math._members.computation import Kernel
from cna_math._members.model import Type
from cna_math._members.named_colors import NAMED_COLORS
from cna_math._members.structs import (
    add_constant,
    add_field_properties,
    add_object_members,
    add_part,
    declare_struct,
)

_FLOATS = "Each is clamped from 0 to 1 and rounded to the nearest of 256 steps. NaN counts as 0."
_INTEGERS = "Each is clamped from 0 to 255."


def _add_constructors(kind: Type) -> None:
    for names, opaque in ("r, g, b", True), ("r, g, b, a", False):
        integers, floats = (
            ", ".join([f"{number} {name}" for name in names.split(", ")])
            for number in ("Int32", "Single")
        )
        from_integers = Kernel("color.from_integers", f"{names}, 255" if opaque else names)
        from_floats = Kernel(
            "color.from_vector", f"vec4({names}, 1)" if opaque else f"vec4({names})"
        )
        start = "Opaque, from" if opaque else "From"
        kind.static(f"new({integers})", from_integers, f"{start} integers.", _INTEGERS)
        kind.static(f"new({floats})", from_floats, f"{start} floats, if any is one.", _FLOATS)
    kind.static(
        "new(Vector3 vector)",
        Kernel("color.from_vector", "vec4(vector.x, vector.y, vector.z, 1)"),
        "Opaque, from red, green and blue.",
        _FLOATS,
    )
    about = "From red, green, blue and alpha."
    kind.static("new(Vector4 vector)", Kernel("color.from_vector"), about, _FLOATS)


def declare() -> None:
    channels = "Red", "Green", "Blue", "Alpha"
    fields = [(f"Byte {name[0]}", f"{name}, from 0 to 255.") for name in channels]
    kind = declare_struct(
        "Color", "uint32_t", "A colour with alpha, as one word: AABBGGRR.", fields
    )
    kind.item_format, kind.shape = "B", (4,)
    _add_constructors(kind)
    add_object_members(kind)
    add_field_properties(kind)
    add_part(kind, "UInt32 PackedValue", "The word: AABBGGRR.", 0, settable=True)
    for name, word in NAMED_COLORS.items():
        add_constant(kind, name, *word.to_bytes(4, "little"))

    kind.method(
        "Void PackFromVector4(Vector4 vector)",
        Kernel("color.from_vector", "vector"),
        "Sets the colour from four floats.",
        _FLOATS,
    ).in_place()
    kind.method(
        "Vector3 ToVector3()", Kernel("color.to_vector3"), "Red, green and blue, from 0 to 1."
    )
    kind.method("Vector4 ToVector4()", Kernel("color.to_vector"), "All four channels, from 0 to 1.")
    kind.static(
        "T FromNonPremultiplied(Vector4 vector)",
        Kernel("color.premultiply_vector"),
        "The colour with red, green and blue multiplied by alpha.",
    )
    kind.static(
        "T FromNonPremultiplied(Int32 r, Int32 g, Int32 b, Int32 a)",
        Kernel("color.premultiply_integers"),
        "The colour with red, green and blue multiplied by alpha over 255, and rounded down.",
    )
    kind.static(
        "T Lerp(T value1, T value2, Single amount)",
        Kernel("color.lerp"),
        "The blend of two colours.",
        "The amount is clamped from 0 to 1, and each channel is rounded down.",
    )
    for name in "Multiply", "op_Multiply":
        kind.static(
            f"T {name}(T value, Single scale)",
            Kernel("color.multiply"),
            "All four channels scaled, alpha too.",
            "Each is rounded down and clamped. A negative or NaN scale gives transparent black.",
        )
