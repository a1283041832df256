"""Tells the porter's casts from sync's marks, by how each is spelled and where it stands.

`narrow` is always sync's. `f32` is what the C# says. Where C# rounds without being told to, as in
a store to a field, an `f32` says nothing new. Anywhere else it is a cast, and it stays.
"""

from collections.abc import Collection

from cna_math.sync._jit import doubles
from cna_math.sync._program.marks import Mark, RoundSome
from cna_math.sync._program.model import TRANSPARENT, Expression, Form, Program, Role, Variable

_TAKERS = (Form.CALL, Form.MEMBER, Form.LIMIT)
_COMPUTED = (Form.LITERAL, Form.ARITHMETIC)


def is_implied(number: Expression) -> bool:
    """Whether C# rounds a number here: it is constant, is stored, or is a computed argument."""
    parent, target = number.parent, number.destination
    if number.constant is not None:
        return number.form is not Form.ARITHMETIC or parent is None or parent.constant is None
    if target and target.role in (Role.FIELD, Role.CONSTANT):
        return True
    if parent is None:
        return any(each.form is Form.FIELD for each in number.statement.targets)
    is_computed = number.form is Form.ARITHMETIC or number.form in TRANSPARENT
    if is_computed and parent.form in _TAKERS:
        return True
    return number.carrier is not None and target is None and is_implied(number.carrier)


def rounding_mark(value: Expression) -> Mark:
    """Return the mark that rounds a whole value. `f32` would fail on `None`, or on a struct."""
    if value.is_vector:
        return Mark.ROUND if value.form is Form.MEMBER else Mark.NARROW
    is_float = is_implied(value) and not value.also
    return Mark.ROUND if is_float or not value.is_scalar else Mark.NARROW


def may_matter(number: Expression) -> bool:
    """Whether an implied `f32` may round a double that came from outside the program."""
    is_written = number.is_scalar and not number.cast and Mark.ROUND in number.marks
    return is_written and number.form not in _COMPUTED and is_implied(number)


def is_porters_wide(number: Expression) -> bool:
    """Sync widens a number only for a member. Elsewhere it lets the port divide by zero."""
    if not (number.is_scalar and number.marks[-1:] == (Mark.WIDE,)):
        return False
    if number.destination:
        return number.destination.is_local and not number.is_part
    return number.parent is not None and number.parent.form is Form.ARITHMETIC


def _could_be_a_mark(value: Expression, program: Program) -> bool:
    if value.also:
        return False
    is_own = value.form not in (Form.FIELD, Form.FOREIGN, Form.OTHER)
    is_own &= value.form is not Form.VARIABLE or bool(value.sources)
    return is_implied(value) or (program.f32_is_mark and is_own)


def forget_implied(program: Program, traced: Collection[Variable]) -> None:
    """Clear the `cast` of each `f32` that a sync could have written, unless it narrows a double.

    `traced` are the variables that a trace calls doubles.
    """
    written = [each for each in program.expressions if each.cast]
    for vector in (each for each in written if each.is_vector and program.f32_is_mark):
        vector.cast = 0
    numbers = [each for each in written if each.is_scalar and _could_be_a_mark(each, program)]
    for number in numbers:
        number.cast = int(number.form is not Form.LITERAL)
    found = doubles.find(program, traced, ())
    for number in numbers:
        is_kept_whole = number.destination in found.variables and not number.is_part
        # `a += b` of a double has no place for a cast, so that one dates from when `a` was a float.
        is_stale = is_kept_whole and (program.f32_is_mark or number is number.statement.compound)
        number.cast = int((number in found.expressions or is_kept_whole) and not is_stale)


def alike(marks: tuple[Mark | RoundSome, ...]) -> tuple[Mark | RoundSome, ...]:
    """Return some marks as release 1.1 would have written them, with `f32` for `narrow`."""
    return tuple(
        RoundSome(each.components)
        if isinstance(each, RoundSome)
        else {Mark.NARROW: Mark.ROUND}.get(each, each)
        for each in marks
    )
