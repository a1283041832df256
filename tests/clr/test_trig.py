"""The x87's sine, cosine and tangent, against exact arithmetic."""

import math
import random
import re
from fractions import Fraction
from importlib.resources import files

from cna_math import clr

from support import INF

X87_PI = Fraction(0xC90FDAA22168C234C, 2**66)


def series(angle, cosine):
    powers = range(1 - cosine, 30, 2)
    return sum((-1) ** (power // 2) * angle**power / math.factorial(power) for power in powers)


def exact_sine(angle, quarter_turns):
    """By exact arithmetic: reduce by the 66-bit pi, and sum the series."""
    turns = round(Fraction(angle) / (X87_PI / 2))
    rest, quadrant = Fraction(angle) - turns * X87_PI / 2, turns + quarter_turns
    total = series(rest, quadrant % 2)
    return -total if quadrant & 2 else total


def x87_sine(angle, quarter_turns=0):
    return float(exact_sine(angle, quarter_turns))


def test_sine_and_cosine_reduce_as_the_x87_does():
    uniform = random.Random(1).uniform
    angles = [uniform(-1, 1) * 2 ** uniform(-30, 62) for _ in range(150)]
    for angle in [*angles, *(turns * math.pi / 2 for turns in range(1, 20)), 0.785, 0.7853982]:
        assert (clr.sin(angle), clr.cos(angle)) == (x87_sine(angle), x87_sine(angle, 1))
    assert clr.cos(1.5707963705062866) == -4.3711390001864437e-08
    assert clr.sin(2.0**63) == clr.cos(2.0**63) == 2.0**63
    assert math.isnan(clr.sin(INF)) and math.isnan(clr.sqrt(-1))


def test_the_tangent_reduces_as_the_sine_does():
    uniform = random.Random(3).uniform
    angles = [uniform(-1, 1) * 2 ** uniform(-30, 62) for _ in range(60)]
    for angle in [*angles, *(turns * math.pi / 2 for turns in range(1, 9)), 0.785, 0.7853982]:
        assert clr.Math.Tan(angle) == float(exact_sine(angle, 0) / exact_sine(angle, 1))
    assert f"{clr.Math.Tan(math.pi / 2):.15G}" == "1.63317787283838E+16"  # as .NET prints it
    assert math.isnan(clr.Math.Tan(INF)) and str(clr.Math.Tan(-0.0)) == "-0.0"


def test_the_estimate_holds_midway_between_the_tables_entries():
    uniform = random.Random(2).uniform
    for entry in range(-50, 51):
        for turns in 0, 1, 7, 600_000_001:
            angle = turns * math.pi / 2 + (entry + 0.5) / 64 + uniform(-1e-6, 1e-6)
            assert (clr.sin(angle), clr.cos(angle)) == (x87_sine(angle), x87_sine(angle, 1))


def test_the_table_is_good_to_79_bits():
    text = files("cna_math._kernels").joinpath("sine_table.h").read_text()
    numbers = [Fraction(float.fromhex(word)) for word in re.findall(r"-?0x[^,}]+", text)]
    assert len(numbers) == 51 * 4
    for place, (high, low) in enumerate(zip(numbers[::2], numbers[1::2], strict=True)):
        entry, cosine = divmod(place, 2)
        assert (high * 2**26).denominator == 1
        assert abs(high + low - series(Fraction(entry, 64), cosine)) < Fraction(1, 2**79)
