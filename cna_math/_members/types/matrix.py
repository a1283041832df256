"""Matrix: its fields, rows and algebra. The `Create…` members are in `matrix_builders.py`."""

from cna_math._members.computation import Kernel, on_lanes
from cna_math._members.model import Category, Delivery, Type
from cna_math._members.structs import (
    add_constant,
    add_object_members,
    add_part,
    add_property,
    declare_floats,
    declare_struct,
)
from cna_math._members.types import arithmetic
from cna_math._members.types.arithmetic import BY_RECIPROCAL, BY_ZERO, add_arithmetic
from cna_math._members.types.transforms import NOT_UNIT

_PAIR = "T matrix1, T matrix2"
_ROWS = ("Right", "Left"), ("Up", "Down"), ("Backward", "Forward"), ("Translation", None)
_DECOMPOSE = (
    "It fails on a shear, with an identity rotation but with the scale and translation filled. A "
    "mirrored matrix gets a negative scale on its longest axis, whichever axis was mirrored."
)


def declare_fields() -> None:
    entries = [(f"M{i}{j}", f"Row {i}, column {j}.") for i in "1234" for j in "1234"]
    summary = "A 4x4 matrix for row vectors, with its translation in row four."
    declare_floats("Matrix", "Mat4", summary, entries).shape = (4, 4)


def _add_rows(kind: Type) -> None:
    for row, (name, opposite) in enumerate(_ROWS):
        summary = f"A copy of the first three entries of row {row + 1}"
        add_part(kind, f"Vector3 {name}", f"{summary}.", 16 * row, settable=True)
        if opposite:
            get = Kernel("vector.negate", f"this.row[{row}].xyz")
            change = Kernel("matrix.with_row", f"this, {row}, vector.negate(value)")
            add_property(kind, f"Vector3 {opposite}", f"{summary}, negated.", get, change)


def _add_operators(kind: Type) -> None:
    product = Kernel("matrix.multiply", vector_path="paths.multiply")
    about = "The product, which applies the first matrix and then the second."
    add_arithmetic(kind, "Multiply", _PAIR, product, about)
    for name, listed, function, *text in (
        ("Negate", "T matrix", "negate", "Each entry negated."),
        ("Add", _PAIR, "add", "The sum."),
        ("Subtract", _PAIR, "subtract", "The difference."),
        ("Multiply", "T matrix1, Single scaleFactor", "scale", "Each entry times a number."),
        ("Divide", _PAIR, "divide", "Each entry over its counterpart.", BY_ZERO),
        ("Divide", "T matrix1, Single divider", "divide_by", "Over a number.", BY_RECIPROCAL),
    ):
        add_arithmetic(kind, name, listed, on_lanes(f"lanes.{function}"), *text)
    arithmetic.add_left_scaling(kind, takes_wide=False)


def _add_decompose(kind: Type) -> None:
    parts = "Boolean success", "Vector3 scale", "Quaternion rotation", "Vector3 translation"
    results = declare_struct("Decomposition", "decompose.Parts", "", [(each, "") for each in parts])
    results.category = Category.PARTS
    kernel = Kernel("decompose.parts")
    kind.method(
        "Decomposition Decompose()",
        kernel,
        "Splits it into a tuple of success, scale, rotation and translation.",
        _DECOMPOSE,
    )
    kind.method(
        "Boolean Decompose(out Vector3 scale, out Quaternion rotation, out Vector3 translation)",
        kernel,
        "Splits it into three destinations, and says whether it succeeded.",
        _DECOMPOSE,
    ).computing("Decomposition", Delivery.INTO_DESTINATIONS)


def declare(kind: Type) -> None:
    add_object_members(kind, sides=("matrix1", "matrix2"))
    add_constant(kind, "Identity", *[int(i == j) for i in range(4) for j in range(4)])
    _add_rows(kind)
    _add_operators(kind)
    _add_decompose(kind)
    kind.static(
        f"T Lerp({_PAIR}, Single amount)", on_lanes("lanes.lerp"), *arithmetic.LERP
    ).with_out()
    kind.static(
        "T Transpose(T matrix)", Kernel("matrix.transpose"), "A copy with rows as columns."
    ).with_out()
    kind.method("Single Determinant()", Kernel("matrix.determinant"), "The determinant.")
    kind.static(
        "T Invert(T matrix)",
        Kernel("matrix.invert", vector_path="paths.invert"),
        "The inverse.",
        "A singular matrix gives infinities and NaN, and raises nothing.",
    ).with_out()
    kind.static(
        "T Transform(T value, Quaternion rotation)",
        Kernel("rotation.rotate_rows", stored="rotation.MATRIX"),
        "The matrix followed by a rotation.",
        NOT_UNIT,
    ).with_out(stored="rotation.MATRIX_REF")
