"""Finds the locals that Roslyn leaves on the IL stack, so that the JIT never sees them.

A value can stay there if each read of it is the first thing that a statement evaluates, and if its
life nests with those of the others that stay.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, pairwise

import libcst as cst

from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.csharp.steps import Branch, Loop, Step, own_statements
from cna_math.sync._jit.csharp.structure import Structure
from cna_math.sync._program.model import Expression, Form, Role, Statement, Variable


def _runs(steps: list[Step]) -> Iterator[list[Statement]]:
    """Yield each run of statements with no branch, which may end in a test or a `return`."""
    run: list[Statement] = []
    for step in steps:
        if isinstance(step, Loop):
            yield from (run, own_statements(step), *_runs(step.body))
            run = []
            continue
        run += own_statements(step)
        if isinstance(step, Branch):
            yield from (run, *(each for arm in step.arms for each in _runs(arm)))
            run = []
    yield run


class StackLocals:
    """`variables` are the locals that are dropped, and `last_reads` use up their values."""

    def __init__(self, structure: Structure) -> None:
        self._clock = count()
        self._reads: dict[Variable, list[Expression | None]] = defaultdict(list)
        self._spans: dict[Variable, list[list[int]]] = defaultdict(list)
        self._kept = {
            each
            for each in structure.routine.variables.values()
            if each.role is not Role.LOCAL or each.is_addressed
        }
        for run in _runs(structure.steps):
            self._assigned: set[Variable] = set()
            for statement in run:
                self._statement(statement)
        self._nest()
        self.variables = set(self._spans) - self._kept
        self.last_reads = {
            read
            for variable in self.variables
            for read, after in pairwise([*self._reads[variable], None])
            if read and not after
        }

    def _statement(self, statement: Statement) -> None:
        targets = statement.targets
        is_plain = len(targets) == 1 and not isinstance(statement.syntax, cst.For)
        operands = [each for target in targets for each in target.operands]
        for operand in operands:
            self._visit(operand, operand)
        self._visit(statement.value, operands[0] if operands else None)
        for variable in (t.variable for t in targets if t.form is Form.VARIABLE and t.variable):
            if not is_plain or shapes.is_default(statement.value):
                self._kept.add(variable)
            self._assigned.add(variable)
            self._spans[variable].append([next(self._clock)] * 2)
            self._reads[variable].append(None)
        if not any(target.form is Form.VARIABLE for target in targets):
            next(self._clock)

    def _visit(self, expression: Expression, below: Expression | None) -> None:
        """`below` is the operand that waits on top of the stack, if any does."""
        variable = expression.variable
        if isinstance(expression.syntax, cst.NamedExpr) and expression.operands[0].destination:
            self._kept.add(expression.operands[0].destination)
        if expression.form is Form.VARIABLE and variable and variable.is_local:
            is_repeat = (
                below is not expression
                and below
                and below.form is Form.VARIABLE
                and below.variable is variable
            )
            if variable not in self._assigned or (below and not is_repeat):
                self._kept.add(variable)
            now = next(self._clock)
            if variable not in self._kept:
                self._spans[variable][-1][1] = now
                self._spans[variable].append([now, now])
                self._reads[variable].append(expression)
            return
        if expression.constant is None and expression.form is not Form.FIELD:
            operands = expression.operands
        else:
            operands = [each for each in expression.operands if _has_a_local(each)]
        for operand in operands:
            self._visit(operand, operand if shapes.is_passed_by_reference(operand) else below)
            below = expression if expression.form is Form.CHOICE else operand
        next(self._clock)

    def _nest(self) -> None:
        """Take the spans from the shortest up, and keep a local if one of its spans crosses."""
        spans = [(start, end, each) for each, own in self._spans.items() for start, end in own]
        accepted: list[tuple[int, int]] = []
        for start, end, variable in sorted(spans, key=lambda span: (span[1] - span[0], span[1])):
            if variable in self._kept:
                continue
            if any((start < first < end) != (start < last < end) for first, last in accepted):
                self._kept.add(variable)
            else:
                accepted.append((start, end))


def _has_a_local(expression: Expression) -> bool:
    return any(each.variable and each.variable.role is Role.LOCAL for each in expression.walk())
