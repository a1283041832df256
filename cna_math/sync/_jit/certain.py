"""The roundings that C# itself asks for, whatever the JIT inlines or keeps in registers."""

from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.inlining import is_arithmetic
from cna_math.sync._jit.roundings import Roundings
from cna_math.sync._jit.rules import Rule
from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Program, Role, Routine


def _is_whole_constant(expression: Expression) -> bool:
    """The compiler folds a constant expression wide, and rounds it once."""
    if expression.constant is None or expression.form is Form.NEGATION:
        return False
    whole = expression.carrier if expression.parent and expression.parent.constant else None
    parent = (whole or expression).parent
    return expression.form is not Form.ARITHMETIC or parent is None or parent.constant is None


def returns_outs(routine: Routine, place: int) -> bool:
    """Whether an item of a returned tuple stands for a `ref` or `out` parameter.

    The first item is the real result if all the others are parameters, and it is kept in a local.
    """
    others = [value for result in routine.results[1:] for value in result.definitions]
    if place or not others:
        return bool(others)
    targets = [call.statement.targets[:1] for call in routine.calls]
    return not (
        all(value.variable in routine.parameters for value in others)
        and all(first and first[0].form is Form.VARIABLE for first in targets)
    )


def _rule_for_number(expression: Expression, doubles: Doubles) -> Rule | None:
    target, parent = expression.destination, expression.parent
    is_double = expression in doubles.expressions
    folded = Rule.CONSTANT_FOLDING if not is_double and _is_whole_constant(expression) else None
    if target in doubles.variables and not expression.is_part:
        return folded
    if target and target.role in (Role.FIELD, Role.CONSTANT):
        return Rule.FIELD_STORE
    if target and is_double:
        return Rule.CAST
    if parent is None and any(each.form is Form.FIELD for each in expression.statement.targets):
        return Rule.FIELD_STORE  # of a struct, or of a variable that a closure shares
    if parent and parent.form in (Form.MEMBER, Form.CALL) and is_arithmetic(expression):
        return Rule.ARITHMETIC_ARGUMENT if parent.overload else Rule.ARITHMETIC_ARGUMENT_OWN
    if parent and parent.form is Form.MEMBER:
        return Rule.CAST if is_double else folded
    if expression.is_vector:  # only XNA's members and the port's own code take a wide vector
        is_lost = parent and parent.form in (Form.FOREIGN, Form.OTHER, Form.FIELD, Form.MATH)
        return Rule.REAL_CALL_ARGUMENT if is_lost and target is None else None
    if parent and parent.form is Form.LIMIT and parent not in doubles.expressions:
        return Rule.MIN_MAX
    return folded


def rule_for(expression: Expression, doubles: Doubles) -> Rule | None:
    """Return the rule by which C# itself rounds an expression, if it does."""
    if expression.lanes:
        return _rule_for_number(expression, doubles)
    parent = expression.parent
    is_float = parent and parent.is_scalar and parent not in doubles.expressions
    is_converted = parent and is_float and parent.form is Form.ARITHMETIC
    return (
        Rule.INT_TO_FLOAT if is_converted and samples.is_large_integer(expression.sample) else None
    )


def find(program: Program, doubles: Doubles) -> Roundings:
    """Return the roundings of constants, stores, conversions and computed arguments."""
    found = Roundings()
    for expression in program.expressions:
        if rule_for(expression, doubles):
            found.components[expression] = expression.lanes or 1
    for routine in program.routines:
        for place, result in enumerate(routine.results):
            is_out = returns_outs(routine, place) and result not in doubles.variables
            for value in result.definitions:
                if is_out or (value.is_vector and (len(routine.results) > 1 or not routine.calls)):
                    found.round(value)
    return found
