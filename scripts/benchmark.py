"""Times cna_math beside its peers in one run. It needs the `benchmark` extra."""

import argparse
import os
import statistics
from typing import Any

# OpenBLAS reads these as it loads, and they can slow numpy, which would flatter us.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import numba
import numpy as np
import peer_accuracy
import pygame
from pyglm import glm
from timing import duration, least_times, machine, print_table

from cna_math import Matrix, Quaternion, Vector3, batch

# The statement for cna_math, for PyGLM, and for pygame-ce if it has the operation.
CALLS = {
    "construct": ("Vector3(1.0, 2.0, 3.0)", "vec3(1.0, 2.0, 3.0)", "PVector3(1.0, 2.0, 3.0)"),
    "+": ("a + b", "ga + gb", "pa + pb"),
    "* scalar": ("a * 2.5", "ga * 2.5", "pa * 2.5"),
    "Dot": ("Vector3.Dot(a, b)", "glm.dot(ga, gb)", "pa.dot(pb)"),
    "Cross": ("Vector3.Cross(a, b)", "glm.cross(ga, gb)", "pa.cross(pb)"),
    "Normalize": ("Vector3.Normalize(a)", "glm.normalize(ga)", "pa.normalize()"),
    "Length": ("a.Length()", "glm.length(ga)", "pa.length()"),
    "Lerp": ("Vector3.Lerp(a, b, 0.3)", "glm.lerp(ga, gb, 0.3)", "pa.lerp(pb, 0.3)"),
    "Transform": ("Vector3.Transform(a, m)", "gm * ga"),
    "m * m": ("m * m", "gm * gm"),
    "Invert": ("Matrix.Invert(m)", "glm.inverse(gm)"),
    "Slerp": ("Quaternion.Slerp(p, q, 0.3)", "glm.slerp(gp, gq, 0.3)"),
}
PEERS = ("PyGLM", "pygame-ce")
TRANSFORM = "batch.transform(x, m, out=y)"
# The work, its size, our statement, the peer, its statement, and the target as a share of its time.
ARRAYS = [
    ("transform", 10_000, TRANSFORM, "numpy", "x @ m[:3, :3] + m[3, :3]", 1 / 8),
    ("transform", 10_000, TRANSFORM, "a numba loop", "numba_transform(x, m, y)", 1 / 2.5),
    ("transform", 4_000_000, TRANSFORM, "np.copyto", "np.copyto(y, x)", 1.5),
    (
        "multiply",
        2_500,
        "batch.multiply(a, b, out=c)",
        "np.matmul",
        "np.matmul(a, b, out=c)",
        1 / 7,
    ),
]


def transform_loop(points: Any, m: Any, out: Any) -> None:
    for i in range(len(points)):
        x, y, z = points[i, 0], points[i, 1], points[i, 2]
        for j in range(3):
            out[i, j] = x * m[0, j] + y * m[1, j] + z * m[2, j] + m[3, j]


def value_names() -> dict[str, Any]:
    a, b = Vector3(1, 2, 3), Vector3(-4, 5, 0.5)
    p, q = (
        Quaternion.CreateFromYawPitchRoll(0.1, 0.2, 0.3),
        Quaternion.CreateFromYawPitchRoll(1, 1, 1),
    )
    m = Matrix.CreateFromQuaternion(p) * Matrix.CreateTranslation(a)
    names = {"a": a, "b": b, "m": m, "p": p, "q": q, "vec3": glm.vec3, "PVector3": pygame.Vector3}
    names |= {"ga": glm.vec3(*a), "gb": glm.vec3(*b), "gm": glm.mat4(*m)}
    names |= {"gp": glm.quat(p.W, *p[:3]), "gq": glm.quat(q.W, *q[:3])}
    names |= {"pa": pygame.Vector3(*a), "pb": pygame.Vector3(*b), "glm": glm}
    return names | {"Vector3": Vector3, "Matrix": Matrix, "Quaternion": Quaternion}


def array_names(work: str, size: int) -> dict[str, Any]:
    random = np.random.default_rng(0).random
    shapes: dict[str, tuple[int, ...]] = {"x": (size, 3), "y": (size, 3), "m": (4, 4)}
    shapes = dict.fromkeys("abc", (size, 4, 4)) if work == "multiply" else shapes
    arrays = {name: random(shape, np.float32) for name, shape in shapes.items()}
    return arrays | {"batch": batch, "np": np, "numba_transform": numba.njit(transform_loop)}


def time_calls(turns: int) -> dict[str, float]:
    rows, shares, names = [], {}, value_names()
    for call, statements in CALLS.items():
        times = least_times(dict(zip(("ours", *PEERS), statements, strict=False)), names, turns)
        ours = times.pop("ours")
        shares[call] = ours / min(times.values())
        peers = [duration(times[peer]) if peer in times else "" for peer in PEERS]
        rows.append([f"`{call}`", duration(ours), *peers, f"{shares[call]:.2f}"])
    rows.append(["geometric mean", "", "", "", f"{statistics.geometric_mean(shares.values()):.2f}"])
    print_table(["call", "cna_math", *PEERS, "share of the faster peer's time"], rows)
    return shares


def time_lookup(turns: int) -> None:
    """Python cannot cache the lookup of a name that is both a static and an instance method."""
    statements = ["Vector3.Normalize(a)", "normalize(a)", "glm.normalize(ga)"]
    names = value_names() | {"normalize": Vector3.Normalize}
    times = least_times({each: each for each in statements}, names, turns)
    print_table(["statement", "time"], [(f"`{key}`", duration(times[key])) for key in times])


def time_arrays(turns: int) -> dict[str, float]:
    rows, shares = [], {}
    for work, size, ours, peer, theirs, target in ARRAYS:
        times = least_times({"ours": ours, "peer": theirs}, array_names(work, size), turns)
        share = shares[f"{work} {size:,} / {peer}"] = times["ours"] / times["peer"]
        ratios = [
            f"{1 / x:.1f} times as fast" if target < 1 else f"{x:.2f} of its time"
            for x in (share, target)
        ]
        rows.append([f"`{work}` of {size:,}", peer, *map(duration, times.values()), *ratios])
    print_table(["work", "against", "cna_math", "peer", "ratio", "target"], rows)
    return shares


def draw(shares: dict[str, float], path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 5), layout="constrained")
    axes = figure.subplots()
    colours = ["#6495ED" if name in CALLS else "#2E8B57" for name in shares]
    axes.bar_label(
        axes.barh(list(shares), list(shares.values()), color=colours),
        fmt="%.2f",
        padding=3,
        backgroundcolor="white",
    )
    axes.axvline(1, color="black", linewidth=0.8, linestyle="--", zorder=0)
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.set_xlabel("cna_math's time as a share of the peer's (less is faster)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=60, help="keep the least of this many (60)")
    parser.add_argument("--chart", metavar="PNG", help="also draw the ratios")
    options = parser.parse_args()
    print(machine(), end="\n\n")
    shares = time_calls(options.turns) | time_arrays(options.turns)
    time_lookup(options.turns)
    print_table(["library", "matrix cases with XNA's bits"], peer_accuracy.rows())
    if options.chart:
        draw(shares, options.chart)


if __name__ == "__main__":
    main()
