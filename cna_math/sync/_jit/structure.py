"""A routine's statements as C# nests them, and the block in which each local is declared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import eq, ge, gt, le, lt, ne

import libcst as cst

from cna_math.sync._jit import shapes
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable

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


def _blocks(step: Step) -> list[list[Step]]:
    if isinstance(step, Branch):
        return step.arms
    return [step.body] if isinstance(step, Loop) else []


def statements_in(steps: Iterable[Step]) -> Iterator[Statement]:
    """Yield all the statements of a block, however deep."""
    for step in steps:
        yield from own_statements(step)
        for block in _blocks(step):
            yield from statements_in(block)


def _loops(steps: Iterable[Step]) -> Iterator[Loop]:
    for step in steps:
        if isinstance(step, Loop):
            yield step
        for block in _blocks(step):
            yield from _loops(block)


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


class Structure:
    """`steps` is a routine's body, without the statements that stand for nothing in C#."""

    def __init__(self, routine: Routine) -> None:
        self.routine = routine
        self.has_handlers = False
        self._by_syntax: dict[cst.CSTNode, list[Statement]] = defaultdict(list)
        idle = {*_zeroed_fields(routine), *_declarations(routine)}
        for statement in routine.statements:
            is_text = isinstance(statement.value.syntax, cst.BaseString) and not statement.targets
            if not (is_text or statement in idle):
                self._by_syntax[statement.syntax].append(statement)
        self.steps = self._block(routine.syntax if routine.is_module else routine.syntax.body)
        variables = [*routine.variables.values()]
        self.references = {each for each in variables if shapes.is_reference(routine, each)}
        self.declarations: dict[tuple[Variable, Statement | None], tuple[Variable, Statement]] = {}
        """For a local in a statement, that local in the statement that declares it."""
        self._mentions = {s: mentions(s) for s in statements_in(self.steps)}
        for loop in _loops(self.steps):  # a `for` loop's heading is imported as one statement
            self._mentions[loop.head] += self._mentions[loop.items] if loop.items else []
        self._declare(self.steps, [], set())

    def _block(self, suite: object) -> list[Step]:
        while suite is not None and not isinstance(suite, list | tuple):
            suite = suite.body  # type: ignore[attr-defined]
        return [step for node in suite or () for step in self._steps(node)]

    def _steps(self, node: cst.CSTNode) -> list[Step]:
        own = self._by_syntax.get(node, [])
        match node:
            case cst.If():
                orelse = [node.orelse] if isinstance(node.orelse, cst.If) else node.orelse
                return [*own[:-1], Branch(own[-1], [self._block(node), self._block(orelse)])]
            case cst.Match():
                return [*own[:-1], Branch(own[-1], [*map(self._block, node.cases), []])]
            case cst.For() | cst.While():
                items = own[0] if isinstance(node, cst.For) else None
                return [Loop(items, own[-1], self._block(node)), *self._block(node.orelse)]
            case cst.Try() | cst.TryStar():
                self.has_handlers = True
                handlers = Branch(None, [*map(self._block, node.handlers), []])
                rest = [*self._block(node.orelse), handlers, *self._block(node.finalbody)]
                return [*self._block(node), *rest]
            case cst.Return() | cst.Raise() | cst.Break() | cst.Continue():
                return [*own[:-1], Jump(node, own[-1] if own else None)]
            case cst.SimpleStatementLine() | cst.With() | cst.ClassDef():
                return [*own, *self._block(node)]
        return [*own]

    def _declare(self, steps: list[Step], head: list[Statement], outer: set[Variable]) -> None:
        """Declare in a block what it mentions itself, and what passes between the blocks in it."""
        inner = [
            (block, own_statements(step) if isinstance(step, Loop) else [])
            for step in steps
            for block in _blocks(step)
        ]
        direct = [s for step in steps if not isinstance(step, Loop) for s in own_statements(step)]
        here = {each.variable for s in [*head, *direct] for each in self._mentions[s]}
        for block, heading in inner:
            inside = {*heading, *statements_in(block)}
            here |= {
                each.variable
                for statement in inside
                for each in self._mentions[statement]
                if any(source.statement not in inside for source in each.sources)
            }
        first: dict[Variable, Statement] = {}
        for statement in *head, *statements_in(steps):
            for each in self._mentions[statement]:
                variable = each.variable
                if variable and variable in here and variable not in outer:
                    declaration = variable, first.setdefault(variable, statement)
                    self.declarations[variable, statement] = declaration
        for block, heading in inner:
            self._declare(block, heading, outer | set(first))

    @cached_property
    def live_after(self) -> dict[Statement, set[Variable]]:
        """For each statement, the variables that the port may read after it."""
        return flow.live_after(self.routine)

    @cached_property
    def definitions(self) -> list[Expression]:
        """The values that it gives to its own variables, in order."""
        values = {
            each for variable in self.routine.variables.values() for each in variable.definitions
        }
        everything = [each for statement in self.routine.statements for each in statement.walk()]
        return [e for e in everything if e in values and not (e.parent and e.parent.callees)]

    @cached_property
    def locals(self) -> list[tuple[Variable, Statement]]:
        """The declarations of its locals, in order."""
        found = [
            self.declarations[each.variable, statement]
            for statement, mentioned in self._mentions.items()
            for each in mentioned
            if each.variable and each.variable.role is Role.LOCAL
        ]
        return list(dict.fromkeys(found))


def _zeroed_fields(routine: Routine) -> Iterator[Statement]:
    """Yield the stores with which a constructor makes fields that C# would have left zero."""
    stored = set()
    for statement in routine.statements if routine.name == "__init__" else ():
        value, target = statement.value, next(iter(statement.targets), None)
        if target and target.form is Form.FIELD and target.operands and statement.weight == 1:
            is_own = target.operands[0].variable in routine.parameters[:1]
            is_zero = shapes.constant_of(value) == 0 or shapes.is_default(value)
            # A struct's constructor has to set each field, if only to zero.
            is_set = (
                sum(target.variable is t.variable for s in routine.statements for t in s.targets)
                > 1
            )
            is_idle = is_set or not samples.is_own_struct(target.operands[0].sample)
            if is_own and is_zero and is_idle and target.variable not in stored:
                yield statement
            stored.add(target.variable)


def _declarations(routine: Routine) -> Iterator[Statement]:
    """Yield each `p = Pair()` that stands for `Pair p;`, since stores to all fields follow."""
    for place, statement in enumerate(routine.statements):
        local = next(iter(flow.replaced(statement)), None)
        if local and local.role is Role.LOCAL and shapes.is_default(statement.value):
            unset = set(samples.fields(local.sample))
            for later in routine.statements[place + 1 :]:
                if later.weight != statement.weight or local in flow.replaced(later):
                    break
                if any(read.variable is local for read in flow.reads(later) if _is_used(read)):
                    break
                if any(whole.variable is local for whole in flow.stored_into(later)):
                    unset -= {shapes.field_name(target) for target in later.targets}
                    if not unset:
                        yield statement
                        break


def _is_used(read: Expression) -> bool:
    return read.parent is not None or read is read.statement.value
