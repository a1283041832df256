"""Imports a routine's statements, as a method of its own or as a body that is inlined."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import libcst as cst

from cna_math.sync._jit.csharp.steps import Branch, Jump, Loop, Step, outcome, own_statements
from cna_math.sync._jit.importer.arguments import Argument
from cna_math.sync._jit.importer.assignments import Assignments
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import (
    Block,
    Body,
    Local,
    Method,
    Node,
    Op,
    Origin,
    Site,
    Type,
    arithmetic,
    assign,
    constant,
    read,
)
from cna_math.sync._program.model import Expression, Statement, Variable

_ENUMERATOR = tuple((name, Type.INTEGER) for name in ("list", "index", "version", "current"))


class _Heading(NamedTuple):
    """The owner and index of a `foreach` loop's item, and what ends a turn of any `for` loop."""

    items: list[Node]
    advance: Callable[[], None] | None


class Importer(Assignments):
    """Makes the blocks of branches, loops and jumps. An inlined body leaves its `result`."""

    def __init__(
        self,
        method: Method,
        body: Body,
        context: Context,
        in_loop: bool = False,
        arguments: Mapping[Variable, Argument] | None = None,
    ) -> None:
        super().__init__(method, body, context, in_loop, arguments or {})
        self.result: Node | None = None
        self._exit, self._loops = self.block(), list[tuple[Block, Block]]()
        self._known = {
            parameter: argument.node.value
            for parameter, argument in self._arguments.items()
            if argument.node.op is Op.CONSTANT and argument.node.type is Type.INTEGER
        }
        self._steps(self._structure.steps)
        self.begin(self._exit)

    def _steps(self, steps: list[Step]) -> None:
        for step in steps:
            self._current = next(reversed(own_statements(step)), self._current)
            if isinstance(step, Branch):
                self._branch(step)
            elif isinstance(step, Loop):
                self._loop(step)
            elif isinstance(step, Jump):
                self._jump(step)
            else:
                self._statement(step)

    def _branch(self, branch: Branch) -> None:
        test = branch.test.value if branch.test else None
        taken = outcome(test, self._known) if test and branch.is_if and self._known else None
        if taken is not None:
            self._steps(branch.arms[not taken])
            return
        end = self.block()
        starts = [self.block() if arm else end for arm in branch.arms]
        if test and branch.is_if:
            self.branch(test, *starts)
        else:
            if test:
                self.evaluate(self.value(test))
            self.blocks[-1].successors += starts
        for start, arm in zip(starts, branch.arms, strict=True):
            if arm:
                self.begin(start, is_reached=False)
                self._steps(arm)
                self.blocks[-1].successors.append(end)
        self.begin(end, is_reached=False)

    def _loop(self, loop: Loop) -> None:
        """The JIT turns a loop into a test, a block for what it hoists, and a `do` loop."""
        heading = self._heading(loop)
        top, before, end = self.blocks[-1], self.block(), self.block()
        first, bottom = Block(in_loop=True, turns=loop.turns), Block(in_loop=True)
        (top.skips if loop.turns else top.successors).append(end)
        end.follows_finally = loop.is_over_a_list
        self.begin(before)
        self.begin(first)
        for target in loop.head.targets if heading.items else ():
            place = self._place(target)
            owners = [each.clone() for each in heading.items]
            self.store(place, Node(Op.FIELD, place.type, owners, "[]", layout=place.layout))
        self._loops.append((bottom, end))
        self._steps(loop.body)
        self._loops.pop()
        self._current = loop.head
        if any(bottom in block.successors for block in self.blocks):
            self.begin(bottom)
        if heading.advance:
            heading.advance()
            self.blocks[-1].successors += [first, end]
        else:
            self.branch(loop.head.value, first, end)
        test = self.blocks[-1].statements[-1]
        if not (loop.turns or test.has(Op.PENDING, Op.CALL)):
            top.statements.append(test.clone())
        self.begin(end, is_reached=False)

    def _heading(self, loop: Loop) -> _Heading:
        """Import what comes before a loop's first turn."""
        if loop.items is None:
            return _Heading([], None)
        if (bounds := loop.bounds) and len(loop.head.targets) == 1:
            first = self.value(bounds[0]) if bounds[1:] else constant(0, Type.INTEGER)
            counter = self._place(loop.head.targets[0])
            self.store(counter.clone(), first)
            return _Heading([], lambda: self._count(counter, lambda: self.value(bounds[:2][-1])))
        items = self.value(loop.items.value)
        if loop.is_over_a_list:
            enumerator = self.slot(constant(0, Type.STRUCT, _ENUMERATOR), Rule.SLOT_FOREACH)
            self.evaluate(items)
            self._move_next(enumerator, loop.items)
            address = self.address(read(enumerator))
            return _Heading([address], lambda: self._move_next(enumerator, loop.head))
        array = read(self.slot(constant(0, Type.OBJECT), Rule.SLOT_FOREACH))
        index = read(self.slot(constant(0, Type.INTEGER), Rule.SLOT_FOREACH))
        self.store(array.clone(), items)
        self.store(index.clone(), constant(0, Type.INTEGER))
        return _Heading([array, index], lambda: self._count(index, array.clone))

    def _count(self, counter: Node, limit: Callable[[], Node]) -> None:
        step = arithmetic("+", counter.clone(), constant(1, Type.INTEGER), Type.INTEGER)
        self.emit(assign(counter.clone(), step))
        self.emit(Node(Op.COMPARISON, Type.INTEGER, [counter.clone(), limit()]))

    def _move_next(self, enumerator: Local, statement: Statement) -> None:
        """A list's enumerator gets to each item by a real call."""
        site = Site(Origin(self.body, statement.value))
        self.emit(Node(Op.CALL, Type.INTEGER, [self.address(read(enumerator))], site=site))

    def _jump(self, jump: Jump) -> None:
        if isinstance(jump.syntax, cst.Raise):
            self.emit(Node(Op.CALL, Type.VOID))
            self.blocks[-1].weight = 0
        elif isinstance(jump.syntax, cst.Return):
            if jump.statement:
                self._return(jump.statement.value)
            if jump is self._structure.steps[-1]:
                return
            self.blocks[-1].successors.append(self._exit)
        else:
            self.blocks[-1].successors.append(self._loops[-1][isinstance(jump.syntax, cst.Break)])
        self.begin(self.block(), is_reached=False)

    def _return(self, value: Expression) -> None:
        routine = self.body.routine
        if len(routine.results) > 1 and isinstance(value.syntax, cst.Tuple):
            value = value.operands[0]  # the rest are `ref` parameters
        node = self.value(value)
        if self.context.build.debug and routine.results[0] not in self.context.doubles.variables:
            self.method.round(node, Rule.DEBUG_BUILD)  # the compiler stores it in a local first
        if self.body.caller is None:
            self.emit(Node(Op.OTHER, Type.VOID, [node]))
        elif len(routine.results[0].definitions) == 1 and value.statement is self._last():
            self.result = node
        else:
            if self.result is None:
                like = self._like(routine.results[0])
                self.result = read(
                    self.slot(like, Rule.SLOT_INLINED_BODY, self.body.caller.expression)
                )
            self.store(self.result.clone(), node)

    def _last(self) -> Statement | None:
        last = self._structure.steps[-1]
        return last.statement if isinstance(last, Jump) else None
