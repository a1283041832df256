"""Times cna_math beside its peers in one run. It needs the `benchmark` extra."""

import argparse
import os
import runpy
import statistics
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

# OpenBLAS reads these as it loads, and they can slow numpy, which would flatter us.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import peer_accuracy
from benchmark_arrays import time_arrays, time_vector_code
from benchmark_statements import EVERYDAY, RUNTIME, SETUP, TWELVE
from timing import duration, least_times, machine, print_table

from cna_math.sync._trace.reader import Trace

GAMES = Path(__file__).parents[2] / "examples" / "games"
PEERS = ("PyGLM", "pygame-ce")
FRAMES = 200


def time_statements(
    statements: Sequence[Sequence[str]], names: dict[str, Any], turns: int
) -> dict[str, float]:
    """Print a table, and return our time as a share of the faster peer's."""
    rows, shares = [], {}
    for ours, *theirs in statements:
        rivals = {peer: each for peer, each in zip(PEERS, theirs, strict=True) if each}
        times = least_times({"ours": ours} | rivals, names, turns)
        own = times.pop("ours")
        shares[ours] = own / min(times.values())
        peers = [duration(times[peer]) if peer in times else "" for peer in PEERS]
        rows.append([f"`{ours}`", duration(own), *peers, f"{shares[ours]:.2f}"])
    rows.append(["geometric mean", "", "", "", f"{statistics.geometric_mean(shares.values()):.2f}"])
    print_table(["statement", "cna_math", *PEERS, "share of the faster peer's time"], rows)
    return shares


def time_runtime(names: dict[str, Any], turns: int) -> None:
    rows = []
    for pair in RUNTIME:
        ours, plain = least_times({each: each for each in pair}, names, turns).values()
        rows.append([f"`{pair[0]}`", duration(ours), f"`{pair[1]}`", f"{ours / plain:.2f}"])
    print_table(["statement", "time", "against", "ratio"], rows)


def time_games(turns: int) -> None:
    """Print what a frame costs, as plainly ported and with what `sync` adds."""
    rows = []
    play = "game = Game()\nfor arguments in frames: game.Update(*arguments)"
    for synced in sorted(GAMES.glob("*/synced.py")):
        trace = Trace(synced.with_name("trace.txt.xz"))
        frames = [row.arguments for row in islice(trace, 1, FRAMES + 1)]
        ports = {name: synced.with_name(f"{name}.py") for name in ("plain", "synced")}
        names = {name: runpy.run_path(str(path))["Game"] for name, path in ports.items()}
        statements = {name: play.replace("Game", name) for name in ports}
        plain, exact = least_times(statements, names | {"frames": frames}, turns).values()
        times = [duration(each / FRAMES) for each in (plain, exact)]
        rows.append([synced.parent.name, *times, f"{exact / plain:.2f}"])
    print_table(["game", "a frame, plain", "a frame, synced", "ratio"], rows)


def draw(calls: dict[str, float], arrays: dict[str, float], path: str) -> None:
    from matplotlib.figure import Figure

    shares = calls | arrays
    figure = Figure(figsize=(8, 1 + 0.24 * len(shares)), layout="constrained")
    axes = figure.subplots()
    colours = ["#6495ED"] * len(calls) + ["#2E8B57"] * len(arrays)
    axes.bar_label(
        axes.barh(list(shares), list(shares.values()), color=colours), fmt="%.2f", padding=3
    )
    axes.axvline(1, color="black", linewidth=0.8, linestyle="--", zorder=0)
    axes.invert_yaxis()
    axes.margins(x=0.1, y=0.01)
    axes.set_xlabel("cna_math's time as a share of the peer's (less is faster)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=60, help="keep the least of this many (60)")
    parser.add_argument("--chart", metavar="PNG", help="also draw the ratios")
    options = parser.parse_args()
    names: dict[str, Any] = {}
    exec(SETUP, names)
    print(machine(), end="\n\n")
    calls = time_statements(TWELVE, names, options.turns)
    time_statements(EVERYDAY, names, options.turns)
    time_runtime(names, options.turns)
    time_games(options.turns)
    arrays = time_arrays(options.turns)
    time_vector_code(options.turns)
    print_table(["library", "matrix cases with XNA's bits"], peer_accuracy.rows())
    if options.chart:
        draw(calls, arrays, options.chart)


if __name__ == "__main__":
    main()
