"""The builders, against PyGLM's."""

import numpy as np
import pytest

from cna_math import Matrix, Vector3
from cna_math import conventions as cv

glm = pytest.importorskip("pyglm.glm")
LENS = 1.1, 1.6, 0.5, 200


def same(ours, theirs):
    return np.allclose(ours, theirs.to_list(), rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("seed", range(10))
def test_views(seed):
    points = np.random.default_rng(seed).uniform(-9, 9, (3, 3))
    ours, theirs = [Vector3(*each) for each in points], [glm.vec3(*each) for each in points]
    assert same(cv.look_at_lh(*ours), glm.lookAtLH(*theirs))
    assert same(cv.camera_to_world_lh(*ours), glm.inverse(glm.lookAtLH(*theirs)))
    mirror = glm.scale(glm.vec3(1, 1, -1))
    assert same(cv.look_at_z_up(*ours[:2]), mirror * glm.lookAtRH(*theirs[:2], glm.vec3(0, 0, 1)))


def test_a_z_up_view_has_x_right_y_up_and_z_forward():
    view = cv.look_at_z_up(Vector3.Zero, Vector3.UnitY)
    assert Vector3.Transform(Vector3(1, 3, 2), view) == Vector3(1, 2, 3)


@pytest.mark.parametrize("build", [cv.look_at_lh, cv.camera_to_world_lh, cv.look_at_z_up])
def test_a_degenerate_view_is_the_identity(build):
    for target in Vector3.Zero, Vector3(0, 0, 9e-11), Vector3.Up, Vector3(9e-11, -1, 0):
        assert build(Vector3.Zero, target, Vector3.Up) == Matrix.Identity
    assert build(Vector3.Zero, Vector3(2e-10, 0, 0), Vector3.Up) != Matrix.Identity


def test_projections():
    assert same(cv.perspective_lh(*LENS), glm.perspectiveLH_ZO(*LENS))
    assert same(cv.perspective_gl(*LENS), glm.perspectiveRH_NO(*LENS))
    assert same(cv.from_gl_depth(cv.perspective_gl(*LENS)), glm.perspectiveRH_ZO(*LENS))
    box = -1, 4, -2, 3, 1, 50
    assert same(cv.to_gl_depth(Matrix.CreateOrthographicOffCenter(*box)), glm.orthoRH_NO(*box))
