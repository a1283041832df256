"""Sync changes roundings, and nothing else."""

from pathlib import Path

import pytest

from cna_math.sync._program import inputs

from meanings import HEAD, keeps_its_meaning, read_cases
from random_ports import random_port
from support import some_slow

FILES = {path.stem: read_cases(path) for path in sorted(Path(__file__).parent.glob("ports/*.txt"))}
PORTS = {
    f"{kind}: {name}": text if kind == "names" else HEAD + text
    for kind, cases in FILES.items()
    for name, text in cases.items()
}
QUICK = [f"{kind}: {name}" for kind, cases in FILES.items() for name in list(cases)[:6]]
UNREACHED = [name for name in PORTS if name.startswith(("types", "order"))]


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(inputs, "FRAMES", 20)


@pytest.mark.parametrize("name", some_slow(PORTS, QUICK))
def test_a_port_keeps_its_meaning(name, tmp_path):
    synced = keeps_its_meaning(PORTS[name], tmp_path)
    assert synced.ok != name.endswith("cannot type"), synced.untyped


@pytest.mark.parametrize("name", some_slow(UNREACHED, UNREACHED[:4]))
def test_code_that_sync_never_ran_keeps_its_meaning(name, tmp_path):
    """The self-check cannot see it, and its types are inferred."""
    heading = "    def Update(self, dt):\n"
    port = PORTS[name].replace(heading, f"{heading}        if dt < 0.02: return\n")
    assert "if dt < f32(0.02)" in keeps_its_meaning(port, tmp_path).source


@pytest.mark.parametrize("seed", some_slow(range(30), range(4)))
def test_a_random_port_keeps_its_meaning(seed, tmp_path):
    assert keeps_its_meaning(random_port(seed), tmp_path).ok
