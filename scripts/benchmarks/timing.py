"""Timing that survives a noisy machine: rivals take turns, and each keeps its least time."""

import platform
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from timeit import Timer
from typing import Any

from cna_math import batch

_SECONDS_A_TURN = 0.001  # well within a slice of the scheduler


def least_times(
    statements: Mapping[str, str], names: dict[str, Any], turns: int
) -> dict[str, float]:
    """Return the least seconds that one run of each statement takes."""
    timers = {key: Timer(statement, globals=names) for key, statement in statements.items()}
    counts = dict.fromkeys(timers, 1)
    for key, timer in timers.items():
        timer.timeit(1)
        while timer.timeit(counts[key]) < _SECONDS_A_TURN:
            counts[key] *= 2
    rounds = [
        {key: timer.timeit(counts[key]) / counts[key] for key, timer in timers.items()}
        for _ in range(turns)
    ]
    return {key: min(times[key] for times in rounds) for key in timers}


def duration(seconds: float) -> str:
    """Return a time in its natural unit."""
    unit, scale = ("ns", 1e9) if seconds < 1e-6 else ("us", 1e6) if seconds < 1e-3 else ("ms", 1e3)
    return f"{seconds * scale:.1f} {unit}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table in Markdown."""
    for row in header, ["---"] * len(header), *rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()


def machine() -> str:
    """Return the processor, the interpreter and the vector path."""
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.machine()
    return f"{processor}, Python {platform.python_version()}, {batch.simd_path()} path"
