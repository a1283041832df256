"""Follows a column's path through a game's objects."""

import keyword
import re
from collections.abc import Callable, Sequence, Sized
from contextlib import suppress
from difflib import get_close_matches
from enum import Enum
from typing import Any

from cna_math.clr import TimeSpan
from cna_math.sync._trace.columns import Column, Value

Step = str | int
SIZES = ("Count", "Length")


def steps_of(column: Column) -> list[Step]:
    """A C# name that is a keyword in Python, such as `from`, has an underscore after it."""
    return [f"{step}_" if keyword.iskeyword(str(step)) else step for step in column.steps]


def follow(owner: Any, step: Step) -> Any:
    """Take one step. A list has the `Count` or the `Length` that it has in C#."""
    if isinstance(step, int):
        return owner[step]
    if step in SIZES and isinstance(owner, Sized) and not hasattr(owner, step):
        return len(owner)
    return getattr(owner, step)


def _source(column: Column) -> str:
    source = "game"
    for step in steps_of(column):
        if step in SIZES:
            source = f"follow({source}, {step!r})"
        else:
            source += f"[{step}]" if isinstance(step, int) else f".{step}"
    return source


def reader(columns: Sequence[Column]) -> Callable[[Any], tuple[Any, ...]]:
    """Return a function that gives a game's values in those columns, as the port holds them."""
    # A path holds nothing but names and indices, which `parse_columns` has checked.
    source = f"lambda game: ({''.join(_source(column) + ', ' for column in columns)})"
    read: Callable[[Any], tuple[Any, ...]] = eval(source, {"follow": follow})
    return read


def _letters(name: str) -> str:
    """What is left of a name without the habits of either language."""
    return re.sub(r"^_[^\W_]\w*?__(?=\w)|^m_|_", "", name).lower()


def attribute_for(owner: object, name: str) -> str:
    """Return the attribute in which a port's object keeps a C# field, or else the field's name.

    That is the one of the same name or, failing that, of the same letters: `fallSpeed` is found in
    `_fallSpeed`, `__fallSpeed`, `fall_speed` or `FallSpeed`. What is stored goes before a property.
    """
    kind = type(owner)
    if (hasattr(kind, name) or hasattr(owner, name)) and not callable(getattr(kind, name, None)):
        return name
    own = f"_{kind.__name__}__{name}"
    alike = [
        each
        for each in dir(owner)
        if _letters(each) == _letters(name) and not callable(getattr(kind, each, None))
    ]

    def remoteness(each: str) -> tuple[bool, ...]:
        is_property = isinstance(getattr(kind, each, None), property)
        return each != own, is_property, each.strip("_") != name.rpartition("__")[2].strip("_")

    return min(alike, key=remoteness, default=name)


def trail(game: Any, column: Column) -> list[tuple[Any, Step]]:
    """Return each object along a path, with the attribute or index that is taken from it.

    The trail ends early where the game has no more of the path.
    """
    owner, found = game, []
    with suppress(AttributeError, LookupError, TypeError):
        for step in column.steps:
            taken = step if isinstance(step, int) else attribute_for(owner, step)
            found.append((owner, taken))
            owner = follow(owner, taken)
    return found


def lack(owner: object, step: Step) -> str | None:
    """Say why a step could not be taken, unless a property of the port's has failed."""
    holder = "None" if owner is None else f"its {type(owner).__name__}"
    if isinstance(step, int):
        return f"{holder} has no item {step}"
    if hasattr(type(owner), step):
        return None
    names = {name.lower(): name for name in dir(owner)}
    near = get_close_matches(step.lower(), names, 1, 0.8)
    return f"{holder} has no {step}" + "".join(f", only {names[each]}" for each in near)


def obstacle(game: Any, column: Column) -> str | None:
    """Say which step of a path is not there, if one is not."""
    owner = game
    for step in steps_of(column):
        try:
            owner = follow(owner, step)
        except (AttributeError, LookupError, TypeError):
            return lack(owner, step)
    return None


def store(owner: Any, step: Step, value: object) -> None:
    """What cannot be assigned, such as a computed property, follows from other fields."""
    with suppress(AttributeError, TypeError):
        if isinstance(step, int):
            owner[step] = value
        elif _is_static(owner, step):
            setattr(type(owner), step, value)
        else:
            setattr(owner, step, value)


def _is_static(owner: object, name: str) -> bool:
    shared = getattr(type(owner), name, property())
    return not hasattr(shared, "__get__") and name not in getattr(owner, "__dict__", ())


def with_value(owner: Any, steps: Sequence[Step], value: Value) -> Any:
    """Put a value at the end of a path. Return the owner, or what must take its place."""
    if not steps:
        if isinstance(owner, Enum):
            return next((each for each in type(owner) if each.value == value), value)
        return chr(int(value)) if isinstance(owner, str) else value
    if isinstance(owner, TimeSpan):
        return TimeSpan(int(value)) if steps[0] == "Ticks" else owner
    part = with_value(follow(owner, steps[0]), steps[1:], value)
    if part is not follow(owner, steps[0]):  # it is new, or a property gave a copy
        store(owner, steps[0], part)
    return owner
