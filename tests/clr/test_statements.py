"""Every recorded statement and method can be ported exactly."""

import re
from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest

import cna_math
from cna_math import Quaternion, Vector2, Vector3, Vector4, clr
from cna_math.clr import f32

from support import ORACLE, bits

INTEGERS = ("Count", "Big", "Flag")
Recording = namedtuple("Recording", "reads writes cases")


def blocks(path):
    """The text that follows each statement in a file."""
    found = re.split("^statement ", path.read_text("utf-8"), flags=re.M)[1:]
    return dict(block.split("\n", 1) for block in found)


def recordings(name):
    found = {}
    for body, text in blocks(ORACLE / name).items():
        reads, writes, *cases = filter(None, text.splitlines())
        found[body] = Recording(reads.split()[1:], writes.split()[1:], cases)
    return found


STATEMENTS, METHODS = recordings("statements.txt"), recordings("methods.txt")
PORTS = blocks(Path(__file__).with_name("statement_ports.txt"))
PORTS |= blocks(Path(__file__).with_name("method_ports.txt"))


class Fields(dict):
    """The recorded class: its fields, and its properties and methods."""

    def __missing__(self, name):
        if name == "Area":
            return self["X"] * self["Y"]
        return self[f"A{name[1]}"] if name in ("P2", "P3") else self.methods()[name]

    def __setitem__(self, name, value):
        super().__setitem__({"P2": "A2", "P3": "A3"}.get(name, name), value)

    def push(self, a, *pairs):
        for total, factor in pairs:
            self[total] = f32(self[total] + a * self[factor])

    def methods(self):
        return {
            "Call": lambda: None,
            "Take": lambda v: None,
            "Touch": lambda v: None,
            "Same": lambda a: a,
            "Mul": lambda a, b: a * b,
            "MulLocal": lambda a, b: a * b,
            "MulCast": lambda a, b: f32(a * b),
            "Scale": lambda v, s: v * s,
            "CallScale": lambda v, s: v * s,
            "Grow": lambda a, b: (None, f32(a + b * b)),
            "Push": lambda a: self.push(a, "RY"),
            "PushTwo": lambda a: self.push(a, "RY", "SZ"),
        }


def values(names, text):
    for name, field in zip(names, text.split("|"), strict=True):
        numbers = np.frombuffer(bytes.fromhex(field), ">i4" if name in INTEGERS else ">f4").tolist()
        four = Quaternion if name.endswith("Q") else Vector4
        yield name, {2: Vector2, 3: Vector3, 4: four}.get(len(numbers), lambda one: one)(*numbers)


def share_wrong(recording, port):
    code, wrong = compile(port, "port", "exec"), 0
    for before, after in (case.split("=>") for case in recording.cases):
        fields = Fields(values(recording.reads, before))
        exec(code, vars(cna_math) | vars(clr) | {"clr": clr}, fields)
        results = [(fields[name], value) for name, value in values(recording.writes, after)]
        assert not any(type(got).__name__.startswith("Wide") for got, _ in results)
        wrong += any(bits(got * 1.0) != bits(value * 1.0) for got, value in results)
    return wrong / len(recording.cases)


def test_all_are_there():
    assert (len(STATEMENTS), len(METHODS)) == (35, 110)


@pytest.mark.parametrize("statement", STATEMENTS)
def test_the_port_of_a_statement_is_exact(statement):
    assert share_wrong(STATEMENTS[statement], PORTS[statement]) == 0


@pytest.mark.parametrize("method", METHODS, ids=range(len(METHODS)))
def test_the_port_of_a_method_is_exact(method):
    assert share_wrong(METHODS[method], PORTS[method]) == 0


def test_rounding_each_operator_is_not():
    assert share_wrong(STATEMENTS["Pos += Vel * dt;"], "Pos += Vel * dt") > 0.25
