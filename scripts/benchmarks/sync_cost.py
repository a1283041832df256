"""Time a sync of a game that the rules already fit, as a multiple of one replay of its trace."""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cna_math.sync import replay, sync

SALVAGE = Path(__file__).parents[2] / "examples" / "games" / "salvage"
_ROUNDS = 3


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    """Print the least processor time that each takes in a few rounds."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", nargs="?", default=SALVAGE / "plain.py", help="a port of one file")
    parser.add_argument("trace", nargs="?", default=SALVAGE / "trace.txt.xz")
    options = parser.parse_args()
    port, trace = options.port, options.trace
    with tempfile.TemporaryDirectory() as folder:
        synced = Path(folder) / "synced.py"
        synced.write_bytes(sync(port).modules[0].after)
        if not replay(synced, trace).ok:
            parser.error("the rules alone do not make this port exact")
        works = {
            "replay": lambda: replay(synced, trace),
            "sync without the trace": lambda: sync(port),
            "sync with the trace": lambda: sync(port, trace),
        }
        rounds = [[_seconds(work) for work in works.values()] for _ in range(_ROUNDS)]
    least = [min(each) for each in zip(*rounds, strict=True)]
    print("| | seconds | replays |\n|---|---|---|")
    for name, seconds in zip(works, least, strict=True):
        print(f"| {name} | {seconds:.2f} | {seconds / least[0]:.1f} |")


if __name__ == "__main__":
    main()
