"""What a caller passes, as arrays; and what is said, or left to Dask, when they are not."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cna_math import BoundingFrustum

Operand: TypeAlias = Any
"""An array, one of XNA's values, a nested sequence of numbers or values, or a Dask array."""
Floats: TypeAlias = NDArray[np.float32]


class Argument(NamedTuple):
    """A gufunc's operand or result. `core` names its last axes, each by a size or a letter."""

    name: str
    dtype: np.dtype[Any]
    core: tuple[str, ...]

    @property
    def shape(self) -> tuple[int | None, ...]:
        """The sizes of those axes, with `None` for any."""
        return tuple(int(size) if size.isdigit() else None for size in self.core)

    def fits(self, shape: tuple[int, ...]) -> bool:
        """Whether an array's shape ends in this one."""
        pairs = zip(reversed(self.shape), reversed(shape), strict=False)
        return len(shape) >= len(self.core) and all(size in (None, given) for size, given in pairs)

    def outer(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        """Return the axes of an array that broadcast."""
        return shape[: len(shape) - len(self.core)]

    def __str__(self) -> str:
        return f"({', '.join(['...', *self.core])})"


def signature_of(arguments: Sequence[Argument]) -> str:
    """Return a gufunc's signature, as numpy and Dask read it."""
    *operands, result = (f"({','.join(argument.core)})" for argument in arguments)
    return f"{','.join(operands)}->{result}"


def is_lazy(operand: Operand) -> bool:
    """Whether it is a Dask array."""
    return hasattr(operand, "__dask_graph__")


def _unwrapped(operand: Operand) -> Operand:
    if isinstance(operand, list | tuple):
        return [_unwrapped(item) for item in operand]
    if isinstance(operand, BoundingFrustum):
        return operand.Matrix
    return getattr(operand, "PackedValue", operand)


def _words(operand: Operand, argument: Argument) -> NDArray[Any]:
    if not isinstance(operand, np.ndarray):  # numpy would make floats of a list that passes 2**63
        operand = np.array(_unwrapped(operand), object)
    types = set(map(type, operand.flat)) if operand.dtype == object else {operand.dtype.type}
    if not all(issubclass(each, int | np.integer) for each in types):
        raise TypeError(f"{argument.name} must be integers or packed values")
    if operand.dtype == np.uint8 and argument.dtype != np.uint8:
        raise TypeError(f"{argument.name} are bytes; view them as {argument.dtype} first")
    limits = np.iinfo(argument.dtype)
    if operand.size and not limits.min <= int(operand.min()) <= int(operand.max()) <= limits.max:
        raise OverflowError(f"{argument.name} must lie from {limits.min} to {limits.max}")
    return np.asarray(operand, argument.dtype)


def convert(operand: Operand, argument: Argument) -> Operand:
    """Return an array of the argument's type, rounded as a scalar would be. Dask's stay lazy."""
    if is_lazy(operand):
        return operand
    if argument.dtype.kind != "f":
        is_ready = getattr(operand, "dtype", None) == argument.dtype
        return np.asarray(operand) if is_ready else _words(operand, argument)
    array = np.asarray(_unwrapped(operand) if argument.name == "frustum" else operand)
    if array.dtype == argument.dtype:
        return array
    if array.dtype.kind not in "fiub":
        raise TypeError(f"{argument.name} must hold real numbers, not {array.dtype}")
    if array.shape == (0,) and argument.core:  # an empty list
        array = array.reshape(0, *filter(None, argument.shape))
    with np.errstate(all="ignore"):
        return array.astype(argument.dtype)


def choose(name: str, choices: list[list[Argument]], operands: Sequence[Operand]) -> list[Argument]:
    """Return the choice that the operands' shapes fit, or raise for the first that none fits."""
    for place, operand in enumerate(operands):
        fitting = [choice for choice in choices if choice[place].fits(operand.shape)]
        if not fitting:
            wanted = " or ".join(dict.fromkeys(str(choice[place]) for choice in choices))
            label = choices[0][place].name
            raise ValueError(f"{name}: {label} must have shape {wanted}, not {operand.shape}")
        choices = fitting
    return choices[0]


def explain(
    name: str, arguments: list[Argument], operands: Sequence[Operand], out: NDArray[Any] | None
) -> ValueError | None:
    """Return the error for shapes that do not go together, if they are what numpy refused."""
    pairs = list(zip(arguments, operands, strict=False))
    try:
        outer = np.broadcast_shapes(*(argument.outer(each.shape) for argument, each in pairs))
    except ValueError:
        shapes = " and ".join(f"{argument.name} {each.shape}" for argument, each in pairs)
        return ValueError(f"{name}: the shapes of {shapes} do not broadcast")
    sizes = {
        letter: size
        for argument, each in pairs
        for letter, size in zip(reversed(argument.core), reversed(each.shape), strict=False)
    }
    wanted = (*outer, *(int(sizes.get(axis, axis)) for axis in arguments[-1].core))
    if out is not None and out.shape != wanted:
        return ValueError(f"{name}: out must have shape {wanted}, not {out.shape}")
    return None


def _on_block(call: Callable[..., Any], name: str, *blocks: NDArray[Any]) -> Any:
    return call(name, blocks, None)


def defer(
    call: Callable[..., Any],
    name: str,
    arguments: list[Argument],
    operands: Sequence[Operand],
    out: object,
) -> Any:
    """Return a Dask array that runs a function block by block, once it is computed."""
    from dask.array import apply_gufunc

    if out is not None:
        raise TypeError(f"{name}: a Dask array gives a lazy result, so there can be no `out`")
    result = arguments[-1]
    return apply_gufunc(
        partial(_on_block, call, name),
        signature_of(arguments),
        *operands,
        output_dtypes=result.dtype,
        output_sizes={size: int(size) for size in result.core if size.isdigit()},
        allow_rechunk=True,
    )
