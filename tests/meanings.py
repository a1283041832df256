"""Judges what sync makes of a port, by running both and without any of sync's own code."""

import enum
import math
import re
import runpy
import sys
from collections import deque
from pathlib import Path

from cna_math import Quaternion, Vector2, Vector3, Vector4
from cna_math.clr import f32
from cna_math.sync import sync

HEAD = """\
import math
from cna_math import *
from cna_math import clr
from cna_math.clr import Math, f32
class Base:
    def __init__(self):
        self.X, self.Y, self.N, self.Xs = 0.1, 2.3, 0, [1.1, 2.2, 3.3]
        self.V, self.W = Vector2(1.5, 2.5), Vector2(4.7, 0.9)
"""
# Without a trace sync sees only the first of these, so a port can keep a branch from it.
_STEPS = [f32(1 / 60)] * 12 + [f32(1 / 30)] * 8
_VECTORS = {Vector2: "XY", Vector3: "XYZ", Vector4: "XYZW", Quaternion: "XYZW"}


def read_cases(path):
    """The ports of a file, each under a line `## its name`."""
    _, *parts = re.split(r"^## (.*)\n", path.read_text("utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _leaves(value, path):
    """Yield the type of all that a value holds, and the value of what holds nothing."""
    yield f"the type of {path}", type(value).__name__
    if type(value) in _VECTORS:
        parts = {name: getattr(value, name) for name in _VECTORS[type(value)]}
    elif isinstance(value, dict):
        parts = dict(enumerate(value.items()))
    elif isinstance(value, list | tuple | deque) or type(value).__name__ == "ndarray":
        parts = dict(enumerate(value))
    elif type(value).__module__.startswith("cna_math"):
        parts = dict(enumerate(map(float, re.findall(r"-?\d[\d.e-]*", repr(value)))))
    elif hasattr(value, "__dict__") and not isinstance(value, enum.Enum):
        parts = vars(value)
    else:
        parts = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
        if not parts:
            yield path, repr(value) if isinstance(value, enum.Enum) else value
    for name, part in parts.items():
        yield from _leaves(part, f"{path}.{name}")


def _history(folder):
    modules = [each.stem for each in folder.glob("*.py")]
    sys.path.insert(0, str(folder))
    sys.path_importer_cache.pop(str(folder), None)
    try:
        game, found = runpy.run_path(folder / "port.py", run_name="port")["Game"](), {}
        for frame, dt in enumerate(_STEPS):
            game.Update(dt)
            found |= _leaves(game, f"in frame {frame}, game")
        return found
    finally:
        sys.path.remove(str(folder))
        for name in modules:
            sys.modules.pop(name, None)


def _is_close(a, b):
    if isinstance(a, float) and isinstance(b, float):
        return math.isclose(a, b, rel_tol=1e-3, abs_tol=1e-4) or (a != a and b != b)
    return a == b


def _write(folder, files):
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def keeps_its_meaning(text, folder, **options):
    """Sync a port twice. A line such as `# units.py` starts another of its modules."""
    main, *others = re.split(r"^# (\w+\.py)\n", text, flags=re.MULTILINE)
    texts = {"port.py": main, **dict(zip(others[::2], others[1::2], strict=True))}
    plain = _write(Path(folder, "plain"), {name: each.encode() for name, each in texts.items()})
    expected = _history(plain)
    result = sync(plain / "port.py", **options)
    synced = _write(Path(folder, "synced"), {e.path.name: e.after for e in result.modules})
    print(result.diff)
    found = _history(synced)
    for place, value in expected.items():
        assert _is_close(value, found.get(place)), f"{place}: {value!r}, now {found.get(place)!r}"
    assert found.keys() == expected.keys()
    again = sync(synced / "port.py").diff
    assert not again, again
    return result
