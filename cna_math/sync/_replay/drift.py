"""How far each column of a freely running port strays from the trace, over time."""

import math
from contextlib import suppress

from cna_math.sync._replay.fields import as_traced
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port, PortError
from cna_math.sync._trace.reader import Trace

_MOST_POINTS = 256


class Drift:
    """For each column that differs, its greatest error in each run of `span` frames.

    The span doubles as a trace goes on, so that any number of frames take the same memory.
    """

    def __init__(self, port: Port, trace: Trace) -> None:
        self.names = [column.name for column in trace.fields]
        self.span, self.frames = 1, 0
        self.errors: dict[str, list[float]] = {}
        self.first_frames: dict[str, int] = {}
        # A port that has gone astray may fail where single steps do not. Its plot ends there.
        with suppress(PortError), port.loaded() as module:
            for row, values, wrong in run_frames(port, port.make_game(module), trace):
                self._reach(row.frame)
                for place in wrong:
                    got = as_traced(trace.fields[place], values[place])
                    self._add(self.names[place], got, row.state[place])

    def _reach(self, frame: int) -> None:
        self.frames = frame
        if frame == self.span * _MOST_POINTS:
            self.span *= 2
            for errors in self.errors.values():
                errors[:] = [*map(max, errors[::2], errors[1::2]), *[0.0] * (_MOST_POINTS // 2)]

    def _add(self, name: str, got: float, expected: float) -> None:
        if name not in self.errors:
            self.errors[name], self.first_frames[name] = [0.0] * _MOST_POINTS, self.frames
        error = abs(got - expected)
        errors, point = self.errors[name], self.frames // self.span
        errors[point] = max(errors[point], float(error) if error < 1e300 else math.inf)

    def curve(self, name: str) -> list[float]:
        """Return a column's errors, one for each span. NaN against a number is infinitely wrong."""
        count = self.frames // self.span + 1
        return self.errors[name][:count] if name in self.errors else [0.0] * count
