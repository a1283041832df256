"""Finding XNA's names in a Python library, however it spells them and wherever it keeps them."""

import importlib
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from cna_math._members.packed_layouts import LAYOUTS
from cna_math.conformance._cases.members import Member, members


class LackingError(Exception):
    """The library lacks something that a case needs, and the message says what."""


def _key(name: str) -> str:
    return name.replace("_", "").lower()


def snake_case(name: str) -> str:
    """Return one of XNA's names as Python would spell it."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def spelling(owner: object, *names: str) -> str | None:
    """Return an object's attribute for the first name that it has, in any case and word breaks."""
    public = [attribute for attribute in dir(owner) if not attribute.startswith("_")]
    for name in names:
        usual = name, snake_case(name)
        if listed := [attribute for attribute in public if _key(attribute) == _key(name)]:
            return next((each for each in usual if each in listed), listed[0])
        with suppress(Exception):  # `dir` omits what a `__getattr__` or a metaclass gives
            if found := next((each for each in usual if hasattr(owner, each)), None):
                return found
    return None


def load(name: str) -> ModuleType:
    """Import a module by its name, or by the path of its file or folder."""
    if name.endswith(".py") or not all(part.isidentifier() for part in name.split(".")):
        path = Path(name).resolve()
        sys.path.insert(0, str(path.parent))
        name = path.stem
    return importlib.import_module(name)


def _submodules(name: str, folders: list[str]) -> Iterator[tuple[str, Path]]:
    """Yield the name and the file of each module in a package, and import none of them."""
    for folder in folders:
        for found in pkgutil.iter_modules([folder]):
            path = Path(folder, found.name)
            if found.name != "__main__" and not re.match("tests?(_|$)", found.name):
                yield f"{name}.{found.name}", path / "__init__.py" if found.ispkg else path
                if found.ispkg:
                    yield from _submodules(f"{name}.{found.name}", [str(path)])


class Library:
    """A module, with the hooks that it defines in `XNA_MEMBERS` and `XNA_TYPES`."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.member_hooks: dict[Member, Callable[..., Any] | None] = {
            each: function
            for pattern, function in getattr(module, "XNA_MEMBERS", {}).items()
            for each in members(pattern)
        }
        self.type_hooks: dict[str, tuple[Callable[..., Any], Callable[[Any], Any]]] = {
            name: (make, read) for name, (make, read) in getattr(module, "XNA_TYPES", {}).items()
        }
        types = {each.type for each in [*members(), *members("Viewport")]}
        if unknown := self.type_hooks.keys() - types:
            raise ValueError(f"XNA_TYPES has {', '.join(sorted(unknown))}, which XNA has not")
        self.find = cache(self._find)
        self._sources = cache(self._read_sources)

    def require(self, name: str) -> Any:
        """Return a type, or raise `LackingError`."""
        if (found := self.find(name)) is None:
            raise LackingError(f"there is no type {name}")
        return found

    def _read_sources(self) -> dict[str, bytes]:
        found = _submodules(self.module.__name__, list(getattr(self.module, "__path__", ())))
        paths = {name: path.with_suffix(".py") for name, path in found}
        return {name: path.read_bytes() if path.is_file() else b"" for name, path in paths.items()}

    def _homes(self, name: str) -> Iterator[ModuleType]:
        """Importing runs code, so only a module that has the type's name or its class is tried."""
        yield self.module
        keys = {_key(name), "packedvector"} if name in LAYOUTS else {_key(name)}
        definition = re.compile(rf"^class {re.escape(name)}\b".encode(), re.MULTILINE)
        for each, source in sorted(self._sources().items(), key=lambda pair: "._" in pair[0]):
            is_named = _key(each.rpartition(".")[2]) in keys and "._" not in each
            if is_named or definition.search(source):
                try:
                    yield importlib.import_module(each)
                except ModuleNotFoundError as error:
                    raise LackingError(f"{each} needs {error.name}, which is absent") from None

    def _find(self, name: str) -> Any:
        """`MathHelper` has no instances, so a module's functions serve as well as a class."""
        is_static = name == "MathHelper"
        for home in self._homes(name):
            attribute = spelling(home, name)
            found = getattr(home, attribute) if attribute else None
            if isinstance(found, ModuleType) and is_static:
                return getattr(found, name, found)
            if callable(found) or (found is not None and is_static):
                return found
            if is_static and _key(home.__name__).endswith(_key(name)):
                return home
        return self.module if is_static else None
