"""One of a library's callables, answering a member's cases."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cna_math._values import errors
from cna_math.conformance._cases.case import RETURNS, THROWS, Results
from cna_math.conformance._cases.members import Member, Slot
from cna_math.conformance._cases.shapes import shape_of
from cna_math.conformance._python.calls import Call
from cna_math.conformance._python.reading import parts_of
from cna_math.conformance._python.values import Values
from cna_math.conformance._replay import caller

_XNA_EXCEPTIONS = [name for name in vars(errors) if name.endswith("Exception")]


def outs_of(member: Member) -> tuple[Slot, ...]:
    """Return a member's `out` parameters."""
    return member.results[len(member.results) - member.name.count("out ") :]


def _shown(value: Any) -> str:
    """Return a short line for a result that is not of XNA's type: its `repr`, or its fields'."""
    for describe in repr, lambda each: f"a {type(each).__name__} with {vars(each)}":
        with suppress(Exception):
            text = " ".join(describe(value).split())
            if text and text.isprintable() and " at 0x" not in text:
                return text[:200]
    return f"a {type(value).__name__} that cannot be read"


@dataclass
class Outcome:
    """What a call did: the `results` to print, and what it was given, returned and raised."""

    results: Results
    arguments: list[Any]
    returned: Any = None
    error: BaseException | None = None


class Binding:
    """A call that stands for a member. If it `takes_outs`, it is given a destination for each."""

    def __init__(self, member: Member, call: Call, takes_outs: bool, values: Values) -> None:
        self.member, self.call, self.takes_outs = member, call, takes_outs
        self._values = values
        self._works_in_place = False

    def run(self, operands: tuple[str, ...], aliased: int | None = None) -> Outcome:
        """Make the call, perhaps with the operand at a place as its destination too."""
        arguments = self._values.operands(self.member, operands)
        if self.takes_outs:
            arguments += [self._values.destination(slot.type) for slot in outs_of(self.member)]
        if aliased is not None:
            arguments[-1] = arguments[aliased]
        try:
            returned = self.call.function(*arguments)
        except (Exception, SystemExit) as error:
            return Outcome((THROWS + self._exception(error, operands),), arguments, error=error)
        if returned is None and not self._works_in_place:
            self._works_in_place = self._has_changed_first_operand(operands, arguments)
        found = returned
        try:
            results = []
            for slot, found in zip(self.member.results, self._results(arguments, returned)):  # noqa: B905
                results.append(self._values.text(slot.type, found))
        except Exception:
            return Outcome((RETURNS + _shown(found),), arguments, returned)
        return Outcome(tuple(results), arguments, returned)

    def aliases(self, operands: tuple[str, ...]) -> list[int]:
        """Return the places of the operands that could be the destination too."""
        slots, result = self.member.operands, self.member.results[0]
        if not slots or slots[0].name == "this":
            return []
        if self.takes_outs and parts_of(result.type):
            return [place for place, slot in enumerate(slots) if slot.type == result.type]
        is_transform = slots[-1].name == "destinationArray" and slots[0].type == slots[-1].type
        return [0] if is_transform and len(operands[0]) == len(operands[-1]) else []

    def _exception(self, error: BaseException, operands: tuple[str, ...]) -> str:
        """Return XNA's name for an exception, if Python's class is the usual one for XNA's."""
        names = [each.__name__ for each in type(error).__mro__]
        if named := [name for name in names if name in _XNA_EXCEPTIONS]:
            return named[0]
        with suppress(ValueError, OverflowError):
            expected = caller(self.member)(operands)[0].removeprefix(THROWS)
            for usual in ValueError, TypeError, IndexError:
                is_usual = expected in _XNA_EXCEPTIONS and issubclass(vars(errors)[expected], usual)
                if is_usual and isinstance(error, usual):
                    return expected
        return re.sub(r"\W", "_", names[0])[:200]

    def _text(self, slot: Slot, value: Any) -> str | None:
        """Return a value as a field, or `None` if it is not of the slot's type."""
        with suppress(Exception):
            return None if value is None else self._values.text(slot.type, value)
        return None

    def _results(self, arguments: list[Any], returned: Any) -> Iterator[Any]:
        """Yield each result, whether the library returned it or changed an argument."""
        slots, outs = self.member.results, outs_of(self.member)
        operands = {slot.name: each for slot, each in zip(self.member.operands, arguments)}  # noqa: B905
        if self.takes_outs:
            if len(slots) > len(outs):
                yield returned
            for slot, destination in zip(outs, arguments[-len(outs) :], strict=True):
                yield destination if parts_of(shape_of(slot.type).base) else destination.value
        elif len(outs) > 1:  # `Decompose`, with or without its Boolean
            (*flags, scale, rotation, translation) = returned
            yield from (flags[0] if flags else True, scale, rotation, translation)
        elif len(slots) > 1:  # `Remove`
            yield from (returned, operands["this"])
        elif slots[0].name in operands:
            yield returned if self._text(slots[0], returned) else operands[slots[0].name]
        elif returned is None and self._works_in_place:
            yield arguments[0]
        else:
            yield returned

    def _has_changed_first_operand(self, operands: tuple[str, ...], arguments: list[Any]) -> bool:
        """Whether a call left its result there, as `m.invert()` may do for `Matrix.Invert(m)`."""
        slots, result = self.member.operands, self.member.results[0]
        if not slots or slots[0].type != result.type:
            return False
        return self._text(result, arguments[0]) not in (None, operands[0])
