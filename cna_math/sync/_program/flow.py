"""Follows values through a routine: which definitions a read can see, and what is live."""

from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable


def reads(statement: Statement) -> list[Expression]:
    """Return a statement's reads of locals and parameters."""
    variables = (each for each in statement.walk() if each.form is Form.VARIABLE)
    return [each for each in variables if each.variable and each.variable.is_local]


def replaced(statement: Statement) -> set[Variable]:
    """Return the locals and parameters that a statement gives a whole new value."""
    return {t.variable for t in statement.targets if t.form is Form.VARIABLE and t.variable}


def _link(source: Expression, reader: Expression) -> None:
    reader.sources.append(source)
    source.readers.append(reader)


def link_locals(routine: Routine) -> None:
    """Give each read of a local its sources. A parameter's first ones are the arguments."""
    made: dict[Statement, set[tuple[Variable, Expression]]] = {e: set() for e in routine.statements}
    entry: set[tuple[Variable, Expression]] = set()
    order: dict[Expression, int] = {}
    for variable in routine.variables.values():
        for value in variable.definitions:
            order[value] = len(order)
            is_argument = value.parent and value.parent.form is Form.CALL
            (entry if is_argument else made.get(value.statement, entry)).add((variable, value))

    def before(statement: Statement) -> set[tuple[Variable, Expression]]:
        first = entry if statement is routine.statements[0] else set()
        return first.union(*(after[each] for each in statement.predecessors))

    after: dict[Statement, set[tuple[Variable, Expression]]] = {
        e: set() for e in routine.statements
    }
    changed = True
    while changed:
        changed = False
        for statement in routine.statements:
            gone = replaced(statement)
            new = {pair for pair in before(statement) if pair[0] not in gone} | made[statement]
            changed |= new != after[statement]
            after[statement] = new
    for statement in routine.statements:
        visible = sorted(
            before(statement) | _inner(made[statement]), key=lambda pair: order[pair[1]]
        )
        for read in reads(statement):
            for variable, value in visible:
                if variable is read.variable:
                    _link(value, read)


def _inner(made: set[tuple[Variable, Expression]]) -> set[tuple[Variable, Expression]]:
    """An assignment expression can be read within its own statement."""
    return {pair for pair in made if pair[1].parent and pair[1].parent.form is Form.COPY}


def link_others(expression: Expression) -> None:
    """Give a named constant its definition as a source, and a call the values returned."""
    variable = expression.variable
    if expression.form is Form.VARIABLE and variable:
        variable.uses.append(expression)
        for value in variable.definitions if variable.role is Role.CONSTANT else ():
            _link(value, expression)
    for callee in expression.callees:
        for value in callee.results[0].definitions if callee.results else ():
            _link(value, expression)


def live_after(routine: Routine) -> dict[Statement, set[Variable]]:
    """Return, for each statement, the variables whose values may be read after it."""
    live: dict[Statement, set[Variable]] = {statement: set() for statement in routine.statements}
    needed = {e: {read.variable for read in reads(e) if read.variable} for e in routine.statements}
    changed = True
    while changed:
        changed = False
        for statement in reversed(routine.statements):
            before = needed[statement] | (live[statement] - replaced(statement))
            for predecessor in statement.predecessors:
                changed |= not before <= live[predecessor]
                live[predecessor] |= before
    return live
