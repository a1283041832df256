"""Compiles one method as the JIT would: what it inlines, and which slots get registers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cna_math.sync._jit.inlining import Candidate
from cna_math.sync._jit.outline import Outline, Slot
from cna_math.sync._jit.switches import Kind, Setting
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Routine, Variable

BUDGET = 64


@dataclass(eq=False)
class Body:
    """A routine as it is compiled: as a method of its own, or inlined at one call."""

    routine: Routine
    outline: Outline
    in_loop: bool = False
    real: set[Expression] = field(default_factory=set)
    inlined: dict[Expression, "Body"] = field(default_factory=dict)
    in_memory: set[Expression | Variable] = field(default_factory=set)
    """What passes through a vector slot that has no registers."""

    @property
    def outcome(self) -> object:
        """What is equal for two bodies that were compiled alike."""
        inlined = tuple(body.outcome for body in self.inlined.values())
        return frozenset(self.real), frozenset(self.in_memory), inlined

    def real_calls(self, call: Expression) -> float:
        """Return how many real calls one of its calls makes."""
        if body := self.inlined.get(call):
            return sum(e.weight * body.real_calls(e.expression) for e in body.outline.calls)
        return call in self.real or bool(call.overload and call.overload.makes_calls)


def _is_bare(operand: Expression) -> bool:
    variable = operand.variable if operand.form is Form.VARIABLE else None
    return bool(variable and variable.is_local and not operand.cast)


def _operand_slots(call: Expression, passing: list[str]) -> list[Slot]:
    slots = []
    for operand, way in zip(call.operands, passing, strict=True):
        if samples.is_struct(operand.sample) and not way:
            slots.append(Slot(samples.scalars(operand.sample), operand))
        elif not _is_bare(operand):
            slots.append(Slot())
    return slots


def _member_slots(call: Expression) -> list[Slot]:
    assert call.overload
    has_result = samples.is_struct(call.sample) and call.overload.name != "new"
    result = [Slot(samples.scalars(call.sample), call)] if has_result else []
    return [*result, *_operand_slots(call, call.passing), *[Slot()] * call.overload.float_locals]


class Method:
    """A routine that is compiled on its own. `body` holds the outcome."""

    def __init__(
        self,
        routine: Routine,
        outlines: Mapping[Routine, Outline],
        candidates: Mapping[Routine, Candidate],
        setting: Setting,
    ) -> None:
        self._outlines, self._candidates = outlines, candidates
        self._flipped = setting.of(Kind.INLINING)
        miscount = setting.of(Kind.SLOTS).get(routine, 0)
        self._limit = BUDGET - miscount - setting.of(Kind.LIMIT).get(routine, 0)
        self._slots: list[tuple[Body, Slot]] = []
        self.body = Body(routine, outlines[routine])
        self._add(self.body, self.body.outline.parameters)
        self._compile(self.body, (routine,))
        count = len(self._slots) + miscount
        for body, slot in self._slots:
            if slot.scalars and count < BUDGET:
                count += slot.scalars
            elif slot.scalars and slot.holds:
                body.in_memory.add(slot.holds)

    def _add(self, body: Body, slots: list[Slot]) -> None:
        self._slots += [(body, slot) for slot in slots]

    def _compile(self, body: Body, callers: tuple[Routine, ...]) -> None:
        self._add(body, body.outline.slots)
        for event in body.outline.calls:
            call = event.expression
            in_loop = body.in_loop or call.statement.in_loop
            if not self._is_inlined(call, in_loop, callers):
                body.real.add(call)
                continue
            callee = call.callees[0] if call.callees else None
            slots = _routine_slots(call) if callee else _member_slots(call)
            if len(self._slots) + len(slots) > self._limit:
                body.real.add(call)
                continue
            self._add(body, slots)
            if callee:
                body.inlined[call] = Body(callee, self._outlines[callee], in_loop)
                self._compile(body.inlined[call], (*callers, callee))

    def _is_inlined(self, call: Expression, in_loop: bool, callers: tuple[Routine, ...]) -> bool:
        is_flipped = call in self._flipped
        if call.is_real_call:
            return False
        if call.overload:
            return call.overload.is_inlined(in_loop) != is_flipped
        callee = call.callees[0]
        is_flipped ^= callee in self._flipped
        return callee not in callers and self._candidates[callee].is_inlined(in_loop) != is_flipped


def _routine_slots(call: Expression) -> list[Slot]:
    passing = [
        "ref" if operand.destination and operand.destination.is_reference else ""
        for operand in call.operands
    ]
    return _operand_slots(call, passing)
