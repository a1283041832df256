"""Views and projections as other engines build them."""

import numpy as np

from cna_math import Matrix, Vector3
from cna_math.conventions._affine import invert_rigid
from cna_math.conventions._operands import matrix_of, require

_DEGENERATE = 1e-10
_LEFT_HANDED, _RIGHT_HANDED = 1, -1


@np.errstate(all="ignore")
def _camera_to_world(eye: Vector3, target: Vector3, up: Vector3, world: int) -> Matrix:
    """Of a camera that has +X to its right, +Y above it and +Z before it."""
    position, aim, above = (np.array(require(each, Vector3), float) for each in (eye, target, up))
    distance = np.linalg.norm(aim - position)
    forward = (aim - position) / distance
    right = world * np.cross(above, forward)
    if distance < _DEGENERATE or np.linalg.norm(right) < _DEGENERATE:
        return Matrix.Identity
    right /= np.linalg.norm(right)
    rows = np.eye(4)
    rows[:, :3] = right, world * np.cross(forward, right), forward, position
    return matrix_of(rows)


def camera_to_world_lh(eye: Vector3, target: Vector3, up: Vector3) -> Matrix:
    """Return the inverse of `look_at_lh`: the camera's own world matrix."""
    return _camera_to_world(eye, target, up, _LEFT_HANDED)


def look_at_lh(eye: Vector3, target: Vector3, up: Vector3) -> Matrix:
    """Return Babylon's left-handed view, which looks along +Z.

    It is the identity if eye and target, or up and forward, are within 1e-10 of degenerate.
    """
    return invert_rigid(camera_to_world_lh(eye, target, up))


def look_at_z_up(eye: Vector3, target: Vector3, up: Vector3 | None = None) -> Matrix:
    """Return the view of a right-handed Z-up world that has +X right, +Y up and +Z forward.

    It suits `perspective_lh`. Like `look_at_lh` it is the identity when degenerate, so pass
    another `up` to look straight down.
    """
    above = Vector3.UnitZ if up is None else up
    return invert_rigid(_camera_to_world(eye, target, above, _RIGHT_HANDED))


def perspective_lh(field_of_view: float, aspect_ratio: float, near: float, far: float) -> Matrix:
    """Return Babylon's left-handed perspective, with depth from 0 to 1. The angle is vertical."""
    projection = Matrix.CreatePerspectiveFieldOfView(field_of_view, aspect_ratio, near, far)
    return Matrix.CreateScale(1, 1, -1) * projection


def perspective_gl(field_of_view: float, aspect_ratio: float, near: float, far: float) -> Matrix:
    """Return OpenGL's and TinyFFR's right-handed perspective, with depth from -1 to 1."""
    return to_gl_depth(Matrix.CreatePerspectiveFieldOfView(field_of_view, aspect_ratio, near, far))


def to_gl_depth(projection: Matrix) -> Matrix:
    """Return a projection onto depth 0 to 1 as one onto -1 to 1."""
    return Matrix.Multiply(require(projection, Matrix), Matrix(M11=1, M22=1, M33=2, M43=-1, M44=1))


def from_gl_depth(projection: Matrix) -> Matrix:
    """Return a projection onto depth -1 to 1 as one onto 0 to 1."""
    halved = Matrix(M11=1, M22=1, M33=0.5, M43=0.5, M44=1)
    return Matrix.Multiply(require(projection, Matrix), halved)
