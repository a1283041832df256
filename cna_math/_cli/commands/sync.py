"""`cna-math sync`: add to a plainly written port what makes it exact."""

import faulthandler
import os
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cna_math._cli.options import seconds
from cna_math._cli.output import complain, is_standard_output, require_separate, write_whole
from cna_math.sync import Module
from cna_math.sync._marks.destinations import destinations, unnamed_losses
from cna_math.sync._replay.port import Port
from cna_math.sync._search.report import report
from cna_math.sync._sync import COMPILERS, TIME_LIMIT, sync_port

SUMMARY = "add to a plain Python port of a game the roundings that make it exact"
EXAMPLES = [
    "sync port.py",
    "sync port.py trace.txt --output synced.py",
    "sync port.py --why port.py:42",
]
STATUS = (
    "0 when the result fits the traces, 1 when it does not (or, with no trace, when a line could "
    "not be typed), 2 on bad input or an exception in the port"
)

_LAST_RESORT = 10.0  # seconds past the time limit
_STANDARD_ERROR = 2


def _place(text: str) -> tuple[str, int]:
    file, _, line = text.rpartition(":")
    if not (file and line.isdecimal()):
        raise ArgumentTypeError("give a file of the port and a line, such as port.py:42")
    return file, int(line)


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    add = parser.add_argument
    add("port", metavar="PORT.py", help="the port, whose code is run")
    add("traces", metavar="TRACE", nargs="*", help="traces of the original game")
    add(
        "--output",
        "-o",
        metavar="FILE",
        help="write the result to this file or folder; name PORT.py itself to change it in place",
    )
    add("--force", action="store_true", help="let --output replace files that it does not name")
    add(
        "--class", dest="class_name", default="Game", metavar="NAME", help="the game's class (Game)"
    )
    add("--method", default="Update", metavar="NAME", help="the method that runs a frame (Update)")
    add("--compiler", choices=COMPILERS, help="the C# compiler that built the game (csc)")
    add("--debug-build", action=BooleanOptionalAction, help="whether the game is a Debug build")
    add(
        "--why",
        type=_place,
        metavar="PORT:LINE",
        help="print the rules behind a line's marks, in place of the diff",
    )
    add(
        "--time-limit",
        type=seconds,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help=f"stop after this long, with the best result so far ({TIME_LIMIT:g})",
    )


@contextmanager
def _ending_by(limit: float, port: str) -> Iterator[None]:
    """A port that sleeps or waits for input cannot be interrupted, so the process has to end.

    One that loops within C lets no other Python run, and then `faulthandler` ends it.
    """

    def end() -> None:
        complain(f"{port}: the port was still waiting or running at the time limit of {limit:g} s")
        os._exit(2)

    wait = limit + _LAST_RESORT
    timer = threading.Timer(wait, end)
    timer.start()
    faulthandler.dump_traceback_later(wait + 1, file=_STANDARD_ERROR, exit=True)
    try:
        yield
    finally:
        timer.cancel()
        faulthandler.cancel_dump_traceback_later()


def _write(modules: Sequence[Module], options: Namespace) -> None:
    places = destinations(modules, options.output)
    copies = [str(path) for path, module in places.items() if path != module.path]
    require_separate(copies, [*options.traces, *(str(module.path) for module in modules)])
    if not options.force and (lost := unnamed_losses(places, options.output)):
        names = ", ".join(map(str, lost))
        raise ValueError(f"nothing was written, since it would replace {names}; --force allows it")
    for path, module in places.items():
        if path != module.path or module.after != module.before:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(str(path), module.after)


def run(options: Namespace) -> int:
    """Sync the port, print the diff and the report, and write the result."""
    require_separate([options.output], options.traces)
    is_piped = options.output and is_standard_output(options.output)
    if is_piped and options.why:
        raise ValueError("--why and --output cannot both use standard output")
    port, limit = Port(options.port, options.class_name, options.method), options.time_limit
    try:
        with _ending_by(limit, options.port):
            synced, version = sync_port(
                port, options.traces, options.compiler, options.debug_build, limit, complain
            )
    except ImportError as error:
        raise ValueError(error) from error
    if options.why:
        from cna_math.sync._search.why import why  # it needs libcst

        print(*why(version, *options.why), sep="\n", flush=True)
    elif is_piped:
        write_whole(options.output, synced.modules[0].after)
    else:
        print(synced.diff, end="", flush=True)
    if options.output or not (options.why and synced.ok):
        print(*report(synced, len(options.traces)), sep="\n", file=sys.stderr)
    if options.output and not is_piped:
        _write(synced.modules, options)
    return 0 if synced.ok else 1
