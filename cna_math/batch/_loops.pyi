from typing import Any, Self, TypeVar, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from cna_math._members.computation import Refusal
from cna_math.batch._elements import Overload
from cna_math.batch._types import Array, Floats

__all__ = [
    "LONGEST_LIST",
    "CurveLoop",
    "Loop",
    "RefusedError",
    "array_of",
    "bound_by_boxes",
    "bound_by_spheres",
    "inherit_masks",
    "multiply_by_parents",
    "parents_first",
    "run_first",
    "values_of",
]

LONGEST_LIST: int
_Value = TypeVar("_Value")

class RefusedError(Exception):
    refusal: Refusal
    index: tuple[int, ...]
    def __init__(self, member: str, status: int, index: tuple[int, ...]) -> None: ...

@disjoint_base
class Loop:
    def __new__(cls, overload: Overload) -> Self: ...
    @property
    def overload(self) -> Overload: ...
    @property
    def may_refuse(self) -> bool: ...

@final
class CurveLoop(Loop):
    def __new__(
        cls,
        overload: Overload,
        keys: NDArray[np.void],
        reach: Floats,
        loop_types: tuple[int, int],
        period: tuple[float, float, bool],
    ) -> Self: ...
    @property
    def has_measured(self) -> bool: ...

def run_first(loops: tuple[Loop, ...], operands: tuple[object, ...], out: object) -> Any: ...
def array_of(values: list[Any], cls: type) -> Array | None: ...
def values_of(array: object, cls: type[_Value]) -> list[_Value] | None: ...
def bound_by_boxes(sets: Floats) -> Floats: ...
def bound_by_spheres(sets: Floats) -> Floats: ...
def parents_first(parents: NDArray[np.intp]) -> NDArray[np.intp]: ...
def multiply_by_parents(
    trees: Floats, parents: NDArray[np.intp], order: NDArray[np.intp]
) -> None: ...
def inherit_masks(
    hidden: NDArray[np.uint8], parents: NDArray[np.intp], order: NDArray[np.intp]
) -> None: ...
