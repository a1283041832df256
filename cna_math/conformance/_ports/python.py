"""Judging a Python library, which the adapter in `_python/` calls in a process of its own."""

import os
import sys
from types import ModuleType

from cna_math.conformance._formats.corpus import Corpus
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tolerance import EXACT, Tolerance
from cna_math.conformance._ports.check import NO_ANSWERS, judge_program
from cna_math.conformance._ports.child import Program
from cna_math.conformance._ports.process import describe_status

UNLOADABLE = 78  # the adapter's exit status if the module cannot be imported


def check_python(
    module: str | os.PathLike[str] | ModuleType,
    corpus: Corpus = None,
    *,
    aliasing: bool = True,
    timeout: float = 30.0,
    tolerance: Tolerance = EXACT,
    show: int = 20,
) -> Report:
    """Import a library in a new process, which runs its code, and judge it as `check` would.

    `module` is a module, its name or its path. A name is looked for in the current folder, and then
    where this process would import it from.
    """
    name = module.__name__ if isinstance(module, ModuleType) else os.fspath(module)
    command = [sys.executable, "-P", "-m", "cna_math.conformance._python", name]
    if aliasing:
        command.append("--aliasing")
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    report = Report(tolerance, show)
    report.port = f"{name} on Python {sys.version.split()[0]}"
    judge_program(Program(command, environment, answers_all=True), corpus, report, timeout)
    if report.problem == NO_ANSWERS:
        report.problem = f"none of these members was found in {name}"
    elif describe_status(UNLOADABLE) in (report.problem or ""):
        report.problem = f"{name} cannot be loaded by {sys.executable}; standard error says why"
    return report
