from typing import TypeVar, overload

from cna_math._values.core import (
    Quaternion,
    Vector2,
    Vector3,
    Vector4,
    WideQuaternion,
    WideVector2,
    WideVector3,
    WideVector4,
)

_Value = TypeVar("_Value")

@overload
def narrow(value: WideVector2, parts: None = None, /) -> Vector2:
    """Round a wide vector to a plain one."""

@overload
def narrow(value: WideVector3, parts: None = None, /) -> Vector3:
    """Round a wide vector to a plain one."""

@overload
def narrow(value: WideVector4, parts: None = None, /) -> Vector4:
    """Round a wide vector to a plain one."""

@overload
def narrow(value: WideQuaternion, parts: None = None, /) -> Quaternion:
    """Round a wide quaternion to a plain one."""

@overload
def narrow(value: _Value, parts: str | None = None, /) -> _Value:
    """Round a float, a wide vector or a copy of a game's struct. Return anything else as it is."""
