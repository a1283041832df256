"""Shows time and memory at two sizes, ten times apart. It needs a Unix."""

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from timing import duration, least_times, machine, print_table

from cna_math import BoundingBox, BoundingSphere, Matrix, Vector3, batch

Row = tuple[str, str, str, str]
COMMAND = [sys.executable, "-m", "cna_math"]


def measured(statement: str, size: int, names: dict[str, Any]) -> Row:
    seconds = least_times({statement: statement}, names, 7)[statement]
    code = compile(statement, "<statement>", "exec")
    tracemalloc.start()
    exec(code, names)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"`{statement}`", f"{size:,}", duration(seconds), f"{peak / 1e3:,.1f} kB allocated"


def library_rows() -> Iterator[Row]:
    random = np.random.default_rng(0).random
    for shape in BoundingSphere, BoundingBox:
        for size in 100_000, 1_000_000:
            points = [Vector3(*row) for row in random((size, 3)).tolist()]
            names = {shape.__name__: shape, "points": points}
            yield measured(f"{shape.__name__}.CreateFromPoints(points)", size, names)
    for size in 4_000_000, 40_000_000:  # both are beyond the caches
        x = random((size, 3), np.float32)
        arrays = {"batch": batch, "x": x, "y": x.copy(), "m": Matrix.CreateRotationX(1)}
        yield measured("batch.transform(x, m, out=y)", size, arrays)


def verify_row(count: int, corpus: Path) -> Row:
    with corpus.open("wb") as file:
        subprocess.run([*COMMAND, "generate", "--count", str(count)], stdout=file, check=True)
    with corpus.open() as lines:
        cases = sum("=>" in line for line in lines)
    start = time.perf_counter()
    with subprocess.Popen([*COMMAND, "verify", str(corpus)], stdout=subprocess.DEVNULL) as child:
        usage = os.wait4(child.pid, 0)[2]
    seconds = time.perf_counter() - start
    rate = f"{seconds:.1f} s, {cases / seconds:,.0f} a second"
    return "`cna-math verify`", f"{cases:,}", rate, f"{usage.ru_maxrss / 1e3:.1f} MB resident"


def main() -> None:
    print(machine(), end="\n\n")
    with tempfile.TemporaryDirectory() as folder:  # first: a child inherits this one's peak
        verifying = [verify_row(count, Path(folder, "cases.txt")) for count in (130, 1300)]
    print_table(["work", "size", "time", "peak memory"], [*library_rows(), *verifying])


if __name__ == "__main__":
    main()
