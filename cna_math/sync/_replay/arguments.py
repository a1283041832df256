"""Makes a method's arguments from their columns: `in.stick.X` and `in.stick.Y` are one vector."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from types import SimpleNamespace
from typing import Any

from cna_math import Color, GameTime, Point, Quaternion, Rectangle, Vector2, Vector3, Vector4
from cna_math.clr import TimeSpan
from cna_math.sync._replay.paths import SIZES, Step, steps_of
from cna_math.sync._replay.port import Port, PortError
from cna_math.sync._trace.columns import NULL, OBJECT, Value
from cna_math.sync._trace.reader import Trace

_Maker = Callable[[Sequence[Value | str | None]], Any]
_Leaf = tuple[Sequence[Step], int]  # the rest of a column's path, and the column's place

_TIMES = {"TotalGameTime", "ElapsedGameTime", "IsRunningSlowly"}
_STRUCTS: dict[frozenset[str], Callable[..., object]] = {
    frozenset("XY"): lambda X, Y: (Point if type(X) is type(Y) is int else Vector2)(X, Y),
    frozenset("XYZ"): Vector3,
    frozenset("XYZW"): Vector4,
    frozenset(["X", "Y", "Width", "Height"]): Rectangle,
    frozenset(["PackedValue"]): Color,
    frozenset(["Ticks"]): lambda Ticks: TimeSpan(Ticks),
}


def _game_time(**members: Any) -> GameTime:
    return GameTime(**{name[0].lower() + name[1:]: value for name, value in members.items()})


def _parts(leaves: Sequence[_Leaf]) -> dict[Step, list[_Leaf]]:
    parts: dict[Step, list[_Leaf]] = {}
    for steps, place in leaves:
        parts.setdefault(steps[0], []).append((steps[1:], place))
    return parts


def _maker(leaves: Sequence[_Leaf], annotation: object = None, sizes: Sequence[str] = ()) -> _Maker:
    """The names of a value's members tell its type. Any other is a list or a plain object.

    `sizes` are the names under which a list may give its length.
    """
    for steps, place in leaves:
        if not steps:
            return lambda values: None if values[place] == NULL else values[place]
    makers = {step: _maker(part, None, sizes) for step, part in _parts(leaves).items()}
    items = range(len(makers.keys() - sizes))
    if makers.keys() - sizes == set(items):
        return lambda values: [makers[item](values) for item in items]
    names = frozenset(map(str, makers))
    build = _game_time if names <= _TIMES else _STRUCTS.get(names, SimpleNamespace)
    if build is Vector4 and "Quaternion" in str(annotation):
        build = Quaternion
    return lambda values: build(**{str(name): make(values) for name, make in makers.items()})


def _varying_maker(leaves: Sequence[_Leaf], annotation: object) -> _Maker:
    """An argument that may be null, or a list of any length, has other columns in each frame."""

    @cache
    def maker_of(present: tuple[bool, ...]) -> _Maker:
        return _maker(list(compress(leaves, present)), annotation, SIZES)

    return lambda values: maker_of(tuple(values[place] is not None for _, place in leaves))(values)


def _takes(signature: inspect.Signature, count: int) -> bool:
    try:
        signature.bind(*range(count))
    except TypeError:
        return False
    return True


def updater(port: Port, game: Any, trace: Trace) -> Callable[..., object]:
    """Return what runs one frame, given a row's arguments.

    They are passed in order, unless they have the parameters' very names in another order.
    """
    method: Callable[..., object] = getattr(game, port.method_name)
    leaves = [(steps_of(column), place) for place, column in enumerate(trace.arguments)]
    parts = _parts(leaves)
    try:
        signature = inspect.signature(method)
    except ValueError:  # a compiled method need not tell
        signature = inspect.signature(lambda *arguments: None)
    names = list(signature.parameters)
    is_shuffled = set(names) == set(parts) and names != list(parts)
    if is_shuffled:
        parts = {name: parts[name] for name in names}
    has_members = any(len(steps) > 1 for steps, _ in leaves)
    may_be_null = any(column.kind == OBJECT for column in trace.arguments)
    if (is_shuffled or has_members or may_be_null) and _takes(signature, len(parts)):
        annotations = iter(each.annotation for each in signature.parameters.values())
        maker = _maker if trace.version == 1 else _varying_maker
        makers = [maker(part, next(annotations, None)) for part in parts.values()]
        return lambda *values: method(*[make(values) for make in makers])
    if not _takes(signature, len(leaves)):
        raise PortError(
            f"{port.name}: {port.method_name}{signature} does not take the arguments of "
            f"{trace.name}, which are ({', '.join(map(str, parts))})"
        )
    return method
