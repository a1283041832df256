"""Shows what a second thread gains. Run it on a free-threaded Python, where it needs no extra."""

import runpy
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import duration, machine, print_table

from cna_math import Matrix, Vector3

LANDER = Path(__file__).parents[2] / "examples" / "games" / "lander" / "synced.py"
STEPS, TURNS = 200_000, 9


def move_a_point() -> None:
    point, step, turn = Vector3.Zero, Vector3(1, 2, 3), Matrix.CreateRotationY(0.1)
    for _ in range(STEPS):
        point = Vector3.Transform(point + step * 0.5, turn)


def fly_a_lander() -> None:
    game = runpy.run_path(str(LANDER))["Game"]()
    for frame in range(STEPS // 10):
        game.Update(1 / 64, 0.25, frame % 3 == 0)


def seconds_for_two(work: Callable[[], None], threads: int) -> float:
    with ThreadPoolExecutor(threads) as pool:
        start = time.perf_counter()
        for job in [pool.submit(work), pool.submit(work)]:
            job.result()
        return time.perf_counter() - start


def main() -> None:
    has_gil = getattr(sys, "_is_gil_enabled", lambda: True)()
    print(f"{machine()}, {'with' if has_gil else 'without'} the GIL", end="\n\n")
    rows = []
    for work in move_a_point, fly_a_lander:
        rounds = [[seconds_for_two(work, threads) for threads in (1, 2)] for _ in range(TURNS)]
        one, two = map(min, zip(*rounds, strict=True))
        name = work.__name__.replace("_", " ")
        rows.append([f"{name}, twice", duration(one), duration(two), f"{one / two:.2f}"])
    print_table(["work", "one thread", "two threads", "times as fast"], rows)


if __name__ == "__main__":
    main()
