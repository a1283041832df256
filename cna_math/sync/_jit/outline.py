"""Goes through a routine as the JIT first does, with a stack of the operands that wait.

This gives the routine's own slots, and the order of its reads and calls. Neither depends on what
is inlined afterwards.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import libcst as cst

from cna_math.sync._jit.inlining import Candidate, is_arithmetic
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Form, Routine, Statement, Variable

_CHOICE_SLOTS, _FOREACH_SLOTS = 3, 2
_CALLS, _READS = (Form.MEMBER, Form.CALL), (Form.FIELD, Form.VARIABLE)


class Slot(NamedTuple):
    """A place in the JIT's list of locals. A vector slot has `scalars`, and a plain one none."""

    scalars: int = 0
    holds: Expression | Variable | None = None


class Event(NamedTuple):
    """A read of a local, or a call together with the values that are rounded if it is real."""

    expression: Expression
    weight: float
    waiting: tuple[Expression, ...] | None = None


@dataclass
class _Entry:
    """An operand on the stack. Its `reads` happen only when it is used or put in a slot."""

    expression: Expression
    reads: list[Event] = field(default_factory=list)
    is_volatile: bool = False
    """Whether a later call could change it, so that it has to wait in a slot."""
    is_held: bool = False
    is_address: bool = False


class Outline:
    """A routine's slots before any inlining, and the events of each statement."""

    def __init__(self, routine: Routine, candidates: Mapping[Routine, Candidate]) -> None:
        self._candidates = candidates
        self._stack: list[_Entry] = []
        self._weight = 1.0
        self._events: list[Event] = []
        self.events: dict[Statement, list[Event]] = {}
        self.live_after = flow.live_after(routine)
        self._addressed = _addressed(routine)
        variables = routine.variables.values()
        self.parameters = [_slot(each) for each in variables if each in routine.parameters]
        self.slots = [_slot(each) for each in variables if each not in routine.parameters]
        self.slots += [Slot()] * (_FOREACH_SLOTS * routine.collection_loops)
        self._own = len(self.slots)
        for statement in routine.statements:
            self._statement(statement)
        events = [event for events in self.events.values() for event in events]
        self.calls = [event for event in events if event.waiting is not None]
        self.weights = {event.expression: event.weight for event in events}

    def _statement(self, statement: Statement) -> None:
        self._events = self.events[statement] = []
        self._weight = statement.weight
        for target in statement.targets:
            if target.form is Form.FIELD and target.operands:
                self._address(target, statement.is_compound)
        self._push(statement.value)
        self._use(len(self._stack))

    def _address(self, target: Expression, is_compound: bool) -> None:
        """The object that is stored into waits below the value."""
        is_deep = target.operands[0].form is not Form.VARIABLE or len(target.operands) > 1
        if is_compound:
            self.slots += [Slot()] * is_deep
            self._stack.append(_Entry(target, is_address=True))
            return
        for operand in target.operands:
            self._push(operand)
            self._stack[-1].is_address = True

    def _use(self, count: int) -> None:
        for entry in self._take(count):
            self._events += entry.reads

    def _take(self, count: int) -> list[_Entry]:
        taken = self._stack[len(self._stack) - count :]
        del self._stack[len(self._stack) - count :]
        return taken

    def _hold(self, entry: _Entry) -> None:
        expression = entry.expression
        self._events += entry.reads
        entry.reads, entry.is_volatile, entry.is_held = [], False, True
        size = 0 if entry.is_address else samples.scalars(expression.sample)
        self.slots.append(Slot(size, expression))

    def _push(self, expression: Expression) -> None:
        variable = expression.variable
        if expression.constant is not None:
            self._stack.append(_Entry(expression))
        elif expression.form is Form.VARIABLE and variable and variable.is_local:
            reads = [Event(expression, self._weight)]
            self._stack.append(_Entry(expression, reads, variable in self._addressed))
        elif expression.form is Form.COPY:
            self._push(expression.operands[0])
        elif expression.form is Form.CHOICE:
            self._choice(expression)
        elif expression.form in _CALLS or expression.is_real_call:
            self._call(expression)
        else:
            for operand in expression.operands:
                self._push(operand)
            taken = self._take(len(expression.operands))
            is_volatile = expression.form in _READS or any(e.is_volatile for e in taken)
            if expression.is_double and expression.form is Form.FIELD and taken:
                self.slots.insert(self._own, Slot(1))  # the compiler's local for a TimeSpan
            reads = [read for entry in taken for read in entry.reads]
            self._stack.append(_Entry(expression, reads, is_volatile))

    def _choice(self, choice: Expression) -> None:
        test, *arms = choice.operands
        self._push(test)
        self._use(1)
        waiting, self._stack = self._stack, []
        for entry in waiting:
            if not entry.is_address:
                self._hold(entry)
                self.slots += [Slot(*self.slots[-1])] * (_CHOICE_SLOTS - 1)
        self._weight /= 2
        for arm in arms:
            self._push(arm)
            self._use(1)
        self._weight *= 2
        self.slots += [Slot(samples.scalars(choice.sample), choice)] + [Slot()] * (
            _CHOICE_SLOTS - 1
        )
        # A number that has waited across a choice is in a double.
        self._stack = [_Entry(choice) if e.expression.is_scalar else e for e in waiting]
        self._stack.append(_Entry(choice, is_held=True))

    def _call(self, call: Expression) -> None:
        is_new = bool(call.overload and call.overload.name == "new")
        for operand, passing in zip(call.operands, call.passing, strict=True):
            self._push(operand)
            entry = self._stack[-1]
            is_temporary = operand.form in _CALLS and samples.is_struct(operand.sample)
            if passing == "this" and is_temporary:  # the compiler gives it a local
                self.slots.insert(self._own, Slot(samples.scalars(operand.sample)))
            if passing:
                entry.is_volatile, entry.is_address = False, True
        operands = self._take(len(call.operands))
        is_tried = call.callees and self._candidates[call.callees[0]].is_tried
        if is_tried or call.form in (Form.MEMBER, Form.LIMIT) or samples.is_struct(call.sample):
            for entry in self._stack:
                if entry.is_volatile:
                    self._hold(entry)
        for entry in reversed(operands):
            is_struct = samples.is_struct(entry.expression.sample)
            if is_struct and entry.expression.form in _CALLS and entry.is_volatile:
                self._hold(entry)
        self._events += [read for entry in operands for read in entry.reads]
        waiting = tuple(entry.expression for entry in self._stack if _is_rounded_waiting(entry))
        self._events.append(Event(call, self._weight, waiting))
        self._stack.append(_Entry(call, is_volatile=True))
        if is_new and samples.is_struct(call.sample) and not _fills_a_local(call):
            self._hold(self._stack[-1])


def _slot(variable: Variable) -> Slot:
    return Slot(0 if variable.is_reference else samples.scalars(variable.sample), variable)


def _fills_a_local(call: Expression) -> bool:
    return (
        call.parent is None
        and isinstance(call.statement.syntax, cst.Assign | cst.AnnAssign)
        and (call.statement.targets[0].form is Form.VARIABLE if call.statement.targets else False)
    )


def _is_rounded_waiting(entry: _Entry) -> bool:
    """A vector or a float is saved as floats around a call, but arithmetic as a double."""
    expression = entry.expression
    is_read_later = bool(entry.reads) and not entry.is_volatile
    is_double = is_arithmetic(expression) or (
        expression.form is Form.CHOICE and expression.is_scalar
    )
    return bool(expression.lanes) and not (is_read_later or is_double or entry.is_address)


def _addressed(routine: Routine) -> set[Variable]:
    """Return the variables whose address the routine takes, if only for an inlined call."""
    found = {each for each in routine.variables.values() if each.is_addressed}
    for statement in routine.statements:
        for call in statement.walk():
            pairs = zip(call.operands, call.passing, strict=True)
            found |= {o.variable for o, passing in pairs if passing and o.variable}
    return found
