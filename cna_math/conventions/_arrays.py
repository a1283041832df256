"""Matrices as arrays for column vectors."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cna_math import Matrix
from cna_math.conventions._affine import require_affine
from cna_math.conventions._operands import Doubles, matrix_of, require


def _shaped(array: ArrayLike, shape: tuple[int, int]) -> Doubles:
    doubles = np.asarray(array, np.float64)
    if doubles.shape != shape:
        raise ValueError(f"expected an array of shape {shape}, not {doubles.shape}")
    return doubles


def to_column_vectors(m: Matrix) -> NDArray[np.float32]:
    """Return the (4, 4) array `A` for which `A @ v` does what `m` does: its transpose."""
    return np.array(Matrix.Transpose(require(m, Matrix)))


def from_column_vectors(array: ArrayLike) -> Matrix:
    """Return the `Matrix` that does what `array @ v` does."""
    return matrix_of(_shaped(array, (4, 4)).T)


def to_affine_3x4(m: Matrix) -> NDArray[np.float32]:
    """Return the (3, 4) array with translation in its last column. A projection is refused."""
    return to_column_vectors(require_affine(m))[:3]


def from_affine_3x4(array: ArrayLike) -> Matrix:
    """Return the `Matrix` of a (3, 4) array with translation in its last column."""
    return from_column_vectors(np.vstack([_shaped(array, (3, 4)), [0, 0, 0, 1]]))
