"""Imports a routine's statements, as a method of its own or as a body that is inlined."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import libcst as cst

from cna_math.sync._jit import shapes
from cna_math.sync._jit.build import Compiler
from cna_math.sync._jit.certain import returns_outs
from cna_math.sync._jit.importer.arguments import Argument
from cna_math.sync._jit.importer.expressions import Expressions
from cna_math.sync._jit.importer.roslyn import StackLocals
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.structure import Branch, Jump, Loop, Step, outcome, own_statements
from cna_math.sync._jit.trees import (
    Block,
    Body,
    Local,
    Method,
    Node,
    Op,
    Type,
    arithmetic,
    assign,
    constant,
    read,
)
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Form, Role, Statement, Variable

_FOREACH_SLOTS = Type.OBJECT, Type.INTEGER


class Importer(Expressions):
    """An inlined body is given its `arguments`, and leaves its `result` and its `locals`."""

    def __init__(
        self,
        method: Method,
        body: Body,
        context: Context,
        in_loop: bool = False,
        arguments: Mapping[Variable, Argument] | None = None,
    ) -> None:
        super().__init__(method, body, context, in_loop)
        self._structure = structure = context.candidates[body.routine].structure
        self._arguments = arguments or {}
        self.ready = {}
        self._current: Statement | None = None
        self.locals: dict[object, Local] = {}
        self.result: Node | None = None
        self._exit, self._loops = self.block(), list[tuple[Block, Block]]()
        self._known = {
            parameter: argument.node.value
            for parameter, argument in self._arguments.items()
            if argument.node.op is Op.CONSTANT and argument.node.type is Type.INTEGER
        }
        is_scheduled = context.build.compiler is Compiler.ROSLYN and not context.build.debug
        self._dropped = StackLocals(structure) if is_scheduled else None
        self._on_stack: dict[Variable, Node] = {}
        self._addressed = _addressed(self._structure.routine.statements)
        if body.caller is None:
            self._declare_all()
        self._steps(structure.steps)
        self.begin(self._exit)

    def _like(self, variable: Variable) -> Node:
        is_double = variable in self.context.doubles.variables
        type = shapes.type_of(variable.sample)
        type = Type.DOUBLE if is_double and type is Type.FLOAT else type
        return constant(0, type, shapes.layout_of(variable.sample))

    def _declare(self, key: object, variable: Variable) -> Local:
        if variable in self._structure.references:
            local = self.slot(constant(0, Type.OBJECT), Rule.SLOT_REF, variable)
        else:
            rule = Rule.SLOT_PARAMETER if variable.role is Role.PARAMETER else Rule.SLOT_VARIABLE
            is_own = samples.is_own_struct(variable.sample)
            local = self.slot(self._like(variable), Rule.SLOT_STRUCT if is_own else rule, variable)
            local.is_addressed = variable in self._addressed
            if variable.is_addressed and not is_own:
                is_vector = local.type is Type.STRUCT
                local.memory = Rule.ADDRESS_VECTOR if is_vector else Rule.ADDRESS_FLOAT
                local.is_addressed = True
        local.is_parameter = variable.role is Role.PARAMETER and self.body.caller is None
        self.locals[key] = local
        return local

    def _declare_all(self) -> None:
        routine = self.body.routine
        for parameter in routine.parameters:
            self._declare(parameter, parameter)
        if len(routine.results) == 1 and self._like(routine.results[0]).type is Type.STRUCT:
            self.slot(constant(0, Type.OBJECT), Rule.SLOT_PARAMETER)  # where to put the result
        for declaration in self._structure.locals:
            if not (self._dropped and declaration[0] in self._dropped.variables):
                self._declare(declaration, declaration[0])

    def variable(self, variable: Variable, use: Expression) -> Node:
        """Return the node that reads a local or a parameter, or is assigned in its place."""
        is_reference = variable in self._structure.references
        if argument := self._arguments.get(variable):
            return (
                argument.place(self, self._like(variable)) if is_reference else argument.value(self)
            )
        if variable in self._on_stack:
            return self._from_stack(variable, use)
        is_parameter = variable.role is Role.PARAMETER
        key = (
            variable
            if is_parameter
            else self._structure.declarations.get((variable, self._current), variable)
        )
        node = read(self.locals.get(key) or self._declare(key, variable))
        if is_reference:
            return replace(self._like(variable), op=Op.FIELD, operands=[node])
        return node

    def _from_stack(self, variable: Variable, use: Expression) -> Node:
        """Read a local that Roslyn has dropped. A read that is not the last needs a holder."""
        node = self._on_stack[variable]
        if self._dropped and use in self._dropped.last_reads:
            self.waiting.remove(self._on_stack.pop(variable))
            return node
        if node.op not in (Op.LOCAL, Op.CONSTANT) or node.name:
            self.hold(node, Rule.ROSLYN_LOCALS)
        node.origins = ()
        return node.clone()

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

    def _statement(self, statement: Statement) -> None:
        value, targets = statement.value, statement.targets
        if not targets:
            if statement.is_compound:  # of a property: one owner serves the getter and the setter
                getter = value.operands[1].operands[0]
                self._share(value.operands[0], *getter.operands[:1])
            self.evaluate(self.value(value))
        elif len(targets) == 1:
            self._assignment(statement, targets[0], value)
        elif isinstance(value.syntax, cst.Tuple) and len(value.operands) == len(targets):
            for target, each in zip(targets, value.operands, strict=True):
                self._assignment(statement, target, each)
        else:
            self._unpack(statement)

    def _share(self, owner: Expression, *again: Expression) -> None:
        node = self.value(owner)
        if node.op is not Op.LOCAL and node.type is not Type.STRUCT:
            self.hold(node, Rule.SLOT_DEEP_COMPOUND)
        self.ready |= {each: node.clone() for each in (owner, *again)}

    def _unpack(self, statement: Statement) -> None:
        """Import `a = b = c`, or a call that hands back its `ref` and `out` parameters."""
        value, node = statement.value, self.value(statement.value)
        is_chain = isinstance(statement.syntax, cst.Assign) and len(statement.syntax.targets) > 1
        if is_chain:
            self.hold(node)
        elif value.callees and not returns_outs(value.callees[0], 0):
            node.origins = ()
            self.store(self._place(statement.targets[0]), node)
            return
        else:
            self.evaluate(node)
        for target in statement.targets:
            place = self._place(target)
            unknown = Node(Op.FIELD, place.type, name="?", layout=place.layout)
            self.store(place, node.clone() if is_chain else unknown)

    def _place(self, target: Expression) -> Node:
        if target.form is Form.VARIABLE and target.variable and target.variable.is_local:
            return self.variable(target.variable, target)
        return self.field(target, self.values(target.operands))

    def _assignment(self, statement: Statement, target: Expression, value: Expression) -> None:
        variable = target.variable if target.form is Form.VARIABLE else None
        if variable and self._dropped and variable in self._dropped.variables:
            node = self.converted(self.value(value), self._like(variable).type)
            self.body.unstored.add(value)
            if value.readers:
                self.waiting.append(self._on_stack.setdefault(variable, node))
            else:
                self.evaluate(node)
        elif not target.operands:
            is_new = shapes.is_construction(value) and self.type_of(value) is Type.STRUCT
            if variable and variable.is_local and is_new and not shapes.is_default(value):
                self.call(value, self._place(target))
            else:
                node = self.value(value)
                self.store(self._place(target), node)
        else:
            self._store_into(statement, target, value)

    def _store_into(self, statement: Statement, target: Expression, value: Expression) -> None:
        """Import a store into an object or a struct, whose address waits below the value."""
        is_compound = statement.is_compound
        place = self._place(value.operands[0] if is_compound else target)
        place.origins = ()
        if place.op is Op.FIELD:
            owner = target.operands[0]
            is_direct = owner.form is Form.VARIABLE and len(target.operands) == 1
            if not (is_direct and place.operands and place.operands[0].op is Op.LOCAL):
                is_object = self.type_of(owner) is not Type.STRUCT and len(place.operands) == 1
                if is_compound and is_object:
                    self.hold(place.operands[0], Rule.SLOT_DEEP_COMPOUND)
                elif is_compound:
                    address = self.address(place)
                    self.hold(address, Rule.SLOT_DEEP_COMPOUND)
                    place = replace(place, operands=[address], name="")
        elif is_compound and place.local and self.context.build.compiler is Compiler.ROSLYN:
            self.slot(constant(0, Type.OBJECT), Rule.SLOT_DEEP_COMPOUND)
            place.local.memory = Rule.ADDRESS_VECTOR  # it takes the address of the one field
        if is_compound and (place.op is Op.FIELD or any(each.callees for each in target.walk())):
            self.ready[value.operands[0]] = place.clone()
        self.waiting += place.operands
        node = self.value(value)
        del self.waiting[len(self.waiting) - len(place.operands) :]
        self.store(place, node)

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
        counter, limit = self._start(loop)
        top, before, end = self.blocks[-1], self.block(), self.block()
        first, bottom = Block(in_loop=True, turns=loop.turns), Block(in_loop=True)
        (top.skips if loop.turns else top.successors).append(end)
        self.begin(before)
        self.begin(first)
        if counter and not loop.bounds:
            for target in loop.head.targets:
                place = self._place(target)
                self.store(
                    place,
                    Node(
                        Op.FIELD, place.type, [limit(), counter.clone()], "[]", layout=place.layout
                    ),
                )
        self._loops.append((bottom, end))
        self._steps(loop.body)
        self._loops.pop()
        self._current = loop.head
        if any(bottom in block.successors for block in self.blocks):
            self.begin(bottom)
        if counter:
            step = arithmetic("+", counter.clone(), constant(1, Type.INTEGER), Type.INTEGER)
            self.emit(assign(counter.clone(), step))
            self.emit(Node(Op.COMPARISON, Type.INTEGER, [counter.clone(), limit()]))
            self.blocks[-1].successors += [first, end]
        else:
            self.branch(loop.head.value, first, end)
        test = self.blocks[-1].statements[-1]
        if not (loop.turns or test.has(Op.PENDING, Op.CALL)):
            top.statements.append(test.clone())
        self.begin(end, is_reached=False)

    def _start(self, loop: Loop) -> tuple[Node | None, Callable[[], Node]]:
        """Set a loop's counter. Return that, and what gives its limit or its array."""
        if loop.items is None:
            return None, lambda: constant(0)
        if (bounds := loop.bounds) and len(loop.head.targets) == 1:
            first = self.value(bounds[0]) if bounds[1:] else constant(0, Type.INTEGER)
            counter = self._place(loop.head.targets[0])
            self.store(counter.clone(), first)
            return counter, lambda: self.value(bounds[:2][-1])
        items = self.value(loop.items.value)
        array, index = (self.slot(constant(0, each), Rule.SLOT_FOREACH) for each in _FOREACH_SLOTS)
        self.store(read(array), items)
        self.store(read(index), constant(0, Type.INTEGER))
        return read(index), lambda: read(array)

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


def _addressed(statements: list[Statement]) -> set[Variable | None]:
    """Return the variables that are passed by reference, if only to a call that is inlined."""
    reads = (read for statement in statements for read in flow.reads(statement))
    return {read.variable for read in reads if shapes.is_passed_by_reference(read)}
