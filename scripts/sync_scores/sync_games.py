"""Sync each game, with its trace and without, and print how each fares on another run."""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from cna_math.sync import sync

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from originals import EXAMPLES, GAMES, first_miss

_HEADINGS = ["game", "by the rules", "with the trace", "departures", "seconds"]


class Score(NamedTuple):
    """The frames in which a game's ports first leave the other run, or `None` if they never do."""

    by_the_rules: int | None
    with_the_trace: int | None
    departures: int
    seconds: float


def score(name: str, folder: Path, rewrite: bool) -> Score:
    """Score a game, or with a name such as `kart.debug`, its Debug build."""
    game, is_debug = GAMES[name.removesuffix(".debug")], name.endswith(".debug")
    prefix = "debug." if is_debug else ""
    plain, other = game / "plain.py", game / f"{prefix}other.txt.xz"
    started = time.process_time()
    fitted = sync(plain, game / f"{prefix}trace.txt.xz")
    seconds = time.process_time() - started
    if rewrite and not is_debug and game.parent == EXAMPLES:
        (game / "synced.py").write_bytes(fitted.modules[0].after)
    ruled = sync(plain, debug_build=is_debug)
    fates = (first_miss(each.source, other, folder) for each in (ruled, fitted))
    return Score(next(fates), next(fates), len(fitted.departures), seconds)


def main() -> None:
    """Print the table in Markdown, and its totals."""
    names = [name for name in GAMES if name != "patrol"]  # whose port is wrong on purpose
    names += [f"{name}.debug" for name in names if (GAMES[name] / "debug.trace.txt.xz").exists()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=names, metavar="GAME")
    parser.add_argument("--write", action="store_true", help="bring each synced.py up to date")
    options, scores = parser.parse_args(), []
    print("|", " | ".join(_HEADINGS), "|")
    print("|---" * len(_HEADINGS) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name in options.games:
            scores.append(found := score(name, Path(folder), options.write))
            fates = ["exact" if frame is None else f"frame {frame:,}" for frame in found[:2]]
            cells = [name, *fates, str(found.departures), f"{found.seconds:.0f}"]
            print("|", " | ".join(cells), "|", flush=True)
    ruled = sum(each.by_the_rules is None for each in scores)
    fitted = sum(each.with_the_trace is None for each in scores)
    slowest = max(each.seconds for each in scores)
    print(f"\nOf {len(scores)} games, {ruled} are exact by the rules and {fitted} with a trace.")
    print(f"The slowest took {slowest:.0f} s.")


if __name__ == "__main__":
    main()
