"""Where a struct is copied, and where a class is shared."""

import gc
import re

import numpy as np
import pytest

from cna_math import (
    BoundingBox,
    BoundingFrustum,
    BoundingSphere,
    Color,
    Matrix,
    Out,
    Plane,
    Ray,
    Rectangle,
    Vector2,
    Vector3,
    conformance,
)
from cna_math.conformance._replay import destination_types, function_of

from support import bits, operands, recorded, samples

CLASSES = ("Curve", "CurveKey", "CurveKeyCollection", "BoundingFrustum")
STRUCTS = [name for name in samples() if name not in CLASSES and not name.startswith("Wide")]


@pytest.mark.parametrize("name", STRUCTS)
def test_every_struct_has_a_copy_and_an_all_zero_form(name):
    value = samples()[name]
    copied = type(value)(value)
    assert copied is not value and bits(copied) == bits(value)
    assert not any(type(value)().__getstate__()[0])


def test_a_constant_cannot_be_changed():
    Vector3.Zero.X = Color.Red.R = Matrix.Identity.M11 = 5
    assert (Vector3.Zero.X, Color.Red.R, Matrix.Identity.M11) == (0, 255, 1)
    with pytest.raises(TypeError):
        Vector3.Zero = Vector3.One


def test_augmented_assignment_leaves_other_names_alone():
    position = previous = Vector2(1, 2)
    position += Vector2.One
    position *= 2
    assert (position, previous) == (Vector2(4, 6), Vector2(1, 2))


def test_normalize_is_both_a_method_and_a_static_method():
    vector = Vector3(0, 0, 2)
    assert Vector3.Normalize(vector) == Vector3.UnitZ and vector.Z == 2
    assert vector.Normalize() is None and vector.Z == 1


@pytest.mark.parametrize(
    ("cls", "second", "field"),
    [
        (BoundingBox, Vector3.One, "Min"),
        (Ray, Vector3.One, "Position"),
        (BoundingSphere, 1, "Center"),
        (Plane, 1, "Normal"),
    ],
)
def test_a_nested_field(cls, second, field):
    given = Vector3(1, 2, 3)
    owner = cls(given, second)
    given.X = 9
    assert getattr(owner, field) == Vector3(1, 2, 3), "a constructor copies"
    copied, old = cls(owner), getattr(owner, field)
    old.X = 5
    assert getattr(owner, field).X == 5 and getattr(copied, field).X == 1
    setattr(owner, field, given)
    given.X = 10
    assert getattr(owner, field).X == 9 and old.X == 5, "a setter copies, and replaces"
    kept = getattr(owner, field)
    del owner
    gc.collect()
    assert [cls() for _ in range(200)] and kept == Vector3(9, 2, 3)


def test_a_property_returns_a_copy():
    matrix, area = Matrix.Identity, Rectangle(1, 2, 3, 4)
    frustum = BoundingFrustum(matrix)
    matrix.Translation.X = frustum.Near.D = frustum.Matrix.M11 = area.Location.X = 7
    assert (matrix.M41, frustum.Near.D, frustum.Matrix.M11, area.X) == (0, 0, 1, 1)


def test_setting_a_frustums_matrix_recomputes_it():
    frustum = same = BoundingFrustum(Matrix.Identity)
    frustum.Matrix = Matrix.CreateScale(0.5)
    fresh = BoundingFrustum(Matrix.CreateScale(0.5))
    assert same.GetCorners() == fresh.GetCorners() and same.Right == fresh.Right
    assert same.GetCorners()[0] == Vector3(-2, 2, 0)


def test_a_buffer_writes_through_and_outlives_its_owner():
    matrix = Matrix.Identity
    array = np.asarray(matrix)
    array[0, 1] = 7
    assert matrix.M12 == 7
    del matrix
    assert [Matrix() for _ in range(200)] and array[0].tolist() == [1, 7, 0, 0]


def test_out_forms():
    distance = Out()
    BoundingBox(Vector3(2), Vector3(3)).Intersects(Ray(Vector3(2, 2, 0), Vector3.UnitZ), distance)
    assert distance.value == 2
    success, scale, _, translation = Matrix.CreateScale(1, 2, 3).Decompose()
    assert (success, scale, translation) == (True, Vector3(1, 2, 3), Vector3.Zero)


def test_any_destination_may_be_an_operand():
    tried = 0
    for member in conformance.members():
        if len(re.findall(r"\bout ", member.name)) != 1:
            continue
        (destination,), call = destination_types(member), function_of(member)
        for case in recorded(member.name)[:8]:
            for place, operand in enumerate(operands(case)):
                if type(operand) is destination and "throws" not in case.results[0]:
                    given, apart = operands(case), destination()
                    call(*given, apart)
                    call(*given, given[place])
                    assert bits(given[place]) == bits(apart), case
                    tried += 1
    assert tried > 1000


def test_array_forms_work_through_their_items_in_order():
    items, step = [Vector2(0, 0), None, None], Matrix.CreateTranslation(1, 0, 0)
    first = items[0]
    Vector2.Transform(items, 0, step, items, 1, 2)
    assert items == [Vector2(0, 0), Vector2(1, 0), Vector2(2, 0)]
    Vector2.Transform(items, step, items)
    assert items[0] == Vector2(1, 0) and first == Vector2(0, 0)
