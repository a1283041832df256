"""XNA's members that take arrays. Each is given its row of the table, then its operands."""

from typing import Any

from cna_math import (
    ArgumentException,
    ArgumentOutOfRangeException,
    IndexOutOfRangeException,
    Vector3,
)
from cna_math.sync._compile.library.intrinsics import enclosing, transformed


def get_corners(member: Any, shape: Any, corners: Any) -> None:
    if len(corners) < 8:
        raise ArgumentOutOfRangeException("corners has fewer than 8 slots")
    for place, corner in enumerate(shape.GetCorners()):
        corners[place] = Vector3(corner)


def create_from_points(member: Any, points: Any) -> Any:
    packed = [Vector3(each) for each in points]
    if not packed:
        raise ArgumentException("points must hold at least one point")
    return enclosing(member, packed)


def transform_all(member: Any, source: Any, by: Any, destination: Any) -> None:
    transform_range(member, source, 0, by, destination, 0, len(source))


def transform_range(
    member: Any, source: Any, first: int, by: Any, destination: Any, target: int, count: int
) -> None:
    if len(source) < first + count or len(destination) < target + count:
        raise ArgumentException("an array is too short")
    if count > 0 and min(first, target) < 0:
        raise IndexOutOfRangeException("an array has no negative index")
    for place in range(count):
        destination[target + place] = transformed(member, by, source[first + place])


BY_OPERAND_COUNT: dict[str, dict[int, Any]] = {
    "GetCorners": {2: get_corners},
    "CreateFromPoints": {1: create_from_points},
    **{name: {3: transform_all, 6: transform_range} for name in ("Transform", "TransformNormal")},
}
