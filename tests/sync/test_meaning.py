"""Sync changes roundings, and nothing else."""

from pathlib import Path

import pytest

from cna_math.sync._program import inputs

from meanings import HEAD, keeps_its_meaning, read_cases
from random_ports import random_port

PORTS = {
    f"{path.stem}: {name}": text if path.stem == "names" else HEAD + text
    for path in sorted(Path(__file__).with_name("ports").glob("*.txt"))
    for name, text in read_cases(path).items()
}


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(inputs, "FRAMES", 20)


@pytest.mark.parametrize("name", PORTS)
def test_a_port_keeps_its_meaning(name, tmp_path):
    synced = keeps_its_meaning(PORTS[name], tmp_path)
    assert synced.ok != name.endswith("cannot type"), synced.untyped


@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=[pytest.mark.slow] if n >= 4 else []) for n in range(30)]
)
def test_a_random_port_keeps_its_meaning(seed, tmp_path):
    assert keeps_its_meaning(random_port(seed), tmp_path).ok
