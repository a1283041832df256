"""What evaluating an expression can read and change, in the routines that it calls too."""

from collections.abc import Iterable, Iterator

from cna_math import clr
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


def changed_in_place(statement: Statement) -> set[Variable | None]:
    """Return the variables of which a statement can change a component."""
    return {each.destination for each in _evaluated(statement.value) if each.is_part}


def _is_draw(call: Expression) -> bool:
    """Whether a foreign call is of a `Random`, which changes nothing but that."""
    return any(isinstance(each.sample, clr.Random) for each in call.operands[0].operands)


class Effects:
    """What an expression does besides giving a value."""

    def __init__(self, expression: Expression) -> None:
        evaluated = list(_evaluated(expression))
        foreign = [each for each in evaluated if each.form is Form.FOREIGN and each.operands]
        stores = [t for each in _called(expression.walk()) for t in each.targets]
        self._written = {each.variable for each in stores if each.form is Form.FIELD}
        given = {e.destination for e in evaluated if e.destination and e is not expression}
        self._written |= {each for each in given if each.role is Role.FIELD}
        own = expression.statement.routine.variables.values()
        self._written |= {e.destination for e in expression.walk() if e is not expression} & {*own}
        self._read = {each.variable for each in evaluated if each.form is Form.FIELD}
        self._read |= {each.variable for each in expression.walk() if each.variable}
        self._is_opaque = not all(map(_is_draw, foreign))
        self.has_any = bool(foreign or self._written)

    def can_change(self, other: "Effects") -> bool:
        """Whether another expression could have a different value after this one."""
        shared = [each for each in other._read if each is None or each.is_addressed]
        shared += [each for each in other._read if each and each.role is Role.FIELD]
        return bool(self._written & other._read or (self._is_opaque and shared))


def unsteady_parts(statement: Statement) -> list[Expression]:
    """Return the parts of the target in `a[i] += b` that may not be evaluated a second time."""
    assert statement.compound
    parts, whole = statement.compound.operands[0].operands, Effects(statement.compound)
    effects = {part: Effects(part) for part in parts}
    return [part for part, own in effects.items() if own.has_any or whole.can_change(own)]
