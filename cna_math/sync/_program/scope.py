"""The state of reading one routine: its names, and where its control flow has got to."""

import builtins
import inspect
import re
from collections.abc import Iterator
from contextlib import contextmanager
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


def learn(variable: Variable, sample: Any) -> None:
    """Note that a variable can have a value like a sample."""
    variable.sample = samples.joined([variable.sample, sample])


def assume(value: Expression, sample: Any) -> None:
    """Take arithmetic of unknown type for a real number, if it stands in the place of one."""
    if value.sample is UNKNOWN and value.form is Form.ARITHMETIC and type(sample) is float:
        value.sample, value.lanes = sample, 1


def define(variable: Variable, value: Expression) -> None:
    """Note that a value is given to a variable."""
    variable.definitions.append(value)
    is_said = value.form is Form.COPY and value.is_double  # `double(x)`
    variable.says_double |= is_said and not (value.cast or value.is_part)
    if value.destination is None or variable.role is Role.FIELD:
        value.destination = variable
    is_item = type(variable.sample) in samples.COLLECTIONS
    if not (value.is_part or is_item):
        learn(variable, value.sample)


class Scope:
    """`frontier` holds the statements that can come just before the next one."""

    def __init__(self, catalog: Catalog, routine: Routine) -> None:
        self.catalog, self.routine, self.source = catalog, routine, routine.source
        self.frontier: list[Statement] = []
        self.weight, self.loops = 1.0, 0
        self.owner = ""
        self.shared: set[str] = set()
        self.in_lambda = False
        self.held: set[cst.CSTNode] = set()
        """The assignment expressions by which sync has a target evaluated only once."""
        self._inner: dict[str, Variable] = {}

    def variety(self, node: cst.CSTNode) -> list[Any]:
        """Return a sample of each type that an expression had when the port ran.

        The probes cannot tell apart the calls of a generic helper, so its values go by inference.
        """
        found = self.catalog.probes.variety(self.source, node)
        if self.routine.syntax not in self.catalog.generic:
            return found
        return [] if any(samples.kind(samples.content(each)) for each in found) else found

    def seen(self, node: cst.CSTNode) -> Any:
        """Return the sample of what an expression was when the port ran, or `UNKNOWN`."""
        return samples.joined(self.variety(node))

    def seen_in_this_call(self, node: cst.CSTNode) -> list[Any]:
        """Return the samples of what cannot be inferred in a generic helper, such as a look-up.

        Of several types, this routine has the one that its arguments have. A probe keeps only one
        list, whose items may be those of another call.
        """
        instances = self.catalog.instances.get(self.routine.syntax, {})
        kinds = next((key for key, each in instances.items() if each is self.routine), ())
        found = self.catalog.probes.variety(self.source, node) if kinds else []
        if any(type(each.sample) in samples.COLLECTIONS for each in self.routine.parameters):
            found = [[] if type(each) in samples.COLLECTIONS else each for each in found]
        if samples.joined(found) is samples.AMBIGUOUS:
            return [each for each in found if samples.kind(each) in kinds] or found
        return found

    def add(
        self, syntax: cst.CSTNode, value: Expression, *targets: Expression, **details: Any
    ) -> Statement:
        """Append a statement to the routine."""
        statement = Statement(self.routine, syntax, self.weight, self.loops > 0, **details)
        statement.value, statement.targets = value, list(targets)
        statement.predecessors = self.frontier
        for expression in (each for whole in (value, *targets) for each in whole.walk()):
            expression.statement = statement
        self.routine.statements.append(statement)
        self.frontier = [statement]
        return statement

    def with_namesakes(self, callees: list[Routine], holder: Expression) -> list[Routine]:
        """Add the methods of the other classes that a call was made on, as through an interface."""
        found = dict.fromkeys(callees)
        for each in self.variety(holder.syntax) if holder.syntax else ():
            member = inspect.getattr_static(each, callees[0].name, None)
            found |= dict.fromkeys(self.catalog.callees(getattr(member, "fget", member)))
        for routine in found:
            routine.is_virtual |= len(found) > 1
        return list(found)

    def _key(self, node: cst.Name) -> str:
        return node.value + "'" * self.catalog.splits.get((self.routine, node), 0)

    def _own(self, key: str, name: str) -> Variable:
        variables = self.routine.variables
        return variables.get(key) or variables.setdefault(key, Variable(name, Role.LOCAL))

    def local(self, node: cst.Name) -> Variable:
        """Return the routine's own variable that a name means."""
        return self._inner.get(node.value) or self._own(self._key(node), node.value)

    @contextmanager
    def within(self, names: list[cst.Name], is_lambda: bool = False) -> Iterator[None]:
        """Read a comprehension or a lambda, whose own names hide those around it."""
        outer = self._inner, self.in_lambda
        self._inner, self.in_lambda = dict(self._inner), self.in_lambda or is_lambda
        for node in names:
            key = f"{node.value} at {self.source.start(node)}"
            own = Variable(node.value, Role.FIELD) if is_lambda else self._own(key, node.value)
            self._inner[node.value] = own
        yield
        self._inner, self.in_lambda = outer

    def _enclosing(self, name: str) -> Variable | None:
        node = self.source.parents.get(self.routine.syntax)
        while node is not None:
            if (outer := self.catalog.by_syntax.get(node)) and name in outer.variables:
                return outer.variables[name]
            node = self.source.parents.get(node)
        return None

    def assigned(self, node: cst.Name) -> Variable:
        """Return the variable that an assignment to a name changes."""
        name = node.value
        if name in self._inner:
            return self._inner[name]
        if self.routine.is_module:
            return self.catalog.static(self.source, self.owner, name)
        if name in self.shared:
            return self._enclosing(name) or self.catalog.field(None, name)
        return self.local(node)

    def read(self, node: cst.Name) -> Expression:
        """Return the expression that reads a name."""
        name, seen = node.value, self.seen(node)
        own = self._inner.get(name) or self.routine.variables.get(self._key(node))
        variable = own or self._enclosing(name)
        if variable is None:
            return self.read_static(None, name, samples.refined(seen, self._global(name)))
        learn(variable, seen)
        sample = samples.refined(seen, variable.sample)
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
        return make(Form.FIELD, samples.refined(sample, variable.sample), variable=variable)

    def declare(self, variable: Variable, annotation: cst.Annotation | None) -> None:
        """Take a variable's type from its annotation."""
        if annotation is None:
            return
        text = self.source.tree.code_for_node(annotation.annotation)
        variable.says_double |= bool(re.search(r"\bdouble_*\b", text))
        name = text.strip("'\"").removesuffix(" | None")
        cls = self.catalog.class_named(self.source, name) or vars(builtins).get(name)
        if isinstance(cls, type):
            own = self.catalog.is_own(cls)
            learn(variable, self.catalog.instance(cls) if own else samples.attempt(cls, []))

    def add_parameters(self) -> None:
        """Make the routine's parameters, before any call of it is read."""
        routine = self.routine
        if not isinstance(routine.syntax, cst.FunctionDef):
            return
        all = routine.syntax.params
        for parameter in *all.posonly_params, *all.params, *all.kwonly_params:
            variable = Variable(parameter.name.value, Role.PARAMETER)
            variable.declaration = routine.source, parameter
            self.declare(variable, parameter.annotation)
            routine.variables[variable.name] = variable
            routine.parameters.append(variable)
        for rest in all.star_arg, all.star_kwarg:
            if isinstance(rest, cst.Param):
                self.local(rest.name)
        cls = self.catalog.class_named(routine.source, routine.owner)
        if cls and (this := routine.variables.get("self")):
            this.sample = self.catalog.instance(cls)
            this.is_reference = samples.is_own_struct(this.sample)
