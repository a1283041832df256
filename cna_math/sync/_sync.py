"""Adds to a plainly written port what makes it round as the original game does."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib.util import find_spec

from cna_math.sync._jit.build import Build, Compiler
from cna_math.sync._replay.port import Port
from cna_math.sync._search.synced import Synced
from cna_math.sync._trace.reader import Trace

TIME_LIMIT = 300.0


def sync(
    port: str | os.PathLike[str],
    *traces: str | os.PathLike[str],
    class_name: str = "Game",
    method_name: str = "Update",
    compiler: str | None = None,
    debug_build: bool | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Callable[[str], None] | None = None,
) -> Synced:
    """Return the port in a Python file with the marks that make it exact. No file is changed.

    Without traces, the marks are those that the JIT's rules predict. With traces, a search of at
    most `time_limit` seconds corrects them, and tells `progress` how it is going.

    This runs the port's code. It raises `PortError` if that fails, `TraceError` if a trace cannot
    be read, and `ImportError` if the `sync` extra is not installed.
    """
    if find_spec("libcst") is None:
        raise ImportError("sync needs libcst: pip install 'cna_math[sync]'", name="libcst")
    from cna_math.sync._search import job

    loaded, opened = Port(port, class_name, method_name), [Trace(each) for each in traces]
    build = Build(Compiler(compiler or Compiler.CSC), bool(debug_build))
    output = sys.stdout

    def tell(message: str) -> None:
        with redirect_stdout(output):
            if progress:
                progress(message)

    # The port is run hundreds of times, so what it prints is dropped.
    with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        synced = job.run(loaded, opened, build, tell, time_limit)
    for note in (note for trace in opened for note in trace.notes):
        tell(note)
    return synced
