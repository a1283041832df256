"""The moves that the search may try, and how far each departs from the rules."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from cna_math.sync._jit.budget import BUDGET
from cna_math.sync._jit.build import Build, Compiler
from cna_math.sync._jit.inlining import is_arithmetic
from cna_math.sync._jit.predictor import is_scalar_division
from cna_math.sync._jit.switches import Kind, Setting, Storage, Switch
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable
from cna_math.sync._search.study import Version

BUILDS = tuple(Build(compiler, debug) for debug in (False, True) for compiler in Compiler)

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


class Tier(IntEnum):
    """The kinds of move, in the order in which they are tried: those that change most go first."""

    BUILD = 0  # another compiler, or a Debug build
    NEAR_MISS = 1  # another way to hand out a method's registers, which the JIT nearly took
    COARSE = 2  # a method's slots, a call's inlining, a variable's place, a likely double
    FINE = 3  # one value, or one component of a variable
    UNLIKELY = 4  # what C# itself decides, and so only a port that differs from it gets wrong


class Move(NamedTuple):
    """Switches that are turned on and off together, or a change of build."""

    on: tuple[Switch, ...] = ()
    off: tuple[Switch, ...] = ()
    build: Build | None = None

    def made_from(self, version: Version) -> Version:
        """Return the version that the move leads to."""
        setting = version.setting.minus(*self.off)
        for switch in self.on:
            setting = setting.plus(switch)
        if self.build:
            return version.study.version(setting, self.build)
        return version.with_setting(setting)


def flip(setting: Setting, switch: Switch) -> Move:
    """Return the move that turns a switch on, or off if it is on."""
    other = setting.flipped(switch)
    return Move(tuple(other - setting), tuple(setting - other))


def cost(switches: Iterable[Switch]) -> float:
    """Return how far some switches take a port from the rules."""
    total = 0.0
    for kind, subject, value in switches:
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


def moves(
    version: Version, statements: list[Statement], tier: Tier, builds: Iterable[Build] = ()
) -> list[Move]:
    """Return the moves of one tier that bear on some statements, the likeliest first."""
    setting = version.setting
    if tier is Tier.BUILD:
        return [Move(build=build) for build in builds if build != version.build]
    if tier is Tier.NEAR_MISS:
        methods = _methods(version, statements)
        return [Move(on) for each in methods for on in version.predictor.near_misses(each, setting)]
    found = setting.in_order if tier is Tier.COARSE else []
    found += switches(version, statements, tier)
    flips = [flip(setting, switch) for switch in dict.fromkeys(found)]
    return sorted(flips, key=lambda move: cost(move.on) - cost(move.off))


def _methods(version: Version, statements: list[Statement]) -> list[Routine]:
    routines = [each.routine for each in statements if not each.routine.is_module]
    return list(dict.fromkeys(version.prediction.methods[each] for each in routines))


def _variables(expressions: list[Expression]) -> list[Variable]:
    found = [v for each in expressions if each.lanes for v in (each.variable, each.destination)]
    return list(dict.fromkeys(filter(None, found)))


def likely_doubles(version: Version, statements: list[Statement]) -> Iterator[Switch]:
    """Yield a switch for each number that is computed with a double, and so may be one."""
    expressions = [each for statement in statements for each in statement.walk()]
    return _doubles(version, expressions, _variables(expressions), near=True)


def double_fields(version: Version, statements: list[Statement]) -> Iterator[Switch]:
    """Yield a switch for each other field or constant that may be a double."""
    expressions = [each for statement in statements for each in statement.walk()]
    fields = [each for each in _variables(expressions) if each.role in (Role.FIELD, Role.CONSTANT)]
    found = _doubles(version, expressions, fields, near=False)
    return (each for each in found if each.subject in fields)


def switches(version: Version, statements: list[Statement], tier: Tier) -> Iterator[Switch]:
    """Yield the single switches of one tier."""
    expressions = [each for statement in statements for each in statement.walk()]
    variables, predictor = _variables(expressions), version.predictor
    if tier is Tier.COARSE:
        for method in _methods(version, statements):
            for kind in Kind.SLOTS, Kind.LIMIT:
                yield from predictor.miscounts(kind, method, version.setting)
            yield from predictor.inlinings(method)
        yield from _storages(variables, whole=True)
        yield from likely_doubles(version, statements)
    elif tier is Tier.FINE:
        yield from _storages(variables, whole=False)
        for expression in expressions:
            if is_scalar_division(expression):
                yield Switch(Kind.RECIPROCAL, expression)
            if is_open(expression, version):
                for components in expression.lanes, *_components(expression.lanes):
                    yield Switch(Kind.ROUNDING, expression, components)
    elif tier is Tier.UNLIKELY:
        yield from _doubles(version, expressions, variables, near=False)
        for expression in expressions:
            if expression.cast and expression.constant is None:
                yield Switch(Kind.CAST, expression)
            if expression.is_scalar and not (_is_stored(expression) or expression.cast):
                yield Switch(Kind.ROUNDING, expression, 1)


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
