"""Decides where the files of a synced port go."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from cna_math.sync._search.synced import Module


def _is_same(a: Path, b: Path) -> bool:
    return a.exists() and a.samefile(b)


def _in_folder(modules: Sequence[Module], folder: Path) -> list[Path]:
    """The modules keep their places relative to one another, within their packages."""
    paths = [Path(os.path.abspath(module.path)) for module in modules]
    root = Path(os.path.commonpath([path.parent for path in paths]))
    while root / "__init__.py" in paths:
        root = root.parent
    return [folder / path.relative_to(root) for path in paths]


def _beside(modules: Sequence[Module], output: Path) -> list[Path]:
    """The other modules go beside the main file, so that it imports them as it did."""
    main, *others = modules
    relative = [Path(os.path.relpath(module.path, main.path.parent)) for module in others]
    if any(os.pardir in path.parts for path in relative):
        raise ValueError(f"the port spans several folders, so {output} must be a folder too")
    changed = [module.path for module in others if module.after != module.before]
    if changed and _is_same(output.parent, main.path.parent):
        raise ValueError(
            f"{changed[0]} has to change too, so give --output a place in another folder, or "
            f"give it {main.path} to change the port in place"
        )
    return [output, *(output.parent / path for path in relative)]


def destinations(modules: Sequence[Module], output: str) -> dict[Path, Module]:
    """Return the modules by their new paths. One that stays where it is keeps its very path."""
    if _is_same(Path(output), modules[0].path):
        paths = [module.path for module in modules]
    elif os.path.isdir(output) or output.endswith(("/", os.sep)):
        paths = _in_folder(modules, Path(output))
    else:
        paths = _beside(modules, Path(output))
    pairs = zip(paths, modules, strict=True)
    return {each.path if _is_same(path, each.path) else path: each for path, each in pairs}


def unnamed_losses(places: Mapping[Path, Module], output: str) -> list[Path]:
    """Return the files whose contents would be lost, though they are not `output` or the port."""
    return [
        path
        for path, module in places.items()
        if path not in (Path(output), module.path)
        if path.is_file() and path.read_bytes() != module.after
    ]
