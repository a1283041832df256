"""Vector code gives the bits of the kernels, which the `plain` path calls one element at a time."""

from itertools import product

import numpy as np
import pytest

from cna_math import BoundingFrustum, Color, Matrix, batch, conformance, packed_vector
from cna_math._members.packed_layouts import LAYOUTS, layout_of

from support import INF, NAN, bits

PATTERNS = [
    *(f"Vector*.{name}" for name in ("Dot", "Length", "Distance", "Lerp")),
    *("Vector3.Cross", "Vector3.Normalize", "Quaternion.Dot", "Quaternion.Length", "Matrix.Lerp"),
    *("Vector*.Transform*(*Matrix*", "Vector*.Transform(*Quaternion*", "Matrix.Invert"),
    *("Matrix.Multiply(*Matrix, *Matrix)", "Color.new(Vector*", "BoundingFrustum.Contains(*Bo*"),
    *("BoundingFrustum.Intersects(*BoundingS*", "BoundingFrustum.Intersects(*BoundingB*"),
    *("BoundingSphere.Intersects(BoundingFrustum)", "BoundingBox.Intersects(BoundingFrustum)"),
    *("Ray.Intersects(*Bo*", "BoundingBox.Intersects(*Ray*", "BoundingSphere.Intersects(*Ray*"),
    *(f"Vector3.{name}" for name in ("Negate", "Add", "Subtract", "Multiply", "Divide", "Clamp")),
    *("Vector2.Min", "Vector4.Max", "Vector2.op_Multiply", "Matrix.op_Division", "Quaternion.Add"),
    *(f"MathHelper.{name}" for name in ("Min", "Max", "Clamp", "Distance", "Lerp")),
]
NAMES = [each.name for each in conformance.members(*PATTERNS) if "[]" not in each.name]
SHAPES = {"Single": (), "Vector2": (2,), "Vector3": (3,), "BoundingBox": (2, 3), "Ray": (2, 3)}
SHAPES |= {"Matrix": (4, 4), "BoundingFrustum": (4, 4)}
EDGES = [0, -0.0, 1, -1, 0.5, 0.5 / 255, 2.5 / 255, 1e-6, 1e-45, 3e38, -3e38, INF, -INF, NAN]
COUNT = 1003


def numbers(random, shape, style):
    """Ordinary floats, whole numbers that make exact ties, or ordinary floats among edges."""
    if style == "whole":
        return random.integers(-2, 3, shape).astype(np.float32)
    ordinary = random.normal(size=shape)
    is_edge = random.random(shape) < 0.15 * (style == "edges")
    return np.where(is_edge, random.choice(EDGES, shape), ordinary).astype(np.float32)


def calls(name):
    """Operands that are all arrays, and then each in turn as one element for all."""
    random = np.random.default_rng(1)
    (member,) = conformance.members(name)
    shapes = [SHAPES.get(slot.type, (4,)) for slot in member.operands]
    for style in "ordinary", "whole", "edges":
        arrays = [numbers(random, (COUNT, *shape), style) for shape in shapes]
        yield arrays
        for place, array in enumerate(arrays if len(arrays) > 1 else []):
            for single in array[:12]:
                yield [*arrays[:place], single, *arrays[place + 1 :]]


def on_each_path(function, *given):
    usual = batch.simd_path()
    try:
        for path in batch.simd_paths():
            batch.use_simd_path(path)
            yield function(*given)
    finally:
        batch.use_simd_path(usual)


@pytest.mark.parametrize("name", NAMES)
def test_against_the_kernels(name):
    for given in calls(name):
        assert len(set(map(bits, on_each_path(batch.member(name), *given)))) == 1


@pytest.mark.parametrize("shapes", ["spheres", "boxes"])
def test_culling_a_scene_gives_all_three_verdicts(shapes):
    corners = np.random.default_rng(2).integers(-12, 12, (20_000, 3)).astype(np.float32)
    given = (
        np.insert(corners, 3, 1, 1) if shapes == "spheres" else np.stack([corners, corners + 2], 1)
    )
    function = getattr(batch, f"frustum_contains_{shapes}")
    for view in Matrix.CreateOrthographic(8, 8, 1, 9), Matrix.CreatePerspective(2, 2, 1, 10):
        plain, *others = on_each_path(function, BoundingFrustum(view), given)
        assert set(plain) == {0, 1, 2} and all(np.array_equal(plain, each) for each in others)


@pytest.mark.parametrize("shapes", ["spheres", "boxes"])
def test_shapes_that_graze_a_frustums_corners(shapes):
    """Here the first step of the search is closest to going either way."""
    random, function = np.random.default_rng(4), getattr(batch, f"frustum_intersects_{shapes}")
    for view in Matrix.CreateOrthographic(8, 8, 1, 9), Matrix.CreatePerspective(2, 2, 1, 10):
        frustum = BoundingFrustum(view)
        corners = np.repeat(frustum.GetCorners(), 2000, 0)
        sizes = 10.0 ** random.integers(-7, 1, (len(corners), 1))
        offsets = (corners - corners[0] + random.normal(size=corners.shape) * sizes) * sizes
        radii = np.linalg.norm(offsets, axis=1, keepdims=True)
        spheres = np.hstack([corners + offsets, radii])
        boxes = np.sort(np.stack([corners + offsets * 1e-6, corners + offsets], 1), 1)
        plain, *others = on_each_path(function, frustum, spheres if shapes == "spheres" else boxes)
        assert set(plain) == {False, True} and all(np.array_equal(plain, each) for each in others)


@pytest.mark.parametrize("name", ["Color", *LAYOUTS])
def test_packing_and_unpacking(name):
    random, layout = np.random.default_rng(5), layout_of(name)
    cls = getattr(packed_vector, name, Color)
    scales = random.choice([1, 0.5, 200, 40_000], (COUNT, 1))
    words = random.integers(0, 256, COUNT * layout.size, np.uint8).view(f"u{layout.size}")
    words[:2] = 1 << layout.bits[0] >> 1, np.iinfo(words.dtype).max  # the least and greatest fields
    for style, width in product(("whole", "edges"), {len(layout.lanes), 4}):
        with np.errstate(over="ignore"):
            vectors = (numbers(random, (COUNT, width), style) * scales).astype(np.float32)
        assert len({each.tobytes() for each in on_each_path(batch.pack, vectors, cls)}) == 1
    for member in conformance.members(f"{name}.ToVector*"):
        assert len(set(map(bits, on_each_path(batch.member(member.name), words)))) == 1


@pytest.mark.parametrize("count", range(7, 12))
def test_unpacking_writes_nothing_beyond_its_result(simd, count):
    room = np.full((count + 1, 2), 7, np.float32)
    batch.member("Short2.ToVector2")(np.ones(count, np.uint32), out=room[:-1])
    assert room.tolist() == [[1, 0]] * count + [[7, 7]]


def test_every_channel_rounds_its_ties_to_even(simd):
    halves = ((np.arange(-4, 516, dtype=np.float32) / 2) / 255)[:, None]
    channels = np.hstack([np.nextafter(halves, -1), halves, np.nextafter(halves, 2), halves])
    expected = np.rint(np.clip(channels * np.float32(255), 0, 255))
    assert np.array_equal(batch.pack_color(channels).view(np.uint8).reshape(-1, 4), expected)


def test_long_strided_and_broadcast_operands(simd):
    """These are copied a block at a time, so the rows here are longer than a block."""
    vertices = np.random.default_rng(3).random((2, 3001, 8), np.float32)
    a, b, amounts = vertices[..., :3], vertices[0, ::-1, 4:7], vertices[:, :1, 7]
    dense = [np.broadcast_to(each, a.shape).copy() for each in (a, b)]
    expected = batch.lerp(*dense, np.broadcast_to(amounts, a.shape[:2]).copy())
    assert bits(batch.lerp(a, b, amounts)) == bits(expected)
    assert bits(batch.lerp(a, b, amounts, out=a)) == bits(expected)
