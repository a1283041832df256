"""Follows values through a routine: which definitions a read can see, and what is live."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import libcst as cst

from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable

_Fact = TypeVar("_Fact")


def is_local_read(expression: Expression) -> bool:
    """Whether an expression is a local or a parameter."""
    variable = expression.variable
    return expression.form is Form.VARIABLE and variable is not None and variable.is_local


def reads(statement: Statement) -> list[Expression]:
    """Return a statement's reads of locals and parameters."""
    return list(filter(is_local_read, statement.walk()))


def stored_into(statement: Statement) -> Iterator[Expression]:
    """Yield the local or parameter `p` of each target such as `p.X`, if it is a struct."""
    for target in statement.targets:
        whole = target
        while whole.operands and samples.is_struct(whole.operands[0].sample):
            whole = whole.operands[0]
        if whole is not target and is_local_read(whole):
            yield whole


def replaced(statement: Statement) -> set[Variable]:
    """Return the locals and parameters that a statement gives a whole new value."""
    return {t.variable for t in statement.targets if t.form is Form.VARIABLE and t.variable}


def is_argument(value: Expression) -> bool:
    """Whether a value is given to a parameter by a call."""
    return value.parent is not None and value.parent.form is Form.CALL


class Reaching(Generic[_Fact]):
    """Facts about a routine's variables. Each holds from its statement until a new assignment.

    One without a statement holds from the routine's start.
    """

    def __init__(
        self, routine: Routine, facts: Sequence[tuple[Statement | None, Variable, _Fact]]
    ) -> None:
        made: dict[Statement | None, int] = defaultdict(int)
        self._about: dict[Variable, list[tuple[int, _Fact]]] = defaultdict(list)
        for place, (statement, variable, fact) in enumerate(facts):
            made[statement] |= 1 << place
            self._about[variable].append((1 << place, fact))
        statements = routine.statements
        ended = {
            each: sum(bit for variable in replaced(each) for bit, _ in self._about[variable])
            for each in statements
        }
        self._before = dict.fromkeys(statements, 0) | dict.fromkeys(statements[:1], made[None])
        known = None
        while known != self._before:
            known = self._before.copy()
            for statement in statements:
                for each in statement.predecessors:
                    self._before[statement] |= self._before[each] & ~ended[each] | made[each]

    def at(self, statement: Statement, variable: Variable | None) -> list[_Fact]:
        """Return the facts about a variable that can hold when a statement starts."""
        about = self._about.get(variable, []) if variable else []
        return [fact for bit, fact in about if bit & self._before[statement]]


def link(source: Expression, reader: Expression) -> None:
    """Note that a read can have the value of a definition."""
    if source not in reader.sources:
        reader.sources.append(source)
        source.readers.append(reader)


def is_named(value: Expression) -> bool:
    """Whether a value is that of `(a := b)`, which can be read within its own statement."""
    return value.parent is not None and isinstance(value.parent.syntax, cst.NamedExpr)


def link_locals(routine: Routine) -> None:
    """Give each read of a local its sources. A parameter's first ones are the arguments."""
    facts = [
        (None if is_argument(v) or v.statement.routine is not routine else v.statement, each, v)
        for each in routine.variables.values()
        for v in each.definitions
    ]
    reaching = Reaching(routine, facts)
    inner = [(statement, variable, v) for statement, variable, v in facts if is_named(v)]
    for statement in routine.statements:
        for read in reads(statement):
            for value in reaching.at(statement, read.variable):
                link(value, read)
            for value in (v for *place, v in inner if place == [statement, read.variable]):
                link(value, read)


def find_unbound(routine: Routine) -> Reaching[Variable]:
    """Tell each statement its `unbound` locals. Return what still is as the routine began."""
    variables = routine.variables.values()
    untouched = Reaching(routine, [(None, each, each) for each in variables])
    locals = [each for each in variables if each.role is Role.LOCAL]
    deleted = frozenset(each for each in variables if each.name in routine.deleted)
    for statement in routine.statements:
        statement.unbound = deleted | {each for each in locals if untouched.at(statement, each)}
    return untouched


def link_others(expression: Expression) -> None:
    """Give a named constant its definition as a source, and a call the values returned."""
    variable = expression.variable
    if expression.form is Form.VARIABLE and variable:
        variable.uses.append(expression)
        for value in variable.definitions if variable.role is Role.CONSTANT else ():
            link(value, expression)
    for callee in expression.callees:
        for value in callee.results[0].definitions if callee.results else ():
            link(value, expression)


def live_after(routine: Routine) -> dict[Statement, set[Variable]]:
    """Return, for each statement, the variables whose values may be read after it."""
    live: dict[Statement, set[Variable]] = {statement: set() for statement in routine.statements}
    needed = {e: {read.variable for read in reads(e) if read.variable} for e in routine.statements}
    changed = True
    while changed:
        changed = False
        for statement in reversed(routine.statements):
            before = needed[statement] | (live[statement] - replaced(statement))
            for predecessor in statement.predecessors:
                changed |= not before <= live[predecessor]
                live[predecessor] |= before
    return live
