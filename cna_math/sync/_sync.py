"""Adds to a plainly written port what makes it round as the original game does."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cna_math.sync._jit.build import Compiler
from cna_math.sync._replay.port import Port
from cna_math.sync._search.clock import Clock
from cna_math.sync._search.synced import Synced
from cna_math.sync._trace.reader import Trace

if TYPE_CHECKING:
    from cna_math.sync._search.study import Version

TIME_LIMIT = 300.0
_YOUNG_OBJECTS = 50_000
COMPILERS = [each.value for each in Compiler]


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

    Without traces, the marks are those that the JIT's rules and the port's `# sync:` comments
    give. With traces, a search corrects them, and tells `progress` how it is going.

    `compiler` ("csc", "roslyn" or "mcs") and `debug_build` say how the game was built. What is not
    given is found from the traces, or else read from the port, or else is a Release build by csc.

    This runs the port's code. It raises `PortError` if that fails, if there is no result five
    seconds after `time_limit`, or if the result would differ from the port by more than rounding.
    It raises `TraceError` if a trace cannot be read, and `ImportError` without the `sync` extra.
    """
    loaded = Port(port, class_name, method_name)
    return sync_port(loaded, traces, compiler, debug_build, time_limit, progress)[0]


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A search keeps millions of small objects, which Python would go through again and again."""
    young, *older = gc.get_threshold()
    gc.set_threshold(young and max(young, _YOUNG_OBJECTS), *older)
    try:
        yield
    finally:
        gc.set_threshold(young, *older)


def sync_port(
    port: Port,
    traces: Sequence[str | os.PathLike[str]],
    compiler: str | None,
    debug_build: bool | None,
    time_limit: float,
    progress: Callable[[str], None] | None,
) -> "tuple[Synced, Version]":
    """Sync a port, and also return the version that its marks come from."""
    if compiler not in (None, *COMPILERS):
        raise ValueError(f"compiler must be one of {', '.join(COMPILERS)}, not {compiler!r}")
    if find_spec("libcst") is None:
        raise ImportError("sync needs libcst: pip install 'cna_math[sync]'", name="libcst")
    from cna_math.sync._search.job import Job

    clock, output = Clock(time_limit), sys.stdout
    opened = [Trace(each) for each in traces]

    def tell(message: str) -> None:
        with redirect_stdout(output):
            if progress:
                progress(message)

    job = Job(port, opened, Compiler(compiler) if compiler else None, debug_build, clock, tell)
    # The port is run hundreds of times, so what it prints is dropped.
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
        _collecting_seldom(),
    ):
        outcome = job.run()
    for note in (note for trace in opened for note in trace.notes):
        tell(note)
    return outcome
