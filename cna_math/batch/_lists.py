"""Between a list of XNA's values and an array."""

from collections.abc import Iterable
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from cna_math import CurveContinuity
from cna_math.batch._elements import CLASSES, Argument, element_of, type_name_of
from cna_math.batch._loops import array_of, values_of
from cna_math.batch._operands import convert, outer_shape, type_fault
from cna_math.batch._reading import is_masked, read
from cna_math.batch._types import Array, Operand, Value

_Value = TypeVar("_Value", bound=Value)


def to_array(values: Iterable[Value]) -> Array:
    """Return a new array with an element for each value, in the form that `batch` takes and gives.

    The values must all be of one of XNA's types. No values give an array of shape (0,).
    """
    items = values if type(values) is list else list(values)
    if not items:
        return np.empty(0, np.float32)
    array = array_of(items, type(items[0]))
    if array is None and (name := type_name_of(type(items[0]))):  # the first is of a subclass
        array = array_of(items, CLASSES[name])
    if array is None:
        found = " and ".join(sorted({type(item).__name__ for item in items}))
        raise TypeError(f"to_array: values must all be of one of XNA's types, not {found}")
    return array


def _elements(operand: Operand, name: str) -> Array:
    """Return an operand as a row of the type's elements."""
    given, argument = read(operand), Argument("array", element_of(name))
    if fault := type_fault(given, argument):
        raise TypeError(f"to_values: array {fault}")
    if is_masked(given.array) and np.ma.is_masked(given.array):
        raise TypeError("to_values: array has masked elements, and a list has no mask")
    if len(outer_shape(given, argument.element) or ()) != 1:
        wanted = ", ".join(["n", *map(str, argument.element.shape)])
        raise ValueError(f"to_values: array must have shape ({wanted}), not {given.array.shape}")
    elements: Array = convert(given._replace(array=np.asarray(given.array)), argument)
    if name == "CurveKey":
        for number in np.unique(cast("NDArray[np.void]", elements)["Continuity"]):
            CurveContinuity(number)
    return np.require(elements, requirements=["C", "A"])


def to_values(array: Operand, type: type[_Value]) -> list[_Value]:
    """Return a list with a new value for each element of an array, such as `Vector3`s of (n, 3).

    Each value holds its element as a field would, so a sphere may have a negative radius.
    """
    name = getattr(type, "__name__", "")
    if CLASSES.get(name) is not type:
        raise TypeError(f"to_values: type must be one of XNA's structs, not {type!r}")
    values = None if name == "CurveKey" else values_of(array, type)  # whose enum needs a check
    return values or values_of(_elements(array, name), type) or []
