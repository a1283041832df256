"""XNA 4.0's math types, with the same bits as XNA on 32-bit Windows."""

from cna_math._kernels import float_mode
from cna_math._kernels.native import get_compile_args, get_include
from cna_math._numba import watch as _watch
from cna_math._values.core import (
    BoundingBox,
    BoundingFrustum,
    BoundingSphere,
    Color,
    Curve,
    CurveKey,
    CurveKeyCollection,
    MathHelper,
    Matrix,
    Plane,
    Point,
    Quaternion,
    Ray,
    Rectangle,
    Vector2,
    Vector3,
    Vector4,
    Viewport,
)
from cna_math._values.enums import (
    ContainmentType,
    CurveContinuity,
    CurveLoopType,
    CurveTangent,
    PlaneIntersectionType,
)
from cna_math._values.errors import (
    ArgumentException,
    ArgumentNullException,
    ArgumentOutOfRangeException,
    IndexOutOfRangeException,
)
from cna_math._values.out import Out
from cna_math.clr._game_time import GameTime

__version__ = "1.2.0"

__all__ = [
    "ArgumentException",
    "ArgumentNullException",
    "ArgumentOutOfRangeException",
    "BoundingBox",
    "BoundingFrustum",
    "BoundingSphere",
    "Color",
    "ContainmentType",
    "Curve",
    "CurveContinuity",
    "CurveKey",
    "CurveKeyCollection",
    "CurveLoopType",
    "CurveTangent",
    "GameTime",
    "IndexOutOfRangeException",
    "MathHelper",
    "Matrix",
    "Out",
    "Plane",
    "PlaneIntersectionType",
    "Point",
    "Quaternion",
    "Ray",
    "Rectangle",
    "Vector2",
    "Vector3",
    "Vector4",
    "Viewport",
    "__version__",
    "get_compile_args",
    "get_include",
]

float_mode.warn_if_changed()
_watch.init_with_numba()
