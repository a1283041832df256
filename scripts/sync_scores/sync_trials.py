"""Try the search on made-up originals, which round as the rules do but for some random switches.

Each is an example game that is run on the arguments of its two traces. Its plain port is fitted
to the first run, and judged on the second.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from cna_math.sync import sync
from cna_math.sync._search.findings import departures

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from originals import EXAMPLES, first_miss, made_up, record, study_of


def trial(game: Path, switches: int, seed: int, folder: Path) -> tuple[bool, bool]:
    """Return whether the synced port is exact on the run that it was fitted to, and the other."""
    study = study_of(game / "plain.py", game / "trace.txt.xz")
    truth = made_up(study, switches, random.Random(f"{game.name}{seed}"))
    first = record(truth, game / "trace.txt.xz", folder / "trace.txt")
    second = record(truth, game / "other.txt.xz", folder / "other.txt")
    started = time.process_time()
    synced = sync(game / "plain.py", first, time_limit=60)
    seconds = time.process_time() - started
    exact = first_miss(synced.source, second, folder) is None
    print(f"{game.name} {seed}: fitted {synced.ok}, exact on the other {exact}, {seconds:.0f} s")
    if not exact:
        print(*(f"  true:  {each}" for each in departures(truth)), sep="\n")
        print(*(f"  found: {each}" for each in synced.departures), sep="\n", flush=True)
    return synced.ok, exact


def main() -> None:
    """Print each trial, and the totals."""
    parser = argparse.ArgumentParser(description=__doc__)
    games = [path.parent.name for path in sorted(EXAMPLES.glob("*/plain.py"))]
    parser.add_argument("games", nargs="*", default=games, metavar="GAME")
    parser.add_argument("--switches", type=int, default=4)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = [
            trial(EXAMPLES / game, options.switches, seed, Path(folder))
            for seed in options.seeds
            for game in options.games
        ]
    fitted, exact = map(sum, zip(*results, strict=True))
    print(f"of {len(results)} trials, {fitted} were fitted and {exact} exact on the other run")


if __name__ == "__main__":
    main()
