"""Reading traces, as the recorder writes them and as people do."""

import bz2
import gzip
import lzma
import random
import struct
import tracemalloc
from collections import deque

import pytest

from cna_math.clr import f32
from cna_math.sync import TraceError
from cna_math.sync._trace.reader import Trace

from support import INF

WORDS = """\
in.dt in.jump:bool Ships[0].X Clock:double Score:int
3C88889A 00000001 41200000 0000000000000000 00000000
3C88889A 00000001 3DCCCCCD 3FE0000000000000 FFFFFFF6
3E800000 00000000 C2F6E979 3FB999999999999A 00000010
"""
DECIMALS = """\
in.dt in.jump:bool Ships[0].X Clock:double Score:int
0 False 10 0 0
0.0166667 True 0.1 0.5 -10
2.5E-01 False -123.456001 0.1 16
"""
ROWS = [
    (0, (0.0, False), (10.0, 0.0, 0)),
    (1, (f32(0.0166667), True), (f32(0.1), 0.5, -10)),
    (2, (0.25, False), (f32(-123.456), 0.1, 16)),
]
HABITS = {
    "clean": lambda text: text,
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons at the ends too": lambda text: text.replace(" ", ";").replace("\n", ";\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "aligned": lambda text: text.replace(" ", "    "),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "comments": lambda text: "# run 1\n\n// level 2\n" + text.replace("\n", "  # here\n\n"),
    "quoted": lambda text: '"' + text.strip().replace(" ", '","').replace("\n", '"\n"') + '"',
    "spreadsheet": lambda text: "sep=;\n" + text.replace(" ", ";") + ";;;;\n",
    "letter case": lambda text: (
        text.replace("in.", "IN.").replace(":int", ":Int").replace("F", "f")
    ),
    "commas in the rows alone": lambda text: text.replace(" ", ",").replace(",", " ", 4),
}


@pytest.fixture
def read(tmp_path):
    def trace_of(text):
        (tmp_path / "trace.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Trace(tmp_path / "trace.txt")

    return trace_of


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("text", [WORDS, DECIMALS], ids=["words", "decimals"])
def test_every_habit_gives_the_same_rows(read, text, habit):
    trace = read(HABITS[habit](text))
    assert repr([tuple(row) for row in trace]) == repr(ROWS) and not trace.notes
    assert [column.name for column in trace.arguments] == ["in.dt", "in.jump"]


@pytest.mark.parametrize("separator", [";", "\t"])
def test_decimal_commas(read, separator):
    header, rows = DECIMALS.replace(" ", separator).split("\n", 1)
    assert list(read(f"{header}\n{rows.replace('.', ',')}")) == ROWS


@pytest.mark.parametrize(("suffix", "library"), [("xz", lzma), ("GZ", gzip), ("bz2", bz2)])
def test_compressed_files_whole_and_cut_short(tmp_path, suffix, library):
    path = tmp_path / f"trace.txt.{suffix}"
    path.write_bytes(library.compress(WORDS.encode()))
    assert list(Trace(path)) == ROWS
    for damaged in path.read_bytes()[:-20], WORDS.encode():
        path.write_bytes(damaged)
        with pytest.raises(TraceError, match="cannot be"):
            Trace(path)


def test_arguments_may_come_last_and_be_blank_at_the_start(read):
    assert list(read("X,in.dt,Y\n1,,2\n3,0.5,4"))[1] == (1, (0.5,), (3, 4))


def test_special_values_and_wide_integers(read):
    rows = list(read("X A:uint B:long\n-Infinity 4294967295.0 -5000000000\n\u221e 0x10 0\nNaN 0 0"))
    assert [row.state for row in rows[:2]] == [(-INF, 2**32 - 1, -5_000_000_000), (INF, 16, 0)]
    assert rows[2].state[0] != rows[2].state[0]


def test_other_columns_decide_what_could_be_either(read):
    assert next(iter(read("X Y\n41200000 3F800000\n41200000 3F800000"))).state == (10, 1)
    trace = read("X Seed:int\n0.5 12345678\n1.5 12345678")
    assert next(iter(trace)).state == (0.5, 12345678)
    assert "Seed is 12345678, which could be hexadecimal or decimal" in trace.notes[0]


def test_decimal_integers_among_words_are_read_with_a_note(read):
    trace = read("X Score:int\n3F800000 0\n3F800000 10")
    assert list(trace)[1].state == (1, 10) and "Score is 10" in trace.notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "txt: the file is empty"),
        ("X\n1", "no frame"),
        ("1 2\n3 4\n5 6", ":1: '1' does not name a column"),
        ("X.__class__\n1\n2", "does not name a column"),
        ("X:half\n1\n2", "not one of float, double"),
        ("X X\n1 1\n2 2", "two columns are named X"),
        ("in.dt\n1\n2", "no field to compare"),
        ("X Y\n1 2\n\n3", ":4: line 1 names 2 columns, but this line has 1"),
        ("X Y\n1 2\n3 4\nX Y", ":4: the columns are named again"),
        ("X\n41200000\n42700000", "could be hexadecimal or decimal"),
        ("X Y\n41200000 0.5\n42700000 1.5", "X is 41200000, which could be hexadecimal"),
        ("X\n0.5\n3F800000", ":3: X is '3F800000', which is hexadecimal"),
        ("X\n3F800000\n3F8000", ":3: .* with 8 digits"),
        ("X\n3FF0000000000000\n3FF0000000000000", "put :double"),
        ("X\n0.5\n1e39", "out of range"),
        ("X,Y\n1,2\n#N/A,3\n4,5", ":3: a cell holds a spreadsheet's error, #N/A"),
        ("X;Y\n1;2\n3;#DIV/0!", "error, #DIV/0!"),
        ("X;Y\n0.5;1\n1,234;1", "neither a number"),
        ("N:int\n1\n2.5", "neither an integer"),
        ("N:int\n1\n2147483648", "out of range"),
        ("B:bool\n00000001\n00000002", "none of 0, 1"),
        ("X\n1\n2".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_refusal_names_its_cause(read, text, message):
    with pytest.raises(TraceError, match=message):
        list(read(text))


def test_a_missing_file_and_a_folder(tmp_path):
    for path, message in (tmp_path / "none", "cannot be read"), (tmp_path, "ordinary file"):
        with pytest.raises(TraceError, match=message):
            Trace(path)


@pytest.mark.parametrize(
    ("kind", "enough", "too_few"),
    [("float", [".9g", ".8e", ""], [".7g", ".3f", "g"]), ("double", [".17g", ""], [".15g"])],
)
def test_rounded_decimals_are_told_from_round_trips(read, kind, enough, too_few):
    draw = random.Random(1).uniform
    numbers = [(f32 if kind == "float" else float)(draw(-200, 200)) for _ in range(60)]

    def printed(style):
        return read("\n".join([f"X:{kind}", *(format(number, style) for number in numbers)]))

    for style in enough:
        assert [row.state[0] for row in printed(style)] == numbers
    for style in too_few:
        with pytest.raises(TraceError, match="too few digits"):
            printed(style)


def test_memory_does_not_grow_with_the_trace(read):
    rows = (struct.pack(">ff", frame / 7, 0.1).hex(" ", 4) for frame in range(30_000))
    trace = read("\n".join(["X Y", *rows]))
    tracemalloc.start()
    last, peak = deque(trace, 1)[0], tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert last.frame == 29_999 and peak < 200_000
