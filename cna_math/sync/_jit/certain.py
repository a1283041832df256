"""The roundings that C# itself asks for, whatever the JIT inlines or keeps in registers."""

from cna_math.sync._jit.doubles import Doubles
from cna_math.sync._jit.inlining import is_arithmetic
from cna_math.sync._jit.roundings import Roundings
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


def _is_rounded(expression: Expression, doubles: Doubles) -> bool:
    target, parent = expression.destination, expression.parent
    is_double = expression in doubles.expressions
    if target in doubles.variables and not expression.is_part:
        return not is_double and _is_whole_constant(expression)
    if target and (target.role in (Role.FIELD, Role.CONSTANT) or is_double):
        return True
    if parent is None and any(each.form is Form.FIELD for each in expression.statement.targets):
        return True  # it goes into a struct, or into a variable that a closure shares
    if parent and parent.form is Form.MEMBER:
        return is_double or is_arithmetic(expression) or expression.constant is not None
    if parent and parent.form is Form.CALL and is_arithmetic(expression):
        return True
    if expression.is_vector:  # only XNA's members and the port's own code take a wide vector
        is_lost = parent and parent.form in (Form.FOREIGN, Form.OTHER, Form.FIELD, Form.MATH)
        return bool(is_lost) and target is None
    if parent and parent.form is Form.LIMIT and parent not in doubles.expressions:
        return True
    return not is_double and _is_whole_constant(expression)


def find(program: Program, doubles: Doubles) -> Roundings:
    """Return the roundings of constants, stores, conversions and computed arguments."""
    found = Roundings()
    for expression in program.expressions:
        parent = expression.parent
        if expression.lanes and _is_rounded(expression, doubles):
            found.round(expression)
        elif samples.is_large_integer(expression.sample) and parent and parent.is_scalar:
            is_float = parent.form is Form.ARITHMETIC and parent not in doubles.expressions
            found.components[expression] = int(is_float)
    for routine in program.routines:
        for place, result in enumerate(routine.results):
            is_out = returns_outs(routine, place) and result not in doubles.variables
            for value in result.definitions:
                if is_out or (value.is_vector and (len(routine.results) > 1 or not routine.calls)):
                    found.round(value)
    return found
