"""Runs a call twice through the same kernels, rounding as XNA does and not at all."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from cna_math import ArgumentException
from cna_math._translation.running import syntax
from cna_math.conformance._cases.case import Case
from cna_math.conformance._cases.members import shapes
from cna_math.conformance._explanation.computing import compute, has_formula
from cna_math.conformance._explanation.exact import REPLACEMENTS, Exact
from cna_math.conformance._explanation.findings import Branch, Component, Explanation, Step
from cna_math.conformance._explanation.rewriting import source_name
from cna_math.conformance._explanation.watching import Place, Watcher

_Results = Sequence[Sequence[Any] | None]

_LOCK = threading.Lock()  # a watcher holds the notes of one run at a time


@cache
def watchers() -> tuple[Watcher, Watcher]:
    """Return the kernels that round as XNA does, and those that do not."""
    tree = syntax()
    return Watcher(tree, float), Watcher(tree, Exact, **REPLACEMENTS)


def _kernels(place: Place) -> tuple[str, ...]:
    return tuple(source_name(name) for name, _ in place.calls if not name.startswith("thunk_"))


def _steps(rounded: Watcher, exact: Watcher) -> Iterator[Step]:
    for place, (number, is_rounded) in rounded.steps.items():
        if place in exact.steps:
            true = Exact(exact.steps[place].number)
            truth = true.decimal(), true.ulps_to(number)
            yield Step(_kernels(place), place.name, is_rounded, number, *truth)
        else:
            yield Step(_kernels(place), place.name, is_rounded, number, None, None)


def _branches(rounded: Watcher, exact: Watcher) -> Iterator[Branch]:
    for place, (outcome, operands) in rounded.decisions.items():
        true = exact.decisions.get(place)
        if true is None or true.outcome == outcome:
            continue
        if (operands, true.operands) != ((outcome,), (true.outcome,)):  # or it was whole already
            values = tuple(Exact(each).decimal() for each in true.operands)
            yield Branch(_kernels(place), place.name, outcome, true.outcome, operands, values)


def _component(name: str, is_float: bool, xna: Any, true: Any, mine: Any) -> Component:
    if not is_float or true is None:
        return Component(name, xna, true, None, mine)
    true = Exact(true)
    errors = [None if each is None else true.ulps_to(each) for each in (xna, mine)]
    return Component(name, xna, true.decimal(), errors[0], mine, errors[1])


def _numbers(case: Case, fields: Sequence[str]) -> _Results:
    return [
        shape.numbers(text) for shape, text in zip(shapes(case.member.results), fields, strict=True)
    ]


def _components(case: Case, true: _Results, mine: Sequence[str] | None) -> Iterator[Component]:
    slots = case.member.results
    columns = _numbers(case, case.results), true, _numbers(case, mine) if mine else ()
    for slot, shape, *answers in zip_longest(slots, shapes(slots), *columns):
        rows = list(zip_longest(*(each or () for each in answers)))
        if not (rows or shape.item):  # null by all accounts
            rows = [(None, None, None)]
        for place, (row, word) in enumerate(zip(rows, shape.words(), strict=False)):
            yield _component(slot.name + shape.component(place), word.code == "f", *row)


def beside_the_truth(case: Case, mine: tuple[str, ...] | None) -> Explanation:
    """Explain a call that gives numbers."""
    if not has_formula(case.member):
        components = _components(case, _numbers(case, case.results), mine)
        return Explanation(case, tuple(components), mine=mine)
    with _LOCK:
        rounded, exact = watchers()
        rounded.clear()
        exact.clear()
        compute(rounded.translation, case)
        try:
            true = compute(exact.translation, case)
        except ArgumentException:  # a branch tells of it
            true = []
        steps, branches = tuple(_steps(rounded, exact)), tuple(_branches(rounded, exact))
        return Explanation(case, tuple(_components(case, true, mine)), steps, branches, mine=mine)
