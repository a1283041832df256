"""What kind of transformation a matrix is, and the inverses that suit each kind."""

from enum import Flag, auto

import numpy as np

from cna_math import Matrix, Quaternion, Vector3
from cna_math.conventions._operands import matrix_of, require, rows_of

_TOLERANCE = 1e-5
_SINGULAR = 1e-10


class MatrixKind(Flag):
    """What can be true of a matrix. A rotation is also rigid, and a rigid one affine."""

    __module__ = "cna_math.conventions"
    ROTATION = auto()
    RIGID = auto()
    AFFINE = auto()
    MIRRORED = auto()
    ORTHOGRAPHIC = auto()
    PERSPECTIVE = auto()


def _is_affine(m: Matrix, tolerance: float) -> bool:
    return all(abs(error) <= tolerance for error in (m.M14, m.M24, m.M34, m.M44 - 1))


def require_affine(m: Matrix) -> Matrix:
    """Return a matrix whose fourth column is (0, 0, 0, 1), or raise `ValueError`."""
    if not _is_affine(require(m, Matrix), _TOLERANCE):
        column = ", ".join(f"{entry:g}" for entry in (m.M14, m.M24, m.M34, m.M44))
        raise ValueError(f"a projection is not affine: its fourth column is ({column})")
    return m


def classify(m: Matrix, tolerance: float = _TOLERANCE) -> MatrixKind:
    """Return all that is true of a matrix, as in `MatrixKind.RIGID in classify(m)`.

    `ORTHOGRAPHIC` is the shape that `CreateOrthographicOffCenter` gives, which an uneven scale
    with a negative Z has too. Nothing is true of a matrix with a NaN or an infinity.
    """
    rows = rows_of(m)
    if not np.isfinite(rows).all():
        return MatrixKind(0)
    if not _is_affine(m, tolerance):
        return MatrixKind.PERSPECTIVE if abs(rows[:3, 3]).max() > tolerance else MatrixKind(0)
    basis = rows[:3, :3]
    mirrored = np.linalg.det(basis) < 0
    kind = MatrixKind.AFFINE | MatrixKind.MIRRORED if mirrored else MatrixKind.AFFINE
    if abs(basis @ basis.T - np.eye(3)).max() > tolerance:
        is_box = np.array_equal(basis != 0, np.eye(3)) and m.M33 < 0
        return kind | MatrixKind.ORTHOGRAPHIC if is_box else kind
    if mirrored:
        return kind
    kind |= MatrixKind.RIGID
    return kind | MatrixKind.ROTATION if abs(rows[3, :3]).max() <= tolerance else kind


def compose(scale: Vector3 | float, rotation: Quaternion, translation: Vector3) -> Matrix:
    """Return the matrix that scales, then rotates, then translates: `Decompose` in reverse."""
    m = Matrix.CreateScale(scale) * Matrix.CreateFromQuaternion(rotation)
    m.Translation = translation
    return m


def invert_rigid(m: Matrix) -> Matrix:
    """Return the inverse of a rotation and translation, by transposing. It assumes no scale."""
    rows, inverse = rows_of(require_affine(m)), np.eye(4)
    inverse[:3, :3] = rows[:3, :3].T
    with np.errstate(all="ignore"):
        inverse[3, :3] = -rows[3, :3] @ rows[:3, :3].T
    return matrix_of(inverse)


def invert_affine(m: Matrix) -> Matrix:
    """Return the inverse, with a fourth column of exactly (0, 0, 0, 1). A singular one has NaN."""
    inverse = Matrix.Invert(require_affine(m))
    inverse.M14, inverse.M24, inverse.M34, inverse.M44 = 0, 0, 0, 1
    return inverse


def try_invert(m: Matrix) -> Matrix | None:
    """Return `Matrix.Invert(m)`, or `None` if the determinant is NaN or under 1e-10 in size."""
    return Matrix.Invert(m) if abs(require(m, Matrix).Determinant()) >= _SINGULAR else None
