"""Reading version 2 of the trace format."""

import tracemalloc
from collections import deque

import pytest

from cna_math.sync import TraceError
from cna_math.sync._trace.reader import Trace

TEXT = """\
trace 2
column 1 in.dt -
column 2 Shells.Count:int 00000000
frame 1 1=3F000000
column 3 Shells[0]:object -
column 4 Shells[0].Fuse -
column 5 Target:object null
column 6 Won:bool 00000000
frame 2 2=00000001 3=Shell
frame 2 4=3FC00000 5=@Shells[0]
frame 3
frame 4 2=00000000 3=- 4=- 5=null 6=00000001
"""
ROWS = [
    (0, (None,), (0, None, None, "null", False)),
    (1, (0.5,), (0, None, None, "null", False)),
    (2, (0.5,), (1, "Shell", 1.5, "@Shells[0]", False)),
    (3, (0.5,), (1, "Shell", 1.5, "@Shells[0]", False)),
    (4, (0.5,), (0, None, None, "null", True)),
]
HABITS = {
    "clean": lambda text: text,
    "tabs": lambda text: text.replace(" ", "\t "),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "comments": lambda text: "# run 1\n\n" + text.replace("\n", "  // here\n\n"),
    "letter case": lambda text: (
        text.replace("trace", "Trace").replace("col", "COL").replace("fr", "Fr").replace("3F", "3f")
    ),
    "marked": lambda text: text.replace("=0000000", "=0x"),
}


@pytest.fixture
def read(tmp_path):
    def trace_of(text):
        (tmp_path / "trace.txt").write_bytes(text.encode())
        return Trace(tmp_path / "trace.txt")

    return trace_of


@pytest.mark.parametrize("habit", HABITS)
def test_every_habit_gives_the_same_rows(read, habit):
    trace = read(HABITS[habit](TEXT))
    assert repr([tuple(row) for row in trace]) == repr(ROWS) and not trace.notes


def test_a_column_whose_line_is_deleted_is_left_out_with_a_note(read):
    trace = read(TEXT.replace("column 6", "# column 6"))
    assert [row.state for row in trace] == [row[2][:-1] for row in ROWS]
    assert len(trace.notes) == 1 and "left out" in trace.notes[0]


def test_a_table_may_have_a_column_called_trace(read):
    assert read("trace X\n1 2\n3 4").version == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("trace 2", "trace 3", ":1: this release reads `trace 2`"),
        ("frame 3", "trace 2", ":11: a second trace begins"),
        ("frame 3", "3 4", ":11: '3 4' is neither"),
        ("frame 3\n", "", ":11: frame 3 should come next"),
        ("frame 1 ", "frame 0 ", ":4: frame 1 should come next"),
        ("frame 3", "frame", ":11: frame 3 should come next"),
        ("frame", "#", "there is no frame"),
        ("column 6", "column 5", ":8: two columns have the number 5"),
        ("Won:bool", "Shells[0].Fuse", "two columns are named"),
        ("Won:bool", "Won:half", "not one of float"),
        ("Won:bool", "__class__", "does not name a column"),
        ("4=3FC00000", "4=3FC0", r":10: Shells\[0\].Fuse is '3FC0', but .* 8 digits"),
        ("4=3FC00000", "4=1.5", "is in hexadecimal"),
        ("4=3FC00000", "4", "'4' is not a column's number"),
        ("6=00000001", "6=00000002", "none of 0, 1"),
        ("@Shells[0]", "@__dict__", "not a class, null, or @ and a path"),
    ],
)
def test_a_refusal_names_its_cause(read, old, new, message):
    with pytest.raises(TraceError, match=message):
        list(read(TEXT.replace(old, new)))


def test_a_game_in_which_nothing_changed(read):
    with pytest.raises(TraceError, match="no field to compare"):
        read("trace 2\ncolumn 1 in.dt -\nframe 1 1=3F000000")


def test_memory_does_not_grow_with_the_trace(read):
    frames = (f"frame {frame} 1={frame:08X}" for frame in range(1, 10_000))
    trace = read("\n".join(["trace 2", "column 1 N:int 00000000", *frames]))
    tracemalloc.start()
    last, peak = deque(trace, 1)[0], tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert last.state == (9999,) and peak < 200_000
