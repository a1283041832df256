"""Times the example games compiled, interpreted, and as their own C# on Mono.

    python scripts/benchmarks/benchmark_compiled.py [--library FNA.dll] [GAME ...]

Each rival plays the frames of a game's `other.txt.xz` from a new game. They take turns, and each
keeps its least time. The C# needs `mcs`, `mono`, and the DLL of a library that implements XNA.
"""

import argparse
import os
import runpy
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from timing import duration, machine, print_table

from cna_math.sync import compile_port
from cna_math.sync._trace.reader import Trace

GAMES = Path(__file__).parents[2] / "examples" / "games"
TURNS, QUICK_TURNS = 5, 12  # the quick rivals have several turns for each of the interpreter's
_CASTS = {"float": "{}", "int": "(int){}", "bool": "{} != 0"}

Rival = Callable[[], float]  # plays the frames, and returns the seconds that they took


def in_python(make: Callable[[], Any], play: Callable[[Any], None]) -> Rival:
    def timed() -> float:
        game, start = make(), time.perf_counter()
        play(game)
        return time.perf_counter() - start

    return timed


@contextmanager
def on_mono(folder: Path, library: Path, kinds: Sequence[str], rows: Any) -> Iterator[Rival]:
    arguments = [_CASTS[kind].format(f"rows[at + {place}]") for place, kind in enumerate(kinds)]
    with TemporaryDirectory() as scratch:
        frames, program, inputs = (
            Path(scratch, each) for each in ("Frames.cs", "game.exe", "rows")
        )
        frames.write_text(
            "static class Frames { public static void Run(Game game, float[] rows) {"
            f"for (int at = 0; at < rows.Length; at += {len(kinds)}) "
            f"game.Update({', '.join(arguments)}); }} }}"
        )
        np.array(rows, np.float32).tofile(inputs)
        sources = folder / "Game.cs", frames, Path(__file__).with_name("GameTimer.cs")
        options = "-optimize", "-warn:0", f"-r:{library}", f"-out:{program}"
        subprocess.run(["mcs", *options, *sources], check=True)
        with subprocess.Popen(
            ["mono", program, inputs],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"MONO_PATH": str(library.parent)},
        ) as mono:

            def timed() -> float:
                assert mono.stdin and mono.stdout
                print(file=mono.stdin, flush=True)
                return int(mono.stdout.readline()) / 1e9

            yield timed


def measure(folder: Path, library: Path | None) -> list[float]:
    """Return the seconds for a frame: compiled, interpreted, and on Mono if there is a library."""
    trace = Trace(folder / "other.txt.xz")
    rows = [row.arguments for row in trace if row.frame]
    columns = [np.array(each) for each in zip(*rows, strict=True)]

    def interpret(game: Any) -> None:
        for row in rows:
            game.Update(*row)

    port = folder / "synced.py"
    slow = in_python(runpy.run_path(str(port))["Game"], interpret)
    quick = [in_python(compile_port(port), lambda game: game.run(*columns))]
    with ExitStack() as stack:
        if library:
            kinds = [each.kind for each in trace.arguments]
            quick.append(stack.enter_context(on_mono(folder, library, kinds, rows)))
        rounds = [
            (slow(), [[rival() for rival in quick] for _ in range(QUICK_TURNS)])
            for _ in range(TURNS)
        ]
    compiled, *others = np.min([times for _, times in rounds], axis=(0, 1))
    return [each / len(rows) for each in (compiled, min(each for each, _ in rounds), *others)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--library", type=lambda name: Path(name).resolve(), metavar="DLL")
    parser.add_argument("games", nargs="*", metavar="GAME")
    options = parser.parse_args()
    names = options.games or sorted(path.parent.name for path in GAMES.glob("*/synced.py"))
    times = {name: measure(GAMES / name, options.library) for name in names}
    times["geometric mean"] = list(map(geometric_mean, zip(*times.values(), strict=True)))
    print(f"{machine()}\n")
    print_table(
        ["game", "compiled", "interpreted", *(["C# on Mono"] if options.library else [])],
        [
            [name, duration(ours), *[f"{duration(each)} ({each / ours:.1f}x)" for each in others]]
            for name, (ours, *others) in times.items()
        ],
    )


if __name__ == "__main__":
    main()
