"""Try the search on made-up originals, which round as the rules do but for some random switches.

Each is an example game that is run on the arguments of its two traces. Its plain port is fitted
to the first run, and judged on the second.
"""

import argparse
import random
import struct
import tempfile
import time
from pathlib import Path

from cna_math.sync import replay, sync
from cna_math.sync._jit.build import Build
from cna_math.sync._jit.switches import Kind, Setting
from cna_math.sync._replay.frames import run_frames
from cna_math.sync._replay.port import Port
from cna_math.sync._search.bench import port_with
from cna_math.sync._search.findings import departures
from cna_math.sync._search.moves import Grain, Moves
from cna_math.sync._search.study import Study, Version
from cna_math.sync._trace.reader import Trace

GAMES = Path(__file__).parents[2] / "examples" / "games"
_LARGEST_MISCOUNT = 8


def original(study: Study, switches: int, draw: random.Random) -> Version:
    """Return a version with so many switches, each of which changes its marks."""
    version = study.version(Setting())
    choices = [
        switch
        for grain in (Grain.COARSE, Grain.FINE)
        for switch in Moves(study).switches(version, study.program.statements, grain)
        if switch.kind not in (Kind.SLOTS, Kind.LIMIT) or abs(switch.value) <= _LARGEST_MISCOUNT
    ]
    draw.shuffle(choices)
    for switch in choices:
        other = study.version(version.setting.flipped(switch))
        if len(other.setting) <= switches and other.changes(version):
            version = other
    return version


def record(version: Version, inputs: Trace, path: Path) -> None:
    """Write the trace of a version that runs freely on another trace's arguments."""
    port = port_with(version.study.port, version.drafts)
    columns = [*inputs.arguments, *inputs.fields]
    lines = [" ".join(f"{column.name}:{column.kind}" for column in columns)]
    with port.loaded() as module:
        for row, values, _ in run_frames(port, port.make_game(module), inputs):
            pairs = zip(columns, [*row.arguments, *values], strict=True)
            lines.append(" ".join(struct.pack(f">{c.code}", value).hex() for c, value in pairs))
    path.write_text("\n".join(lines) + "\n", "utf-8")


def trial(game: Path, switches: int, seed: int, folder: Path) -> tuple[bool, bool]:
    """Return whether the synced port is exact on the run that it was fitted to, and the other."""
    plain, inputs = game / "plain.py", [Trace(game / f"{n}.txt.xz") for n in ("trace", "other")]
    truth = original(
        Study(Port(plain), inputs[:1], Build()), switches, random.Random(f"{game.name}{seed}")
    )
    first, second = folder / "trace.txt", folder / "other.txt"
    record(truth, inputs[0], first)
    record(truth, inputs[1], second)
    started = time.process_time()
    synced = sync(plain, first, time_limit=60)
    seconds = time.process_time() - started
    for module in synced.modules:
        (folder / module.path.name).write_bytes(module.after)
    exact = replay(folder / plain.name, second).ok
    print(f"{game.name} {seed}: fitted {synced.ok}, exact on the other {exact}, {seconds:.0f} s")
    if not exact:
        print(*(f"  true:  {each}" for each in departures(truth)), sep="\n")
        print(*(f"  found: {each}" for each in synced.departures), sep="\n", flush=True)
    return synced.ok, exact


def main() -> None:
    """Print each trial, and the totals."""
    parser = argparse.ArgumentParser(description=__doc__)
    games = sorted(path.parent for path in GAMES.glob("*/plain.py"))
    parser.add_argument("games", nargs="*", type=Path, default=games, metavar="FOLDER")
    parser.add_argument("--switches", type=int, default=4)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = [
            trial(game, options.switches, seed, Path(folder))
            for seed in options.seeds
            for game in options.games
        ]
    fitted, exact = map(sum, zip(*results, strict=True))
    print(f"of {len(results)} trials, {fitted} were fitted and {exact} exact on the other run")


if __name__ == "__main__":
    main()
