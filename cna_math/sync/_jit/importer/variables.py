"""Gives slots to a routine's parameters and locals, and imports their mentions."""

from collections.abc import Mapping
from dataclasses import replace

from cna_math.sync._jit.build import Compiler
from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.importer.arguments import Argument
from cna_math.sync._jit.importer.expressions import Expressions
from cna_math.sync._jit.importer.roslyn import StackLocals
from cna_math.sync._jit.importer.stack import Context
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import (
    Body,
    Local,
    Method,
    Node,
    Op,
    Type,
    constant,
    read,
)
from cna_math.sync._program import flow, samples
from cna_math.sync._program.model import Expression, Role, Statement, Variable


class Variables(Expressions):
    """An inlined body is given its `arguments`, and declares its `locals` as it meets them."""

    def __init__(
        self,
        method: Method,
        body: Body,
        context: Context,
        in_loop: bool,
        arguments: Mapping[Variable, Argument],
    ) -> None:
        super().__init__(method, body, context, in_loop)
        self._structure = structure = context.candidates[body.routine].structure
        self._arguments = arguments
        self._current: Statement | None = None
        self.locals: dict[object, Local] = {}
        is_scheduled = context.build.compiler is Compiler.ROSLYN and not context.build.debug
        self._dropped = StackLocals(structure) if is_scheduled else None
        self._on_stack: dict[Variable, Node] = {}
        self._addressed = _addressed(body.routine.statements)
        if body.caller is None:
            self._declare_all()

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


def _addressed(statements: list[Statement]) -> set[Variable | None]:
    """Return the variables that are passed by reference, if only to a call that is inlined."""
    reads = (read for statement in statements for read in flow.reads(statement))
    return {read.variable for read in reads if shapes.is_passed_by_reference(read)}
