"""`Transform` and `TransformNormal`: of one vector, of an array, and of a range of an array."""

from cna_math._members.computation import Handler, Kernel
from cna_math._members.model import TYPES, Type

NOT_UNIT = "The quaternion is not normalised for you: one of another length than 1 also distorts."
_ARRAYS = (
    "The source is an iterable of vectors or a numpy array with a row for each, and the "
    "destination is a list, whose slots are replaced, or a numpy array of floats. An array that "
    "is too short raises `ArgumentException`, and a negative index `IndexOutOfRangeException`."
)


def _add_array_forms(kind: Type, name: str, by: str, whole: Kernel, ranged: Kernel) -> None:
    kind.static(
        f"Void {name}(T[] sourceArray, ref {by}, T[] destinationArray)",
        Handler("transform_array", whole, is_for_items=True),
        "Transforms each item of an array into another.",
        _ARRAYS,
    )
    kind.static(
        f"Void {name}(T[] sourceArray, Int32 sourceIndex, ref {by}, "
        "T[] destinationArray, Int32 destinationIndex, Int32 length)",
        Handler("transform_range", ranged, is_for_items=True),
        "Transforms a range of an array's items into another.",
        _ARRAYS,
    )


def _add_by_matrix(kind: Type, name: str, source: Type, parameter: str) -> None:
    translates = parameter == "position"
    width, given = kind.size // 4, source.size // 4

    def kernel(item: str) -> Kernel:
        arguments = f"{item}.lane, {given}, matrix, {translates}, result.lane, {width}"
        return Kernel("matrix.transform", arguments, takes_wide=True)

    summary = f"The {parameter} times a matrix"
    if name != "Transform":
        summary += ", without its translation"
    notes = "The result is not divided by W." if translates and width < 4 else ""
    declaration = f"T {name}({source.name} {parameter}, Matrix matrix)"
    kind.static(declaration, kernel(parameter), f"{summary}.", notes).with_out()
    if source is kind:
        _add_array_forms(kind, name, "Matrix matrix", kernel("item"), kernel("item"))


def rotating(item: str, given: int, stored: str, width: int) -> Kernel:
    arguments = f"{item}.lane, {given}, rotation, form.stored, result.lane, {width}"
    return Kernel("rotation.rotate", arguments, stored=f"rotation.{stored}")


def _add_by_quaternion(kind: Type, source: Type, stored: str) -> None:
    width = kind.size // 4
    kind.static(
        f"T Transform({source.name} value, Quaternion rotation)",
        rotating("value", source.size // 4, stored, width),
        "The value turned by a quaternion.",
        NOT_UNIT,
    ).with_out(stored=f"rotation.{stored}_REF")
    if source is kind:
        whole, ranged = (
            rotating("item", width, stored + end, width) for end in ("_ARRAY", "_RANGE")
        )
        _add_array_forms(kind, "Transform", "Quaternion rotation", whole, ranged)


def declare() -> None:
    vector2, vector3, vector4 = (TYPES[f"Vector{width}"] for width in (2, 3, 4))
    for kind in vector2, vector3:
        _add_by_matrix(kind, "Transform", kind, "position")
        _add_by_matrix(kind, "TransformNormal", kind, "normal")
        _add_by_quaternion(kind, kind, kind.name.upper())
    _add_by_matrix(vector4, "Transform", vector4, "vector")
    _add_by_matrix(vector4, "Transform", vector3, "position")
    _add_by_matrix(vector4, "Transform", vector2, "position")
    _add_by_quaternion(vector4, vector4, "VECTOR4")
    _add_by_quaternion(vector4, vector3, "VECTOR4_FROM_3")
    _add_by_quaternion(vector4, vector2, "VECTOR4_FROM_2")
