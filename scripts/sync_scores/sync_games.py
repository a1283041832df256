"""Sync each example game, with its trace and without, and print how each fares on another."""

import argparse
import tempfile
import time
from pathlib import Path

from cna_math.sync import Synced, replay, sync

GAMES = Path(__file__).parents[2] / "examples" / "games"
_HEADINGS = ["game", "plain port", "by the rules", "with the trace", "switches", "seconds"]


def _fate(port: Path, trace: Path) -> str:
    first = replay(port, trace).first
    return f"frame {first.frame:,}" if first else "exact"


def _synced_fate(synced: Synced, trace: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        port = Path(folder, "synced.py")
        port.write_text(synced.source, "utf-8")
        return _fate(port, trace)


def row(game: Path) -> list[str]:
    """Return a game's cells. A port that is not exact has the frame in which it first differs."""
    plain, other = game / "plain.py", game / "other.txt.xz"
    started = time.process_time()
    fitted = sync(plain, game / "trace.txt.xz")
    seconds = time.process_time() - started
    fates = _fate(plain, other), _synced_fate(sync(plain), other), _synced_fate(fitted, other)
    return [game.name, *fates, str(len(fitted.departures)), f"{seconds:.0f}"]


def main() -> None:
    """Print the table in Markdown."""
    games = sorted(path.parent.name for path in GAMES.glob("*/plain.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=games, metavar="GAME")
    names = parser.parse_args().games
    print("|", " | ".join(_HEADINGS), "|")
    print("|---" * len(_HEADINGS) + "|")
    for name in names:
        print("|", " | ".join(row(GAMES / name)), "|", flush=True)


if __name__ == "__main__":
    main()
