"""A port as compiled code.

The port's constructor runs in Python, and everything that `Update` can reach is then compiled:

1. `model/` says what is known of the port: the kinds of its values, found first from the new game.
2. `translation/` turns each function, once for each set of kinds that it is called with, into a
   small tree of loads, stores and branches. It repeats until no field's kind grows any more.
   `library/` has the lists, dictionaries and .NET classes, as Python that is translated likewise.
   `analysis.py` runs this pass, for the types of `Update`'s parameters that let it succeed.
3. `sharing/` refuses a port whose meaning depends on two names sharing a struct, and
   `integers.py` one whose meaning depends on a number being an integer only at times.
4. `machine/` lays the objects out in one block of memory, and has LLVM compile the tree. XNA's
   members come from `cna_math._numba`, so no formula is written here.
5. `games/` wraps such a block as a game, for Python and for numba.
"""

import os
from importlib.util import find_spec
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any

from cna_math.sync._replay.port import Port, PortError

if TYPE_CHECKING:
    from cna_math.sync._compile.games.game import CompiledGame
    from cna_math.sync._compile.games.program import Program

SAVE_VERSION = 1
_ROOM = 1 << 18
_latest: dict[tuple[str, str, str], "Program"] = {}  # by file, class and method


def _compiled(port: Port, room: int = _ROOM) -> "Program":
    if find_spec("numba") is None:
        raise PortError("compiling a port needs numba: pip install 'cna_math[numba]'")
    from cna_math.sync._compile.games.program import Program

    program = _latest[str(port.path), port.class_name, port.method_name] = Program(port, room)
    return program


def compile_port(
    path: str | os.PathLike[str],
    *,
    class_name: str = "Game",
    method_name: str = "Update",
    room: int = _ROOM,
) -> "type[CompiledGame]":
    """Compile the port in a Python file, and return a class that stands in for its game.

    Beside the port's own members, a game has `run(*columns)`, `copy()` and `restore(saved)`, and
    all of these work inside `numba.njit` too. One frame may make `room` bytes of new objects.

    This runs the port's code. It raises `PortError` if that fails, or if the port does something
    that cannot be compiled with the meaning that it has in Python.
    """
    if not 0 <= room <= 1 << 29:
        raise ValueError(f"room must be from 0 to 2**29 bytes, not {room}")
    return _compiled(Port(path, class_name, method_name), room).cls


class CompiledPort(Port):
    """A port whose games are compiled ones."""

    _program: "Program | None" = None

    def make_game(self, module: object) -> Any:
        self._program = self._program or _compiled(
            Port(self.name, self.class_name, self.method_name)
        )
        return self._program.cls()


def _file_name(path: str) -> str:
    return PureWindowsPath(path).name  # which splits at either kind of slash


def saved_game(version: int, port: tuple[str, str, str, int], content: bytes) -> Any:
    """Open a pickled game. Pickles name this function, so it stays here."""
    if version > SAVE_VERSION:
        raise PortError("the game was saved by a later release of cna_math")
    path, class_name, method_name, room = port
    if not os.path.isfile(path):  # it has moved, or the game was saved on another machine
        namesakes = [each for each, *_ in _latest if _file_name(each) == _file_name(path)]
        if len(set(namesakes)) != 1:
            raise PortError(f"the game's port, {path}, has moved: call compile_port on it first")
        path = namesakes[0]
    found = Port(path, class_name, method_name)
    program = _latest.get((str(found.path), class_name, method_name)) or _compiled(found, room)
    return program.unpickled(content)
