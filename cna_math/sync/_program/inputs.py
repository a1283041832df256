"""Runs a port on made-up arguments, when there is no trace to give real ones."""

import inspect
import random
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from cna_math import GameTime, Point, Quaternion, Vector2, Vector3, Vector4
from cna_math.clr import TimeSpan, f32
from cna_math.clr._struct import fields_of
from cna_math.sync._program.probes import Probes
from cna_math.sync._replay.port import FAILURES, PortError

FRAMES = 600
_STEP = TimeSpan(166667)
_HOLD = 20  # a player holds a control for this many frames
_OWN = "own"  # the kind of an argument whose class is the one that it is annotated with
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


def _own_class(method: Any, parameter: inspect.Parameter) -> type | None:
    """Return the enum or the class of the port's that a parameter is annotated with."""
    note = parameter.annotation
    if isinstance(note, str):
        with suppress(NameError, AttributeError):
            note = eval(note, inspect.unwrap(method).__globals__)
    is_class = isinstance(note, type) and note not in (parameter.empty, Any, object)
    return note if is_class and note.__name__ not in _MAKERS else None


def _own(cls: type, draw: random.Random, frame: int) -> Any:
    """Make up a member of an enum, or an object such as a pad's state, field by field."""
    if cls.__name__ in _MAKERS:
        return _MAKERS[cls.__name__](draw, frame)
    if issubclass(cls, Enum):
        return draw.choice(list(cls.__members__.values()))
    arguments = []
    for each in inspect.signature(cls).parameters.values():
        if each.default is each.empty:
            own = _own_class(cls.__init__, each)
            make = partial(_own, own) if own else _MAKERS[_candidates(each)[0]]
            arguments.append(make(draw, frame))
    made = cls(*arguments)
    for name, value in fields_of(made).items():
        if isinstance(value, Enum) or type(value).__name__ in _MAKERS:
            object.__setattr__(made, name, _own(type(value), draw, frame))
    return made


def made_up(method: Any, kinds: Sequence[str]) -> Iterator[list[Any]]:
    """Yield the arguments of each frame. A class is taken from the method's own loading."""
    classes = [_own_class(method, each) for each in inspect.signature(method).parameters.values()]
    makers = [
        partial(_own, cls) if cls and kind == _OWN else _MAKERS[kind]
        for kind, cls in zip(kinds, classes, strict=False)
    ]
    for frame in range(1, FRAMES + 1):
        draw = random.Random(frame // _HOLD)
        yield [make(draw, frame) for make in makers]


def _can_make(cls: type | None) -> bool:
    with suppress(Exception):
        return cls is not None and _own(cls, random.Random(0), 1) is not None
    return False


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
        for frame, arguments in enumerate(made_up(update, kinds), 1):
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
        update = getattr(game, probes.port.method_name)
        choices = [
            [_OWN] if _can_make(_own_class(update, each)) else _candidates(each)
            for each in inspect.signature(update).parameters.values()
            if each.kind <= each.POSITIONAL_OR_KEYWORD
        ]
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
            why = "its arguments were made up, since there is no trace"
            failure.args = (f"{failure}; {why}. Annotate any that is of the port's own class",)
            raise failure
    return kinds
