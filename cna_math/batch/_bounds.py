"""A sphere or a box around each set of points."""

from collections.abc import Callable
from functools import partial

import numpy as np

from cna_math import ArgumentException
from cna_math.batch._elements import Argument, element_of
from cna_math.batch._lazy import defer
from cna_math.batch._loops import bound_by_boxes, bound_by_spheres
from cna_math.batch._reading import is_lazy
from cna_math.batch._sequences import deliver, read_elements
from cna_math.batch._types import Floats, Operand

_POINTS = Argument("points", element_of("Vector3"), takes_fields=True)
_SHAPES: dict[str, tuple[Callable[[Floats], Floats], Argument]] = {
    "bounding_sphere": (bound_by_spheres, Argument("out", element_of("BoundingSphere"))),
    "bounding_box": (bound_by_boxes, Argument("out", element_of("BoundingBox"))),
}


def _bound(name: str, operand: object, out: Floats | None = None) -> Floats:
    bound, result = _SHAPES[name]
    points, hidden = read_elements(name, _POINTS, operand)
    if points.ndim < 2 or points.shape[-1] != 3:
        raise ValueError(f"{name}: points must have shape (..., n, 3), not {points.shape}")
    *outer, count, _ = points.shape
    if count == 0:
        raise ArgumentException("points must hold at least one point")
    if is_lazy(points):
        results = [(np.float32, result.element.shape)]
        lazy: Floats = defer(name, partial(_bound, name), [(points, ("n", 3))], results, out)
        return lazy

    sets = np.require(points.reshape(-1, count, 3), requirements="A")
    shapes = bound(sets)
    if hidden is not None:
        shown = ~hidden.reshape(-1, count)
        for index in np.flatnonzero(shown.any(1) & ~shown.all(1)):
            shapes[index] = bound(sets[index, shown[index]][None])[0]
        hidden = np.asarray(hidden.all(-1))
    return deliver(name, shapes.reshape(*outer, *result.element.shape), hidden, result, out)


def bounding_sphere(points: Operand, out: Floats | None = None) -> Floats:
    """`BoundingSphere.CreateFromPoints(IEnumerable<Vector3>)` of (..., n, 3), as (..., 4).

    Masked points are left out.
    """
    return _bound("bounding_sphere", points, out)


def bounding_box(points: Operand, out: Floats | None = None) -> Floats:
    """`BoundingBox.CreateFromPoints(IEnumerable<Vector3>)` of (..., n, 3), as (..., 2, 3).

    Masked points are left out.
    """
    return _bound("bounding_box", points, out)
