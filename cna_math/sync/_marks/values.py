"""Marks the expressions of one statement, from the inside out."""

from collections.abc import Collection

import libcst as cst

from cna_math.clr import f32
from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._marks import members
from cna_math.sync._marks.lookahead import Lookahead, component
from cna_math.sync._marks.members import Operand, is_power_of_two
from cna_math.sync._marks.spelling import EXACT, Spelling, State, Type, join
from cna_math.sync._program.marks import CalleeMark, Mark, RoundSome
from cna_math.sync._program.model import (
    TRANSPARENT,
    Expression,
    Form,
    Role,
    Statement,
    Variable,
)


class Values:
    """Marks expressions, given the `states` of the definitions that they read.

    `floats` are the fields that are known not to be doubles, so that a cast of one is idle.
    """

    def __init__(self, prediction: Prediction, floats: Collection[Variable]) -> None:
        self._prediction, self.lookahead, self._floats = prediction, Lookahead(prediction), floats
        self._doubles = prediction.doubles.expressions
        in_place = prediction.roundings.in_place
        self._rounded_in_place = {each for variables in in_place.values() for each in variables}
        self.states: dict[Expression, State] = {}
        self._marks, self._changed = Spelling(), list[Expression]()

    def spell(self, statement: Statement) -> tuple[Spelling, list[Expression]]:
        """Return a statement's marks, and those of its definitions whose states have changed."""
        self._marks, self._changed = Spelling(), []
        for target in statement.targets:
            for operand in target.operands if target.form is Form.FIELD else ():
                if not statement.is_compound:
                    self._value(operand)
        self._value(statement.value)
        return self._marks, self._changed

    def state(self, sources: list[Expression]) -> State:
        """Return what is known of a value that comes from one of some definitions."""
        return join(self.states[each] for each in sources if each in self.states)

    def _value(self, expression: Expression, outer: int = 0, absorbed: bool = False) -> State:
        """Mark an expression. If it is `absorbed`, what takes its value does the rounding."""
        if not expression.lanes:
            state = self._compute(expression, 0, False)
            if self.lookahead.own(expression):  # an integer that is too large for a float
                self._marks.round(expression)
            return self._define(expression, state)
        absorbed = (
            absorbed or self.lookahead.is_absorbed(expression) or self._is_swallowed(expression)
        )
        rounded = expression.lanes if absorbed else outer | self.lookahead.rounded(expression)
        state = self._compute(expression, rounded, absorbed)
        if not (absorbed or (expression.is_part and expression.is_vector)):
            state = self._round(expression, state, rounded)
        return self._define(expression, state)

    def _is_swallowed(self, value: Expression) -> bool:
        """Whether a number is stored in a component of a local that is a plain vector."""
        if not (value.is_part and value.destination and value.is_scalar):
            return False
        is_wide = self.state(value.destination.definitions).may_be_wide
        return not is_wide and self.lookahead.rounded(value) == 1

    def _round(self, expression: Expression, state: State, rounded: int) -> State:
        if rounded == expression.lanes:
            if state.inexact or state.may_be_wide or self._must_keep_cast(expression):
                return self._marks.round(expression)
        elif rounded := rounded & state.inexact:
            state = self._marks.widen(expression, state)
            self._marks.add(expression, RoundSome(rounded))
            return State(state.inexact & ~rounded, state.type)
        return state

    def _must_keep_cast(self, expression: Expression) -> bool:
        """A cast of what comes from outside the program may be there because it is a double."""
        variable = expression.variable
        if expression not in self._prediction.casts or variable is None or variable in self._floats:
            return False
        return not expression.sources or variable is expression.destination

    def _define(self, value: Expression, state: State) -> State:
        """Hand a value's state to its readers, once it has the type that its destination needs."""
        target = value.destination
        if value.is_part:
            is_loose = state.inexact and self.lookahead.rounded(value) != value.lanes
            state = State(0b1111 if is_loose else 0, Type.NEITHER)
        elif target and target.role is Role.FIELD and value.is_scalar and state.may_be_wide:
            if target in self._prediction.doubles.variables:
                self._marks.add(value, Mark.DOUBLE)
        elif target and target.role is Role.LOCAL and value.is_vector:
            parts = self.state([each for each in target.definitions if each.is_part])
            state = self._marks.widen(value, state) if parts.inexact else state
        if (value.readers or value.is_part) and self.states.get(value) != state:
            self.states[value] = state
            self._changed.append(value)
        return state

    def _compute(self, expression: Expression, rounded: int, absorbed: bool) -> State:
        """Mark an expression's operands, and return its state without any marks of its own."""
        form = expression.form
        if form is Form.MEMBER:
            return self._member(expression, rounded)
        if form is Form.COMPONENT:
            return self._component(expression, rounded)
        if form in TRANSPARENT and expression.lanes:
            return self._transparent(expression, rounded, absorbed)
        states = [self._value(operand) for operand in expression.operands]
        if form in (Form.VARIABLE, Form.CALL):
            state = self.state(expression.sources)
            if expression.variable in self._rounded_in_place:
                state = State(state.inexact, state.type | Type.PLAIN)
            is_double = expression in self._doubles
            return State((state.inexact | is_double) & (expression.lanes or 1), state.type)
        if not expression.is_scalar:
            return EXACT
        if form is Form.LITERAL:
            if expression in self._prediction.doubles.unwritten:
                self._marks.add(expression, Mark.DOUBLE)
            return State(int(f32(expression.sample) != expression.sample))
        if form is Form.ARITHMETIC:
            return self._arithmetic(expression, states)
        return State(int(form in (Form.MATH, Form.FOREIGN) or expression in self._doubles))

    def _arithmetic(self, expression: Expression, states: list[State]) -> State:
        types = [state.type for state in states] if expression.operator != "%" else []
        kind = (
            Type.WIDE if Type.WIDE in types else Type.EITHER if Type.EITHER in types else Type.PLAIN
        )
        if expression in self._doubles:
            return State(1, kind)
        if (constant := expression.constant) is not None:
            return State(int(f32(constant) != constant), kind)
        # A field that is halved on each frame does reach the denormals, where halving rounds.
        is_stored = expression.destination and expression.destination.role is Role.FIELD
        factors = {"*": expression.operands, "/": expression.operands[1:]}
        if not is_stored and any(map(is_power_of_two, factors.get(expression.operator, []))):
            return State(join(states).inexact, kind)
        return State(1, kind)

    def _transparent(self, expression: Expression, rounded: int, absorbed: bool) -> State:
        """The rounding goes to the operands, unless the port has it here."""
        is_copy = expression.is_vector and isinstance(expression.syntax, cst.Call)
        is_here = expression in self._prediction.casts or expression in self._doubles or is_copy
        is_here |= isinstance(expression.syntax, cst.NamedExpr)
        absorbed |= is_here and rounded == expression.lanes
        for test in expression.operands[: expression.form is Form.CHOICE]:
            self._value(test)
        state = join(
            self._value(each, 0 if is_here else rounded, absorbed and each.destination is None)
            for each in expression.carried
        )
        if is_copy and state.inexact & ~rounded:
            self._marks.callees[expression] = CalleeMark.WIDE_COPY
            return State(state.inexact, Type.WIDE)
        if is_copy:
            return EXACT
        # Of the functions, only Python's own hand back the very type that they were given.
        is_converted = expression.operator not in ("abs", "min", "max")
        if isinstance(expression.syntax, cst.Call) and is_converted:
            return State(state.inexact)
        return state

    def _component(self, expression: Expression, rounded: int) -> State:
        vector, bit = expression.operands[0], component(expression)
        is_rounded = bool(self.lookahead.rounded(vector) & bit)
        state = self._compute(vector, vector.lanes if is_rounded else 0, is_rounded)
        state = State(int(bool(state.inexact & bit)), state.type)
        if is_rounded and state.inexact and not rounded:
            return self._marks.round(expression)
        return state

    def _member(self, call: Expression, rounded: int) -> State:
        operands = []
        for operand in call.operands:
            is_rounded = not operand.lanes or self.lookahead.rounded(operand) == operand.lanes
            if self._has_reciprocal(call) and operand is call.operands[1]:
                state = self._compute(operand, int(is_rounded), False)
                state = self._round(operand, state, int(is_rounded)) if operand.lanes else state
                self._marks.add(operand, Mark.RECIPROCAL)
                operands.append(Operand(operand, State(1, state.type), True))
            else:
                operands.append(Operand(operand, self._value(operand), is_rounded))
        return members.spell(self._marks, call, operands, call.lanes & ~rounded)

    def _has_reciprocal(self, call: Expression) -> bool:
        return call in self._prediction.roundings.reciprocals and not is_power_of_two(
            call.operands[1]
        )
