"""The state of reading one routine: its names, and where its control flow has got to."""

import builtins
import inspect
import re
from typing import Any

import libcst as cst

from cna_math.sync._program import samples
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable
from cna_math.sync._program.samples import UNKNOWN


def make(form: Form, sample: Any, *operands: Expression, **details: Any) -> Expression:
    """Return a new expression, and make it the parent of its operands."""
    made = Expression(form, sample, list(operands), lanes=samples.lanes(sample), **details)
    for operand in operands:
        operand.parent = made
    return made


def define(variable: Variable, value: Expression) -> None:
    """Note that a value is given to a variable."""
    variable.definitions.append(value)
    is_said = value.form is Form.COPY and value.is_double  # `double(x)`
    variable.says_double |= is_said and not (value.cast or value.is_part)
    if value.destination is None or variable.role is Role.FIELD:
        value.destination = variable
    if not value.is_part:
        variable.sample = samples.best([variable.sample, value.sample])


class Scope:
    """`frontier` holds the statements that can come just before the next one."""

    def __init__(self, catalog: Catalog, routine: Routine) -> None:
        self.catalog, self.routine, self.source = catalog, routine, routine.source
        self.frontier: list[Statement] = []
        self.weight, self.loops = 1.0, 0
        self.owner = ""
        self.shared: set[str] = set()
        self.in_lambda = False

    def seen(self, node: cst.CSTNode) -> Any:
        """Return the value that an expression had when the port ran, or `UNKNOWN`."""
        return self.catalog.probes.sample(self.source, node)

    def add(
        self, syntax: cst.CSTNode, value: Expression, *targets: Expression, **details: Any
    ) -> Statement:
        """Append a statement to the routine."""
        statement = Statement(self.routine, syntax, self.weight, self.loops > 0, **details)
        statement.value, statement.targets, statement.predecessors = (
            value,
            list(targets),
            self.frontier,
        )
        for expression in [*statement.walk(), *targets]:
            expression.statement = statement
        self.routine.statements.append(statement)
        self.frontier = [statement]
        return statement

    def with_namesakes(self, callees: list[Routine], holder: Expression) -> list[Routine]:
        """Add the methods of the other classes that a call was made on, as through an interface."""
        found = dict.fromkeys(callees)
        for each in (
            self.catalog.probes.variety(self.source, holder.syntax) if holder.syntax else ()
        ):
            member = inspect.getattr_static(each, callees[0].name, None)
            found |= dict.fromkeys(self.catalog.callees(getattr(member, "fget", member)))
        for routine in found:
            routine.is_virtual |= len(found) > 1
        return list(found)

    def local(self, name: str) -> Variable:
        """Return the routine's own variable of that name."""
        return self.routine.variables.setdefault(name, Variable(name, Role.LOCAL))

    def _enclosing(self, name: str) -> Variable | None:
        node = self.source.parents.get(self.routine.syntax)
        while node is not None:
            if (outer := self.catalog.by_syntax.get(node)) and name in outer.variables:
                return outer.variables[name]
            node = self.source.parents.get(node)
        return None

    def assigned(self, name: str) -> Variable:
        """Return the variable that an assignment to a name changes."""
        if self.routine.is_module:
            return self.catalog.static(self.source, self.owner, name)
        if name in self.shared:
            return self._enclosing(name) or self.catalog.field(None, name)
        return self.local(name)

    def read(self, node: cst.Name) -> Expression:
        """Return the expression that reads a name."""
        name, seen = node.value, self.seen(node)
        own = self.routine.variables.get(name)
        variable = own or self._enclosing(name)
        if variable is None:
            return self.read_static(None, name, samples.best([seen, self._global(name)]))
        variable.sample = samples.best([variable.sample, seen])
        sample = variable.sample if seen is UNKNOWN or samples.is_number(seen) else seen
        if own and not self.in_lambda:
            return make(Form.VARIABLE, sample, variable=variable)
        variable.is_addressed = True  # C# keeps a captured variable in an object
        return make(Form.FIELD, sample, variable=variable)

    def _global(self, name: str) -> Any:
        cls = self.catalog.class_named(self.source, self.owner)
        for names in (vars(cls) if cls else {}), self.source.namespace, vars(builtins):
            if name in names:
                return samples.plain(names[name])
        return UNKNOWN

    def read_static(self, owner: Any, name: str, sample: Any) -> Expression:
        """Return the expression that reads a constant, a global or a class's field."""
        variable = samples.is_number(sample) and self.catalog.constant(self.source, name, sample)
        if variable:
            value = self.catalog.values.get(variable)
            return make(Form.VARIABLE, sample, variable=variable, constant=value)
        variable = self.catalog.field(owner, name)
        return make(Form.FIELD, samples.best([sample, variable.sample]), variable=variable)

    def declare(self, variable: Variable, annotation: cst.Annotation | None) -> None:
        """Take a variable's type from its annotation."""
        if annotation is None:
            return
        text = self.source.tree.code_for_node(annotation.annotation)
        variable.says_double |= bool(re.search(r"\bdouble\b", text))
        name = text.strip("'\"").removesuffix(" | None")
        cls = self.catalog.class_named(self.source, name) or vars(builtins).get(name)
        if isinstance(cls, type):
            own = self.catalog.is_own(cls)
            sample = self.catalog.instance(cls) if own else samples.attempt(cls, [])
            variable.sample = samples.best([variable.sample, sample])
