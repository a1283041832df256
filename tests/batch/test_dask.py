"""Dask arrays stay lazy, and compute on other processes."""

import numpy as np
import pytest

from cna_math import (
    ArgumentException,
    BoundingFrustum,
    Curve,
    CurveKey,
    Matrix,
    Quaternion,
    Ray,
    Vector3,
    batch,
)
from cna_math.packed_vector import HalfVector4

from support import bits

da = pytest.importorskip("dask.array")
distributed = pytest.importorskip("distributed")

M = Matrix.CreateRotationX(1) * Matrix.CreateTranslation(1, 2, 3)
CALLS = [
    ((60, 3), lambda x: batch.transform(x, M)),
    ((60, 2), lambda x: batch.rotate(x, Quaternion.CreateFromRotationMatrix(M))),
    ((60, 4, 4), lambda x: batch.multiply(x, batch.invert(x))),
    ((60, 3), lambda x: batch.dot(batch.normalize(x), batch.cross(x, Vector3.Up))),
    ((60,), lambda x: batch.lerp(Vector3.Zero, Vector3.One, x)),
    ((60, 4), lambda x: batch.unpack(batch.pack(x, HalfVector4), HalfVector4)),
    ((60, 3), batch.pack_color),
    ((60, 3), batch.bounding_sphere),
    ((4, 15, 3), batch.bounding_box),
    ((60, 4), lambda x: batch.frustum_contains_spheres(BoundingFrustum(Matrix.Identity), x)),
    ((60, 2, 3), lambda x: batch.ray_intersects_boxes(Ray(Vector3.Zero, Vector3.One), x)),
    ((60,), lambda x: batch.evaluate_curve(Curve(Keys=[CurveKey(0, 1), CurveKey(1, 5)]), x)),
    ((3, 4, 4), lambda x: batch.world_matrices(x, [-1, 0, 1])),
    ((60,), lambda x: batch.evaluate_curve(Curve(), x)),
    ((60, 3), lambda x: batch.member("Vector3.Reflect")(x, Vector3.Up)),
    ((60, 3), lambda x: batch.member("Matrix.CreateBillboard")(x, [1, 2, 3], Vector3.Up, None)),
    ((60, 4, 4), lambda x: batch.member("Matrix.Decompose")(x)[2]),
    ((60, 4, 4), batch.member("BoundingFrustum.GetCorners")),
    ((60, 4), lambda x: batch.member("BoundingSphere.new(Vector3, Single)")(Vector3.One, x)),
    ((60,), lambda x: batch.member("CurveKey.get_Value")(batch.member("CurveKey.new")(1, x))),
]


@pytest.mark.slow
def test_on_a_cluster():
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, processes=True, **local
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert len(client.nthreads()) == 2
        for shape, call in CALLS:
            array = np.random.default_rng(1).random(shape)
            lazy, eager = call(da.from_array(array, (20, *[2] * (len(shape) - 1)))), call(array)
            assert isinstance(lazy, da.Array)
            assert (lazy.shape, lazy.dtype) == (eager.shape, eager.dtype)
            assert bits(lazy.compute()) == bits(eager)


def test_nothing_is_computed_early():
    def explode(block):
        raise AssertionError("computed")

    points = da.zeros((10, 3)).map_blocks(explode, meta=np.empty((0, 0)))
    assert batch.transform(points, M).shape == (10, 3)
    with pytest.raises(ValueError, match="shape"):
        batch.invert(points)
    with pytest.raises(TypeError, match="lazy"):
        batch.transform(points, M, out=np.zeros((10, 3), np.float32))


def test_an_element_that_throws_gives_its_index_in_the_whole_array():
    radii = np.ones((6, 10))
    radii[4, 7] = -1
    spheres = batch.member("BoundingSphere.new")(Vector3.Zero, da.from_array(radii, (2, 3)))
    assert spheres.chunks[:2] == ((2, 2, 2), (3, 3, 3, 1))
    with pytest.raises(ArgumentException, match=r"index \(4, 7\)"):
        spheres.compute()


def test_masks_stay():
    points = np.ma.masked_equal(np.arange(12).reshape(4, 3), 4)
    lazy, ones = da.from_array(points, 2), da.ones((4, 3), chunks=2)
    for dots in batch.dot(lazy, Vector3.One), batch.dot(points, ones):
        assert dots.compute().tolist() == [3, None, 21, 30]
    assert batch.bounding_box(lazy[:2]).compute().tolist() == [[0, 1, 2]] * 2


def test_an_array_whose_length_is_not_yet_known():
    points = da.from_array(np.eye(3), (2, 3))
    assert batch.length(points[points[:, 0] == 0]).compute().tolist() == [1, 1]
