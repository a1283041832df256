"""Judging a Python library from a line in its own tests."""

import os
import shlex
from collections.abc import Collection, Iterable
from types import ModuleType

from cna_math.conformance._formats.corpus import read
from cna_math.conformance._formats.known import read_known
from cna_math.conformance._judging.causes import CAUSES
from cna_math.conformance._judging.tolerance import Tolerance
from cna_math.conformance._ports.python import check_python
from cna_math.conformance._reports.changes import adoption
from cna_math.conformance._reports.text_report import to_text


def assert_conforms(
    module: str | os.PathLike[str] | ModuleType,
    *files: str | os.PathLike[str],
    only: Iterable[str] = (),
    known: str | os.PathLike[str] | None = None,
    max_ulps: int = 0,
    causes: Collection[str] = CAUSES,
    require_all: bool = False,
) -> None:
    """Raise an `AssertionError`, with the short report, unless `check --python` would pass.

    The arguments are that command's: corpus `files`, patterns for `--member` in `only`, and the
    file of `known` differences. The report of a run that passes is printed.
    """
    __tracebackhide__ = True  # so that pytest shows the report, and not this function
    patterns = [only] if isinstance(only, str) else list(only)
    name = module.__name__ if isinstance(module, ModuleType) else os.fspath(module)
    arguments = ["check", *(os.fspath(each) for each in files), "--python", name]
    arguments += [f"--member={pattern}" for pattern in patterns]
    if max_ulps:
        arguments.append(f"--max-ulps={max_ulps}")
    if set(causes) != set(CAUSES):
        arguments.append(f"--cause={','.join(causes)}")
    if require_all:
        arguments.append("--require-all")
    if known and not os.path.exists(known):
        command = shlex.join(["cna-math", *arguments, f"--write-known={os.fspath(known)}"])
        raise AssertionError(f"there is no {os.fspath(known)}. To write it, run:\n  {command}")

    tolerance = Tolerance(max_ulps, read_known(known) if known else {}, require_all, causes)
    report = check_python(module, read(*files, only=patterns), tolerance=tolerance)
    report._arguments = [*arguments, f"--known={os.fspath(known)}"] if known else arguments
    if report.problem:
        raise AssertionError(f"{report.problem}\n\n{to_text(report)}")
    if not report.ok:
        advice = f"To accept these as known differences, run:\n  {adoption(report)}"
        raise AssertionError(f"{name} does not answer as XNA does\n\n{to_text(report)}\n{advice}")
    print(to_text(report), end="")
