"""Times `cna_math.batch` beside numba and numpy in one run. It needs the `benchmark` extra."""

import argparse
import os
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

# OpenBLAS reads these as it loads, and they can slow numpy, which would flatter us.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import numba
import numpy as np
from timing import duration, least_times, machine, print_table

from cna_math import BoundingFrustum, Matrix, Quaternion, Ray, Vector3, batch

COUNT = 10_000
NUMBA = "a numba loop"


class Race(NamedTuple):
    """One piece of work, as our statement and a peer's."""

    work: str
    ours: str
    peer: str
    theirs: str
    names: dict[str, Any]


def float_loops(width: int) -> dict[str, Callable[..., None]]:
    """Return the loops that one would write for numba, in float32 and with a constant width."""

    def transform(a: Any, m: Any, out: Any) -> None:
        for i in range(len(a)):
            x, y, z = a[i, 0], a[i, 1], a[i, 2]
            for j in range(3):
                out[i, j] = x * m[0, j] + y * m[1, j] + z * m[2, j] + m[3, j]

    def dot(a: Any, b: Any, out: Any) -> None:
        for i in range(len(a)):
            total = a[i, 0] * b[i, 0]
            for j in range(1, width):
                total += a[i, j] * b[i, j]
            out[i] = total

    def length(a: Any, out: Any) -> None:
        for i in range(len(a)):
            total = a[i, 0] * a[i, 0]
            for j in range(1, width):
                total += a[i, j] * a[i, j]
            out[i] = np.sqrt(total)

    def distance(a: Any, b: Any, out: Any) -> None:
        for i in range(len(a)):
            total = (a[i, 0] - b[i, 0]) ** 2
            for j in range(1, width):
                total += (a[i, j] - b[i, j]) ** 2
            out[i] = np.sqrt(total)

    def cross(a: Any, b: Any, out: Any) -> None:
        for i in range(len(a)):
            x, y, z, u, v, w = a[i, 0], a[i, 1], a[i, 2], b[i, 0], b[i, 1], b[i, 2]
            out[i, 0], out[i, 1], out[i, 2] = y * w - z * v, z * u - x * w, x * v - y * u

    def lerp(a: Any, b: Any, amount: Any, out: Any) -> None:
        for i in range(len(a)):
            for j in range(width):
                out[i, j] = a[i, j] + (b[i, j] - a[i, j]) * amount

    def pack_color(a: Any, out: Any) -> None:
        zero, most = np.float32(0), np.float32(255)
        for i in range(len(a)):
            word = np.uint32(0xFF000000 if width == 3 else 0)
            for j in range(width):
                word |= np.uint32(np.rint(min(max(a[i, j] * most, zero), most))) << 8 * j
            out[i] = word

    loops = transform, dot, length, distance, cross, lerp, pack_color
    return {loop.__name__: numba.njit(loop) for loop in loops}


def arrays(count: int, *shape: int) -> dict[str, Any]:
    """Return what the statements name: the operands, and an `out` of each kind."""
    random = np.random.default_rng(0).random
    names = {name: random((count, *shape), np.float32) for name in ("a", "b", "out")}
    outs = {"floats": np.empty(count, np.float32), "words": np.empty(count, np.uint32)}
    single = {"m": random((4, 4), np.float32), "t": np.float32(0.3)}
    return {"batch": batch, "np": np, **names, **outs, **single}


def races() -> Iterator[Race]:
    names, transform = arrays(COUNT, 3) | float_loops(3), "batch.transform(a, m, out=out)"
    yield Race("`transform` of 10,000", transform, "numpy", "a @ m[:3, :3] + m[3, :3]", names)
    yield Race("`transform` of 10,000", transform, NUMBA, "transform(a, m, out)", names)
    large = arrays(4_000_000, 3)
    yield Race("`transform` of 4,000,000", transform, "np.copyto", "np.copyto(out, a)", large)
    product = "batch.multiply(a, b, out=out)", "np.matmul", "np.matmul(a, b, out=out)"
    yield Race("`multiply` of 2,500", *product, arrays(2_500, 4, 4))
    for width in 2, 3, 4:
        names = arrays(COUNT, width) | float_loops(width)
        calls = ["dot(a, b, floats)", "length(a, floats)", "distance(a, b, floats)"]
        calls.append("lerp(a, b, t, out)")
        if width == 3:
            calls.append("cross(a, b, out)")
        if width > 2:
            calls.append("pack_color(a, words)")
        for call in calls:
            work = f"`{call.partition('(')[0]}` of 10,000 `Vector{width}`"
            yield Race(work, f"batch.{call}", NUMBA, call, names)


def time_arrays(turns: int) -> dict[str, float]:
    """Print our speed beside each peer's, and return our time as a share of theirs."""
    rows, shares = [], {}
    for work, ours, peer, theirs, names in races():
        times = least_times({"ours": ours, "peer": theirs}, names, turns)
        share = shares[f"{work.replace('`', '')} / {peer}"] = times["ours"] / times["peer"]
        rows.append([work, peer, *map(duration, times.values()), f"{1 / share:.1f}"])
    print_table(["work", "against", "cna_math", "peer", "times as fast"], rows)
    return shares


def time_vector_code(turns: int) -> None:
    """Print what vector instructions gain, for work that has no peer with XNA's verdicts.

    The shapes fill a world five times as wide as the camera can see.
    """
    centres = np.random.default_rng(0).uniform(-150, 150, (COUNT, 3)).astype(np.float32)
    names = arrays(COUNT, 3) | {
        "q": Quaternion.CreateFromYawPitchRoll(0.1, 0.2, 0.3),
        "frustum": BoundingFrustum(Matrix.CreatePerspectiveFieldOfView(1, 1.5, 1, 60)),
        "ray": Ray(Vector3.Zero, Vector3.Normalize(Vector3(1, 2, 3))),
        "spheres": np.insert(centres, 3, 2, 1),
        "boxes": np.stack([centres - 2, centres + 2], 1),
    }
    calls = ["rotate(a, q)"] + [
        f"{subject}_{verb}_{shapes}({subject}, {shapes})"
        for subject, verb in (
            ("frustum", "contains"),
            ("frustum", "intersects"),
            ("ray", "intersects"),
        )
        for shapes in ("spheres", "boxes")
    ]
    best, times = batch.simd_path(), []
    for path in best, "plain":
        batch.use_simd_path(path)
        times.append(least_times({call: f"batch.{call}" for call in calls}, names, turns))
    batch.use_simd_path(best)
    rows = [
        [
            f"`{call.partition('(')[0]}` of 10,000",
            duration(quick),
            duration(plain),
            f"{plain / quick:.1f}",
        ]
        for call, quick, plain in zip(calls, times[0].values(), times[1].values(), strict=True)
    ]
    print_table(["work", f"{best} path", "plain path", "times as fast"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=60, help="keep the least of this many (60)")
    turns = parser.parse_args().turns
    print(machine(), end="\n\n")
    time_arrays(turns)
    time_vector_code(turns)


if __name__ == "__main__":
    main()
