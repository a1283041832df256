"""`System.Math`, C#'s integers and `System.Random`."""

import copy
import math
import pickle
import random
import struct
from fractions import Fraction

import pytest

from cna_math import ArgumentOutOfRangeException, clr

from support import INF, NAN, ORACLE

LEAST = -(2**31)
X87_PI = Fraction(0xC90FDAA22168C234C, 2**66)


def x87_sine(angle, quarter_turns=0):
    """By exact arithmetic: reduce by the 66-bit pi, and sum the series."""
    turns = round(Fraction(angle) / (X87_PI / 2))
    rest, quadrant = Fraction(angle) - turns * X87_PI / 2, turns + quarter_turns
    powers = range(1 - quadrant % 2, 30, 2)
    total = sum((-1) ** (power // 2) * rest**power / math.factorial(power) for power in powers)
    return float(-total if quadrant & 2 else total)


def test_sine_and_cosine_reduce_as_the_x87_does():
    uniform = random.Random(1).uniform
    angles = [uniform(-1, 1) * 2 ** uniform(-30, 62) for _ in range(150)]
    for angle in [*angles, *(turns * math.pi / 2 for turns in range(1, 20)), 0.785, 0.7853982]:
        assert (clr.sin(angle), clr.cos(angle)) == (x87_sine(angle), x87_sine(angle, 1))
    assert clr.cos(1.5707963705062866) == -4.3711390001864437e-08
    assert clr.sin(2.0**63) == clr.cos(2.0**63) == 2.0**63
    assert math.isnan(clr.sin(INF)) and math.isnan(clr.sqrt(-1))


def test_the_int_cast():
    numbers = [1.9, -1.9, 2**31 - 0.5, 2.0**31, -3e9, NAN, INF]
    assert list(map(clr.to_int32, numbers)) == [1, -1, 2**31 - 1, LEAST, LEAST, LEAST, LEAST]


def test_round_min_and_max():
    assert list(map(clr.math_round, [0.5, 1.5, 2.5, -2.5, INF])) == [0, 2, 2, -2, INF]
    assert (clr.math_min(1, 2), clr.math_max(1.5, 1)) == (1, 1.5)
    for pick in clr.math_min, clr.math_max:
        assert math.isnan(pick(NAN, 1)) and math.isnan(pick(1, NAN)) and type(pick(1, 2)) is int


def test_integers():
    assert list(map(clr.wrap32, [2**31, -1, 2**32 + 5, LEAST - 1])) == [LEAST, -1, 5, 2**31 - 1]
    pairs = [(7, 2), (-7, 2), (7, -2), (-7, -2), (0, -2)]
    assert [clr.idiv(*pair) for pair in pairs] == [3, -3, -3, 3, 0]
    assert [clr.irem(*pair) for pair in pairs] == [1, -1, 1, -1, 0]
    for pair, error in (
        ((1, 0), ZeroDivisionError),
        ((LEAST, -1), OverflowError),
        ((1.0, 1), TypeError),
    ):
        with pytest.raises(error):
            clr.idiv(*pair)


def test_random_gives_the_recorded_numbers():
    lines = (ORACLE / "random.txt").read_text().splitlines()
    assert len(lines) > 500
    for line in lines:
        if line.startswith("seed"):
            generator = clr.Random(int(line.split()[1]))
            continue
        call, expected = line.split(" => ")
        if call.startswith("NextBytes"):
            buffer = bytearray(len(expected) // 2)
            generator.NextBytes(buffer)
            assert buffer.hex().upper() == expected
        elif call == "NextDouble()":
            assert struct.pack(">d", generator.NextDouble()).hex().upper() == expected
        else:
            assert eval(call, {"Next": generator.Next}) == int(expected)


def test_a_copy_of_random_goes_on_alike():
    generator = clr.Random(5)
    generator.Next()
    generators = [pickle.loads(pickle.dumps(generator)), copy.copy(generator), generator]
    assert len({tuple(each.Next() for _ in range(100)) for each in generators}) == 1


@pytest.mark.parametrize("bounds", [(-1,), (2, 1)])
def test_random_refuses_a_backward_range(bounds):
    with pytest.raises(ArgumentOutOfRangeException):
        clr.Random(1).Next(*bounds)
