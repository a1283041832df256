"""Spells a call of one of XNA's members, given what is known of its operands."""

import math
from typing import NamedTuple

from cna_math.sync._marks.spelling import EXACT, Spelling, State, Type
from cna_math.sync._program import effects
from cna_math.sync._program.marks import CalleeMark
from cna_math.sync._program.model import Expression, Form


class Operand(NamedTuple):
    """One that `is_rounded` has not been marked yet, in case the member rounds it."""

    expression: Expression
    state: State
    is_rounded: bool

    @property
    def is_loose(self) -> bool:
        """Whether it has more than a float's precision, which the member must get."""
        return bool(self.state.inexact) and not self.is_rounded


def is_power_of_two(number: Expression) -> bool:
    """Whether multiplying or dividing by an expression keeps a float a float."""
    return number.constant is not None and abs(math.frexp(number.constant)[0]) == 0.5


def _prepare(spelling: Spelling, operands: list[Operand]) -> list[State]:
    """Mark the operands of a member that rounds a plain number, and no wide value."""
    states = []
    for expression, state, is_rounded in operands:
        if is_rounded and state.may_be_wide and state.inexact and not expression.is_filled:
            state = spelling.round(expression)
        elif state.inexact and not is_rounded and expression.is_scalar:
            state = spelling.widen(expression, state)
        states.append(state)
    return states


def _constructor(
    spelling: Spelling, call: Expression, operands: list[Operand], wanted: int
) -> State:
    loose = sum(1 << place for place, operand in enumerate(operands) if operand.is_loose)
    if not loose & wanted:
        return EXACT
    spelling.callees[call] = CalleeMark.WIDE_TYPE
    for operand in operands:
        if operand.is_rounded and operand.state.inexact:
            spelling.round(operand.expression)
    return State(loose, Type.WIDE)


def _operator(spelling: Spelling, call: Expression, operands: list[Operand], wanted: int) -> State:
    """An operator is wide if an operand is."""
    states = _prepare(spelling, operands)
    vectors = [pair for pair in zip(operands, states, strict=True) if pair[0].expression.is_vector]
    is_exact = len(operands) == 1 or any(is_power_of_two(each.expression) for each in operands)
    types = [state.type for state in states]
    if wanted and not is_exact and Type.WIDE not in types:
        operand, state = min(vectors, key=lambda pair: _awkwardness(call, pair[0].expression))
        if _is_changed_by(operand.expression, operands[-1].expression):  # `wide` would copy it
            operand, state = operands[-1], states[-1]
            if operand.is_rounded and state.inexact:
                state = spelling.round(operand.expression)
        types.append(spelling.widen(operand.expression, state).type)
    if not any(each & Type.WIDE for each in types):
        return EXACT
    inexact = vectors[0][1].inexact if is_exact else call.lanes
    return State(inexact, Type.WIDE if Type.WIDE in types else Type.EITHER)


def _is_changed_by(vector: Expression, later: Expression) -> bool:
    if vector is later or vector.variable is None:
        return False
    return vector.variable in effects.changed_in_place(later)


def _awkwardness(call: Expression, operand: Expression) -> tuple[bool, bool]:
    """`wide` reads best on a name, and worst on the target of `+=`, which has to be spelled out."""
    return call.syntax is None and operand is call.operands[0], operand.form is Form.MEMBER


def spell(spelling: Spelling, call: Expression, operands: list[Operand], wanted: int) -> State:
    """Mark a call and its operands. `wanted` is the components that must not be rounded."""
    overload = call.overload
    assert overload
    if overload.name == "new":
        return _constructor(spelling, call, operands, wanted) if overload.takes_wide else EXACT
    if overload.is_arithmetic and "out" not in call.passing:
        return _operator(spelling, call, operands, wanted)
    can_be_wide = overload.returns_wide or (overload.takes_wide and call.is_vector)
    inexact = call.lanes if can_be_wide else 0
    is_loose = overload.takes_wide and any(operand.is_loose for operand in operands)
    if wanted & inexact or is_loose:
        spelling.callees[call] = CalleeMark.WIDE_MEMBER
        _prepare(spelling, operands if overload.takes_wide else [])
        return State(inexact, Type.WIDE)
    if overload.is_arithmetic:
        _prepare(spelling, operands)
    elif overload.follows_operands and any(operand.state.may_be_wide for operand in operands):
        return State(inexact, Type.EITHER)
    return EXACT
