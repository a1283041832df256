"""Checks on what a caller passes."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from cna_math import Matrix

_T = TypeVar("_T")
Doubles = NDArray[np.float64]


def require(value: object, cls: type[_T]) -> _T:
    """Return a value that is of the class, or raise `TypeError`."""
    if not isinstance(value, cls):
        raise TypeError(f"expected a {cls.__name__}, not {type(value).__name__}")
    return value


def rows_of(m: Matrix) -> Doubles:
    """Return a (4, 4) copy in doubles, whose `[0, 1]` is `M12`."""
    return np.array(list(require(m, Matrix))).reshape(4, 4)


def matrix_of(rows: Doubles) -> Matrix:
    """Return (4, 4) doubles as a `Matrix`, rounding each once."""
    return Matrix(*rows.ravel().tolist())
