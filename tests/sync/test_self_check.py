"""Sync runs its result beside the port, and refuses one that does more than round otherwise."""

import dataclasses

import pytest

from cna_math._cli import main
from cna_math.sync import PortError, sync
from cna_math.sync._stored.memory import Memory

from originals import small_port, small_trace

PORT = """\
from cna_math import Vector2
class Game:
    def __init__(self):
        self.X, self.N, self.Xs, self.V = 0.1, 0, [0.5, 1.5], Vector2(1.5, 2.5)
    def Turn(self):
        self.N += 1
        return self.N % 2
    def Update(self, dt):
        self.Ball = Vector2(self.V)
        self.Ball.X += 1.0
        self.Hit = 3.0 if self.N % 4 else None
        self.Xs[self.Turn()] += dt
        self.V += self.V * dt
        if self.N == 400:
            self.X -= dt
"""
# What a broken writer writes, in place of what, and the line that is then named.
SABOTAGE = {
    "a lost copy": ("Ball = Vector2(self.V)", "Ball = self.V", 13),
    "an integer as a float": ("self.N += 1", "self.N = f32(self.N + 1)", 6),
    "a cast of None": ("3.0 if self.N % 4 else None", "f32(3.0 if self.N % 4 else None)", 11),
    "a target evaluated twice": ("self.Xs[chosen] =", "self.Xs[self.Turn()] =", 12),
    "an unbound name": ("wide(self.V)", "broad(self.V)", 13),
    "a field left wide": ("Vector2(self.V + wide(self.V) * dt)", "self.V + wide(self.V) * dt", 13),
    "a late change of sign": ("self.X - dt", "self.X + dt", 15),
    "a change by less than a rounding": ("Ball.X += 1.0", "Ball.X += 1.0000001", 10),
}


@pytest.fixture
def sabotage(monkeypatch):
    def break_the_writer(right, wrong):
        def modules(self, version):
            (module,) = write(self, version)
            assert right.encode() in module.after
            after = module.after.replace(right.encode(), wrong.encode())
            return (dataclasses.replace(module, after=after),)

        write = Memory.modules
        monkeypatch.setattr(Memory, "modules", modules)

    return break_the_writer


@pytest.mark.parametrize("name", SABOTAGE)
def test_a_fault_is_named_with_its_line(name, sabotage, tmp_path):
    right, wrong, line = SABOTAGE[name]
    (tmp_path / "port.py").write_text(PORT)
    sabotage(right, wrong)
    with pytest.raises(PortError, match=rf"port.py, line {line}: .* fault is sync's own"):
        sync(tmp_path / "port.py")


def test_with_a_trace_a_fault_in_what_it_omits_leaves_the_file_alone(sabotage, tmp_path, capsys):
    plain = small_port("self.X += dt\nself.Hidden += dt")
    trace = small_trace(plain.replace("self.X += dt", "self.X = f32(self.X + dt)"), tmp_path, 50)
    (port := tmp_path / "port.py").write_text(plain)
    sabotage("self.Hidden + dt", "self.Hidden - dt")
    assert main(["sync", str(port), str(trace), "--output", str(port)]) != 0
    assert "fault is sync's own" in capsys.readouterr().err and port.read_text() == plain


@pytest.mark.parametrize(
    "body",
    [
        "self.X = 3.99 * self.X * (1 - self.X) + dt * 0.01\nself.Frame += self.X > 0.5",
        "self.X += dt * random.random()",
        "self.X += dt * 1.1 if random.SystemRandom().random() < 0.5 else time.time() % 1",
        "for each in {Game(), Game(), self}:\n    self.X += dt * (1.1 if each is self else 0.3)",
        "self.X = 1.1 / (self.Frame % 3) * dt",
    ],
    ids=["chaos", "draws", "a clock", "a set of objects", "a division by zero"],
)
def test_a_sound_port_is_not_refused(body, tmp_path):
    (tmp_path / "port.py").write_text(small_port(body, top="import random, time"))
    assert "self.X = f32(" in sync(tmp_path / "port.py").source
