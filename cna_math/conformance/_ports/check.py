"""Judging another program: it reads cases without their answers, and prints them with its own."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

from cna_math.conformance._cases.case import MISSING, Case
from cna_math.conformance._formats.corpus import Corpus, cases_of
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tolerance import EXACT, Tolerance
from cna_math.conformance._ports.child import Child, PortError, Program
from cna_math.conformance._ports.process import unwinding_on_signals

NO_ANSWERS = "the program answered no case"


def _pass_over(skipped: list[Case], report: Report) -> None:
    """Silence on a member means that the library lacks it. Silence after an answer is a fault."""
    for case in skipped:
        tally = report.members[case.member]
        if tally.missing < tally.total:
            raise PortError(f"the program answered only some cases of a member: not {case}")
        report.add(case, MISSING)


def _judge(answers: Iterable[Case], unanswered: deque[Case], report: Report) -> None:
    for answer in answers:
        if not unanswered or unanswered[0].member is not answer.member:
            waiting = [case.member for case in unanswered.copy()]
            if answer.member not in waiting:
                raise PortError(f"line {answer.line} of the program's output answers no open case")
            _pass_over([unanswered.popleft() for _ in range(waiting.index(answer.member))], report)
        if unanswered[0].operands != answer.operands:
            raise PortError(
                f"line {answer.line} of the program's output does not repeat the operands of "
                f"{unanswered[0]}"
            )
        case = unanswered.popleft()
        report.add(
            case, answer.results, answer.aliased, builder=answer.builder, reason=answer.reason
        )
    _pass_over(list(unanswered), report)


def _answers(child: Child) -> Iterator[Case]:
    """Yield the answers. If the program breaks off, say at which case."""
    try:
        yield from child.answers()
    except PortError as error:
        where = f"; the next case was {child.unanswered[0]}" if child.unanswered else ""
        raise PortError(f"{error}{where}") from None


def judge_program(program: Program, corpus: Corpus, report: Report, timeout: float) -> None:
    """Add a program's answers to a report, or the problem that cut them short."""
    try:
        with unwinding_on_signals(), closing(Child(program, cases_of(corpus), timeout)) as child:
            _judge(_answers(child), child.unanswered, report)
        if report.total.missing == report.total.total:
            raise PortError(NO_ANSWERS)
    except PortError as error:
        report.problem = str(error)


def check(
    command: Sequence[str | os.PathLike[str]],
    corpus: Corpus = None,
    *,
    timeout: float = 30.0,
    tolerance: Tolerance = EXACT,
    show: int = 20,
) -> Report:
    """Run a program, without a shell, on a corpus as `verify` takes one.

    If it dies, prints nonsense or makes no progress for `timeout` seconds, the report holds the
    results so far and names the `problem`.
    """
    if isinstance(command, str) or not command:
        raise ValueError("a command is a list: the program, then its arguments")
    report = Report(tolerance, show)
    judge_program(Program([os.fspath(word) for word in command]), corpus, report, timeout)
    return report
