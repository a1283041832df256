"""XNA's structs behave in compiled code as they do in Python."""

import numba
import numpy as np
import pytest

import cna_math
from cna_math import (
    BoundingBox,
    BoundingSphere,
    Color,
    ContainmentType,
    CurveKey,
    MathHelper,
    Matrix,
    Plane,
    Point,
    Quaternion,
    Ray,
    Rectangle,
    Vector2,
    Vector3,
    Viewport,
)
from cna_math.packed_vector import Bgr565

from support import INF, NAN, bits, samples

U, V = Vector3(0.1, -2.7, 3.3), Vector3(1e-3, 7.1, -0.3)
BOX = BoundingBox(Vector3(-1), Vector3(1))
CORNERS = Vector2(0.1, 2), Vector2(3, 4)
lerp = Vector3.Lerp


def test_every_struct_goes_in_and_comes_out():
    values = tuple(
        each for name, each in samples().items() if name not in ("Curve", "CurveKeyCollection")
    )
    for before, after in zip(values, numba.njit(lambda values: values)(values), strict=True):
        assert (type(after), bits(after)) == (type(before), bits(before))


def test_fields_read_as_doubles_and_long_integers(agrees):
    agrees(
        lambda v, c, p, box: (
            v.X * v.Y + v.Z,
            c.R * c.G - 70000,
            c.PackedValue,
            p.X * 4,
            box.Max.Y,
        ),
        (U, Color(200, 255, 3), Point(2**31 - 1, 0), BOX),
    )


def test_constants_globals_and_aliases(agrees):
    agrees(
        lambda: (
            (Vector3.Forward, Color.CornflowerBlue, Matrix.Identity, U.Zero, Rectangle.Empty),
            (MathHelper.Pi, BoundingBox.CornerCount, cna_math.Vector2.UnitY, cna_math.Point(1, 2)),
            (U, BOX, CORNERS, lerp(U, V, 0.3), U.Cross(U, V), Vector3.Length(U)),
        )
    )


def test_any_real_number_is_rounded_to_a_float(agrees):
    numbers = 0.1, 2**53 + 2**29 + 1, True, np.float32(0.1), np.uint8(7), np.uint64(2**64 - 1)
    numbers += 1e39, NAN, ContainmentType.Intersects
    agrees(lambda x: (Vector2(x, 1), U * x, U / x), *[(each,) for each in numbers])


def test_color_takes_the_route_of_its_arguments(agrees):
    agrees(lambda x: (Color(x, 1, 1), Color(1, 1, 1, x)), (1,), (1.0,), (300,), (2**31,))


def test_an_integer_out_of_range_overflows(agrees):
    calls = [(2**31 - 1,), (2**31,), (-(2**31),), (-(2**31) - 1,), (np.uint64(2**64 - 1),)]
    agrees(lambda x: Point(x, 0), *calls)
    agrees(lambda x: Color(Color.Red, A=x), (255,), (256,), (-1,))
    agrees(lambda x: CurveKey(0, 1, 2, 3, x), (1,), (2,), (-1,))


def test_keywords(agrees):
    agrees(
        lambda u, v: (
            Vector3.Lerp(u, amount=0.3, value2=v),
            Vector3.Lerp(value2=u, value1=v, amount=0.3),
            Vector2(y=1, x=2),
            Vector3(u, Y=0.1),
            BoundingSphere(Radius=-1, Center=v),
            Matrix(Matrix.Identity, Translation=u, M41=2, Left=v),
            Rectangle(1, 2, 3, 4).Contains(y=2, x=1),
            Viewport(1, 2, 3, 4, MaxDepth=0.1),
        ),
        (U, V),
    )


def test_operators(agrees):
    def operate(u, v, x):
        w = u
        w += v
        w *= x
        w -= u / v
        w /= 3
        return u, w, -w, x * w, u == v, u != v, u == u, u.Equals(v), u.Equals(x), u.Equals(obj=u)

    agrees(operate, (U, V, 0.1), (Vector3(NAN, 0, INF), Vector3(0, -0.0, 1), 0.0))


def test_sequences(agrees):
    def take_apart(v, color, plane, index):
        x, y, z = v
        normal, d = tuple(plane)
        made = Vector3(*tuple(v)), Vector3((z, 1, x)), cna_math.clr.WideVector3(v)
        picked = v[-1], v[1:], plane[0], plane[1], v[index], color[index]
        return (x, y, z, normal, d), made, picked, len(color), [each for each in color]  # noqa: C416

    agrees(take_apart, *[(U, Color.Olive, Plane(V, 2), index) for index in (1, -3, 3, -4)])


def test_rows_of_arrays():
    @numba.njit
    def normalized(rows):
        for row in range(len(rows)):
            rows[row] = Vector3.Normalize(Vector3(rows[row]))
        return rows

    assert bits(normalized(np.array([U, V]))) == bits([Vector3.Normalize(U), Vector3.Normalize(V)])
    with pytest.raises(TypeError, match="made of 3 numbers"):
        normalized(np.ones((1, 4), "f"))


def test_a_row_chooses_its_constructor_by_its_length(agrees):
    rows = [(np.uint8([200, 100, 50, 9, 1][:length]),) for length in (3, 4, 5, 2, 1)]
    agrees(lambda row: Color(row), *rows)
    agrees(lambda row: (Plane(row), BoundingSphere(row), Viewport(row), CurveKey(row)), rows[1])
    agrees(lambda row: CurveKey(row), *rows[3:], rows[0])
    agrees(lambda row: Bgr565(row), *rows)
    agrees(lambda rows: (Ray(rows), BoundingBox(rows.ravel())), (np.eye(2, 3),), (np.eye(3),))
    agrees(lambda rows: Matrix(rows), (np.arange(16.0).reshape(4, 4).T,), (np.eye(3).T,))


def test_a_value_is_stored_in_a_row(agrees):
    def store(rows, worlds, pixels):
        rows[-1], worlds[1], pixels[0] = U, Matrix.CreateTranslation(V), Color.Olive
        rows[0] = tuple(V)
        return rows, worlds, pixels

    others = np.zeros((2, 4, 4), "f"), np.zeros((1, 4), "B")
    agrees(store, (np.zeros((2, 3)), *others), (np.zeros((2, 4)), *others))


def test_a_range_of_rows_is_transformed_in_order(agrees):
    def turn(rows, first, target, count):
        Vector3.Transform(rows, first, Quaternion(0.1, 0.2, 0.3, 0.9), rows, target, length=count)
        return Vector3(rows[2])

    ranges = (0, 1, 2), (2, 0, 2), (0, 2, 2), (-1, 0, 1), (0, -1, 1), (-1, 0, 0), (2**31, 0, 0)
    agrees(turn, *[(np.array([U, V, U]), *each) for each in ranges])


def test_enums_and_optional_distances(agrees):
    def pick(ray):
        distance = ray.Intersects(BOX)
        if distance is None:
            return distance, BOX.Contains(ray.Position), Vector3.Zero
        inside = BOX.Contains(ray.Position) == ContainmentType.Contains
        return distance, BOX.Contains(ray.Position), ray.Direction * distance * inside

    rays = [Ray(start, Vector3.Down) for start in (Vector3(0, 3.3, 0), Vector3(5), Vector3())]
    agrees(pick, *[(ray,) for ray in rays])
    agrees(lambda ray: U * ray.Intersects(BOX), *[(ray,) for ray in rays])


def test_an_argument_that_may_be_none(agrees):
    def face(flag):
        forward = V if flag else None
        return Matrix.CreateBillboard(U, U, Vector3.Up, forward), forward is None, forward

    agrees(face, (True,), (False,))


def test_exceptions(agrees):
    def guarded(radius):
        try:
            return BoundingSphere(U, radius).Radius
        except Exception:
            return -1.0

    agrees(guarded, (1.0,), (-2.0,))
    with pytest.raises(cna_math.ArgumentOutOfRangeException, match="farPlaneDistance must be"):
        numba.njit(lambda far: Matrix.CreatePerspective(1, 1, 1, far))(0)


def test_lists_and_dictionaries(agrees):
    def collect(count):
        points, visits = [U], {Point(0, 0): 0}
        for step in range(count):
            points.append(points[-1] * 0.7 + V)
            visits[Point(step % 3, -(step % 2))] = step
        shapes = BoundingBox.CreateFromPoints(points), BoundingSphere.CreateFromPoints((U, V))
        return points, U in points, shapes, len(visits), visits[Point(1, -1)], BOX.GetCorners()

    agrees(collect, (9,))
    agrees(
        lambda rows: BoundingBox.CreateFromPoints(rows),
        (np.eye(3),),
        (np.ones((0, 3)),),
        (np.eye(2),),
    )


@pytest.mark.slow
def test_text(agrees):
    agrees(lambda v: (v.ToString(), str(v), repr(BOX), f"at {v}"), (U,), (cna_math.clr.wide(U),))


def test_hashes(agrees):
    values = U, Vector2(-0.0, 0), Point(1, -2), Color.Olive, BOX, cna_math.clr.wide(U) * 0.1
    agrees(lambda a, b, c, d, e, f: (hash(a), hash(b), hash(c), hash(d), hash(e), hash(f)), values)


def test_a_subclass_counts_as_its_base_unless_it_overrides():
    class Named(Quaternion):
        def describe(self):
            return "a turn"

    class Odd(Quaternion):
        def Length(self):
            return 7

    length = numba.njit(lambda value: value.Length())
    assert length(Named(0, 3, 0, 4)) == 5
    with pytest.raises(numba.TypingError, match="Odd overrides Length"):
        length(Odd())
