"""Corpus files as people save them, and as they break."""

import io
import itertools
import tracemalloc
from pathlib import Path

import pytest

from cna_math import conformance

from support import ORACLE

DOT = "member Vector2.Dot(Vector2, Vector2)\n"
CASE = "3F800000 40000000 | 40400000 40800000 => 41300000\n"
SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "lower case": str.lower,
    "upper case": str.upper,
    "tabs": lambda text: text.replace(" ", "\t"),
    "trailing spaces and blank lines": lambda text: "\n" + text.replace("\n", "  \n\n"),
    "no last newline": str.rstrip,
}


def contents(text):
    cases = conformance.read(io.BytesIO(text.encode()))
    return [(case.member, case.operands, case.results) for case in cases]


@pytest.mark.parametrize("save", SAVED.values(), ids=list(SAVED))
@pytest.mark.parametrize("name", ["matrix-444", "bounding-sphere-445", "members/Curve"])
def test_saving_changes_nothing(name, save):
    text = (ORACLE / f"{name}.txt").read_text()
    assert contents(save(text)) == contents(text)


BROKEN = {
    "empty": ("", ":1: the file has no cases"),
    "only comments": ("# nothing\n", "no cases"),
    "cut short": (DOT + CASE + CASE[:20], ":3: no `=>`"),
    "too few words": (DOT + CASE[9:], ":2: operand `Vector2 value1`"),
    "too few operands": (DOT + CASE[20:], ":2: wrong number of operands"),
    "not a word": (DOT + CASE.replace("413", "41G"), ":2: result"),
    "no member": (CASE, ":1: expected a `member`"),
    "unknown member": ("member Vector2.Dott(Vector2, Vector2)\n", "nearest is Vector2.Dot("),
    "unknown op": ("case a\nop divide\n", ":2: in case 'a': unknown op"),
    "no result": ("case a\npoint 00000000 00000000 00000000\n", ":1: case 'a' is cut short"),
    "bad enum": ("member Curve.get_PreLoop()\n00000009 00000000 => 00000009\n", ":2: "),
    "long line": (DOT + "0" * 1_000_001, ":2: the line is over 1,000,000 characters"),
    "UTF-16": (
        (DOT + CASE).encode("utf-16"),
        ":1: this is UTF-16 or binary data; save it as UTF-8",
    ),
}


@pytest.mark.parametrize(("data", "message"), BROKEN.values(), ids=list(BROKEN))
def test_a_broken_file_gets_one_line(cli, data, message):
    Path("corpus.txt").write_bytes(data.encode() if isinstance(data, str) else data)
    status, out, err = cli("verify", "corpus.txt")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("cna-math: corpus.txt:") and message in err


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_an_unreadable_file(cli, name):
    run = cli("verify", name)
    assert run.status == 2 and run.err.startswith(f"cna-math: {name}: cannot be read")


class Endless(io.RawIOBase):
    def __init__(self, parts):
        self.parts = parts

    def readable(self):
        return True

    def readinto(self, buffer):
        part = next(self.parts)
        buffer[: len(part)] = part
        return len(part)


def test_an_endless_line_is_refused():
    with pytest.raises(conformance.CorpusError, match="over 1,000,000"):
        conformance.verify(io.BufferedReader(Endless(itertools.repeat(b"0" * 1000))))


@pytest.mark.slow
def test_memory_stays_flat_even_when_all_fail():
    def peak(count):
        wrong = itertools.repeat(CASE.replace("413", "414").encode())
        stream = io.BufferedReader(Endless(itertools.chain([DOT.encode()], wrong)))
        tracemalloc.start()
        assert conformance.verify(itertools.islice(conformance.read(stream), count)).total.wrong
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(300) + 20_000 > peak(3000)
