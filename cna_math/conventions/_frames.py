"""Coordinate frames. A conversion only moves and negates components, so it loses nothing."""

from enum import Enum

from cna_math import Matrix, Quaternion, Vector3
from cna_math.conventions._operands import require


class Frame(Enum):
    """A frame. Its value names the axes that point right, up and forward."""

    __module__ = "cna_math.conventions"
    XNA = "+X +Y -Z"
    TINYFFR = "-X +Y +Z"
    BABYLON = "+X +Y +Z"
    Z_UP = "+X +Z +Y"

    @property
    def is_right_handed(self) -> bool:
        """Whether X, Y and Z lie as a right hand's thumb and first two fingers do."""
        right, up, forward = (Vector3(**{axis[1]: int(f"{axis[0]}1")}) for axis in _axes(self))
        return Vector3.Cross(forward, up) == right


def _axes(frame: Frame) -> list[str]:
    return require(frame, Frame).value.split()


def _sources(source: Frame, target: Frame) -> list[tuple[int, int]]:
    """For the target's X, Y and Z: the index of the source's axis, and a sign."""
    pairs = sorted(zip(_axes(source), _axes(target), strict=True), key=lambda pair: pair[1][1])
    return [("XYZ".index(old[1]), 1 if old[0] == new[0] else -1) for old, new in pairs]


def convert_point(point: Vector3, source: Frame, target: Frame) -> Vector3:
    """Return the same point or direction in another frame."""
    require(point, Vector3)
    return Vector3(*(sign * point[axis] for axis, sign in _sources(source, target)))


def convert_quaternion(rotation: Quaternion, source: Frame, target: Frame) -> Quaternion:
    """Return the same rotation in another frame."""
    axis = convert_point(Vector3(*require(rotation, Quaternion)[:3]), source, target)
    same_hand = source.is_right_handed == target.is_right_handed
    return Quaternion(axis if same_hand else -axis, rotation.W)


def convert_matrix(m: Matrix, source: Frame, target: Frame) -> Matrix:
    """Return the matrix that does to the target frame's points what `m` does to the source's."""
    require(m, Matrix)
    axes = [*_sources(source, target), (3, 1)]
    return Matrix(*(a * b * m[4 * row + column] for row, a in axes for column, b in axes))
