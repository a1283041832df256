"""Runs a port on made-up arguments, when there is no trace to give real ones."""

import inspect
import random
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cna_math import GameTime, Point, Quaternion, Vector2, Vector3, Vector4
from cna_math.clr import TimeSpan, f32
from cna_math.sync._program.probes import Probes
from cna_math.sync._replay.port import FAILURES, PortError

FRAMES = 600
_STEP = TimeSpan(166667)
_HOLD = 20  # a player holds a control for this many frames
_TIME = re.compile(r"^(dt|step)$|delta|elapsed|seconds|time", re.IGNORECASE)

Maker = Callable[[random.Random, int], Any]


def _axis(draw: random.Random, frame: int) -> float:
    """Many are zero, so that this also serves for a Boolean."""
    return float(f32(draw.choice([0.0, 0.0, 1.0, -1.0, draw.uniform(-1, 1)])))


_MAKERS: dict[str, Maker] = {
    "float": _axis,
    "step": lambda draw, frame: f32(_STEP.TotalSeconds),
    "int": lambda draw, frame: draw.randrange(2),
    "bool": lambda draw, frame: draw.random() < 0.5,
    "Vector2": lambda draw, frame: Vector2(_axis(draw, frame), _axis(draw, frame)),
    "Vector3": lambda draw, frame: Vector3(*(_axis(draw, frame) for _ in range(3))),
    "Vector4": lambda draw, frame: Vector4(*(_axis(draw, frame) for _ in range(4))),
    "Quaternion": lambda draw, frame: Quaternion.CreateFromYawPitchRoll(draw.random(), 0.5, 0.25),
    "Point": lambda draw, frame: Point(draw.randrange(400), draw.randrange(400)),
    "GameTime": lambda draw, frame: GameTime(TimeSpan(_STEP.Ticks * frame), _STEP),
    "TimeSpan": lambda draw, frame: _STEP,
}


def made_up(kinds: Sequence[str]) -> Iterator[list[Any]]:
    """Yield the arguments of each frame."""
    for frame in range(1, FRAMES + 1):
        draw = random.Random(frame // _HOLD)
        yield [_MAKERS[kind](draw, frame) for kind in kinds]


def _candidates(parameter: inspect.Parameter) -> list[str]:
    """Return the kinds that an argument may be of, the likeliest first."""
    annotation = getattr(parameter.annotation, "__name__", str(parameter.annotation))
    numbers = ["step", "float"] if _TIME.search(parameter.name) else ["float", "step"]
    if annotation in _MAKERS:
        return numbers if annotation == "float" else [annotation]
    is_game_time = parameter.name.replace("_", "").lower() == "gametime"
    return list(dict.fromkeys([*(["GameTime"] if is_game_time else numbers), *_MAKERS]))


def is_bad_luck(error: BaseException) -> bool:
    """C# gives infinity or NaN where Python raises these. The value was wrong, not its type."""
    is_domain = isinstance(error, ValueError) and re.search("domain|^expected a", str(error))
    return isinstance(error, ZeroDivisionError | OverflowError) or bool(is_domain)


class _Run(NamedTuple):
    reach: int
    failure: PortError | None


def _run(probes: Probes, kinds: list[str]) -> _Run:
    probes.forget()
    failure, ended = None, 0
    with probes.game() as game:
        update = getattr(game, probes.port.method_name)
        for frame, arguments in enumerate(made_up(kinds), 1):
            probes.take_path()
            try:
                update(*arguments)
                ended += 1
            except FAILURES as error:
                if not is_bad_luck(error):
                    return _Run(ended + probes.count, probes.port.failure(error, frame))
                failure = failure or probes.port.failure(error, frame)
        probes.take_path()
    return _Run(ended + probes.count, None if ended else failure)


def run_on_made_up_arguments(probes: Probes) -> list[str]:
    """Return the kinds of the arguments. One without an annotation changes if that gets further."""
    with probes.game() as game:
        parameters = inspect.signature(getattr(game, probes.port.method_name)).parameters.values()
    choices = [_candidates(each) for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    kinds = [each[0] for each in choices]
    reach, failure = _run(probes, kinds)
    while failure:
        tries = (
            [*kinds[:place], kind, *kinds[place + 1 :]]
            for place, candidates in enumerate(choices)
            for kind in candidates
            if kind != kinds[place]
        )
        for other in tries:
            run = _run(probes, other)
            if not run.failure or run.reach > reach:
                kinds, (reach, failure) = other, run
                break
        else:
            failure.args = (f"{failure}; its arguments were made up, since there is no trace",)
            raise failure
    return kinds
