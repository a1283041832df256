"""What `verify` and `check` share: their options, their cases and their reports."""

import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from cna_math import conformance
from cna_math._cli.options import add_member_option, whole
from cna_math._cli.output import (
    STANDARD,
    complain,
    is_standard_output,
    is_stream,
    require_separate,
    with_progress,
    write_whole,
)
from cna_math.conformance import CAUSES, Case, CorpusError, Report, Tolerance
from cna_math.conformance._formats.lines import Source
from cna_math.conformance._judging.tolerance import Known
from cna_math.conformance._reports.wording import printable

_REPORTS = {
    "json": conformance.to_json,
    "junit": conformance.to_junit,
    "markdown": conformance.to_markdown,
    "csharp": conformance.to_csharp,
    "write_known": conformance.to_known,
}
_USUAL_SHOW = 20


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.lower().split(",")]


def _causes(text: str) -> list[str]:
    if not set(_words(text)) <= set(CAUSES):
        raise ArgumentTypeError(f"{text!r} is not among {', '.join(CAUSES)}")
    return _words(text)


def add_arguments(parser: ArgumentParser) -> None:
    """Add the options of both commands."""
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="a corpus, or - for standard input (all bundled)"
    )
    add_member_option(parser)
    families = f"only these cases: {', '.join(conformance.FAMILIES)}"
    parser.add_argument("--family", action="extend", type=_words, metavar="A,B", help=families)

    add = parser.add_argument_group("what fails").add_argument
    causes = f"only these differences: {', '.join(CAUSES)}"
    add("--cause", action="extend", type=_causes, metavar="A,B", help=causes)
    add("--max-ulps", type=whole, default=0, metavar="N", help="let floats differ by N ulps")
    add("--known", metavar="FILE", help="let the cases that this file lists fail")
    add("--write-known", metavar="FILE", help="write this run's failures as such a file")
    add("--require-all", action="store_true", help="count a missing answer as a failure")

    add = parser.add_argument_group("reports").add_argument
    add("--json", nargs="?", const=STANDARD, metavar="FILE", help="write JSON (to standard output)")
    add("--junit", metavar="FILE", help="write JUnit XML")
    add("--markdown", metavar="FILE", help="write a summary for a job or a pull request")
    add("--csharp", metavar="FILE", help="write failing cases as C# tests: --show for each member")
    add(
        "--show", type=whole, metavar="N", help="print the first N mismatches too (reports keep 20)"
    )
    add("-v", "--verbose", action="store_true", help="list every type and member")


def _is_replaced(name: str) -> bool:
    return os.path.isfile(name) and not (is_standard_output(name) or is_stream(name))


def _is_corpus(name: str) -> bool:
    with suppress(CorpusError):
        return _is_replaced(name) and bool(next(conformance.read(name)))
    return False


def _is_other_than_json(name: str) -> bool:
    if name.lower().endswith(".json") or not _is_replaced(name):
        return False
    with open(name, "rb") as file:
        return file.read(1) not in (b"", b"{")


def protect_files(options: Namespace, programs: Iterable[str] = ()) -> None:
    """Refuse a report that would replace an input, another report or a corpus."""
    reports = {option: name for option in _REPORTS if (name := getattr(options, option))}
    require_separate(reports.values(), [*options.files, *filter(os.path.isfile, programs)])
    # A list of known differences may be brought up to date in place.
    require_separate([reports[each] for each in reports.keys() - {"write_known"}], [options.known])
    for name in reports.values():
        if _is_corpus(name):
            raise ValueError(f"{name} is a corpus, and a report would replace it; `-` prints one")
    # In `verify --json answers.txt`, the option takes the name that was meant for the corpus.
    if options.json and not options.files and _is_other_than_json(options.json):
        raise ValueError(f"{options.json} is not JSON; to judge it, name it before --json")


def _source(name: str) -> Source:
    if name != STANDARD:
        return name
    if sys.stdin is None:
        raise ValueError("standard input is closed")
    if sys.stdin is not sys.__stdin__:
        return sys.stdin.buffer
    # Python aborts at exit if a thread is still waiting on its own `sys.stdin`.
    raw = io.FileIO(0, closefd=False)
    raw.name = "<stdin>"
    return io.BufferedReader(raw)


def cases(options: Namespace) -> Iterable[Case]:
    """Return the cases that the options choose."""
    chosen = conformance.read(*map(_source, options.files), only=options.member)
    if options.family:
        chosen = (case for case in chosen if case.family in options.family)
    first = next(chosen, None)
    if first is None:
        wanted = [*options.member, *(f"family {name}" for name in options.family or ())]
        raise ValueError(f"there are no cases of {', '.join(wanted)}")
    return with_progress(chain([first], chosen))


def tolerance(options: Namespace) -> Tolerance:
    """Return what the options forgive."""
    known = conformance.read_known(options.known) if options.known else Known({})
    if options.member or options.family:
        known.unasked = known.answered - set(
            () if options.family else conformance.members(*options.member)
        )
    return Tolerance(options.max_ulps, known, options.require_all, options.cause or CAUSES)


def show(options: Namespace) -> int:
    """Return how many wrong cases the report should keep."""
    return _USUAL_SHOW if options.show is None else int(options.show)


def conclude(report: Report, options: Namespace, legend: str) -> int:
    """Write the reports, and return the exit status."""
    report._arguments = options.arguments
    wanted = [
        (name, render) for option, render in _REPORTS.items() if (name := getattr(options, option))
    ]
    for name, render in wanted:
        if not (report.problem and render is conformance.to_known):
            write_whole(name, render(report))
    if report.members and not any(is_standard_output(name) for name, _ in wanted):
        firsts = report.mismatches if options.verbose or options.show else []
        if report.total.wrong and (options.verbose or not report.ok):
            print(legend, end="\n\n")
        if firsts:
            print(printable("\n".join(map(str, firsts))), end="\n\n")
        print(conformance.to_text(report, verbose=options.verbose), end="", flush=True)
    if report.problem:
        complain(f"{report.problem} (after {report.total.total} cases)")
        return 2
    return 0 if report.ok else 1
