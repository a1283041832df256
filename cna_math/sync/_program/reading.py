"""Reads a whole port, once it has been run with probes."""

from cna_math.sync._program import aliases, flow, integers, plain, splitting, trees
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.model import Expression, Form, Program, Role, Statement, Variable
from cna_math.sync._program.scope import Scope, define
from cna_math.sync._program.statements import Statements

# A type takes a reading to pass each call on its way to code that no run reached.
_MOST_READINGS = 6


def _read_once(catalog: Catalog) -> list[type]:
    """Read every routine anew, and return the types that the variables then have."""
    for variable in catalog.variables:
        variable.definitions = []
    for routine in catalog.routines:
        routine.statements, routine.calls = [], []
    for routine in catalog.routines:
        Statements(catalog, routine).read_all()
    return [type(each.sample) for each in catalog.variables] + [float] * len(catalog.values)


def _read_until_typed(catalog: Catalog) -> None:
    catalog.forget_types()
    for routine in catalog.routines:
        Scope(catalog, routine).add_parameters()
    types: list[type] = []
    for _ in range(_MOST_READINGS):
        known, types = types, _read_once(catalog)
        if types == known:
            break
    # Some syntax is read more than once, as the target of `+=` is. Only one reading counts.
    kept = {e for routine in catalog.routines for each in routine.statements for e in each.walk()}
    for variable in catalog.variables:
        variable.definitions = [value for value in variable.definitions if value in kept]
    for routine in catalog.routines:
        routine.calls = [call for call in routine.calls if call in kept]


def _store_items(collection: Expression) -> None:
    """The items of a collection that is given to a field are that field's too."""
    field = collection.destination or (collection.parent and collection.parent.destination)
    own = field if field and field.role is Role.FIELD else Variable("", Role.FIELD)
    for item in collection.operands:
        define(own, item)


def _note_rounded_in_place(program: Program) -> None:
    """Release 1.1 put `a = f32(a)` after a simple statement, or before one that has a body."""
    for source in program.sources:
        own = [each for each in program.statements if each.routine.source is source]
        for node in plain.rounded_in_place(source, f32_is_mark=True):
            place, name = source.start(node), trees.last_name(node.targets[0].target)
            nearby: list[Statement] = [each for each in own if each.place[1:] < place][-1:]
            nearby = [each for each in nearby if each.place[2] == place[1]]
            for statement in nearby or [each for each in own if each.place[1:] > place][:1]:
                if (variable := statement.routine.variables.get(name)) and variable.uses:
                    earlier = program.in_place.get(statement, ())
                    program.in_place[statement] = (*earlier, (variable, variable.uses[0].lanes))


def read_program(catalog: Catalog) -> Program:
    """Return the program that a port stands for."""
    _read_until_typed(catalog)
    while splitting.split(catalog):
        _read_until_typed(catalog)
    if splitting.merge(catalog):
        _read_until_typed(catalog)
    routines = catalog.routines
    statements = [statement for routine in routines for statement in routine.statements]
    expressions = [expression for statement in statements for expression in statement.walk()]
    for expression in expressions:
        flow.link_others(expression)
        for routine in catalog.callees(expression.sample) if callable(expression.sample) else ():
            routine.escapes = True
        if expression.form is Form.COLLECTION:
            _store_items(expression)
    for routine in routines:
        flow.link_locals(routine)
    aliases.find(routines)
    integers.find(expressions)
    program = Program(catalog.sources, routines, catalog.variables, statements, expressions)
    if catalog.f32_is_mark:
        program.f32_is_mark = True
        _note_rounded_in_place(program)
    return program
