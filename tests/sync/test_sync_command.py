"""`cna-math sync`: what it prints, and which files it touches."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cna_math._cli import main
from cna_math.sync import replay, sync
from cna_math.sync._search import job
from cna_math.sync._stored.memory import Memory

from originals import GAMES, small_port, small_trace, start_of

LANDER = GAMES["lander"]
PLAIN = (LANDER / "plain.py").read_text("utf-8")
TRACE = str(LANDER / "trace.txt.xz")
SMALL = "class Game:\n    X = 0.0\n    def Update(self, dt):\n        self.X += G * dt\n"
PARTS = "from consts import G\n" + SMALL


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(text, *arguments):
        Path("port.py").write_bytes(text.encode())
        return main(["sync", "port.py", *arguments]), *capsys.readouterr()

    return run


def test_it_prints_a_diff_and_a_verdict_and_leaves_the_input(run):
    status, out, err = run(PLAIN, TRACE, "--output", "new/synced.py")
    assert status == 0 and out.startswith("--- port.py\n+++ port.py\n@@ ")
    assert "+Gravity = f32(112.4)\n" in out
    assert "by the rules alone, 0 of 2,000 steps differ" in err
    warning, verdict, *_ = [line for line in err.splitlines() if not line.startswith("cna-math:")]
    assert warning.startswith("Check this port on a second trace: ")
    assert verdict == "It is exact on this trace: all 2,000 frames, none of which had to be fitted."
    assert "port.py:40: if self.Position.Y >=" in err.split("Undecided")[1]
    assert Path("port.py").read_text("utf-8") == PLAIN
    assert Path("new/synced.py").read_text("utf-8") == (LANDER / "synced.py").read_text("utf-8")


def test_a_trace_that_settles_everything_needs_no_second(run, tmp_path):
    small_trace(small_port("self.X = f32(self.X + dt)"), tmp_path, 50)
    status, _, err = run(small_port("self.X += dt"), "trace.txt")
    assert status == 0 and err.endswith("all 50 frames, none of which had to be fitted.\n")
    assert "second trace" not in err


def test_long_lists_are_cut_short(run, tmp_path):
    small_trace(small_port("pass"), tmp_path, 5)
    lines = "".join(f"\n    self.X += dt * {each}.1" for each in range(30))
    status, _, err = run(small_port("if dt > 9:" + lines), "trace.txt")
    assert status == 0 and err.endswith("  and 25 more\n") and len(err.splitlines()) < 12


def test_in_place_and_to_standard_output(run):
    synced = (LANDER / "synced.py").read_text("utf-8")
    assert run(PLAIN, "-o", "-")[:2] == (0, synced)
    assert run(PLAIN, "-o", "port.py")[0] == 0 and Path("port.py").read_text("utf-8") == synced


@pytest.mark.parametrize(
    ("right", "wrong", "column"),
    [
        pytest.param("Gravity * dt", "Gravity * dt * 1.001", "Velocity.Y", marks=pytest.mark.slow),
        ("TankSize * 0.6", "TankSize * 0.5", "Fuel"),
        pytest.param("Crashes += 1", "Crashes += 2", "Crashes", marks=pytest.mark.slow),
    ],
)
def test_a_mistake_in_the_logic_is_told_from_rounding(run, right, wrong, column):
    status, _, err = run(PLAIN.replace(right, wrong), TRACE, "-o", "best.py")
    verdict, heading, *lines = err[err.index("Not in sync") :].splitlines()
    assert status == 1 and "a mistake in its logic" in verdict
    assert heading.startswith(f"{column} differs") and "more than rounding can explain" in heading
    assert any(wrong in line for line in lines[:6]) and "Departures" not in err
    assert "Spin" not in replay("best.py", TRACE).misses


def test_a_forgotten_copy_is_named(run, tmp_path):
    plain = (GAMES["patrol"] / "plain.py").read_text("utf-8")
    trace = start_of(GAMES["patrol"] / "trace.txt.xz", 400, tmp_path)
    status, _, err = run(plain, str(trace))
    verdict, line, advice = err[err.index("Not in sync") :].splitlines()[:3]
    assert status == 1 and "two names share one value" in verdict
    assert line == "  port.py:20: self.Guard = self.Post"
    assert advice.endswith("Write `Vector2(self.Post)`.")


def test_several_traces_with_different_columns(tmp_path):
    start = tmp_path / "start.txt"
    start.write_text(
        "Fuel in.dt in.turn in.burn:bool" + "\n41F00000 00000000 00000000 00000000" * 2
    )
    runs = LANDER / "trace.txt.xz", LANDER / "other.txt.xz"
    synced = sync(LANDER / "plain.py", start, *(start_of(each, 100, tmp_path) for each in runs))
    assert (synced.ok, synced.frames) == (True, 201)


def test_an_exception_in_the_port(run):
    status, out, err = run(PLAIN.replace("self.Crashes += 1", "1 / 0"), TRACE)
    assert (status, out) == (2, "")
    assert "port.py, line 80, in TouchDown: the port failed in frame" in err


def test_other_names_and_a_port_that_prints(run):
    port = "class World:\n    def Step(self):\n        print('hello')\n        self.X = 0.1\n"
    status, out, _ = run(port, "--class", "World", "--method", "Step")
    assert status == 0 and "f32(0.1)" in out and "\nhello" not in out
    assert run(port)[0] == 2


@pytest.mark.parametrize(
    "arguments", [["trace.txt"], [TRACE, "-o", TRACE], ["--why", "port.py:1", "-o", "-"]]
)
def test_bad_input(run, arguments):
    assert run(PLAIN, *arguments)[:2] == (2, "")


def test_without_libcst(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "libcst", None)
    assert run(PLAIN) == (2, "", "cna-math: sync needs libcst: pip install 'cna_math[sync]'\n")


def test_several_modules(run):
    start, end = PLAIN.index("Gravity ="), PLAIN.index("class Game")
    Path("tuning").mkdir()
    Path("tuning/__init__.py").write_text("")
    Path("tuning/numbers.py").write_text(PLAIN[start:end])
    port = PLAIN[:start] + "from tuning.numbers import *\n" + PLAIN[end:]
    status, _, err = run(port, "-o", "synced.py")
    assert status == 2 and "has to change too" in err and not Path("synced.py").exists()
    for output, result in ("a/", "a/port.py"), ("b/new.py", "b/new.py"), ("port.py", "port.py"):
        status, out, _ = run(port, "-o", output)
        assert status == 0 and "+++ tuning/numbers.py" in out
        assert replay(result, TRACE).ok


@pytest.mark.parametrize("output", ["tool/synced.py", "tool/"])
def test_a_file_that_was_not_named_is_replaced_only_by_force(run, output):
    Path("tool").mkdir()
    Path("consts.py").write_text("G = 9.8\n")
    Path("tool/consts.py").write_text("MINE = 1\n")
    status, _, err = run(PARTS, "-o", output)
    assert status == 2 and "consts.py; --force allows it" in err
    assert [each.read_text() for each in Path("tool").iterdir()] == ["MINE = 1\n"]
    assert run(PARTS, "-o", output, "--force")[0] == 0
    assert "f32(9.8)" in Path("tool/consts.py").read_text()
    assert run(PARTS, "-o", output)[0] == 0  # it has nothing to lose now


def test_a_port_that_changes_directory_does_not_move_the_output(run):
    Path("src/assets").mkdir(parents=True)
    Path("src/consts.py").write_text("G = 9.8\n")
    Path("src/game.py").write_text("import os\nos.chdir('src/assets')\n" + PARTS)
    assert main(["sync", "src/game.py", "-o", "src/game.py"]) == 0
    files = {each.as_posix(): each.read_text() for each in Path().rglob("*.py")}
    assert files.keys() == {"src/consts.py", "src/game.py"}
    assert all("f32(" in each for each in files.values())


def test_standard_output_keeps_the_encoding(monkeypatch, tmp_path, capsysbinary):
    monkeypatch.chdir(tmp_path)
    start = "# coding: cp1252\r\nNAME = 'Größe'\r\nG = 2\r\n"
    Path("port.py").write_bytes((start + SMALL).encode("cp1252"))
    assert main(["sync", "port.py", "-o", "-"]) == 0
    assert "NAME = 'Größe'\r\n".encode("cp1252") in capsysbinary.readouterr().out


@pytest.mark.parametrize(
    "loop", ["while True: pass", "while True:\n    try: dt + 1\n    except Exception: pass"]
)
def test_the_time_limit_ends_a_port_that_loops(run, monkeypatch, loop):
    monkeypatch.setattr(job, "_GRACE", 0.5)
    status, out, err = run(small_port(loop), "--time-limit", "0.1")
    assert (status, out) == (2, "")
    assert "port.py, line 1" in err and "in Update: the port was still running at the time" in err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "status", "message"),
    [("time.sleep(600)", 2, b"time limit of 1 s"), ("sum(itertools.repeat(dt))", 1, b"line 11")],
)
def test_the_time_limit_ends_a_port_that_cannot_be_interrupted(tmp_path, body, status, message):
    (tmp_path / "port.py").write_text(small_port(body, "import itertools, time"))
    command = [sys.executable, "-m", "cna_math", "sync", "port.py", "--time-limit", "1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120, check=False)
    assert done.returncode == status and message in done.stderr


def test_why_names_the_rules_the_calls_and_the_slots(run):
    status, out, _ = run(PLAIN, "--why", "port.py:60")
    assert status == 0 and out.startswith("port.py:60: lightness = 1.2 - 0.2 * self.Fuel")
    assert "With its marks: lightness = " in out and "f32(1.2)" in out
    assert "Game.FireEngine has " in out and "slots and no cut" in out


def test_why_shows_a_departure(run):
    port = small_port("# sync: a is rounded at every assignment\na = dt / 7\nself.X = a * 3")
    assert "  departure: a is rounded at every assignment\n" in run(port, "--why", "port.py:12")[1]


@pytest.mark.parametrize(
    ("place", "message"),
    [("other.py:3", "is not one of the port's files"), ("port.py:1", "has no statement")],
)
def test_why_needs_a_statement_of_the_port(run, place, message):
    status, out, err = run(small_port("self.X += dt"), "--why", place)
    assert (status, out) == (2, "") and message in err


@pytest.mark.parametrize("traces", [[], ["trace.txt"]])
@pytest.mark.parametrize("wrong", ["self.X = f32(self.X - dt)", "self.X = f32(None)"])
def test_a_result_with_another_meaning_is_not_written(run, monkeypatch, tmp_path, traces, wrong):
    right = "self.X = f32(self.X + dt)"
    small_trace(small_port(right), tmp_path, 20)
    write = Memory.modules

    def spoilt(memory, version):
        (module,) = write(memory, version)
        return (replace(module, after=module.after.replace(right.encode(), wrong.encode())),)

    monkeypatch.setattr(Memory, "modules", spoilt)
    status, out, err = run(small_port("self.X += dt"), *traces, "-o", "synced.py")
    assert (status, out) == (2, "") and not Path("synced.py").exists()
    assert "port.py, line 11: " in err and "The fault is sync's own" in err


UNTYPED = "size = [dt, Vector2(dt, dt)][self.Frame % 2] * 2\n"


def test_a_line_without_a_type_fails_unless_a_trace_shows_that_it_does_no_harm(run, tmp_path):
    port = small_port(UNTYPED + "self.X += dt")
    status, _, err = run(port)
    verdict, _, line, reason = err.splitlines()[1:]
    assert (status, verdict) == (1, "Failed: 1 line ran but could not be typed.")
    assert line.startswith("  port.py:11: size = ") and "a number and a vector" in reason
    small_trace(small_port("self.X = f32(self.X + dt)"), tmp_path, 20)
    status, _, err = run(port, "trace.txt")
    assert status == 0 and "1 line could not be typed" in err and reason in err


def test_a_line_without_a_type_does_not_fail_a_port_of_release_1_1(run):
    status, out, err = run(small_port(UNTYPED + "self.X = f32(self.X + dt)"))
    assert (status, out) == (0, "") and "port.py:11: size = " in err


def test_an_order_that_is_pythons_own_gets_a_note(run):
    status, _, err = run(small_port("self.X += sorted([dt, 0.5], key=int)[0]"))
    assert status == 0 and "port.py:11: self.X += sorted(" in err and "use clr.sort" in err
