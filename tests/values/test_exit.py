"""The end of a bare interpreter, whose last collection frees values after the module is gone."""

import pickle

import pytest

from support import python, samples, some_slow

# `Optional` caches the class in a cycle that only the last collection frees.
PROGRAM = """
import pickle, sys
from typing import Optional
from cna_math import *

value = pickle.loads(bytes.fromhex(sys.argv[1]))
derived = type("Derived", (type(value),), {})
class Player:
    held = value
    subclassed = derived.__new__(derived)
    method, constant = Vector3.Normalize, Vector3.Up
    def __del__(self, value=value, box=BoundingBox()):
        box.Min, box.Max = box.Max * 2, -box.Min
        box.Intersects(box), hash(box), list(box), hash(value), value == value
Player.subclassed.owner = Player.instance = Player()
def hit(player: Optional[Player]): pass
assert "numpy" not in sys.modules
"""
QUICK = ("Vector3", "BoundingBox", "Curve")


@pytest.mark.parametrize("name", some_slow(samples(), QUICK))
def test_a_value_in_a_cycle_outlives_the_module(name):
    done = python("-X", "dev", "-c", PROGRAM, pickle.dumps(samples()[name]).hex())
    assert (done.returncode, done.stderr) == (0, "")
