import shutil
from collections import deque
from enum import Enum
from functools import cache, cached_property
from pathlib import Path
from random import Random
from types import MethodType

import pytest

from cna_math import Curve, CurveKeyCollection, GameTime, Vector2, clr
from cna_math.sync import compile_port
from cna_math.sync._replay.port import Port

PORTS = Path(__file__).parent / "ports"


@pytest.fixture(autouse=True)
def numba():
    return pytest.importorskip("numba")


def picture(value, seen):
    """Plain data that shows every bit and class of a value, and which of its objects are one."""
    if isinstance(value, list | tuple | deque | clr.HashSet | CurveKeyCollection):
        return [picture(each, seen) for each in value]
    if isinstance(value, dict | clr.Dictionary):
        return picture(list(value.items()), seen)
    if isinstance(value, MethodType):
        return value.__name__, picture(value.__self__, seen)
    if isinstance(value, Curve):
        return picture([value.PreLoop, value.PostLoop, value.Keys], seen)
    if isinstance(value, clr.Random | set):
        return sorted(value) if isinstance(value, set) else value.__getstate__()
    if isinstance(value, Enum) or not hasattr(value, "__dict__"):
        return value if type(value) in (int, float) and value == value != 0 else repr(value or 0)
    if id(value) not in seen:
        seen[id(value)] = len(seen), value
        names = sorted(
            {*vars(value), *[each for each in ("Health", "Hits", "Total") if hasattr(value, each)]}
        )
        return type(value).__name__, {name: picture(getattr(value, name), seen) for name in names}
    return "object", seen[id(value)][0]


class Pair:
    """A port, interpreted and compiled."""

    def __init__(self, path):
        self.path, self.Game = path, compile_port(path)

    def interpreted(self, *arguments):
        with Port(self.path).loaded() as module:
            return module.Game(*arguments)

    def shown(self, game):
        seen = {id(game): (0, game)}
        return {name: picture(getattr(game, name), seen) for name in self.fields}

    @cached_property
    def fields(self):
        return list(vars(self.interpreted()))

    def frames(self, count, seed=0):
        """The arguments of so many frames."""
        draw, step = Random(seed), clr.TimeSpan(166667)
        for frame in range(count):
            x, y = (clr.f32(draw.uniform(-1, 1)) for _ in "xy")
            if self.path.stem == "clock":
                yield GameTime(clr.TimeSpan(step.Ticks * frame), step, x > 0.5), Vector2(x, y)
            else:
                yield clr.f32(step.TotalSeconds), x, y > 0

    def hold(self, game, plain, frames):
        """Run both games, and compare them after each frame."""
        for frame, arguments in enumerate(frames):
            game.Update(*arguments)
            plain.Update(*arguments)
            assert self.shown(game) == self.shown(plain), f"in frame {frame}"


@pytest.fixture(scope="session")
def pair_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiling")
    for port in PORTS.glob("*.py"):
        shutil.copy(port, folder)
    return cache(lambda name: Pair(folder / f"{name}.py"))


@pytest.fixture
def small(tmp_path):
    """Write a port whose Update(dt, x, flag) has some lines, from line 7 of the file."""

    def write(body, start="pass", top="", parameters="dt, x, flag"):
        lines = "".join(f"        {line}\n" for line in body.splitlines())
        (tmp_path / "port.py").write_text(
            "from copy import copy; import math\n"
            "from cna_math import *; from cna_math.clr import *\n"
            f"class Game:\n    def __init__(self):\n        {start}\n"
            f"    def Update(self, {parameters}):\n{lines}{top}\n"
        )
        return tmp_path / "port.py"

    return write


@pytest.fixture
def small_pair(small):
    return lambda *arguments, **keywords: Pair(small(*arguments, **keywords))
