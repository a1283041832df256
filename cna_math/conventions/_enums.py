"""The kinds of matrix, and the coordinate frames."""

from enum import Enum, Flag, auto

from cna_math import Vector3


class MatrixKind(Flag):
    """What can be true of a matrix. A rotation is also rigid, and a rigid one affine."""

    __module__ = "cna_math.conventions"
    ROTATION = auto()
    RIGID = auto()
    AFFINE = auto()
    MIRRORED = auto()
    ORTHOGRAPHIC = auto()
    PERSPECTIVE = auto()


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
        axes = self.value.split()
        right, up, forward = (Vector3(**{name: int(f"{sign}1")}) for sign, name in map(list, axes))
        return Vector3.Cross(forward, up) == right
