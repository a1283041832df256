"""The switches that the search may try, and how far each departs from the rules."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from cna_math.sync._jit.budget import BUDGET
from cna_math.sync._jit.inlining import is_arithmetic
from cna_math.sync._jit.predictor import is_scalar_division
from cna_math.sync._jit.switches import Kind, Setting, Storage, Switch
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable
from cna_math.sync._search.study import Study, Version

_COSTS = {
    Kind.SLOTS: 1.0,
    Kind.INLINING: 2.0,
    Kind.STORAGE: 2.0,
    Kind.DOUBLE: 2.0,
    Kind.LIMIT: 2.5,
    Kind.RECIPROCAL: 3.0,
    Kind.ROUNDING: 3.0,
    Kind.CAST: 6.0,
}
_COST_OF_A_SLOT = 0.1
_BUDGETING = (Kind.SLOTS, Kind.LIMIT, Kind.INLINING)
_MISCOUNTS = [sign * size for size in range(1, 2 * BUDGET) for sign in (1, -1)]
_MISCOUNTS = [each for each in _MISCOUNTS if abs(each) < BUDGET or each % 4 == 0]


class Grain(IntEnum):
    """Coarse switches move many roundings at once, as a miscount or a wrong guess does."""

    COARSE = 0
    FINE = 1
    UNLIKELY = 2


def cost(setting: Setting) -> float:
    """Return how far a setting is from the rules."""
    total = 0.0
    for kind, subject, value in setting:
        total += _COSTS[kind] * (2 if kind is Kind.DOUBLE and value else 1)
        if kind in (Kind.SLOTS, Kind.LIMIT):
            total += _COST_OF_A_SLOT * min(abs(value), BUDGET / 2) + abs(value) / 1000
        elif kind is Kind.STORAGE and isinstance(subject, Variable):
            total += 0.5 * (0 < value != samples.lanes(subject.sample))
        elif isinstance(subject, Expression):  # prefer to switch a whole variable or routine
            total += 0.25 + 0.25 * (kind is Kind.ROUNDING and value != subject.lanes)
    return total


def _components(lanes: int) -> list[int]:
    """Return each component of a vector alone, and then all but each."""
    alone = [bit for bit in (1, 2, 4, 8) if bit & lanes and lanes > 1]
    return list(dict.fromkeys([*alone, *(lanes ^ bit for bit in alone)]))


class Moves:
    """Lists the switches that bear on some statements."""

    def __init__(self, study: Study) -> None:
        self._study, self._candidates = study, study.predictor.candidates
        self._miscounts = cache(self._find_miscounts)

    def switches(
        self, version: Version, statements: list[Statement], grain: Grain
    ) -> Iterator[Switch]:
        """Yield the switches of one grain."""
        expressions = [each for statement in statements for each in statement.walk()]
        variables = [v for e in expressions if e.lanes for v in (e.variable, e.destination) if v]
        variables = list(dict.fromkeys(variables))
        if grain is Grain.COARSE:
            methods = [version.prediction.methods[statement.routine] for statement in statements]
            for method in dict.fromkeys(methods):
                yield from self._of_method(method, version)
            yield from _storages(variables, whole=True)
            yield from _doubles(version, expressions, variables, near=True)
        elif grain is Grain.FINE:
            yield from _storages(variables, whole=False)
            for expression in expressions:
                if is_scalar_division(expression):
                    yield Switch(Kind.RECIPROCAL, expression)
                if is_open(expression, version):
                    for components in expression.lanes, *_components(expression.lanes):
                        yield Switch(Kind.ROUNDING, expression, components)
        else:
            yield from _doubles(version, expressions, variables, near=False)
            for expression in expressions:
                if expression.cast and expression.constant is None:
                    yield Switch(Kind.CAST, expression)
                if expression.is_scalar and not (_is_stored(expression) or expression.cast):
                    yield Switch(Kind.ROUNDING, expression, 1)

    def _find_miscounts(self, kind: Kind, method: Routine, others: Setting) -> list[Switch]:
        """Return the least miscount for each way in which a method can come out."""
        outcomes: dict[object, Switch] = {}
        for switch in (Switch(kind, method, miscount) for miscount in _MISCOUNTS):
            body = self._study.predictor.method(method, others.plus(switch)).body
            outcomes.setdefault(body.outcome, switch)
        return list(outcomes.values())

    def _of_method(self, method: Routine, version: Version) -> Iterator[Switch]:
        within = self._study.predictor.within[method]
        calls = [each for each in self._study.program.expressions if each in within]
        if any(call.overload and call.overload.takes_wide for call in calls):
            for kind in Kind.SLOTS, Kind.LIMIT:
                others = [each for each in version.setting if each[:2] != (kind, method)]
                bearing = Setting(e for e in others if e.kind in _BUDGETING and e.subject in within)
                yield from self._miscounts(kind, method, bearing)
        for call in [*calls, *method.calls]:
            if call.overload and call.overload.takes_wide:
                yield Switch(Kind.INLINING, call)
            elif call.callees and self._candidates[call.callees[0]].is_possible:
                yield Switch(Kind.INLINING, call.callees[0])
                yield Switch(Kind.INLINING, call)


def _is_stored(expression: Expression) -> bool:
    target = expression.destination
    return expression.form is Form.LITERAL or bool(target and target.role is Role.FIELD)


def is_open(expression: Expression, version: Version) -> bool:
    """Whether it is up to the JIT, and not to C#, if an expression's value is rounded."""
    if not expression.lanes or _is_stored(expression) or expression.form is Form.FIELD:
        return False
    if expression in version.prediction.doubles.expressions or expression.cast == expression.lanes:
        return False
    parent = expression.parent
    if expression.is_vector:
        is_taken = parent is None or parent.form not in (Form.FOREIGN, Form.OTHER, Form.MATH)
        return is_taken and not (parent and parent.overload and not parent.overload.takes_wide)
    if expression.constant is not None:
        return expression.form is Form.ARITHMETIC
    whole = expression
    while whole.carrier:
        whole = whole.carrier
    is_kept = whole.destination is not None and whole.destination.role is not Role.FIELD
    return not is_arithmetic(expression) or (is_kept and not whole.parent)


def _storages(variables: list[Variable], whole: bool) -> Iterator[Switch]:
    for variable in variables:
        lanes = max((use.lanes for use in variable.uses), default=0)
        # A vector that is changed through another name cannot be a wide copy.
        if variable.is_local and not (lanes > 1 and variable.is_addressed):
            values = [lanes, Storage.WIDE, Storage.IN_PLACE] if whole else _components(lanes)
            yield from (Switch(Kind.STORAGE, variable, value) for value in values)


def _is_near_a_double(expression: Expression, doubles: set[Expression]) -> bool:
    part: Expression | None = expression
    while part and part not in doubles:
        if any(reader.parent in doubles for reader in part.readers):
            return True
        part = None if part.cast else part.parent
    return part is not None


def _doubles(
    version: Version, expressions: list[Expression], variables: list[Variable], near: bool
) -> Iterator[Switch]:
    """A number is more likely to be a double if it is computed with one. Else the value is 1."""
    doubles, study = version.prediction.doubles.expressions, version.study
    numbers = [each for each in expressions if each.is_scalar]
    close = [each for each in numbers if _is_near_a_double(each, doubles)]
    touched = {variable for each in close for variable in (each.variable, each.destination)}
    for each in numbers:
        if each.form is Form.LITERAL and each.constant != each.sample and (each in close) == near:
            yield Switch(Kind.DOUBLE, each, not near)
    for variable in variables:
        is_known = variable in study.variables.values() or variable.says_double
        is_number = any(each.is_scalar and not each.is_part for each in variable.definitions)
        if is_number and not is_known and (variable in touched) == near:
            yield Switch(Kind.DOUBLE, variable, not near)
