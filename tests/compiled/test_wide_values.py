"""`wide` and `f32` give the same types and bits in compiled code."""

import math
import random

import pytest

import cna_math
from cna_math import MathHelper, Matrix, Plane, Quaternion, Vector2, Vector3, clr, packed_vector
from cna_math._members import MEMBERS, Delivery
from cna_math.clr import WideVector2, f32, narrow, wide

U, V = Vector3(0.1, -2.7, 3.3), Vector3(1e-3, 7.1, -0.3)
Q = Quaternion(0.1, 0.2, 0.3, 0.9)
WIDE_U = wide(U) * 0.7
wide_lerp = wide(Vector3.Lerp)
WITH_WIDE_FORMS = [
    each
    for each in MEMBERS
    if each.has_wide_form and each.has_thunk and each.delivery is Delivery.RETURNED
    if not each.short_name.startswith("op_")
]


def made_up(kind, numbers):
    """Return a plain operand and a wide one."""
    if kind.name == "Single":
        return numbers.random(), wide(numbers.random())
    if kind.name == "Alpha8":
        return [packed_vector.Alpha8(0.3)] * 2
    plain = getattr(cna_math, kind.name)(*[numbers.random() for _ in range(kind.size // 4)])
    return plain, wide(plain) * 0.7 if kind.wide else plain


@pytest.mark.parametrize(
    "owner",
    [
        pytest.param(owner, marks=[] if owner == "Vector3" else pytest.mark.slow)
        for owner in sorted({each.owner.name for each in WITH_WIDE_FORMS})
    ],
)
def test_every_wide_form(agrees, owner):
    """Each is called by itself and through `wide`, with every other operand wide."""
    numbers, calls = random.Random(1), []
    scope = vars(cna_math) | {"wide": wide, "__name__": __name__}
    for member in [each for each in WITH_WIDE_FORMS if each.owner.name == owner]:
        for start in 0, 1:
            names = [f"a{len(scope) + place}" for place in range(len(member.operands))]
            for place, (name, operand) in enumerate(zip(names, member.operands, strict=True)):
                scope[name] = made_up(operand.type, numbers)[(start + place) % 2]
            receiver, *rest = [owner, *names] if member.is_static else names
            method = f"{receiver}.{member.short_name}"
            calls.append(f"({method}({', '.join(rest)}), wide({method})({', '.join(rest)}))")
    agrees(eval(f"lambda: ({', '.join(calls)},)", scope))


def test_vectors(agrees):
    def compute(u, v, x):
        w = u + wide(v) * x
        return (
            (w, -w / 3, x * w, wide(x) * u, u / wide(x), w.X, w[1], tuple(w), w == Vector3(w)),
            (f32(w), f32(u), Vector3(w), f32(w, "XZ"), f32(u, "Y"), wide(w), Vector3(w, X=x)),
            (Vector3.Cross(w, u), w.Length(), WideVector2(x, w.Z), Plane(w, w.X), WIDE_U),
            (wide(Q) * x + Q, Q * wide(x), wide(Q) * Q, f32(wide(Q) * x), wide_lerp(u, w, x)),
            Matrix.Identity * wide(x),
        )

    agrees(compute, (U, V, 0.1), (WIDE_U, V, wide(0.1)))


def test_numbers(agrees):
    def compute(w, x):
        return (
            (w + x, x - w, w * 3, x / w, w / x, -w, +w, abs(w), f32(w), f32(x), wide(x), wide(3)),
            (w < x, w >= x, w == x, w != 1, not w, min(w, x), max(x, w, -1.0), w**2, w % 2),
            (float(w), int(w), bool(w), round(w), math.sqrt(abs(w)), math.floor(w), clr.sin(w)),
            (clr.Math.Abs(w), clr.math_min(w, x), MathHelper.Clamp(w, 0, 1), Vector2(w, x)),
        )

    agrees(compute, (wide(0.1), 0.7), (wide(-2.7), 0.0), (wide(0.0), -3.0))


def test_a_variable_that_is_wide_on_one_path(agrees):
    def compute(flag, divisor):
        v, x = U, 0.1
        if flag & 1:
            v = wide(v) * 0.3
        if flag & 2:
            x = wide(x) * 0.3
        return v, x, v * x + V, U * x, v.X, Vector3.Dot(v, V), MathHelper.Lerp(x, 1, x), x / divisor

    agrees(compute, *[(flag, divisor) for flag in range(4) for divisor in (3.0, 0.0)])


def test_a_sum_that_becomes_wide(agrees):
    def total(count):
        distance, position = 0.0, Vector3.Zero
        for _ in range(count):
            position += wide(V) * 0.1
            distance += position.LengthSquared()
        return distance, position

    agrees(total, (5,), (0,))


def test_narrow(agrees):
    def leave_registers(x, v, is_wide):
        maybe, either = (x if is_wide else None), (wide(v) * 0.1 if is_wide else v)
        numbers = narrow(x), narrow(wide(x)), narrow(maybe), narrow(2**40 + 1), narrow([x])
        return numbers, narrow(v, "X"), narrow(either), narrow(either, "Y")

    agrees(leave_registers, (0.1, Vector2(0.3, 0.7), True), (0.1, Vector2(0.3, 0.7), False))
