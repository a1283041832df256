"""Finds the types of Update's parameters, and translates the port for them.

A parameter has the type of its annotation. One without is a float, unless another type lets more
of the port be translated, or keeps a Boolean field Boolean. A float serves where the port only
tests a flag or counts with an integer, since both have the same values as floats.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from cna_math import (
    GameTime,
    Matrix,
    Point,
    Quaternion,
    Rectangle,
    Vector2,
    Vector3,
    Vector4,
)
from cna_math.clr import TimeSpan
from cna_math.sync._compile import integers, sharing
from cna_math.sync._compile.machine import layout, primitives
from cna_math.sync._compile.model import kinds, tree
from cna_math.sync._compile.model.kinds import Kind, Shape, Slot
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._compile.model.world import PLAIN, RESULT, World
from cna_math.sync._compile.translation import calls, functions, names
from cna_math.sync._compile.translation.body import Body

_SIGNS: dict[type, str] = {  # what a port says somewhere if a parameter is of a type
    GameTime: r"(Elapsed|Total)GameTime",
    int: "",
    Vector2: r"Vector2|\.[XY]\b",
    Vector3: r"Vector3|\.Z\b",
    TimeSpan: r"TimeSpan|\.Total|\.Ticks",
    **{cls: cls.__name__ for cls in (Vector4, Quaternion, Matrix, Rectangle, Point)},
}
_PERFECT = (True, 0, 0, 0)


class Attempt(NamedTuple):
    """The port, translated for one choice of the parameters' classes."""

    classes: dict[str, type]
    world: World
    root: Shape
    action: Callable[..., tree.Value]
    entry: tree.Function
    refusals: list[Refusal]
    merit: tuple[int, ...]


def game_of(root: Shape) -> tree.Constant:
    return tree.Constant(kinds.Reference((root,)), root)


def _refusals_in(entry: tree.Function) -> list[Refusal]:
    found = [getattr(step, "refusal", None) for step in tree.all_steps(entry)]
    return list({str(each): each for each in found if each}.values())


def checked(
    world: World, root: Shape, entry: tree.Function, action: Callable[..., tree.Value]
) -> tuple[tree.Function, list[Refusal]]:
    """Return what is refused in an action's tree, with the tree as the check has left it."""
    while True:
        changes = world.changes
        refusals = _refusals_in(entry) or sharing.check(world, root, entry)
        if world.changes == changes:
            return entry, refusals
        entry = functions.entry(world, [each.kind for each in entry.parameters], action)


def _sample_of(cls: type) -> object:
    if issubclass(cls, Enum):
        return next(iter(cls))
    needed = [] if cls is TimeSpan else inspect.signature(cls).parameters.values()
    return cls(*[0.0 for each in needed if each.default is each.empty])


def _kind_of_argument(world: World, cls: type, name: str) -> Kind:
    if cls in PLAIN:
        return PLAIN[cls]
    slot = Slot(name)
    with suppress(Exception):
        world.survey(_sample_of(cls), slot)
    if not isinstance(slot.kind, Shape | kinds.EnumOf) or layout.references_in(slot.kind):
        raise Refusal(
            f"`{name}` cannot be a {cls.__name__} in a compiled game: "
            "pass numbers, enums, structs, or an object that holds only those"
        )
    return slot.kind


def _slots(world: World) -> list[Slot]:
    fields = [slot for shape in world.shapes.values() for slot in shape.fields.values()]
    return [*fields, *world.lists.values()]


def _attempt(
    modules: list[ModuleType], game: Any, method: str, classes: dict[str, type]
) -> Attempt:
    world = World(modules, list(classes.values()))
    world.survey(game, Slot("the game"))
    root = next((each for each in world.shapes.values() if each.cls is type(game)), None)
    if root is None or root.is_struct:
        raise Refusal(f"{type(game).__name__} must be a class, and derive only from the port's own")
    exact = [
        each for each in _slots(world) if each.kind == kinds.BOOL or type(each.kind) is kinds.EnumOf
    ]
    given = [_kind_of_argument(world, cls, name) for name, cls in classes.items()]

    def frame(body: Body, *arguments: tree.Value) -> tree.Value:
        result = calls.call_method(body, game_of(root), method, None, arguments, {})
        if result.kind is not kinds.NONE:
            names.put_static(body, RESULT, body.compute(result.kind, primitives.same, result))
        return result

    entry = functions.entry(world, given, frame)
    refusals = _refusals_in(entry)
    steps = tree.all_steps(entry)
    lines = len({step.site for step in steps if isinstance(step, tree.Block)})
    reach = (lines, sum(isinstance(step, tree.Load) for step in steps)) if refusals else (0, 0)
    blurred = sum(kinds.canonical(each).kind == kinds.FLOAT for each in exact)
    merit = (not refusals, *reach, -blurred)
    return Attempt(classes, world, root, frame, entry, refusals, merit)


def _annotations(update: Any) -> dict[str, type | None]:
    found: dict[str, type | None] = {}
    for name, parameter in inspect.signature(update).parameters.items():
        if parameter.kind not in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            raise Refusal(f"{update.__name__} must take each argument by position: list them")
        note = parameter.annotation
        if isinstance(note, str):
            with suppress(NameError):
                note = eval(note, inspect.unwrap(update).__globals__)
        if note is parameter.empty and type(parameter.default) not in (type, int, type(None)):
            note = type(parameter.default)
        found[name] = (
            note if isinstance(note, type) and note not in (parameter.empty, Any) else None
        )
    return found


def _guesses(best: Attempt, free: Sequence[str]) -> Iterator[dict[str, type]]:
    """Yield other choices: for one parameter, and then for neighbours, such as `x` and `y`."""
    guesses: Sequence[type] = bool, int
    if best.refusals:  # a parameter can be at fault only if a refusal names its type
        said = " ".join(each.message for each in best.refusals)
        free = [each for each in free if best.classes[each].__name__ in said]
        files = [best.world.file(each.__file__) for each in best.world.modules if each.__file__]
        text = b"".join(line for each in files for line in each.lines)
        guesses = [cls for cls, sign in _SIGNS.items() if re.search(sign.encode(), text)]
    for count in range(1, len(free) + 1):
        for guess in guesses:
            for start in reversed(range(len(free) - count + 1)):
                chosen = dict.fromkeys(free[start : start + count], guess)
                if any(best.classes[name] is not guess for name in chosen):
                    yield best.classes | chosen


def analyse(modules: list[ModuleType], game: Any, method: str) -> Attempt:
    """Return the best attempt, which has refusals if the port does not compile."""
    noted = _annotations(getattr(game, method))
    attempt = partial(_attempt, modules, game, method)
    best = attempt({name: cls or float for name, cls in noted.items()})
    guessed = [name for name, cls in noted.items() if not cls]
    while best.merit != _PERFECT:
        others = map(attempt, _guesses(best, guessed))
        better = next((each for each in others if each.merit > best.merit), None)
        if not better:
            break
        best = better
    if best.refusals:
        listed = ", ".join(f"`{name}`" for name in guessed if best.classes[name] is float)
        if listed and any(each.message.startswith("a float has no") for each in best.refusals):
            best.refusals.insert(0, Refusal(f"Annotate each of {listed} that is not a float."))
        return best
    entry, refusals = checked(best.world, best.root, best.entry, best.action)
    given = dict(zip(noted, entry.parameters, strict=True))
    floats = [given[name] for name in guessed if best.classes[name] is float]
    refusals = refusals or integers.check(best.world, entry, floats)
    return best._replace(entry=entry, refusals=refusals)
