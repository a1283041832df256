"""Loads a port's modules afresh, and says where in them an exception was raised."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

Compiler = Callable[[Path], CodeType]

# A port that calls `sys.exit` has failed too, and must not choose the command's status.
FAILURES = (Exception, SystemExit)


class PortError(ValueError):
    """A port cannot be run. `frame` is the frame in which it failed, if it got that far."""

    __module__ = "cna_math.sync"
    frame: int | None = None


def compile_file(path: Path) -> CodeType:
    """Compile a module as it is on disk now, whatever bytecode was cached for it."""
    return compile(path.read_bytes(), str(path), "exec", dont_inherit=True)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: Path, port: "Port") -> None:
        super().__init__(name, str(path))
        self._port = port

    def get_code(self, fullname: str | None) -> CodeType:
        path = Path(self.path)
        if path not in self._port.files:
            self._port.files.append(path)
        return self._port.compiler(path)


class Port:
    """A port's main file. The modules beside it, and in its package, belong to it too.

    `compiler` turns each of those files into code, and `files` lists the ones loaded so far.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        class_name: str = "Game",
        method_name: str = "Update",
        compiler: Compiler = compile_file,
    ) -> None:
        self.name = os.fspath(path)
        self.path = Path(os.path.abspath(path))
        self.class_name, self.method_name, self.compiler = class_name, method_name, compiler
        self.files: list[Path] = []
        self._main: ModuleType | None = None
        if not self.path.is_file():
            raise PortError(f"{self.name}: there is no such file")
        root = self.path.parent
        while (root / "__init__.py").is_file() and root.name.isidentifier():
            root = root.parent
        self._package = self.path.parent.relative_to(root).parts
        self._folders = [os.path.join(each, "") for each in dict.fromkeys([self.path.parent, root])]

    def _owns(self, name: str, location: str | None) -> bool:
        """Whether a module lies where importing its name from the port's folders finds it."""
        if not location or name.partition(".")[0] in ("cna_math", "__main__"):
            return False
        place = location.removesuffix(".py").removesuffix(os.sep + "__init__")
        return any(place == folder + name.replace(".", os.sep) for folder in self._folders)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Find one of the port's own modules, for Python's import system."""
        if name in sys.builtin_module_names:
            return None
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and self._owns(name, spec.origin)):
            return None
        spec.loader = _Loader(name, Path(spec.origin), self)
        return spec

    def _modules(self) -> dict[str, ModuleType]:
        """Return the port's modules among those that Python has imported."""
        # Most of Python's are ruled out at once, since no file here is named like them.
        stems = {
            each.removesuffix(".py") for folder in self._folders for each in os.listdir(folder)
        }
        found = {}
        for name in [name for name in list(sys.modules) if name.partition(".")[0] in stems]:
            known = getattr(sys.modules[name], "__dict__", {})
            location = known.get("__file__") or next(iter(known.get("__path__") or ()), None)
            if self._owns(name, location):
                found[name] = sys.modules[name]
        return found

    def _take_modules(self) -> dict[str, ModuleType]:
        """Remove the port's modules from those that Python has imported, and return them."""
        return {name: sys.modules.pop(name) for name in self._modules()}

    @contextmanager
    def loaded(self) -> Iterator[ModuleType]:
        """Run the port's modules anew, so that no static field is left from an earlier run."""
        stem = self.path.stem.replace(".", "_")
        name = ".".join([*self._package, stem]).removesuffix(".__init__")
        search_path, hidden = sys.path[:], self._take_modules()
        if name in sys.modules:  # the port is named like a library that is in use
            name = f"_port_{name}"
        sys.path[:0] = map(os.path.normpath, self._folders)
        sys.meta_path.insert(0, self)
        try:
            with chdir(os.curdir):  # a port may go to its own folder, to find its assets
                self._main = self._run_module(name)
                yield self._main
        finally:
            sys.meta_path.remove(self)
            sys.modules.pop(name, None)
            self._take_modules()
            sys.modules.update(hidden)
            sys.path[:] = search_path

    def _run_module(self, name: str) -> ModuleType:
        loader = _Loader(name, self.path, self)
        spec = spec_from_file_location(name, self.path, loader=loader)
        assert spec is not None
        try:
            if package := name.rpartition(".")[0]:
                __import__(package)
            if name not in sys.modules:  # unless its package has just imported it
                sys.modules[name] = module_from_spec(spec)
                loader.exec_module(sys.modules[name])
        except FAILURES as error:
            raise self.failure(error, "while it was loaded") from error
        return sys.modules[name]

    def has_class(self, name: str) -> bool:
        """Whether one of the port's loaded modules has a class of some name."""
        modules = self._main, *self._modules().values()
        return any(isinstance(getattr(module, name, None), type) for module in modules)

    def make_game(self, module: ModuleType) -> Any:
        """Return a new game from the loaded module, with a method to call on each frame."""
        make = getattr(module, self.class_name, None)
        if not callable(make):
            raise PortError(f"{self.name} has no class {self.class_name}; name one with --class")
        try:
            game = make()
        except FAILURES as error:
            raise self.failure(error, f"in {self.class_name}()") from error
        if not callable(getattr(game, self.method_name, None)):
            raise PortError(
                f"{self.name}: {self.class_name} has no method {self.method_name}; "
                "name one with --method"
            )
        return game

    def failure(self, error: BaseException, when: int | str) -> PortError:
        """Describe the port's exception: in which frame or when, and on which of its lines."""
        place, source = self.name, ""
        for entry in traceback.extract_tb(error.__traceback__):
            if Path(entry.filename) in self.files:
                place = f"{self._shown(entry.filename)}, line {entry.lineno}, in {entry.name}"
                source = f" (at `{entry.line}`)" if entry.line else ""
        moment = when if isinstance(when, str) else f"in frame {when}"
        cause = ": ".join(filter(None, [type(error).__name__, str(error)]))
        failure = PortError(f"{place}: the port failed {moment} with {cause}{source}")
        failure.frame = None if isinstance(when, str) else when
        return failure

    def _shown(self, file: str) -> str:
        """Spell a file's path from where the user's spelling of the main file starts."""
        relative = os.path.relpath(file, self.path.parent)
        return os.path.normpath(os.path.join(os.path.dirname(self.name), relative))
