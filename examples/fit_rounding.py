"""Finds which of a formula's temporaries XNA rounds, by trying each choice on the recordings."""

from collections.abc import Callable, Collection
from itertools import combinations
from typing import Any

import numpy as np

from cna_math import conformance

Formula = Callable[..., Any]


def _evaluate(
    formula: Formula, operands: list[Any], rounded: Collection[str]
) -> tuple[Any, list[str]]:
    names: dict[str, None] = {}

    def local(name: str, value: Any) -> Any:
        names[name] = None
        return np.float32(value).astype(float) if name in rounded else value

    with np.errstate(all="ignore"):
        return np.array(formula(local, *operands), np.float32, ndmin=2), list(names)


def fit(member: str, formula: Formula) -> list[tuple[int, tuple[str, ...]]]:
    """Return each choice of rounded temporaries, after its count of wrong cases: the best first.

    The formula gets `local`, and then each operand as a (components, cases) array of doubles. It
    passes each temporary through `local(name, value)`, and returns the first result's leading
    components. The time doubles with each name, so fit a long member one output at a time.
    """
    cases = [case for case in conformance.read(only=member) if "throws" not in case.results[0]]
    operands = [np.array(each).T for each in zip(*(case.numbers() for case in cases), strict=True)]
    recorded = np.array([np.frombuffer(bytes.fromhex(case.results[0]), ">f4") for case in cases]).T
    names = _evaluate(formula, operands, ())[1]
    scores = []
    for rounded in (each for size in range(len(names) + 1) for each in combinations(names, size)):
        ours = _evaluate(formula, operands, rounded)[0]
        theirs = recorded[: len(ours)].astype(np.float32)
        same = (ours.view(np.uint32) == theirs.view(np.uint32)) | np.isnan(ours) & np.isnan(theirs)
        scores.append((int(np.sum(~same.all(axis=0))), rounded))
    return sorted(scores)


def normalize(local: Formula, v: Any) -> Any:
    squares = local("squares", v[0] * v[0] + v[1] * v[1] + v[2] * v[2])
    return v * local("reciprocal", 1 / local("root", squares**0.5))


if __name__ == "__main__":
    for wrong, rounded in fit("Vector3.Normalize(Vector3)", normalize)[:3]:
        print(f"{wrong} cases are wrong if it rounds: {', '.join(rounded) or 'nothing'}")
