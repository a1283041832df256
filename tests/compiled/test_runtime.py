"""`clr.Math`, the casts and `Random` in compiled code."""

import gc
import itertools
import weakref

import numba
import numpy as np
import pytest

from cna_math import clr
from cna_math.clr import Math, MidpointRounding, Random

from support import INF, NAN

DOUBLES = 0.5, 0.0, -0.0, 1.0, -1.0, 2.5, -0.37, 1.5707963705062866, 3e9, 1e300, INF, -INF, NAN
INTEGERS = 7, -2, 0, -1, 2**31 - 1, -(2**31), 2**31, -(2**63)


def test_functions_of_doubles(agrees):
    binary = {"Atan2", "IEEERemainder", "Max", "Min", "Pow"}
    unary = {*Math.__all__} - binary - {"E", "PI", "BigMul", "DivRem", "Sign"}
    calls = [f"Math.{name}(x)" for name in sorted(unary)]
    calls += [f"Math.{name}(x, y)" for name in [*sorted(binary), "Log"]]
    calls += ["Math.E", "Math.PI", "clr.to_int32(x)", "clr.math_round(x)", "Math.Atan2(x=x, y=y)"]
    pairs = itertools.product(DOUBLES, DOUBLES)
    agrees(eval(f"lambda x, y: ({', '.join(calls)})"), *pairs, (3, -4), (3, 0.5))
    agrees(lambda x: Math.Sign(x), *[(each,) for each in DOUBLES])


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b: clr.idiv(a, b),
        lambda a, b: clr.irem(a, b),
        lambda a, b: Math.DivRem(a, b),
        lambda a, b: Math.BigMul(a, b),
        lambda a, b: Math.Abs(a),
        lambda a, b: (clr.wrap32(a * b), clr.math_min(a, b), clr.math_max(a, b), clr.to_int32(a)),
    ],
)
def test_functions_of_integers(agrees, function):
    agrees(function, *itertools.product(INTEGERS, INTEGERS))


def test_round(agrees):
    away = MidpointRounding.AwayFromZero
    agrees(
        lambda x, digits: (
            (Math.Round(x, away), Math.Round(x, mode=away), Math.Round(x, None)),
            (Math.Round(x, digits), Math.Round(x, digits, away)),
        ),
        *itertools.product([2.5, -0.125, NAN], [0, 2, 15, 16, -1]),
    )


def draw(random, low, high):
    bounded = random.Next(low, high), random.Next(maxValue=high)
    return random.Next(), random.NextDouble(), random.Sample(), bounded


def test_a_generator_made_in_compiled_code(agrees):
    compiled = numba.extending.register_jitable(draw)
    calls = (1, -5, 10), (-(2**31), -(2**31), 2**31 - 1), (7, 3, 2), (7, -9, -1), (2**31, 0, 1)
    agrees(lambda seed, low, high: compiled(Random(seed), low, high), *calls)
    assert len({numba.njit(lambda: Random().Next())() for _ in range(2)}) == 2


def test_generators_that_live_side_by_side(agrees):
    """A new one takes the place of the last, but only once that is out of use."""

    def deal(first):
        kept = [Random(first + each) for each in range(3)]
        passing = [Random(first - each).Next() for each in range(3)]
        return passing, [each.Next() for each in kept]

    agrees(deal, (1,), (2_000_000_000,))
    make = numba.njit(lambda seed: Random(seed))
    assert [each.Next() for each in (make(1), make(2))] == [Random(1).Next(), Random(2).Next()]


def test_jumps_and_states(agrees):
    def resume(seed, count, array, inextp):
        random, running = Random(seed), Random.from_state(array, 3, inextp)
        random.advance(count)
        return random.state(), Random.from_state(random.state()).Next(), running.Next()

    array = np.arange(56) * 38_000_001
    calls = [(seed, count, array, 24) for seed, count in [(-(2**31), 7), (2**31 - 1, -(10**12))]]
    agrees(resume, *calls, (1, 0, array, 25), (1, 0, array[1:], 24), (1, 0, array * 2, 24))


def test_draws_advance_the_callers_generator():
    ours, theirs = Random(3), Random(3)
    assert numba.njit(nogil=True)(draw)(ours, 0, 9) == draw(theirs, 0, 9)
    filled, expected = np.zeros(9, "B"), bytearray(9)
    numba.njit(lambda random, buffer: random.NextBytes(buffer))(ours, filled)
    theirs.NextBytes(expected)
    assert (bytes(filled), ours.Next()) == (expected, theirs.Next())


def test_a_generator_keeps_its_identity_and_is_freed():
    both = numba.njit(lambda random: (random, random))
    ours = Random(3)
    assert both(ours)[0] is ours
    watcher = weakref.ref(ours)
    del ours
    gc.collect()
    assert watcher() is None


@pytest.mark.slow
def test_a_generator_that_compiled_code_keeps_is_shared_with_python():
    held, expected = numba.njit(lambda: numba.typed.List([Random(5)]))(), Random(5)
    draw_there = numba.njit(lambda held: held[0].Next())
    draws = [draw_there(held), held[0].Next(), draw_there(held), held[0].Next()]
    assert draws == [expected.Next() for _ in draws]


def test_a_subclass_with_its_own_distribution_is_refused():
    class Skewed(Random):
        def Sample(self):
            return super().Sample() ** 2

    with pytest.raises(numba.TypingError, match="Skewed overrides Sample"):
        numba.njit(lambda random: random.Next(9))(Skewed(1))
