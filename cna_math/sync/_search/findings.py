"""Puts what a search has found in terms of the port's own lines."""

from collections.abc import Iterable

from cna_math.sync._jit.switches import Kind, Storage, Switch
from cna_math.sync._program import samples
from cna_math.sync._program.model import COMPONENTS, Expression, Form, Routine, Statement, Variable
from cna_math.sync._search.bench import by_column
from cna_math.sync._search.solver import Solver
from cna_math.sync._search.study import Study, Version
from cna_math.sync._search.synced import Line, Mismatch

_STORAGES = {Storage.WIDE: "stays wide", Storage.IN_PLACE: "is rounded only at real calls"}


def _line(statement: Statement) -> Line:
    source = statement.routine.source
    return Line(source.name, statement.line, source.text(statement.line))


def lines(statements: Iterable[Statement]) -> tuple[Line, ...]:
    """Return the lines of some statements, in the order of the files."""
    return tuple(sorted(set(map(_line, statements))))


def _is_untyped(expression: Expression) -> bool:
    is_used = expression.form in (Form.ARITHMETIC, Form.NEGATION) or expression.destination
    return bool(is_used) and expression.sample is samples.UNKNOWN


def untyped(study: Study) -> tuple[Line, ...]:
    """Return the lines that compute or store a value of unknown type."""
    return lines(each for each in study.program.statements if any(map(_is_untyped, each.walk())))


def unreached(study: Study) -> tuple[Line, ...]:
    """Return the lines that never ran, if they can hold a real number."""
    idle = [each for each in study.program.statements if not study.is_reached(each)]
    return lines(each for each in idle if any(e.lanes or _is_untyped(e) for e in each.walk()))


def mismatches(solver: Solver) -> tuple[Mismatch, ...]:
    """Return the columns that still differ, those with a mistake in their logic first."""
    suspects = solver.diagnosis.suspects(solver.errors) if solver.errors else {}
    found = [
        Mismatch(
            column.name,
            len(misses),
            next(iter(misses)).row.frame,
            solver.diagnosis.is_logic(column, misses),
            tuple(dict.fromkeys(map(_line, suspects[column]))),
        )
        for column, misses in by_column(solver.errors).items()
    ]
    return tuple(sorted(found, key=lambda each: (not each.is_logic, -each.steps)))


def _subject(subject: Routine | Variable | Expression) -> str:
    if isinstance(subject, Routine):
        return f"{subject.source.name}:{subject.source.start(subject.syntax)[0]}: {subject.name}"
    if isinstance(subject, Variable):
        if subject.declaration:
            source, syntax = subject.declaration
            return f"{source.name}:{source.start(syntax)[0]}: {subject.name}"
        line = _line([*subject.uses, *subject.definitions][0].statement)
        return f"{line.file}:{line.number}: {subject.name}"
    line, tree = _line(subject.statement), subject.statement.routine.source.tree
    text = tree.code_for_node(subject.syntax) if subject.syntax else line.text
    return f"{line.file}:{line.number}: `{' '.join(text.split())}`"


def _letters(components: int, whole: bool) -> str:
    letters = "".join(c for place, c in enumerate(COMPONENTS) if components >> place & 1)
    return "" if whole else f" in {letters}"


def _departure(switch: Switch, version: Version) -> str:
    kind, subject, value = switch
    prediction, more = version.prediction, f"{abs(value)} {'more' if value > 0 else 'fewer'}"
    if kind is Kind.SLOTS:
        return f"has {more} slots than were counted"
    if kind is Kind.LIMIT:
        return f"stops inlining as if it had {more} slots"
    if kind is Kind.DOUBLE:
        is_double = subject in prediction.doubles.variables | prediction.doubles.expressions
        return "is a double" if is_double else "is a float"
    if kind is Kind.STORAGE and isinstance(subject, Variable):
        whole = value == samples.lanes(subject.sample)
        return _STORAGES.get(value, f"is rounded at every assignment{_letters(value, whole)}")
    if kind is Kind.ROUNDING and isinstance(subject, Expression):
        state = "is rounded" if prediction.roundings.components[subject] & value else "stays wide"
        return state + _letters(value, value == subject.lanes)
    if kind is Kind.RECIPROCAL:
        is_rounded = subject in prediction.roundings.reciprocals
        return "rounds its reciprocal" if is_rounded else "keeps its reciprocal wide"
    return "has no cast" if kind is Kind.CAST else "is inlined otherwise than predicted"


def departures(version: Version) -> tuple[str, ...]:
    """Describe the switches that are on, the coarsest first."""
    switches = reversed(version.setting.in_order)
    return tuple(f"{_subject(each.subject)} {_departure(each, version)}" for each in switches)
