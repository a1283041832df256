"""The C# class that records a trace, compiled as C# 4 and run on Mono."""

import shutil
import subprocess
from pathlib import Path

import pytest

from cna_math.sync import replay
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port
from cna_math.sync._trace.reader import Trace

from support import ROOT, python

LANDER = ROOT / "examples/games/lander"
ZOO = """
from types import SimpleNamespace
from cna_math import Vector2
from cna_math.clr import TimeSpan

class Zoo:
    def __init__(self):
        self.Things = [SimpleNamespace(Position=Vector2())]
        self.Grid, self.State, self.Timer = [[0, 0]], 0, TimeSpan.Zero
        self.Clock, self.seed = 0.0, 4000000000

    def Step(self, gameTime, stick):
        self.Things[0].Position += stick
        self.Grid[0][1] += 1
        self.State = 1
        self.Timer += gameTime.ElapsedGameTime
        self.Clock = gameTime.TotalGameTime.TotalSeconds
        self.seed += 1
"""


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    if not (shutil.which("mcs") and shutil.which("mono")):
        pytest.skip("Mono is not installed")
    folder = tmp_path_factory.mktemp("recorded")
    (folder / "TraceRecorder.cs").write_text(python("-m", "cna_math", "recorder").stdout)
    sources = [
        Path(__file__).with_name("RecorderHost.cs"),
        LANDER / "Game.cs",
        LANDER / "Script.cs",
    ]
    options = ["-langversion:4", "-warnaserror", "-out:host.exe"]
    subprocess.run(["mcs", *options, "TraceRecorder.cs", *sources], cwd=folder, check=True)
    with (folder / "messages.txt").open("w") as messages:
        subprocess.run(["mono", "host.exe"], cwd=folder, stdout=messages, check=True)
    return folder


def test_the_landers_trace_has_the_originals_columns_and_start(recorded):
    ours, original = Trace(recorded / "lander.txt"), Trace(LANDER / "trace.txt.xz")
    assert ours.columns == original.columns and next(iter(ours)) == next(iter(original))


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
            "Things.Count Things[0].Position.X Things[0].Position.Y Grid[0][0] Grid[0][1] "
            "State Timer.Ticks Clock",
        ),
        ("chosen", "seed Things[0].Position.X Things[0].Position.Y"),
    ],
)
def test_a_game_with_a_game_time_replays_exactly(recorded, name, fields):
    (recorded / "zoo.py").write_text(ZOO)
    trace = recorded / f"{name}.txt"
    assert [column.name for column in Trace(trace).fields] == fields.split()
    result = replay(recorded / "zoo.py", trace, class_name="Zoo", method_name="Step")
    assert (result.first, result.frames) == (None, 100)


def test_a_path_that_is_not_there_is_named(recorded):
    gone, misspelt = (recorded / "messages.txt").read_text().splitlines()
    assert gone.startswith("Things[0].Position.X can no longer be read")
    assert misspelt == "Zoo has no field or property Sead"
