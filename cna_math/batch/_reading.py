"""Turns whatever a caller passes into an array, and notes which of XNA's types it was made of."""

from array import ArrayType
from collections.abc import Callable, Sequence
from itertools import chain
from types import NoneType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cna_math._values.core import gather
from cna_math.batch._elements import OF_BYTES, element_of, type_name_of
from cna_math.batch._loops import LONGEST_LIST

_DEEPEST = 64  # numpy's limit on axes
_READ_BY_NUMPY = (str, bytes, bytearray, memoryview, range, ArrayType)
_INTEGERS = (int, np.integer)
_RAGGED = "nested sequences must have the same length at each depth, and an end"


class Given(NamedTuple):
    """An operand before its overload is known. The array may be masked, Dask's, or None."""

    array: Any
    type_names: frozenset[str] = frozenset()
    is_empty_list: bool = False  # whose last axis says nothing of an element's shape

    @property
    def form(self) -> object:
        """All that decides its overload, or None where the items or `out` have a say."""
        array = self.array
        if array is None or self.is_empty_list or array.dtype.hasobject:
            return None
        return array.dtype, array.shape, self.type_names


def is_lazy(operand: object) -> bool:
    """Whether it is a Dask array."""
    return hasattr(operand, "__dask_graph__")


def is_masked(operand: object) -> bool:
    """Whether it is a masked array. numpy loads `ma` on first use, which plain arrays spare."""
    is_subclass = isinstance(operand, np.ndarray) and type(operand) is not np.ndarray
    return is_subclass and isinstance(operand, np.ma.MaskedArray)


class _Reader:
    """Reads one operand. With `as_bytes`, a colour is four bytes, and otherwise one word."""

    def __init__(self, as_bytes: bool) -> None:
        self.as_bytes = as_bytes
        self.found: set[str] = set()  # the types of the values that it has met

    def _values(self, items: Sequence[object]) -> NDArray[Any] | None:
        """Return the states of values that are all of one type, and None for anything else."""
        name = type_name_of(type(items[0])) if items else None
        if name is None or (states := gather(name, items)) is None:
            return None
        self.found.add(name)
        if self.as_bytes and name in OF_BYTES:
            return np.frombuffer(states, np.uint8).reshape(-1, 4)
        element = element_of(name)
        return np.frombuffer(states, element.dtype).reshape(-1, *element.shape)

    def _joined(self, parts: list[NDArray[Any]]) -> NDArray[Any]:
        if len({part.shape[1:] for part in parts}) > 1:
            if len(self.found) > 1:
                names = " and ".join(sorted(self.found))
                raise TypeError(f"a sequence must hold one type of value, not {names}")
            raise ValueError(_RAGGED)
        if {part.dtype.kind for part in parts} == {"i", "u"}:  # numpy might make floats of them
            parts = [part.astype(object) for part in parts]
        join: Callable[..., NDArray[Any]] = (
            np.ma.concatenate if any(map(is_masked, parts)) else np.concatenate
        )
        return join(parts)

    def _leaves(self, items: Sequence[Any], types: set[type]) -> NDArray[Any]:
        if all(issubclass(each, float | int | np.generic) for each in types):
            array = np.array(items)
            is_rounded = array.dtype.kind == "f" and all(
                issubclass(each, _INTEGERS) for each in types
            )
            return np.array(items, object) if items and is_rounded else array
        if types == {np.ndarray}:
            return self.array(np.array(items))
        if NoneType in types:
            raise TypeError("a sequence must hold real numbers or values, not None")
        return self._joined([self.array(item)[None] for item in items])

    def _nested(self, items: Sequence[Any], depth: int = 1) -> NDArray[Any]:
        """Flattens a level at a time, so that no item costs a call of Python code."""
        if len(items) > LONGEST_LIST:
            starts = range(0, len(items), LONGEST_LIST)
            return self._joined(
                [self._nested(items[at : at + LONGEST_LIST], depth) for at in starts]
            )
        if (states := self._values(items)) is not None:
            return states
        types = set(map(type, items))
        if not items or not all(issubclass(each, list | tuple) for each in types):
            return self._leaves(items, types)
        lengths = set(map(len, items))
        if len(lengths) > 1 or depth == _DEEPEST:
            raise ValueError(_RAGGED)
        flat = self._nested(list(chain.from_iterable(items)), depth + 1)
        return flat.reshape(len(items), *lengths, *flat.shape[1:])

    def array(self, operand: object) -> NDArray[Any]:
        if type(operand) is np.ndarray and not operand.dtype.hasobject:
            return operand
        if isinstance(operand, list | tuple):
            return self._nested(operand)
        if (states := self._values([operand])) is not None:
            return states[0, ...]
        if isinstance(operand, Sequence) and not isinstance(operand, _READ_BY_NUMPY):
            return self._nested(list(operand))
        array: Any = operand if is_masked(operand) else np.asarray(operand)
        if array.dtype == object and array.size and (array.ndim or array is operand):
            return self.array(array.tolist())
        return array  # type: ignore[no-any-return]


def read(operand: object, as_bytes: bool = False) -> Given:
    """Return an operand as an array of the numbers that it holds, which are not yet rounded."""
    if operand is None or is_lazy(operand):
        return Given(operand)
    reader = _Reader(as_bytes)
    array = reader.array(operand)
    is_empty = array.shape == (0,) or (isinstance(operand, list | tuple) and array.shape[-1] == 0)
    return Given(array, frozenset(reader.found), is_empty)
