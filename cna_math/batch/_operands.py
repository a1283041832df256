"""Whether an operand suits an argument, and its numbers as the member would take them."""

import math
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cna_math.batch._elements import Argument, Element
from cna_math.batch._reading import Given, is_lazy, is_masked
from cna_math.batch._types import Shape

_NUMBERS_AT_ONCE = 1 << 16


def _holds(array: Any, kinds: str) -> bool:
    """Whether its numbers are of these kinds of dtype. Objects count as a scalar member's do."""
    if array.dtype != object:
        return array.dtype.kind in kinds
    method = "__float__" if "f" in kinds else "__index__"
    types = set() if is_lazy(array) else set(map(type, array.flat))
    return all(hasattr(each, method) and np.dtype(each).kind in f"O{kinds}" for each in types)


def type_fault(given: Given, argument: Argument) -> str | None:
    """Return why the operand's type does not suit, as the end of a sentence about it."""
    element, array = argument.element, given.array
    for name in sorted(given.type_names):
        if not argument.takes(name):
            return f"must hold numbers or {element.type_name} values, not {name}"
    if not (given.type_names or argument.takes_numbers):
        return f"must hold {element.type_name} values"
    if array is None:
        return None if argument.is_nullable else "must hold real numbers, not None"
    if given.is_empty_list or (element.dtype.names and element.dtype.names == array.dtype.names):
        return None
    if element.dtype.kind not in "iu":
        return None if _holds(array, "fiub") else f"must hold real numbers, not {array.dtype}"
    if element.dtype.kind == "u" and array.dtype == np.uint8 and element.dtype != np.uint8:
        return f"are bytes; view them as {element.dtype} first"
    packed = " or packed values" if element.value_class and element.dtype.kind == "u" else ""
    return None if _holds(array, "iub") else f"must be integers{packed}, not {array.dtype}"


def element_shape(given: Given, element: Element) -> Shape:
    """Return the last axes that one element takes. A record may come as a row of numbers."""
    fields = element.dtype.names
    if fields and not (given.array.dtype.names or given.is_empty_list):
        return (len(fields),)
    return element.shape


def outer_shape(given: Given, element: Element) -> Shape | None:
    """Return the axes that broadcast, or None if the shape does not end in an element's."""
    if given.array is None or given.is_empty_list:
        return () if given.array is None else given.array.shape
    shape, own = given.array.shape, element_shape(given, element)
    axes = len(shape) - len(own)
    if axes < 0 or shape[axes:] != own:
        return None
    return tuple(1 if math.isnan(size) else size for size in shape[:axes])  # Dask may not know one


def _double(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def copy_through(dtype: DTypeLike, source: NDArray[Any], target: NDArray[Any]) -> None:
    """Copy numbers by way of a dtype. A long array goes in stretches, which lets Ctrl-C in."""
    if source.size <= _NUMBERS_AT_ONCE:
        target[...] = source.astype(dtype, copy=False)
        return
    with np.nditer(
        [source, target],
        ["external_loop", "buffered", "copy_if_overlap"],
        [["readonly", "overlap_assume_elementwise"], ["writeonly", "overlap_assume_elementwise"]],
        [dtype, target.dtype],
        casting="unsafe",
        buffersize=_NUMBERS_AT_ONCE,
    ) as stretches:
        for given, place in stretches:
            place[...] = given


def _floats(array: NDArray[Any]) -> NDArray[np.float32]:
    """Rounds through a double, as a scalar member does."""
    if array.dtype == object:
        array = np.array([_double(number) for number in array.flat]).reshape(array.shape)
    rounded = np.empty(array.shape, np.float32)
    with np.errstate(all="ignore"):
        copy_through(np.float64, array, rounded)
    return rounded


def _integers(array: NDArray[Any], dtype: np.dtype[Any], name: str) -> NDArray[Any]:
    limits = np.iinfo(dtype)
    if array.dtype.kind == "f" and not (np.isfinite(array) & (array == np.trunc(array))).all():
        raise TypeError(f"{name} must be whole numbers")
    if array.size and not limits.min <= int(array.min()) <= int(array.max()) <= limits.max:
        raise OverflowError(f"{name} must lie from {limits.min} to {limits.max}")
    return array.astype(dtype)


def _numbers(array: NDArray[Any], dtype: np.dtype[Any], name: str) -> NDArray[Any]:
    if array.dtype == dtype:
        return array
    if dtype.names is None:
        return _floats(array) if dtype.kind == "f" else _integers(array, dtype, name)
    is_record = array.dtype.names is not None
    records = np.empty(array.shape if is_record else array.shape[:-1], dtype)
    for place, field in enumerate(dtype.names):
        column = array[field] if is_record else array[..., place]
        records[field] = _numbers(column, dtype[field], f"{name}'s {field}")
    return records


def _are_pixels(array: NDArray[Any]) -> bool:
    """Whether its dtype is one in which pictures have their channels."""
    return bool(array.dtype.kind == "u" and array.dtype.itemsize <= 2)


def convert(given: Given, argument: Argument) -> Any:
    """Return an unmasked array of the argument's dtype. Dask's arrays and None stay as they are."""
    array, element = given.array, argument.element
    if array is None or is_lazy(array):
        return array
    if given.is_empty_list:
        return np.empty(array.shape + element.shape, element.dtype)
    numbers = np.asarray(array.filled(0) if is_masked(array) else array)
    if argument.takes_pixels and _are_pixels(numbers):
        return np.asarray(numbers / np.float32(np.iinfo(numbers.dtype).max))
    return _numbers(numbers, element.dtype, argument.name)
