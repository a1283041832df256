"""What evaluating an expression can read and change, in the routines that it calls too."""

from collections.abc import Iterable, Iterator

import libcst as cst

from cna_math import clr
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable


def _called(expressions: Iterable[Expression]) -> list[Statement]:
    """Return the statements of all the routines that some expressions can lead to."""
    routines: list[Routine] = [callee for each in expressions for callee in each.callees]
    statements: dict[Routine, list[Statement]] = {}
    for routine in routines:
        if routine not in statements:
            statements[routine] = routine.statements
            routines += [c for each in routine.statements for e in each.walk() for c in e.callees]
    return [each for own in statements.values() for each in own]


def _evaluated(expression: Expression) -> Iterator[Expression]:
    own = list(expression.walk())
    yield from own
    yield from (each for statement in _called(own) for each in statement.walk())


def changed_in_place(value: Expression) -> set[Variable | None]:
    """Return the variables of which evaluating an expression can change a component."""
    return {each.destination for each in _evaluated(value) if each.is_part}


def _is_draw(call: Expression) -> bool:
    """Whether a foreign call is of a `Random`, which changes nothing but that."""
    return any(isinstance(each.sample, clr.Random) for each in call.operands[0].operands)


def _reads_contents(value: Expression) -> bool:
    """Whether an expression looks into a collection or a struct, which may have other names."""
    inner = [each.sample for each in value.operands]
    is_whole = any(type(each) in samples.COLLECTIONS or samples.is_struct(each) for each in inner)
    return is_whole or value.operator == "[]"


def _changes_contents(statement: Statement) -> bool:
    is_in_place = statement.is_compound and statement.value.form is Form.OTHER
    is_removal = isinstance(statement.syntax, cst.Del)
    return is_in_place or is_removal or any(map(_reads_contents, statement.targets))


class Effects:
    """The variables that an expression reads and writes.

    `None` stands for the contents of all collections and structs. What is foreign may write any.
    """

    def __init__(self, expression: Expression) -> None:
        own, called = list(expression.walk()), _called(expression.walk())
        evaluated = list(_evaluated(expression))
        inner = [each for each in evaluated if each is not expression]
        foreign = [each for each in evaluated if each.form is Form.FOREIGN and each.operands]
        self._is_opaque = not all(map(_is_draw, foreign))
        self._is_opaque |= any(each.operator == "descriptor" for each in evaluated)

        stores = [t for each in called for t in each.targets if t.form is Form.FIELD]
        self._written = {each.variable for each in stores}
        self._written |= {each.destination for each in inner if each in own and flow.is_named(each)}
        if any(map(_changes_contents, called)) or any(each.is_part for each in inner):
            self._written.add(None)
        self.has_any = bool(foreign or self._written or self._is_opaque)

        reads = [*own, *(each for each in evaluated if each.form is Form.FIELD)]
        self._read: set[Variable | None] = {each.variable for each in reads if each.variable}
        if any(map(_reads_contents, evaluated)):
            self._read.add(None)

    def can_change(self, other: "Effects") -> bool:
        """Whether another expression could have a different value after this one."""
        shared = [e for e in other._read if e is None or e.is_addressed or e.role is Role.FIELD]
        return bool(self._written & other._read or (self._is_opaque and shared))


def unsteady_parts(statement: Statement) -> list[Expression]:
    """Return the parts of the target in `a[i] += b` that may not be evaluated a second time."""
    assert statement.compound
    parts, whole = statement.compound.operands[0].operands, Effects(statement.compound)
    effects = {part: Effects(part) for part in parts}
    return [part for part, own in effects.items() if own.has_any or whole.can_change(own)]
