"""`cna-math replay`: say whether a port is in sync with a trace."""

import os
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from cna_math._cli.output import complain, require_separate, write_whole
from cna_math.sync._compile import CompiledPort
from cna_math.sync._replay.drift import Drift
from cna_math.sync._replay.port import Port
from cna_math.sync._replay.replay import judge
from cna_math.sync._replay.report import to_text
from cna_math.sync._trace.reader import Trace

SUMMARY = "run a Python port of a game, and compare it with a trace of the original"
EXAMPLES = ["replay port.py trace.txt", "replay port.py trace.txt.xz --plot drift.png"]
STATUS = "0 when the port is in sync, 1 when it differs, 2 on bad input or an exception in the port"

_FORMATS = ("png", "svg", "pdf", "jpg", "jpeg")


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    add = parser.add_argument
    add("port", metavar="PORT.py", help="the port, whose code is run")
    add("trace", metavar="TRACE", help="a trace of the original game")
    add(
        "--class", dest="class_name", default="Game", metavar="NAME", help="the game's class (Game)"
    )
    add("--method", default="Update", metavar="NAME", help="the method that runs a frame (Update)")
    add("--compiled", action="store_true", help="run the port as `compile_port` compiles it")
    add("--plot", metavar="FILE", help="draw each column's drift over time, as PNG, SVG or PDF")


def _plot_format(name: str) -> str:
    format = os.path.splitext(name)[1][1:].lower()
    if format not in _FORMATS:
        raise ValueError(f"{name}: a plot's name must end in .png, .svg, .pdf or .jpg")
    if find_spec("matplotlib") is None:
        raise ValueError("--plot needs matplotlib: pip install 'cna_math[plot]'")
    return format


def run(options: Namespace) -> int:
    """Replay the trace, report, and draw the plot."""
    require_separate([options.plot], [options.port, options.trace])
    format = None if options.plot is None else _plot_format(options.plot)
    kind = CompiledPort if options.compiled else Port
    port = kind(options.port, options.class_name, options.method)
    trace = Trace(options.trace, trusting=True)
    try:
        result = judge(port, trace)
    finally:
        for note in trace.notes:
            complain(note)
    print(to_text(result, port.name, trace), end="", flush=True)
    if format:
        from cna_math.sync._replay.plot import draw

        require_separate([options.plot], map(str, port.files))
        title = f"{port.path.name} running freely, against {os.path.basename(trace.name)}"
        write_whole(options.plot, draw(Drift(port, trace), title, format))
    return 0 if result.ok else 1
