"""Finds where two names can stand for one vector or struct, which Python allows and C# does not.

A parameter that is changed in place is a `ref`. Elsewhere the sharing may be a forgotten copy, but
it is still what the port means. A wide value is copied when it is rounded, which would end the
sharing, so a variable whose sharing can show is kept in memory, where it is never wide.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import libcst as cst

from cna_math.sync._program import effects, flow, samples
from cna_math.sync._program.flow import Reaching
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement, Variable

_READS = (Form.FIELD, Form.VARIABLE, Form.FOREIGN)


def is_construction(call: Expression) -> bool:
    """Whether an expression makes one of the port's objects, by its `__init__`."""
    return bool(call.callees) and call.callees[0].name == "__init__" and call.is_real_call


def _origins(value: Expression, calls: tuple[Expression, ...] = ()) -> Iterator[Expression]:
    """Yield the reads whose very object a value may be. A new one has none.

    `calls` are those that have been entered, to follow what they return.
    """
    if value.form is Form.CHOICE or (value.form is Form.COPY and not _is_copy(value)):
        for each in value.carried:
            yield from _origins(each, calls)
    elif value.form is Form.CALL and not is_construction(value) and value not in calls:
        for each in value.sources:
            yield from _origins(each, (*calls, value))
    elif calls and flow.is_local_read(value) and value not in calls:
        assert value.variable
        for each in value.sources:
            is_other = flow.is_argument(each) and (
                each.parent not in calls or value.variable.copied
            )
            if not (each.is_part or is_other):
                yield from _origins(each, (*calls, value))
        if not value.sources or value.statement.routine is calls[0].statement.routine:
            yield value
    elif value.form in _READS or (value.form is Form.OTHER and value.operands):
        yield value


def _is_copy(value: Expression) -> bool:
    return isinstance(value.syntax, cst.Call)


def is_new(value: Expression) -> bool:
    """Whether nothing else has the object that an expression gives."""
    return not any(_origins(value))


def _holders(value: Expression, seen: set[Expression]) -> list[Variable]:
    """Return the variables that are left holding a value's very object."""
    while (carrier := value.carrier) and not (value.destination or _is_copy(carrier)):
        value = carrier
    target = value.destination
    if target is None or value.enters_struct or value in seen:
        return []
    seen.add(value)
    if target.role is Role.RESULT or flow.is_argument(value):
        readers = [] if target.copied else value.readers
        return [holder for each in readers for holder in _holders(each, seen)]
    return [target]


def _changed_reads(statement: Statement) -> Iterator[tuple[Expression, list[Expression]]]:
    """Yield each local that a statement changes in place, with the values that do that."""
    parts = [each for each in statement.walk() if each.is_part]
    for read in flow.stored_into(statement):
        yield read, [each for each in parts if each.destination is read.variable]
    for read in flow.reads(statement):
        call, parameter = read.parent, read.destination
        if call and call in parts and call.destination is read.variable:
            yield read, [call]
        elif parameter and flow.is_argument(read) and _is_changed_by(parameter, read):
            yield read, parameter.changes


def _is_changed_by(parameter: Variable, argument: Expression) -> bool:
    return parameter.is_reference and bool(parameter.changes or not argument.lanes)


def _is_given(parameter: Variable) -> bool:
    """Whether some caller could see a change of a parameter."""
    arguments = [each for each in parameter.definitions if flow.is_argument(each)]
    return not (parameter.copied or (arguments and all(map(is_new, arguments))))


def _find_references(untouched: Mapping[Routine, Reaching[Variable]]) -> None:
    """Give each variable its `changes`, and find the parameters through which those go on."""
    statements = [each for routine in untouched for each in routine.statements]
    is_settled = False
    while not is_settled:
        is_settled = True
        for statement in statements:
            for read, values in _changed_reads(statement):
                variable = read.variable
                assert variable
                new = [each for each in values if each not in variable.changes]
                variable.changes += new
                is_argument = untouched[statement.routine].at(statement, variable)
                if variable.role is Role.PARAMETER and is_argument and _is_given(variable):
                    is_settled &= variable.is_reference
                    variable.is_reference = True
                is_settled &= not new


def _link_changes(routine: Routine) -> None:
    """What a callee stores through a reference is a source of the caller's reads."""
    for variable in routine.variables.values():
        for value in (each for each in variable.changes if each not in variable.definitions):
            for use in variable.uses:
                flow.link(value, use)
    for call in filter(is_construction, routine.calls):
        for value in routine.parameters[0].changes if call.lanes else ():
            flow.link(value, call)


def _pin(variable: Variable | None) -> None:
    """Keep a variable in memory, and with it those whose object it may be given."""
    if variable and variable.is_local and not variable.is_addressed:
        variable.is_addressed = True
        _pin_origins(variable)


def _pin_origins(variable: Variable) -> None:
    for value in variable.definitions if variable.changes else ():
        for origin in () if value.is_part else _origins(value):
            _pin(origin.variable)


class _Sharing:
    """Looks for the sharing that can show in one routine."""

    def __init__(self, routine: Routine, changed_fields: set[Variable | None]) -> None:
        self._changed_fields = changed_fields
        self._next: dict[Statement, list[Statement]] = defaultdict(list)
        for statement in routine.statements:
            for each in statement.predecessors:
                self._next[each].append(statement)
        self._changing = {
            each: {read.variable for read, _ in _changed_reads(each)} for each in routine.statements
        }
        variables = routine.variables.values()
        facts = [(v.statement, each, v) for each in variables for v in _own_wholes(each)]
        self._definitions = Reaching(routine, facts)

    def _later(self, statement: Statement, variable: Variable) -> Sequence[Statement]:
        """Return the statements that can follow one while a variable keeps its object."""
        later = [statement]
        for each in later:
            if variable not in flow.replaced(each):
                later += [one for one in self._next[each] if one not in later[1:]]
        return later[1:]

    def changes_anothers(self, variable: Variable) -> bool:
        """Whether a variable is changed in place while it has an object from elsewhere."""
        changing = [each for each, changed in self._changing.items() if variable in changed]
        values = {value for each in changing for value in self._definitions.at(each, variable)}
        is_item = bool(changing) and variable.role is Role.LOCAL and not _own_wholes(variable)
        return is_item or not all(map(is_new, values))

    def shows_after(self, use: Expression, variable: Variable) -> bool:
        """Whether a use hands on an object of which a change may be seen through two names."""
        if not (holders := _holders(use, set())):
            return False
        later = self._later(use.statement, variable)
        if any(variable in self._changing[each] for each in later):
            return True
        is_own = samples.is_own_struct(use.sample)
        changed = {each for each in holders if self._can_change(each, is_own)}
        others = [each for each in variable.uses if each is not use or use.statement in later]
        others = [e for e in others if e.statement is use.statement or e.statement in later]
        further = [holder for each in others for holder in _holders(each, set())]
        if further and (changed or any(self._can_change(each, is_own) for each in further)):
            return True
        if others and use.parent and isinstance(use.parent.syntax, cst.Yield):
            return True
        changing = [each for each in later if changed and _may_change(each, changed)]
        after = {each for one in changing for each in self._later(one, variable)}
        return any(each.statement in after for each in others)

    def _can_change(self, holder: Variable, is_own_struct: bool) -> bool:
        """A store into a struct in a field is not noted on that field, nor one into an item."""
        is_unknown = holder.role is Role.FIELD and (is_own_struct or not holder.name)
        is_changed = holder.changes or any(each.is_part for each in holder.definitions)
        return is_unknown or bool(is_changed) or holder in self._changed_fields


def _may_change(statement: Statement, holders: set[Variable]) -> bool:
    """Whether a statement changes one of some holders in place, or an object of unknown origin."""
    changed = [each for each in effects.changed_in_place(statement.value) if each]
    is_indirect = any(not e.name or (e.is_local and not _has_only_new(e)) for e in changed)
    return is_indirect or not holders.isdisjoint(changed)


def _has_only_new(variable: Variable) -> bool:
    wholes = [each for each in variable.definitions if not each.is_part]
    return bool(variable.copied or (wholes and all(map(is_new, wholes))))


def _changed_fields(routines: Sequence[Routine]) -> set[Variable | None]:
    """Return the fields whose objects may be changed through a local or a parameter."""
    changed = {each for one in routines for each in one.variables.values() if each.changes}
    values = [value for each in changed if not each.copied for value in each.definitions]
    origins = [origin for each in values if not each.is_part for origin in _origins(each)]
    for statement in (each for routine in routines for each in routine.statements):
        if isinstance(statement.syntax, cst.For) and changed & flow.replaced(statement):
            origins += [each.value for each in statement.predecessors[:1]]
    return {each.variable for origin in origins for each in origin.walk()}


def _own_wholes(variable: Variable) -> list[Expression]:
    """Return what a routine's own statements assign to a variable, as a whole."""
    values = [each for each in variable.definitions if not (each.is_part or flow.is_argument(each))]
    return [each for each in values if not isinstance(each.statement.syntax, cst.FunctionDef)]


def _find_outs(routine: Routine) -> None:
    """A variable that is handed back in a tuple stands for a `ref` or `out` parameter."""
    for place, result in enumerate(routine.results if len(routine.results) > 1 else ()):
        for variable in (each.variable for each in result.definitions if flow.is_local_read(each)):
            if variable and (place or variable.role is Role.PARAMETER):
                _make_out(variable)


def _make_out(variable: Variable) -> None:
    variable.is_reference = variable.is_addressed = True
    for value in variable.definitions if variable.role is Role.PARAMETER else ():
        if flow.is_local_read(value) and (passed := value.variable) and not passed.is_reference:
            passed.is_addressed = True
            if passed.role is Role.PARAMETER:
                _make_out(passed)


def find(routines: Sequence[Routine]) -> None:
    """Find the references, and the variables that must stay in memory."""
    _find_references({routine: flow.find_unbound(routine) for routine in routines})
    changed_fields = _changed_fields(routines)
    for routine in routines:
        _find_outs(routine)
        vectors = [each for each in routine.variables.values() if samples.is_struct(each.sample)]
        sharing = _Sharing(routine, changed_fields)
        for variable in (each for each in vectors if samples.lanes(each.sample)):
            if variable.is_addressed:
                _pin_origins(variable)
            is_shown = any(sharing.shows_after(use, variable) for use in variable.uses)
            if is_shown or sharing.changes_anothers(variable):
                _pin(variable)
    for routine in routines:
        _link_changes(routine)
