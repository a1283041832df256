"""Vectors (..., 2 to 4), quaternions (..., 4) and matrices (..., 4, 4)."""

from cna_math.batch._function import Function, named
from cna_math.batch._types import Floats, Operand

_VECTORS = ("Vector2", "Vector3", "Vector4")


def _for_each(declaration: str, member: str, *types: str) -> Function[Floats]:
    """Return a member of several types, which `{0}` stands for, as one function."""
    return named(declaration, *map(member.format, types))


_TRANSFORM = _for_each("transform(points, matrix)", "{0}.Transform({0}, Matrix)", *_VECTORS)
_TRANSFORM_NORMAL = _for_each(
    "transform_normal(normals, matrix)", "{0}.TransformNormal({0}, Matrix)", "Vector2", "Vector3"
)
_ROTATE = _for_each("rotate(vectors, rotation)", "{0}.Transform({0}, Quaternion)", *_VECTORS)
_MULTIPLY = _for_each("multiply(a, b)", "{0}.Multiply({0}, {0})", "Matrix")
_INVERT = _for_each("invert(matrices)", "{0}.Invert({0})", "Matrix")
_DOT = _for_each("dot(a, b)", "{0}.Dot({0}, {0})", *_VECTORS)
_CROSS = _for_each("cross(a, b)", "{0}.Cross({0}, {0})", "Vector3")
_LENGTH = _for_each("length(vectors)", "{0}.Length()", *_VECTORS)
_DISTANCE = _for_each("distance(a, b)", "{0}.Distance({0}, {0})", *_VECTORS)
_NORMALIZE = _for_each("normalize(vectors)", "{0}.Normalize({0})", *_VECTORS)
_LERP = _for_each("lerp(a, b, amount)", "{0}.Lerp({0}, {0}, Single)", *_VECTORS)
_SLERP = _for_each("slerp(a, b, amount)", "{0}.Slerp({0}, {0}, Single)", "Quaternion")


def transform(points: Operand, matrix: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Transform(Vector3, Matrix)`, or `Vector2`'s or `Vector4`'s own, by the last axis."""
    return _TRANSFORM.call((points, matrix), out)


def transform_normal(normals: Operand, matrix: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.TransformNormal(Vector3, Matrix)`, or `Vector2`'s."""
    return _TRANSFORM_NORMAL.call((normals, matrix), out)


def rotate(vectors: Operand, rotation: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Transform(Vector3, Quaternion)`, or `Vector2`'s or `Vector4`'s own: by value."""
    return _ROTATE.call((vectors, rotation), out)


def multiply(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Matrix.Multiply(Matrix, Matrix)`."""
    return _MULTIPLY.call((a, b), out)


def invert(matrices: Operand, out: Floats | None = None) -> Floats:
    """`Matrix.Invert(Matrix)`."""
    return _INVERT.call((matrices,), out)


def dot(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Dot(Vector3, Vector3)`, or `Vector2`'s, `Vector4`'s or `Quaternion`'s."""
    return _DOT.call((a, b), out)


def cross(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Cross(Vector3, Vector3)`."""
    return _CROSS.call((a, b), out)


def length(vectors: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Length()`, or `Vector2`'s, `Vector4`'s or `Quaternion`'s."""
    return _LENGTH.call((vectors,), out)


def distance(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Distance(Vector3, Vector3)`, or `Vector2`'s or `Vector4`'s."""
    return _DISTANCE.call((a, b), out)


def normalize(vectors: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Normalize(Vector3)`, or `Vector2`'s, `Vector4`'s or `Quaternion`'s."""
    return _NORMALIZE.call((vectors,), out)


def lerp(a: Operand, b: Operand, amount: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Lerp(Vector3, Vector3, Single)`, or `Vector2`'s or `Vector4`'s."""
    return _LERP.call((a, b, amount), out)


def slerp(a: Operand, b: Operand, amount: Operand, out: Floats | None = None) -> Floats:
    """`Quaternion.Slerp(Quaternion, Quaternion, Single)`."""
    return _SLERP.call((a, b, amount), out)
