"""Runs a version of a port on some frames."""

import ast
import copy
import itertools
import math
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from types import CodeType
from typing import Any

from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port, PortError, compile_file
from cna_math.sync._search.clock import Clock
from cna_math.sync._search.misses import Error, Errors, error_of
from cna_math.sync._search.study import Frame
from cna_math.sync._trace.reader import Row

Hook = Callable[[Port, Any], Callable[[Frame], object]]
"""Given a loaded port and its new game, it returns what is to be called before each frame."""


def port_with(port: Port, codes: Mapping[Path, CodeType]) -> Port:
    """Return a port that runs other code in place of some of its files."""
    other = copy.copy(port)
    other.compiler, other.files = lambda path: codes.get(path) or compile_file(path), []
    return other


def compiled(text: bytes | ast.Module, path: Path) -> CodeType:
    """Compile a module."""
    return compile(text, str(path), "exec", dont_inherit=True)


class Runner:
    """Each trace among the frames gets a new game, from modules that are loaded anew."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.frames_run = 0

    def steps(
        self, port: Port, frames: Sequence[Frame], hook: Hook | None = None, single: bool = True
    ) -> Generator[tuple[Frame, Error], None, None]:
        """Yield the frames that miss, or raise `PortError`."""
        for trace, group in itertools.groupby(frames, lambda frame: frame.trace):
            own = list(group)
            with port.loaded() as module:
                game = port.make_game(module)
                rows = self._rows(own, hook(port, game) if hook else None)
                steps = run_frames(port, game, trace, rows, single=single)
                for frame, step in zip(own, steps, strict=True):
                    if step.wrong:
                        yield frame, error_of(frame, step)

    def _rows(self, frames: list[Frame], before: Callable[[Frame], object] | None) -> Iterator[Row]:
        for frame in frames:
            self.clock.check()
            self.frames_run += 1
            if before:
                before(frame)
            yield frame.row

    def errors(
        self,
        port: Port,
        frames: Sequence[Frame],
        hook: Hook | None = None,
        *,
        most: float = math.inf,
        enough: float = math.inf,
    ) -> Errors | None:
        """Return the misses, or the first `enough` frames of them.

        Return `None` if the port fails, or as soon as the misses weigh more than `most`.
        """
        errors, total = {}, 0.0
        with suppress(PortError), closing(self.steps(port, frames, hook)) as steps:
            for frame, error in steps:
                errors[frame], total = error, total + error.weight
                if total > most:
                    return None
                if len(errors) >= enough:
                    break
            return errors
        return None
