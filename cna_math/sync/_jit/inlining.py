"""Predicts which of the port's own routines the JIT inlines.

The JIT estimates the native code of a body from its IL, and inlines it if that is no more than
a multiple of the code for the call. Sizes are in tenths of a byte, and are averages of the
JIT's own weights for the IL that each form compiles to.
"""

from functools import cached_property

import libcst as cst

from cna_math.sync._program import samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement

_MOST_IL_BYTES = 100
_MOST_BRANCHES = 1
_CALL, _ARGUMENT, _STRUCT_ARGUMENT, _STRUCT_WORD = 55, 30, 10, 20
_MULTIPLE, _MULTIPLE_IN_LOOP, _BONUS_FOR_COPYING = 1.3, 3.0, 3.0
_FEW_OPERATIONS = 3

# Each is a pair: bytes of IL, and the native size.
_RETURN, _CAST, _NEW, _STATIC, _CONSTANT = (1, 19), (1, 273), (5, 227), (5, 159), (5, 55)
_STORE, _LOCAL_STORE, _ITEM, _DIVISION, _BRANCH = (5, 35), (1, 15), (3, 100), (1, 35), (4, 45)
_SIZES = {
    Form.VARIABLE: (1, 18),
    Form.FIELD: (5, 18),
    Form.COMPONENT: (6, 25),
    Form.ARITHMETIC: (1, -12),
    Form.NEGATION: (1, 58),
    Form.CHOICE: (10, 110),
    Form.COPY: (0, 0),
    Form.OTHER: (1, 20),
}
_INVOCATION = (5, 79)
_COPYING = (Form.LITERAL, Form.VARIABLE, Form.FIELD, Form.COMPONENT, Form.COPY)


def is_arithmetic(expression: Expression) -> bool:
    """Whether the JIT types a float expression as a double, as it does all arithmetic."""
    if expression.cast or expression.constant is not None or not expression.is_scalar:
        return False
    if expression.form in (Form.NEGATION, Form.COPY):
        return is_arithmetic(expression.operands[0])
    return expression.form in (Form.ARITHMETIC, Form.CHOICE)


def _sizes(expression: Expression) -> list[tuple[int, int]]:
    if expression.constant is not None:
        return [_CONSTANT]
    sizes = [size for operand in expression.operands for size in _sizes(operand)]
    if expression.form is Form.MATH and expression.lanes:
        sizes.append(_CAST)  # whether it is written or not, a float method needs one
    if expression.overload and expression.overload.name == "new":
        return [*sizes, _NEW]
    if expression.form is Form.FIELD and not expression.operands:
        return [_STATIC]
    special = {"[]": _ITEM, "/": _DIVISION} if expression.form is not Form.MEMBER else {}
    return [*sizes, special.get(expression.operator) or _SIZES.get(expression.form, _INVOCATION)]


def _is_text(expression: Expression) -> bool:
    """A docstring stands for no C# at all."""
    return isinstance(expression.syntax, cst.BaseString)


def _statement_sizes(statement: Statement) -> list[tuple[int, int]]:
    sizes = [] if _is_text(statement.value) else _sizes(statement.value)
    for target in statement.targets:
        sizes += [size for operand in target.operands for size in _sizes(operand)]
        sizes.append(_LOCAL_STORE if target.form is Form.VARIABLE else _STORE)
    return [*sizes, _BRANCH] if isinstance(statement.syntax, cst.If) else sizes


class Candidate:
    """A routine, as the inliner sees it."""

    def __init__(self, routine: Routine) -> None:
        self._routine = routine
        sizes = [
            _RETURN,
            *(size for statement in routine.statements for size in _statement_sizes(statement)),
        ]
        self._il_bytes, self._native = map(sum, zip(*sizes, strict=True))

    @property
    def is_tried(self) -> bool:
        """Whether the JIT so much as considers it, which already makes operands wait."""
        return self._il_bytes <= _MOST_IL_BYTES and not self._routine.is_virtual

    @cached_property
    def is_possible(self) -> bool:
        """Whether it could be inlined, should the estimate of its size be wrong."""
        routine = self._routine
        loops = any(statement.in_loop for statement in routine.statements)
        return not (loops or routine.is_virtual or self._il_bytes > 1.5 * _MOST_IL_BYTES)

    @cached_property
    def _is_refused(self) -> bool:
        routine = self._routine
        returned = routine.results[0].definitions if len(routine.results) == 1 else []
        targets = [
            t.variable for e in routine.statements for t in e.targets if t.form is Form.VARIABLE
        ]
        branches = sum(isinstance(statement.syntax, cst.If) for statement in routine.statements)
        return (
            any(map(is_arithmetic, returned))
            or any(t and t.role is Role.PARAMETER and not t.is_reference for t in targets)
            or branches > _MOST_BRANCHES
        )

    @cached_property
    def _bonus(self) -> float:
        expressions = [each for statement in self._routine.statements for each in statement.walk()]
        operations = sum(e.form not in _COPYING and not _is_text(e) for e in expressions)
        return _BONUS_FOR_COPYING if operations < _FEW_OPERATIONS else 0.0

    def is_inlined(self, in_loop: bool) -> bool:
        """Whether the rules predict that a call of it is inlined."""
        if not (self.is_tried and self.is_possible) or self._is_refused:
            return False
        call = _CALL
        for parameter in self._routine.parameters:
            words = 0 if parameter.is_reference else samples.scalars(parameter.sample)
            call += _STRUCT_ARGUMENT + _STRUCT_WORD * words if words else _ARGUMENT
        multiple = (_MULTIPLE_IN_LOOP if in_loop else _MULTIPLE) + self._bonus
        return bool(self._native <= call * multiple)
