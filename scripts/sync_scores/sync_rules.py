"""Print how many probes and games the rules alone make exact, or show some probes."""

import argparse
import sys
import tempfile
from pathlib import Path

from cna_math.sync import sync

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from originals import EXAMPLES, GAMES, first_miss
from probes import PROBES, SETS


def _row(title: str, outcomes: dict[str, bool]) -> None:
    misses = [name for name, is_exact in outcomes.items() if not is_exact]
    print(f"{title}: {len(outcomes) - len(misses)} of {len(outcomes)} are exact", flush=True)
    print(*(f"  not {name}\n" for name in misses), sep="", end="")


def _is_exact(game: Path, folder: Path, is_debug: bool = False) -> bool:
    source = sync(game / "plain.py", debug_build=is_debug).source
    traces = sorted(game.glob("debug.*.txt.xz" if is_debug else "[!d]*.txt.xz"))
    return all(first_miss(source, trace, folder) is None for trace in traces)


def score(folder: Path) -> None:
    """Print a line for each set, and one for each miss."""
    for title, probes in SETS.items():
        _row(f"Probes of {title}", {probe.name: probe.is_exact(folder) for probe in probes})
    games = {name: game for name, game in GAMES.items() if name != "patrol"}  # wrong on purpose
    examples = {name: game for name, game in games.items() if game.parent == EXAMPLES}
    others = {name: game for name, game in games.items() if name not in examples}
    debug = {name: game for name, game in games.items() if any(game.glob("debug.*"))}
    _row("Example games", {name: _is_exact(game, folder) for name, game in examples.items()})
    _row("Games of the tests", {name: _is_exact(game, folder) for name, game in others.items()})
    _row("Debug builds", {name: _is_exact(game, folder, True) for name, game in debug.items()})


def show(name: str, folder: Path) -> None:
    """Print a probe's C#, and its port as the rules mark it."""
    probe = PROBES[name]
    verdict = "exact" if probe.is_exact(folder) else "not exact"
    print(f"{name}, a {probe.build} build by {probe.compiler}, is {verdict}. {probe.note}")
    print(probe.csharp, probe.synced(folder), sep="\n")


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probes", nargs="*", metavar="PROBE", help="such as slot-choice-001")
    names = parser.parse_args().probes
    if unknown := [name for name in names if name not in PROBES]:
        parser.error(f"there is no probe called {unknown[0]}")
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            show(name, Path(folder))
        if not names:
            score(Path(folder))


if __name__ == "__main__":
    main()
