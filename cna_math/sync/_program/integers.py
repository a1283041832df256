"""Finds the real numbers that are at times integers, or `None`, so that no mark changes those.

C# would have made a float of the 0 in `x = 0`, and has another type for a `float?`. A port has
neither, and may also use one helper or one dictionary for integers and floats alike.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import Any

from cna_math.sync._program import samples
from cna_math.sync._program.marks import Mark
from cna_math.sync._program.model import TRANSPARENT, Also, Expression, Form, Role

_ANYTHING = Also.INTEGER | Also.NONE


def among(values: Iterable[Any]) -> Also:
    """Return which of some samples are not real numbers."""
    found = Also.NOTHING
    for each in values:
        if each is None or isinstance(each, int):
            found |= Also.NONE if each is None else Also.INTEGER
    return found


def _of(value: Expression) -> Also:
    if value.is_scalar:
        return Also.NOTHING if Mark.ROUND in value.marks else value.also
    return among([value.sample]) if samples.is_known(value.sample) else _ANYTHING


def _any_of(values: Iterable[Expression]) -> Also:
    return reduce(or_, map(_of, values), Also.NOTHING)


def _is_open(read: Expression) -> bool:
    """Whether a read can have a value that none of the port's definitions gave it."""
    variable, routine = read.variable, read.statement.routine
    if read.form is Form.VARIABLE and variable and variable.is_local:
        is_passed = variable.role is Role.PARAMETER and routine.escapes
        is_bound = variable.name in routine.bound or not read.sources
        return is_passed or (read.is_guessed and is_bound)
    if read.form is not Form.FIELD or not (read.is_guessed and read.operands):
        return False
    owner = read.operands[0]
    is_this = owner.variable is not None and owner.variable.name == "self"
    return read.operator == "[]" or not (is_this or samples.is_struct(owner.sample))


def _from_parts(number: Expression) -> Also:
    form, operands = number.form, number.operands
    if _is_open(number):
        return _ANYTHING
    if form is Form.ARITHMETIC or (form is Form.MATH and number.operator):
        is_whole = number.operator != "/" and all(Also.INTEGER in _of(each) for each in operands)
        return Also.INTEGER if is_whole else Also.NOTHING
    if form in TRANSPARENT:
        return Also.NOTHING if number.operator == "float" else _any_of(number.carried)
    if form in (Form.FIELD, Form.COMPONENT):
        is_xnas = bool(operands) and samples.is_xna_struct(operands[0].sample)
        return _any_of(number.variable.definitions if number.variable and not is_xnas else ())
    if any(callee.may_return_none for callee in number.callees):
        return Also.NONE | _any_of(number.sources)
    is_foreign = form is Form.FOREIGN and not number.is_double
    return _ANYTHING if is_foreign else _any_of(number.sources)


def find(expressions: Sequence[Expression]) -> None:
    """Add to what each number has been seen to be, all that it can be by its definitions."""
    numbers = [each for each in expressions if each.is_scalar]
    is_settled = False
    while not is_settled:
        is_settled = True
        for number in numbers:
            also = number.also | _from_parts(number)
            is_settled &= also is number.also
            number.also = also
