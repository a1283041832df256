"""Tells the routines that are as sync left them from those that are plain, or have been edited.

The first kind may hold what a trace once showed, which the rules alone would undo.
"""

from dataclasses import replace

from cna_math.sync._jit.switches import Kind, Setting, Switch
from cna_math.sync._marks.spelling import Spelling
from cna_math.sync._program.marks import Mark
from cna_math.sync._program.model import Expression, Form, Role, Routine, Statement
from cna_math.sync._search.study import Study

# A trace seldom moves a cut by more slots than this.
_MARGIN = 16


def _is_certain(expression: Expression) -> bool:
    """Whether C# alone decides if it is marked: it is a literal, or is computed to be stored."""
    if not expression.is_scalar or (expression.parent and expression.parent.form is Form.MEMBER):
        return False
    target = expression.destination
    is_stored = target is not None and target.role in (Role.FIELD, Role.CONSTANT)
    is_computed = expression.form in (Form.ARITHMETIC, Form.MATH, Form.FOREIGN)
    return expression.form is Form.LITERAL or (is_stored and is_computed and not expression.is_part)


def _has_idle_mark(expression: Expression) -> bool:
    if not expression.is_scalar or Mark.ROUND not in expression.marks:
        return False
    overload = expression.parent.overload if expression.parent else None
    is_exact = expression.form is Form.LITERAL and expression.constant == expression.sample
    is_taken = overload is not None and not overload.takes_wide and overload.name != "new"
    return is_exact or is_taken or expression.marks.count(Mark.ROUND) > 1


def _as_written(study: Study) -> Spelling:
    expressions = study.program.expressions
    marks = {each: each.marks for each in expressions if each.marks}
    return Spelling(marks, {each: each.callee_mark for each in expressions if each.callee_mark})


def _is_wide(statement: Statement, spelling: Spelling) -> bool:
    return any(
        Mark.WIDE in spelling.marks.get(e, ()) or e in spelling.callees for e in statement.walk()
    )


def _follows_the_cut(statement: Statement) -> bool:
    """Whether the cut alone decides a statement: it stores operators' work on fields in a field."""
    vectors = [each for each in statement.walk() if each.is_vector]
    is_plain = all(
        e.form is Form.FIELD or (e.overload and e.overload.is_arithmetic) for e in vectors
    )
    is_stored = any(target.form is Form.FIELD for target in statement.targets)
    return is_stored and is_plain and statement.value.is_vector and not any(e.cast for e in vectors)


def _with_another_cut(study: Study, written: Spelling) -> set[Routine]:
    """Where there is a trace, it is the judge of the statements that it reaches."""
    routines = study.program.routines
    spellings = [
        study.version(Setting(Switch(Kind.SLOTS, each, slots) for each in routines)).spelling
        for slots in (-_MARGIN, 0, _MARGIN)
    ]
    return {
        statement.routine
        for statement in study.program.statements
        if _follows_the_cut(statement) and not (study.traces and study.is_reached(statement))
        if all(_is_wide(statement, each) != _is_wide(statement, written) for each in spellings)
    }


def _lacking(study: Study, rules: Spelling) -> list[Expression]:
    certain = filter(_is_certain, study.program.expressions)
    return [each for each in certain if Mark.ROUND in rules.marks.get(each, ()) and not each.marks]


def was_synced(study: Study, rules: Spelling) -> bool:
    """Whether a port has many of the marks that a plain one lacks. Its casts do not count."""
    program, written = study.program, _as_written(study)
    certain = filter(_is_certain, program.expressions)
    marks = sum(bool(each.marks) for each in certain if each.form is not Form.MATH)
    marks += sum(_is_wide(each, written) for each in program.statements)
    return marks > len(_lacking(study, rules)) / 2


def edited(study: Study, rules: Spelling) -> set[Routine]:
    """Return the routines that no likely setting marks as they are. In a plain port, all are."""
    if not was_synced(study, rules):
        return set(study.program.routines)
    wrong = [*_lacking(study, rules), *filter(_has_idle_mark, study.program.expressions)]
    return {each.statement.routine for each in wrong} | _with_another_cut(study, _as_written(study))


def keeping_the_rest(study: Study, rules: Spelling, changed: set[Routine]) -> Spelling:
    """Return the rules' marks for some routines, and for the others those that they have.

    Two routines that pass values to one another have to agree on whether those are wide.
    """
    expressions, written = study.program.expressions, _as_written(study)
    differences = written.entries() ^ rules.entries()
    differing = {each.statement.routine for each, _ in differences if isinstance(each, Expression)}
    pairs = [
        {source.statement.routine, each.statement.routine}
        for each in expressions
        for source in each.sources
        if each.lanes and not source.statement.routine.is_module
    ]
    changed = changed | {routine for routine in study.program.routines if routine.is_module}
    while more := {each for pair in pairs if pair & changed for each in pair & differing} - changed:
        changed |= more
    kept = {each for each in expressions if each.statement.routine not in changed}
    return replace(
        rules,
        marks={
            e: marks
            for e in expressions
            if (marks := (written if e in kept else rules).marks.get(e))
        },
        callees={
            e: name
            for e in expressions
            if (name := (written if e in kept else rules).callees.get(e))
        },
        in_place={
            statement: each
            for statement, each in rules.in_place.items()
            if statement.routine in changed
        },
    )
