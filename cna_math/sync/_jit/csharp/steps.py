"""Statements as C# nests them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import eq, ge, gt, le, lt, ne

import libcst as cst

from cna_math.sync._jit.csharp import shapes
from cna_math.sync._program.model import Expression, Form, Statement, Variable

_COMPARISONS = {cst.Equal: eq, cst.NotEqual: ne, cst.LessThan: lt, cst.LessThanEqual: le}
_COMPARISONS |= {cst.GreaterThan: gt, cst.GreaterThanEqual: ge}


@dataclass(eq=False)
class Branch:
    """An `if`, which has two arms, a `switch`, or the handlers of a `try`, which have no test."""

    test: Statement | None
    arms: list[list[Step]]

    @property
    def is_if(self) -> bool:
        """Whether its test chooses between two arms."""
        return bool(self.test and isinstance(self.test.syntax, cst.If))


@dataclass(eq=False)
class Loop:
    """`head` tests a `while` loop, or gives a `for` loop the next of its `items`."""

    items: Statement | None
    head: Statement
    body: list[Step]
    is_over_a_list: bool = False
    """Whether it is a `foreach` over what can change its length, and so is no array."""

    @cached_property
    def bounds(self) -> list[Expression] | None:
        """The arguments of `range`, if the loop counts."""
        items = self.items.value if self.items else None
        is_range = items and isinstance(items.sample, range) and items.form is Form.OTHER
        return items.operands if items and is_range and items.operands else None

    @property
    def turns(self) -> int | None:
        """How often it runs, if that is a constant."""
        bounds: list[object] = [each.constant for each in self.bounds or []]
        whole = [each for each in bounds if isinstance(each, int)]
        is_known = bounds and len(whole) == len(bounds) and whole[2:] != [0]
        return len(range(*whole)) if is_known else None


@dataclass(eq=False)
class Jump:
    """A `return`, which may have a statement for its value, `raise`, `break` or `continue`."""

    syntax: cst.CSTNode
    statement: Statement | None


Step = Statement | Branch | Loop | Jump


def own_statements(step: Step) -> list[Statement]:
    """Return a step's statements, without those of the blocks in it."""
    match step:
        case Branch(test=first) | Jump(statement=first):
            return [first] if first else []
        case Loop():
            return [step.items, step.head] if step.items else [step.head]
    return [step]


def blocks_of(step: Step) -> list[list[Step]]:
    """Return the arms or the body of a step."""
    if isinstance(step, Branch):
        return step.arms
    return [step.body] if isinstance(step, Loop) else []


def statements_in(steps: Iterable[Step]) -> Iterator[Statement]:
    """Yield all the statements of a block, however deep."""
    for step in steps:
        yield from own_statements(step)
        for block in blocks_of(step):
            yield from statements_in(block)


def loops_in(steps: Iterable[Step]) -> Iterator[Loop]:
    """Yield all the loops of a block, however deep."""
    for step in steps:
        if isinstance(step, Loop):
            yield step
        for block in blocks_of(step):
            yield from loops_in(block)


def mentions(statement: Statement) -> list[Expression]:
    """Return a statement's reads of locals and parameters, and then its targets among them."""
    everything = [*statement.walk(), *(e for target in statement.targets for e in target.walk())]
    return [e for e in everything if e.form is Form.VARIABLE and e.variable and e.variable.is_local]


def is_negation(test: Expression) -> bool:
    """Whether a test is `not` another."""
    return isinstance(test.syntax, cst.UnaryOperation) and isinstance(test.syntax.operator, cst.Not)


def outcome(test: Expression, known: Mapping[Variable, float]) -> bool | None:
    """Return how a test comes out if it is of constants and of `known` parameters alone."""

    def value(operand: Expression) -> float | None:
        is_known = operand.form is Form.VARIABLE and operand.variable in known
        return known[operand.variable] if is_known and operand.variable else None

    if is_negation(test):
        inner = outcome(test.operands[0], known)
        return None if inner is None else not inner
    if isinstance(test.syntax, cst.Comparison) and len(test.operands) == 2:
        compare = _COMPARISONS.get(type(test.syntax.comparisons[0].operator))
        a, b = (
            shapes.constant_of(each) if value(each) is None else value(each)
            for each in test.operands
        )
        return compare(a, b) if compare and a is not None and b is not None else None
    whole = shapes.constant_of(test) if value(test) is None else value(test)
    return None if whole is None else bool(whole)
