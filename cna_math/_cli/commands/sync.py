"""`cna-math sync`: add to a plainly written port what makes it exact."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence

from cna_math._cli.options import seconds
from cna_math._cli.output import complain, is_standard_output, require_separate, write_whole
from cna_math.sync import Module, sync
from cna_math.sync._jit.build import Compiler
from cna_math.sync._marks.destinations import destinations
from cna_math.sync._search.report import report
from cna_math.sync._sync import TIME_LIMIT

SUMMARY = "add to a plain Python port of a game the roundings that make it exact"
EXAMPLES = ["sync port.py", "sync port.py trace.txt --output synced.py"]
STATUS = "0 when the result fits the traces, 1 when not, 2 on bad input or an exception in the port"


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
    add(
        "--class", dest="class_name", default="Game", metavar="NAME", help="the game's class (Game)"
    )
    add("--method", default="Update", metavar="NAME", help="the method that runs a frame (Update)")
    add(
        "--compiler", choices=[each.value for each in Compiler], help="the game's C# compiler (csc)"
    )
    add("--debug-build", action=BooleanOptionalAction, help="the game is a Debug build")
    add(
        "--time-limit",
        type=seconds,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help=f"stop searching after this long ({TIME_LIMIT:g})",
    )


def _write(modules: Sequence[Module], output: str, traces: Sequence[str]) -> None:
    places = destinations(modules, output)
    copies = [str(path) for path, module in places.items() if path != module.path]
    require_separate(copies, [*traces, *(str(module.path) for module in modules)])
    for path, module in places.items():
        if path != module.path or module.after != module.before:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(str(path), module.after)


def run(options: Namespace) -> int:
    """Sync the port, print the diff and the report, and write the result."""
    require_separate([options.output], options.traces)
    try:
        synced = sync(
            options.port,
            *options.traces,
            class_name=options.class_name,
            method_name=options.method,
            compiler=options.compiler,
            debug_build=options.debug_build,
            time_limit=options.time_limit,
            progress=complain,
        )
    except ImportError as error:
        raise ValueError(error) from error
    is_piped = options.output and is_standard_output(options.output)
    print(synced.source if is_piped else synced.diff, end="", flush=True)
    print(*report(synced), sep="\n", file=sys.stderr)
    if options.output and not is_piped:
        _write(synced.modules, options.output, options.traces)
    return 0 if synced.ok else 1
