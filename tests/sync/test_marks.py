"""What sync writes when it has no trace."""

import textwrap

import pytest

from cna_math.sync import PortError, sync

PORT = """\
import math

from cna_math import MathHelper, Vector2, Vector3, clr
from cna_math.clr import Math, WideVector2, double, f32, wide

KEPT = double, f32, wide, WideVector2


class Game:
    def __init__(self):
        self.X, self.Y, self.N, self.Xs = 1.0, 2.0, 3, [1.0, 2.0]
        self.A, self.B = Vector2(1, 2), Vector2(3, 4)
        self.Clock: double = 0.0
        self.random = clr.Random(1)

    def Update(self, dt):
{}
        return

    def Half(self, a):
        return a / 3

# sync: marked for a Release build by csc
"""


@pytest.fixture
def synced(tmp_path):
    def run(text, **options):
        (tmp_path / "port.py").write_bytes(text if isinstance(text, bytes) else text.encode())
        return sync(tmp_path / "port.py", **options)

    return run


def body(source):
    return textwrap.dedent(source.split("dt):\n")[1].split("\n        return\n")[0])


CASES = [
    ("self.X += 0.1 * dt", "self.X = f32(self.X + f32(0.1) * dt)"),
    ("self.X *= 1.5 - dt", "self.X = f32(self.X * (1.5 - dt))"),
    ("self.X *= 0.5", "self.X = f32(self.X * 0.5)"),
    ("self.X = -self.Y if dt else 0.25", None),
    ("self.N += 1", None),
    ("self.A.X += self.Y * dt", None),
    ("self.A = self.B * 0.3", None),
    ("self.X = MathHelper.Clamp(self.X + dt, -0.1, 0.1)", None),
    ("self.X = f32(0.5)", "self.X = 0.5"),
    ("self.X = f32(f32(self.X * dt))", "self.X = f32(self.X * dt)"),
    ("self.X = MathHelper.WrapAngle(f32(dt + 1))", "self.X = MathHelper.WrapAngle(dt + 1)"),
    ("self.A += self.B * dt", "self.A = Vector2(self.A + wide(self.B) * dt)"),
    ("self.A = self.B / 3.0", "self.A = self.B * narrow(1 / 3.0)"),
    ("self.A = self.B / 4.0", None),
    ("self.A = Vector2.Divide(self.B, 3)", "self.A = Vector2.Multiply(self.B, narrow(1 / 3))"),
    ("self.X = self.Half(dt * self.Y)", "self.X = f32(self.Half(f32(dt * self.Y)))"),
    ("self.X = max(self.X - dt, 0.0)", "self.X = max(f32(self.X - dt), 0.0)"),
    ("self.X = Math.Sin(dt * 0.3)", "self.X = f32(Math.Sin(dt * f32(0.3)))"),
    ("self.Xs[1] -= dt", "self.Xs[1] = f32(self.Xs[1] - dt)"),
    ("self.Xs.append(dt / 3)", "self.Xs.append(f32(dt / 3))"),
    (
        "self.Xs[self.random.Next(2)] += dt",
        "self.Xs[chosen] = f32(self.Xs[(chosen := self.random.Next(2))] + dt)",
    ),
    ("self.Clock += dt * 3", None),
    ("self.Clock = self.Clock * 0.9 + 0.1", None),
    ("self.X = dt * double(0.1)", "self.X = f32(dt * double(0.1))"),
    ("t: double = dt / 3\nself.X = math.tan(dt)\nself.Clock = t", None),
    (
        "self.N = 123456789\nself.X = self.N * dt",
        "self.N = 123456789\nself.X = f32(f32(self.N) * dt)",
    ),
    (
        "self.X = Vector2.Dot(self.A, self.B) * dt",
        "self.X = f32(wide(Vector2.Dot)(self.A, self.B) * dt)",
    ),
    (
        "v = self.B * dt\nv.X += self.Y\nself.A += v",
        "v = wide(self.B) * dt\nv.X += self.Y\nself.A = Vector2(self.A + v)",
    ),
    ("v = self.A\nv.X += dt\nself.X = v.X", None),
    ("v = self.B * dt\nself.X = v.Length()", None),
    (
        "a = self.X * dt\nself.A += Vector2(a, a * a)",
        "a = self.X * dt\nself.A = Vector2(self.A + WideVector2(a, f32(a * a)))",
    ),
    (
        "a = self.X * dt\nif self.N:\n    self.A.Normalize()\nself.B.X = a * a",
        "a = self.X * dt\nif self.N:\n    self.A.Normalize()\n    a = narrow(a)\nself.B.X = a * a",
    ),
    (
        "self.X += (  # why\n    dt  # one\n    + self.Y\n)  # so",
        "self.X = f32(self.X + (  # why\n    dt  # one\n    + self.Y\n))  # so",
    ),
    ("if dt:  self.X  -=  dt; self.N = 1", "if dt:  self.X  =  f32(self.X - dt); self.N = 1"),
    ("self.X = f32(  # why\n    0.5\n)", "self.X = (  # why\n    0.5\n)"),
    (
        "match self.N:\n    case 3 if dt > 0.1:\n        self.X += dt",
        "match self.N:\n    case 3 if dt > f32(0.1):\n        self.X = f32(self.X + dt)",
    ),
    (
        "try:\n    self.N = 1\nexcept KeyError:\n    self.X = 0.1\nfinally:\n    self.Y *= dt",
        "try:\n    self.N = 1\nexcept KeyError:\n    self.X = f32(0.1)\n"
        "finally:\n    self.Y = f32(self.Y * dt)",
    ),
    (
        "with memoryview(self.A * (dt * 0.1)):\n    self.X += dt",
        "with memoryview(self.A * (dt * f32(0.1))):\n    self.X = f32(self.X + dt)",
    ),
    (
        "self.Xs.append(1.0)\ndel self.Xs[int(dt * 0.1)]",
        "self.Xs.append(1.0)\ndel self.Xs[int(dt * f32(0.1))]",
    ),
    (
        "self.D = {int(x * 0.1): x * dt for x in self.Xs}",
        "self.D = {int(x * f32(0.1)): f32(x * dt) for x in self.Xs}",
    ),
    (
        "def put(a=0.1):\n    self.X = a\nput()",
        "def put(a=f32(0.1)):\n    self.X = a\nput()",
    ),
    ("global G\nG = dt / 3", "global G\nG = f32(dt / 3)"),
    (
        "for a, b in [(dt / 3, 0.1)]:\n    self.X = a * b",
        "for a, b in [(f32(dt / 3), f32(0.1))]:\n    self.X = f32(a * b)",
    ),
    ("self.X = dt**2", "self.X = f32(dt**2)"),
    ("self.X = math.fmod(self.X + dt, 0.3)", "self.X = f32(math.fmod(self.X + dt, f32(0.3)))"),
]


@pytest.mark.parametrize(("plain", "marked"), CASES, ids=[plain for plain, _ in CASES])
def test_a_line(synced, plain, marked):
    first = synced(PORT.format(textwrap.indent(plain, " " * 8))).source
    assert body(first) == (marked or plain).replace("= math.tan(dt)", "= f32(math.tan(dt))")
    assert synced(first).diff == ""


def test_lines_that_are_added_move_the_cut(synced):
    line = "        self.A += self.B * dt\n"
    first = synced(PORT.format(line * 3)).source
    assert body(first).count("wide(") == 3
    longer = first.replace("        return\n", line * 4 + "        return\n")
    assert "wide(" not in body(synced(longer).source)


SMALL = "class Game:\n    X = 0.0\n    def Update(self, dt):\n        self.X += dt\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "from cna_math.clr import f32\n"),
        ('"""Text."""\n', '"""Text."""\n\nfrom cna_math.clr import f32\n'),
        ("from cna_math.clr import Random, sin\n", "from cna_math.clr import Random, f32, sin\n"),
        ("from cna_math.clr import (\n  sin,\n)\n", "from cna_math.clr import (\n  f32, sin,\n)\n"),
        ("f32 = 1\n", "from cna_math import clr\nf32 = 1\n"),
    ],
)
def test_imports(synced, before, after):
    source = synced(before + SMALL).source
    assert source.startswith(after + "class") and "f32(self.X + dt)" in source


@pytest.mark.parametrize(
    ("start", "encoding", "newline"),
    [
        ("\ufeff# é\n", "utf-8", "\r\n"),
        ("# coding: latin-1\n# é\n", "latin-1", "\n"),
        ("", "utf-8", "\r"),
    ],
)
def test_a_file_keeps_its_encoding_tabs_and_line_ends(synced, start, encoding, newline):
    def saved(text):
        return (start + text).replace("    ", "\t").replace("\n", newline).encode(encoding)

    line = "'é'; self.X += dt"
    marked = SMALL.replace("self.X += dt", "'é'; self.X = f32(self.X + dt)")
    build = "\n# sync: marked for a Release build by csc\n"
    after = synced(saved(SMALL.replace("self.X += dt", line))).modules[0].after
    assert after == saved("from cna_math.clr import f32\n" + marked + build)


def test_lines_that_were_not_reached_or_typed(synced):
    branch = "        if dt > 9:\n            self.X -= 0.1\n"
    result = synced(SMALL + branch + "    def Draw(self, a):\n        a.b = a.c * 2\n")
    assert [line.number for line in result.unreached] == [6, 8]
    assert [(line.number, line.text) for line in result.untyped] == [(8, "a.b = a.c * 2")]
    assert "self.X = f32(self.X - f32(0.1))" in result.source


def test_arguments_are_made_up_until_they_fit(synced):
    port = SMALL.replace("dt):", "t, stick, n):").replace(
        "+= dt", "+= t.ElapsedGameTime.TotalSeconds * stick.Y * [1, 2][n]"
    )
    result = synced(port)
    assert "f32(self.X + t." in result.source and not result.unreached + result.untyped


def test_an_argument_may_be_of_a_class_or_an_enum_of_the_ports(synced):
    own = """import enum
class Gear(enum.Enum):
    Low, High = "low", "high"
class Pad:
    def __init__(self, tilt):
        self.Tilt, self.Jump = tilt, False
"""
    port = SMALL.replace("dt):", "pad: 'Pad', gear: Gear):").replace("+= dt", "+= pad.Tilt")
    result = synced(own + port + "        if pad.Jump and gear is Gear.High: self.X *= 0.1\n")
    assert "self.X * f32(0.1)" in result.source and not result.unreached + result.untyped


def test_an_exception_has_its_frame_and_line(synced):
    with pytest.raises(PortError, match=r"line 5, in Update: .* frame 1 with KeyError.*made up"):
        synced(SMALL + "        {}['key']\n")


def test_operators_indexers_closures_and_generators_of_the_ports_own(synced):
    port = """
from cna_math.clr import f32 as single
class Own:
    def __rmul__(self, k): return k / 3
    def __getitem__(self, i): return i / 3
def thirds():
    yield 1 / 3
class Game:
    def Update(self, dt):
        def grow():
            nonlocal dt
            dt += 0.5
        grow()
        self.X, self.Y = dt * Own(), Own()[1]
        for self.Z in thirds(): pass
"""
    source = synced(port).source
    assert "yield single(1 / 3)" in source and "dt = single(dt + 0.5)" in source
    assert "= single(dt * Own()), single(Own()[1])" in source


def test_calls_through_an_interface_are_real(synced):
    port = (
        "class A:\n    def Add(self, a): self.X = a\nclass B:\n    def Add(self, a): self.X = a\n"
        "class Game:\n    def Update(self, dt):\n        a = dt / 3\n"
        "        for each in A(), B(): each.Add(a)\n"
    )
    source = synced(port).source
    assert source.count("self.X = a") == 2 and "narrow(dt / 3)" in source
