"""The porting guide's table, against the recorded statements."""

import re

import numpy as np
import pytest

import cna_math
from cna_math import Vector2, Vector3, clr

from support import ORACLE, ROOT, bits

GUIDE = (ROOT / "docs" / "porting.md").read_text("utf-8")
PORTS = dict(re.findall(r"^\| `(.+;)` \| `(.+)` \|$", GUIDE, re.MULTILINE))
BLOCKS = [each.splitlines() for each in (ORACLE / "statements.txt").read_text().split("statement ")]
STATEMENTS = {block[0]: block[1:] for block in BLOCKS[1:]}


def values(names, text):
    for name, field in zip(names.split()[1:], text.split("|"), strict=True):
        numbers = np.frombuffer(bytes.fromhex(field), ">i4" if name == "Count" else ">f4").tolist()
        yield name, {2: Vector2, 3: Vector3}.get(len(numbers), lambda one: one)(*numbers)


def share_wrong(statement, port):
    reads, writes, *cases = STATEMENTS[statement]
    wrong = 0
    for before, after in (case.split("=>") for case in cases):
        names = vars(cna_math) | {"clr": clr, "f32": clr.f32, "wide": clr.wide}
        names.update(values(reads, before))
        exec(port, names)
        wrong += any(bits(names[name]) != bits(value) for name, value in values(writes, after))
    return wrong / len(cases)


def test_there_are_35():
    assert len(STATEMENTS) == 35


@pytest.mark.parametrize("statement", STATEMENTS)
def test_the_port_is_exact(statement):
    assert share_wrong(statement, PORTS[statement]) == 0


def test_rounding_each_operator_is_not():
    assert share_wrong("Pos += Vel * dt;", "Pos += Vel * dt") > 0.25
