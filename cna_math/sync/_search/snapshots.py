"""Saves a game's whole state, so that one frame can be run without those before it."""

import pickle
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cna_math.sync._replay.port import Port

# Pickling what a port holds can fail in any of these ways. The search then runs frames in order.
FAILURES = (pickle.PickleError, AttributeError, ImportError, RecursionError, TypeError)

Static = tuple[str, str, str]  # a module, a class or "", and a name


def _holder(module: str, cls: str) -> Any:
    return getattr(sys.modules[module], cls) if cls else sys.modules[module]


def _data(holder: Any) -> Iterator[tuple[str, bytes]]:
    for name, value in list(vars(holder).items()):
        if not (name.startswith("__") or callable(value) or hasattr(value, "__get__")):
            try:
                yield name, pickle.dumps(value)
            except FAILURES:
                continue


def statics(port: Port) -> dict[Static, bytes]:
    """Return what the loaded port's modules and classes hold."""
    found: dict[Static, bytes] = {}
    for name, module in list(sys.modules.items()):
        if (file := getattr(module, "__dict__", {}).get("__file__")) and Path(file) in port.files:
            classes = [
                k for k, v in vars(module).items() if isinstance(v, type) and v.__module__ == name
            ]
            for cls in "", *classes:
                found |= {(name, cls, key): data for key, data in _data(_holder(name, cls))}
    return found


def save(game: Any, changing: list[Static]) -> bytes:
    """Return a game's state, with that of the static fields that change."""
    return pickle.dumps((game, [getattr(_holder(*each[:2]), each[2]) for each in changing]))


def load(snapshot: bytes, changing: list[Static]) -> Any:
    """Return a game from a snapshot, of whichever version of its classes is loaded now."""
    game, values = pickle.loads(snapshot)
    for (module, cls, name), value in zip(changing, values, strict=True):
        setattr(_holder(module, cls), name, value)
    return game
