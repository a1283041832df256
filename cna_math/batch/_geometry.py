"""Spheres (..., 4) as centre and radius, boxes and rays (..., 2, 3), and frusta (..., 4, 4)."""

import numpy as np
from numpy.typing import NDArray

from cna_math import ArgumentException
from cna_math.batch._gufuncs import call
from cna_math.batch._operands import Floats, Operand, is_lazy

Flags = NDArray[np.bool_]
Verdicts = NDArray[np.uint8]


def _some(points: Operand) -> Operand:
    points = points if is_lazy(points) else np.asarray(points)
    if points.shape[-2:] in ((0,), (0, 3)):
        raise ArgumentException("points must hold at least one point")
    return points


def bounding_sphere(points: Operand, out: Floats | None = None) -> Floats:
    """`BoundingSphere.CreateFromPoints(IEnumerable<Vector3>)` of (..., n, 3), as (..., 4)."""
    return call("bounding_sphere", (_some(points),), out)


def bounding_box(points: Operand, out: Floats | None = None) -> Floats:
    """`BoundingBox.CreateFromPoints(IEnumerable<Vector3>)` of (..., n, 3), as (..., 2, 3)."""
    return call("bounding_box", (_some(points),), out)


def frustum_intersects_spheres(
    frustum: Operand, spheres: Operand, out: Flags | None = None
) -> Flags:
    """`BoundingFrustum.Intersects(BoundingSphere)`."""
    return call("frustum_intersects_spheres", (frustum, spheres), out)


def frustum_intersects_boxes(frustum: Operand, boxes: Operand, out: Flags | None = None) -> Flags:
    """`BoundingFrustum.Intersects(BoundingBox)`."""
    return call("frustum_intersects_boxes", (frustum, boxes), out)


def frustum_contains_spheres(
    frustum: Operand, spheres: Operand, out: Verdicts | None = None
) -> Verdicts:
    """`BoundingFrustum.Contains(BoundingSphere)`, as the numbers of `ContainmentType`."""
    return call("frustum_contains_spheres", (frustum, spheres), out)


def frustum_contains_boxes(
    frustum: Operand, boxes: Operand, out: Verdicts | None = None
) -> Verdicts:
    """`BoundingFrustum.Contains(BoundingBox)`, as the numbers of `ContainmentType`."""
    return call("frustum_contains_boxes", (frustum, boxes), out)


def ray_intersects_spheres(ray: Operand, spheres: Operand, out: Floats | None = None) -> Floats:
    """`Ray.Intersects(BoundingSphere)`, with infinity for a miss, so that `argmin` picks."""
    return call("ray_intersects_spheres", (ray, spheres), out)


def ray_intersects_boxes(ray: Operand, boxes: Operand, out: Floats | None = None) -> Floats:
    """`Ray.Intersects(BoundingBox)`, with infinity for a miss, so that `argmin` picks."""
    return call("ray_intersects_boxes", (ray, boxes), out)
