"""Runs a port on made-up arguments, when there is no trace to give real ones."""

import inspect
import random
import re
from collections.abc import Callable
from typing import Any

from cna_math import GameTime, Point, Vector2, Vector3
from cna_math.clr import TimeSpan, f32
from cna_math.sync._program.probes import Place, Probes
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
    "Point": lambda draw, frame: Point(draw.randrange(400), draw.randrange(400)),
    "GameTime": lambda draw, frame: GameTime(TimeSpan(_STEP.Ticks * frame), _STEP),
    "TimeSpan": lambda draw, frame: _STEP,
}


def _first_guess(parameter: inspect.Parameter) -> str:
    annotation = getattr(parameter.annotation, "__name__", str(parameter.annotation))
    if annotation in _MAKERS and annotation != "float":
        return annotation
    if parameter.name.replace("_", "").lower() == "gametime":
        return "GameTime"
    return "step" if _TIME.search(parameter.name) else "float"


def _run(probes: Probes, kinds: list[str]) -> tuple[list[tuple[Place, ...]], PortError | None]:
    """Return the statements of each frame that was run, and what stopped the port."""
    probes.forget()
    with probes.game() as game:
        paths, update = [probes.take_path()], getattr(game, probes.port.method_name)
        for frame in range(1, FRAMES + 1):
            draw = random.Random(frame // _HOLD)
            try:
                update(*(_MAKERS[kind](draw, frame) for kind in kinds))
            except FAILURES as error:
                return [*paths, probes.take_path()], probes.port.failure(error, frame)
            paths.append(probes.take_path())
    return paths, None


def run_on_made_up_arguments(probes: Probes) -> list[tuple[Place, ...]]:
    """Return the statements of each frame. An argument's type is changed if that gets further."""
    with probes.game() as game:
        parameters = inspect.signature(getattr(game, probes.port.method_name)).parameters.values()
    kinds = [_first_guess(each) for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    paths, failure = _run(probes, kinds)
    while failure:
        reach = sum(map(len, paths)) + probes.count
        tries = [[*kinds[:i], kind, *kinds[i + 1 :]] for i in range(len(kinds)) for kind in _MAKERS]
        for other in tries:
            other_paths, other_failure = _run(probes, other)
            if not other_failure or sum(map(len, other_paths)) + probes.count > reach:
                kinds, paths, failure = other, other_paths, other_failure
                break
        else:
            failure.args = (f"{failure}; its arguments were made up, since there is no trace",)
            raise failure
    return paths
