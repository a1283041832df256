"""The C# class that records a trace, compiled as C# 4 and run on Mono."""

import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest

from cna_math._cli import main
from cna_math.sync import replay
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port
from cna_math.sync._trace.reader import Trace

from support import ROOT

LANDER = ROOT / "examples/games/lander"
STORED = ROOT / "tests/data/traces"
RECORDER = files("cna_math.sync._trace") / "TraceRecorder.cs"
LEVEL = """
class Link:
    def __init__(self, links):
        self.Value, self.Next = 0, Link(links - 1) if links else None

class Game:
    def __init__(self):
        self.Tiles = [[0] * 400 for _ in range(300)]
        self.Water, self.Chain = [0.0] * 2500, Link(99)

    def Update(self, keys, extra):
        self.Tiles[len(keys)][7] += 1
        self.Water = [each + (1 if extra is None else extra.Value) for each in self.Water]
"""


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    if not (shutil.which("mcs") and shutil.which("mono")):
        pytest.skip("Mono is not installed")
    folder = tmp_path_factory.mktemp("recorded")
    sources = [
        RECORDER,
        Path(__file__).with_name("RecorderHost.cs"),
        STORED / "Raid.cs",
        LANDER / "Game.cs",
        LANDER / "Script.cs",
    ]
    options = ["-langversion:4", "-warnaserror", "-out:host.exe"]
    subprocess.run(["mcs", *options, *sources], cwd=folder, check=True)
    with (folder / "messages.txt").open("w") as messages:
        subprocess.run(["mono", "host.exe"], cwd=folder, stdout=messages, check=True)
    return folder


def numbers(trace):
    return [column.name for column in Trace(trace).fields if column.kind != "object"]


def test_the_command_prints_the_recorder(capsys):
    assert main(["recorder"]) == 0
    assert capsys.readouterr().out == RECORDER.read_text("utf-8")


def test_the_landers_trace_has_the_originals_columns_and_start(recorded):
    ours, original = Trace(recorded / "lander.txt"), Trace(LANDER / "trace.txt.xz")
    assert (ours.arguments, ours.fields) == (original.arguments, original.fields)
    assert next(iter(ours)).state == next(iter(original)).state


def test_the_landers_port_follows_its_trace_as_far_as_monos_rounding_allows(recorded):
    port, trace = Port(LANDER / "plain.py"), Trace(recorded / "lander.txt")
    with port.loaded() as module:
        for row, values, _ in run_frames(port, port.make_game(module), trace, single=True):
            assert values == pytest.approx(row.state, abs=1e-4)
    assert row.frame == 300


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        (
            "all",
            "Things.Count Grid.Length Grid[0].Length Grid[0][0] Grid[0][1] State Timer.Ticks Clock "
            "Things[0].Position.X Things[0].Position.Y",
        ),
        ("chosen", "seed Things.Count Things[0].Position.X Things[0].Position.Y"),
    ],
)
def test_a_game_with_a_game_time_replays_exactly(recorded, name, fields):
    trace = recorded / f"{name}.txt"
    assert numbers(trace) == fields.split()
    result = replay(STORED / "zoo.py", trace, class_name="Zoo", method_name="Step")
    assert (result.first, result.frames) == (None, 100)


def test_private_fields_are_recorded_as_in_the_stored_trace(recorded):
    ours, stored = Trace(recorded / "raid.txt"), Trace(STORED / "raid-2.txt")
    assert ours.columns == stored.columns and list(ours) == list(stored)


def test_graphics_and_what_never_changes_are_left_out(recorded):
    names = " ".join(numbers(recorded / "raid.txt"))
    assert "enemies[2]._Enemy__age" in names and "tiles[14][99]" in names
    assert not any(word in names for word in ("Uses", "gravity", "random", "tiles[14][98]"))


@pytest.mark.parametrize(
    ("name", "kept", "dropped"),
    [
        ("chosen", ["enemies[1].Position.X", "target.Health"], ["enemies[0]", "trail[", "Score"]),
        ("without", ["enemies[0].Health", "trail[0].X"], ["shield", "tiles", "age"]),
    ],
)
def test_paths_choose_and_names_leave_out(recorded, name, kept, dropped):
    trace = recorded / f"raid-{name}.txt"
    names = " ".join(numbers(trace))
    assert all(each in names for each in kept) and not any(each in names for each in dropped)
    assert replay(STORED / "raid.py", trace).ok


def test_a_big_array_a_long_chain_and_arguments_that_vary(recorded):
    trace, port = recorded / "level.txt", recorded / "level.py"
    port.write_text(LEVEL)
    assert replay(port, trace).ok
    tiles = [name for name in numbers(trace) if name.startswith("Tiles[") and name[-1] == "]"]
    assert tiles == ["Tiles[0][7]", "Tiles[2][7]", "Tiles[1][7]"]
    assert trace.read_text().count("frame 2 ") == 3 and "are not followed" in trace.read_text()


def test_a_path_that_is_not_there_is_named(recorded):
    misspelt, text, hidden = (recorded / "messages.txt").read_text().splitlines()
    assert misspelt == "Zoo has no field or property Sead"
    assert text == "Title leads to no number" and "WithPrivateFields" in hidden
