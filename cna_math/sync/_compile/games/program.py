"""A port from its file to its class, with the new game that each instance starts as."""

import hashlib
import io
import pickle
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import numba
from numba.core.registry import cpu_target

from cna_math import _numba
from cna_math.sync import _compile
from cna_math.sync._compile import analysis
from cna_math.sync._compile.games import game, jitted
from cna_math.sync._compile.games.arguments import Arguments
from cna_math.sync._compile.games.state import State
from cna_math.sync._compile.machine import linking
from cna_math.sync._compile.machine.heap import Heap
from cna_math.sync._compile.machine.layout import Layout, references_in
from cna_math.sync._compile.model import kinds, objects, tree, world
from cna_math.sync._compile.model.source import Refusal
from cna_math.sync._replay.port import Port, PortError

_MOST_REFUSALS = 10


@contextmanager
def _loaded(port: Port) -> Iterator[list[ModuleType]]:
    """Load the port anew. Its modules, the main one first, are listed once the caller is done."""
    with port.loaded() as main:
        yield (modules := [main])
        files = {getattr(each, "__file__", None): each for each in list(sys.modules.values())}
        others = [files.get(str(path)) for path in sorted(port.files)]
        modules += [each for each in others if each and each is not main]


class Program:
    """A compiled port."""

    @tree.room_to_recurse()
    def __init__(self, port: Port, room: int) -> None:
        self.port, self.method, self.room = port, port.method_name, room
        with _loaded(port) as modules:
            new_game = port.make_game(modules[0])
        _numba.init()
        cpu_target.typing_context.refresh()
        try:
            attempt = analysis.analyse(modules, new_game, self.method)
            refusals = attempt.refusals
        except Refusal as refusal:
            refusals = [refusal]
        if refusals:
            listed = "\n".join(map(str, refusals[:_MOST_REFUSALS]))
            raise PortError(f"{port.name} cannot be compiled.\n{listed}")
        self.entry, self.layout = attempt.entry, Layout(attempt.world, attempt.root)
        given = [each.kind for each in self.entry.parameters]
        self.arguments = Arguments(self.method, dict(zip(attempt.classes, given, strict=True)))
        self.code = linking.digest(self.entry, self.layout)
        self.cls = game.make_class(self)
        self.first = Heap()
        try:
            self._start(self.cls._around(self.first)._state, modules, new_game)
        except (TypeError, OverflowError) as error:
            raise PortError(f"{port.name} cannot be compiled: {error}") from None
        self.runner = linking.load(self.entry, self.layout, self.code, self._cache_path())
        jitted.register(self)

    def _cache_path(self) -> Path:
        path, name = self.port.path, f"{self.port.class_name}.{self.method}.compiled"
        if not numba.config.CACHE_DIR:
            return path.parent / "__pycache__" / f"{path.stem}.{name}"
        folder = hashlib.sha256(bytes(path)).hexdigest()[:16]
        return Path(numba.config.CACHE_DIR, f"{path.stem}.{folder}.{name}")

    def reaches_objects(self, name: str) -> bool:
        """Whether a field of the game can give Python an object with methods of the port's."""
        kind = self.layout.root.fields[name].kind
        return bool(references_in(kind)) or hasattr(kind, "fields")

    def _fill(self, state: State, source: object, fields: Any, statics: dict[str, Any]) -> None:
        state.heap.start(self.layout.forms, self.room)
        for shape in self.layout.root, self.layout.world.statics:
            state.heap.allocate(self.layout.tags[shape])
        state.adopt(source, fields, statics)

    def _start(self, state: State, modules: Sequence[ModuleType], new_game: object) -> None:
        """Give a state the fields of a game that the interpreter has made, and its statics."""
        known = self.layout.world

        def now(home: Any) -> Any:
            return world.find(modules, path) if (path := known.path_of(home)) else home

        for (home, name), value in known.constants.items():
            is_code = isinstance(known.simple_kind(value), kinds.Known)
            is_same = is_code or repr(getattr(now(home), name)) == repr(value)
            if not is_same and (home, name) not in known.facts:
                raise TypeError(f"`{name}` was compiled as the constant {value!r}: make it a field")
        homes = [(field, now(home), name) for field, (home, name) in known.static_homes.items()]
        statics = {field: getattr(home, name) for field, home, name in homes if hasattr(home, name)}
        self._fill(state, new_game, objects.fields_of(new_game), statics)

    def construct(self, state: State, arguments: Any, keywords: dict[str, Any]) -> None:
        """Run the port's constructor with arguments."""
        with _loaded(self.port) as modules:
            new_game = getattr(modules[0], self.port.class_name)(*arguments, **keywords)
        self._start(state, modules, new_game)

    def reduced(self, saved: game.CompiledGame) -> tuple[Any, ...]:
        """Return a game as pickle stores it: by its fields' names, whatever their layout."""
        known, content = self.layout.world, io.BytesIO()

        class Pickler(pickle.Pickler):
            def persistent_id(self, thing: object) -> object:
                path = known.path_of(thing)
                if path and "<" in path[1]:
                    raise pickle.PicklingError(
                        f"{path[1]} has no name to be saved by: use a method"
                    )
                return "game" if thing is saved else path

        fields = {
            name: saved._state.get(self.layout.root, name) for name in self.layout.root.fields
        }
        own = [name for name, (home, _) in known.static_homes.items() if known.path_of(home)]
        statics = {name: saved._state.get(known.statics, name) for name in own}
        Pickler(content, protocol=5).dump((fields, statics))
        port = str(self.port.path), self.port.class_name, self.method, self.room
        return _compile.saved_game, (_compile.SAVE_VERSION, port, content.getvalue())

    def unpickled(self, content: bytes) -> game.CompiledGame:
        known, made, fresh = self.layout.world, self.cls(), self.cls()

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, path: Any) -> object:
                return made if path == "game" else world.find(known.modules, path)

        fields, statics = Unpickler(io.BytesIO(content)).load()
        if fields.keys() != self.layout.root.fields.keys():
            raise PortError(f"{self.port.name} has other fields than when the game was saved")
        absent = known.statics.fields.keys() - statics.keys()
        statics |= {name: fresh._state.get(known.statics, name) for name in absent}
        made._state.forget()
        made._state = State(self.layout, Heap(), made)
        self._fill(made._state, object(), fields, statics)
        return made
