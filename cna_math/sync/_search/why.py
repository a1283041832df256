"""Explains the marks of one line: the rules behind them, and its method's slots and cut."""

import os
from collections.abc import Iterator
from pathlib import Path

from cna_math.sync._jit.rules import Reason
from cna_math.sync._jit.switches import Subject
from cna_math.sync._marks import syntax
from cna_math.sync._marks.names import Names
from cna_math.sync._marks.writer import Writer
from cna_math.sync._program.model import Expression, Program, Routine, Statement
from cna_math.sync._program.source import Source
from cna_math.sync._search.study import Version
from cna_math.sync._stored import facts, labels


def _source(program: Program, file: str) -> Source:
    for source in program.sources:
        if source.path == Path(os.path.abspath(file)):
            return source
    alike = [each for each in program.sources if each.path.name == file]
    if len(alike) != 1:
        names = ", ".join(each.name for each in program.sources)
        raise ValueError(f"--why: {file} is not one of the port's files, which are {names}")
    return alike[0]


def _last_line(statement: Statement) -> int:
    """That of a statement with a body is the last of its heading."""
    source = statement.routine.source
    ends = [source.end(each.marked)[0] for each in statement.walk() if each.marked]
    return max([statement.line, *ends])


def _named(subject: Subject) -> str:
    return f"`{labels.short_code(subject) if isinstance(subject, Expression) else subject.name}`"


def _located(subject: Subject, here: Statement, version: Version) -> str:
    routine, node = labels.holder(subject, version.study.program.routines)
    file = "line " if routine.source is here.routine.source else f"{routine.source.name}:"
    return f"{_named(subject)} ({file}{routine.source.start(node)[0]})"


def _reason(reason: Reason, here: Statement, version: Version) -> Iterator[str]:
    yield f"  {reason.rule}: {_named(reason.subject)} {reason.text}"
    yield from (f"    the call {_located(call, here, version)}" for call in reason.calls)


def _marked(statement: Statement, version: Version) -> str:
    source = statement.routine.source
    writer = Writer(source, Names(version.study.program, source), version.spelling)
    writer.mark(statement)
    is_simple = not hasattr(statement.syntax, "leading_lines")
    root = statement.syntax if is_simple else statement.value.marked
    return " ".join(syntax.text(writer.apply(root)).split()) if root else ""


def _departures(statement: Statement, method: Routine, version: Version) -> Iterator[str]:
    expressions = list(statement.walk())
    variables = [v for each in expressions for v in (each.variable, each.destination)]
    for fact in facts.departures(version):
        if fact.subject in (method, *expressions, *variables):
            yield f"  departure: {labels.label(fact.subject)} {facts.claim(fact)}"


def _method(statement: Statement, method: Routine, version: Version) -> Iterator[str]:
    slots, cut, rules = version.predictor.budget(method, version.setting)
    name = ".".join(filter(None, [method.owner, method.name]))
    if statement.routine is not method:
        name = f"{statement.routine.name} is inlined in {name}, which"
    if cut is None:
        yield f"{name} has {slots} slots and no cut: every vector in it can have registers."
        return
    where = _located(cut, statement, version)
    yield f"{name} has {slots} slots. Its cut is at {where}: from there, vectors are in memory."
    yield "Its slots, by the rule that takes them:"
    yield from (f"  {rule}: {count}" for rule, count in rules.most_common())


def why(version: Version, file: str, line: int) -> Iterator[str]:
    """Yield the explanation of a line, or raise `ValueError` if it has no statement."""
    program = version.study.program
    source = _source(program, file)
    own = [each for each in program.statements if each.routine.source is source]
    statements = [each for each in own if each.line <= line <= _last_line(each)]
    if not statements:
        raise ValueError(f"--why: {source.name}:{line} has no statement that computes anything")
    yield f"{source.name}:{line}: {source.text(line)}"
    for statement in statements:
        method = version.prediction.methods.get(statement.routine, statement.routine)
        if marked := _marked(statement, version):
            yield f"With its marks: {marked}"
        reasons = version.predictor.reasons(statement, version.setting)
        told = [text for each in reasons for text in _reason(each, statement, version)]
        told += _departures(statement, method, version)
        yield from told or ["  No rule rounds a value here, or keeps one wide."]
    if not method.is_module:
        yield from _method(statement, method, version)
