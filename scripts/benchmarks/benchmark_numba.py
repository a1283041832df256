"""Times small numba loops with XNA's types against the same loops in float32 by hand."""

from statistics import geometric_mean
from typing import Any

import numpy as np
from numba import njit
from timing import duration, least_times, machine, print_table

from cna_math import (
    BoundingFrustum,
    BoundingSphere,
    ContainmentType,
    MathHelper,
    Matrix,
    Rectangle,
    Vector2,
    Vector3,
)
from cna_math.clr import Random, f32, wide

COUNT, TURNS = 2000, 100
F = np.float32
STEP, GRAVITY, STIFFNESS, REST = F(1 / 60), F(-9.8), F(0.25), F(0.5)


def integrate(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        velocity = Vector3(b[i]) + Vector3(0, GRAVITY, 0) * STEP
        out[i] = f32(Vector3(a[i]) + wide(velocity) * STEP)


def integrate_by_hand(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        x, y, z = b[i, 0], b[i, 1] + GRAVITY * STEP, b[i, 2]
        out[i, 0], out[i, 1], out[i, 2] = a[i, 0] + x * STEP, a[i, 1] + y * STEP, a[i, 2] + z * STEP


def spring(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        start = Vector2(a[i, 0], a[i, 1])
        gap = Vector2(b[i, 0], b[i, 1]) - start
        length = gap.Length()
        out[i, 0], out[i, 1] = start + gap * ((length - REST) / length * STIFFNESS)


def spring_by_hand(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        x, y = b[i, 0] - a[i, 0], b[i, 1] - a[i, 1]
        length = np.sqrt(x * x + y * y)
        pull = (length - REST) / length * STIFFNESS
        out[i, 0], out[i, 1] = a[i, 0] + x * pull, a[i, 1] + y * pull


def transform(a: Any, world: Any, out: Any) -> None:
    matrix = Matrix(world)
    for i in range(len(a)):
        out[i] = Vector3.Transform(Vector3(a[i]), matrix)


def transform_by_hand(a: Any, world: Any, out: Any) -> None:
    m11, m12, m13, _, m21, m22, m23, _, m31, m32, m33, _, m41, m42, m43, _ = world.ravel()
    for i in range(len(a)):
        x, y, z = a[i, 0], a[i, 1], a[i, 2]
        out[i, 0] = x * m11 + y * m21 + z * m31 + m41
        out[i, 1] = x * m12 + y * m22 + z * m32 + m42
        out[i, 2] = x * m13 + y * m23 + z * m33 + m43


def nearest(a: Any, b: Any, out: Any) -> None:
    target, least, found = Vector3(b[0]), np.inf, 0
    for i in range(len(a)):
        square = Vector3.DistanceSquared(Vector3(a[i]), target)
        if square < least:
            least, found = square, i
    out[0, 0] = found


def nearest_by_hand(a: Any, b: Any, out: Any) -> None:
    least, found = F(np.inf), 0
    for i in range(len(a)):
        x, y, z = a[i, 0] - b[0, 0], a[i, 1] - b[0, 1], a[i, 2] - b[0, 2]
        square = x * x + y * y + z * z
        if square < least:
            least, found = square, i
    out[0, 0] = found


def normal(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        out[i] = Vector3.Normalize(Vector3.Cross(Vector3(a[i]), Vector3(b[i])))


def normal_by_hand(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        x = a[i, 1] * b[i, 2] - a[i, 2] * b[i, 1]
        y = a[i, 2] * b[i, 0] - a[i, 0] * b[i, 2]
        z = a[i, 0] * b[i, 1] - a[i, 1] * b[i, 0]
        scale = F(1) / np.sqrt(x * x + y * y + z * z)
        out[i, 0], out[i, 1], out[i, 2] = x * scale, y * scale, z * scale


def rectangles(a: Any, b: Any, out: Any) -> None:
    hits = 0
    for i in range(len(a)):
        hits += Rectangle(a[i]).Intersects(Rectangle(b[i]))
    out[0, 0] = hits


def rectangles_by_hand(a: Any, b: Any, out: Any) -> None:
    hits = 0
    for i in range(len(a)):
        across = b[i, 0] < a[i, 0] + a[i, 2] and a[i, 0] < b[i, 0] + b[i, 2]
        hits += across and b[i, 1] < a[i, 1] + a[i, 3] and a[i, 1] < b[i, 1] + b[i, 3]
    out[0, 0] = hits


def cull(a: Any, camera: Any, out: Any) -> None:
    frustum = BoundingFrustum(Matrix(camera))
    for i in range(len(a)):
        sphere = BoundingSphere(Vector3(a[i]), REST)
        out[i, 0] = frustum.Contains(sphere) != ContainmentType.Disjoint


def cull_by_hand(a: Any, planes: Any, out: Any) -> None:
    for i in range(len(a)):
        out[i, 0] = 1
        for j in range(6):
            height = planes[j, 0] * a[i, 0] + planes[j, 1] * a[i, 1] + planes[j, 2] * a[i, 2]
            if height + planes[j, 3] > REST:
                out[i, 0] = 0
                break


def clamp_and_lerp(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        out[i, 0] = MathHelper.Lerp(a[i, 0], b[i, 0], MathHelper.Clamp(a[i, 1], 0, 1))


def clamp_and_lerp_by_hand(a: Any, b: Any, out: Any) -> None:
    for i in range(len(a)):
        out[i, 0] = a[i, 0] + (b[i, 0] - a[i, 0]) * max(min(a[i, 1], F(1)), F(0))


def seeds(count: int) -> int:
    total = 0
    for seed in range(2**31 - count, 2**31):
        random = Random(seed)
        total += random.Next() + random.Next(100) + (random.NextDouble() < 0.5)
    return total


def compare(loop: Any, by_hand: Any, a: Any, b: Any, b_by_hand: Any = None) -> tuple[float, float]:
    """Return the seconds that an item takes each way, once the two are seen to agree."""
    names = {"ours": njit(loop), "theirs": njit(by_hand), "a": a, "b": b}
    names |= {"c": b if b_by_hand is None else b_by_hand}
    names |= {"x": np.zeros((COUNT, 3), F), "y": np.zeros((COUNT, 3), F)}
    times = least_times({"ours": "ours(a, b, x)", "theirs": "theirs(a, c, y)"}, names, TURNS)
    np.testing.assert_allclose(names["x"], names["y"], atol=1e-4)
    return times["ours"] / COUNT, times["theirs"] / COUNT


def main() -> None:
    numbers = np.random.default_rng(1)
    a, b = numbers.uniform(-4, 4, (2, COUNT, 3)).astype(F)
    boxes = numbers.integers(1, 200, (2, COUNT, 4), np.int32)
    view = Matrix.CreateLookAt(Vector3(1, 2, 5), Vector3.Zero, Vector3.Up)
    camera = view * Matrix.CreatePerspectiveFieldOfView(1, 1.5, 0.1, 100)
    seen = BoundingFrustum(camera)
    planes = np.array([seen.Near, seen.Far, seen.Left, seen.Right, seen.Top, seen.Bottom])
    times = {
        "integrate": compare(integrate, integrate_by_hand, a, b),
        "spring": compare(spring, spring_by_hand, a, b),
        "transform": compare(transform, transform_by_hand, a, np.array(view)),
        "nearest": compare(nearest, nearest_by_hand, a, b),
        "normal": compare(normal, normal_by_hand, a, b),
        "rectangles": compare(rectangles, rectangles_by_hand, *boxes),
        "cull": compare(cull, cull_by_hand, a, np.array(camera), planes),
        "clamp and lerp": compare(clamp_and_lerp, clamp_and_lerp_by_hand, a, b),
    }
    ratios = {name: ours / by_hand for name, (ours, by_hand) in times.items()}
    rows = [[name, *map(duration, times[name]), f"{ratios[name]:.2f}"] for name in times]
    rows.append(["geometric mean", "", "", f"{geometric_mean(ratios.values()):.2f}"])
    print(machine(), end="\n\n")
    print_table(["loop", "XNA's types", "float32 by hand", "ratio"], rows)
    seeding = least_times({"": f"seeds({COUNT})"}, {"seeds": njit(seeds)}, TURNS)[""]
    print(f"A new Random and three draws: {duration(seeding / COUNT)}")


if __name__ == "__main__":
    main()
