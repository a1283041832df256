"""Puts what a sync has found in terms of the port's own lines."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

from cna_math.sync._program import notes
from cna_math.sync._program.model import Statement
from cna_math.sync._program.source import Source
from cna_math.sync._search import sharing
from cna_math.sync._search.clock import OutOfTime
from cna_math.sync._search.diagnosis import Diagnosis
from cna_math.sync._search.misses import GROSS, Errors, by_column
from cna_math.sync._search.scorer import Scorer
from cna_math.sync._search.study import Study, Version
from cna_math.sync._search.synced import Line, Mismatch
from cna_math.sync._stored import facts, labels
from cna_math.sync._trace.columns import Column


def line_at(source: Source, number: int, reason: str = "") -> Line:
    """Return one of a module's lines."""
    return Line(source.name, number, source.text(number), reason)


def _line(statement: Statement, reason: str = "") -> Line:
    return line_at(statement.routine.source, statement.line, reason)


def lines(statements: Iterable[Statement], reason: str = "") -> tuple[Line, ...]:
    """Return the lines of some statements, in the order of the files."""
    return tuple(sorted({_line(each, reason) for each in statements}))


def _with_reasons(reasons: Mapping[Statement, str]) -> tuple[Line, ...]:
    return tuple(sorted({_line(statement, reason) for statement, reason in reasons.items()}))


def untyped(study: Study) -> tuple[Line, ...]:
    """Return the lines that compute or store a value of unknown type."""
    return _with_reasons(notes.untyped(study.program))


def unreached(study: Study) -> tuple[Line, ...]:
    """Return the lines that can hold a real number and never ran, or not where they lack a type."""
    statements = study.program.statements
    idle = [e for e in statements if not study.is_reached(e) or notes.is_untyped_where_idle(e)]
    unknown = notes.untyped(study.program)
    return lines(each for each in idle if each in unknown or any(e.lanes for e in each.walk()))


def orders(study: Study) -> tuple[Line, ...]:
    """Return the lines whose sort, set or dictionary may order items otherwise than .NET's."""
    return _with_reasons(notes.collections(study.program))


def _missing_copy(scorer: Scorer, errors: Errors) -> Line | None:
    if not (value := sharing.forgotten_copy(scorer, errors)):
        return None
    code, cls = labels.plain_code(value), type(value.sample)
    copier = cls.__name__ if cls.__module__.startswith("cna_math") else "copy.copy"
    reason = f"C# copies `{code}` here, and Python does not. Write `{copier}({code})`."
    return _line(value.statement, reason)


def mismatches(
    scorer: Scorer, diagnosis: Diagnosis, errors: Errors, until: float
) -> tuple[Mismatch, ...]:
    """Return the columns that still differ, those with a mistake in their logic first."""
    suspects, wrong = diagnosis.suspects(errors), by_column(errors)
    illogical, copy = set[Column](), None
    with suppress(OutOfTime), scorer.runner.clock.until(until):
        illogical = {column for column in wrong if diagnosis.is_logic(wrong[column])}
        copy = _missing_copy(scorer, errors)
    families = defaultdict(list)
    for trace in scorer.study.traces:
        for column, name in zip(trace.fields, trace.summary_names(), strict=True):
            if column in wrong:
                families[name].append(column)
    found = []
    for name, columns in families.items():
        frames = {frame for column in columns for frame in wrong[column]}
        is_logic = not illogical.isdisjoint(columns)
        if copy:  # two names for one value can also upset the putting right of single steps
            is_logic |= any(miss.units >= GROSS for c in columns for miss in wrong[c].values())
        feeding = [*map(_line, suspects[max(columns, key=lambda each: len(wrong[each]))])]
        shared = copy if is_logic else None
        likeliest = tuple(dict.fromkeys([shared, *feeding] if shared else feeding))
        first = min(frame.row.frame for frame in frames)
        found.append(Mismatch(name, len(frames), first, is_logic, likeliest, shared))
    return tuple(sorted(found, key=lambda each: (not each.is_logic, -each.steps, each.first_frame)))


def departures(version: Version) -> tuple[str, ...]:
    """Describe where a version departs from the rules, the coarsest first."""
    found = []
    for fact in facts.departures(version):
        routine, node = labels.holder(fact.subject, version.study.program.routines)
        place = f"{routine.source.name}:{routine.source.start(node)[0]}"
        found.append(f"{place}: {labels.label(fact.subject)} {facts.claim(fact)}")
    return tuple(found)
