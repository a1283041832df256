"""`cna-math replay`."""

from pathlib import Path

import pytest

from cna_math._cli import main
from cna_math.sync._replay.drift import Drift
from cna_math.sync._replay.port import Port
from cna_math.sync._trace.reader import Trace

PORT = """
class World:
    X, Y, Hits = 0.0, 0.0, 0
    def Step(self, step):
        self.X += step
"""
NAMES = ["--class", "World", "--method", "Step"]


@pytest.fixture
def replay(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(rows, *options, trace="trace.txt"):
        Path("port.py").write_text(PORT)
        Path(trace).write_text("in.step X Y Hits:int\n0 0 0 0\n" + rows)
        return main(["replay", "port.py", trace, *NAMES, *options]), *capsys.readouterr()

    return run


def test_in_sync(replay):
    text = "port.py is in sync with trace.txt.\n1 of 1 single steps are exact (100%).\n"
    assert replay("1 1 0 0") == (0, text, "")


def test_out_of_sync(replay):
    status, out, _ = replay("1 1 0 0\n1 2.00000048 0 1\n0 2.00000048 0 2")
    assert status == 1
    assert out.splitlines()[2:] == [
        "The first difference is in frame 2, in X:",
        "  trace  2.0000005  40000002",
        "  port   2.0        40000000  (2 ulps away)",
        "",
        "1 of 3 single steps are exact (33.3%).",
        "Misses by column:",
        "  Hits  2",
        "  X     1",
    ]


def test_trouble_is_status_two(replay):
    message = "cna-math: trace.txt:3: line 1 names 4 columns, but this line has 3\n"
    assert replay("1 1 0") == (2, "", message)
    assert main(["replay", "none.py", "trace.txt"]) == 2


@pytest.mark.parametrize(
    ("rows", "name", "start"),
    [
        ("1 1 0 0", "a.png", b"\x89PNG"),
        ("1 2 NaN 0\n1 Infinity 0 3", "a.SVG", b"<?xml"),
    ],
)
def test_a_plot(replay, rows, name, start):
    pytest.importorskip("matplotlib")
    assert not replay(rows, "--plot", name)[2]
    assert Path(name).read_bytes().startswith(start)


def test_a_plot_replaces_no_input(replay):
    for name in "trace.png", "port.py", "notes.txt":
        assert replay("1 1 0 0", "--plot", name, trace="trace.png")[0] == 2
    assert Path("trace.png").read_text().startswith("in.step")
    assert Path("port.py").read_text() == PORT


def test_a_long_drift_keeps_each_spans_greatest_error(replay):
    replay("".join(f"0 0 {7 if frame == 1001 else 0} 0\n" for frame in range(1, 5000)))
    drift = Drift(Port("port.py", "World", "Step"), Trace("trace.txt"))
    assert (drift.span, drift.first_frames) == (32, {"Y": 1001})
    assert drift.curve("Y") == [7 if point == 1001 // 32 else 0 for point in range(157)]
