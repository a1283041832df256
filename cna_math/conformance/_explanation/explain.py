"""Explains a member by its documentation, rounding and formula, or one call by its numbers."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from cna_math import _members
from cna_math._members.source import arguments_of
from cna_math.conformance._cases.case import THROWS
from cna_math.conformance._cases.members import Member, select
from cna_math.conformance._explanation.calls import choose, results_of
from cna_math.conformance._explanation.findings import Explanation
from cna_math.conformance._explanation.kernel_source import used_by
from cna_math.conformance._explanation.rules import rule_of

_LEGEND = (
    "The source is Cython, on C structs. XNA rounds a value to 32 bits wherever it goes into a "
    "`float`: a variable, a field, an argument or a cast such as `<float>`. `Real` is `float` too. "
    "A `double` stays wide, unless `stored_if` rounds it for this overload. A port that uses the "
    "same types rounds in the same places."
)


def _paragraph(text: str, indent: str = "  ") -> str:
    return textwrap.fill(text, 100, initial_indent=indent, subsequent_indent=indent)


def _call(row: _members.Member) -> str:
    """Return the kernel's call with this overload's choices in it, or nothing if it has none."""
    if row.kernel is None:
        return ""
    arguments = arguments_of(row, row.kernel).replace("form.stored", row.kernel.stored or "")
    if row.kernel.passing:
        arguments = arguments.replace("form.passing", row.kernel.passing.name)
    return f"{row.kernel.function}({arguments if row.has_thunk or row.kernel.stored else '...'})"


def _rounding(kernel: _members.Kernel | None) -> str:
    if kernel is None:
        return "there is none, since it has no float arithmetic of its own."
    if kernel.stored and kernel.stored.endswith("ALL_WIDE"):
        return "this overload keeps wide the temporaries that some others round."
    if kernel.stored:
        constant = used_by(kernel.stored)[0].text
        return f"overloads round different temporaries, and this one rounds {constant}"
    if form := kernel.passing:
        return f"XNA's two forms differ, and this is the one {form.value}: {form.name}."
    return "as the types in its kernel show."


def _overload(member: Member) -> Iterator[str]:
    yield member.name
    row, rule = _members.by_name().get(member.name), rule_of(member)
    yield _paragraph(
        f"{row.summary} {row.notes}" if row else "It reads or replaces a key by index."
    )
    if rule:
        yield _paragraph(f"Rule: {rule}")
    if row is None:
        return
    for refusal in row.refusals:
        yield _paragraph(f"Throws {refusal.exception} if {refusal.condition}.")
    yield _paragraph(f"Rounding: {_rounding(row.kernel)}")
    if row.returns_wide:
        yield _paragraph("A C# caller gets the result unrounded, until it stores it.")
    if call := _call(row):
        yield f"  Kernel: {call}"


def _sources(code: str) -> Iterator[str]:
    definitions = used_by(code)
    modules = [each.module for each in definitions]
    definitions.sort(key=lambda each: modules.index(each.module))
    if definitions:
        yield _paragraph(_LEGEND, "")
    for module, group in groupby(definitions, lambda each: each.module):
        texts = [each.text for each in group]
        constants = [text for text in texts if not re.match("c(type)?def ", text)]
        yield "\n".join([f"# cna_math/_kernels/{module}.pxd", *constants])
        yield from (text for text in texts if text not in constants)


def explain(only: Iterable[str]) -> str:
    """Return the documentation, rounding and kernel of the members that some patterns match."""
    chosen = select(only)
    rows = filter(None, (_members.by_name().get(member.name) for member in chosen))
    code = " ".join(
        part for row in rows for part in (_call(row), *(each.condition for each in row.refusals))
    )
    return "\n\n".join([*("\n".join(_overload(each)) for each in chosen), *_sources(code)]) + "\n"


def explain_call(member: str, *operands: object, mine: object = None) -> Explanation:
    """Return XNA's answer to a call, beside the true value of the same formula.

    `member` is a name or a full signature. Each operand is one of XNA's values, a number or a
    sequence of either, or they are text as `cna-math eval` takes it. `mine` is an answer to
    compare, given in the same way. Raises `ValueError` if they fit no overload. It needs mpmath.
    """
    case = choose(member, operands)
    fields, rule = None if mine is None else results_of(case.member, mine), rule_of(case.member)
    if case.results[0].startswith((THROWS, '"')):
        return Explanation(case, (), rule=rule, mine=fields)
    from cna_math.conformance._explanation.truth import beside_the_truth  # which needs mpmath

    return replace(beside_the_truth(case, fields), rule=rule)
