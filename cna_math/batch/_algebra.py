"""Vectors (..., 2 to 4), quaternions (..., 4) and matrices (..., 4, 4)."""

import numpy as np

from cna_math.batch._gufuncs import call, parents_first
from cna_math.batch._operands import Floats, Operand, is_lazy


def transform(points: Operand, matrix: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Transform(Vector3, Matrix)`, or `Vector2`'s or `Vector4`'s own, by the last axis."""
    return call("transform", (points, matrix), out)


def transform_normal(normals: Operand, matrix: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.TransformNormal(Vector3, Matrix)`, or `Vector2`'s."""
    return call("transform_normal", (normals, matrix), out)


def rotate(vectors: Operand, rotation: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Transform(Vector3, Quaternion)`, or `Vector2`'s or `Vector4`'s own: by value."""
    return call("rotate", (vectors, rotation), out)


def multiply(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Matrix.Multiply(Matrix, Matrix)`."""
    return call("multiply", (a, b), out)


def invert(matrices: Operand, out: Floats | None = None) -> Floats:
    """`Matrix.Invert(Matrix)`: by value, which rounds otherwise than the `out` form."""
    return call("invert", (matrices,), out)


def dot(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Dot(Vector3, Vector3)`, or `Vector2`'s or `Vector4`'s."""
    return call("dot", (a, b), out)


def cross(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Cross(Vector3, Vector3)`."""
    return call("cross", (a, b), out)


def length(vectors: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Length()`, or `Vector2`'s or `Vector4`'s."""
    return call("length", (vectors,), out)


def distance(a: Operand, b: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Distance(Vector3, Vector3)`, or `Vector2`'s or `Vector4`'s."""
    return call("distance", (a, b), out)


def normalize(vectors: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Normalize(Vector3)`, or `Vector2`'s or `Vector4`'s."""
    return call("normalize", (vectors,), out)


def lerp(a: Operand, b: Operand, amount: Operand, out: Floats | None = None) -> Floats:
    """`Vector3.Lerp(Vector3, Vector3, Single)`, or `Vector2`'s or `Vector4`'s."""
    return call("lerp", (a, b, amount), out)


def slerp(a: Operand, b: Operand, amount: Operand, out: Floats | None = None) -> Floats:
    """`Quaternion.Slerp(Quaternion, Quaternion, Single)`."""
    return call("slerp", (a, b, amount), out)


def world_matrices(local: Operand, parents: Operand, out: Floats | None = None) -> Floats:
    """`Matrix.Multiply(Matrix, Matrix)` of each node's local matrix and its parent's world matrix.

    `local` is (..., n, 4, 4). `parents` holds n indices in any order, with -1 for a root.
    """
    local, parents = local if is_lazy(local) else np.asarray(local), np.asarray(parents)
    count = parents.size
    if parents.dtype.kind not in "iu" and count:
        raise TypeError(f"world_matrices: parents must be integers, not {parents.dtype}")
    if parents.ndim != 1 or local.shape[-3:] != (count, 4, 4):
        raise ValueError(
            "world_matrices: local and parents must have shapes (..., n, 4, 4) and (n,), "
            f"not {local.shape} and {parents.shape}"
        )
    for node in np.flatnonzero((parents < -1) | (parents >= count))[:1]:
        raise ValueError(f"world_matrices: parents[{node}] is {parents[node]}, which is no node")
    parents = parents.astype(np.intp)
    order = parents_first(parents)
    return call("world_matrices", (local, np.stack([order, parents[order]], -1)), out)
