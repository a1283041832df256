"""Says whether a port is in sync with a trace."""

import os
from collections import Counter
from dataclasses import dataclass

from cna_math.sync._compile import CompiledPort
from cna_math.sync._replay.fields import as_traced
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port, PortError
from cna_math.sync._trace.columns import Value
from cna_math.sync._trace.reader import Trace


@dataclass(frozen=True)
class Difference:
    """A field whose value in the port, `got`, is not the `expected` one of the trace.

    For a reference, they are text: the name of a class, `null`, or `@` and the path of another
    reference that holds the same object.
    """

    frame: int
    column: str
    expected: Value | str
    got: Value | str


@dataclass(frozen=True)
class Replay:
    """How a port fared on a trace."""

    frames: int
    """How many frames the trace has, after its first row."""
    first: Difference | None
    """The first difference when the port runs freely, or `None`."""
    exact_steps: int
    """How many frames come out exactly when each starts from the trace's state."""
    misses: dict[str, int]
    """For each column that is ever wrong after such a single step, how often it is.

    In a trace of version 2, the items of a list count together, as in `Shells[*].Fuse`.
    """
    notes: tuple[str, ...] = ()
    """What was assumed in reading the trace, in a sentence each."""

    @property
    def ok(self) -> bool:
        """Whether the port is in sync: running freely, it has every bit of every frame."""
        return self.first is None


def _run_freely(port: Port, trace: Trace) -> tuple[int, Difference | None]:
    """Return the last frame that was run, and the difference that ended the run."""
    with port.loaded() as module:
        for row, values, wrong in run_frames(port, port.make_game(module), trace):
            if wrong:
                column, expected = trace.fields[wrong[0]], row.state[wrong[0]]
                got = as_traced(column, values[wrong[0]])
                trace.check_difference(column, expected, got)
                return row.frame, Difference(row.frame, column.name, expected, got)
    return row.frame, None


def _step_singly(port: Port, trace: Trace) -> tuple[int, int, dict[str, int]]:
    """Return the number of frames, the number that are exact, and the misses by column."""
    exact, names = 0, trace.summary_names()
    misses = Counter(dict.fromkeys(names, 0))
    with port.loaded() as module:
        for row, _, wrong in run_frames(port, port.make_game(module), trace, single=True):
            if row.frame:
                exact += not wrong
                misses.update({names[place] for place in wrong})
    return row.frame, exact, dict(+misses)


def judge(port: Port, trace: Trace) -> Replay:
    """Run a port freely and then, if it differs, in single steps."""
    frames, first = _run_freely(port, trace)
    if first is None:
        return Replay(frames, None, frames, {}, tuple(trace.notes))
    try:
        frames, exact, misses = _step_singly(port, trace)
    except PortError as error:
        error.args = (f"{error}; it first differs in frame {first.frame}, in {first.column}",)
        raise
    return Replay(frames, first, exact, misses, tuple(trace.notes))


def replay(
    port: str | os.PathLike[str],
    trace: str | os.PathLike[str],
    *,
    class_name: str = "Game",
    method_name: str = "Update",
    compiled: bool = False,
) -> Replay:
    """Run the port in a Python file on a trace's arguments, and compare each frame's state.

    This runs the port's code. It raises `PortError` if that fails, and `TraceError` if the trace
    cannot be read. With `compiled`, it runs the game that `compile_port` makes.
    """
    kind = CompiledPort if compiled else Port
    return judge(kind(port, class_name, method_name), Trace(trace, trusting=True))
