"""Synced ports give the same bits when compiled."""

import random
import runpy

import numba
import pytest
from numba.experimental import jitclass

from cna_math.clr import f32

from support import ROOT


@pytest.mark.slow
def test_a_port_that_changes_nothing_in_place_compiles_as_it_stands():
    kart = runpy.run_path(str(ROOT / "examples" / "games" / "kart" / "synced.py"))["Game"]
    plain, numbers = kart(), random.Random(1)
    compiled = jitclass({name: numba.typeof(start) for name, start in vars(plain).items()})(kart)()
    for _ in range(100):
        controls = (
            f32(numbers.uniform(-1, 1)),
            f32(numbers.uniform(-0.3, 1)),
            numbers.random() < 0.3,
        )
        for game in [plain, compiled] * 20:
            game.Update(f32(1 / 60), *controls)
        assert repr([getattr(compiled, name) for name in vars(plain)]) == repr(
            [*vars(plain).values()]
        )
    assert plain.Bumps
