"""World matrices, from each node's local matrix and its parent."""

import math
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cna_math.batch._elements import Argument, element_of
from cna_math.batch._lazy import defer
from cna_math.batch._loops import inherit_masks, multiply_by_parents, parents_first
from cna_math.batch._operands import copy_through
from cna_math.batch._reading import is_lazy, is_masked, read
from cna_math.batch._sequences import deliver, read_elements
from cna_math.batch._types import Floats, Operand, Shape

_NAME = "world_matrices"
_LOCAL = Argument("local", element_of("Matrix"), takes_fields=True)
_WORLD = Argument("out", element_of("Matrix"))


def _checked(operand: object, local_shape: Shape) -> NDArray[np.intp]:
    given = read(operand)
    parents = np.asarray(given.array)
    count = parents.size
    if given.type_names - {"Point", "Rectangle"} or (
        is_masked(given.array) and given.array.mask.any()
    ):
        raise TypeError(f"{_NAME}: parents must be plain integers, with none masked")
    if parents.dtype.kind not in "iu" and count:
        raise TypeError(f"{_NAME}: parents must be integers, not {parents.dtype}")
    if parents.ndim != 1 or local_shape[-3:] != (count, 4, 4):
        raise ValueError(
            f"{_NAME}: local and parents must have shapes (..., n, 4, 4) and (n,), "
            f"not {local_shape} and {parents.shape}"
        )
    for node in np.flatnonzero((parents < -1) | (parents >= count))[:1]:
        raise ValueError(f"{_NAME}: parents[{node}] is {parents[node]}, which is no node")
    return parents.astype(np.intp)


def _can_work_in(out: Any, shape: Shape) -> bool:
    is_alike = type(out) is np.ndarray and (out.dtype, out.shape) == (np.float32, shape)
    return bool(is_alike and out.flags.carray)


def world_matrices(local: Operand, parents: Operand, out: Floats | None = None) -> Floats:
    """`Matrix.Multiply(Matrix, Matrix)` of each node's local matrix and its parent's world matrix.

    `local` is (..., n, 4, 4). `parents` holds n indices in any order, with -1 for a root.
    A masked matrix masks its node and all of that node's descendants.
    """
    matrices, hidden = read_elements(_NAME, _LOCAL, local)
    above = _checked(parents, matrices.shape)
    order = parents_first(above)
    if is_lazy(matrices):
        on_blocks, axes = partial(world_matrices, parents=above), ("n", 4, 4)
        lazy: Floats = defer(_NAME, on_blocks, [(matrices, axes)], [(np.float32, axes)], out)
        return lazy

    trees = math.prod(matrices.shape[:-3]), len(above)
    is_direct = hidden is None and _can_work_in(out, matrices.shape)
    world = out if out is not None and is_direct else np.empty(matrices.shape, np.float32)
    copy_through(np.float32, matrices, world)
    multiply_by_parents(world.reshape(*trees, 16), above, order)
    if hidden is not None:
        hidden = np.ascontiguousarray(hidden)
        inherit_masks(hidden.view(np.uint8).reshape(trees), above, order)
    return world if is_direct else deliver(_NAME, world, hidden, _WORLD, out)
