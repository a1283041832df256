from typing import Any

import numpy as np
from numpy.typing import NDArray

__all__ = ["call", "parents_first"]

def call(name: str, operands: tuple[Any, ...], out: NDArray[Any] | None) -> NDArray[Any]:
    """Convert and check a function's operands, then run its gufunc or hand it to Dask."""

def parents_first(parents: NDArray[np.intp]) -> NDArray[np.intp]:
    """Return the nodes in an order where each follows its parent, or raise for a cycle."""
