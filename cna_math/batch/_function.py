"""The way from a call to a compiled loop.

Plain arrays, numbers, values and lists of values go straight there. Anything else is read,
matched to an overload and converted first.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from cna_math._members import by_name
from cna_math._values import errors
from cna_math.batch._choice import Fit, fits, only_fit
from cna_math.batch._elements import Argument, overload_of
from cna_math.batch._lazy import defer_member
from cna_math.batch._loops import Loop, RefusedError, run_first
from cna_math.batch._masks import hidden_in, with_mask
from cna_math.batch._operands import convert, element_shape
from cna_math.batch._reading import Given, is_lazy, is_masked, read
from cna_math.batch._results import checked_outs, fill, has_room
from cna_math.batch._types import Flags, Shape

Result = TypeVar("Result")
_MOST_REMEMBERED = 256


class Function(Generic[Result]):
    """Some overloads under one name. If they are ordered, the first that fits is meant."""

    def __init__(self, name: str, loops: Iterable[Loop], is_ordered: bool = True) -> None:
        self.name, self.is_ordered = name, is_ordered
        self.loops = {loop.overload: loop for loop in loops}
        self.chosen: dict[object, Fit] = {}
        self.of_bytes = {  # the places of the operands that take a colour as four numbers
            place
            for place, arguments in enumerate(
                zip(*[each.operands for each in self.loops], strict=False)
            )
            if any(each.takes_bytes for each in arguments)
        }
        self.quick_loops = tuple(
            loop
            for overload, loop in self.loops.items()
            if is_ordered and all(each.takes_numbers for each in overload.operands)
        )

    def call(self, operands: tuple[object, ...], out: object, origin: Sequence[int] = ()) -> Result:
        """Return the result. `origin` is the index at which a block of a Dask array starts."""
        try:
            result: Result | None = run_first(self.quick_loops, operands, out)
            return self._call_with_any(operands, out) if result is None else result
        except RefusedError as refused:
            index = tuple(int(a + b) for a, b in zip_longest(refused.index, origin, fillvalue=0))
            place = f", at index {index[0] if len(index) == 1 else index}" if index else ""
            exception = getattr(errors, refused.refusal.exception)
            raise exception(f"{self.name}: {refused.refusal.message}{place}") from None

    def _recall(self, givens: list[Given], out: object) -> Fit:
        """Choosing takes longer than a short array does, and programs repeat their shapes."""
        forms = tuple([given.form for given in givens])
        if None in forms:
            return self._choose(givens, out)
        if (fit := self.chosen.get(forms)) is None:
            if len(self.chosen) >= _MOST_REMEMBERED:
                self.chosen = {}
            fit = self.chosen[forms] = self._choose(givens, out)
        return fit

    def _choose(self, givens: list[Given], out: object) -> Fit:
        found = fits(self.name, list(self.loops), givens)
        if out is not None and any(given.is_empty_list for given in givens):
            found.sort(key=lambda fit: not has_room(out, fit.overload.results[0], fit.shape))
        return found[0] if self.is_ordered else only_fit(self.name, found, givens)

    def _call_with_any(self, operands: tuple[object, ...], out: object) -> Any:
        givens = [read(each, place in self.of_bytes) for place, each in enumerate(operands)]
        fit = self._recall(givens, out)
        if any(is_lazy(given.array) for given in givens):
            return self._defer(fit, givens, out)
        loop, results = self.loops[fit.overload], fit.overload.results
        arrays = tuple(map(convert, givens, fit.overload.operands))
        hidden = _hidden(fit, givens)
        if out is None:
            return _computed(loop, arrays, hidden)
        outs = checked_outs(self.name, results, fit.shape, out)
        if hidden is None and not loop.may_refuse and not any(map(is_masked, outs)):
            plain = tuple(map(np.asarray, outs))
            run_first((loop,), arrays, plain if len(plain) > 1 else plain[0])
            return out
        made = _computed(loop, arrays, hidden)  # apart, so that a refusal leaves `out` whole
        for target, array, result in zip(outs, _listed(made), results, strict=True):
            fill(self.name, target, array, result)
        return out

    def _defer(self, fit: Fit, givens: list[Given], out: object) -> Any:
        overload, loop = fit.overload, self.loops[fit.overload]
        operands = list(map(_for_dask, givens, overload.operands))
        results = [(each.element.dtype, each.element.shape) for each in overload.results]
        on_blocks: Function[Result] = Function(self.name, [loop])
        shape = fit.shape if loop.may_refuse else None
        return defer_member(self.name, on_blocks.call, operands, results, out, shape)


def _for_dask(given: Given, argument: Argument) -> tuple[Any, Shape]:
    """Return an operand and its element's axes. Blocks and masked arrays are converted later."""
    if is_lazy(given.array) or is_masked(given.array):
        return given.array, element_shape(given, argument.element)
    return convert(given, argument), argument.element.shape


def _listed(made: Any) -> tuple[NDArray[Any], ...]:
    return made if isinstance(made, tuple) else (made,)


def _hidden(fit: Fit, givens: list[Given]) -> Flags | None:
    """Return which elements have an operand that is masked, or None if no operand has a mask."""
    hidden = None
    for given, argument in zip(givens, fit.overload.operands, strict=True):
        if (own := hidden_in(given, argument.element)) is not None:
            hidden = np.zeros(fit.shape, bool) if hidden is None else hidden
            hidden |= own
    return hidden


def _run_on_shown(loop: Loop, arrays: tuple[Any, ...], hidden: Flags) -> list[NDArray[Any]]:
    """Leaves hidden elements out, since XNA might throw on what lies under a mask."""
    pairs = zip(arrays, loop.overload.operands, strict=True)
    shown = [
        np.broadcast_to(array, hidden.shape + each.element.shape)[~hidden] for array, each in pairs
    ]
    try:
        parts = _listed(run_first((loop,), tuple(shown), None))
    except RefusedError as refused:
        refused.index = tuple(np.argwhere(~hidden)[refused.index])
        raise
    wholes = [np.zeros(hidden.shape + part.shape[1:], part.dtype) for part in parts]
    for whole, part in zip(wholes, parts, strict=True):
        whole[~hidden] = part
    return wholes


def _computed(loop: Loop, arrays: tuple[Any, ...], hidden: Flags | None) -> Any:
    if hidden is None:
        return run_first((loop,), arrays, None)
    made = (
        _run_on_shown(loop, arrays, hidden)
        if loop.may_refuse
        else _listed(run_first((loop,), arrays, None))
    )
    masked = [
        with_mask(array, hidden, result)
        for array, result in zip(made, loop.overload.results, strict=True)
    ]
    return masked[0] if len(masked) == 1 else tuple(masked)


def named(declaration: str, *members: str) -> Function[Any]:
    """Return some members as one function, which is declared as in "dot(a, b)"."""
    name, _, listed = declaration[:-1].partition("(")
    overloads = [overload_of(by_name()[member], listed.split(", ")) for member in members]
    return Function(name, map(Loop, overloads))
