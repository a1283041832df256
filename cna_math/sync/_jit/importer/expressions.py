"""Imports expressions. Each node remembers the expressions whose value it has."""

from abc import ABC, abstractmethod

import libcst as cst

from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.csharp.steps import is_negation
from cna_math.sync._jit.importer.stack import Stack
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import (
    REAL,
    Block,
    Local,
    Node,
    Op,
    Origin,
    Site,
    Type,
    arithmetic,
    assign,
    constant,
    part,
    read,
)
from cna_math.sync._program.model import COMPONENTS, Expression, Form, Variable


def is_virtual(call: Expression) -> bool:
    """Whether a call of the port's own goes through a table. One of `base` does not."""
    is_of_base = bool(call.operands) and isinstance(call.operands[0].sample, super)
    return call.callees[0].is_virtual and not is_of_base


class Expressions(Stack, ABC):
    """Makes trees of expressions, and blocks of those that branch."""

    @abstractmethod
    def variable(self, variable: Variable, use: Expression) -> Node:
        """Return the node that reads a local or a parameter, or is assigned in its place."""

    def type_of(self, expression: Expression) -> Type:
        """Return the type that C# gives an expression, before any cast of it."""
        if expression.is_scalar:
            doubles = self.context.doubles
            is_double = (
                expression in doubles.expressions or expression.variable in doubles.variables
            )
            return Type.DOUBLE if is_double else Type.FLOAT
        return shapes.type_of(expression.sample)

    def _node(self, op: Op, expression: Expression, operands: list[Node], name: str = "") -> Node:
        layout = shapes.layout_of(expression.sample)
        return Node(op, self.type_of(expression), operands, name, layout=layout)

    def value(self, expression: Expression) -> Node:
        """Return an expression's tree. What it has to do beforehand goes into the blocks."""
        node = self.ready.pop(expression, None) or self._value(expression)
        # A vector's component is rounded as part of the vector.
        if expression.form is not Form.COMPONENT or not expression.operands[0].is_vector:
            node.origins += (Origin(self.body, expression),)
        is_cast = expression.cast and expression not in self.context.uncast
        if is_cast and expression.is_scalar and expression.constant is None:
            self.method.round(node, Rule.CAST)
            return Node(Op.CAST, Type.FLOAT, [node])
        return node

    def values(self, expressions: list[Expression]) -> list[Node]:
        """Return the trees of operands, each of which waits while the later ones are evaluated."""
        for expression in expressions:
            self.waiting.append(self.value(expression))
        return self.take(len(expressions))

    def take(self, count: int) -> list[Node]:
        """Take the last operands off the stack."""
        return [self.settle(self.waiting.pop()) for _ in range(count)][::-1]

    def _value(self, expression: Expression) -> Node:
        form, variable, type = expression.form, expression.variable, self.type_of(expression)
        if (number := shapes.constant_of(expression)) is not None:
            return constant(number, Type.DOUBLE if type in REAL else Type.INTEGER)
        if form is Form.COPY:
            return self._copy(expression, expression.operands[0])
        if shapes.is_default(expression):
            return constant(0, type, shapes.layout_of(expression.sample))
        if form is Form.VARIABLE and variable and variable.is_local:
            return self.variable(variable, expression)
        if form in (Form.VARIABLE, Form.FIELD, Form.COMPONENT):
            return self.field(expression, self.values(expression.operands))
        if form is Form.CHOICE or isinstance(expression.syntax, cst.BooleanOperation):
            return self._choice(expression)
        if form in (Form.MEMBER, Form.CALL):
            return self.call(expression)
        return self._operation(expression, self.values(expression.operands))

    def _copy(self, copy: Expression, source: Expression) -> Node:
        node = self.converted(self.value(source), self.type_of(copy))
        if isinstance(copy.syntax, cst.NamedExpr) and (variable := source.destination):
            self.store(self.variable(variable, source), node)
            return self.variable(variable, source)
        is_widened = copy.is_double and node.type is Type.FLOAT
        return Node(Op.CAST, Type.DOUBLE, [node]) if is_widened else node

    def field(self, expression: Expression, operands: list[Node]) -> Node:
        """Return a field, an item or a component, given its owner and any indices."""
        name, type = shapes.field_name(expression), self.type_of(expression)
        if not (len(operands) == 1 and operands[0].type is Type.STRUCT):
            return self._node(Op.FIELD, expression, operands, name)
        is_component = expression.operands[0].is_vector and name in COMPONENTS
        mask = 1 << COMPONENTS.index(name) if is_component else 0
        return part(operands[0], name, type, mask, shapes.layout_of(expression.sample))

    def _operation(self, expression: Expression, operands: list[Node]) -> Node:
        form, type = expression.form, self.type_of(expression)
        is_called = form is Form.ABSOLUTE and self.context.build.debug
        if expression.is_real_call or is_called or form is Form.COLLECTION:
            return self._runtime_call(expression, operands)
        if form is Form.ARITHMETIC:
            left, right = (self.converted(each, type) for each in operands)
            return arithmetic(
                expression.operator, left, right, Type.DOUBLE if type in REAL else type
            )
        if form is Form.NEGATION:
            return Node(Op.FUNCTION, operands[0].type, operands, "-")
        if form is Form.ABSOLUTE:
            return Node(Op.FUNCTION, type, operands, "abs")
        if form is Form.MATH and type in REAL:
            syntax = expression.syntax.func if isinstance(expression.syntax, cst.Call) else None
            name = getattr(getattr(syntax, "attr", syntax), "value", "")
            return Node(Op.FUNCTION, type, [Node(Op.CAST, type, [each]) for each in operands], name)
        if isinstance(expression.syntax, cst.Comparison) and len(operands) == 2:
            common = Type.FLOAT if any(each.type in REAL for each in operands) else Type.INTEGER
            return Node(Op.COMPARISON, type, [self.converted(each, common) for each in operands])
        if isinstance(expression.sample, super) and self.body.routine.parameters:
            return self.variable(self.body.routine.parameters[0], expression)
        return self._node(Op.OTHER, expression, operands)

    def _runtime_call(self, expression: Expression, operands: list[Node]) -> Node:
        """Import a real call of .NET's. Only `Math.Min`, `Max` and `Abs` take floats."""
        if (
            expression.form in (Form.LIMIT, Form.ABSOLUTE)
            and self.type_of(expression) is Type.FLOAT
        ):
            operands = [self.narrowed(each) for each in operands]
        else:
            operands = [Node(Op.CAST, Type.DOUBLE, [e]) if e.type in REAL else e for e in operands]
        call = self._node(Op.CALL, expression, operands)
        if expression.form is Form.ARITHMETIC:
            call.type = Type.DOUBLE
        return self._make(call, expression, is_candidate=expression.form is Form.LIMIT)

    def _make(self, call: Node, expression: Expression, is_candidate: bool) -> Node:
        """A call that may be inlined becomes a statement, and its result is filled in later."""
        is_candidate &= not self.context.build.debug
        call.site = Site(Origin(self.body, expression), is_candidate)
        if not is_candidate:
            return call
        self.spill()
        self.emit(call)
        return Node(Op.PENDING, call.type, layout=call.layout, site=call.site)

    def call(self, expression: Expression, destination: Node | None = None) -> Node:
        """Import a call of XNA's or of the port's. A struct's constructor fills `destination`."""
        is_new = shapes.is_construction(expression)
        callee = self.context.candidates[expression.callees[0]] if expression.callees else None
        skipped = int(is_new and callee is not None)
        operands = expression.operands[skipped:]
        for operand in operands:
            node = self.value(operand)
            if shapes.is_passed_by_reference(operand):
                node = self.address(node)
            elif _takes_a_float(expression, operand, self.context.doubles.variables):
                node = self.narrowed(node)
            self.waiting.append(node)
        call = self._node(Op.CALL, expression, self.take(len(operands)))
        if callee and len(results := callee.structure.routine.results) > 1:
            call.type, call.layout = (
                shapes.type_of(results[0].sample),
                shapes.layout_of(results[0].sample),
            )
        if is_new or expression.sample is None or (callee and not callee.structure.routine.results):
            call.type = Type.VOID
        is_candidate = callee is None or (callee.is_tried and not is_virtual(expression))
        if not is_new:
            return self._make(call, expression, is_candidate)
        made = destination or self._new(expression)
        call.operands.insert(0, self.address(made) if made.type is Type.STRUCT else made)
        self.evaluate(self._make(call, expression, is_candidate))
        return made.clone()

    def _new(self, expression: Expression) -> Node:
        """Return a new slot with a struct of zeros, or with an object that a real call makes."""
        first = self._node(Op.CONSTANT, expression, [])
        if first.type is not Type.STRUCT:
            first.op, first.site = Op.CALL, Site(Origin(self.body, expression.operands[0]))
        local = self.slot(first, Rule.SLOT_CONSTRUCTOR, expression, is_holder=True)
        self.emit(assign(read(local), first))
        return read(local)

    def evaluate(self, node: Node) -> None:
        """Append a tree whose value is not used."""
        if node.op is not Op.PENDING or node.type is not Type.VOID:
            self.spill()
            self.emit(node)

    def branch(self, test: Expression, yes: Block, no: Block) -> None:
        """End the current block with a test."""
        syntax = test.syntax
        if is_negation(test):
            self.branch(test.operands[0], no, yes)
        elif isinstance(syntax, cst.BooleanOperation):
            second, is_or = self.block(), isinstance(syntax.operator, cst.Or)
            self.branch(test.operands[0], *((yes, second) if is_or else (second, no)))
            self.begin(second, is_reached=False)
            self.branch(test.operands[1], yes, no)
        else:
            node = self.value(test)
            self.emit(node if node.op is Op.COMPARISON else Node(Op.OTHER, Type.VOID, [node]))
            self.blocks[-1].successors += [yes, no]

    def _carry(self, node: Node, block: Block, place: int) -> None:
        """Keep an operand in a slot across the end of a block. A float's slot is a double."""
        local = self.slot(node, Rule.SLOT_ACROSS_CHOICE)
        local.type = Type.DOUBLE if node.type in REAL else node.type
        value = node.become(read(local, node.origins))
        block.statements.insert(place, assign(read(local), value))

    def _choice(self, choice: Expression, into: Local | None = None) -> Node:
        """Import `?:`, `&&` or `||`. What waits across it is put in a slot twice."""
        test, *arms = choice.operands
        blocks, end, start = [self.block(), self.block()], self.block(), self.blocks[-1]
        self.branch(test, *blocks)
        waiting, self.waiting = self.waiting, []
        for node in waiting:
            self._carry(node, start, -1)
        for node in waiting:
            self._carry(node, end, len(end.statements))
        if into is None:
            into = self.slot(self._node(Op.OTHER, choice, []), Rule.SLOT_CHOICE, choice)
            into.type = Type.DOUBLE if into.type in REAL else into.type
        for block, arm in zip(blocks, [*arms, None], strict=False):
            self.begin(block, is_reached=False)
            if arm and arm.form is Form.CHOICE and not arm.cast:
                self._choice(arm, into)
            else:
                self.store(read(into), self.value(arm) if arm else constant(0, Type.INTEGER))
            self.blocks[-1].successors.append(end)
        self.begin(end, is_reached=False)
        self.waiting = waiting
        return read(into)


def _takes_a_float(call: Expression, operand: Expression, doubles: set[Variable]) -> bool:
    if call.overload:
        return operand.is_scalar or (bool(call.lanes) and not operand.is_vector)
    parameter = operand.destination
    return bool(parameter and type(parameter.sample) is float and parameter not in doubles)
