"""Choosing the call that a library means for a member, or saying why there is none.

Python has no signatures to match, so each candidate is tried on a few game-like cases. It is never
chosen for giving XNA's answer, only for taking the operands. A member is missing if its name is
absent, if the arguments do not fit, or if the name is plainly meant for another of XNA's overloads.
Whatever else goes wrong is the member's own failure.
"""

import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, takewhile

from cna_math.conformance._cases.case import RETURNS, is_words
from cna_math.conformance._cases.members import Member, members
from cna_math.conformance._cases.shapes import shape_of
from cna_math.conformance._generation.generate import generate
from cna_math.conformance._python.binding import Binding, Outcome, outs_of
from cna_math.conformance._python.calls import Call, calls, name_of
from cna_math.conformance._python.library import LackingError, Library
from cna_math.conformance._python.values import NO_DESTINATION, Values

_DRAWS, _PROBES = 24, 3
_OUTSIDE = re.compile(rf"({__package__}|numpy)\b")
_PYTHON_TYPES = {"Single": {"float"}, "Int32": {"int", "float"}}


def _probes(member: Member) -> list[tuple[str, ...]]:
    """Return the operands of a few cases on which XNA does not throw."""
    cases = generate(0, _DRAWS, only=member.name, family="plain")
    return [*islice((case.operands for case in cases if is_words(case.results)), _PROBES)]


def _is_refused_at_the_door(error: BaseException | None) -> bool:
    """Whether the call or the assignment was refused before any line of the library.

    numpy counts as Python here, since a vector that is an array inherits a `min` and a `max`.
    """
    traceback = error and error.__traceback__
    while traceback and _OUTSIDE.match(traceback.tb_frame.f_globals.get("__package__") or ""):
        traceback = traceback.tb_next
    is_frozen = type(error).__name__ == "FrozenInstanceError"
    return is_frozen or (isinstance(error, TypeError | AttributeError) and traceback is None)


@cache
def _type_names() -> set[str]:
    return {each.type for each in members()} | {"float", "int"}


def _parameters(binding: Binding) -> list[inspect.Parameter]:
    """Return those of a callable's parameters that each take one argument, as far as it says."""
    with suppress(TypeError, ValueError):
        every = inspect.signature(binding.call.declared).parameters.values()
        return [*takewhile(lambda each: each.kind is not each.VAR_POSITIONAL, every)]
    return []


def _declares_destination(binding: Binding) -> bool:
    spare = _parameters(binding)[len(binding.member.operands) :]
    return bool(spare) and spare[0].name.lower().startswith(("out", "result", "dest"))


def _contradicted(binding: Binding) -> Iterator[str]:
    """Yield each operand's type that the annotation of its parameter rules out."""
    for slot, parameter in zip(binding.member.operands, _parameters(binding), strict=False):
        text = inspect.formatannotation(parameter.annotation)
        named = set(re.findall(r"\b(\w+)\b(?!\.)", text)) - {"None", "Optional", "Union"}
        base = shape_of(slot.type).base
        if named and named <= _type_names() and not named & _PYTHON_TYPES.get(base, {base}):
            yield slot.type


class Matcher:
    """Finds the binding for each member of one library."""

    def __init__(self, library: Library, values: Values) -> None:
        self._library, self._values = library, values
        self._tried = cache(self._try)

    def binding(self, member: Member) -> Binding:
        """Return what answers a member's cases, or raise `LackingError`."""
        if member in self._library.member_hooks:
            if (function := self._library.member_hooks[member]) is None:
                raise LackingError("XNA_MEMBERS leaves it out")
            return Binding(member, Call("the hook", function), False, self._values)
        reasons, failing = [], []
        for binding, outcomes in self._tried(member):
            if reason := self._objection(binding, outcomes):
                reasons.append(reason)
            elif any(is_words(outcome.results) for outcome in outcomes):
                return binding
            else:
                failing.append(binding)
        if failing:
            return failing[0]
        raise LackingError(reasons[0] if reasons else "there is no such name")

    def _try(self, member: Member) -> list[tuple[Binding, list[Outcome]]]:
        if (owner := self._library.find(member.type)) is None:
            raise LackingError("there is no such type")
        probes = _probes(member)
        outs = len(outs_of(member))
        bindings = [
            Binding(member, call, takes_outs, self._values)
            for call in calls(member, owner, self._values.operands(member, probes[0]))
            for takes_outs in ([False, True] if outs > 1 else [outs == 1])
        ]
        return [(binding, [binding.run(each) for each in probes]) for binding in bindings]

    def _objection(self, binding: Binding, outcomes: list[Outcome]) -> str | None:
        """Return why a candidate is not the member."""
        member, label = binding.member, binding.call.label
        if all(_is_refused_at_the_door(outcome.error) for outcome in outcomes):
            if name_of(member).startswith("set_"):
                return "it cannot be set"
            return NO_DESTINATION if binding.takes_outs else f"`{label}` takes other arguments"
        if binding.takes_outs and all(self._ignores_outs(binding, each) for each in outcomes):
            return NO_DESTINATION
        if not (others := self._working_overloads(binding)):
            return None
        if wrong := next(_contradicted(binding), None):
            return f"`{label}` is annotated to take no {wrong}"
        if all(self._suits_another(binding, outcome, others) for outcome in outcomes):
            return f"`{label}` takes the operands of another overload"
        return None

    def _ignores_outs(self, binding: Binding, outcome: Outcome) -> bool:
        """Whether a call took its destination for another operand, or returned its result."""
        if outcome.error:
            is_confused = isinstance(outcome.error, TypeError | AttributeError | ValueError)
            return is_confused and not _declares_destination(binding)
        blank = self._values.is_blank(outs_of(binding.member)[-1].type, outcome.arguments[-1])
        return blank and outcome.returned is not None

    def _working_overloads(self, binding: Binding) -> list[Outcome]:
        """Return an outcome for each other overload of XNA's that the same callable answers."""
        found = []
        start = binding.member.name.partition("(")[0] + "("
        for other in members():
            if other.name.startswith(start) and other.operands != binding.member.operands:
                with suppress(LackingError):
                    found += [
                        outcomes[0]
                        for each, outcomes in self._tried(other)
                        if each.call.label == binding.call.label and is_words(outcomes[0].results)
                    ]
        return found

    def _suits_another(self, binding: Binding, outcome: Outcome, others: list[Outcome]) -> bool:
        """Whether a call failed as one does that was written for operands of other types."""
        error = outcome.error
        if isinstance(error, AttributeError):  # unlike a typo, it names what those operands have
            arguments = (each for other in others for each in other.arguments)
            return any(hasattr(each, error.name or "") for each in arguments)
        if error:
            return isinstance(error, TypeError | ValueError | IndexError)
        if re.fullmatch(r"Vector\d\.new\(Single\)", binding.member.name):  # it was taken for X
            return outcome.results[0].endswith(" 00000000")
        # An operand that was taken for a number ends up in a field of the result.
        is_of_type = type(outcome.returned) is self._library.find(binding.member.results[0].type)
        return is_of_type and outcome.results[0].startswith(RETURNS)
