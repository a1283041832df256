"""The rules alone, with no trace and so no search, against the recordings of the probes."""

import pytest

from probes import KNOWN_MISSES, PROBES, SETS

QUICK = {*SETS["rules"][::40], *SETS["live-floats"][::38]}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if probe in QUICK else [pytest.mark.slow])
        for name, probe in PROBES.items()
    ],
)
def test_a_probe_is_exact_unless_it_is_a_known_miss(name, tmp_path):
    assert PROBES[name].is_exact(tmp_path) == (name not in KNOWN_MISSES)


def test_each_known_miss_is_a_probe():
    assert KNOWN_MISSES.keys() <= PROBES.keys()
