# Written by scripts/generate/write_stubs.py: change the table or that script instead.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from collections.abc import Callable, Iterable, Iterator
from typing import (
    ClassVar,
    Generic,
    Never,
    Protocol,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    final,
    overload,
)

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from cna_math._values.enums import (
    ContainmentType,
    CurveContinuity,
    CurveLoopType,
    CurveTangent,
    PlaneIntersectionType,
)
from cna_math._values.out import Out

_Item = TypeVar("_Item")
_Item_co = TypeVar("_Item_co", covariant=True)
_OnClass_co = TypeVar("_OnClass_co", covariant=True)
_OnValue_co = TypeVar("_OnValue_co", covariant=True)

_Matrix: TypeAlias = Matrix
_Slots: TypeAlias = list[_Item] | list[_Item | None] | list[None]
_RealArray: TypeAlias = NDArray[np.floating | np.integer]
_FloatArray: TypeAlias = NDArray[np.float32 | np.float64]

class _Checker:
    MYPY: bool  # mypy alone takes this name for true

class _Sequence(Protocol[_Item_co]):
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> _Item_co: ...

class _StaticOrInstance(Protocol[_OnClass_co, _OnValue_co]):
    @overload
    def __get__(self, instance: None, owner: type, /) -> _OnClass_co: ...
    @overload
    def __get__(self, instance: object, owner: type, /) -> _OnValue_co: ...

class _Buffer:
    # These only raise, so they are not declared as methods: a vector is no `SupportsFloat`.
    __float__: ClassVar[object]
    __int__: ClassVar[object]
    def __buffer__(self, flags: int, /) -> memoryview: ...
    def __bytes__(self) -> bytes: ...

class _Pickled:
    def __setstate__(self, state: tuple[object, ...]) -> None: ...

class _Keys(_Pickled):
    def _period(self) -> tuple[float, float, bool]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: SupportsIndex, /) -> CurveKey: ...
    def __setitem__(self, index: SupportsIndex, key: CurveKey, /) -> None: ...
    def __contains__(self, key: object, /) -> bool: ...
    def __iter__(self) -> Iterator[CurveKey]: ...

class Struct(_Pickled):
    __array_priority__: ClassVar[float]
    def __init__(self, *args: object, **keywords: object) -> None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, spec: str, /) -> str:
        """The layout of `ToString`, with each component formatted, as in `f"{v:.2f}"`."""

class Record(Struct, Generic[_Item_co]):
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> _Item_co: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[_Item_co, ...]: ...
    def __iter__(self) -> Iterator[_Item_co]: ...

@final
class WideNumber(float):
    """A float that stays in a register. Its arithmetic stays there too, and never raises."""

    __array_priority__: ClassVar[float]
    def __add__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __radd__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __sub__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __rsub__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __mul__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __rmul__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __truediv__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __rtruediv__(self, other: SupportsFloat, /) -> WideNumber: ...
    def __neg__(self) -> WideNumber: ...
    def __pos__(self) -> WideNumber: ...
    def __abs__(self) -> WideNumber: ...

def gather(type_name: str, values: Iterable[object]) -> bytearray | None: ...

__all__ = [
    "Alpha8",
    "Bgr565",
    "Bgra4444",
    "Bgra5551",
    "BoundingBox",
    "BoundingFrustum",
    "BoundingSphere",
    "Byte4",
    "Color",
    "Curve",
    "CurveKey",
    "CurveKeyCollection",
    "HalfSingle",
    "HalfVector2",
    "HalfVector4",
    "MathHelper",
    "Matrix",
    "NormalizedByte2",
    "NormalizedByte4",
    "NormalizedShort2",
    "NormalizedShort4",
    "Plane",
    "Point",
    "Quaternion",
    "Ray",
    "Rectangle",
    "Rg32",
    "Rgba64",
    "Rgba1010102",
    "Short2",
    "Short4",
    "Vector2",
    "Vector3",
    "Vector4",
    "Viewport",
    "WideNumber",
    "WideQuaternion",
    "WideVector2",
    "WideVector3",
    "WideVector4",
    "f32",
    "wide",
]

@overload
def wide(value: SupportsFloat, /) -> WideNumber:
    """A wide copy of a value, as in the x87's registers, where results are not rounded."""

@overload
def wide(value: Vector2 | WideVector2, /) -> WideVector2:
    """A wide copy of a value, as in the x87's registers, where results are not rounded."""

@overload
def wide(value: Vector3 | WideVector3, /) -> WideVector3:
    """A wide copy of a value, as in the x87's registers, where results are not rounded."""

@overload
def wide(value: Vector4 | WideVector4, /) -> WideVector4:
    """A wide copy of a value, as in the x87's registers, where results are not rounded."""

@overload
def wide(value: Quaternion | WideQuaternion, /) -> WideQuaternion:
    """A wide copy of a value, as in the x87's registers, where results are not rounded."""

@overload
def wide(value: Callable[..., float], /) -> Callable[..., WideNumber]:
    """A member, such as `Vector2.Lerp` or `curve.Evaluate`, as a game's method runs it.

    Its result is wide, and so are the operands of one that XNA's JIT inlines. A
    member that has no such form raises `TypeError`.
    """

@overload
def wide(value: Callable[..., Vector2], /) -> Callable[..., WideVector2]:
    """A member, such as `Vector2.Lerp` or `curve.Evaluate`, as a game's method runs it.

    Its result is wide, and so are the operands of one that XNA's JIT inlines. A
    member that has no such form raises `TypeError`.
    """

@overload
def wide(value: Callable[..., Vector3], /) -> Callable[..., WideVector3]:
    """A member, such as `Vector2.Lerp` or `curve.Evaluate`, as a game's method runs it.

    Its result is wide, and so are the operands of one that XNA's JIT inlines. A
    member that has no such form raises `TypeError`.
    """

@overload
def wide(value: Callable[..., Vector4], /) -> Callable[..., WideVector4]:
    """A member, such as `Vector2.Lerp` or `curve.Evaluate`, as a game's method runs it.

    Its result is wide, and so are the operands of one that XNA's JIT inlines. A
    member that has no such form raises `TypeError`.
    """

@overload
def wide(value: Callable[..., Quaternion], /) -> Callable[..., WideQuaternion]:
    """A member, such as `Vector2.Lerp` or `curve.Evaluate`, as a game's method runs it.

    Its result is wide, and so are the operands of one that XNA's JIT inlines. A
    member that has no such form raises `TypeError`.
    """

@overload
def f32(value: SupportsFloat, components: None = None, /) -> float:
    """Rounds a value, as C#'s store to a `float` or to a vector's fields does."""

@overload
def f32(value: Vector2 | WideVector2, components: None = None, /) -> Vector2:
    """Rounds a value, as C#'s store to a `float` or to a vector's fields does."""

@overload
def f32(value: Vector2 | WideVector2, components: str, /) -> WideVector2:
    """Rounds only the named components, such as "Y" or "XZ", so the vector stays wide."""

@overload
def f32(value: Vector3 | WideVector3, components: None = None, /) -> Vector3:
    """Rounds a value, as C#'s store to a `float` or to a vector's fields does."""

@overload
def f32(value: Vector3 | WideVector3, components: str, /) -> WideVector3:
    """Rounds only the named components, such as "Y" or "XZ", so the vector stays wide."""

@overload
def f32(value: Vector4 | WideVector4, components: None = None, /) -> Vector4:
    """Rounds a value, as C#'s store to a `float` or to a vector's fields does."""

@overload
def f32(value: Vector4 | WideVector4, components: str, /) -> WideVector4:
    """Rounds only the named components, such as "Y" or "XZ", so the vector stays wide."""

@overload
def f32(value: Quaternion | WideQuaternion, components: None = None, /) -> Quaternion:
    """Rounds a value, as C#'s store to a `float` or to a vector's fields does."""

@overload
def f32(value: Quaternion | WideQuaternion, components: str, /) -> WideQuaternion:
    """Rounds only the named components, such as "Y" or "XZ", so the vector stays wide."""

@disjoint_base
class Vector2(Record[float], _Buffer):
    """A vector of 2 floats."""

    __match_args__ = ("X", "Y")
    Zero: ClassVar[Vector2]
    """The value (0, 0)."""
    One: ClassVar[Vector2]
    """The value (1, 1)."""
    UnitX: ClassVar[Vector2]
    """The value (1, 0)."""
    UnitY: ClassVar[Vector2]
    """The value (0, 1)."""
    @property
    def X(self) -> float:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> float:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """From each component."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Vector2 | WideVector2) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, value: SupportsFloat) -> None:
        """With every component the same."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self, other: Vector2 | WideVector2 = ..., *, X: SupportsFloat = ..., Y: SupportsFloat = ...
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Vector2 | WideVector2) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    @classmethod
    def Negate(cls, value: Vector2) -> Vector2:
        """The opposite vector."""
    @overload
    @classmethod
    def Negate(cls, value: Vector2 | WideVector2) -> WideVector2:
        """The opposite vector."""
    @overload
    @classmethod
    def Negate(cls, value: Vector2 | WideVector2, result: Vector2 | WideVector2) -> None:
        """The opposite vector. It goes into `result`."""
    def __neg__(self, /) -> Vector2:
        """The opposite vector."""
    @overload
    @classmethod
    def Add(cls, value1: Vector2, value2: Vector2) -> Vector2:
        """The sum."""
    @overload
    @classmethod
    def Add(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> WideVector2:
        """The sum."""
    @overload
    @classmethod
    def Add(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """The sum. It goes into `result`."""
    @overload
    def __add__(self, value2: Vector2, /) -> Vector2:
        """The sum."""
    @overload
    def __add__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """The sum."""
    @overload
    @classmethod
    def Subtract(cls, value1: Vector2, value2: Vector2) -> Vector2:
        """The difference."""
    @overload
    @classmethod
    def Subtract(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> WideVector2:
        """The difference."""
    @overload
    @classmethod
    def Subtract(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """The difference. It goes into `result`."""
    @overload
    def __sub__(self, value2: Vector2, /) -> Vector2:
        """The difference."""
    @overload
    def __sub__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """The difference."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector2 | WideVector2, scaleFactor: WideNumber) -> WideVector2:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector2, scaleFactor: SupportsFloat) -> Vector2:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector2 | WideVector2, scaleFactor: SupportsFloat) -> WideVector2:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(
        cls,
        value1: Vector2 | WideVector2,
        scaleFactor: SupportsFloat,
        result: Vector2 | WideVector2,
    ) -> None:
        """Each component times a number. It goes into `result`."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector2, value2: Vector2) -> Vector2:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> WideVector2:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Multiply(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """Each component times its counterpart. It goes into `result`."""
    @overload
    def __mul__(self, scaleFactor: WideNumber, /) -> WideVector2:
        """Each component times a number."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> Vector2:
        """Each component times a number."""
    @overload
    def __mul__(self, value2: Vector2, /) -> Vector2:
        """Each component times its counterpart."""
    @overload
    def __mul__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Divide(cls, value1: Vector2 | WideVector2, divider: WideNumber) -> WideVector2:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector2, divider: SupportsFloat) -> Vector2:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector2 | WideVector2, divider: SupportsFloat) -> WideVector2:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(
        cls, value1: Vector2 | WideVector2, divider: SupportsFloat, result: Vector2 | WideVector2
    ) -> None:
        """Over a number. It goes into `result`.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector2, value2: Vector2) -> Vector2:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> WideVector2:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """Each component over its counterpart. It goes into `result`.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, divider: WideNumber, /) -> WideVector2:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, divider: SupportsFloat, /) -> Vector2:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector2, /) -> Vector2:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __rmul__(self, scaleFactor: WideNumber, /) -> WideVector2:
        """Each component times a number."""
    @overload
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> Vector2:
        """Each component times a number."""
    @overload
    @classmethod
    def Lerp(
        cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2, amount: SupportsFloat
    ) -> Vector2:
        """The point a fraction of the way from the first value to the second.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def Lerp(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        amount: SupportsFloat,
        result: Vector2 | WideVector2,
    ) -> None:
        """The point a fraction of the way from the first value to the second. It goes into
        `result`.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def SmoothStep(
        cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2, amount: SupportsFloat
    ) -> Vector2:
        """A cubic ease between two values.

        The amount is clamped from 0 to 1.
        """
    @overload
    @classmethod
    def SmoothStep(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        amount: SupportsFloat,
        result: Vector2 | WideVector2,
    ) -> None:
        """A cubic ease between two values. It goes into `result`.

        The amount is clamped from 0 to 1.
        """
    @overload
    @classmethod
    def Barycentric(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        value3: Vector2 | WideVector2,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
    ) -> Vector2:
        """The point of a triangle with these weights for its second and third vertex.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @overload
    @classmethod
    def Barycentric(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        value3: Vector2 | WideVector2,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
        result: Vector2 | WideVector2,
    ) -> None:
        """The point of a triangle with these weights for its second and third vertex. It
        goes into `result`.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @overload
    @classmethod
    def CatmullRom(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        value3: Vector2 | WideVector2,
        value4: Vector2 | WideVector2,
        amount: SupportsFloat,
    ) -> Vector2:
        """The Catmull-Rom spline through four values, between the middle two.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def CatmullRom(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        value3: Vector2 | WideVector2,
        value4: Vector2 | WideVector2,
        amount: SupportsFloat,
        result: Vector2 | WideVector2,
    ) -> None:
        """The Catmull-Rom spline through four values, between the middle two. It goes into
        `result`.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def Hermite(
        cls,
        value1: Vector2 | WideVector2,
        tangent1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        tangent2: Vector2 | WideVector2,
        amount: SupportsFloat,
    ) -> Vector2:
        """The Hermite spline between two values with the given tangents.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def Hermite(
        cls,
        value1: Vector2 | WideVector2,
        tangent1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        tangent2: Vector2 | WideVector2,
        amount: SupportsFloat,
        result: Vector2 | WideVector2,
    ) -> None:
        """The Hermite spline between two values with the given tangents. It goes into
        `result`.

        The amount is not clamped.
        """
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> float:
        """The square of the length."""
    class _NormalizeOnValue(Protocol):
        def __call__(self) -> None:
            """Scales this value to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    class _NormalizeOnClass(Protocol):
        @overload
        def __call__(self, value: Vector2 | WideVector2) -> Vector2:
            """A copy of the value, scaled to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """
        @overload
        def __call__(self, value: Vector2 | WideVector2, result: Vector2 | WideVector2) -> None:
            """A copy of the value, scaled to length 1. It goes into `result`.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    @overload
    @classmethod
    def Dot(cls, value1: Vector2, value2: Vector2) -> float:
        """The dot product."""
    @overload
    @classmethod
    def Dot(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> WideNumber:
        """The dot product."""
    @overload
    @classmethod
    def Dot(
        cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2, result: Out | Out[float]
    ) -> None:
        """The dot product. It goes into `result`."""
    @overload
    @classmethod
    def Distance(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> float:
        """The distance between two points."""
    @overload
    @classmethod
    def Distance(
        cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2, result: Out | Out[float]
    ) -> None:
        """The distance between two points. It goes into `result`."""
    @overload
    @classmethod
    def DistanceSquared(cls, value1: Vector2, value2: Vector2) -> float:
        """The square of the distance between two points."""
    @overload
    @classmethod
    def DistanceSquared(
        cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2
    ) -> WideNumber:
        """The square of the distance between two points."""
    @overload
    @classmethod
    def DistanceSquared(
        cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2, result: Out | Out[float]
    ) -> None:
        """The square of the distance between two points. It goes into `result`."""
    @overload
    @classmethod
    def Min(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> Vector2:
        """The lesser of each component.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Min(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """The lesser of each component. It goes into `result`.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Max(cls, value1: Vector2 | WideVector2, value2: Vector2 | WideVector2) -> Vector2:
        """The greater of each component.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Max(
        cls,
        value1: Vector2 | WideVector2,
        value2: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """The greater of each component. It goes into `result`.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Clamp(
        cls, value1: Vector2 | WideVector2, min: Vector2 | WideVector2, max: Vector2 | WideVector2
    ) -> Vector2:
        """The value held between two bounds.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @overload
    @classmethod
    def Clamp(
        cls,
        value1: Vector2 | WideVector2,
        min: Vector2 | WideVector2,
        max: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """The value held between two bounds. It goes into `result`.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @overload
    @classmethod
    def Reflect(cls, vector: Vector2 | WideVector2, normal: Vector2 | WideVector2) -> Vector2:
        """The vector bounced off a surface with this normal.

        The normal is not normalised for you: it should have length 1.
        """
    @overload
    @classmethod
    def Reflect(
        cls,
        vector: Vector2 | WideVector2,
        normal: Vector2 | WideVector2,
        result: Vector2 | WideVector2,
    ) -> None:
        """The vector bounced off a surface with this normal. It goes into `result`.

        The normal is not normalised for you: it should have length 1.
        """
    @overload
    @classmethod
    def Transform(cls, position: Vector2 | WideVector2, matrix: Matrix) -> Vector2:
        """The position times a matrix.

        The result is not divided by W.
        """
    @overload
    @classmethod
    def Transform(
        cls, position: Vector2 | WideVector2, matrix: Matrix, result: Vector2 | WideVector2
    ) -> None:
        """The position times a matrix. It goes into `result`.

        The result is not divided by W.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector2 | WideVector2] | _RealArray,
        matrix: Matrix,
        destinationArray: _Slots[Vector2] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector2 | WideVector2] | _RealArray,
        sourceIndex: SupportsIndex,
        matrix: Matrix,
        destinationArray: _Slots[Vector2] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls, value: Vector2 | WideVector2, rotation: Quaternion | WideQuaternion
    ) -> Vector2:
        """The value turned by a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        value: Vector2 | WideVector2,
        rotation: Quaternion | WideQuaternion,
        result: Vector2 | WideVector2,
    ) -> None:
        """The value turned by a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector2 | WideVector2] | _RealArray,
        rotation: Quaternion | WideQuaternion,
        destinationArray: _Slots[Vector2] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector2 | WideVector2] | _RealArray,
        sourceIndex: SupportsIndex,
        rotation: Quaternion | WideQuaternion,
        destinationArray: _Slots[Vector2] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def TransformNormal(cls, normal: Vector2 | WideVector2, matrix: Matrix) -> Vector2:
        """The normal times a matrix, without its translation."""
    @overload
    @classmethod
    def TransformNormal(
        cls, normal: Vector2 | WideVector2, matrix: Matrix, result: Vector2 | WideVector2
    ) -> None:
        """The normal times a matrix, without its translation. It goes into `result`."""
    @overload
    @classmethod
    def TransformNormal(
        cls,
        sourceArray: Iterable[Vector2 | WideVector2] | _RealArray,
        matrix: Matrix,
        destinationArray: _Slots[Vector2] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def TransformNormal(
        cls,
        sourceArray: Iterable[Vector2 | WideVector2] | _RealArray,
        sourceIndex: SupportsIndex,
        matrix: Matrix,
        destinationArray: _Slots[Vector2] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    Normalize: ClassVar[_StaticOrInstance[_NormalizeOnClass, _NormalizeOnValue]]
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    if not _Checker.MYPY:
        @overload
        def __iadd__(self, value2: Vector2, /) -> Vector2:
            """The sum."""
        @overload
        def __iadd__(self, value2: Vector2 | WideVector2, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __isub__(self, value2: Vector2, /) -> Vector2:
            """The difference."""
        @overload
        def __isub__(self, value2: Vector2 | WideVector2, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: WideNumber, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: SupportsFloat, /) -> Vector2:
            """Each component times a number."""
        @overload
        def __imul__(self, value2: Vector2, /) -> Vector2:
            """Each component times its counterpart."""
        @overload
        def __imul__(self, value2: Vector2 | WideVector2, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __itruediv__(self, divider: WideNumber, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __itruediv__(self, divider: SupportsFloat, /) -> Vector2:
            """Over a number.

            It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
            or NaN, and raises nothing.
            """
        @overload
        def __itruediv__(self, value2: Vector2, /) -> Vector2:
            """Each component over its counterpart.

            Division by zero gives an infinity or NaN, and raises nothing.
            """
        @overload
        def __itruediv__(self, value2: Vector2 | WideVector2, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
    __copy__: ClassVar[Callable[[Struct], Vector2]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Vector2]]

@disjoint_base
class Vector3(Record[float], _Buffer):
    """A vector of 3 floats."""

    __match_args__ = ("X", "Y", "Z")
    Zero: ClassVar[Vector3]
    """The value (0, 0, 0)."""
    One: ClassVar[Vector3]
    """The value (1, 1, 1)."""
    UnitX: ClassVar[Vector3]
    """The value (1, 0, 0)."""
    UnitY: ClassVar[Vector3]
    """The value (0, 1, 0)."""
    UnitZ: ClassVar[Vector3]
    """The value (0, 0, 1)."""
    Up: ClassVar[Vector3]
    """The value (0, 1, 0)."""
    Down: ClassVar[Vector3]
    """The value (0, -1, 0)."""
    Right: ClassVar[Vector3]
    """The value (1, 0, 0)."""
    Left: ClassVar[Vector3]
    """The value (-1, 0, 0)."""
    Forward: ClassVar[Vector3]
    """The value (0, 0, -1)."""
    Backward: ClassVar[Vector3]
    """The value (0, 0, 1)."""
    @property
    def X(self) -> float:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> float:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @property
    def Z(self) -> float:
        """The Z component."""
    @Z.setter
    def Z(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat) -> None:
        """From each component."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Vector3 | WideVector3) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, value: SupportsFloat) -> None:
        """With every component the same."""
    @overload
    def __init__(self, value: Vector2 | WideVector2, z: SupportsFloat) -> None:
        """From a shorter vector."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Vector3 | WideVector3 = ...,
        *,
        X: SupportsFloat = ...,
        Y: SupportsFloat = ...,
        Z: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Vector3 | WideVector3) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    @classmethod
    def Negate(cls, value: Vector3) -> Vector3:
        """The opposite vector."""
    @overload
    @classmethod
    def Negate(cls, value: Vector3 | WideVector3) -> WideVector3:
        """The opposite vector."""
    @overload
    @classmethod
    def Negate(cls, value: Vector3 | WideVector3, result: Vector3 | WideVector3) -> None:
        """The opposite vector. It goes into `result`."""
    def __neg__(self, /) -> Vector3:
        """The opposite vector."""
    @overload
    @classmethod
    def Add(cls, value1: Vector3, value2: Vector3) -> Vector3:
        """The sum."""
    @overload
    @classmethod
    def Add(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> WideVector3:
        """The sum."""
    @overload
    @classmethod
    def Add(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The sum. It goes into `result`."""
    @overload
    def __add__(self, value2: Vector3, /) -> Vector3:
        """The sum."""
    @overload
    def __add__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """The sum."""
    @overload
    @classmethod
    def Subtract(cls, value1: Vector3, value2: Vector3) -> Vector3:
        """The difference."""
    @overload
    @classmethod
    def Subtract(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> WideVector3:
        """The difference."""
    @overload
    @classmethod
    def Subtract(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The difference. It goes into `result`."""
    @overload
    def __sub__(self, value2: Vector3, /) -> Vector3:
        """The difference."""
    @overload
    def __sub__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """The difference."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector3 | WideVector3, scaleFactor: WideNumber) -> WideVector3:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector3, scaleFactor: SupportsFloat) -> Vector3:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector3 | WideVector3, scaleFactor: SupportsFloat) -> WideVector3:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(
        cls,
        value1: Vector3 | WideVector3,
        scaleFactor: SupportsFloat,
        result: Vector3 | WideVector3,
    ) -> None:
        """Each component times a number. It goes into `result`."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector3, value2: Vector3) -> Vector3:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> WideVector3:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Multiply(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """Each component times its counterpart. It goes into `result`."""
    @overload
    def __mul__(self, scaleFactor: WideNumber, /) -> WideVector3:
        """Each component times a number."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> Vector3:
        """Each component times a number."""
    @overload
    def __mul__(self, value2: Vector3, /) -> Vector3:
        """Each component times its counterpart."""
    @overload
    def __mul__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Divide(cls, value1: Vector3 | WideVector3, value2: WideNumber) -> WideVector3:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector3, value2: SupportsFloat) -> Vector3:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector3 | WideVector3, value2: SupportsFloat) -> WideVector3:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(
        cls, value1: Vector3 | WideVector3, value2: SupportsFloat, result: Vector3 | WideVector3
    ) -> None:
        """Over a number. It goes into `result`.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector3, value2: Vector3) -> Vector3:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> WideVector3:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """Each component over its counterpart. It goes into `result`.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: WideNumber, /) -> WideVector3:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: SupportsFloat, /) -> Vector3:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector3, /) -> Vector3:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __rmul__(self, scaleFactor: WideNumber, /) -> WideVector3:
        """Each component times a number."""
    @overload
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> Vector3:
        """Each component times a number."""
    @overload
    @classmethod
    def Lerp(
        cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3, amount: SupportsFloat
    ) -> Vector3:
        """The point a fraction of the way from the first value to the second.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def Lerp(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        amount: SupportsFloat,
        result: Vector3 | WideVector3,
    ) -> None:
        """The point a fraction of the way from the first value to the second. It goes into
        `result`.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def SmoothStep(
        cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3, amount: SupportsFloat
    ) -> Vector3:
        """A cubic ease between two values.

        The amount is clamped from 0 to 1.
        """
    @overload
    @classmethod
    def SmoothStep(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        amount: SupportsFloat,
        result: Vector3 | WideVector3,
    ) -> None:
        """A cubic ease between two values. It goes into `result`.

        The amount is clamped from 0 to 1.
        """
    @overload
    @classmethod
    def Barycentric(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        value3: Vector3 | WideVector3,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
    ) -> Vector3:
        """The point of a triangle with these weights for its second and third vertex.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @overload
    @classmethod
    def Barycentric(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        value3: Vector3 | WideVector3,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
        result: Vector3 | WideVector3,
    ) -> None:
        """The point of a triangle with these weights for its second and third vertex. It
        goes into `result`.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @overload
    @classmethod
    def CatmullRom(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        value3: Vector3 | WideVector3,
        value4: Vector3 | WideVector3,
        amount: SupportsFloat,
    ) -> Vector3:
        """The Catmull-Rom spline through four values, between the middle two.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def CatmullRom(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        value3: Vector3 | WideVector3,
        value4: Vector3 | WideVector3,
        amount: SupportsFloat,
        result: Vector3 | WideVector3,
    ) -> None:
        """The Catmull-Rom spline through four values, between the middle two. It goes into
        `result`.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def Hermite(
        cls,
        value1: Vector3 | WideVector3,
        tangent1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        tangent2: Vector3 | WideVector3,
        amount: SupportsFloat,
    ) -> Vector3:
        """The Hermite spline between two values with the given tangents.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def Hermite(
        cls,
        value1: Vector3 | WideVector3,
        tangent1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        tangent2: Vector3 | WideVector3,
        amount: SupportsFloat,
        result: Vector3 | WideVector3,
    ) -> None:
        """The Hermite spline between two values with the given tangents. It goes into
        `result`.

        The amount is not clamped.
        """
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> float:
        """The square of the length."""
    class _NormalizeOnValue(Protocol):
        def __call__(self) -> None:
            """Scales this value to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    class _NormalizeOnClass(Protocol):
        @overload
        def __call__(self, value: Vector3 | WideVector3) -> Vector3:
            """A copy of the value, scaled to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """
        @overload
        def __call__(self, value: Vector3 | WideVector3, result: Vector3 | WideVector3) -> None:
            """A copy of the value, scaled to length 1. It goes into `result`.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    @overload
    @classmethod
    def Dot(cls, vector1: Vector3, vector2: Vector3) -> float:
        """The dot product."""
    @overload
    @classmethod
    def Dot(cls, vector1: Vector3 | WideVector3, vector2: Vector3 | WideVector3) -> WideNumber:
        """The dot product."""
    @overload
    @classmethod
    def Dot(
        cls,
        vector1: Vector3 | WideVector3,
        vector2: Vector3 | WideVector3,
        result: Out | Out[float],
    ) -> None:
        """The dot product. It goes into `result`."""
    @overload
    @classmethod
    def Distance(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> float:
        """The distance between two points."""
    @overload
    @classmethod
    def Distance(
        cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3, result: Out | Out[float]
    ) -> None:
        """The distance between two points. It goes into `result`."""
    @overload
    @classmethod
    def DistanceSquared(cls, value1: Vector3, value2: Vector3) -> float:
        """The square of the distance between two points."""
    @overload
    @classmethod
    def DistanceSquared(
        cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3
    ) -> WideNumber:
        """The square of the distance between two points."""
    @overload
    @classmethod
    def DistanceSquared(
        cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3, result: Out | Out[float]
    ) -> None:
        """The square of the distance between two points. It goes into `result`."""
    @overload
    @classmethod
    def Min(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> Vector3:
        """The lesser of each component.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Min(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The lesser of each component. It goes into `result`.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Max(cls, value1: Vector3 | WideVector3, value2: Vector3 | WideVector3) -> Vector3:
        """The greater of each component.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Max(
        cls,
        value1: Vector3 | WideVector3,
        value2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The greater of each component. It goes into `result`.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Clamp(
        cls, value1: Vector3 | WideVector3, min: Vector3 | WideVector3, max: Vector3 | WideVector3
    ) -> Vector3:
        """The value held between two bounds.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @overload
    @classmethod
    def Clamp(
        cls,
        value1: Vector3 | WideVector3,
        min: Vector3 | WideVector3,
        max: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The value held between two bounds. It goes into `result`.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @overload
    @classmethod
    def Reflect(cls, vector: Vector3 | WideVector3, normal: Vector3 | WideVector3) -> Vector3:
        """The vector bounced off a surface with this normal.

        The normal is not normalised for you: it should have length 1.
        """
    @overload
    @classmethod
    def Reflect(
        cls,
        vector: Vector3 | WideVector3,
        normal: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The vector bounced off a surface with this normal. It goes into `result`.

        The normal is not normalised for you: it should have length 1.
        """
    @overload
    @classmethod
    def Cross(cls, vector1: Vector3 | WideVector3, vector2: Vector3 | WideVector3) -> Vector3:
        """The cross product."""
    @overload
    @classmethod
    def Cross(
        cls,
        vector1: Vector3 | WideVector3,
        vector2: Vector3 | WideVector3,
        result: Vector3 | WideVector3,
    ) -> None:
        """The cross product. It goes into `result`."""
    @overload
    @classmethod
    def Transform(cls, position: Vector3 | WideVector3, matrix: Matrix) -> Vector3:
        """The position times a matrix.

        The result is not divided by W.
        """
    @overload
    @classmethod
    def Transform(
        cls, position: Vector3 | WideVector3, matrix: Matrix, result: Vector3 | WideVector3
    ) -> None:
        """The position times a matrix. It goes into `result`.

        The result is not divided by W.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector3 | WideVector3] | _RealArray,
        matrix: Matrix,
        destinationArray: _Slots[Vector3] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector3 | WideVector3] | _RealArray,
        sourceIndex: SupportsIndex,
        matrix: Matrix,
        destinationArray: _Slots[Vector3] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls, value: Vector3 | WideVector3, rotation: Quaternion | WideQuaternion
    ) -> Vector3:
        """The value turned by a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        value: Vector3 | WideVector3,
        rotation: Quaternion | WideQuaternion,
        result: Vector3 | WideVector3,
    ) -> None:
        """The value turned by a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector3 | WideVector3] | _RealArray,
        rotation: Quaternion | WideQuaternion,
        destinationArray: _Slots[Vector3] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector3 | WideVector3] | _RealArray,
        sourceIndex: SupportsIndex,
        rotation: Quaternion | WideQuaternion,
        destinationArray: _Slots[Vector3] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def TransformNormal(cls, normal: Vector3 | WideVector3, matrix: Matrix) -> Vector3:
        """The normal times a matrix, without its translation."""
    @overload
    @classmethod
    def TransformNormal(
        cls, normal: Vector3 | WideVector3, matrix: Matrix, result: Vector3 | WideVector3
    ) -> None:
        """The normal times a matrix, without its translation. It goes into `result`."""
    @overload
    @classmethod
    def TransformNormal(
        cls,
        sourceArray: Iterable[Vector3 | WideVector3] | _RealArray,
        matrix: Matrix,
        destinationArray: _Slots[Vector3] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def TransformNormal(
        cls,
        sourceArray: Iterable[Vector3 | WideVector3] | _RealArray,
        sourceIndex: SupportsIndex,
        matrix: Matrix,
        destinationArray: _Slots[Vector3] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    Normalize: ClassVar[_StaticOrInstance[_NormalizeOnClass, _NormalizeOnValue]]
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    if not _Checker.MYPY:
        @overload
        def __iadd__(self, value2: Vector3, /) -> Vector3:
            """The sum."""
        @overload
        def __iadd__(self, value2: Vector3 | WideVector3, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __isub__(self, value2: Vector3, /) -> Vector3:
            """The difference."""
        @overload
        def __isub__(self, value2: Vector3 | WideVector3, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: WideNumber, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: SupportsFloat, /) -> Vector3:
            """Each component times a number."""
        @overload
        def __imul__(self, value2: Vector3, /) -> Vector3:
            """Each component times its counterpart."""
        @overload
        def __imul__(self, value2: Vector3 | WideVector3, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __itruediv__(self, value2: WideNumber, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __itruediv__(self, value2: SupportsFloat, /) -> Vector3:
            """Over a number.

            It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
            or NaN, and raises nothing.
            """
        @overload
        def __itruediv__(self, value2: Vector3, /) -> Vector3:
            """Each component over its counterpart.

            Division by zero gives an infinity or NaN, and raises nothing.
            """
        @overload
        def __itruediv__(self, value2: Vector3 | WideVector3, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
    __copy__: ClassVar[Callable[[Struct], Vector3]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Vector3]]

@disjoint_base
class Vector4(Record[float], _Buffer):
    """A vector of 4 floats."""

    __match_args__ = ("X", "Y", "Z", "W")
    Zero: ClassVar[Vector4]
    """The value (0, 0, 0, 0)."""
    One: ClassVar[Vector4]
    """The value (1, 1, 1, 1)."""
    UnitX: ClassVar[Vector4]
    """The value (1, 0, 0, 0)."""
    UnitY: ClassVar[Vector4]
    """The value (0, 1, 0, 0)."""
    UnitZ: ClassVar[Vector4]
    """The value (0, 0, 1, 0)."""
    UnitW: ClassVar[Vector4]
    """The value (0, 0, 0, 1)."""
    @property
    def X(self) -> float:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> float:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @property
    def Z(self) -> float:
        """The Z component."""
    @Z.setter
    def Z(self, value: SupportsFloat) -> None: ...
    @property
    def W(self) -> float:
        """The W component."""
    @W.setter
    def W(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """From each component."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Vector4 | WideVector4) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, value: SupportsFloat) -> None:
        """With every component the same."""
    @overload
    def __init__(self, value: Vector2 | WideVector2, z: SupportsFloat, w: SupportsFloat) -> None:
        """From a shorter vector."""
    @overload
    def __init__(self, value: Vector3 | WideVector3, w: SupportsFloat) -> None:
        """From a shorter vector."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Vector4 | WideVector4 = ...,
        *,
        X: SupportsFloat = ...,
        Y: SupportsFloat = ...,
        Z: SupportsFloat = ...,
        W: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Vector4 | WideVector4) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    @classmethod
    def Negate(cls, value: Vector4) -> Vector4:
        """The opposite vector."""
    @overload
    @classmethod
    def Negate(cls, value: Vector4 | WideVector4) -> WideVector4:
        """The opposite vector."""
    @overload
    @classmethod
    def Negate(cls, value: Vector4 | WideVector4, result: Vector4 | WideVector4) -> None:
        """The opposite vector. It goes into `result`."""
    def __neg__(self, /) -> Vector4:
        """The opposite vector."""
    @overload
    @classmethod
    def Add(cls, value1: Vector4, value2: Vector4) -> Vector4:
        """The sum."""
    @overload
    @classmethod
    def Add(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> WideVector4:
        """The sum."""
    @overload
    @classmethod
    def Add(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """The sum. It goes into `result`."""
    @overload
    def __add__(self, value2: Vector4, /) -> Vector4:
        """The sum."""
    @overload
    def __add__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """The sum."""
    @overload
    @classmethod
    def Subtract(cls, value1: Vector4, value2: Vector4) -> Vector4:
        """The difference."""
    @overload
    @classmethod
    def Subtract(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> WideVector4:
        """The difference."""
    @overload
    @classmethod
    def Subtract(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """The difference. It goes into `result`."""
    @overload
    def __sub__(self, value2: Vector4, /) -> Vector4:
        """The difference."""
    @overload
    def __sub__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """The difference."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector4 | WideVector4, scaleFactor: WideNumber) -> WideVector4:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector4, scaleFactor: SupportsFloat) -> Vector4:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector4 | WideVector4, scaleFactor: SupportsFloat) -> WideVector4:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(
        cls,
        value1: Vector4 | WideVector4,
        scaleFactor: SupportsFloat,
        result: Vector4 | WideVector4,
    ) -> None:
        """Each component times a number. It goes into `result`."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector4, value2: Vector4) -> Vector4:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Multiply(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> WideVector4:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Multiply(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """Each component times its counterpart. It goes into `result`."""
    @overload
    def __mul__(self, scaleFactor: WideNumber, /) -> WideVector4:
        """Each component times a number."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> Vector4:
        """Each component times a number."""
    @overload
    def __mul__(self, value2: Vector4, /) -> Vector4:
        """Each component times its counterpart."""
    @overload
    def __mul__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """Each component times its counterpart."""
    @overload
    @classmethod
    def Divide(cls, value1: Vector4 | WideVector4, divider: WideNumber) -> WideVector4:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector4, divider: SupportsFloat) -> Vector4:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector4 | WideVector4, divider: SupportsFloat) -> WideVector4:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(
        cls, value1: Vector4 | WideVector4, divider: SupportsFloat, result: Vector4 | WideVector4
    ) -> None:
        """Over a number. It goes into `result`.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector4, value2: Vector4) -> Vector4:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> WideVector4:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """Each component over its counterpart. It goes into `result`.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, divider: WideNumber, /) -> WideVector4:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, divider: SupportsFloat, /) -> Vector4:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector4, /) -> Vector4:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __rmul__(self, scaleFactor: WideNumber, /) -> WideVector4:
        """Each component times a number."""
    @overload
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> Vector4:
        """Each component times a number."""
    @overload
    @classmethod
    def Lerp(
        cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4, amount: SupportsFloat
    ) -> Vector4:
        """The point a fraction of the way from the first value to the second.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def Lerp(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        amount: SupportsFloat,
        result: Vector4 | WideVector4,
    ) -> None:
        """The point a fraction of the way from the first value to the second. It goes into
        `result`.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def SmoothStep(
        cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4, amount: SupportsFloat
    ) -> Vector4:
        """A cubic ease between two values.

        The amount is clamped from 0 to 1.
        """
    @overload
    @classmethod
    def SmoothStep(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        amount: SupportsFloat,
        result: Vector4 | WideVector4,
    ) -> None:
        """A cubic ease between two values. It goes into `result`.

        The amount is clamped from 0 to 1.
        """
    @overload
    @classmethod
    def Barycentric(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        value3: Vector4 | WideVector4,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
    ) -> Vector4:
        """The point of a triangle with these weights for its second and third vertex.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @overload
    @classmethod
    def Barycentric(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        value3: Vector4 | WideVector4,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
        result: Vector4 | WideVector4,
    ) -> None:
        """The point of a triangle with these weights for its second and third vertex. It
        goes into `result`.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @overload
    @classmethod
    def CatmullRom(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        value3: Vector4 | WideVector4,
        value4: Vector4 | WideVector4,
        amount: SupportsFloat,
    ) -> Vector4:
        """The Catmull-Rom spline through four values, between the middle two.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def CatmullRom(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        value3: Vector4 | WideVector4,
        value4: Vector4 | WideVector4,
        amount: SupportsFloat,
        result: Vector4 | WideVector4,
    ) -> None:
        """The Catmull-Rom spline through four values, between the middle two. It goes into
        `result`.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def Hermite(
        cls,
        value1: Vector4 | WideVector4,
        tangent1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        tangent2: Vector4 | WideVector4,
        amount: SupportsFloat,
    ) -> Vector4:
        """The Hermite spline between two values with the given tangents.

        The amount is not clamped.
        """
    @overload
    @classmethod
    def Hermite(
        cls,
        value1: Vector4 | WideVector4,
        tangent1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        tangent2: Vector4 | WideVector4,
        amount: SupportsFloat,
        result: Vector4 | WideVector4,
    ) -> None:
        """The Hermite spline between two values with the given tangents. It goes into
        `result`.

        The amount is not clamped.
        """
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> float:
        """The square of the length."""
    class _NormalizeOnValue(Protocol):
        def __call__(self) -> None:
            """Scales this value to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    class _NormalizeOnClass(Protocol):
        @overload
        def __call__(self, vector: Vector4 | WideVector4) -> Vector4:
            """A copy of the value, scaled to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """
        @overload
        def __call__(self, vector: Vector4 | WideVector4, result: Vector4 | WideVector4) -> None:
            """A copy of the value, scaled to length 1. It goes into `result`.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    @overload
    @classmethod
    def Dot(cls, vector1: Vector4, vector2: Vector4) -> float:
        """The dot product."""
    @overload
    @classmethod
    def Dot(cls, vector1: Vector4 | WideVector4, vector2: Vector4 | WideVector4) -> WideNumber:
        """The dot product."""
    @overload
    @classmethod
    def Dot(
        cls,
        vector1: Vector4 | WideVector4,
        vector2: Vector4 | WideVector4,
        result: Out | Out[float],
    ) -> None:
        """The dot product. It goes into `result`."""
    @overload
    @classmethod
    def Distance(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> float:
        """The distance between two points."""
    @overload
    @classmethod
    def Distance(
        cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4, result: Out | Out[float]
    ) -> None:
        """The distance between two points. It goes into `result`."""
    @overload
    @classmethod
    def DistanceSquared(cls, value1: Vector4, value2: Vector4) -> float:
        """The square of the distance between two points."""
    @overload
    @classmethod
    def DistanceSquared(
        cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4
    ) -> WideNumber:
        """The square of the distance between two points."""
    @overload
    @classmethod
    def DistanceSquared(
        cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4, result: Out | Out[float]
    ) -> None:
        """The square of the distance between two points. It goes into `result`."""
    @overload
    @classmethod
    def Min(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> Vector4:
        """The lesser of each component.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Min(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """The lesser of each component. It goes into `result`.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Max(cls, value1: Vector4 | WideVector4, value2: Vector4 | WideVector4) -> Vector4:
        """The greater of each component.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Max(
        cls,
        value1: Vector4 | WideVector4,
        value2: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """The greater of each component. It goes into `result`.

        Where either is NaN, it is the second value's.
        """
    @overload
    @classmethod
    def Clamp(
        cls, value1: Vector4 | WideVector4, min: Vector4 | WideVector4, max: Vector4 | WideVector4
    ) -> Vector4:
        """The value held between two bounds.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @overload
    @classmethod
    def Clamp(
        cls,
        value1: Vector4 | WideVector4,
        min: Vector4 | WideVector4,
        max: Vector4 | WideVector4,
        result: Vector4 | WideVector4,
    ) -> None:
        """The value held between two bounds. It goes into `result`.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @overload
    @classmethod
    def Transform(cls, vector: Vector4 | WideVector4, matrix: Matrix) -> Vector4:
        """The vector times a matrix."""
    @overload
    @classmethod
    def Transform(
        cls, vector: Vector4 | WideVector4, matrix: Matrix, result: Vector4 | WideVector4
    ) -> None:
        """The vector times a matrix. It goes into `result`."""
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector4 | WideVector4] | _RealArray,
        matrix: Matrix,
        destinationArray: _Slots[Vector4] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector4 | WideVector4] | _RealArray,
        sourceIndex: SupportsIndex,
        matrix: Matrix,
        destinationArray: _Slots[Vector4] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(cls, position: Vector3 | WideVector3, matrix: Matrix) -> Vector4:
        """The position times a matrix."""
    @overload
    @classmethod
    def Transform(
        cls, position: Vector3 | WideVector3, matrix: Matrix, result: Vector4 | WideVector4
    ) -> None:
        """The position times a matrix. It goes into `result`."""
    @overload
    @classmethod
    def Transform(cls, position: Vector2 | WideVector2, matrix: Matrix) -> Vector4:
        """The position times a matrix."""
    @overload
    @classmethod
    def Transform(
        cls, position: Vector2 | WideVector2, matrix: Matrix, result: Vector4 | WideVector4
    ) -> None:
        """The position times a matrix. It goes into `result`."""
    @overload
    @classmethod
    def Transform(
        cls, value: Vector4 | WideVector4, rotation: Quaternion | WideQuaternion
    ) -> Vector4:
        """The value turned by a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        value: Vector4 | WideVector4,
        rotation: Quaternion | WideQuaternion,
        result: Vector4 | WideVector4,
    ) -> None:
        """The value turned by a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector4 | WideVector4] | _RealArray,
        rotation: Quaternion | WideQuaternion,
        destinationArray: _Slots[Vector4] | _FloatArray,
    ) -> None:
        """Transforms each item of an array into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        sourceArray: Iterable[Vector4 | WideVector4] | _RealArray,
        sourceIndex: SupportsIndex,
        rotation: Quaternion | WideQuaternion,
        destinationArray: _Slots[Vector4] | _FloatArray,
        destinationIndex: SupportsIndex,
        length: SupportsIndex,
    ) -> None:
        """Transforms a range of an array's items into another.

        The source is an iterable of vectors or a numpy array with a row for each, and the
        destination is a list, whose slots are replaced, or a numpy array of floats. An
        array that is too short raises `ArgumentException`, and a negative index
        `IndexOutOfRangeException`.
        """
    @overload
    @classmethod
    def Transform(
        cls, value: Vector3 | WideVector3, rotation: Quaternion | WideQuaternion
    ) -> Vector4:
        """The value turned by a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        value: Vector3 | WideVector3,
        rotation: Quaternion | WideQuaternion,
        result: Vector4 | WideVector4,
    ) -> None:
        """The value turned by a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls, value: Vector2 | WideVector2, rotation: Quaternion | WideQuaternion
    ) -> Vector4:
        """The value turned by a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls,
        value: Vector2 | WideVector2,
        rotation: Quaternion | WideQuaternion,
        result: Vector4 | WideVector4,
    ) -> None:
        """The value turned by a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    Normalize: ClassVar[_StaticOrInstance[_NormalizeOnClass, _NormalizeOnValue]]
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    if not _Checker.MYPY:
        @overload
        def __iadd__(self, value2: Vector4, /) -> Vector4:
            """The sum."""
        @overload
        def __iadd__(self, value2: Vector4 | WideVector4, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __isub__(self, value2: Vector4, /) -> Vector4:
            """The difference."""
        @overload
        def __isub__(self, value2: Vector4 | WideVector4, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: WideNumber, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: SupportsFloat, /) -> Vector4:
            """Each component times a number."""
        @overload
        def __imul__(self, value2: Vector4, /) -> Vector4:
            """Each component times its counterpart."""
        @overload
        def __imul__(self, value2: Vector4 | WideVector4, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __itruediv__(self, divider: WideNumber, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __itruediv__(self, divider: SupportsFloat, /) -> Vector4:
            """Over a number.

            It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
            or NaN, and raises nothing.
            """
        @overload
        def __itruediv__(self, value2: Vector4, /) -> Vector4:
            """Each component over its counterpart.

            Division by zero gives an infinity or NaN, and raises nothing.
            """
        @overload
        def __itruediv__(self, value2: Vector4 | WideVector4, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
    __copy__: ClassVar[Callable[[Struct], Vector4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Vector4]]

@final
class MathHelper:
    """Constants and functions of single floats."""

    __match_args__ = ()
    E: ClassVar[float]
    """The value 2.7182817459106445."""
    Log2E: ClassVar[float]
    """The value 1.4426950216293335."""
    Log10E: ClassVar[float]
    """The value 0.4342944920063019."""
    Pi: ClassVar[float]
    """The value 3.1415927410125732."""
    TwoPi: ClassVar[float]
    """The value 6.2831854820251465."""
    PiOver2: ClassVar[float]
    """The value 1.5707963705062866."""
    PiOver4: ClassVar[float]
    """The value 0.7853981852531433."""
    @classmethod
    def ToRadians(cls, degrees: SupportsFloat) -> float:
        """Degrees as radians."""
    @classmethod
    def ToDegrees(cls, radians: SupportsFloat) -> float:
        """Radians as degrees."""
    @classmethod
    def WrapAngle(cls, angle: SupportsFloat) -> float:
        """The same angle, above -pi and up to pi.

        An infinity gives NaN.
        """
    @classmethod
    def Distance(cls, value1: SupportsFloat, value2: SupportsFloat) -> float:
        """The magnitude of the difference."""
    @classmethod
    def Min(cls, value1: SupportsFloat, value2: SupportsFloat) -> float:
        """The lesser.

        It is NaN if either is.
        """
    @classmethod
    def Max(cls, value1: SupportsFloat, value2: SupportsFloat) -> float:
        """The greater.

        It is NaN if either is.
        """
    @classmethod
    def Clamp(cls, value: SupportsFloat, min: SupportsFloat, max: SupportsFloat) -> float:
        """The value held between two bounds.

        A NaN value passes, a NaN bound is ignored, and `min` wins over a lesser `max`.
        """
    @classmethod
    def Lerp(cls, value1: SupportsFloat, value2: SupportsFloat, amount: SupportsFloat) -> float:
        """The point a fraction of the way from the first value to the second.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @classmethod
    def SmoothStep(
        cls, value1: SupportsFloat, value2: SupportsFloat, amount: SupportsFloat
    ) -> float:
        """A cubic ease between two values.

        The amount is clamped from 0 to 1.
        """
    @classmethod
    def Barycentric(
        cls,
        value1: SupportsFloat,
        value2: SupportsFloat,
        value3: SupportsFloat,
        amount1: SupportsFloat,
        amount2: SupportsFloat,
    ) -> float:
        """The point of a triangle with these weights for its second and third vertex.

        The weights are not clamped, so the point may lie outside the triangle.
        """
    @classmethod
    def CatmullRom(
        cls,
        value1: SupportsFloat,
        value2: SupportsFloat,
        value3: SupportsFloat,
        value4: SupportsFloat,
        amount: SupportsFloat,
    ) -> float:
        """The Catmull-Rom spline through four values, between the middle two.

        The amount is not clamped.
        """
    @classmethod
    def Hermite(
        cls,
        value1: SupportsFloat,
        tangent1: SupportsFloat,
        value2: SupportsFloat,
        tangent2: SupportsFloat,
        amount: SupportsFloat,
    ) -> float:
        """The Hermite spline between two values with the given tangents.

        The amount is not clamped.
        """

@disjoint_base
class Matrix(Record[float], _Buffer):
    """A 4x4 matrix for row vectors, with its translation in row four."""

    __match_args__ = (
        "M11",
        "M12",
        "M13",
        "M14",
        "M21",
        "M22",
        "M23",
        "M24",
        "M31",
        "M32",
        "M33",
        "M34",
        "M41",
        "M42",
        "M43",
        "M44",
    )
    Identity: ClassVar[Matrix]
    """The value (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)."""
    @property
    def M11(self) -> float:
        """Row 1, column 1."""
    @M11.setter
    def M11(self, value: SupportsFloat) -> None: ...
    @property
    def M12(self) -> float:
        """Row 1, column 2."""
    @M12.setter
    def M12(self, value: SupportsFloat) -> None: ...
    @property
    def M13(self) -> float:
        """Row 1, column 3."""
    @M13.setter
    def M13(self, value: SupportsFloat) -> None: ...
    @property
    def M14(self) -> float:
        """Row 1, column 4."""
    @M14.setter
    def M14(self, value: SupportsFloat) -> None: ...
    @property
    def M21(self) -> float:
        """Row 2, column 1."""
    @M21.setter
    def M21(self, value: SupportsFloat) -> None: ...
    @property
    def M22(self) -> float:
        """Row 2, column 2."""
    @M22.setter
    def M22(self, value: SupportsFloat) -> None: ...
    @property
    def M23(self) -> float:
        """Row 2, column 3."""
    @M23.setter
    def M23(self, value: SupportsFloat) -> None: ...
    @property
    def M24(self) -> float:
        """Row 2, column 4."""
    @M24.setter
    def M24(self, value: SupportsFloat) -> None: ...
    @property
    def M31(self) -> float:
        """Row 3, column 1."""
    @M31.setter
    def M31(self, value: SupportsFloat) -> None: ...
    @property
    def M32(self) -> float:
        """Row 3, column 2."""
    @M32.setter
    def M32(self, value: SupportsFloat) -> None: ...
    @property
    def M33(self) -> float:
        """Row 3, column 3."""
    @M33.setter
    def M33(self, value: SupportsFloat) -> None: ...
    @property
    def M34(self) -> float:
        """Row 3, column 4."""
    @M34.setter
    def M34(self, value: SupportsFloat) -> None: ...
    @property
    def M41(self) -> float:
        """Row 4, column 1."""
    @M41.setter
    def M41(self, value: SupportsFloat) -> None: ...
    @property
    def M42(self) -> float:
        """Row 4, column 2."""
    @M42.setter
    def M42(self, value: SupportsFloat) -> None: ...
    @property
    def M43(self) -> float:
        """Row 4, column 3."""
    @M43.setter
    def M43(self, value: SupportsFloat) -> None: ...
    @property
    def M44(self) -> float:
        """Row 4, column 4."""
    @M44.setter
    def M44(self, value: SupportsFloat) -> None: ...
    @property
    def Right(self) -> Vector3:
        """A copy of the first three entries of row 1."""
    @Right.setter
    def Right(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Left(self) -> Vector3:
        """A copy of the first three entries of row 1, negated."""
    @Left.setter
    def Left(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Up(self) -> Vector3:
        """A copy of the first three entries of row 2."""
    @Up.setter
    def Up(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Down(self) -> Vector3:
        """A copy of the first three entries of row 2, negated."""
    @Down.setter
    def Down(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Backward(self) -> Vector3:
        """A copy of the first three entries of row 3."""
    @Backward.setter
    def Backward(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Forward(self) -> Vector3:
        """A copy of the first three entries of row 3, negated."""
    @Forward.setter
    def Forward(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Translation(self) -> Vector3:
        """A copy of the first three entries of row 4."""
    @Translation.setter
    def Translation(self, value: Vector3 | WideVector3) -> None: ...
    @overload
    def __init__(
        self,
        m11: SupportsFloat,
        m12: SupportsFloat,
        m13: SupportsFloat,
        m14: SupportsFloat,
        m21: SupportsFloat,
        m22: SupportsFloat,
        m23: SupportsFloat,
        m24: SupportsFloat,
        m31: SupportsFloat,
        m32: SupportsFloat,
        m33: SupportsFloat,
        m34: SupportsFloat,
        m41: SupportsFloat,
        m42: SupportsFloat,
        m43: SupportsFloat,
        m44: SupportsFloat,
    ) -> None:
        """From each component."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Matrix) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(
        self, numbers: _Sequence[SupportsFloat] | _Sequence[_Sequence[SupportsFloat]], /
    ) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Matrix = ...,
        *,
        M11: SupportsFloat = ...,
        M12: SupportsFloat = ...,
        M13: SupportsFloat = ...,
        M14: SupportsFloat = ...,
        M21: SupportsFloat = ...,
        M22: SupportsFloat = ...,
        M23: SupportsFloat = ...,
        M24: SupportsFloat = ...,
        M31: SupportsFloat = ...,
        M32: SupportsFloat = ...,
        M33: SupportsFloat = ...,
        M34: SupportsFloat = ...,
        M41: SupportsFloat = ...,
        M42: SupportsFloat = ...,
        M43: SupportsFloat = ...,
        M44: SupportsFloat = ...,
        Right: Vector3 | WideVector3 = ...,
        Left: Vector3 | WideVector3 = ...,
        Up: Vector3 | WideVector3 = ...,
        Down: Vector3 | WideVector3 = ...,
        Backward: Vector3 | WideVector3 = ...,
        Forward: Vector3 | WideVector3 = ...,
        Translation: Vector3 | WideVector3 = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Matrix) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    @classmethod
    def Multiply(cls, matrix1: Matrix, matrix2: Matrix) -> Matrix:
        """The product, which applies the first matrix and then the second."""
    @overload
    @classmethod
    def Multiply(cls, matrix1: Matrix, matrix2: Matrix, result: Matrix) -> None:
        """The product, which applies the first matrix and then the second. It goes into
        `result`.
        """
    @overload
    @classmethod
    def Multiply(cls, matrix1: Matrix, scaleFactor: SupportsFloat) -> Matrix:
        """Each entry times a number."""
    @overload
    @classmethod
    def Multiply(cls, matrix1: Matrix, scaleFactor: SupportsFloat, result: Matrix) -> None:
        """Each entry times a number. It goes into `result`."""
    @overload
    def __mul__(self, matrix2: Matrix, /) -> Matrix:
        """The product, which applies the first matrix and then the second."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> Matrix:
        """Each entry times a number."""
    @overload
    @classmethod
    def Negate(cls, matrix: Matrix) -> Matrix:
        """Each entry negated."""
    @overload
    @classmethod
    def Negate(cls, matrix: Matrix, result: Matrix) -> None:
        """Each entry negated. It goes into `result`."""
    def __neg__(self, /) -> Matrix:
        """Each entry negated."""
    @overload
    @classmethod
    def Add(cls, matrix1: Matrix, matrix2: Matrix) -> Matrix:
        """The sum."""
    @overload
    @classmethod
    def Add(cls, matrix1: Matrix, matrix2: Matrix, result: Matrix) -> None:
        """The sum. It goes into `result`."""
    def __add__(self, matrix2: Matrix, /) -> Matrix:
        """The sum."""
    @overload
    @classmethod
    def Subtract(cls, matrix1: Matrix, matrix2: Matrix) -> Matrix:
        """The difference."""
    @overload
    @classmethod
    def Subtract(cls, matrix1: Matrix, matrix2: Matrix, result: Matrix) -> None:
        """The difference. It goes into `result`."""
    def __sub__(self, matrix2: Matrix, /) -> Matrix:
        """The difference."""
    @overload
    @classmethod
    def Divide(cls, matrix1: Matrix, matrix2: Matrix) -> Matrix:
        """Each entry over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, matrix1: Matrix, matrix2: Matrix, result: Matrix) -> None:
        """Each entry over its counterpart. It goes into `result`.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, matrix1: Matrix, divider: SupportsFloat) -> Matrix:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Divide(cls, matrix1: Matrix, divider: SupportsFloat, result: Matrix) -> None:
        """Over a number. It goes into `result`.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, matrix2: Matrix, /) -> Matrix:
        """Each entry over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, divider: SupportsFloat, /) -> Matrix:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> Matrix:
        """Each component times a number."""
    @overload
    def Decompose(self) -> tuple[bool, Vector3, Quaternion, Vector3]:
        """Splits it into a tuple of success, scale, rotation and translation.

        It fails on a shear, with an identity rotation but with the scale and translation
        filled. A mirrored matrix gets a negative scale on its longest axis, whichever
        axis was mirrored.
        """
    @overload
    def Decompose(
        self,
        scale: Vector3 | WideVector3,
        rotation: Quaternion | WideQuaternion,
        translation: Vector3 | WideVector3,
    ) -> bool:
        """Splits it into three destinations, and says whether it succeeded.

        It fails on a shear, with an identity rotation but with the scale and translation
        filled. A mirrored matrix gets a negative scale on its longest axis, whichever
        axis was mirrored.
        """
    @overload
    @classmethod
    def Lerp(cls, matrix1: Matrix, matrix2: Matrix, amount: SupportsFloat) -> Matrix:
        """The point a fraction of the way from the first value to the second.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def Lerp(cls, matrix1: Matrix, matrix2: Matrix, amount: SupportsFloat, result: Matrix) -> None:
        """The point a fraction of the way from the first value to the second. It goes into
        `result`.

        The amount is not clamped, and an amount of 1 need not give the second value
        exactly.
        """
    @overload
    @classmethod
    def Transpose(cls, matrix: Matrix) -> Matrix:
        """A copy with rows as columns."""
    @overload
    @classmethod
    def Transpose(cls, matrix: Matrix, result: Matrix) -> None:
        """A copy with rows as columns. It goes into `result`."""
    def Determinant(self) -> float:
        """The determinant."""
    @overload
    @classmethod
    def Invert(cls, matrix: Matrix) -> Matrix:
        """The inverse.

        A singular matrix gives infinities and NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Invert(cls, matrix: Matrix, result: Matrix) -> None:
        """The inverse. It goes into `result`.

        A singular matrix gives infinities and NaN, and raises nothing.
        """
    @overload
    @classmethod
    def Transform(cls, value: Matrix, rotation: Quaternion | WideQuaternion) -> Matrix:
        """The matrix followed by a rotation.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(
        cls, value: Matrix, rotation: Quaternion | WideQuaternion, result: Matrix
    ) -> None:
        """The matrix followed by a rotation. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def CreateTranslation(cls, position: Vector3 | WideVector3) -> Matrix:
        """The translation by a vector."""
    @overload
    @classmethod
    def CreateTranslation(cls, position: Vector3 | WideVector3, result: Matrix) -> None:
        """The translation by a vector. It goes into `result`."""
    @overload
    @classmethod
    def CreateTranslation(
        cls, xPosition: SupportsFloat, yPosition: SupportsFloat, zPosition: SupportsFloat
    ) -> Matrix:
        """The translation along each axis."""
    @overload
    @classmethod
    def CreateTranslation(
        cls,
        xPosition: SupportsFloat,
        yPosition: SupportsFloat,
        zPosition: SupportsFloat,
        result: Matrix,
    ) -> None:
        """The translation along each axis. It goes into `result`."""
    @overload
    @classmethod
    def CreateScale(
        cls, xScale: SupportsFloat, yScale: SupportsFloat, zScale: SupportsFloat
    ) -> Matrix:
        """The scaling along each axis."""
    @overload
    @classmethod
    def CreateScale(
        cls, xScale: SupportsFloat, yScale: SupportsFloat, zScale: SupportsFloat, result: Matrix
    ) -> None:
        """The scaling along each axis. It goes into `result`."""
    @overload
    @classmethod
    def CreateScale(cls, scales: Vector3 | WideVector3) -> Matrix:
        """The scaling by a vector's components."""
    @overload
    @classmethod
    def CreateScale(cls, scales: Vector3 | WideVector3, result: Matrix) -> None:
        """The scaling by a vector's components. It goes into `result`."""
    @overload
    @classmethod
    def CreateScale(cls, scale: SupportsFloat) -> Matrix:
        """The same on all axes."""
    @overload
    @classmethod
    def CreateScale(cls, scale: SupportsFloat, result: Matrix) -> None:
        """The same on all axes. It goes into `result`."""
    @overload
    @classmethod
    def CreateRotationX(cls, radians: SupportsFloat) -> Matrix:
        """The rotation about the X axis."""
    @overload
    @classmethod
    def CreateRotationX(cls, radians: SupportsFloat, result: Matrix) -> None:
        """The rotation about the X axis. It goes into `result`."""
    @overload
    @classmethod
    def CreateRotationY(cls, radians: SupportsFloat) -> Matrix:
        """The rotation about the Y axis."""
    @overload
    @classmethod
    def CreateRotationY(cls, radians: SupportsFloat, result: Matrix) -> None:
        """The rotation about the Y axis. It goes into `result`."""
    @overload
    @classmethod
    def CreateRotationZ(cls, radians: SupportsFloat) -> Matrix:
        """The rotation about the Z axis."""
    @overload
    @classmethod
    def CreateRotationZ(cls, radians: SupportsFloat, result: Matrix) -> None:
        """The rotation about the Z axis. It goes into `result`."""
    @overload
    @classmethod
    def CreateFromAxisAngle(cls, axis: Vector3 | WideVector3, angle: SupportsFloat) -> Matrix:
        """The rotation about an axis, in radians.

        The axis is not normalised for you: one of another length than 1 gives no pure
        rotation.
        """
    @overload
    @classmethod
    def CreateFromAxisAngle(
        cls, axis: Vector3 | WideVector3, angle: SupportsFloat, result: Matrix
    ) -> None:
        """The rotation about an axis, in radians. It goes into `result`.

        The axis is not normalised for you: one of another length than 1 gives no pure
        rotation.
        """
    @overload
    @classmethod
    def CreateFromQuaternion(cls, quaternion: Quaternion | WideQuaternion) -> Matrix:
        """The rotation of a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def CreateFromQuaternion(cls, quaternion: Quaternion | WideQuaternion, result: Matrix) -> None:
        """The rotation of a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def CreateFromYawPitchRoll(
        cls, yaw: SupportsFloat, pitch: SupportsFloat, roll: SupportsFloat
    ) -> Matrix:
        """The rotation by roll about Z, then pitch about X, then yaw about Y, in radians."""
    @overload
    @classmethod
    def CreateFromYawPitchRoll(
        cls, yaw: SupportsFloat, pitch: SupportsFloat, roll: SupportsFloat, result: Matrix
    ) -> None:
        """The rotation by roll about Z, then pitch about X, then yaw about Y, in radians. It
        goes into `result`.
        """
    @overload
    @classmethod
    def CreateShadow(cls, lightDirection: Vector3 | WideVector3, plane: Plane) -> Matrix:
        """The flattening onto a plane, along the direction to a light.

        The plane is normalised first, so a normal of zero gives NaN.
        """
    @overload
    @classmethod
    def CreateShadow(
        cls, lightDirection: Vector3 | WideVector3, plane: Plane, result: Matrix
    ) -> None:
        """The flattening onto a plane, along the direction to a light. It goes into
        `result`.

        The plane is normalised first, so a normal of zero gives NaN.
        """
    @overload
    @classmethod
    def CreateReflection(cls, value: Plane) -> Matrix:
        """The mirroring in a plane.

        The plane is normalised first, so a normal of zero gives NaN.
        """
    @overload
    @classmethod
    def CreateReflection(cls, value: Plane, result: Matrix) -> None:
        """The mirroring in a plane. It goes into `result`.

        The plane is normalised first, so a normal of zero gives NaN.
        """
    @overload
    @classmethod
    def CreateWorld(
        cls,
        position: Vector3 | WideVector3,
        forward: Vector3 | WideVector3,
        up: Vector3 | WideVector3,
    ) -> Matrix:
        """An object's frame, from where it is and how it is turned.

        It holds NaN if `forward` is zero or parallel to `up`.
        """
    @overload
    @classmethod
    def CreateWorld(
        cls,
        position: Vector3 | WideVector3,
        forward: Vector3 | WideVector3,
        up: Vector3 | WideVector3,
        result: Matrix,
    ) -> None:
        """An object's frame, from where it is and how it is turned. It goes into `result`.

        It holds NaN if `forward` is zero or parallel to `up`.
        """
    @overload
    @classmethod
    def CreateLookAt(
        cls,
        cameraPosition: Vector3 | WideVector3,
        cameraTarget: Vector3 | WideVector3,
        cameraUpVector: Vector3 | WideVector3,
    ) -> Matrix:
        """A camera's view, in which it looks down -Z.

        It holds NaN if the camera is at its target, or looks along its up vector.
        """
    @overload
    @classmethod
    def CreateLookAt(
        cls,
        cameraPosition: Vector3 | WideVector3,
        cameraTarget: Vector3 | WideVector3,
        cameraUpVector: Vector3 | WideVector3,
        result: Matrix,
    ) -> None:
        """A camera's view, in which it looks down -Z. It goes into `result`.

        It holds NaN if the camera is at its target, or looks along its up vector.
        """
    @overload
    @classmethod
    def CreateBillboard(
        cls,
        objectPosition: Vector3 | WideVector3,
        cameraPosition: Vector3 | WideVector3,
        cameraUpVector: Vector3 | WideVector3,
        cameraForwardVector: Vector3 | WideVector3 | None,
    ) -> Matrix:
        """A frame that faces the camera.

        For an object within 0.01 of the camera, it faces along `cameraForwardVector`
        instead, or along a fixed axis if that is `None`.
        """
    @overload
    @classmethod
    def CreateBillboard(
        cls,
        objectPosition: Vector3 | WideVector3,
        cameraPosition: Vector3 | WideVector3,
        cameraUpVector: Vector3 | WideVector3,
        cameraForwardVector: Vector3 | WideVector3 | None,
        result: Matrix,
    ) -> None:
        """A frame that faces the camera. It goes into `result`.

        For an object within 0.01 of the camera, it faces along `cameraForwardVector`
        instead, or along a fixed axis if that is `None`.
        """
    @overload
    @classmethod
    def CreateConstrainedBillboard(
        cls,
        objectPosition: Vector3 | WideVector3,
        cameraPosition: Vector3 | WideVector3,
        rotateAxis: Vector3 | WideVector3,
        cameraForwardVector: Vector3 | WideVector3 | None,
        objectForwardVector: Vector3 | WideVector3 | None,
    ) -> Matrix:
        """A frame that turns about an axis to face the camera.

        For an object within 0.01 of the camera, it faces along `cameraForwardVector`
        instead, or along a fixed axis if that is `None`. For a camera nearly on the axis,
        `objectForwardVector` serves likewise.
        """
    @overload
    @classmethod
    def CreateConstrainedBillboard(
        cls,
        objectPosition: Vector3 | WideVector3,
        cameraPosition: Vector3 | WideVector3,
        rotateAxis: Vector3 | WideVector3,
        cameraForwardVector: Vector3 | WideVector3 | None,
        objectForwardVector: Vector3 | WideVector3 | None,
        result: Matrix,
    ) -> None:
        """A frame that turns about an axis to face the camera. It goes into `result`.

        For an object within 0.01 of the camera, it faces along `cameraForwardVector`
        instead, or along a fixed axis if that is `None`. For a camera nearly on the axis,
        `objectForwardVector` serves likewise.
        """
    @overload
    @classmethod
    def CreatePerspectiveFieldOfView(
        cls,
        fieldOfView: SupportsFloat,
        aspectRatio: SupportsFloat,
        nearPlaneDistance: SupportsFloat,
        farPlaneDistance: SupportsFloat,
    ) -> Matrix:
        """A perspective, from its vertical angle in radians.

        Raises `ArgumentOutOfRangeException`: fieldOfView must lie between 0 and pi
        radians; nearPlaneDistance must be greater than 0; farPlaneDistance must be
        greater than 0; nearPlaneDistance must be less than farPlaneDistance.
        """
    @overload
    @classmethod
    def CreatePerspectiveFieldOfView(
        cls,
        fieldOfView: SupportsFloat,
        aspectRatio: SupportsFloat,
        nearPlaneDistance: SupportsFloat,
        farPlaneDistance: SupportsFloat,
        result: Matrix,
    ) -> None:
        """A perspective, from its vertical angle in radians. It goes into `result`.

        Raises `ArgumentOutOfRangeException`: fieldOfView must lie between 0 and pi
        radians; nearPlaneDistance must be greater than 0; farPlaneDistance must be
        greater than 0; nearPlaneDistance must be less than farPlaneDistance.
        """
    @overload
    @classmethod
    def CreatePerspective(
        cls,
        width: SupportsFloat,
        height: SupportsFloat,
        nearPlaneDistance: SupportsFloat,
        farPlaneDistance: SupportsFloat,
    ) -> Matrix:
        """A perspective, from the near plane's size.

        Raises `ArgumentOutOfRangeException`: nearPlaneDistance must be greater than 0;
        farPlaneDistance must be greater than 0; nearPlaneDistance must be less than
        farPlaneDistance.
        """
    @overload
    @classmethod
    def CreatePerspective(
        cls,
        width: SupportsFloat,
        height: SupportsFloat,
        nearPlaneDistance: SupportsFloat,
        farPlaneDistance: SupportsFloat,
        result: Matrix,
    ) -> None:
        """A perspective, from the near plane's size. It goes into `result`.

        Raises `ArgumentOutOfRangeException`: nearPlaneDistance must be greater than 0;
        farPlaneDistance must be greater than 0; nearPlaneDistance must be less than
        farPlaneDistance.
        """
    @overload
    @classmethod
    def CreateOrthographic(
        cls,
        width: SupportsFloat,
        height: SupportsFloat,
        zNearPlane: SupportsFloat,
        zFarPlane: SupportsFloat,
    ) -> Matrix:
        """A parallel projection, from the view's size.

        A view with no width, height or depth gives infinities or NaN.
        """
    @overload
    @classmethod
    def CreateOrthographic(
        cls,
        width: SupportsFloat,
        height: SupportsFloat,
        zNearPlane: SupportsFloat,
        zFarPlane: SupportsFloat,
        result: Matrix,
    ) -> None:
        """A parallel projection, from the view's size. It goes into `result`.

        A view with no width, height or depth gives infinities or NaN.
        """
    @overload
    @classmethod
    def CreatePerspectiveOffCenter(
        cls,
        left: SupportsFloat,
        right: SupportsFloat,
        bottom: SupportsFloat,
        top: SupportsFloat,
        nearPlaneDistance: SupportsFloat,
        farPlaneDistance: SupportsFloat,
    ) -> Matrix:
        """A perspective, from the near plane's sides.

        Raises `ArgumentOutOfRangeException`: nearPlaneDistance must be greater than 0;
        farPlaneDistance must be greater than 0; nearPlaneDistance must be less than
        farPlaneDistance.
        """
    @overload
    @classmethod
    def CreatePerspectiveOffCenter(
        cls,
        left: SupportsFloat,
        right: SupportsFloat,
        bottom: SupportsFloat,
        top: SupportsFloat,
        nearPlaneDistance: SupportsFloat,
        farPlaneDistance: SupportsFloat,
        result: Matrix,
    ) -> None:
        """A perspective, from the near plane's sides. It goes into `result`.

        Raises `ArgumentOutOfRangeException`: nearPlaneDistance must be greater than 0;
        farPlaneDistance must be greater than 0; nearPlaneDistance must be less than
        farPlaneDistance.
        """
    @overload
    @classmethod
    def CreateOrthographicOffCenter(
        cls,
        left: SupportsFloat,
        right: SupportsFloat,
        bottom: SupportsFloat,
        top: SupportsFloat,
        zNearPlane: SupportsFloat,
        zFarPlane: SupportsFloat,
    ) -> Matrix:
        """A parallel projection, from the view's sides.

        A view with no width, height or depth gives infinities or NaN.
        """
    @overload
    @classmethod
    def CreateOrthographicOffCenter(
        cls,
        left: SupportsFloat,
        right: SupportsFloat,
        bottom: SupportsFloat,
        top: SupportsFloat,
        zNearPlane: SupportsFloat,
        zFarPlane: SupportsFloat,
        result: Matrix,
    ) -> None:
        """A parallel projection, from the view's sides. It goes into `result`.

        A view with no width, height or depth gives infinities or NaN.
        """
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    __copy__: ClassVar[Callable[[Struct], Matrix]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Matrix]]

@disjoint_base
class Quaternion(Record[float], _Buffer):
    """A rotation, as four floats."""

    __match_args__ = ("X", "Y", "Z", "W")
    Identity: ClassVar[Quaternion]
    """The value (0, 0, 0, 1)."""
    @property
    def X(self) -> float:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> float:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @property
    def Z(self) -> float:
        """The Z component."""
    @Z.setter
    def Z(self, value: SupportsFloat) -> None: ...
    @property
    def W(self) -> float:
        """The W component."""
    @W.setter
    def W(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """From each component."""
    @overload
    def __init__(self, vectorPart: Vector3 | WideVector3, scalarPart: SupportsFloat) -> None:
        """From its two parts."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Quaternion | WideQuaternion) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Quaternion | WideQuaternion = ...,
        *,
        X: SupportsFloat = ...,
        Y: SupportsFloat = ...,
        Z: SupportsFloat = ...,
        W: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Quaternion | WideQuaternion) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    @classmethod
    def Negate(cls, quaternion: Quaternion) -> Quaternion:
        """Each component negated."""
    @overload
    @classmethod
    def Negate(cls, quaternion: Quaternion | WideQuaternion) -> WideQuaternion:
        """Each component negated."""
    @overload
    @classmethod
    def Negate(
        cls, quaternion: Quaternion | WideQuaternion, result: Quaternion | WideQuaternion
    ) -> None:
        """Each component negated. It goes into `result`."""
    def __neg__(self, /) -> Quaternion:
        """Each component negated."""
    @overload
    @classmethod
    def Add(cls, quaternion1: Quaternion, quaternion2: Quaternion) -> Quaternion:
        """The sum."""
    @overload
    @classmethod
    def Add(
        cls, quaternion1: Quaternion | WideQuaternion, quaternion2: Quaternion | WideQuaternion
    ) -> WideQuaternion:
        """The sum."""
    @overload
    @classmethod
    def Add(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The sum. It goes into `result`."""
    @overload
    def __add__(self, quaternion2: Quaternion, /) -> Quaternion:
        """The sum."""
    @overload
    def __add__(self, quaternion2: Quaternion | WideQuaternion, /) -> WideQuaternion:
        """The sum."""
    @overload
    @classmethod
    def Subtract(cls, quaternion1: Quaternion, quaternion2: Quaternion) -> Quaternion:
        """The difference."""
    @overload
    @classmethod
    def Subtract(
        cls, quaternion1: Quaternion | WideQuaternion, quaternion2: Quaternion | WideQuaternion
    ) -> WideQuaternion:
        """The difference."""
    @overload
    @classmethod
    def Subtract(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The difference. It goes into `result`."""
    @overload
    def __sub__(self, quaternion2: Quaternion, /) -> Quaternion:
        """The difference."""
    @overload
    def __sub__(self, quaternion2: Quaternion | WideQuaternion, /) -> WideQuaternion:
        """The difference."""
    @overload
    @classmethod
    def Multiply(cls, quaternion1: Quaternion, scaleFactor: SupportsFloat) -> Quaternion:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(
        cls, quaternion1: Quaternion | WideQuaternion, scaleFactor: SupportsFloat
    ) -> WideQuaternion:
        """Each component times a number."""
    @overload
    @classmethod
    def Multiply(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        scaleFactor: SupportsFloat,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """Each component times a number. It goes into `result`."""
    @overload
    @classmethod
    def Multiply(
        cls, quaternion1: Quaternion | WideQuaternion, quaternion2: Quaternion | WideQuaternion
    ) -> Quaternion:
        """The product, which turns by the second and then by the first."""
    @overload
    @classmethod
    def Multiply(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The product, which turns by the second and then by the first. It goes into
        `result`.
        """
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> Quaternion:
        """Each component times a number."""
    @overload
    def __mul__(self, quaternion2: Quaternion | WideQuaternion, /) -> Quaternion:
        """The product, which turns by the second and then by the first."""
    @overload
    @classmethod
    def Divide(
        cls, quaternion1: Quaternion | WideQuaternion, quaternion2: Quaternion | WideQuaternion
    ) -> Quaternion:
        """The first times the inverse of the second.

        A divisor of zero gives NaN.
        """
    @overload
    @classmethod
    def Divide(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The first times the inverse of the second. It goes into `result`.

        A divisor of zero gives NaN.
        """
    def __truediv__(self, quaternion2: Quaternion | WideQuaternion, /) -> Quaternion:
        """The first times the inverse of the second.

        A divisor of zero gives NaN.
        """
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> float:
        """The square of the length."""
    class _NormalizeOnValue(Protocol):
        def __call__(self) -> None:
            """Scales this value to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    class _NormalizeOnClass(Protocol):
        @overload
        def __call__(self, quaternion: Quaternion | WideQuaternion) -> Quaternion:
            """A copy of the value, scaled to length 1.

            A value of length 0 has no direction: each component comes out as NaN.
            """
        @overload
        def __call__(
            self, quaternion: Quaternion | WideQuaternion, result: Quaternion | WideQuaternion
        ) -> None:
            """A copy of the value, scaled to length 1. It goes into `result`.

            A value of length 0 has no direction: each component comes out as NaN.
            """

    @overload
    @classmethod
    def Dot(cls, quaternion1: Quaternion, quaternion2: Quaternion) -> float:
        """The dot product."""
    @overload
    @classmethod
    def Dot(
        cls, quaternion1: Quaternion | WideQuaternion, quaternion2: Quaternion | WideQuaternion
    ) -> WideNumber:
        """The dot product."""
    @overload
    @classmethod
    def Dot(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        result: Out | Out[float],
    ) -> None:
        """The dot product. It goes into `result`."""
    class _ConjugateOnValue(Protocol):
        def __call__(self) -> None:
            """Negates X, Y and Z."""

    class _ConjugateOnClass(Protocol):
        @overload
        def __call__(self, value: Quaternion | WideQuaternion) -> Quaternion:
            """A copy with X, Y and Z negated."""
        @overload
        def __call__(
            self, value: Quaternion | WideQuaternion, result: Quaternion | WideQuaternion
        ) -> None:
            """A copy with X, Y and Z negated. It goes into `result`."""

    @overload
    @classmethod
    def Inverse(cls, quaternion: Quaternion | WideQuaternion) -> Quaternion:
        """The conjugate over the squared length, which undoes the rotation.

        A quaternion of zero gives NaN.
        """
    @overload
    @classmethod
    def Inverse(
        cls, quaternion: Quaternion | WideQuaternion, result: Quaternion | WideQuaternion
    ) -> None:
        """The conjugate over the squared length, which undoes the rotation. It goes into
        `result`.

        A quaternion of zero gives NaN.
        """
    @overload
    @classmethod
    def Concatenate(
        cls, value1: Quaternion | WideQuaternion, value2: Quaternion | WideQuaternion
    ) -> Quaternion:
        """The rotation by the first and then by the second."""
    @overload
    @classmethod
    def Concatenate(
        cls,
        value1: Quaternion | WideQuaternion,
        value2: Quaternion | WideQuaternion,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The rotation by the first and then by the second. It goes into `result`."""
    @overload
    @classmethod
    def Lerp(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        amount: SupportsFloat,
    ) -> Quaternion:
        """The straight blend, the short way round, normalised.

        A blend of length 0 gives NaN.
        """
    @overload
    @classmethod
    def Lerp(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        amount: SupportsFloat,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The straight blend, the short way round, normalised. It goes into `result`.

        A blend of length 0 gives NaN.
        """
    @overload
    @classmethod
    def Slerp(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        amount: SupportsFloat,
    ) -> Quaternion:
        """The blend at a steady rate along the shorter arc.

        Rotations that are nearly the same are blended in a straight line, and not
        normalised.
        """
    @overload
    @classmethod
    def Slerp(
        cls,
        quaternion1: Quaternion | WideQuaternion,
        quaternion2: Quaternion | WideQuaternion,
        amount: SupportsFloat,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The blend at a steady rate along the shorter arc. It goes into `result`.

        Rotations that are nearly the same are blended in a straight line, and not
        normalised.
        """
    @overload
    @classmethod
    def CreateFromAxisAngle(cls, axis: Vector3 | WideVector3, angle: SupportsFloat) -> Quaternion:
        """The rotation about an axis, in radians.

        The axis is not normalised for you: one of another length than 1 gives no pure
        rotation.
        """
    @overload
    @classmethod
    def CreateFromAxisAngle(
        cls, axis: Vector3 | WideVector3, angle: SupportsFloat, result: Quaternion | WideQuaternion
    ) -> None:
        """The rotation about an axis, in radians. It goes into `result`.

        The axis is not normalised for you: one of another length than 1 gives no pure
        rotation.
        """
    @overload
    @classmethod
    def CreateFromYawPitchRoll(
        cls, yaw: SupportsFloat, pitch: SupportsFloat, roll: SupportsFloat
    ) -> Quaternion:
        """The rotation by roll about Z, then pitch about X, then yaw about Y, in radians."""
    @overload
    @classmethod
    def CreateFromYawPitchRoll(
        cls,
        yaw: SupportsFloat,
        pitch: SupportsFloat,
        roll: SupportsFloat,
        result: Quaternion | WideQuaternion,
    ) -> None:
        """The rotation by roll about Z, then pitch about X, then yaw about Y, in radians. It
        goes into `result`.
        """
    @overload
    @classmethod
    def CreateFromRotationMatrix(cls, matrix: Matrix) -> Quaternion:
        """The rotation of a matrix.

        The matrix must have no scale. `Matrix.Decompose` serves for one that has.
        """
    @overload
    @classmethod
    def CreateFromRotationMatrix(cls, matrix: Matrix, result: Quaternion | WideQuaternion) -> None:
        """The rotation of a matrix. It goes into `result`.

        The matrix must have no scale. `Matrix.Decompose` serves for one that has.
        """
    Normalize: ClassVar[_StaticOrInstance[_NormalizeOnClass, _NormalizeOnValue]]
    Conjugate: ClassVar[_StaticOrInstance[_ConjugateOnClass, _ConjugateOnValue]]
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rmul__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    if not _Checker.MYPY:
        @overload
        def __iadd__(self, quaternion2: Quaternion, /) -> Quaternion:
            """The sum."""
        @overload
        def __iadd__(self, quaternion2: Quaternion | WideQuaternion, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __isub__(self, quaternion2: Quaternion, /) -> Quaternion:
            """The difference."""
        @overload
        def __isub__(self, quaternion2: Quaternion | WideQuaternion, /) -> Never:
            """An error, since it would leave a wide value in a plain variable."""
        @overload
        def __imul__(self, scaleFactor: SupportsFloat, /) -> Quaternion:
            """Each component times a number."""
        @overload
        def __imul__(self, quaternion2: Quaternion | WideQuaternion, /) -> Quaternion:
            """The product, which turns by the second and then by the first."""
        def __itruediv__(self, quaternion2: Quaternion | WideQuaternion, /) -> Quaternion:
            """The first times the inverse of the second.

            A divisor of zero gives NaN.
            """
    __copy__: ClassVar[Callable[[Struct], Quaternion]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Quaternion]]

@disjoint_base
class Plane(Record[Vector3 | float], _Buffer):
    """The points whose dot product with `Normal`, plus `D`, is 0."""

    __match_args__ = ("Normal", "D")
    @property
    def Normal(self) -> Vector3:
        """The direction of the front."""
    @Normal.setter
    def Normal(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def D(self) -> float:
        """The origin's height over the plane."""
    @D.setter
    def D(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(
        self, a: SupportsFloat, b: SupportsFloat, c: SupportsFloat, d: SupportsFloat
    ) -> None:
        """From its four coefficients."""
    @overload
    def __init__(self, normal: Vector3 | WideVector3, d: SupportsFloat) -> None:
        """From its fields."""
    @overload
    def __init__(self, value: Vector4 | WideVector4) -> None:
        """From its four coefficients."""
    @overload
    def __init__(
        self,
        point1: Vector3 | WideVector3,
        point2: Vector3 | WideVector3,
        point3: Vector3 | WideVector3,
    ) -> None:
        """Through three points.

        Points in a line give NaN.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Plane) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(
        self, numbers: _Sequence[SupportsFloat] | tuple[_Sequence[SupportsFloat], SupportsFloat], /
    ) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self, other: Plane = ..., *, Normal: Vector3 | WideVector3 = ..., D: SupportsFloat = ...
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Plane) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    class _NormalizeOnValue(Protocol):
        def __call__(self) -> None:
            """Scales this plane so that its normal has length 1.

            A normal whose length is already 1, or very nearly, is kept. One of zero gives
            NaN.
            """

    class _NormalizeOnClass(Protocol):
        @overload
        def __call__(self, value: Plane) -> Plane:
            """A copy scaled so that its normal has length 1.

            A normal whose length is already 1, or very nearly, is kept. One of zero gives
            NaN.
            """
        @overload
        def __call__(self, value: Plane, result: Plane) -> None:
            """A copy scaled so that its normal has length 1. It goes into `result`.

            A normal whose length is already 1, or very nearly, is kept. One of zero gives
            NaN.
            """

    @overload
    @classmethod
    def Transform(cls, plane: Plane, matrix: Matrix) -> Plane:
        """The plane moved by a matrix.

        It inverts the matrix, so a singular one gives infinities and NaN.
        """
    @overload
    @classmethod
    def Transform(cls, plane: Plane, matrix: Matrix, result: Plane) -> None:
        """The plane moved by a matrix. It goes into `result`.

        It inverts the matrix, so a singular one gives infinities and NaN.
        """
    @overload
    @classmethod
    def Transform(cls, plane: Plane, rotation: Quaternion | WideQuaternion) -> Plane:
        """The plane turned by a quaternion.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    @classmethod
    def Transform(cls, plane: Plane, rotation: Quaternion | WideQuaternion, result: Plane) -> None:
        """The plane turned by a quaternion. It goes into `result`.

        The quaternion is not normalised for you: one of another length than 1 also
        distorts.
        """
    @overload
    def Dot(self, value: Vector4 | WideVector4) -> float:
        """The dot product with all four coefficients."""
    @overload
    def Dot(self, value: Vector4 | WideVector4, result: Out | Out[float]) -> None:
        """The dot product with all four coefficients. It goes into `result`."""
    @overload
    def DotCoordinate(self, value: Vector3 | WideVector3) -> float:
        """A point's height over the plane, in lengths of the normal."""
    @overload
    def DotCoordinate(self, value: Vector3 | WideVector3, result: Out | Out[float]) -> None:
        """A point's height over the plane, in lengths of the normal. It goes into `result`."""
    @overload
    def DotNormal(self, value: Vector3 | WideVector3) -> float:
        """The dot product with the normal."""
    @overload
    def DotNormal(self, value: Vector3 | WideVector3, result: Out | Out[float]) -> None:
        """The dot product with the normal. It goes into `result`."""
    @overload
    def Intersects(self, box: BoundingBox) -> PlaneIntersectionType:
        """The side of the plane on which the box lies."""
    @overload
    def Intersects(self, box: BoundingBox, result: Out | Out[PlaneIntersectionType]) -> None:
        """The side of the plane on which the box lies. It goes into `result`."""
    @overload
    def Intersects(self, sphere: BoundingSphere) -> PlaneIntersectionType:
        """The side of the plane on which the sphere lies.

        The plane's normal should have length 1.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere, result: Out | Out[PlaneIntersectionType]) -> None:
        """The side of the plane on which the sphere lies. It goes into `result`.

        The plane's normal should have length 1.
        """
    @overload
    def Intersects(self, frustum: BoundingFrustum) -> PlaneIntersectionType:
        """The side of the plane on which the frustum lies."""
    Normalize: ClassVar[_StaticOrInstance[_NormalizeOnClass, _NormalizeOnValue]]
    __copy__: ClassVar[Callable[[Struct], Plane]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Plane]]

@disjoint_base
class Color(Record[int], _Buffer):
    """A colour with alpha, as one word: AABBGGRR."""

    __match_args__ = ("R", "G", "B", "A")
    AliceBlue: ClassVar[Color]
    """The value (240, 248, 255, 255)."""
    AntiqueWhite: ClassVar[Color]
    """The value (250, 235, 215, 255)."""
    Aqua: ClassVar[Color]
    """The value (0, 255, 255, 255)."""
    Aquamarine: ClassVar[Color]
    """The value (127, 255, 212, 255)."""
    Azure: ClassVar[Color]
    """The value (240, 255, 255, 255)."""
    Beige: ClassVar[Color]
    """The value (245, 245, 220, 255)."""
    Bisque: ClassVar[Color]
    """The value (255, 228, 196, 255)."""
    Black: ClassVar[Color]
    """The value (0, 0, 0, 255)."""
    BlanchedAlmond: ClassVar[Color]
    """The value (255, 235, 205, 255)."""
    Blue: ClassVar[Color]
    """The value (0, 0, 255, 255)."""
    BlueViolet: ClassVar[Color]
    """The value (138, 43, 226, 255)."""
    Brown: ClassVar[Color]
    """The value (165, 42, 42, 255)."""
    BurlyWood: ClassVar[Color]
    """The value (222, 184, 135, 255)."""
    CadetBlue: ClassVar[Color]
    """The value (95, 158, 160, 255)."""
    Chartreuse: ClassVar[Color]
    """The value (127, 255, 0, 255)."""
    Chocolate: ClassVar[Color]
    """The value (210, 105, 30, 255)."""
    Coral: ClassVar[Color]
    """The value (255, 127, 80, 255)."""
    CornflowerBlue: ClassVar[Color]
    """The value (100, 149, 237, 255)."""
    Cornsilk: ClassVar[Color]
    """The value (255, 248, 220, 255)."""
    Crimson: ClassVar[Color]
    """The value (220, 20, 60, 255)."""
    Cyan: ClassVar[Color]
    """The value (0, 255, 255, 255)."""
    DarkBlue: ClassVar[Color]
    """The value (0, 0, 139, 255)."""
    DarkCyan: ClassVar[Color]
    """The value (0, 139, 139, 255)."""
    DarkGoldenrod: ClassVar[Color]
    """The value (184, 134, 11, 255)."""
    DarkGray: ClassVar[Color]
    """The value (169, 169, 169, 255)."""
    DarkGreen: ClassVar[Color]
    """The value (0, 100, 0, 255)."""
    DarkKhaki: ClassVar[Color]
    """The value (189, 183, 107, 255)."""
    DarkMagenta: ClassVar[Color]
    """The value (139, 0, 139, 255)."""
    DarkOliveGreen: ClassVar[Color]
    """The value (85, 107, 47, 255)."""
    DarkOrange: ClassVar[Color]
    """The value (255, 140, 0, 255)."""
    DarkOrchid: ClassVar[Color]
    """The value (153, 50, 204, 255)."""
    DarkRed: ClassVar[Color]
    """The value (139, 0, 0, 255)."""
    DarkSalmon: ClassVar[Color]
    """The value (233, 150, 122, 255)."""
    DarkSeaGreen: ClassVar[Color]
    """The value (143, 188, 139, 255)."""
    DarkSlateBlue: ClassVar[Color]
    """The value (72, 61, 139, 255)."""
    DarkSlateGray: ClassVar[Color]
    """The value (47, 79, 79, 255)."""
    DarkTurquoise: ClassVar[Color]
    """The value (0, 206, 209, 255)."""
    DarkViolet: ClassVar[Color]
    """The value (148, 0, 211, 255)."""
    DeepPink: ClassVar[Color]
    """The value (255, 20, 147, 255)."""
    DeepSkyBlue: ClassVar[Color]
    """The value (0, 191, 255, 255)."""
    DimGray: ClassVar[Color]
    """The value (105, 105, 105, 255)."""
    DodgerBlue: ClassVar[Color]
    """The value (30, 144, 255, 255)."""
    Firebrick: ClassVar[Color]
    """The value (178, 34, 34, 255)."""
    FloralWhite: ClassVar[Color]
    """The value (255, 250, 240, 255)."""
    ForestGreen: ClassVar[Color]
    """The value (34, 139, 34, 255)."""
    Fuchsia: ClassVar[Color]
    """The value (255, 0, 255, 255)."""
    Gainsboro: ClassVar[Color]
    """The value (220, 220, 220, 255)."""
    GhostWhite: ClassVar[Color]
    """The value (248, 248, 255, 255)."""
    Gold: ClassVar[Color]
    """The value (255, 215, 0, 255)."""
    Goldenrod: ClassVar[Color]
    """The value (218, 165, 32, 255)."""
    Gray: ClassVar[Color]
    """The value (128, 128, 128, 255)."""
    Green: ClassVar[Color]
    """The value (0, 128, 0, 255)."""
    GreenYellow: ClassVar[Color]
    """The value (173, 255, 47, 255)."""
    Honeydew: ClassVar[Color]
    """The value (240, 255, 240, 255)."""
    HotPink: ClassVar[Color]
    """The value (255, 105, 180, 255)."""
    IndianRed: ClassVar[Color]
    """The value (205, 92, 92, 255)."""
    Indigo: ClassVar[Color]
    """The value (75, 0, 130, 255)."""
    Ivory: ClassVar[Color]
    """The value (255, 255, 240, 255)."""
    Khaki: ClassVar[Color]
    """The value (240, 230, 140, 255)."""
    Lavender: ClassVar[Color]
    """The value (230, 230, 250, 255)."""
    LavenderBlush: ClassVar[Color]
    """The value (255, 240, 245, 255)."""
    LawnGreen: ClassVar[Color]
    """The value (124, 252, 0, 255)."""
    LemonChiffon: ClassVar[Color]
    """The value (255, 250, 205, 255)."""
    LightBlue: ClassVar[Color]
    """The value (173, 216, 230, 255)."""
    LightCoral: ClassVar[Color]
    """The value (240, 128, 128, 255)."""
    LightCyan: ClassVar[Color]
    """The value (224, 255, 255, 255)."""
    LightGoldenrodYellow: ClassVar[Color]
    """The value (250, 250, 210, 255)."""
    LightGray: ClassVar[Color]
    """The value (211, 211, 211, 255)."""
    LightGreen: ClassVar[Color]
    """The value (144, 238, 144, 255)."""
    LightPink: ClassVar[Color]
    """The value (255, 182, 193, 255)."""
    LightSalmon: ClassVar[Color]
    """The value (255, 160, 122, 255)."""
    LightSeaGreen: ClassVar[Color]
    """The value (32, 178, 170, 255)."""
    LightSkyBlue: ClassVar[Color]
    """The value (135, 206, 250, 255)."""
    LightSlateGray: ClassVar[Color]
    """The value (119, 136, 153, 255)."""
    LightSteelBlue: ClassVar[Color]
    """The value (176, 196, 222, 255)."""
    LightYellow: ClassVar[Color]
    """The value (255, 255, 224, 255)."""
    Lime: ClassVar[Color]
    """The value (0, 255, 0, 255)."""
    LimeGreen: ClassVar[Color]
    """The value (50, 205, 50, 255)."""
    Linen: ClassVar[Color]
    """The value (250, 240, 230, 255)."""
    Magenta: ClassVar[Color]
    """The value (255, 0, 255, 255)."""
    Maroon: ClassVar[Color]
    """The value (128, 0, 0, 255)."""
    MediumAquamarine: ClassVar[Color]
    """The value (102, 205, 170, 255)."""
    MediumBlue: ClassVar[Color]
    """The value (0, 0, 205, 255)."""
    MediumOrchid: ClassVar[Color]
    """The value (186, 85, 211, 255)."""
    MediumPurple: ClassVar[Color]
    """The value (147, 112, 219, 255)."""
    MediumSeaGreen: ClassVar[Color]
    """The value (60, 179, 113, 255)."""
    MediumSlateBlue: ClassVar[Color]
    """The value (123, 104, 238, 255)."""
    MediumSpringGreen: ClassVar[Color]
    """The value (0, 250, 154, 255)."""
    MediumTurquoise: ClassVar[Color]
    """The value (72, 209, 204, 255)."""
    MediumVioletRed: ClassVar[Color]
    """The value (199, 21, 133, 255)."""
    MidnightBlue: ClassVar[Color]
    """The value (25, 25, 112, 255)."""
    MintCream: ClassVar[Color]
    """The value (245, 255, 250, 255)."""
    MistyRose: ClassVar[Color]
    """The value (255, 228, 225, 255)."""
    Moccasin: ClassVar[Color]
    """The value (255, 228, 181, 255)."""
    NavajoWhite: ClassVar[Color]
    """The value (255, 222, 173, 255)."""
    Navy: ClassVar[Color]
    """The value (0, 0, 128, 255)."""
    OldLace: ClassVar[Color]
    """The value (253, 245, 230, 255)."""
    Olive: ClassVar[Color]
    """The value (128, 128, 0, 255)."""
    OliveDrab: ClassVar[Color]
    """The value (107, 142, 35, 255)."""
    Orange: ClassVar[Color]
    """The value (255, 165, 0, 255)."""
    OrangeRed: ClassVar[Color]
    """The value (255, 69, 0, 255)."""
    Orchid: ClassVar[Color]
    """The value (218, 112, 214, 255)."""
    PaleGoldenrod: ClassVar[Color]
    """The value (238, 232, 170, 255)."""
    PaleGreen: ClassVar[Color]
    """The value (152, 251, 152, 255)."""
    PaleTurquoise: ClassVar[Color]
    """The value (175, 238, 238, 255)."""
    PaleVioletRed: ClassVar[Color]
    """The value (219, 112, 147, 255)."""
    PapayaWhip: ClassVar[Color]
    """The value (255, 239, 213, 255)."""
    PeachPuff: ClassVar[Color]
    """The value (255, 218, 185, 255)."""
    Peru: ClassVar[Color]
    """The value (205, 133, 63, 255)."""
    Pink: ClassVar[Color]
    """The value (255, 192, 203, 255)."""
    Plum: ClassVar[Color]
    """The value (221, 160, 221, 255)."""
    PowderBlue: ClassVar[Color]
    """The value (176, 224, 230, 255)."""
    Purple: ClassVar[Color]
    """The value (128, 0, 128, 255)."""
    Red: ClassVar[Color]
    """The value (255, 0, 0, 255)."""
    RosyBrown: ClassVar[Color]
    """The value (188, 143, 143, 255)."""
    RoyalBlue: ClassVar[Color]
    """The value (65, 105, 225, 255)."""
    SaddleBrown: ClassVar[Color]
    """The value (139, 69, 19, 255)."""
    Salmon: ClassVar[Color]
    """The value (250, 128, 114, 255)."""
    SandyBrown: ClassVar[Color]
    """The value (244, 164, 96, 255)."""
    SeaGreen: ClassVar[Color]
    """The value (46, 139, 87, 255)."""
    SeaShell: ClassVar[Color]
    """The value (255, 245, 238, 255)."""
    Sienna: ClassVar[Color]
    """The value (160, 82, 45, 255)."""
    Silver: ClassVar[Color]
    """The value (192, 192, 192, 255)."""
    SkyBlue: ClassVar[Color]
    """The value (135, 206, 235, 255)."""
    SlateBlue: ClassVar[Color]
    """The value (106, 90, 205, 255)."""
    SlateGray: ClassVar[Color]
    """The value (112, 128, 144, 255)."""
    Snow: ClassVar[Color]
    """The value (255, 250, 250, 255)."""
    SpringGreen: ClassVar[Color]
    """The value (0, 255, 127, 255)."""
    SteelBlue: ClassVar[Color]
    """The value (70, 130, 180, 255)."""
    Tan: ClassVar[Color]
    """The value (210, 180, 140, 255)."""
    Teal: ClassVar[Color]
    """The value (0, 128, 128, 255)."""
    Thistle: ClassVar[Color]
    """The value (216, 191, 216, 255)."""
    Tomato: ClassVar[Color]
    """The value (255, 99, 71, 255)."""
    Transparent: ClassVar[Color]
    """The value (0, 0, 0, 0)."""
    Turquoise: ClassVar[Color]
    """The value (64, 224, 208, 255)."""
    Violet: ClassVar[Color]
    """The value (238, 130, 238, 255)."""
    Wheat: ClassVar[Color]
    """The value (245, 222, 179, 255)."""
    White: ClassVar[Color]
    """The value (255, 255, 255, 255)."""
    WhiteSmoke: ClassVar[Color]
    """The value (245, 245, 245, 255)."""
    Yellow: ClassVar[Color]
    """The value (255, 255, 0, 255)."""
    YellowGreen: ClassVar[Color]
    """The value (154, 205, 50, 255)."""
    @property
    def R(self) -> int:
        """Red, from 0 to 255."""
    @R.setter
    def R(self, value: SupportsIndex) -> None: ...
    @property
    def G(self) -> int:
        """Green, from 0 to 255."""
    @G.setter
    def G(self, value: SupportsIndex) -> None: ...
    @property
    def B(self) -> int:
        """Blue, from 0 to 255."""
    @B.setter
    def B(self, value: SupportsIndex) -> None: ...
    @property
    def A(self) -> int:
        """Alpha, from 0 to 255."""
    @A.setter
    def A(self, value: SupportsIndex) -> None: ...
    @property
    def PackedValue(self) -> int:
        """The word: AABBGGRR."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, r: SupportsIndex, g: SupportsIndex, b: SupportsIndex) -> None:
        """Opaque, from integers.

        Each is clamped from 0 to 255.
        """
    @overload
    def __init__(self, r: SupportsFloat, g: SupportsFloat, b: SupportsFloat) -> None:
        """Opaque, from floats, if any is one.

        Each is clamped from 0 to 1 and rounded to the nearest of 256 steps. NaN counts as
        0.
        """
    @overload
    def __init__(
        self, r: SupportsIndex, g: SupportsIndex, b: SupportsIndex, a: SupportsIndex
    ) -> None:
        """From integers.

        Each is clamped from 0 to 255.
        """
    @overload
    def __init__(
        self, r: SupportsFloat, g: SupportsFloat, b: SupportsFloat, a: SupportsFloat
    ) -> None:
        """From floats, if any is one.

        Each is clamped from 0 to 1 and rounded to the nearest of 256 steps. NaN counts as
        0.
        """
    @overload
    def __init__(self, vector: Vector3 | WideVector3) -> None:
        """Opaque, from red, green and blue.

        Each is clamped from 0 to 1 and rounded to the nearest of 256 steps. NaN counts as
        0.
        """
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """From red, green, blue and alpha.

        Each is clamped from 0 to 1 and rounded to the nearest of 256 steps. NaN counts as
        0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Color) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Color = ...,
        *,
        R: SupportsIndex = ...,
        G: SupportsIndex = ...,
        B: SupportsIndex = ...,
        A: SupportsIndex = ...,
        PackedValue: SupportsIndex = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Color) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Sets the colour from four floats.

        Each is clamped from 0 to 1 and rounded to the nearest of 256 steps. NaN counts as
        0.
        """
    def ToVector3(self) -> Vector3:
        """Red, green and blue, from 0 to 1."""
    def ToVector4(self) -> Vector4:
        """All four channels, from 0 to 1."""
    @overload
    @classmethod
    def FromNonPremultiplied(cls, vector: Vector4 | WideVector4) -> Color:
        """The colour with red, green and blue multiplied by alpha."""
    @overload
    @classmethod
    def FromNonPremultiplied(
        cls, r: SupportsIndex, g: SupportsIndex, b: SupportsIndex, a: SupportsIndex
    ) -> Color:
        """The colour with red, green and blue multiplied by alpha over 255, and rounded
        down.
        """
    @classmethod
    def Lerp(cls, value1: Color, value2: Color, amount: SupportsFloat) -> Color:
        """The blend of two colours.

        The amount is clamped from 0 to 1, and each channel is rounded down.
        """
    @classmethod
    def Multiply(cls, value: Color, scale: SupportsFloat) -> Color:
        """All four channels scaled, alpha too.

        Each is rounded down and clamped. A negative or NaN scale gives transparent black.
        """
    def __mul__(self, scale: SupportsFloat, /) -> Color:
        """All four channels scaled, alpha too.

        Each is rounded down and clamped. A negative or NaN scale gives transparent black.
        """
    def __rmul__(self, value: Never, /) -> Never: ...
    __copy__: ClassVar[Callable[[Struct], Color]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Color]]

@disjoint_base
class Alpha8(Struct, _Buffer):
    """An alpha from 0 to 1, in 8 bits."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, alpha: SupportsFloat) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Alpha8) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Alpha8 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Alpha8) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToAlpha(self) -> float:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], Alpha8]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Alpha8]]

@disjoint_base
class Bgr565(Struct, _Buffer):
    """A colour in 5, 6 and 5 bits."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector3 | WideVector3) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Bgr565) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Bgr565 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Bgr565) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToVector3(self) -> Vector3:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], Bgr565]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Bgr565]]

@disjoint_base
class Bgra4444(Struct, _Buffer):
    """A colour and alpha, 4 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Bgra4444) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Bgra4444 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Bgra4444) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], Bgra4444]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Bgra4444]]

@disjoint_base
class Bgra5551(Struct, _Buffer):
    """A colour, 5 bits each, and 1 of alpha."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Bgra5551) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Bgra5551 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Bgra5551) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], Bgra5551]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Bgra5551]]

@disjoint_base
class Byte4(Struct, _Buffer):
    """Four whole numbers from 0 to 255."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Byte4) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Byte4 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Byte4) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], Byte4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Byte4]]

@disjoint_base
class HalfSingle(Struct, _Buffer):
    """A 16-bit float, with no infinity or NaN."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, value: SupportsFloat) -> None:
        """Packs each number.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: HalfSingle) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: HalfSingle = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def Equals(self, other: HalfSingle) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToSingle(self) -> float:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], HalfSingle]]
    __deepcopy__: ClassVar[Callable[[Struct, object], HalfSingle]]

@disjoint_base
class HalfVector2(Struct, _Buffer):
    """Two 16-bit floats, with no infinity or NaN."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector2 | WideVector2) -> None:
        """Packs a vector.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """Packs each number.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: HalfVector2) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: HalfVector2 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def Equals(self, other: HalfVector2) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToVector2(self) -> Vector2:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], HalfVector2]]
    __deepcopy__: ClassVar[Callable[[Struct, object], HalfVector2]]

@disjoint_base
class HalfVector4(Struct, _Buffer):
    """Four 16-bit floats, with no infinity or NaN."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: HalfVector4) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: HalfVector4 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        A number that is too large, an infinity or a NaN becomes the greatest half of its
        sign.
        """
    @overload
    def Equals(self, other: HalfVector4) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], HalfVector4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], HalfVector4]]

@disjoint_base
class NormalizedByte2(Struct, _Buffer):
    """Two numbers from -1 to 1, 8 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector2 | WideVector2) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: NormalizedByte2) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: NormalizedByte2 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: NormalizedByte2) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToVector2(self) -> Vector2:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], NormalizedByte2]]
    __deepcopy__: ClassVar[Callable[[Struct, object], NormalizedByte2]]

@disjoint_base
class NormalizedByte4(Struct, _Buffer):
    """Four numbers from -1 to 1, 8 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: NormalizedByte4) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: NormalizedByte4 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: NormalizedByte4) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], NormalizedByte4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], NormalizedByte4]]

@disjoint_base
class NormalizedShort2(Struct, _Buffer):
    """Two numbers from -1 to 1, 16 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector2 | WideVector2) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: NormalizedShort2) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: NormalizedShort2 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: NormalizedShort2) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToVector2(self) -> Vector2:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], NormalizedShort2]]
    __deepcopy__: ClassVar[Callable[[Struct, object], NormalizedShort2]]

@disjoint_base
class NormalizedShort4(Struct, _Buffer):
    """Four numbers from -1 to 1, 16 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: NormalizedShort4) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: NormalizedShort4 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: NormalizedShort4) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], NormalizedShort4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], NormalizedShort4]]

@disjoint_base
class Rg32(Struct, _Buffer):
    """Two numbers from 0 to 1, 16 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector2 | WideVector2) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Rg32) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Rg32 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Rg32) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToVector2(self) -> Vector2:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], Rg32]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Rg32]]

@disjoint_base
class Rgba1010102(Struct, _Buffer):
    """A colour, 10 bits each, and 2 of alpha."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Rgba1010102) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Rgba1010102 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Rgba1010102) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], Rgba1010102]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Rgba1010102]]

@disjoint_base
class Rgba64(Struct, _Buffer):
    """A colour and alpha, 16 bits each."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Rgba64) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Rgba64 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Rgba64) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], Rgba64]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Rgba64]]

@disjoint_base
class Short2(Struct, _Buffer):
    """Two whole numbers from -32768 to 32767."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector2 | WideVector2) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Short2) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Short2 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Short2) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats.

        A component that this type lacks is 0, or 1 if it is W.
        """
    def ToVector2(self) -> Vector2:
        """Unpacks it."""
    __copy__: ClassVar[Callable[[Struct], Short2]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Short2]]

@disjoint_base
class Short4(Struct, _Buffer):
    """Four whole numbers from -32768 to 32767."""

    __match_args__ = ("PackedValue",)
    @property
    def PackedValue(self) -> int:
        """The bits."""
    @PackedValue.setter
    def PackedValue(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, vector: Vector4 | WideVector4) -> None:
        """Packs a vector.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """Packs each number.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Short4) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, other: Short4 = ..., *, PackedValue: SupportsIndex = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def PackFromVector4(self, vector: Vector4 | WideVector4) -> None:
        """Packs the components that this type has.

        Each number is clamped to the range and rounded half to even. NaN counts as 0.
        """
    @overload
    def Equals(self, other: Short4) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def ToVector4(self) -> Vector4:
        """Unpacks it into four floats."""
    __copy__: ClassVar[Callable[[Struct], Short4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Short4]]

@disjoint_base
class Point(Record[int], _Buffer):
    """Two 32-bit integers."""

    __match_args__ = ("X", "Y")
    Zero: ClassVar[Point]
    """The value (0, 0)."""
    @property
    def X(self) -> int:
        """The X component."""
    @X.setter
    def X(self, value: SupportsIndex) -> None: ...
    @property
    def Y(self) -> int:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsIndex) -> None: ...
    @overload
    def __init__(self, x: SupportsIndex, y: SupportsIndex) -> None:
        """From its fields."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Point) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsIndex], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self, other: Point = ..., *, X: SupportsIndex = ..., Y: SupportsIndex = ...
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Point) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    __copy__: ClassVar[Callable[[Struct], Point]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Point]]

@disjoint_base
class Rectangle(Record[int], _Buffer):
    """A rectangle of 32-bit integers, which wrap."""

    __match_args__ = ("X", "Y", "Width", "Height")
    Empty: ClassVar[Rectangle]
    """The value (0, 0, 0, 0)."""
    @property
    def X(self) -> int:
        """The left edge."""
    @X.setter
    def X(self, value: SupportsIndex) -> None: ...
    @property
    def Y(self) -> int:
        """The top edge."""
    @Y.setter
    def Y(self, value: SupportsIndex) -> None: ...
    @property
    def Width(self) -> int:
        """The width."""
    @Width.setter
    def Width(self, value: SupportsIndex) -> None: ...
    @property
    def Height(self) -> int:
        """The height."""
    @Height.setter
    def Height(self, value: SupportsIndex) -> None: ...
    @property
    def Left(self) -> int:
        """The same as X."""
    @property
    def Top(self) -> int:
        """The same as Y."""
    @property
    def Location(self) -> Point:
        """A copy of the top left corner."""
    @Location.setter
    def Location(self, value: Point) -> None: ...
    @property
    def Right(self) -> int:
        """X + Width, which lies just outside."""
    @property
    def Bottom(self) -> int:
        """Y + Height, which lies just outside."""
    @property
    def Center(self) -> Point:
        """The middle, with half of each side truncated."""
    @property
    def IsEmpty(self) -> bool:
        """Whether all four fields are 0, not whether its area is."""
    @overload
    def __init__(
        self, x: SupportsIndex, y: SupportsIndex, width: SupportsIndex, height: SupportsIndex
    ) -> None:
        """From its fields."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Rectangle) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsIndex], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Rectangle = ...,
        *,
        X: SupportsIndex = ...,
        Y: SupportsIndex = ...,
        Width: SupportsIndex = ...,
        Height: SupportsIndex = ...,
        Location: Point = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Rectangle) -> bool:
        """Whether all fields are equal."""
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    def Offset(self, amount: Point) -> None:
        """Moves it."""
    @overload
    def Offset(self, offsetX: SupportsIndex, offsetY: SupportsIndex) -> None:
        """Moves it."""
    def Inflate(self, horizontalAmount: SupportsIndex, verticalAmount: SupportsIndex) -> None:
        """Pushes each edge outward.

        A negative amount shrinks it, even to a negative size.
        """
    @overload
    def Contains(self, value: Point) -> bool:
        """Whether a point lies inside.

        A point on the right or bottom edge is outside.
        """
    @overload
    def Contains(self, value: Point, result: Out | Out[bool]) -> None:
        """Whether a point lies inside. It goes into `result`.

        A point on the right or bottom edge is outside.
        """
    @overload
    def Contains(self, value: Rectangle) -> bool:
        """Whether a rectangle lies wholly inside.

        They may share edges.
        """
    @overload
    def Contains(self, value: Rectangle, result: Out | Out[bool]) -> None:
        """Whether a rectangle lies wholly inside. It goes into `result`.

        They may share edges.
        """
    @overload
    def Contains(self, x: SupportsIndex, y: SupportsIndex) -> bool:
        """Whether a point lies inside.

        A point on the right or bottom edge is outside.
        """
    @overload
    def Intersects(self, value: Rectangle) -> bool:
        """Whether they overlap.

        Touching is not enough.
        """
    @overload
    def Intersects(self, value: Rectangle, result: Out | Out[bool]) -> None:
        """Whether they overlap. It goes into `result`.

        Touching is not enough.
        """
    @overload
    @classmethod
    def Intersect(cls, value1: Rectangle, value2: Rectangle) -> Rectangle:
        """Their overlap.

        It is `Empty` if they do not overlap.
        """
    @overload
    @classmethod
    def Intersect(cls, value1: Rectangle, value2: Rectangle, result: Rectangle) -> None:
        """Their overlap. It goes into `result`.

        It is `Empty` if they do not overlap.
        """
    @overload
    @classmethod
    def Union(cls, value1: Rectangle, value2: Rectangle) -> Rectangle:
        """The least rectangle around both.

        `Empty` counts as a point at the origin.
        """
    @overload
    @classmethod
    def Union(cls, value1: Rectangle, value2: Rectangle, result: Rectangle) -> None:
        """The least rectangle around both. It goes into `result`.

        `Empty` counts as a point at the origin.
        """
    __copy__: ClassVar[Callable[[Struct], Rectangle]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Rectangle]]

@disjoint_base
class Ray(Record[Vector3], _Buffer):
    """A half-line."""

    __match_args__ = ("Position", "Direction")
    @property
    def Position(self) -> Vector3:
        """Where it starts."""
    @Position.setter
    def Position(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Direction(self) -> Vector3:
        """Where it heads. XNA expects a length of 1."""
    @Direction.setter
    def Direction(self, value: Vector3 | WideVector3) -> None: ...
    @overload
    def __init__(self, position: Vector3 | WideVector3, direction: Vector3 | WideVector3) -> None:
        """From its fields."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Ray) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(
        self, numbers: _Sequence[SupportsFloat] | _Sequence[_Sequence[SupportsFloat]], /
    ) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Ray = ...,
        *,
        Position: Vector3 | WideVector3 = ...,
        Direction: Vector3 | WideVector3 = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Ray) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    def Intersects(self, plane: Plane) -> float | None:
        """How far along the ray it first meets the plane.

        It is `None` for a plane behind the ray or nearly parallel to it, and 0.0 for a
        ray that starts on the plane. Both are false in Python, so test the result with
        `is None`.
        """
    @overload
    def Intersects(self, plane: Plane, result: Out) -> None:
        """How far along the ray it first meets the plane. It goes into `result`.

        It is `None` for a plane behind the ray or nearly parallel to it, and 0.0 for a
        ray that starts on the plane. Both are false in Python, so test the result with
        `is None`.
        """
    @overload
    def Intersects(self, box: BoundingBox) -> float | None:
        """How far along the ray it first meets the box.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    @overload
    def Intersects(self, box: BoundingBox, result: Out) -> None:
        """How far along the ray it first meets the box. It goes into `result`.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere) -> float | None:
        """How far along the ray it first meets the sphere.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`. The direction must have length 1.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere, result: Out) -> None:
        """How far along the ray it first meets the sphere. It goes into `result`.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`. The direction must have length 1.
        """
    @overload
    def Intersects(self, frustum: BoundingFrustum) -> float | None:
        """How far along the ray it first meets the frustum.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    __copy__: ClassVar[Callable[[Struct], Ray]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Ray]]

@disjoint_base
class BoundingBox(Record[Vector3], _Buffer):
    """A box aligned with the axes."""

    __match_args__ = ("Min", "Max")
    CornerCount: ClassVar[int]
    """The value 8."""
    @property
    def Min(self) -> Vector3:
        """The least corner."""
    @Min.setter
    def Min(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Max(self) -> Vector3:
        """The greatest corner."""
    @Max.setter
    def Max(self, value: Vector3 | WideVector3) -> None: ...
    @overload
    def __init__(self, min: Vector3 | WideVector3, max: Vector3 | WideVector3) -> None:
        """From its fields."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: BoundingBox) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(
        self, numbers: _Sequence[SupportsFloat] | _Sequence[_Sequence[SupportsFloat]], /
    ) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: BoundingBox = ...,
        *,
        Min: Vector3 | WideVector3 = ...,
        Max: Vector3 | WideVector3 = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: BoundingBox) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    def GetCorners(self) -> list[Vector3]:
        """A list of the corners.

        They run clockwise from the top left, on the face of greatest Z and then on the
        other.
        """
    @overload
    def GetCorners(self, corners: _Slots[Vector3] | _FloatArray) -> None:
        """Puts the corners into the first eight slots of a list or a numpy array.

        They run clockwise from the top left, on the face of greatest Z and then on the
        other. Fewer than eight slots raise `ArgumentOutOfRangeException`.
        """
    @overload
    @classmethod
    def CreateMerged(cls, original: BoundingBox, additional: BoundingBox) -> BoundingBox:
        """The least box around both."""
    @overload
    @classmethod
    def CreateMerged(
        cls, original: BoundingBox, additional: BoundingBox, result: BoundingBox
    ) -> None:
        """The least box around both. It goes into `result`."""
    @overload
    @classmethod
    def CreateFromSphere(cls, sphere: BoundingSphere) -> BoundingBox:
        """The least box around a sphere."""
    @overload
    @classmethod
    def CreateFromSphere(cls, sphere: BoundingSphere, result: BoundingBox) -> None:
        """The least box around a sphere. It goes into `result`."""
    @classmethod
    def CreateFromPoints(cls, points: Iterable[Vector3 | WideVector3] | _RealArray) -> BoundingBox:
        """The least box around some points.

        The points are an iterable of vectors, or a numpy array with a row for each. None
        at all raises `ArgumentException`.
        """
    @overload
    def Intersects(self, box: BoundingBox) -> bool:
        """Whether the two boxes meet.

        Touching is enough.
        """
    @overload
    def Intersects(self, box: BoundingBox, result: Out | Out[bool]) -> None:
        """Whether the two boxes meet. It goes into `result`.

        Touching is enough.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere) -> bool:
        """Whether the box and the sphere meet.

        Touching is enough.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere, result: Out | Out[bool]) -> None:
        """Whether the box and the sphere meet. It goes into `result`.

        Touching is enough.
        """
    @overload
    def Intersects(self, frustum: BoundingFrustum) -> bool:
        """Whether the frustum and the box meet.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, plane: Plane) -> PlaneIntersectionType:
        """The side of the plane on which the box lies."""
    @overload
    def Intersects(self, plane: Plane, result: Out | Out[PlaneIntersectionType]) -> None:
        """The side of the plane on which the box lies. It goes into `result`."""
    @overload
    def Intersects(self, ray: Ray) -> float | None:
        """How far along the ray it first meets the box.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    @overload
    def Intersects(self, ray: Ray, result: Out) -> None:
        """How far along the ray it first meets the box. It goes into `result`.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    @overload
    def Contains(self, point: Vector3 | WideVector3) -> ContainmentType:
        """Whether a point lies outside this box, or inside it.

        A point on a face is inside.
        """
    @overload
    def Contains(self, point: Vector3 | WideVector3, result: Out | Out[ContainmentType]) -> None:
        """Whether a point lies outside this box, or inside it. It goes into `result`.

        A point on a face is inside.
        """
    @overload
    def Contains(self, box: BoundingBox) -> ContainmentType:
        """Whether a box lies outside this box, inside it, or across its surface."""
    @overload
    def Contains(self, box: BoundingBox, result: Out | Out[ContainmentType]) -> None:
        """Whether a box lies outside this box, inside it, or across its surface. It goes
        into `result`.
        """
    @overload
    def Contains(self, sphere: BoundingSphere) -> ContainmentType:
        """Whether a sphere lies outside this box, inside it, or across its surface."""
    @overload
    def Contains(self, sphere: BoundingSphere, result: Out | Out[ContainmentType]) -> None:
        """Whether a sphere lies outside this box, inside it, or across its surface. It goes
        into `result`.
        """
    @overload
    def Contains(self, frustum: BoundingFrustum) -> ContainmentType:
        """Whether a frustum lies outside this box, inside it, or across its surface."""
    __copy__: ClassVar[Callable[[Struct], BoundingBox]]
    __deepcopy__: ClassVar[Callable[[Struct, object], BoundingBox]]

@disjoint_base
class BoundingSphere(Record[Vector3 | float], _Buffer):
    """A sphere."""

    __match_args__ = ("Center", "Radius")
    @property
    def Center(self) -> Vector3:
        """The centre."""
    @Center.setter
    def Center(self, value: Vector3 | WideVector3) -> None: ...
    @property
    def Radius(self) -> float:
        """The radius."""
    @Radius.setter
    def Radius(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(self, center: Vector3 | WideVector3, radius: SupportsFloat) -> None:
        """From its fields.

        Raises `ArgumentException`: radius must not be negative.
        """
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: BoundingSphere) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(
        self, numbers: _Sequence[SupportsFloat] | tuple[_Sequence[SupportsFloat], SupportsFloat], /
    ) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: BoundingSphere = ...,
        *,
        Center: Vector3 | WideVector3 = ...,
        Radius: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: BoundingSphere) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    @classmethod
    def CreateMerged(cls, original: BoundingSphere, additional: BoundingSphere) -> BoundingSphere:
        """The least sphere around both."""
    @overload
    @classmethod
    def CreateMerged(
        cls, original: BoundingSphere, additional: BoundingSphere, result: BoundingSphere
    ) -> None:
        """The least sphere around both. It goes into `result`."""
    @overload
    @classmethod
    def CreateFromBoundingBox(cls, box: BoundingBox) -> BoundingSphere:
        """The sphere through a box's corners."""
    @overload
    @classmethod
    def CreateFromBoundingBox(cls, box: BoundingBox, result: BoundingSphere) -> None:
        """The sphere through a box's corners. It goes into `result`."""
    @classmethod
    def CreateFromPoints(
        cls, points: Iterable[Vector3 | WideVector3] | _RealArray
    ) -> BoundingSphere:
        """A sphere around some points.

        It is not the least such sphere, and it depends on the points' order. The points
        are an iterable of vectors, or a numpy array with a row for each. None at all
        raises `ArgumentException`.
        """
    @classmethod
    def CreateFromFrustum(cls, frustum: BoundingFrustum) -> BoundingSphere:
        """A sphere around a frustum's corners."""
    @overload
    def Transform(self, matrix: Matrix) -> BoundingSphere:
        """A copy moved by a matrix, and grown by the longest of the matrix's axes."""
    @overload
    def Transform(self, matrix: Matrix, result: BoundingSphere) -> None:
        """A copy moved by a matrix, and grown by the longest of the matrix's axes. It goes
        into `result`.
        """
    @overload
    def Intersects(self, box: BoundingBox) -> bool:
        """Whether the box and the sphere meet.

        Touching is enough.
        """
    @overload
    def Intersects(self, box: BoundingBox, result: Out | Out[bool]) -> None:
        """Whether the box and the sphere meet. It goes into `result`.

        Touching is enough.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere) -> bool:
        """Whether the two spheres meet.

        Touching is not enough.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere, result: Out | Out[bool]) -> None:
        """Whether the two spheres meet. It goes into `result`.

        Touching is not enough.
        """
    @overload
    def Intersects(self, frustum: BoundingFrustum) -> bool:
        """Whether the frustum and the sphere meet.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, plane: Plane) -> PlaneIntersectionType:
        """The side of the plane on which the sphere lies.

        The plane's normal should have length 1.
        """
    @overload
    def Intersects(self, plane: Plane, result: Out | Out[PlaneIntersectionType]) -> None:
        """The side of the plane on which the sphere lies. It goes into `result`.

        The plane's normal should have length 1.
        """
    @overload
    def Intersects(self, ray: Ray) -> float | None:
        """How far along the ray it first meets the sphere.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`. The direction must have length 1.
        """
    @overload
    def Intersects(self, ray: Ray, result: Out) -> None:
        """How far along the ray it first meets the sphere. It goes into `result`.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`. The direction must have length 1.
        """
    @overload
    def Contains(self, point: Vector3 | WideVector3) -> ContainmentType:
        """Whether a point lies outside this sphere, or inside it.

        A point on the surface is outside.
        """
    @overload
    def Contains(self, point: Vector3 | WideVector3, result: Out | Out[ContainmentType]) -> None:
        """Whether a point lies outside this sphere, or inside it. It goes into `result`.

        A point on the surface is outside.
        """
    @overload
    def Contains(self, box: BoundingBox) -> ContainmentType:
        """Whether a box lies outside this sphere, inside it, or across its surface."""
    @overload
    def Contains(self, box: BoundingBox, result: Out | Out[ContainmentType]) -> None:
        """Whether a box lies outside this sphere, inside it, or across its surface. It goes
        into `result`.
        """
    @overload
    def Contains(self, sphere: BoundingSphere) -> ContainmentType:
        """Whether a sphere lies outside this sphere, inside it, or across its surface."""
    @overload
    def Contains(self, sphere: BoundingSphere, result: Out | Out[ContainmentType]) -> None:
        """Whether a sphere lies outside this sphere, inside it, or across its surface. It
        goes into `result`.
        """
    @overload
    def Contains(self, frustum: BoundingFrustum) -> ContainmentType:
        """Whether a frustum lies outside this sphere, inside it, or across its surface."""
    __copy__: ClassVar[Callable[[Struct], BoundingSphere]]
    __deepcopy__: ClassVar[Callable[[Struct, object], BoundingSphere]]

@disjoint_base
class BoundingFrustum(Struct):
    """The volume that a view-projection matrix shows. It is a class in XNA, not a
    struct.
    """

    __match_args__ = ("Matrix",)
    CornerCount: ClassVar[int]
    """The value 8."""
    @property
    def Matrix(self) -> _Matrix:
        """A copy of the matrix. Setting it recomputes the planes and corners."""
    @Matrix.setter
    def Matrix(self, value: _Matrix) -> None: ...
    @property
    def Near(self) -> Plane:
        """A copy of the near plane, whose normal points outward."""
    @property
    def Far(self) -> Plane:
        """A copy of the far plane, whose normal points outward."""
    @property
    def Left(self) -> Plane:
        """A copy of the left plane, whose normal points outward."""
    @property
    def Right(self) -> Plane:
        """A copy of the right plane, whose normal points outward."""
    @property
    def Top(self) -> Plane:
        """A copy of the top plane, whose normal points outward."""
    @property
    def Bottom(self) -> Plane:
        """A copy of the bottom plane, whose normal points outward."""
    @overload
    def __init__(self, value: _Matrix) -> None:
        """From a view times a projection.

        A singular matrix gives planes or corners of NaN.
        """
    @overload
    def __init__(
        self, numbers: _Sequence[SupportsFloat] | _Sequence[_Sequence[SupportsFloat]], /
    ) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(self, value: _Matrix, *, Matrix: _Matrix = ...) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: BoundingFrustum) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    @overload
    def GetCorners(self) -> list[Vector3]:
        """A list of the corners.

        They run clockwise from the top left, on the near face and then on the other.
        """
    @overload
    def GetCorners(self, corners: _Slots[Vector3] | _FloatArray) -> None:
        """Puts the corners into the first eight slots of a list or a numpy array.

        They run clockwise from the top left, on the near face and then on the other.
        Fewer than eight slots raise `ArgumentOutOfRangeException`.
        """
    @overload
    def Intersects(self, box: BoundingBox) -> bool:
        """Whether the frustum and the box meet.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, box: BoundingBox, result: Out | Out[bool]) -> None:
        """Whether the frustum and the box meet. It goes into `result`.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere) -> bool:
        """Whether the frustum and the sphere meet.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, sphere: BoundingSphere, result: Out | Out[bool]) -> None:
        """Whether the frustum and the sphere meet. It goes into `result`.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, frustum: BoundingFrustum) -> bool:
        """Whether the two frustums meet.

        It runs the GJK algorithm, and so can disagree with `Contains` near an edge.
        """
    @overload
    def Intersects(self, plane: Plane) -> PlaneIntersectionType:
        """The side of the plane on which the frustum lies."""
    @overload
    def Intersects(self, plane: Plane, result: Out | Out[PlaneIntersectionType]) -> None:
        """The side of the plane on which the frustum lies. It goes into `result`."""
    @overload
    def Intersects(self, ray: Ray) -> float | None:
        """How far along the ray it first meets the frustum.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    @overload
    def Intersects(self, ray: Ray, result: Out) -> None:
        """How far along the ray it first meets the frustum. It goes into `result`.

        It is `None` for a miss, and 0.0 for a ray that starts inside. Both are false in
        Python, so test the result with `is None`.
        """
    @overload
    def Contains(self, point: Vector3 | WideVector3) -> ContainmentType:
        """Whether a point lies outside this frustum, or inside it.

        A point within 0.00001 of a face is inside.
        """
    @overload
    def Contains(self, point: Vector3 | WideVector3, result: Out | Out[ContainmentType]) -> None:
        """Whether a point lies outside this frustum, or inside it. It goes into `result`.

        A point within 0.00001 of a face is inside.
        """
    @overload
    def Contains(self, box: BoundingBox) -> ContainmentType:
        """Whether a box lies outside this frustum, inside it, or across its surface.

        It tests the six planes, so a shape just off an edge can count as intersecting.
        """
    @overload
    def Contains(self, box: BoundingBox, result: Out | Out[ContainmentType]) -> None:
        """Whether a box lies outside this frustum, inside it, or across its surface. It goes
        into `result`.

        It tests the six planes, so a shape just off an edge can count as intersecting.
        """
    @overload
    def Contains(self, sphere: BoundingSphere) -> ContainmentType:
        """Whether a sphere lies outside this frustum, inside it, or across its surface.

        It tests the six planes, so a shape just off an edge can count as intersecting.
        """
    @overload
    def Contains(self, sphere: BoundingSphere, result: Out | Out[ContainmentType]) -> None:
        """Whether a sphere lies outside this frustum, inside it, or across its surface. It
        goes into `result`.

        It tests the six planes, so a shape just off an edge can count as intersecting.
        """
    @overload
    def Contains(self, frustum: BoundingFrustum) -> ContainmentType:
        """Whether a frustum lies outside this frustum, inside it, or across its surface."""
    __copy__: ClassVar[Callable[[Struct], BoundingFrustum]]
    __deepcopy__: ClassVar[Callable[[Struct, object], BoundingFrustum]]

@disjoint_base
class CurveKey(Record[float | CurveContinuity]):
    """A point on a curve. It is a class in XNA, so a curve shares the key that it is
    given.
    """

    __match_args__ = ("Position", "Value", "TangentIn", "TangentOut", "Continuity")
    @property
    def Position(self) -> float:
        """Where on the curve it lies."""
    @property
    def Value(self) -> float:
        """The curve's value there."""
    @Value.setter
    def Value(self, value: SupportsFloat) -> None: ...
    @property
    def TangentIn(self) -> float:
        """The slope on arriving, per segment."""
    @TangentIn.setter
    def TangentIn(self, value: SupportsFloat) -> None: ...
    @property
    def TangentOut(self) -> float:
        """The slope on leaving, per segment."""
    @TangentOut.setter
    def TangentOut(self, value: SupportsFloat) -> None: ...
    @property
    def Continuity(self) -> CurveContinuity:
        """How the curve goes on to the next key."""
    @Continuity.setter
    def Continuity(self, value: CurveContinuity) -> None: ...
    @overload
    def __init__(self, position: SupportsFloat, value: SupportsFloat) -> None:
        """Smooth, with flat tangents."""
    @overload
    def __init__(
        self,
        position: SupportsFloat,
        value: SupportsFloat,
        tangentIn: SupportsFloat,
        tangentOut: SupportsFloat,
    ) -> None:
        """Smooth, with these tangents."""
    @overload
    def __init__(
        self,
        position: SupportsFloat,
        value: SupportsFloat,
        tangentIn: SupportsFloat,
        tangentOut: SupportsFloat,
        continuity: CurveContinuity,
    ) -> None:
        """From its fields."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        position: SupportsFloat,
        value: SupportsFloat,
        *,
        Value: SupportsFloat = ...,
        TangentIn: SupportsFloat = ...,
        TangentOut: SupportsFloat = ...,
        Continuity: CurveContinuity = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: CurveKey) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def Clone(self) -> CurveKey:
        """A copy."""
    def CompareTo(self, other: CurveKey) -> int:
        """-1, 0 or 1, as this key lies before the other, at it or after it.

        It is 1 if either position is NaN.
        """
    __copy__: ClassVar[Callable[[Struct], CurveKey]]
    __deepcopy__: ClassVar[Callable[[Struct, object], CurveKey]]

class CurveKeyCollection(_Keys):
    """A curve's keys, kept in order of position."""

    __match_args__ = ()
    @property
    def Count(self) -> int:
        """The number of keys."""
    @property
    def IsReadOnly(self) -> bool:
        """Always false."""
    @overload
    def __init__(self) -> None:
        """Empty."""
    @overload
    def __init__(self, keys: Iterable[CurveKey]) -> None:
        """With each key added in turn."""
    def Add(self, item: CurveKey) -> None:
        """Adds a key, after any at the same position."""
    def Clear(self) -> None:
        """Removes all keys."""
    def IndexOf(self, item: CurveKey | None) -> int:
        """The index of the first equal key, or -1."""
    def Contains(self, item: CurveKey | None) -> bool:
        """Whether it has an equal key."""
    def Remove(self, item: CurveKey | None) -> bool:
        """Removes the first equal key, and says whether there was one."""
    def RemoveAt(self, index: SupportsIndex) -> None:
        """Removes the key at an index.

        An index outside the keys, a negative one too, raises
        `ArgumentOutOfRangeException`.
        """
    def CopyTo(self, array: _Slots[CurveKey], arrayIndex: SupportsIndex) -> None:
        """Puts the keys into a list's slots, from an index on.

        A list that is too short raises `ArgumentException`.
        """
    def GetEnumerator(self) -> Iterator[CurveKey]:
        """An iterator over the keys.

        It raises `RuntimeError` once the collection has changed.
        """
    def Clone(self) -> CurveKeyCollection:
        """A new collection of the same key objects.

        As in XNA, the clone takes the remembered range of time for valid even if it is
        stale, so it can cycle otherwise than the original. `copy.copy` and
        `copy.deepcopy` have no such fault.
        """

class Curve(_Pickled):
    """A function of one float, drawn through keys."""

    __match_args__ = ("PreLoop", "PostLoop")
    @property
    def PreLoop(self) -> CurveLoopType:
        """What it does before its first key."""
    @PreLoop.setter
    def PreLoop(self, value: CurveLoopType) -> None: ...
    @property
    def PostLoop(self) -> CurveLoopType:
        """What it does after its last key."""
    @PostLoop.setter
    def PostLoop(self, value: CurveLoopType) -> None: ...
    @property
    def Keys(self) -> CurveKeyCollection:
        """Its own keys, not a copy."""
    @property
    def IsConstant(self) -> bool:
        """Whether it has at most one key."""
    @overload
    def __init__(self) -> None:
        """With no keys, and constant beyond them."""
    @overload
    def __init__(
        self,
        *args: Never,
        PreLoop: CurveLoopType = ...,
        PostLoop: CurveLoopType = ...,
        Keys: Iterable[CurveKey] = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    def Clone(self) -> Curve:
        """A new curve through the same key objects.

        As in XNA, the clone takes the remembered range of time for valid even if it is
        stale, so it can cycle otherwise than the original. `copy.copy` and
        `copy.deepcopy` have no such fault.
        """
    def Evaluate(self, position: SupportsFloat) -> float:
        """The value at a position.

        It is 0 with no keys, and the key's value with one. Beyond the keys, `PreLoop` and
        `PostLoop` decide.
        """
    @overload
    def ComputeTangent(self, keyIndex: SupportsIndex, tangentType: CurveTangent) -> None:
        """Sets one key's tangents from its neighbours.

        A type of tangent that `CurveTangent` does not name counts as `Flat`. An index
        outside the keys, a negative one too, raises `ArgumentOutOfRangeException`.
        """
    @overload
    def ComputeTangent(
        self, keyIndex: SupportsIndex, tangentInType: CurveTangent, tangentOutType: CurveTangent
    ) -> None:
        """Sets one key's tangents from its neighbours.

        A type of tangent that `CurveTangent` does not name counts as `Flat`. An index
        outside the keys, a negative one too, raises `ArgumentOutOfRangeException`.
        """
    @overload
    def ComputeTangents(self, tangentType: CurveTangent) -> None:
        """Sets every key's tangents from its neighbours.

        A type of tangent that `CurveTangent` does not name counts as `Flat`.
        """
    @overload
    def ComputeTangents(self, tangentInType: CurveTangent, tangentOutType: CurveTangent) -> None:
        """Sets every key's tangents from its neighbours.

        A type of tangent that `CurveTangent` does not name counts as `Flat`.
        """

@disjoint_base
class Viewport(Record[int | float]):
    """The pixels and the range of depth onto which a scene is drawn."""

    __match_args__ = ("X", "Y", "Width", "Height", "MinDepth", "MaxDepth")
    @property
    def X(self) -> int:
        """The left edge."""
    @X.setter
    def X(self, value: SupportsIndex) -> None: ...
    @property
    def Y(self) -> int:
        """The top edge."""
    @Y.setter
    def Y(self, value: SupportsIndex) -> None: ...
    @property
    def Width(self) -> int:
        """The width."""
    @Width.setter
    def Width(self, value: SupportsIndex) -> None: ...
    @property
    def Height(self) -> int:
        """The height."""
    @Height.setter
    def Height(self, value: SupportsIndex) -> None: ...
    @property
    def MinDepth(self) -> float:
        """The near plane's depth."""
    @MinDepth.setter
    def MinDepth(self, value: SupportsFloat) -> None: ...
    @property
    def MaxDepth(self) -> float:
        """The far plane's."""
    @MaxDepth.setter
    def MaxDepth(self, value: SupportsFloat) -> None: ...
    @property
    def Bounds(self) -> Rectangle:
        """A copy of its area."""
    @Bounds.setter
    def Bounds(self, value: Rectangle) -> None: ...
    @property
    def AspectRatio(self) -> float:
        """Width over height, or 0 if either is 0."""
    @overload
    def __init__(
        self, x: SupportsIndex, y: SupportsIndex, width: SupportsIndex, height: SupportsIndex
    ) -> None:
        """With depth from 0 to 1."""
    @overload
    def __init__(self, bounds: Rectangle) -> None:
        """With depth from 0 to 1."""
    @overload
    def __init__(self) -> None:
        """All zero."""
    @overload
    def __init__(self, other: Viewport) -> None:
        """A copy, as C#'s assignment makes."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsIndex], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        other: Viewport = ...,
        *,
        X: SupportsIndex = ...,
        Y: SupportsIndex = ...,
        Width: SupportsIndex = ...,
        Height: SupportsIndex = ...,
        MinDepth: SupportsFloat = ...,
        MaxDepth: SupportsFloat = ...,
        Bounds: Rectangle = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Viewport) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def Project(
        self, source: Vector3 | WideVector3, projection: Matrix, view: Matrix, world: Matrix
    ) -> Vector3:
        """The pixel and depth at which a point is drawn.

        A point level with the camera gives infinities or NaN.
        """
    def Unproject(
        self, source: Vector3 | WideVector3, projection: Matrix, view: Matrix, world: Matrix
    ) -> Vector3:
        """The point that is drawn at a pixel and depth.

        It inverts the matrices' product, so a singular one gives infinities or NaN.
        """
    __copy__: ClassVar[Callable[[Struct], Viewport]]
    __deepcopy__: ClassVar[Callable[[Struct, object], Viewport]]

@disjoint_base
class WideVector2(Record[WideNumber]):
    """A Vector2 that stays in registers, where results are not rounded. See `wide`."""

    __match_args__ = ("X", "Y")
    @property
    def X(self) -> WideNumber:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> WideNumber:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat) -> None:
        """From each component, unrounded."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, *, X: SupportsFloat = ..., Y: SupportsFloat = ...
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Vector2 | WideVector2) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def __neg__(self, /) -> WideVector2:
        """The opposite vector."""
    def __add__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """The sum."""
    def __sub__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """The difference."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> WideVector2:
        """Each component times a number."""
    @overload
    def __mul__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """Each component times its counterpart."""
    @overload
    def __truediv__(self, divider: SupportsFloat, /) -> WideVector2:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector2 | WideVector2, /) -> WideVector2:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> WideVector2:
        """Each component times a number."""
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> WideNumber:
        """The square of the length."""
    def Normalize(self) -> None:
        """Scales this value to length 1.

        A value of length 0 has no direction: each component comes out as NaN.
        """
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    __copy__: ClassVar[Callable[[Struct], WideVector2]]
    __deepcopy__: ClassVar[Callable[[Struct, object], WideVector2]]

@disjoint_base
class WideVector3(Record[WideNumber]):
    """A Vector3 that stays in registers, where results are not rounded. See `wide`."""

    __match_args__ = ("X", "Y", "Z")
    @property
    def X(self) -> WideNumber:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> WideNumber:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @property
    def Z(self) -> WideNumber:
        """The Z component."""
    @Z.setter
    def Z(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat) -> None:
        """From each component, unrounded."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        x: SupportsFloat,
        y: SupportsFloat,
        z: SupportsFloat,
        *,
        X: SupportsFloat = ...,
        Y: SupportsFloat = ...,
        Z: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Vector3 | WideVector3) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def __neg__(self, /) -> WideVector3:
        """The opposite vector."""
    def __add__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """The sum."""
    def __sub__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """The difference."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> WideVector3:
        """Each component times a number."""
    @overload
    def __mul__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """Each component times its counterpart."""
    @overload
    def __truediv__(self, value2: SupportsFloat, /) -> WideVector3:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector3 | WideVector3, /) -> WideVector3:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> WideVector3:
        """Each component times a number."""
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> WideNumber:
        """The square of the length."""
    def Normalize(self) -> None:
        """Scales this value to length 1.

        A value of length 0 has no direction: each component comes out as NaN.
        """
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    __copy__: ClassVar[Callable[[Struct], WideVector3]]
    __deepcopy__: ClassVar[Callable[[Struct, object], WideVector3]]

@disjoint_base
class WideVector4(Record[WideNumber]):
    """A Vector4 that stays in registers, where results are not rounded. See `wide`."""

    __match_args__ = ("X", "Y", "Z", "W")
    @property
    def X(self) -> WideNumber:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> WideNumber:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @property
    def Z(self) -> WideNumber:
        """The Z component."""
    @Z.setter
    def Z(self, value: SupportsFloat) -> None: ...
    @property
    def W(self) -> WideNumber:
        """The W component."""
    @W.setter
    def W(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """From each component, unrounded."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        x: SupportsFloat,
        y: SupportsFloat,
        z: SupportsFloat,
        w: SupportsFloat,
        *,
        X: SupportsFloat = ...,
        Y: SupportsFloat = ...,
        Z: SupportsFloat = ...,
        W: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Vector4 | WideVector4) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def __neg__(self, /) -> WideVector4:
        """The opposite vector."""
    def __add__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """The sum."""
    def __sub__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """The difference."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> WideVector4:
        """Each component times a number."""
    @overload
    def __mul__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """Each component times its counterpart."""
    @overload
    def __truediv__(self, divider: SupportsFloat, /) -> WideVector4:
        """Over a number.

        It multiplies by the reciprocal, as XNA does. Division by zero gives an infinity
        or NaN, and raises nothing.
        """
    @overload
    def __truediv__(self, value2: Vector4 | WideVector4, /) -> WideVector4:
        """Each component over its counterpart.

        Division by zero gives an infinity or NaN, and raises nothing.
        """
    def __rmul__(self, scaleFactor: SupportsFloat, /) -> WideVector4:
        """Each component times a number."""
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> WideNumber:
        """The square of the length."""
    def Normalize(self) -> None:
        """Scales this value to length 1.

        A value of length 0 has no direction: each component comes out as NaN.
        """
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    __copy__: ClassVar[Callable[[Struct], WideVector4]]
    __deepcopy__: ClassVar[Callable[[Struct, object], WideVector4]]

@disjoint_base
class WideQuaternion(Record[WideNumber]):
    """A Quaternion that stays in registers, where results are not rounded. See `wide`."""

    __match_args__ = ("X", "Y", "Z", "W")
    @property
    def X(self) -> WideNumber:
        """The X component."""
    @X.setter
    def X(self, value: SupportsFloat) -> None: ...
    @property
    def Y(self) -> WideNumber:
        """The Y component."""
    @Y.setter
    def Y(self, value: SupportsFloat) -> None: ...
    @property
    def Z(self) -> WideNumber:
        """The Z component."""
    @Z.setter
    def Z(self, value: SupportsFloat) -> None: ...
    @property
    def W(self) -> WideNumber:
        """The W component."""
    @W.setter
    def W(self, value: SupportsFloat) -> None: ...
    @overload
    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, z: SupportsFloat, w: SupportsFloat
    ) -> None:
        """From each component, unrounded."""
    @overload
    def __init__(self, numbers: _Sequence[SupportsFloat], /) -> None:
        """From a sequence or an array of its numbers, such as another library's value."""
    @overload
    def __init__(
        self,
        x: SupportsFloat,
        y: SupportsFloat,
        z: SupportsFloat,
        w: SupportsFloat,
        *,
        X: SupportsFloat = ...,
        Y: SupportsFloat = ...,
        Z: SupportsFloat = ...,
        W: SupportsFloat = ...,
    ) -> None:
        """With these members set afterwards, as by C#'s object initializer."""
    @overload
    def Equals(self, other: Quaternion | WideQuaternion) -> bool:
        """Whether all fields are equal.

        The two zeros are equal, and a NaN equals nothing.
        """
    @overload
    def Equals(self, obj: object) -> bool:
        """False for any other type."""
    def GetHashCode(self) -> int:
        """XNA's hash code."""
    def ToString(self) -> str:
        """XNA's text, in the invariant culture."""
    def __neg__(self, /) -> WideQuaternion:
        """Each component negated."""
    def __add__(self, quaternion2: Quaternion | WideQuaternion, /) -> WideQuaternion:
        """The sum."""
    def __sub__(self, quaternion2: Quaternion | WideQuaternion, /) -> WideQuaternion:
        """The difference."""
    @overload
    def __mul__(self, scaleFactor: SupportsFloat, /) -> WideQuaternion:
        """Each component times a number."""
    @overload
    def __mul__(self, quaternion2: Quaternion | WideQuaternion, /) -> Quaternion:
        """The product, which turns by the second and then by the first."""
    def __truediv__(self, quaternion2: Quaternion | WideQuaternion, /) -> Quaternion:
        """The first times the inverse of the second.

        A divisor of zero gives NaN.
        """
    def Length(self) -> float:
        """The length."""
    def LengthSquared(self) -> WideNumber:
        """The square of the length."""
    def Normalize(self) -> None:
        """Scales this value to length 1.

        A value of length 0 has no direction: each component comes out as NaN.
        """
    def Conjugate(self) -> None:
        """Negates X, Y and Z."""
    def __radd__(self, value: Never, /) -> Never: ...
    def __rsub__(self, value: Never, /) -> Never: ...
    def __rmul__(self, value: Never, /) -> Never: ...
    def __rtruediv__(self, value: Never, /) -> Never: ...
    __copy__: ClassVar[Callable[[Struct], WideQuaternion]]
    __deepcopy__: ClassVar[Callable[[Struct, object], WideQuaternion]]
