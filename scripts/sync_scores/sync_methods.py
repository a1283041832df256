"""Measure the rules on the recorded statements and methods, each as a game of its own.

Each is ported plainly by pattern, and its cases become a trace. The script prints those that are
not exact when synced without that trace, and whether they are with it.
"""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cna_math.sync import replay, sync

ORACLE = Path(__file__).parents[2] / "oracle"
INTEGERS = ("Count", "Big", "Flag")

# `partial` hides a call from sync, which then takes it for a real one, as `NoInlining` makes it.
PORT = """\
from functools import partial

from cna_math import MathHelper, Quaternion, Vector2, Vector3, Vector4
from cna_math.clr import Math, f32, to_int32

Call = Take = partial(str)
Same = partial(f32)


def Touch(v):
    v.X = v.X
    Call()


def CallScale(v, s):
    for _ in range(1):
        return v * s


def Mul(a, b):
    return a * b


def MulLocal(a, b):
    c = a * b
    return c


def MulCast(a, b):
    return f32(a * b)


def Grow(a, b):
    a += b * b
    return None, a


def Scale(v, s):
    return v * s


class Game:
    def __init__(self):
        {zeros}

    def Update(self, {parameters}):
        {zeros}
        {loads}
        partial(self.Run)({dt})

    def Run(self, dt):
        {body}

    def Push(self, a):
        self.R += a * self.Y

    def PushTwo(self, a):
        self.R += a * self.Y
        self.S += a * self.Z

    @property
    def Area(self):
        return self.X * self.Y

    @property
    def P2(self):
        return Vector2(self.A2)

    @P2.setter
    def P2(self, value):
        self.A2 = Vector2(value)

    @property
    def P3(self):
        return Vector3(self.A3)

    @P3.setter
    def P3(self, value):
        self.A3 = Vector3(value)
"""
_FIELDS = r"[RSTXYZ]|[A-FP][234Q]|Count|Big|Flag|Area|Push|PushTwo|Speed|Bias|Result"
_FIELDS += r"|(?:Pos|Vel|Target)3?"
_PATTERNS = [
    (r"S = \(R = (.*)\) \* Y", r"R = (t := \1); S = t * Y"),
    (r"\((Flag > 0) \? (.*) : (.*)\)$", r"(\2 if \1 else \3)"),
    (r"(Flag > 0|X \* dt > S) \? (\w+) : (\w+)", r"\2 if \1 else \3"),
    (r"^Vector2 v$", "v = Vector2()"),
    (r"^(float|Vector\d|Quaternion) |new |ref |out ", ""),
    (r", (?=[a-g] = )", "; "),
    (r"^v = (\w+)$", r"v = Vector2(\1)"),
    (r"Vector2\(B3\)", "Vector3(B3)"),
    (r"^(\w2) = v$", r"\1 = Vector2(v)"),
    (r"^Grow", "_, a = Grow"),
    (r"^a = 0$", "a = 0.0"),
    (r"(?<![.\d])(\d+)f\b", r"\1.0"),
    (r"(\.\d+)f\b", r"\1"),
    (r"\(float\)(\w[\w.]*\([^()]*\)|\w+)", r"f32(\1)"),
    (r"\(float\)", "f32"),
    (r"\(int\)(Math.*)", r"to_int32(\1)"),
    (r"\(int\)", "to_int32"),
    (r"(Math.Floor.*) % 64", r"Math.Sign(X * dt) * (abs(\1) % 64)"),
    (rf"(?<![.\w])({_FIELDS})\b", r"self.\1"),
]


class Recording(NamedTuple):
    """A C# method's body, and its recorded cases."""

    body: str
    reads: list[str]
    writes: list[str]
    cases: list[str]

    @property
    def types(self) -> dict[str, str]:
        """The type of each operand and result."""
        groups = re.split(r"\||=>", self.cases[0])
        pairs = zip(self.reads + self.writes, groups, strict=True)
        return {name: _type(name, len(group.split())) for name, group in pairs}


def _type(name: str, words: int) -> str:
    if words == 1:
        return "int" if name in INTEGERS else "float"
    return "Quaternion" if name.endswith("Q") else f"Vector{words}"


def recordings(name: str) -> list[Recording]:
    """Read one of the oracle's files of game code."""
    blocks = re.split("^statement ", (ORACLE / name).read_text("utf-8"), flags=re.M)[1:]
    return [
        Recording(body, reads.split()[1:], writes.split()[1:], list(filter(None, cases)))
        for body, reads, writes, *cases in map(str.splitlines, blocks)
    ]


def _statements(body: str) -> Iterator[str]:
    body = re.sub(r"for \(int i = 0; i < (\w+); i\+\+\)", r"for i in range(\1)", body)
    body = re.sub(r"(range\(3\)) (.*)", r"\1 { \2 }", body)
    depth = 0
    for text, end in re.findall(r"\s*([^;{}]*?)\s*([;{}])", body):
        for pattern, replacement in _PATTERNS:
            text = re.sub(pattern, replacement, text)
        yield from ("    " * depth + each + ":" * (end == "{") for each in text.split("; ") if each)
        depth += (end == "{") - (end == "}")


def plain_port(recording: Recording) -> str:
    """Return a game whose `Run` is the recorded body, with no thought of rounding."""
    types, indent = recording.types, "\n" + " " * 8
    named = dict.fromkeys(re.findall(r"\b[A-F][23]\b", recording.body), "Vector2") | types
    named |= {name: "float" for name in "RSTXYZ" if name not in named}
    return PORT.format(
        zeros=indent.join(f"self.{name} = {kind}()" for name, kind in named.items()),
        parameters=", ".join(f"{name}: {types[name]}" for name in recording.reads),
        loads=indent.join(f"self.{name} = {name}" for name in recording.reads),
        dt="dt" if "dt" in recording.reads else "0.0",
        body=indent.join(_statements(recording.body)),
    )


def _columns(name: str, kind: str) -> list[str]:
    if kind in ("float", "int"):
        return [f"{name}:{kind}"]
    return [f"{name}.{letter}" for letter in "XYZW"[: int(kind[-1].replace("n", "4"))]]


def trace(recording: Recording) -> str:
    """Return the cases as a trace, with the operands as arguments."""
    types = recording.types
    columns = [f"in.{each}" for name in recording.reads for each in _columns(name, types[name])]
    columns += [each for name in recording.writes for each in _columns(name, types[name])]
    rows = [columns, ["00000000"] * len(columns)]
    rows += [re.findall(r"\w{8}", case) for case in recording.cases]
    return "".join(" ".join(row) + "\n" for row in rows)


def outcome(recording: Recording, folder: Path) -> str:
    """Say what it takes for a recording's port to be exact: "rules", "trace" or "more"."""
    port, cases, result = (folder / name for name in ("plain.py", "trace.txt", "synced.py"))
    port.write_text(plain_port(recording), "utf-8")
    cases.write_text(trace(recording), "utf-8")
    synced = sync(port, cases)
    result.write_text(synced.source, "utf-8")
    if not replay(result, cases).ok:
        return "more"
    return "trace" if synced.departures else "rules"


def main() -> None:
    """Print the measurement."""
    with tempfile.TemporaryDirectory() as folder:
        for name in "statements.txt", "methods.txt":
            outcomes = [(outcome(each, Path(folder)), each.body) for each in recordings(name)]
            for need, body in outcomes:
                if need != "rules":
                    print(f"needs {need}: {body}")
            needs = [need for need, _ in outcomes]
            by_rules, by_trace = needs.count("rules"), len(needs) - needs.count("more")
            print(f"{name}: of {len(needs)}, {by_rules} by the rules and {by_trace} with a trace")


if __name__ == "__main__":
    main()
