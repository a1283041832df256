"""Gives a type to each definition of a local, and to each call of a shared helper.

C# may use one name for a float in one block and for a vector in the next, and has an overload for
each type where Python needs one function. So a local that turns out to have two types is split
into the groups of assignments that reach the same reads, and such a helper into a routine for each
type. The helper itself is left without types, and so without marks that would suit only one. The
port is then read again.
"""

from collections.abc import Iterator, Sequence

import libcst as cst

from cna_math.sync._program import flow, idioms, samples, trees
from cna_math.sync._program.catalog import Catalog
from cna_math.sync._program.model import Expression, Form, Routine, Variable
from cna_math.sync._program.scope import Scope


def can_be_copied(routine: Routine) -> bool:
    """Whether a second definition, under another name, would do just what a routine does."""
    syntax = routine.syntax
    if not isinstance(syntax, cst.FunctionDef) or routine.is_virtual:
        return False
    is_special = routine.name.endswith("__") and routine.name != "__init__"
    defaults = [each.default for each in (*syntax.params.params, *syntax.params.kwonly_params)]
    keeps_state = any(isinstance(each, cst.List | cst.Dict | cst.Set) for each in defaults)
    return not (idioms.is_decorated(syntax) or is_special or keeps_state or routine.has_inner)


def _kind(catalog: Catalog, argument: Expression) -> str:
    """A collection's kind is that of its items, even if it was only seen empty."""
    stored = catalog.items.get(argument.variable) if argument.variable else None
    return samples.kind(samples.content(argument.sample)) or samples.kind(stored)


def instance_for(catalog: Catalog, helper: Routine, arguments: dict[str, Expression]) -> Routine:
    """Return the routine that a helper is for the types of a call's arguments."""
    names = catalog.generic.get(helper.syntax, ())
    kinds = tuple(_kind(catalog, arguments[n]) if n in arguments else "" for n in names)
    if not any(kinds):
        return helper
    instances = catalog.instances[helper.syntax]
    if kinds not in instances:
        instances[kinds] = Routine(helper.name, helper.source, helper.syntax, helper.owner)
        catalog.routines.append(instances[kinds])
        Scope(catalog, instances[kinds]).add_parameters()
    return instances[kinds]


def _find_generic(catalog: Catalog, routine: Routine) -> bool:
    """One that tests its arguments' types has a branch for each, and needs no more."""
    names = [
        each.name
        for each in routine.parameters
        for arguments in [filter(flow.is_argument, each.definitions)]
        if samples.joined([samples.content(v.sample) for v in arguments]) is samples.AMBIGUOUS
    ]
    if not names or routine.syntax in catalog.generic or not can_be_copied(routine):
        return False
    inside = trees.parents_in(routine.syntax)
    if any(isinstance(each, cst.Match) for each in inside):
        return False
    if any(trees.last_name(each) in ("isinstance", "type", "hasattr") for each in inside):
        return False
    catalog.generic[routine.syntax], routine.is_shared = names, True
    return True


def merge(catalog: Catalog) -> bool:
    """Undo the split of each helper that only seemed shared while its callers were not split."""
    single = [syntax for syntax, each in catalog.instances.items() if len(_called(each)) == 1]
    for syntax in single:
        for instance in catalog.instances.pop(syntax).values():
            catalog.routines.remove(instance)
        del catalog.generic[syntax]
        catalog.by_syntax[syntax].is_shared = False
    return bool(single)


def _called(instances: dict[tuple[str, ...], Routine]) -> list[Routine]:
    return [each for each in instances.values() if each.calls]


def _has_two_types(variable: Variable, mentions: Sequence[Expression], scope: Scope) -> bool:
    """An integer literal that is given to a float is no reason to split it."""
    if variable.sample is samples.AMBIGUOUS:
        return True
    if type(variable.sample) is not float:
        return False
    values = [each for each in variable.definitions if not flow.is_argument(each)]
    if any(isinstance(each.sample, int) and each.constant is None for each in values):
        return True
    looping = [each for each in mentions if isinstance(each.statement.syntax, cst.For)]
    return any(each in each.statement.targets for each in looping) and any(
        isinstance(scope.seen(each.syntax), int) for each in mentions if each.syntax
    )


def _mentions(routine: Routine) -> Iterator[Expression]:
    for statement in routine.statements:
        for whole in statement.value, *statement.targets:
            yield from (each for each in whole.walk() if each.variable and each.variable.is_local)


def _groups(
    routine: Routine, variable: Variable, mentions: Sequence[Expression]
) -> list[set[object]]:
    """Return the mentions' syntax, in groups that share no value. `None` is a parameter's own."""
    targets = [each for each in mentions if each in each.statement.targets]
    given = [(each.statement, variable, each.syntax) for each in targets]
    arrival = [(None, variable, None)] if variable in routine.parameters else []
    reaching = flow.Reaching[object](routine, [*arrival, *given])
    groups: list[set[object]] = [{syntax} for _, _, syntax in (*arrival, *given)]
    for read in (each for each in mentions if each not in targets):
        related = {read.syntax, *reaching.at(read.statement, variable)}
        if read.parent and read.parent is read.statement.compound:  # `a += b`, spelled out
            related.update(each.syntax for each in targets if each.statement is read.statement)
        first, *others = [each for each in groups if each & related] or groups[:1]
        first.update(related, *others)
        groups = [each for each in groups if not any(each is other for other in others)]
    return groups


def _split_locals(catalog: Catalog, routine: Routine) -> bool:
    scope, mentions, count = Scope(catalog, routine), list(_mentions(routine)), len(catalog.splits)
    for key, variable in routine.variables.items():
        own = [each for each in mentions if each.variable is variable]
        is_simple = key == variable.name and f"{key}'" not in routine.variables
        is_simple &= all(each.form is Form.VARIABLE for each in own)
        is_simple &= all(
            each.parent is None or each.parent.form is not Form.COPY
            for each in variable.definitions
        )
        is_assigned = any(each in each.statement.targets for each in own)
        if is_simple and is_assigned and _has_two_types(variable, own, scope):
            for number, group in enumerate(_groups(routine, variable, own)[1:], 1):
                nodes = [each for each in group if isinstance(each, cst.CSTNode)]
                catalog.splits |= {(routine, each): number for each in nodes}
    return len(catalog.splits) > count


def split(catalog: Catalog) -> bool:
    """Split what the last reading found to have two types. Return whether there was any.

    Locals go first, since one that is passed to a helper makes that seem generic too.
    """
    found = [each for each in catalog.routines if _split_locals(catalog, each)]
    return bool(found or [each for each in catalog.routines if _find_generic(catalog, each)])
