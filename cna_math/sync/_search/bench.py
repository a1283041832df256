"""Runs versions of a port in single steps, and measures how far each step misses."""

import functools
import itertools
import math
import struct
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any, NamedTuple

from cna_math.sync._replay.arguments import updater
from cna_math.sync._replay.fields import Fields, as_traced
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import FAILURES, Port, PortError, compile_file
from cna_math.sync._search import snapshots
from cna_math.sync._search.study import Frame, Study, Version
from cna_math.sync._trace.columns import Column, Value

_GROSS = 2**12  # units in the last place, for a miss that has no size
_CHECKED_SNAPSHOTS = 40


class Miss(NamedTuple):
    """A column that differs after a single step."""

    column: Column
    got: Value
    expected: Value

    @property
    def units(self) -> int:
        """How far apart the values are, in units in the last place."""
        if not (self.column.is_real and math.isfinite(self.got - self.expected)):
            return _GROSS
        code = f">{self.column.code}"
        a, b = (int.from_bytes(struct.pack(code, abs(each))) for each in self[1:])
        return max(1, abs(a - b) if (self.got < 0) == (self.expected < 0) else a + b)

    @property
    def weight(self) -> float:
        """It grows with the size of the miss, so that a step towards the truth shows."""
        return 1 + math.log2(self.units) / 2


class Error(NamedTuple):
    """A frame's misses, and the sum of their weights."""

    weight: float
    misses: tuple[Miss, ...]


Errors = dict[Frame, Error]


def _error(frame: Frame, values: Sequence[Any], wrong: list[int]) -> Error:
    columns, state = frame.trace.fields, frame.row.state
    misses = tuple(Miss(columns[i], as_traced(columns[i], values[i]), state[i]) for i in wrong)
    return Error(sum(miss.weight for miss in misses), misses)


@functools.lru_cache(64)
def _compiled(text: str | bytes, path: Path) -> CodeType:
    return compile(text, str(path), "exec", dont_inherit=True)


def port_with(port: Port, texts: Mapping[Path, str | bytes]) -> Port:
    """Return a port that runs other text in place of its files."""

    def compiler(path: Path) -> CodeType:
        return _compiled(texts[path], path) if path in texts else compile_file(path)

    return Port(port.name, port.class_name, port.method_name, compiler)


class Bench:
    """Frames are run in order, or each from a snapshot of the state before it."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._fields = {trace: Fields(trace.fields) for trace in study.traces}
        self._snapshots: dict[Frame, bytes] = {}
        self._changing: list[snapshots.Static] = []

    def _port(self, version: Version | None) -> Port:
        return port_with(self._study.port, version.drafts if version else {})

    def _steps(
        self, port: Port, frames: Sequence[Frame], before: Callable[[Frame, Any], None] | None
    ) -> Iterator[tuple[Frame, Error]]:
        for trace, group in itertools.groupby(frames, lambda frame: frame.trace):
            own = list(group)
            with port.loaded() as module:
                game = port.make_game(module)
                rows = (before(f, game) or f.row if before else f.row for f in own)
                steps = run_frames(port, game, trace, rows, single=True)
                for frame, step in zip(own, steps, strict=True):
                    if step.wrong:
                        yield frame, _error(frame, step.values, step.wrong)

    def in_order(
        self, version: Version | None, frames: Sequence[Frame], most: float = math.inf
    ) -> Errors | None:
        """Run the first frames of each trace. Give up if the port fails, or misses by `most`."""
        errors, total = {}, 0.0
        steps = self._steps(self._port(version), frames, None)
        try:
            for frame, error in steps:
                errors[frame], total = error, total + error.weight
                if total > most:
                    return None
        except PortError:
            return None
        finally:
            steps.close()  # type: ignore[attr-defined]
        return errors

    def errors(self, version: Version | None, frames: Sequence[Frame]) -> Errors:
        """Run the first frames of each trace, and let the port's failure be seen."""
        return dict(self._steps(self._port(version), frames, None))

    @property
    def has_snapshots(self) -> bool:
        """Whether frames can be run in any order."""
        return bool(self._snapshots)

    def take_snapshots(self, version: Version, frames: Sequence[Frame]) -> None:
        """Save the state before each frame, if that is all that the frame depends on."""
        port, last = self._port(version), {frame.trace: frame for frame in frames}.values()
        statics: list[dict[snapshots.Static, bytes]] = []

        def compare(frame: Frame, game: Any) -> None:
            if frame.row.frame == 0 or frame in last:
                statics.append(snapshots.statics(port))

        def save(frame: Frame, game: Any) -> None:
            self._snapshots[frame] = snapshots.save(game, self._changing)

        try:
            errors = dict(self._steps(port, frames, compare))
            first = statics[0]
            self._changing = [k for k in first if any(first[k] != s.get(k) for s in statics)]
            dict(self._steps(port, frames, save))
        except snapshots.FAILURES:
            self._snapshots = {}
            return
        checked = [f for f in frames[:: -max(1, len(frames) // _CHECKED_SNAPSHOTS)] if f.row.frame]
        again = self.apart(version, checked)
        if again is None or any(_weight(again, f) != _weight(errors, f) for f in checked):
            self._snapshots = {}

    def apart(self, version: Version, frames: Sequence[Frame]) -> Errors | None:
        """Run each frame from its snapshot. Return `None` if the port fails."""
        port, errors = self._port(version), {}
        try:
            with port.loaded() as module:
                current = SimpleNamespace(game=port.make_game(module))
                stand_in = SimpleNamespace(
                    **{port.method_name: _forwarder(current, port.method_name)}
                )
                updates = {trace: updater(port, stand_in, trace) for trace in self._fields}
                for frame in frames:
                    current.game = snapshots.load(self._snapshots[frame], self._changing)
                    updates[frame.trace](*frame.row.arguments)
                    fields = self._fields[frame.trace]
                    values = fields.read(current.game)
                    if wrong := fields.differing(values, frame.row.state):
                        errors[frame] = _error(frame, values, wrong)
        except FAILURES:
            return None
        return errors


def _forwarder(current: SimpleNamespace, name: str) -> Callable[..., object]:
    """Return a function with a method's signature, which calls it on whichever game is current."""
    return functools.wraps(getattr(current.game, name))(
        lambda *arguments: getattr(current.game, name)(*arguments)
    )


def _weight(errors: Errors, frame: Frame) -> float:
    return errors[frame].weight if frame in errors else 0.0


def by_column(errors: Errors) -> dict[Column, dict[Frame, Miss]]:
    """Return each wrong column's misses."""
    columns: dict[Column, dict[Frame, Miss]] = defaultdict(dict)
    for frame, error in errors.items():
        for miss in error.misses:
            columns[miss.column][frame] = miss
    return columns


def total(errors: Errors) -> float:
    """Return the weight of all the misses."""
    return sum(error.weight for error in errors.values())


def gains(before: Errors, after: Errors, frames: Sequence[Frame]) -> list[float]:
    """Return how much better each frame has become."""
    return [_weight(before, frame) - _weight(after, frame) for frame in frames]
