"""What many tests share."""

import copy
import math
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cna_math as xna
from cna_math import conformance, packed_vector
from cna_math.clr import wide
from cna_math.conformance._objects import converters
from cna_math.conformance._replay import destination_types

ROOT = Path(__file__).parent.parent
ORACLE = ROOT / "oracle"
DATA = ROOT / "tests" / "data"
INF, NAN = math.inf, math.nan


def bits(value):
    """The words of a number, an array or a value, with every NaN alike."""
    name = type(value).__name__
    if name in ("Curve", "CurveKeyCollection", "CurveKey", "BoundingFrustum", "Viewport"):
        return converters(name)[1](value)
    array = np.array(list(value) if name.startswith("WideVector") else value)
    return (np.where(array == array, array, NAN) if array.dtype.kind == "f" else array).tobytes()


def operands(case):
    """A case's operands, as the package's own objects."""
    pairs = zip(case.member.operands, case.operands, strict=True)
    return [converters(slot.type)[0](text) for slot, text in pairs]


def call_arguments(case):
    """A case's operands, and then a new destination for each result that needs one."""
    return [*operands(case), *(make() for make in destination_types(case.member))]


def recorded(pattern, cases={}):  # noqa: B006
    """The recorded cases of some members."""
    if not cases:
        for case in conformance.read():
            cases.setdefault(case.member, []).append(case)
    return [copy.copy(case) for member in conformance.members(pattern) for case in cases[member]]


def some_slow(cases, quick):
    """A test's cases, of which all but the quick ones are left to the slow tests."""
    return [pytest.param(each, marks=() if each in quick else pytest.mark.slow) for each in cases]


def python(*arguments, **options):
    """Run a new interpreter, and return it with its output as text."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


def samples():
    """A value of every type, by the type's name. The pickles in `data` hold these."""
    a, b = xna.Vector3(0.1, -0.0, 1e-45), xna.Vector3(3.4e38, 1.0000001, -INF)
    matrix = xna.Matrix(*(number * number / 7 - 3 for number in range(16)))
    keys = [xna.CurveKey(0.1, 2, 3, 4, xna.CurveContinuity.Step), xna.CurveKey(1, -2)]
    values = [xna.Vector2(0.1, -1e20), a, xna.Vector4(b, 4), xna.Quaternion(a, 0.7), matrix]
    values += [xna.Color(100, 149, 237, 200), xna.Point(3, -(2**31)), xna.Rectangle(1, -2, 30, 40)]
    values += [xna.Plane(a, -2), xna.Ray(a, b), xna.BoundingBox(b, a)]
    values += [xna.BoundingSphere(Center=a, Radius=-2.5), xna.BoundingFrustum(matrix), keys[0]]
    values += [xna.CurveKeyCollection(keys), xna.Viewport(1, 2, 800, 480, MinDepth=0.1)]
    values += [xna.Curve(Keys=keys, PreLoop=xna.CurveLoopType.Cycle, PostLoop=4)]
    values += [wide(vector) * 0.1 for vector in values[:3]]
    for name in packed_vector.__all__:
        values.append(getattr(packed_vector, name)())
        values[-1].PackFromVector4(xna.Vector4(0.9, 2, -0.3, 0.6))
    return {type(value).__name__: value for value in values}
