"""Times how data moves in and out, beside the nearest peer. It needs the `benchmark` extra."""

import argparse
import os
import re
import statistics
from inspect import isroutine
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from data_statements import GROUPS, SETUP
from timing import duration, least_times, machine, print_table

from cna_math import batch, clr, conventions, serialization

SETTINGS = {"simd_path", "simd_paths", "use_simd_path"}  # which move no data


def untimed() -> set[str]:
    """Return the public functions that no statement calls."""
    ours = [statement for pairs in GROUPS.values() for statement, _ in pairs]
    called = set(re.findall(r"(\w+)\(", " ".join([SETUP, *ours])))
    modules = batch, clr, conventions, serialization
    public = {name for each in modules for name in each.__all__ if isroutine(getattr(each, name))}
    return public - called - SETTINGS


def time_group(group: str, names: dict[str, Any], turns: int) -> dict[str, float]:
    """Print a table, and return our time as a share of each peer's."""
    rows, shares = [], {}
    for ours, theirs in GROUPS[group]:
        own, peer = least_times({"ours": ours, "peer": theirs}, names, turns).values()
        share = shares[ours] = own / peer
        rows.append([f"`{ours}`", duration(own), f"`{theirs}`", duration(peer), f"{share:.2f}"])
    print_table([group, "time", "against", "time", "share of the peer's time"], rows)
    return shares


def summary(group: str, shares: dict[str, float]) -> list[object]:
    worst = max(shares, key=shares.__getitem__)
    mean = statistics.geometric_mean(shares.values())
    return [group, len(shares), f"{mean:.2f}", f"`{worst}`, {shares[worst]:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=40, help="keep the least of this many (40)")
    parser.add_argument("--only", choices=GROUPS, help="time this group alone")
    options = parser.parse_args()
    if missing := untimed():
        raise SystemExit(f"data_statements.py has no statement for {', '.join(sorted(missing))}")
    names: dict[str, Any] = {}
    exec(SETUP, names)
    print(machine(), end="\n\n")
    groups = [options.only] if options.only else GROUPS
    shares = {group: time_group(group, names, options.turns) for group in groups}
    shares["all"] = {ours: share for each in shares.values() for ours, share in each.items()}
    header = ["group", "statements", "geometric mean of the shares", "the greatest"]
    print_table(header, [summary(group, each) for group, each in shares.items()])


if __name__ == "__main__":
    main()
