"""Each function of `cna_math/members/`, compiled into a user's extension, on the recordings."""

import os
import re
import struct
from pathlib import Path

import pytest

import cna_math as xna
from cna_math import conformance
from cna_math._members import MEMBERS, Category, Delivery, by_name
from cna_math.conformance._objects import class_named, converters

from support import operands, recorded

PACKAGE = Path(xna.__file__).parent
FUNCTION = re.compile(r"^# (\w+\.\w+\([^)]*\)).*?^cdef inline (\w+) (\w+)\((.*?)\)", re.M | re.S)
# By each member's name: the function, its return type and its parameters' types.
PROTOTYPES = {
    name.replace("\n#", ""): (
        f"{path.stem}.{function}",
        returns,
        re.findall(r"(\S+) \w+(?:,|$)", listed),
    )
    for path in sorted((PACKAGE / "members").glob("*.pxd"))
    for name, returns, function, listed in FUNCTION.findall(path.read_text())
}
CALLER = """\
# cython: language_level=3
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from cna_math.members cimport errors, types, {modules}

def call(int which, list buffers):
    cdef void* at[18]
    for place, buffer in enumerate(buffers):
        at[place] = NULL if buffer is None else <char*><bytearray>buffer
    with nogil:
        errors.check(run(which, at))

def constants():
    return MathHelper.Pi, MathHelper.Log10E, BoundingBox.CornerCount, types.CONTAINS, types.BACK

cdef types.Thrown run(int which, void** at) noexcept nogil:
    if which < 0:
        pass
"""


def call_source(function, returns, parameters):
    """A call on the buffers, with the result in the one that follows the operands."""
    arguments = [
        f"<{kind}>at[{place}]" if kind.endswith("*") else f"(<{kind}*>at[{place}])[0]"
        for place, kind in enumerate(parameters)
    ]
    starts = {"void": "", "Thrown": "return "}
    start = starts.get(returns, f"(<{returns}*>at[{len(parameters)}])[0] = ")
    call = f"{start}{function}({', '.join(arguments)})"
    return re.sub(r"<(?=[A-Z])", "<types.", call)


@pytest.fixture(scope="module")
def caller(build):
    modules = sorted({function.partition(".")[0] for function, _, _ in PROTOTYPES.values()})
    source = CALLER.format(modules=", ".join(modules))
    for which, prototype in enumerate(PROTOTYPES.values()):
        source += f"    elif which == {which}:\n        {call_source(*prototype)}\n"
    # Unoptimised, it builds several times as fast. The thunks are the same code, optimised.
    environment = {"CFLAGS": "-O0 -g0"} | dict(os.environ)
    return build("caller", source + "    return NULL\n", env=environment)


def to_buffer(caller, kind, value):
    if value is None:
        return None
    if kind.name == "BoundingFrustum":
        return run(caller, "BoundingFrustum.new(Matrix)", [value.Matrix])
    if kind.category is Category.STRUCT:
        return bytearray(value.__getstate__()[0])
    return bytearray(struct.pack(kind.item_format or "i", value))


def from_buffer(kind, data):
    match kind.category:
        case Category.STRUCT:
            value = class_named(kind.name).__new__(class_named(kind.name))
            value.__setstate__((bytes(data[: kind.state_size]), None))
            return value
        case Category.CORNERS:
            return [xna.Vector3(*floats) for floats in struct.iter_unpack("3f", data)]
        case Category.OPTIONAL_FLOAT:
            found, distance = struct.unpack("if", data)
            return distance if found else None
    return struct.unpack_from(kind.item_format or "i", data)[0]


def run(caller, name, values):
    """Return the bytes of a function's result."""
    member = by_name()[name]
    pairs = zip(member.operands, values, strict=False)  # a list of corners is no operand
    buffers = [to_buffer(caller, each.type, value) for each, value in pairs]
    buffers.append(bytearray(member.result.size))
    caller.call(WHICH[name], buffers)
    return buffers[0 if member.delivery is Delivery.INTO_RECEIVER else -1]


def answer(caller, case):
    kind, values = by_name()[case.member.name].result, operands(case)
    try:
        data = run(caller, case.member.name, values)
    except xna.ArgumentException as error:
        return [f"throws {type(error).__name__}"]
    results = [from_buffer(each.type, data[each.offset :]) for each in kind.fields]
    if kind.category is not Category.PARTS:
        results = [from_buffer(kind, data)]
    if case.member.name.endswith("GetCorners(Vector3[])"):
        results[0] += values[1][8:]
    return [
        converters(slot.type)[1](each)
        for slot, each in zip(case.member.results, results, strict=True)
    ]


def can_be_written_in_c(case):
    """C has no null frustum, and cannot see that an array is too short."""
    member, values = by_name()[case.member.name], operands(case)
    pairs = zip(member.operands, values, strict=False)
    if any(value is None and not each.is_nullable for each, value in pairs):
        return False
    return len(values) == len(member.operands) or len(values[-1] or ()) >= 8


WHICH = {name: which for which, name in enumerate(PROTOTYPES)}


@pytest.mark.slow
@pytest.mark.parametrize("owner", sorted({name.partition(".")[0] for name in PROTOTYPES}))
def test_recordings(caller, owner):
    if owner == "Viewport":  # it has no recordings in the corpus
        view, point, matrix = (
            xna.Viewport(1, 2, 800, 480),
            xna.Vector3(1, 2, 3),
            xna.Matrix.CreateRotationX(1),
        )
        data = run(
            caller,
            "Viewport.Project(Vector3, Matrix, Matrix, Matrix)",
            [view, point, *[matrix] * 3],
        )
        assert data == bytes(view.Project(point, matrix, matrix, matrix))
        return
    cases = [case for case in recorded(f"{owner}.*") if case.member.name in PROTOTYPES]
    assert cases
    for case in filter(can_be_written_in_c, cases):
        assert not conformance.compare(case, *answer(caller, case))


@pytest.mark.slow
def test_an_exception_has_pythons_message(caller):
    with pytest.raises(xna.ArgumentException, match=r"^radius must not be negative$"):
        run(caller, "BoundingSphere.new(Vector3, Single)", [xna.Vector3(), -1])


@pytest.mark.slow
def test_constants(caller):
    numbers = xna.MathHelper.Pi, xna.MathHelper.Log10E, 8
    enums = xna.ContainmentType.Contains, xna.PlaneIntersectionType.Back
    assert caller.constants() == (*numbers, *enums)


def test_every_member_of_a_fixed_size_has_a_function_of_its_own():
    assert set(PROTOTYPES) == {m.name for m in MEMBERS if m.has_thunk and not m.owner.narrow}
    assert len({function for function, _, _ in PROTOTYPES.values()}) == len(PROTOTYPES)


@pytest.mark.parametrize(
    ("member", "function"),
    [
        ("Vector3.Cross(Vector3, Vector3)", "Vector3.Cross"),
        ("Matrix.Invert(ref Matrix, out Matrix)", "Matrix.Invert_out"),
        ("Vector3.Normalize()", "Vector3.Normalize"),
        ("Vector3.Normalize(Vector3)", "Vector3.Normalize_Vector3"),
        ("Vector2.op_Multiply(Single, Vector2)", "Vector2.op_Multiply_Single_Vector2"),
        ("Color.new(Int32, Int32, Int32)", "Color.new_Int32_Int32_Int32"),
        (f"Matrix.new({', '.join(['Single'] * 16)})", "Matrix.new_16_Single"),
        ("Ray.Intersects(ref Plane, out Single?)", "Ray.Intersects_Plane_out"),
        ("BoundingBox.GetCorners(Vector3[])", "BoundingBox.GetCorners_out"),
        ("HalfVector2.get_PackedValue()", "HalfVector2.get_PackedValue"),
    ],
)
def test_names(member, function):
    assert PROTOTYPES[member][0] == function


def test_no_file_is_named_as_a_kernel_is():
    members, kernels = (
        {path.name for path in (PACKAGE / folder).glob("*.pxd")}
        for folder in ("members", "_kernels")
    )
    assert members & kernels == {"__init__.pxd"}
