"""The class that stands in for a port's game."""

import copy
import functools
import inspect
from abc import ABCMeta
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from cna_math.sync._compile.games.state import State
from cna_math.sync._compile.machine.heap import Heap
from cna_math.sync._compile.model.world import RESULT

if TYPE_CHECKING:
    from cna_math.sync._compile.games.program import Program


class GameClass(ABCMeta):
    """The class of the classes that `compile_port` returns, by which numba knows them."""


class CompiledGame(metaclass=GameClass):
    """A game whose state is one block of memory, and whose frames are machine code."""

    _program: ClassVar["Program"]
    _state: State

    if TYPE_CHECKING:  # `make_class` adds the port's own members

        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: object) -> None: ...

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        self._state = State(self._program.layout, Heap(), self)
        if arguments or keywords:
            self._program.construct(self._state, arguments, keywords)
        else:
            self._state.heap.restore(self._program.first)

    @classmethod
    def _around(cls, heap: Heap) -> Self:
        game = object.__new__(cls)
        game._state = State(cls._program.layout, heap, game)
        return game

    def _run(self, rows: Any, count: int) -> None:
        state = self._state
        if not state.is_lending:
            return state.heap.run(self._program.runner, rows, count)
        with state.withdrawn():
            state.heap.run(self._program.runner, rows, count)

    def run(self, *columns: Any) -> None:
        """Run a frame for each item of the columns, of which there is one for each argument."""
        rows = self._program.arguments.rows(self._state, columns)
        self._run(rows.view(np.uint8), len(rows))

    def copy(self) -> Self:
        """Return a game that is in the same state, and shares nothing with this one."""
        twin = self._around(Heap())
        CompiledGame.restore(twin, self)
        return twin

    def restore(self, saved: Self) -> None:
        """Put this game into the state of another."""
        if getattr(saved, "_program", None) is not self._program:
            raise TypeError("restore takes a game of the same compiled port")
        if saved is not self:
            saved._state.settle()
            self._state.forget()
            self._state.heap.restore(saved._state.heap)
            for name in self._additions():
                delattr(self, name)
            if additions := saved._additions():
                vars(self).update(copy.deepcopy(additions, {id(saved): self}))

    def _additions(self) -> dict[str, Any]:
        """Return the attributes that Python has added, of which compiled code knows nothing."""
        return {name: value for name, value in vars(self).items() if name != "_state"}

    def __copy__(self) -> Self:
        return CompiledGame.copy(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return *self._program.reduced(self.__copy__()), self._additions() or None


def _field(program: "Program", name: str) -> property:
    root = program.layout.root
    reaches_objects = program.reaches_objects(name)

    def get(game: CompiledGame) -> Any:
        if reaches_objects:
            game._state.install()
        return game._state.get(root, name)

    return property(get, lambda game, value: game._state.put(root, name, value))


class _Inherited:
    """A member of the port's class. It runs as Python, on the compiled game's fields."""

    def __init__(self, base: type, name: str) -> None:
        self._base, self._name = base, name
        self._member = inspect.getattr_static(base, name)

    def __get__(self, game: CompiledGame | None, cls: type | None = None) -> Any:
        if game is not None:
            game._state.install()
            if hasattr(self._member, "__get__"):
                return self._member.__get__(game, self._base)
        return getattr(self._base, self._name)

    def __set__(self, game: CompiledGame, value: object) -> None:
        if not isinstance(self._member, property):
            raise AttributeError(f"{self._name} belongs to the class, and a compiled game keeps it")
        game._state.install()
        self._member.__set__(game, value)


def _frame_method(program: "Program", original: Any) -> Any:
    signature, arguments = inspect.signature(original), program.arguments
    count, statics = len(arguments.kinds), program.layout.world.statics
    has_result = RESULT in statics.fields

    @functools.wraps(original)
    def update(self: CompiledGame, *given: Any, **keywords: Any) -> Any:
        if keywords or len(given) != count:
            bound = signature.bind(self, *given, **keywords)
            bound.apply_defaults()
            given = bound.args[1:]
        self._run(arguments.row(self._state, given), 1)
        return self._state.get(statics, RESULT) if has_result else None

    return update


def make_class(program: "Program") -> type[CompiledGame]:
    """Return a subclass of the port's class. The port's own names win over `run` and the like."""
    base = program.layout.root.cls
    inherited = [name for name in dir(base) if not name.startswith(("__", "_abc_"))]
    members: dict[str, Any] = {name: _Inherited(base, name) for name in inherited}
    members |= {name: _field(program, name) for name in program.layout.root.fields}
    members[program.method] = _frame_method(program, getattr(base, program.method))
    members |= {"_program": program, "__module__": base.__module__, "__doc__": base.__doc__}
    return GameClass(base.__name__, (CompiledGame, base), members)  # type: ignore[return-value]
