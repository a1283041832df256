"""The packed vectors, from their table of lanes."""

from cna_math._members.computation import Kernel
from cna_math._members.model import TYPES, Type
from cna_math._members.packed_layouts import HALF, LAYOUTS, Layout
from cna_math._members.structs import add_field_properties, add_object_members, declare_struct

_CODINGS = "UNIT", "SIGNED_UNIT", "WHOLE", "SIGNED_WHOLE", "HALF"
_WORDS = {1: "Byte", 2: "UInt16", 4: "UInt32", 8: "UInt64"}


def _add_packing(kind: Type, layout: Layout, in_cython: str) -> None:
    def packing(numbers: list[str]) -> Kernel:
        by_lane = dict(zip(layout.lanes, numbers, strict=True))
        vector = ", ".join([by_lane.get(lane, "0") for lane in range(4)])
        return Kernel("packing.pack_vector", f"vec4({vector}), {in_cython}")

    notes = (
        "A number that is too large, an infinity or a NaN becomes the greatest half of its sign."
        if layout.coding == HALF
        else "Each number is clamped to the range and rounded half to even. NaN counts as 0."
    )
    count = len(layout.lanes)
    names = list("xyzw"[:count]) if count > 1 else ["alpha" if layout.lanes == [3] else "value"]
    if count > 1:
        from_vector = packing([f"vector.{name}" for name in names])
        kind.static(f"new(Vector{count} vector)", from_vector, "Packs a vector.", notes)
    listed = ", ".join([f"Single {name}" for name in names])
    kind.static(f"new({listed})", packing(names), "Packs each number.", notes)
    kind.method(
        "Void PackFromVector4(Vector4 vector)",
        Kernel("packing.pack_vector", f"vector, {in_cython}"),
        "Packs the components that this type has.",
        notes,
    ).in_place()


def _add_unpacking(kind: Type, layout: Layout, in_cython: str) -> None:
    def unpacking(width: int) -> Kernel:
        return Kernel("packing.unpack_lanes", f"this, {in_cython}, result.lane, {width}")

    count = len(layout.lanes)
    absent = "A component that this type lacks is 0, or 1 if it is W." if count < 4 else ""
    kind.method("Vector4 ToVector4()", unpacking(4), "Unpacks it into four floats.", absent)
    if count == 1:
        name = "ToAlpha" if layout.lanes == [3] else "ToSingle"
        only = Kernel("packing.unpack_lane", f"this, {in_cython}, {layout.lanes[0]}")
        kind.method(f"Single {name}()", only, "Unpacks it.")
    elif count < 4:
        kind.method(f"Vector{count} ToVector{count}()", unpacking(count), "Unpacks it.")


def declare() -> None:
    for name, layout in LAYOUTS.items():
        word = TYPES[_WORDS[layout.size]]
        fields = [(f"{word.name} PackedValue", "The bits.")]
        kind = declare_struct(name, word.c_type, layout.summary, fields)
        kind.module, kind.item_format, kind.shape = "cna_math.packed_vector", "B", (layout.size,)
        numbers = ", ".join(map(str, layout.bits + layout.shift))
        in_cython = f"packing.layout_of(packing.{_CODINGS[layout.coding]}, {numbers})"
        _add_packing(kind, layout, in_cython)
        text = "half_text" if layout.coding == HALF else "hex_text"
        add_object_members(kind, text, hash_code=Kernel("packing.hash_code"))
        add_field_properties(kind)
        _add_unpacking(kind, layout, in_cython)
