"""The first samples come from a table of formulas. They must be those of .NET's own seeding."""

import copy
import pickle
import random
import re
from pathlib import Path

import numpy as np
import pytest

import cna_math
from cna_math.clr import Random, wrap32

M, GOLDEN = 2**31 - 1, 161803398


def subtract(a, b):
    difference = wrap32(a - b)
    return difference + M if difference < 0 else difference


def shuffled(start, subtract):
    """The runtime's `SeedArray`. `subtract` also hears the pass and the index."""
    table, previous, current = [0] * 55 + [start], start, 1
    for turn in range(1, 55):
        table[21 * turn % 55] = current
        previous, current = current, subtract(previous, current, None)
    for turn in range(4):
        for i in range(1, 56):
            table[i] = subtract(table[i], table[1 + (i + 30) % 55], (turn, i))
    return table


class Plain:
    """The generator as .NET holds it."""

    def __init__(self, seed):
        self.array = shuffled(GOLDEN - min(abs(seed), M), lambda a, b, _: subtract(a, b))
        self.inext, self.inextp = 0, 21

    def Next(self):
        self.inext, self.inextp = self.inext % 55 + 1, self.inextp % 55 + 1
        sample = subtract(self.array[self.inext], self.array[self.inextp])
        self.array[self.inext] = sample - (sample == M)
        return self.array[self.inext]


def draws(generator, count=60):
    return [generator.Next() for _ in range(count)]


def modular(size, first_overflows=False, last_overflows=False):
    """The 55 first samples modulo M, and the two entries that meet the one negative entry."""
    met = []

    def step(a, b, place):
        met.extend({(0, 24): [a], (0, 55): [b]}.get(place, []))
        slip = {(0, 24): -2 * first_overflows, (0, 55): 2 * last_overflows}.get(place, 0)
        return (a - b + slip) % M

    generator = Plain(0)
    generator.array = shuffled(GOLDEN - size, step)
    return draws(generator, 55) + met


def derived_table():
    overflows = [(False, False), (True, False), (False, True), (True, True)]
    columns = [modular(0, *each) for each in overflows]
    slopes = [(one - zero) % M for zero, one in zip(modular(0), modular(1), strict=True)]
    return [list(row) for row in zip(slopes, *columns, strict=True)]


def seeds_on_an_edge():
    """Seeds for which one of the two differences lies within 3 of a multiple of M."""
    (first_slope, first, *_), (last_slope, last, *_) = derived_table()[55:]
    return [
        (near - start + GOLDEN) * pow(slope + 1, -1, M) % M
        for slope, start in [(first_slope, first), (last_slope, last)]
        for near in range(-3, 4)
    ]


def test_the_table_is_derived_from_the_seeding():
    text = (Path(cna_math.__file__).parent / "_kernels" / "seed_table.h").read_text()
    rows = [list(map(int, row.split(","))) for row in re.findall(r"{([\d, ]+)}", text)]
    assert rows == derived_table()


@pytest.mark.parametrize("count", [300, pytest.param(20_000, marks=pytest.mark.slow)])
def test_seeds_of_every_kind(count):
    numbers = random.Random(count)
    seeds = [0, 1, -1, M, -M, -M - 1, GOLDEN, GOLDEN + 1, *seeds_on_an_edge()]
    for seed in seeds + [numbers.randint(-M, M) for _ in range(count)]:
        ours, theirs = Random(seed), Plain(seed)
        assert ours.state() == tuple(theirs.array[1:]), seed
        assert draws(ours) == draws(theirs), seed


@pytest.mark.parametrize("drawn", [0, 1, 21, 34, 54, 55, 56, 200])
def test_the_state_at_any_point(drawn):
    ours, theirs = Random(2_000_000_000), Plain(2_000_000_000)
    assert draws(ours, drawn) == draws(theirs, drawn)
    read = np.array(theirs.array, np.int32), theirs.inext, theirs.inextp
    restored = [Random.from_state(ours.state()), Random.from_state(*read), copy.copy(ours), ours]
    assert {each.state() for each in restored} == {ours.state()}
    expected = draws(theirs)
    assert [draws(each) for each in restored] == [expected] * 4


def test_55_draws_are_a_state():
    original = Random(9)
    assert draws(Random.from_state(draws(original, 55))) == draws(original)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (([1] * 54,), ValueError, "55 numbers"),
        (([1] * 56,), ValueError, "inext and inextp"),
        (([1] * 55, 0, 21), ValueError, "56 numbers"),
        (([1] * 56, 0), ValueError, "inext and inextp"),
        (([1] * 56, 0, 31), ValueError, "21 places after"),
        (([1] * 56, 56, 22), ValueError, "from 0 to 55"),
        (([2**31] * 55,), OverflowError, "Int32"),
        (([0.5] * 55,), TypeError, "integer"),
    ],
)
def test_a_wrong_state(arguments, error, message):
    with pytest.raises(error, match=message):
        Random.from_state(*arguments)


@pytest.mark.parametrize("count", [0, 1, 54, 55, 1000, 200_003])
def test_advance_skips_samples_and_goes_back(count):
    ours, theirs = Random(-7), Random(-7)
    assert draws(ours, 3) == draws(theirs, 3)
    before = ours.state()
    ours.advance(count)
    draws(theirs, count)
    assert ours.state() == theirs.state()
    ours.advance(-count)
    assert ours.state() == before


def test_long_jumps_add_up():
    ours, theirs = Random(5), Random(5)
    for count in 2**63 - 1, -(2**63), 10**15, 1 - 10**15:
        ours.advance(count)
    assert ours.state() == theirs.state()


class Dice(Random):
    __slots__ = ("sides",)

    def __init__(self, sides):
        super().__init__(4)
        self.sides, self.state = sides, ["fair"]


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_subclass_keeps_its_attributes(protocol):
    dice = Dice(6)
    copies = [copy.copy(dice), copy.deepcopy(dice), pickle.loads(pickle.dumps(dice, protocol))]
    expected = Dice, 6, ["fair"], draws(dice)
    for each in copies:
        assert (type(each), each.sides, each.state, draws(each)) == expected
