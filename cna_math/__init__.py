"""XNA 4.0's math types, with the same bits as XNA on 32-bit Windows."""

from cna_math import _float_mode
from cna_math._enums import (
    ContainmentType,
    CurveContinuity,
    CurveLoopType,
    CurveTangent,
    PlaneIntersectionType,
)
from cna_math._errors import (
    ArgumentException,
    ArgumentNullException,
    ArgumentOutOfRangeException,
    IndexOutOfRangeException,
)
from cna_math._native import get_compile_args, get_include
from cna_math._out import Out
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
from cna_math._version import __version__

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

_float_mode.warn_if_changed()
