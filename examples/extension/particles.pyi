import numpy as np
from numpy.typing import NDArray

from cna_math import Matrix

def farthest(points: NDArray[np.float32], world: Matrix) -> float:
    """Return how far from the origin a `Matrix` takes the farthest of (n, 3) points."""
