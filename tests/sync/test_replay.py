"""Replaying a port against a trace."""

import sys
from pathlib import Path
from textwrap import dedent

import pytest

from cna_math.sync import Difference, PortError, TraceError, replay

from support import ROOT

COUNTER = """
class Game:
    X = 0.0
    def Update(self, step):
        self.X += step
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Write a port, a trace and any other modules, and replay them."""
    monkeypatch.chdir(tmp_path)

    def run(port, trace, path="port.py", **modules):
        for name, text in {path: port, "trace.txt": trace, **modules}.items():
            file = Path(name if "." in name else f"{name}.py")
            file.parent.mkdir(exist_ok=True)
            file.write_text(dedent(text))
        return replay(path, "trace.txt")

    return run


def test_a_plain_port_drifts():
    lander = ROOT / "examples/games/lander"
    result = replay(lander / "plain.py", lander / "trace.txt.xz")
    assert (result.ok, result.first.frame, result.first.column) == (False, 3, "Fuel")
    assert (result.frames, result.exact_steps, result.misses["Spin"]) == (2000, 1330, 394)


def test_one_wrong_step_is_one_miss(run):
    assert run(COUNTER, "in.step X\n0 0\n1 1\n2 3").ok
    result = run(COUNTER, "in.step X\n0 0\n1 1\n1 2.5\n1 3.5")
    assert result.first == Difference(2, "X", 2.5, 2.0)
    assert (result.frames, result.exact_steps, result.misses) == (3, 2, {"X": 1})


def test_a_wrong_start_is_frame_zero(run):
    result = run(COUNTER, "in.step X\n0 5\n1 6")
    assert (result.first.frame, result.exact_steps) == (0, 1)


def test_the_sign_of_zero_counts_where_the_trace_gives_it(run):
    port = COUNTER.replace("+= step", "= -0.0")
    assert not run(port, "in.step X\n00000000 00000000\n00000000 00000000").ok
    assert run(port, "in.step X\n0 0\n0 0").ok
    assert not run(port, "in.step X\n0 0\n0 -0\n0 0").ok


def test_any_nan_is_any_other_and_an_overflow_is_infinity(run):
    port = COUNTER.replace("+= step", "= step * 1e300")
    assert run(port, "in.step X\n00000000 00000000\n7FC00000 FFC00001\n3F800000 7F800000").ok


def test_a_difference_that_lost_digits_explain_is_not_blamed_on_the_port(run):
    port = COUNTER.replace("+= step", "= step / 3")
    with pytest.raises(TraceError, match=r"0\.333 have too few digits"):
        run(port, "in.step X\n0 0\n1 0.333")
    assert "too few digits" in run(port, "in.step X\n0 0\n2 0.666666687\n1 0.333").notes[0]


def test_every_kind_of_field_is_read_and_put_right(run):
    port = """
    import enum
    from cna_math import Matrix
    from cna_math.clr import TimeSpan
    class Mode(enum.Enum):
        Walk, Run = 0, 1
    class Game:
        Shared = 0
        def __init__(self):
            self.Mode, self.World, self.Timer = Mode.Walk, Matrix(), TimeSpan()
            self.Grid, self.from_, self.Key = [[0, 0]], 0, "a"
        Twice = property(lambda self: 2 * Game.Shared)
        def Update(self):
            assert isinstance(self.Mode, Mode)
    """
    header = "Mode:int World.Translation.X Timer.Ticks:long Grid[0][1]:int Grid.Count:int"
    header += " from:int Key:int Shared:int Twice:int"
    result = run(port, header + "\n1 2 3 4 1 5 98 6 12" * 3)
    assert result.first == Difference(0, "Mode", 1, 0) and result.exact_steps == 2


def test_dotted_arguments_become_objects(run):
    port = """
    from cna_math import Color, Point, Quaternion, Rectangle, Vector2, Vector3
    class Game:
        Clock = 0.0
        def Update(self, time, stick, cell, aim, turn: Quaternion, box, tint, pad):
            assert (stick, cell, aim) == (Vector2(1, 2), Point(3, 4), Vector3(5, 6, 7))
            assert (turn, box) == (Quaternion.Identity, Rectangle(1, 2, 3, 4))
            assert tint == Color(9, 0, 0, 0) and pad.Keys == [True]
            self.Clock = time.TotalGameTime.TotalSeconds + time.ElapsedGameTime.TotalSeconds
    """
    names = "t.TotalGameTime.Ticks:long t.ElapsedGameTime.Ticks:long s.X s.Y c.X:int c.Y:int"
    names += " a.X a.Y a.Z q.X q.Y q.Z q.W b.X:int b.Y:int b.Width:int b.Height:int"
    names += " k.PackedValue:uint pad.Keys[0]:bool"
    header = " ".join(f"in.{name}" for name in names.split())
    row = "5000000 2500000 1 2 3 4 5 6 7 0 0 0 1 1 2 3 4 9 1"
    assert run(port, f"{header} Clock\n{row} 0\n{row} 0.75").ok


def test_dotted_arguments_stay_apart_for_a_method_that_takes_them_so(run):
    port = COUNTER.replace("step):", "step, other):")
    assert run(port, "in.s.X in.s.Y X\n0 0 0\n1 2 1").ok


def test_arguments_in_another_order_go_by_name(run):
    port = COUNTER.replace("step):", "step, other):")
    assert run(port, "in.other in.step X\n0 0 0\n1 2 2").ok


def test_each_run_has_fresh_modules_and_leaves_none_behind(run):
    port = """
    class Game:
        X = 0
        def Update(self):
            import tally
            tally.count += 1
            self.X = tally.count
    """
    path = sys.path[:]
    assert run(port, "X\n0\n1\n5\n3", tally="count = 0").exact_steps == 2
    assert run(port, "X\n0\n8", tally="count = 7").ok
    assert "tally" not in sys.modules and sys.path == path


@pytest.mark.parametrize("path", ["my port.v2.py", "struct.py", "port.txt"])
def test_a_port_may_have_any_name(run, path):
    assert run(COUNTER, "in.s X\n0 0\n1 1", path).ok and sys.modules["struct"].pack


def test_a_port_that_changes_the_current_folder_leaves_it_as_it_was(run, tmp_path):
    assert run("import os; os.chdir('..')" + COUNTER, "in.s X\n0 0\n1 1").ok
    assert Path.cwd() == tmp_path


def test_a_port_in_a_package(run):
    modules = {"game/__init__.py": "", "game/base.py": COUNTER}
    assert run("from .base import Game", "in.s X\n0 0\n1 1", "game/port.py", **modules).ok


@pytest.mark.parametrize(
    ("port", "message"),
    [
        ("class Other: pass", "has no class Game"),
        ("class Game: pass", "has no method Update"),
        ("def (", r"while it was loaded with SyntaxError.*line 1"),
        ("raise SystemExit(0)", "port.py, line 1.*SystemExit"),
        (COUNTER.replace("step):", "):"), r"Update\(\) does not take .* \(step\)"),
        (COUNTER.replace("X", "x"), "frame 0, the port has no X: its Game has no X, only x"),
        (COUNTER.replace("+= step", "= [step]"), "frame 1, X is a list"),
        (COUNTER.replace("+= step", "+= 1 / step"), "line 5, in Update.* frame 2 with ZeroDiv"),
    ],
)
def test_a_broken_port_is_explained(run, port, message):
    with pytest.raises(PortError, match=message):
        run(port, "in.step X\n0 0\n1 1\n0 1")


def test_an_exception_is_placed_in_the_module_that_raised_it(run):
    with pytest.raises(PortError, match=r"base\.py, line 5") as caught:
        run("from base import Game", "in.s X\n0 0\n0 0", base=COUNTER.replace("+=", "/="))
    assert caught.value.frame == 1 and isinstance(caught.value.__cause__, ZeroDivisionError)
