"""`clr.struct`, and what copies of `clr`'s classes keep."""

import copy
import pickle
from dataclasses import dataclass

import pytest

from cna_math import BoundingFrustum, GameTime, Matrix, Vector2, clr


@clr.struct
class Inner:
    __slots__ = ("Left",)

    def __init__(self, left):
        self.Left = left


@clr.struct
class Outer:
    def __init__(self):
        self.Timer, self.Position, self.Count = Inner(1.5), Vector2(1, 2), 3
        self.Trail, self.View = [Vector2()], BoundingFrustum(Matrix.Identity)


def test_a_copy_has_its_own_structs_and_shares_objects():
    first = Outer()
    second = copy.copy(first)
    assert second == first and hash(second) == hash(first)
    assert second.Trail is first.Trail and second.View is first.View
    second.Timer.Left = second.Position.X = second.Count = 9
    assert (first.Timer.Left, first.Position.X, first.Count) == (1.5, 1, 3)


def test_equality_is_by_fields_and_by_the_identity_of_a_list():
    assert Inner(1) == Inner(1) != Inner(2) and Inner(1) != 1 and Outer() != Outer()


def test_a_class_keeps_its_own_equality():
    @clr.struct
    @dataclass
    class Tile:
        X: int
        Marks: list

    assert Tile(1, []) == Tile(1, []) and len({Tile(1, ()), Tile(1, ())}) == 1


def test_it_takes_only_a_class():
    with pytest.raises(TypeError, match="decorates a class"):
        clr.struct("<f")


def test_importing_everything_does_not_hide_pythons_struct():
    names = {}
    exec("import struct\nfrom cna_math.clr import *", names)
    assert names["struct"].calcsize("<f") == 4


class Lap(clr.TimeSpan):
    def __init__(self, driver):
        super().__init__(5)
        self.driver = driver


class Split(clr.TimeSpan):
    __slots__ = ("driver",)


class Clock(GameTime):
    pass


@pytest.mark.parametrize("make", [lambda: Lap("b"), lambda: Split(5), Clock])
def test_a_subclass_keeps_its_attributes(make):
    value = make()
    value.driver = "a"
    pickles = [pickle.loads(pickle.dumps(value, protocol)) for protocol in (0, 5)]
    for twin in copy.copy(value), copy.deepcopy(value), *pickles:
        assert (type(twin), twin.driver, repr(twin)) == (type(value), "a", repr(value))
