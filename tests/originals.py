"""The games that sync is tried on, and made-up originals that depart from the rules."""

import lzma
import struct
from pathlib import Path

from cna_math.sync import replay
from cna_math.sync._jit.switches import Kind, Setting
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port
from cna_math.sync._search.moves import Tier, switches
from cna_math.sync._search.scorer import port_of
from cna_math.sync._search.study import Study
from cna_math.sync._trace.reader import Trace

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "examples" / "games"
GAMES = {
    path.parent.name: path.parent
    for folder in (EXAMPLES, TESTS / "sync" / "games")
    for path in sorted(folder.glob("*/plain.py"))
}
_LARGEST_MISCOUNT = 8


def first_miss(source, trace, folder):
    """The frame in which a port's text leaves a trace, or None."""
    (folder / "judged.py").write_bytes(source.encode())
    first = replay(folder / "judged.py", trace).first
    return first and first.frame


def start_of(trace, frames, folder):
    """Write the first frames of a game's trace, for a quicker test."""
    lines = lzma.decompress(trace.read_bytes()).splitlines(keepends=True)
    path = folder / f"start-{trace.stem}"
    path.write_bytes(b"".join(lines[: frames + 2]))
    return path


def study_of(port, *traces):
    return Study(Port(port), [Trace(each) for each in traces])


def made_up(study, count, draw):
    """A version with so many random switches, each of which changes its marks."""
    version = study.version(Setting())
    choices = [
        switch
        for tier in (Tier.COARSE, Tier.FINE)
        for switch in switches(version, study.program.statements, tier)
        if switch.kind not in (Kind.SLOTS, Kind.LIMIT) or abs(switch.value) <= _LARGEST_MISCOUNT
    ]
    draw.shuffle(choices)
    for switch in choices:
        other = version.with_setting(version.setting.flipped(switch))
        if len(version.setting) < count and other.changes(version):
            version = other
    return study.version(version.setting)


def record(version, inputs, path):
    """Write the trace of a version that runs freely on another trace's arguments."""
    port, inputs = port_of(version), Trace(inputs)
    columns = [*inputs.arguments, *inputs.fields]
    lines = [" ".join(f"{column.name}:{column.kind}" for column in columns)]
    with port.loaded() as module:
        for row, values, _ in run_frames(port, port.make_game(module), inputs):
            pairs = zip(columns, [*row.arguments, *values], strict=True)
            lines.append(" ".join(struct.pack(f">{c.code}", value).hex() for c, value in pairs))
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def small_port(body, top="", start="pass"):
    """A game with one argument and one traced field, X. Its Update has the lines of `body`."""
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    return (
        f"from cna_math import *\nfrom cna_math.clr import *\n{top}\nclass Game:\n"
        f"    X = Hidden = 0.0\n    Frame = 0\n    def __init__(self):\n        {start}\n"
        f"    def Update(self, dt):\n        self.Frame += 1\n{lines}"
    )


def small_trace(original, folder, frames=400):
    """Write the trace of such a game."""
    names = {}
    exec(original, names)
    game, rows = names["Game"](), ["in.dt X", "00000000 00000000"]
    for frame in range(1, frames + 1):
        dt = names["f32"](0.01 + frame % 37 / 1000)
        game.Update(dt)
        rows.append(struct.pack(">ff", dt, game.X).hex(" ", 4))
    (folder / "trace.txt").write_text("\n".join(rows))
    return folder / "trace.txt"
