"""Reads a whole port, once it has been run with probes."""

import libcst as cst

from cna_math.sync._program import flow, samples
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.model import Expression, Form, Program, Role, Routine, Variable
from cna_math.sync._program.scope import Scope, define
from cna_math.sync._program.statements import Statements

# A type takes a reading to pass each call on its way to code that no run reached.
_MOST_READINGS = 6


def _add_parameters(catalog: Catalog, routine: Routine, syntax: cst.FunctionDef) -> None:
    scope, all = Scope(catalog, routine), syntax.params
    for parameter in *all.posonly_params, *all.params, *all.kwonly_params:
        variable = Variable(parameter.name.value, Role.PARAMETER)
        variable.declaration = routine.source, parameter
        scope.declare(variable, parameter.annotation)
        routine.variables[variable.name] = variable
        routine.parameters.append(variable)
    for rest in all.star_arg, all.star_kwarg:
        if isinstance(rest, cst.Param):
            scope.local(rest.name.value)
    cls = catalog.class_named(routine.source, routine.owner)
    if cls and (this := routine.variables.get("self")):
        this.sample = catalog.instance(cls)


def _read_once(catalog: Catalog) -> list[type]:
    """Read every routine anew, and return the types that the variables then have."""
    for variable in catalog.variables:
        variable.definitions = []
    for routine in catalog.routines:
        routine.statements, routine.calls, routine.collection_loops = [], [], 0
    for routine in catalog.routines:
        body = routine.syntax.body
        Statements(catalog, routine).block(body.body if isinstance(body, cst.BaseSuite) else body)
    return [type(each.sample) for each in catalog.variables] + [float] * len(catalog.values)


def _store_items(collection: Expression) -> None:
    """The items of a collection that is given to a field are that field's too."""
    field = collection.destination or (collection.parent and collection.parent.destination)
    own = field if field and field.role is Role.FIELD else Variable("", Role.FIELD)
    for item in collection.operands:
        define(own, item)


def _make_reference(parameter: Variable) -> None:
    """What is passed as a `ref` has its address taken, or is itself a `ref`."""
    parameter.is_reference = parameter.is_addressed = True
    for value in (each for each in parameter.definitions if not each.is_part):
        if value.form is Form.VARIABLE and (passed := value.variable) and not passed.is_reference:
            passed.is_addressed = True
            if passed.role is Role.PARAMETER:
                _make_reference(passed)


def _find_addressed(routine: Routine) -> None:
    """A parameter that is changed in place, or is handed back in a tuple, is a `ref`."""
    returned = {
        value.variable: place
        for place, result in enumerate(routine.results)
        for value in result.definitions
        if value.form is Form.VARIABLE
    }
    for variable in routine.variables.values():
        whole = [value for value in variable.definitions if not value.is_part]
        is_changed = len(whole) < len(variable.definitions)
        is_shared = not whole or any(each.form in (Form.FIELD, Form.VARIABLE) for each in whole)
        if variable.role is Role.PARAMETER:
            is_returned = len(routine.results) > 1 and variable in returned
            if is_returned or (is_changed and is_shared and samples.is_struct(variable.sample)):
                _make_reference(variable)
        elif returned.get(variable):  # it stands for an `out` parameter
            variable.is_reference = variable.is_addressed = True
        # Another name for the object must see the change, so it cannot become a wide copy.
        variable.is_addressed |= is_changed and (is_shared or variable.role is Role.PARAMETER)


def read_program(catalog: Catalog) -> Program:
    """Return the program that a port stands for."""
    for routine in catalog.routines:
        if isinstance(routine.syntax, cst.FunctionDef):
            _add_parameters(catalog, routine, routine.syntax)
    types: list[type] = []
    for _ in range(_MOST_READINGS):
        known, types = types, _read_once(catalog)
        if types == known:
            break
    statements = [statement for routine in catalog.routines for statement in routine.statements]
    expressions = [expression for statement in statements for expression in statement.walk()]
    variables, kept = catalog.variables, set(expressions)
    for variable in variables:
        variable.definitions = [value for value in variable.definitions if value in kept]
    for expression in expressions:
        flow.link_others(expression)
        if expression.form is Form.COLLECTION:
            _store_items(expression)
    for routine in catalog.routines:
        routine.calls = [call for call in routine.calls if call in kept]
        _find_addressed(routine)
        flow.link_locals(routine)
    return Program(catalog.sources, catalog.routines, variables, statements, expressions)
