"""What `cna-math explain` prints for a call."""

import math
import struct
import sys
import textwrap
from collections.abc import Iterator, Sequence
from decimal import Decimal

from cna_math.conformance._cases.case import Case
from cna_math.conformance._cases.decimals import field_in_plain, word_in_plain
from cna_math.conformance._cases.members import shapes
from cna_math.conformance._cases.shapes import NULL, XNA_NAN, Shape, Word
from cna_math.conformance._explanation.findings import Branch, Component, Explanation, Step

_DIGITS = 12
_MOST_BRANCHES = 3


def _number(number: float | Decimal | None, digits: int = _DIGITS) -> str:
    if number is None:
        return NULL
    if digits > _DIGITS and isinstance(number, Decimal) and number.is_finite():
        return f"{number:.{digits}g}"
    return f"{float(number):.{digits}g}"


def _error(ulps: float | None) -> str:
    if not ulps:
        return "" if ulps is None else "0"
    return f"{ulps:+.2f}" if abs(ulps) < 1e5 else f"{ulps:+.1e}"


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """A row of one cell is a heading, and does not widen its column."""
    widths = [max(map(len, column)) for column in zip(*(r for r in rows if r[1:]), strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _answer(shape: Shape, word: Word, number: float | None) -> list[str]:
    """Return a number as a word and in plain."""
    if number is None:
        return ["", NULL]
    value = XNA_NAN if number != number else number
    digits = struct.pack(">" + word.code, value).hex().upper()
    return [digits, word_in_plain(shape, word, digits)]


def _words(case: Case, components: Sequence[Component]) -> Iterator[tuple[Shape, Word]]:
    """Yield the type of each component."""
    for slot, shape in zip(case.member.results, shapes(case.member.results), strict=True):
        own = [each for each in components if each.name.split(".")[0].split("[")[0] == slot.name]
        yield from ((shape, word) for _, word in zip(own, shape.words(), strict=False))


def _distance(true: object, answer: object, ulps: float | None) -> float:
    if ulps is None:
        return 0 if answer == true else math.inf
    return min(abs(ulps), sys.float_info.max)  # any number is nearer to another than null is


def _nearer(component: Component) -> str:
    """Who is nearer the truth, where the two answers differ."""
    if repr(component.xna) == repr(component.mine):
        return "same"
    xna, mine = (
        _distance(component.true, answer, ulps)
        for answer, ulps in ((component.xna, component.ulps), (component.mine, component.mine_ulps))
    )
    return "neither" if xna == mine else "XNA" if xna < mine else "mine"


def _results(explanation: Explanation) -> list[str]:
    case, components = explanation.case, explanation.components
    rows = [["", "XNA", "", "true", "ulps"]]
    if explanation.mine:
        rows[0] += ["mine", "", "ulps", "nearer"]
    for each, (shape, word) in zip(components, _words(case, components), strict=True):
        true = (
            _answer(shape, word, each.true)[1] if isinstance(each.true, int) else _number(each.true)
        )
        name = each.name.removeprefix("return.") if len(case.results) == 1 else each.name
        rows.append([name, *_answer(shape, word, each.xna), true, _error(each.ulps)])
        if explanation.mine:
            rows[-1] += [*_answer(shape, word, each.mine), _error(each.mine_ulps), _nearer(each)]
    return _table(rows)


def _branch(branch: Branch) -> list[str]:
    """The values get as many digits as it takes to tell them apart."""
    rows = []
    for side, outcome, operands in (
        ("XNA", branch.xna, branch.xna_operands),
        ("exact", branch.true, branch.true_operands),
    ):
        is_close = len(operands) == 1 or len({_number(each) for each in operands}) == 1
        texts = [_number(each, 17 if is_close else _DIGITS) for each in operands]
        rows.append([f"    {side}", str(outcome).lower(), f"from {' and '.join(texts)}"])
    return [
        f"  {branch.test}, in {' > '.join(branch.kernels) or 'the check of the operands'}",
        *_table(rows),
    ]


def _branches(branches: Sequence[Branch]) -> list[str]:
    lines = ["Exact arithmetic takes another branch than XNA at"]
    lines += [line for each in branches[:_MOST_BRANCHES] for line in _branch(each)]
    if len(branches) > _MOST_BRANCHES:
        lines.append(f"  and {len(branches) - _MOST_BRANCHES} more.")
    return lines


def _steps(steps: Sequence[Step]) -> list[str]:
    """Each step stands under the kernels that lead to it."""
    rows, shown = [["step", "XNA", "true", "ulps", ""]], tuple[str, ...]()
    for step in steps:
        for depth, kernel in enumerate(step.kernels):
            if shown[: depth + 1] != step.kernels[: depth + 1]:
                rows.append([f"{'  ' * depth}{kernel}:"])
        shown = step.kernels
        true = "not reached" if step.true is None else _number(step.true)
        name = "  " * len(shown) + step.name
        rows.append(
            [name, _number(step.xna), true, _error(step.ulps), "rounded" if step.is_rounded else ""]
        )
    return _table(rows)


def to_text(explanation: Explanation, with_steps: bool) -> str:
    """Return the call, its results beside the true values, and what was found on the way."""
    case = explanation.case
    operands = zip(case.member.operands, shapes(case.member.operands), case.operands, strict=True)
    call = [f"  {slot.name} = {field_in_plain(shape, text)}" for slot, shape, text in operands]
    parts = [[case.member.name, *call]]
    if explanation.components:
        parts.append(_results(explanation))
    else:
        answers = [["XNA", *case.results]]
        if explanation.mine:
            answers.append(["mine", *explanation.mine])
        parts.append(["  ".join([side.ljust(4), *fields]) for side, *fields in answers])
    if explanation.branches:
        parts.append(_branches(explanation.branches))
    if explanation.rule:
        parts.append(textwrap.wrap(explanation.rule, 100))
    if with_steps:
        parts.append(_steps(explanation.steps) if explanation.steps else ["It computes no float."])
    return "\n\n".join("\n".join(lines) for lines in parts) + "\n"
