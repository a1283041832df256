"""Runs a port through the rows of a trace."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cna_math.sync._replay.arguments import updater
from cna_math.sync._replay.fields import FieldError, Fields
from cna_math.sync._replay.objects import Objects
from cna_math.sync._replay.paths import obstacle
from cna_math.sync._replay.port import FAILURES, Port, PortError
from cna_math.sync._trace.reader import Row, Trace


class Step(NamedTuple):
    """A row, the port's values after that frame, and the places at which the two differ."""

    row: Row
    values: Sequence[Any]
    wrong: list[int]


def fields_of(port: Port, trace: Trace) -> Fields | Objects:
    """Return what compares a game with the rows of a trace, and puts it right."""
    return Fields(trace.fields) if trace.version == 1 else Objects(port, trace)


def run_frames(
    port: Port, game: Any, trace: Trace, rows: Iterable[Row] | None = None, *, single: bool = False
) -> Iterator[Step]:
    """Yield a step for each row, from frame 0. `rows` stands in for reading the trace again.

    The game runs freely or, for `single` steps, has its traced fields put right after each.
    """
    fields, update = fields_of(port, trace), updater(port, game, trace)
    for row in trace if rows is None else rows:
        try:
            if row.frame:
                update(*row.arguments)
        except FAILURES as error:
            raise port.failure(error, row.frame) from error
        try:
            step = Step(row, *fields.compare(game, row.state))
        except FAILURES as error:
            raise _unreadable(port, game, trace, error, row.frame) from error
        yield step
        try:
            if single and (step.wrong or step.values != row.state):
                fields.restore(game, row.state)
        except FAILURES as error:
            raise port.failure(error, row.frame) from error


def _unreadable(port: Port, game: Any, trace: Trace, error: BaseException, frame: int) -> PortError:
    """Name the column that the game lacks, unless it was the port's own code that failed."""
    cause = str(error) if isinstance(error, FieldError) else None
    if trace.version == 1 and isinstance(error, AttributeError | LookupError | TypeError):
        obstacles = ((column.name, obstacle(game, column)) for column in trace.fields)
        cause = next((f"the port has no {name}: {why}" for name, why in obstacles if why), None)
    if cause is None:
        return port.failure(error, frame)
    failure = PortError(f"{port.name}: in frame {frame}, {cause}")
    failure.frame = frame
    return failure
