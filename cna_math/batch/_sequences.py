"""What the functions that are no row of the table share, such as those on sets and trees."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cna_math.batch._elements import Argument, element_of
from cna_math.batch._lazy import defer
from cna_math.batch._masks import hidden_in, with_mask
from cna_math.batch._operands import convert, outer_shape, type_fault
from cna_math.batch._reading import Given, is_lazy, read
from cna_math.batch._results import checked_outs, fill
from cna_math.batch._types import Array, Flags


def read_elements(name: str, argument: Argument, operand: object) -> tuple[Any, Flags | None]:
    """Return an operand's numbers, and which elements are hidden if it is masked."""
    given = read(operand, argument.takes_bytes)
    if fault := type_fault(given, argument):
        raise TypeError(f"{name}: {argument.name} {fault}")
    return convert(given, argument), hidden_in(given, argument.element)


def deliver(
    name: str, array: NDArray[Any], hidden: Flags | None, result: Argument, out: object
) -> NDArray[Any]:
    """Return a new result, with its mask if it has one, or `out` with a copy of it."""
    array = with_mask(array, hidden, result)
    if out is None:
        return array
    shape = array.shape[: array.ndim - len(result.element.shape)]
    (target,) = checked_outs(name, [result], shape, out)
    fill(name, target, array, result)
    return target


def map_elements(
    function: Callable[[Any], Any],
    parameter: str,
    result_type: str,
    operand: object,
    compute: Callable[[Array, Array], None],
) -> Any:
    """Return what a function of one element gives for an array, which may be masked or Dask's.

    `parameter` is declared as in "Vector4 light". `compute` fills its second array from its first.
    Both are contiguous, and have one axis before an element's.
    """
    name, (type_name, label) = function.__name__, parameter.split()
    source, target = element_of(type_name), element_of(result_type)
    numbers: Any = operand
    hidden = None
    if not (type(numbers) is np.ndarray and numbers.dtype == source.dtype):
        numbers, hidden = read_elements(name, Argument(label, source), operand)
    shape = outer_shape(Given(numbers), source)
    if shape is None:
        raise ValueError(
            f"{name}: {label} has shape {numbers.shape}, and must end in {source.shape}"
        )
    if is_lazy(numbers):
        results = [(target.dtype, target.shape)]
        return defer(name, function, [(numbers, source.shape)], results, None)
    elements = (numbers if numbers.flags.carray else numbers.copy()).reshape(-1, *source.shape)
    made = np.empty(shape + target.shape, target.dtype)
    compute(elements, made.reshape(-1, *target.shape))
    return made[()] if hidden is None else with_mask(made, hidden, Argument("out", target))
