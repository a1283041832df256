"""What cannot behave as it does in Python does not compile, and the message shows the way round."""

import re

import numba
import pytest

import cna_math
from cna_math import Out, Vector3, clr

SCOPE = vars(cna_math) | vars(clr) | {"__name__": __name__, "shared": clr.Random(1)}
REFUSALS = {
    "v.Normalize()": "write `value = Vector3.Normalize(value)`",
    "wide(v).Normalize()": "write `value = Vector3.Normalize(value)`",
    "Quaternion().Conjugate()": "write `value = Quaternion.Conjugate(value)`",
    "Rectangle().Offset(1, 2)": "`value = Rectangle(value, X=...)`",
    "Color().PackFromVector4(Vector4())": "`value = Color(...)`",
    "v.X = 1": "`value = Vector3(value, X=...)`",
    "v.Y += 1": "`value = Vector3(value, Y=...)`",
    "wide(v).X = 1": "`value = WideVector3(...)`",
    "BoundingBox().Min.X = 1": "`value = Vector3(value, X=...)`",
    "Matrix().Translation = v": "`value = Matrix(value, Translation=...)`",
    "[v][0].Z = 1": "`value = Vector3(value, Z=...)`",
    "w = v if v.X else None; w.Z = abs(v.Y)": "`value = Vector3(value, Z=...)`",
    "v[0] = 1": "make a new one",
    "Vector3.Add(v, v, v)": "write `result = by_ref(Vector3.Add)(...)`",
    "Vector3.Normalize(v, result=v)": "leave out the destination",
    "Matrix().Decompose(v, Quaternion(), v)": "leave out the destination",
    "BoundingBox().GetCorners([v] * 8)": "`result = value.GetCorners(...)`",
    "Vector3.Dot(v, v, Out())": "`distance = by_ref(ray.Intersects)(plane)`",
    "by_ref(v.Length)()": "Vector3.Length() has no overload with `ref` and `out`",
    "by_ref(v)": "by_ref takes a member",
    "Vector3.Transform([v], Matrix(), [0])": "destinationArray must be a list of Vector3",
    "v is v": "compare them with `==`",
    "a, b = Plane()": "unpack `tuple(value)`",
    "v[3]": "no field at index 3",
    "Point(1.5, 2)": "no overload takes (float64, int64). The overloads are:",
    "Vector3.Dot(v, Vector2())": "Vector3.Dot(Vector3 vector1, Vector3 vector2)",
    "Vector3(v, X=v)": "Vector3.X holds a Single",
    "wide(Vector3.Cross)": "has no wide form",
    "wide(Matrix())": "wide takes a number",
    "f32(v, 'W')": "does not name components",
    "idiv(1.0, 2)": "expected an integer",
    "shared.Next()": "pass it as an argument",
}


@pytest.mark.parametrize("statement", REFUSALS)
def test_statement(statement):
    scope = dict(SCOPE)
    exec(f"def function(v):\n    {statement}", scope)
    with pytest.raises(numba.TypingError, match=re.escape(REFUSALS[statement])):
        numba.njit(scope["function"])(Vector3())


def test_an_out_as_an_argument():
    with pytest.raises(numba.TypingError, match="leave it out"):
        numba.njit(lambda v, out: Vector3.Dot(v, v, out))(Vector3(), Out())


def test_a_wide_value_in_a_plain_field():
    @numba.experimental.jitclass
    class Body:
        Position: Vector3

        def __init__(self):
            self.Position = clr.wide(Vector3.One)

    with pytest.raises(numba.TypingError, match="round it first"):
        Body()


def test_a_sum_of_vectors_in_a_parallel_loop():
    def add_up(v):
        total = Vector3.Zero
        for _ in numba.prange(4):
            total += v
        return total

    with pytest.raises(numba.TypingError, match="combine them after the loop"):
        numba.njit(parallel=True)(add_up)(Vector3())


def test_a_change_in_a_parallel_loop():
    def change(v):
        for index in numba.prange(4):
            v.X = index

    with pytest.raises(numba.TypingError, match="make a changed copy"):
        numba.njit(parallel=True)(change)(Vector3())
