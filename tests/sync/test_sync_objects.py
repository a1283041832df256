"""Sync on traces of version 2, in which items come and go."""

import struct
from itertools import islice

import pytest

from cna_math import Vector2
from cna_math.sync import replay, sync
from cna_math.sync._replay.arguments import updater
from cna_math.sync._replay.port import Port
from cna_math.sync._trace.reader import Trace

from originals import GAMES, first_miss
from support import ROOT

STORED = ROOT / "tests/data/traces"
SPARKS = """
class Spark:
    def __init__(self, speed):
        self._height, self._speed, self._life = 0.0, speed, 9

    def Fly(self, dt):
        self._speed -= self._height * 0.37 * dt
        self._height += self._speed * dt * 1.3
        self._life -= 1


class Game:
    def __init__(self):
        self._sparks = []

    def Update(self, dt, turn, burn):
        if burn:
            self._sparks.append(Spark(turn * 3.1 + 0.7))
        for spark in self._sparks:
            spark.Fly(dt)
        self._sparks = [spark for spark in self._sparks if spark._life > 0]
"""


def cells(path, value, homes):
    """The heading and the word of all that a value leads to, as the C# recorder has them."""
    if path == "Clock":
        yield "Clock:double", struct.pack(">d", value).hex()
    elif isinstance(value, float):
        yield path, struct.pack(">f", value).hex()
    elif isinstance(value, int):
        yield f"{path}:{'bool' if type(value) is bool else 'int'}", struct.pack(">i", value).hex()
    elif isinstance(value, Vector2):
        yield from (*cells(f"{path}.X", value.X, homes), *cells(f"{path}.Y", value.Y, homes))
    elif isinstance(value, list):
        yield from cells(f"{path}.Count", len(value), homes)
        for index, item in enumerate(value):
            yield from cells(f"{path}[{index}]", item, homes)
    elif value is None or homes.setdefault(id(value), path) != path:
        yield f"{path}:object", "null" if value is None else f"@{homes[id(value)]}"
    elif not type(value).__module__.startswith("cna_math"):
        if path:
            yield f"{path}:object", type(value).__name__
        for name, part in vars(value).items():
            yield from cells(f"{path}.{name.lstrip('_')}".lstrip("."), part, homes)


def record(port, inputs, frames, path):
    """Write all of a port's state, as it runs on the arguments of another trace."""
    port, inputs = Port(port), Trace(inputs)
    lines, numbers, before = ["trace 2"], {}, {}
    with port.loaded() as module:
        game = port.make_game(module)
        update = updater(port, game, inputs)
        for row in islice(inputs, frames + 1):
            if row.frame:
                update(*row.arguments)
            now = dict(cells("", game, {}))
            for column, value in zip(inputs.arguments, row.arguments, strict=True):
                now.update(cells(column.name, value, {}))
            for name in [each for each in now if each not in numbers]:
                numbers[name] = len(numbers)
                lines.append(f"column {numbers[name]} {name} {'-' if row.frame else now[name]}")
            changed = [name for name in numbers if now.get(name) != before.get(name)]
            if row.frame:
                changes = " ".join(f"{numbers[name]}={now.get(name, '-')}" for name in changed)
                lines.append(f"frame {row.frame} {changes}")
            before = now
    path.write_text("\n".join(lines))
    return path


def test_a_rounding_that_only_the_items_show_is_found(tmp_path):
    (tmp_path / "plain.py").write_text(SPARKS)
    by_rules = sync(tmp_path / "plain.py").source
    departing = by_rules.replace("self._speed * dt *", "f32(self._speed * dt) *")
    assert departing != by_rules
    (tmp_path / "original.py").write_text(departing)
    trace = record(tmp_path / "original.py", GAMES["lander"] / "trace.txt.xz", 150, tmp_path / "t")
    assert first_miss(by_rules, trace, tmp_path)
    synced = sync(tmp_path / "plain.py", trace)
    assert synced.ok and first_miss(synced.source, trace, tmp_path) is None


@pytest.mark.slow
def test_a_wrong_length_is_a_mistake_in_logic(tmp_path):
    port = (STORED / "raid.py").read_text().replace("len(self.trail) > 3", "len(self.trail) > 4")
    (tmp_path / "port.py").write_text(port)
    (mismatch,) = sync(tmp_path / "port.py", STORED / "raid-2.txt").mismatches
    assert (mismatch.column, mismatch.is_logic) == ("trail.Count", True)


@pytest.mark.slow
def test_a_game_fitted_item_by_item_is_exact_on_its_recorded_traces(tmp_path):
    folder = GAMES["salvage"]
    trace = record(folder / "synced.py", folder / "trace.txt.xz", 300, tmp_path / "items.txt")
    assert any(name.startswith("Bullets[*]") for name in replay(folder / "plain.py", trace).misses)
    synced = sync(folder / "plain.py", trace)
    assert synced.ok and first_miss(synced.source, folder / "other.txt.xz", tmp_path) is None
