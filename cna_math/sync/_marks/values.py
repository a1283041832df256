"""Marks the expressions of one statement, from the inside out."""

from collections.abc import Collection, Mapping

import libcst as cst

from cna_math.clr import f32
from cna_math.sync._jit.predictor import Prediction
from cna_math.sync._marks import casts, members
from cna_math.sync._marks.lookahead import Lookahead
from cna_math.sync._marks.members import Operand, is_power_of_two
from cna_math.sync._marks.spelling import EXACT, Spelling, State, Type, join
from cna_math.sync._marks.texts import Text
from cna_math.sync._program import aliases, flow, samples
from cna_math.sync._program.marks import CalleeMark, Mark, RoundSome
from cna_math.sync._program.model import TRANSPARENT, Expression, Form, Role, Statement, Variable

States = dict[Expression, State]
_COMPUTING = (Form.MATH, Form.FOREIGN)


def _goes_untyped(value: Expression) -> bool:
    """What has no type gets no mark, so a wide value would leave it wide for good."""
    parent = value.parent
    if value.destination and value.destination.sample is samples.AMBIGUOUS and not value.is_part:
        return True
    if parent is None or samples.is_known(parent.sample) or value.is_filled:
        return False
    return parent.form in (Form.ARITHMETIC, Form.MEMBER, *TRANSPARENT)


def _is_stored_with_two_types(value: Expression) -> bool:
    """Whether a field gets arithmetic on floats or on vectors. `narrow` is right for both."""
    is_stored = value.destination is not None and value.destination.role is Role.FIELD
    return is_stored and value.form is Form.ARITHMETIC and value.sample is samples.AMBIGUOUS


def _must_raise(number: Expression) -> bool:
    """A wide number divides by zero in silence, where the port may count on an exception."""
    parent = number.parent
    is_divided = parent is not None and parent.form is Form.ARITHMETIC and parent.operator == "/"
    return is_divided and number.statement.is_tried


class Values:
    """Marks the expressions of one text, given the `states` of the definitions that they read.

    `floats` are the fields that are known not to be doubles, so that a cast of one is idle.
    """

    def __init__(
        self,
        prediction: Prediction,
        floats: Collection[Variable],
        text: Text,
        lookahead: Lookahead,
        states: Mapping[Text, States],
    ) -> None:
        self._prediction, self._floats, self._text = prediction, floats, text
        self.lookahead, self._states = lookahead, states
        self._doubles = prediction.doubles.expressions
        in_place = text.roundings.in_place
        self._rounded_in_place = {each for variables in in_place.values() for each in variables}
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

    def state(self, sources: list[Expression], reader: Expression) -> State:
        """Return what is known of a value that comes from one of some definitions."""
        tables = ((self._states[t], e) for e in sources for t in self._text.with_source(e, reader))
        return join(states[each] for states, each in tables if each in states)

    def is_copied_wide(self, parameter: Variable, at: Expression) -> bool:
        """Whether the copy by which a vector is passed by value must be a wide one."""
        if not (parameter.copied and samples.is_xna_struct(parameter.sample)):
            return False
        arguments = self.state(list(filter(flow.is_argument, parameter.definitions)), at)
        return arguments.may_be_wide or bool(self.state(parameter.changes, at).inexact)

    def without_doubles(self, struct: Expression, components: int) -> int:
        """Return some components of a struct, but for the fields that may be doubles."""
        doubles = {each.name for each in self._prediction.doubles.variables if not each.is_local}
        names = samples.fields(struct.sample) if samples.is_own_struct(struct.sample) else []
        return components & ~sum(1 << at for at, name in enumerate(names) if name in doubles)

    def _value(self, expression: Expression, outer: int = 0, absorbed: bool = False) -> State:
        """Mark an expression. If it is `absorbed`, what takes its value does the rounding."""
        if not expression.lanes:
            state = self._compute(expression, 0, False)
            parent = expression.parent
            if parent and parent.is_scalar and not parent.also and self.lookahead.own(expression):
                self._marks.round(expression)  # an integer that is too large for a float
            elif _is_stored_with_two_types(expression):
                self._marks.add(expression, Mark.NARROW)
            return self._define(expression, state)
        absorbed = absorbed or self.lookahead.is_absorbed(expression)
        absorbed = absorbed or self._is_swallowed(expression)
        rounded = expression.lanes if absorbed else outer | self.lookahead.rounded(expression)
        state = self._compute(expression, rounded, absorbed)
        state = self._cast(expression, state)
        if state.may_be_wide and (_goes_untyped(expression) or _must_raise(expression)):
            state = self._marks.round(expression)
        elif not (absorbed or (expression.is_part and expression.is_vector)):
            state = self._round(expression, state, rounded)
        if casts.is_porters_wide(expression):
            self._marks.add(expression, Mark.WIDE)
            state = State(state.inexact, Type.WIDE)
        return self._define(expression, state)

    def _is_swallowed(self, value: Expression) -> bool:
        """Whether a number is stored in a component of a local that is a plain vector."""
        target = value.destination
        if not (value.is_part and value.enters_struct and target and value.is_scalar):
            return False
        is_wide = self.state(target.definitions, value).may_be_wide
        is_wide = is_wide or self.is_copied_wide(target, value)
        return not is_wide and self.lookahead.rounded(value) == 1

    def _cast(self, expression: Expression, state: State) -> State:
        """Write the `f32` that the porter wrote."""
        cast = self._prediction.casts.get(expression, 0)
        if cast and expression.is_vector:
            self._marks.add(expression, RoundSome(cast, is_cast=True))
            return State(state.inexact & ~cast, Type.WIDE)
        if cast or (casts.may_matter(expression) and expression.variable not in self._floats):
            self._marks.add(expression, Mark.ROUND)
            return EXACT
        return state

    def _round(self, expression: Expression, state: State, rounded: int) -> State:
        if rounded == expression.lanes and (state.inexact or state.may_be_wide):
            floats = self.without_doubles(expression, rounded) | state.inexact
            if floats & rounded == rounded:
                return self._marks.round(expression)
            self._marks.add(expression, RoundSome(floats))
            return EXACT
        if rounded := rounded & state.inexact:
            self._marks.add(expression, RoundSome(rounded))
        return State(state.inexact & ~rounded, state.type)

    def _define(self, value: Expression, state: State) -> State:
        """Hand a value's state to its readers, once it has the type that its destination needs."""
        target = value.destination
        if value.is_part:
            state = self._as_part(value, state)
        elif target and target.role is Role.FIELD and value.is_scalar and state.may_be_wide:
            if target in self._prediction.doubles.variables:
                self._marks.add(value, Mark.DOUBLE)
        elif target and target.is_local and value.lanes and samples.is_xna_struct(value.sample):
            is_own = not flow.is_argument(value) or not target.copied
            if is_own and self.state(target.changes, value).inexact and aliases.is_new(value):
                state = self._marks.widen(value, state)
        states = self._states[self._text]
        if (value.readers or value.is_part) and states.get(value) != state:
            states[value] = state
            self._changed.append(value)
        return state

    def _as_part(self, value: Expression, state: State) -> State:
        """Return what a value tells of the struct that it is stored in."""
        if self.lookahead.is_double_field(value):
            return State(0, Type.NEITHER)
        is_loose = state.inexact and self.lookahead.rounded(value) != value.lanes
        # The port's own struct keeps the very number, which may be of the wide type.
        is_kept = value.is_scalar and not value.enters_struct and state.may_be_wide
        return State(value.component if is_loose else 0, Type.EITHER if is_kept else Type.NEITHER)

    def _read(self, read: Expression) -> State:
        """Return the state of a variable or of a call, from those of its sources."""
        state, variable = self.state(read.sources, read), read.variable
        if variable and self.is_copied_wide(variable, read):
            given = [each for each in read.sources if not (each.is_part or flow.is_argument(each))]
            state = State(state.inexact, Type.WIDE | (self.state(given, read).type if given else 0))
        if variable in self._rounded_in_place:
            state = State(state.inexact, state.type | Type.PLAIN)
        return State((state.inexact | (read in self._doubles)) & (read.lanes or 1), state.type)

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
            return self._read(expression)
        if not expression.is_scalar:
            return EXACT
        if form is Form.LITERAL:
            if expression in self._prediction.doubles.unwritten:
                self._marks.add(expression, Mark.DOUBLE)
            return State(int(f32(expression.sample) != expression.sample))
        if form is Form.ARITHMETIC:
            return self._arithmetic(expression, states)
        if expression.operator == "either":
            return join(states)
        is_computed = form in _COMPUTING or expression.operator == "parse"
        return State(int(is_computed or expression in self._doubles))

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
        if expression.operator == "copy":
            return state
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
        vector, bit = expression.operands[0], expression.component
        is_rounded = bool(self.lookahead.rounded(vector) & bit)
        state = self._compute(vector, vector.lanes if is_rounded else 0, is_rounded)
        state = self._cast(vector, state)
        if not expression.lanes or expression in self._doubles:
            return State(expression.lanes)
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
                if operand.lanes:
                    self._round(operand, self._cast(operand, state), int(is_rounded))
                self._marks.add(operand, Mark.RECIPROCAL)
                operands.append(Operand(operand, EXACT, True))
            else:
                operands.append(Operand(operand, self._value(operand), is_rounded))
        return members.spell(self._marks, call, operands, call.lanes & ~rounded)

    def _has_reciprocal(self, call: Expression) -> bool:
        return call in self._text.roundings.reciprocals and not is_power_of_two(call.operands[1])
