"""A call as a user types it or passes it, matched to the overload that it fits."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from numbers import Integral, Real

from cna_math.conformance._cases.case import Case
from cna_math.conformance._cases.decimals import typed_field
from cna_math.conformance._cases.members import Member, Slot, members, shapes
from cna_math.conformance._cases.shapes import EMPTY, NULL
from cna_math.conformance._formats.member_format import NO_OPERANDS
from cna_math.conformance._objects import class_named, converters
from cna_math.conformance._replay import answer


def _tokens(text: str) -> list[str]:
    return re.findall(r"[^\s,()\[\]]+", text)


def _groups(slots: Sequence[Slot], text: str) -> list[list[str]]:
    """Split at each `|`; without any, give each slot its own count and an array the rest."""
    tokens = [] if text.lower() == NO_OPERANDS else _tokens(text)
    operands = shapes(slots)
    if "|" in text or len(operands) == 1:
        return [_tokens(field) for field in text.split("|")]
    if sum(bool(shape.item) for shape in operands) > 1:
        raise ValueError("put `|` between the operands")
    spare, groups = len(tokens) - sum(len(shape.head) for shape in operands), []
    for shape in operands:
        count = len(shape.head) + (max(spare, 0) if shape.item else 0)
        count = 1 if tokens and tokens[0].lower() == NULL else count
        groups.append(tokens[:count])
        del tokens[:count]
    if tokens:
        groups.append(tokens)
    return groups


def _typed_fields(slots: Sequence[Slot], text: str) -> tuple[str, ...]:
    """Return the clean field of each slot, or raise a `ValueError` that says what they take."""
    groups = _groups(slots, text)
    is_short = any(shape.head and not group for shape, group in zip(shapes(slots), groups))  # noqa: B905
    if is_short or len(groups) != len(slots):
        raise ValueError(f"it takes {' | '.join(map(str, slots)) or 'no operands'}")
    return tuple(map(typed_field, shapes(slots), groups))


def _answered(member: Member, text: str) -> Case:
    case = Case(member, _typed_fields(member.operands, text), (), file=member.name)
    case.results = answer(case)
    return case


def _xna_type(value: object) -> str | None:
    """Return the name of the XNA type that a value has, if it is more than a number."""
    own = (each.__name__ for each in type(value).__mro__ if class_named(each.__name__) is each)
    return None if isinstance(value, Real) else next(own, None)


def _takes(member: Member, values: Sequence[object]) -> bool:
    """Whether XNA's own values among the operands have the types of an overload's."""
    types = [_xna_type(value) for value in values]
    pairs = zip(types, shapes(member.operands), strict=False)
    is_aligned = len(values) == len(member.operands)
    return not is_aligned or all(name in (None, shape.base) for name, shape in pairs)


def _field(value: object) -> str:
    if value is None or isinstance(value, str):
        return NULL if value is None else value
    if isinstance(value, Real):  # the sign keeps eight digits from being taken for a word
        return f"{int(value):+}" if isinstance(value, Integral) else repr(float(value))
    if name := _xna_type(value):
        return converters(name)[1](value)
    if not isinstance(value, Iterable):
        raise TypeError(f"an operand cannot be a {type(value).__name__}")
    return " ".join(map(_field, value)) or EMPTY


def _as_typed(slots: Sequence[Slot], values: Sequence[object]) -> str:
    """Return Python's values as they would be typed: one for each slot, or numbers in a row."""
    is_typed = any(isinstance(value, str) for value in values)
    return (" | " if len(values) == len(slots) and not is_typed else " ").join(map(_field, values))


def results_of(member: Member, given: object) -> tuple[str, ...]:
    """Return the clean fields of an answer that a user gives for a member."""
    if member.results[0].type == "String":
        return ('"' + str(given).strip('"') + '"',)
    values = given if isinstance(given, tuple | list) and member.results[1:] else [given]
    try:
        return _typed_fields(member.results, _as_typed(member.results, values))
    except ValueError as error:
        wanted = " | ".join(map(str, member.results))
        raise ValueError(f"the answer to compare must be {wanted}: {error}") from None


def choose(pattern: str, values: Sequence[object]) -> Case:
    """Answer a call with the overload that its operands fit, by value if there is such a form."""
    fitting, faults = [], []
    for member in sorted(members(pattern), key=lambda each: "ref " in each.name):
        try:
            if not _takes(member, values):
                raise ValueError(f"it takes {' | '.join(map(str, member.operands))}")
            fitting.append(_answered(member, _as_typed(member.operands, values)))
        except ValueError as error:
            faults.append(f"{member}: {error}")
    if not fitting:
        raise ValueError("; ".join([*islice(faults, 3), "..."] if len(faults) > 3 else faults))
    rivals = [case for case in fitting if "ref " not in case.member.name] or fitting
    if len({case.results for case in rivals}) > 1:
        names = "; ".join(case.member.name for case in rivals[:6])
        raise ValueError(f"the operands fit overloads that answer differently; name one: {names}")
    return rivals[0]
