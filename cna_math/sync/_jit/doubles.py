"""Tells doubles from floats, as C#'s types would."""

from collections.abc import Collection
from dataclasses import dataclass

from cna_math.sync._jit.switches import Subject
from cna_math.sync._program.model import TRANSPARENT, Expression, Form, Program, Role, Variable

_FOLLOWING = TRANSPARENT | {Form.ARITHMETIC}


@dataclass(frozen=True)
class Doubles:
    """The variables and expressions that are doubles. An expression's cast comes after that."""

    variables: set[Variable]
    expressions: set[Expression]
    unwritten: set[Variable | Expression]
    """Those that the port would have to call `double`, for it to be read so without a trace."""


def _is_stated(expression: Expression, stated: Collection[Variable]) -> bool:
    """Whether an expression is a double because a variable in it is said to be one."""
    if expression.cast:
        return False
    if expression.form in _FOLLOWING:
        return any(_is_stated(operand, stated) for operand in expression.carried)
    return expression.variable in stated and expression.is_scalar


def _is_double_literal(literal: Expression, stated: Collection[Variable]) -> bool:
    """A literal is a float, unless it goes straight into a double or meets one."""
    whole = literal
    while not whole.cast and (parent := whole.parent) and whole.destination is None:
        if parent.form is Form.FOREIGN or (parent.form is Form.COPY and parent.is_double):
            return True
        if not whole.carrier and (parent.form is not Form.ARITHMETIC or parent.constant is None):
            meets = parent.form in (Form.ARITHMETIC, Form.OTHER)
            return meets and any(_is_stated(operand, stated) for operand in parent.operands)
        if parent.form is Form.LIMIT and _is_stated(parent, stated):
            return True
        whole = parent
    return not whole.cast and whole.destination in stated


def find(program: Program, traced: Collection[Variable], flipped: Collection[Subject]) -> Doubles:
    """Follow doubles from `Math`, annotations and the fields that a trace calls doubles."""
    numbers = [each for each in program.expressions if each.is_scalar]
    stated = {each for each in program.variables if each.says_double or each in traced}
    inferred = _spread(numbers, stated, set(), ())[0]
    stated |= {each for each in program.variables if each in flipped and each not in inferred}
    floats = {each for each in inferred if each in flipped} - stated
    literals = {
        each
        for each in numbers
        if each.form is Form.LITERAL and _is_double_literal(each, stated) != (each in flipped)
    }
    variables, expressions = _spread(numbers, stated, literals, floats)
    unwritten: set[Variable | Expression] = {each for each in stated if not each.says_double}
    unwritten |= {each for each in literals if each in flipped}
    return Doubles(variables, expressions, unwritten)


def _spread(
    numbers: list[Expression],
    stated: set[Variable],
    literals: set[Expression],
    floats: Collection[Variable],
) -> tuple[set[Variable], set[Expression]]:
    """A variable that is given a double without a cast is one, unless it is a field."""
    variables, expressions = set(stated), set(literals)
    count = -1
    while count < len(variables):
        count = len(variables)
        for each in numbers:
            if each.form in _FOLLOWING:
                follows = any(o in expressions and not o.cast for o in each.carried)
            else:
                results = each.callees[0].results if each.callees else []
                follows = each.variable in variables or not variables.isdisjoint(results)
            if follows or each.is_double:
                expressions.add(each)
            target = each.destination
            is_given = each in expressions and not (each.cast or each.is_part)
            if target and is_given and target.role is not Role.FIELD and target not in floats:
                variables.add(target)
    return variables, expressions
