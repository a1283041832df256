"""How far each column of a freely running port strays from the trace, over time."""

import math
from contextlib import suppress
from itertools import compress

from cna_math.sync._replay.fields import as_traced
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port, PortError
from cna_math.sync._trace.columns import OBJECT
from cna_math.sync._trace.reader import Trace

_MOST_POINTS = 256


class Drift:
    """For each column that differs, its greatest error in each run of `span` frames.

    The span doubles as a trace goes on, so that any number of frames take the same memory.
    """

    def __init__(self, port: Port, trace: Trace) -> None:
        names = trace.summary_names()
        numbers = (column.kind != OBJECT for column in trace.fields)
        self.names = list(dict.fromkeys(compress(names, numbers)))
        self.span, self.frames = 1, 0
        self.errors: dict[str, list[float]] = {}
        self.first_frames: dict[str, int] = {}
        # A port that has gone astray may fail where single steps do not. Its plot ends there.
        with suppress(PortError), port.loaded() as module:
            for row, values, wrong in run_frames(port, port.make_game(module), trace):
                self._reach(row.frame)
                for place in wrong:
                    column = trace.fields[place]
                    if column.kind == OBJECT:
                        self._add(names[place], math.inf)
                    else:
                        self._add(names[place], as_traced(column, values[place]) - row.state[place])
        self.names += [name for name in self.errors if name not in self.names]

    def _reach(self, frame: int) -> None:
        self.frames = frame
        if frame == self.span * _MOST_POINTS:
            self.span *= 2
            for errors in self.errors.values():
                errors[:] = [*map(max, errors[::2], errors[1::2]), *[0.0] * (_MOST_POINTS // 2)]

    def _add(self, name: str, difference: float) -> None:
        if name not in self.errors:
            self.errors[name], self.first_frames[name] = [0.0] * _MOST_POINTS, self.frames
        error = abs(difference)
        errors, point = self.errors[name], self.frames // self.span
        errors[point] = max(errors[point], float(error) if error < 1e300 else math.inf)

    def curve(self, name: str) -> list[float]:
        """Return a column's errors, one for each span. NaN against a number is infinitely wrong."""
        count = self.frames // self.span + 1
        return self.errors[name][:count] if name in self.errors else [0.0] * count
