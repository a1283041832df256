"""Saves the state before each frame, so that a frame can be run without those before it.

Each version of a port has classes of its own, so a game cannot be kept from one run for the next.
But every new game holds the same objects in the same places. A snapshot therefore names those
objects by their places, holds the contents of the ones that change, and is poured into a new game.
A level that never changes costs nothing, however large it is.
"""

import io
import math
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from types import ModuleType
from typing import Any

from cna_math.sync._replay.port import Port
from cna_math.sync._search.misses import Errors, weight
from cna_math.sync._search.runner import Runner
from cna_math.sync._search.study import Frame

_ALWAYS_SAVED = 600  # items, nearest to the game first. The rest are saved if seen to change.
_LOOKS = 3  # at the rest, to see whether they do
_MOST_BYTES = 200_000_000
_CHECKED_FRAMES = 24

Route = tuple[int, Any]
"""Where an object is in a new game: the number of its holder, or -1 for a root, and its key."""


class _CannotSaveError(Exception):
    """The game holds what cannot be pickled, or too much."""


def _modules(port: Port) -> dict[str, ModuleType]:
    files = {
        name: getattr(each, "__dict__", {}).get("__file__") for name, each in sys.modules.items()
    }
    own = set(map(str, port.files))
    return {name: sys.modules[name] for name, file in files.items() if file in own}


def _is_static_field(name: str, value: object) -> bool:
    is_code = callable(value) or hasattr(value, "__get__") or isinstance(value, ModuleType)
    return not (name.startswith("__") or is_code)


def _contents(holder: Any) -> Any:
    if type(holder) in (list, dict):
        return holder
    if isinstance(holder, type | ModuleType):
        return {name: each for name, each in vars(holder).items() if _is_static_field(name, each)}
    return vars(holder)


def _pour(holder: Any, contents: Any) -> None:
    if isinstance(holder, type | ModuleType):
        for name, value in contents.items():
            setattr(holder, name, value)
    elif type(holder) is list:
        holder[:] = contents
    else:
        own = _contents(holder)
        own.clear()
        own.update(contents)


def _part(holder: Any, key: Any) -> Any:
    return holder[key] if type(holder) in (list, dict) else vars(holder)[key]


class _Layout:
    """Numbers the objects of a new game that hold others, breadth first, and its functions."""

    def __init__(self, port: Port, game: Any) -> None:
        self._modules = _modules(port)
        self.objects: list[Any] = []
        self.routes: list[Route] = []
        self.numbers: dict[int, int] = {}
        self.near: list[int] = []
        self.far: list[int] = []
        for key, root in (None, game), *self._modules.items():
            self._add(root, (-1, key))
        items = 0
        for number, holder in enumerate(self.objects):
            if self._is_holder(holder):
                items += len(_contents(holder))
                (self.near if items <= _ALWAYS_SAVED else self.far).append(number)
                for key, part in self._parts(holder):
                    if id(part) not in self.numbers and (callable(part) or self._is_holder(part)):
                        self._add(part, (number, key))
        if not self._is_holder(game):
            raise _CannotSaveError

    def _add(self, thing: Any, route: Route) -> None:
        self.numbers[id(thing)] = len(self.objects)
        self.objects.append(thing)
        self.routes.append(route)

    def _is_holder(self, thing: Any) -> bool:
        """Anything else, such as a vector or a `Random`, is saved whole with what holds it."""
        if type(thing) in (list, dict):
            return True
        if isinstance(thing, ModuleType):
            return thing.__name__ in self._modules
        cls = thing if isinstance(thing, type) else type(thing)
        if cls.__module__ not in self._modules or issubclass(cls, Enum):
            return False
        return thing is cls or (hasattr(thing, "__dict__") and not hasattr(cls, "__slots__"))

    def _parts(self, holder: Any) -> Iterator[tuple[Any, Any]]:
        if type(holder) is list:
            return enumerate(holder)
        pairs = (holder if type(holder) is dict else vars(holder)).items()
        if isinstance(holder, type | ModuleType):
            return ((k, v) for k, v in pairs if isinstance(v, type) or _is_static_field(k, v))
        return ((key, value) for key, value in pairs if isinstance(key, str | int))

    def saved(self, numbers: Sequence[int], named: set[int]) -> bytes:
        """Return the contents of some holders, and add the objects that they name to a set."""
        file = io.BytesIO()
        saver = _Saver(file)
        saver.numbers, saver.named = self.numbers, named
        try:
            saver.dump([_contents(self.objects[number]).copy() for number in numbers])
        except (pickle.PickleError, AttributeError, RecursionError, TypeError) as error:
            raise _CannotSaveError from error
        return file.getvalue()


class _Saver(pickle.Pickler):
    numbers: dict[int, int]
    named: set[int]

    def persistent_id(self, thing: Any) -> int | None:
        number = self.numbers.get(id(thing))
        if number is not None:
            self.named.add(number)
        return number


class _Loader(pickle.Unpickler):
    objects: dict[int, Any]

    def persistent_load(self, number: int) -> Any:
        return self.objects[number]


class Snapshots:
    """The state before each of some frames, as one version of a port left it."""

    def __init__(self, runner: Runner, port: Port, frames: Sequence[Frame]) -> None:
        self._runner = runner
        self._routes: list[Route] = []
        self._changing: list[int] = []
        self._named: set[int] = set()
        self._states: dict[Frame, bytes] = {}
        self._size = 0
        try:
            self._find_changing(port, frames)
            errors = runner.errors(port, frames, self._saving)
        except _CannotSaveError:
            errors = None
        self.are_sound = errors is not None and self._repeat(port, frames, errors)
        """Whether a sample of the frames comes out from its snapshots as it does in order."""

    def _find_changing(self, port: Port, frames: Sequence[Frame]) -> None:
        with port.loaded() as module:
            layout = _Layout(port, port.make_game(module))
        self._routes, changed = layout.routes, set(layout.near)
        looks = set(frames[:: -len(frames) // _LOOKS])

        def comparing(port: Port, game: Any) -> Callable[[Frame], None]:
            own = _Layout(port, game)
            start = {number: own.saved([number], set()) for number in own.far}

            def compare(frame: Frame) -> None:
                if frame in looks:
                    changed.update(n for n in own.far if own.saved([n], set()) != start[n])

            return compare

        if layout.far:
            self._runner.errors(port, frames, comparing)
        self._changing = sorted(changed)

    def _saving(self, port: Port, game: Any) -> Callable[[Frame], None]:
        layout = _Layout(port, game)
        if layout.routes != self._routes:
            raise _CannotSaveError

        def save(frame: Frame) -> None:
            self._states[frame] = layout.saved(self._changing, self._named)
            self._size += len(self._states[frame])
            if self._size > _MOST_BYTES:
                raise _CannotSaveError

        return save

    def _restoring(self, port: Port, game: Any) -> Callable[[Frame], None]:
        def find(number: int) -> Any:
            holder, key = self._routes[number]
            if holder >= 0:
                return _part(find(holder), key)
            return game if key is None else sys.modules[key]

        objects = {number: find(number) for number in (*self._changing, *self._named)}

        def restore(frame: Frame) -> None:
            loader = _Loader(io.BytesIO(self._states[frame]))
            loader.objects = objects
            for number, contents in zip(self._changing, loader.load(), strict=True):
                _pour(objects[number], contents)

        return restore

    def _repeat(self, port: Port, frames: Sequence[Frame], errors: Errors) -> bool:
        backwards = frames[:: -max(1, len(frames) // _CHECKED_FRAMES)]
        checked = [frame for frame in backwards if frame.row.frame]
        again = self.errors(port, checked)
        return again is not None and all(weight(again, f) == weight(errors, f) for f in checked)

    def errors(
        self, port: Port, frames: Sequence[Frame], enough: float = math.inf
    ) -> Errors | None:
        """Run each frame from its snapshot, until `enough` miss. Return `None` on a failure."""
        try:
            return self._runner.errors(port, frames, self._restoring, enough=enough)
        except (pickle.PickleError, AttributeError, ImportError, LookupError, TypeError):
            return None
