"""A routine's statements as C# nests them, and the block in which each local is declared."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

import libcst as cst

from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.csharp.steps import (
    Branch,
    Jump,
    Loop,
    Step,
    blocks_of,
    loops_in,
    mentions,
    own_statements,
    statements_in,
)
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable


class Structure:
    """`steps` is a routine's body, without the statements that stand for nothing in C#.

    `lists` are the variables that hold a `List`, rather than an array.
    """

    def __init__(self, routine: Routine, lists: Collection[Variable]) -> None:
        self.routine, self._lists = routine, lists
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
        for loop in loops_in(self.steps):  # a `for` loop's heading is imported as one statement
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
                loop = Loop(items, own[-1], self._block(node))
                loop.is_over_a_list = (
                    items is not None and shapes.holder(items.value) in self._lists
                )
                self.has_handlers |= loop.is_over_a_list  # to dispose of its enumerator
                return [loop, *self._block(node.orelse)]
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
            for block in blocks_of(step)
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
    stores = Counter(each.variable for s in routine.statements for each in s.targets)
    for statement in routine.statements if routine.name == "__init__" else ():
        value, target = statement.value, next(iter(statement.targets), None)
        if target and target.form is Form.FIELD and target.operands and statement.weight == 1:
            is_own = target.operands[0].variable in routine.parameters[:1]
            is_zero = shapes.constant_of(value) == 0 or shapes.is_default(value)
            # A struct's constructor has to set each field, if only to zero.
            is_idle = stores[target.variable] > 1 or not samples.is_own_struct(
                target.operands[0].sample
            )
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
    """Whether a read is more than the owner of a field that is stored into."""
    return read.parent is not None or read is read.statement.value
