"""The translated kernels give the bits of the compiled ones, and run on other kinds of number."""

import ctypes
import random
import struct
from fractions import Fraction

import pytest
from llvmlite import ir
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

import cna_math as xna
from cna_math._members import MEMBERS, TYPES, by_name, thunks
from cna_math._numba.emitter import POINTER, STATUS, Emitter
from cna_math._numba.inlining import row_status
from cna_math._translation.c_types import Array, leaves
from cna_math._translation.memory import Cells, Ref, contents
from cna_math._translation.running import Translation
from cna_math.clr import Math

from support import INF, NAN

THUNK = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
EDGES = 0.0, -0.0, 1.0, -1.0, 0.5, 1e-40, 3e38, INF, NAN


@pytest.fixture(scope="module")
def translation():
    return Translation()


def compiled(member, operands, size, is_wide=False):
    """The status and the result of a row's thunk."""
    result = ctypes.create_string_buffer(size)
    listed = (ctypes.c_char_p * len(operands))(*operands)
    return THUNK(thunks.address(member.index, is_wide))(listed, result), result.raw


def draw(kind, numbers, edges):
    """The bytes of an operand, with a share of edge cases among its floats."""
    if kind.name == "BoundingFrustum":
        matrix = draw(TYPES["Matrix"], numbers, edges)
        return compiled(kind.members[0], [matrix], kind.size)[1]

    def number():
        return numbers.choice(EDGES) if numbers.random() < edges else numbers.uniform(-2, 3)

    if kind.narrow:
        return b"".join(struct.pack("d", number()) for _ in range(kind.size // 8))
    words = [
        struct.pack("f", number())
        if kind.float_words >> place & 1
        else numbers.choice([numbers.randbytes(4), struct.pack("i", numbers.randint(-9, 300))])
        for place in range(max(kind.size // 4, 1))
    ]
    return b"".join(words)[: kind.size]


def draw_operands(member, is_wide, numbers, edges):
    kinds = [each.type for each in member.operands] + ([] if member.has_thunk else [member.owner])
    kinds = [(is_wide and member.takes_wide and each.wide) or each for each in kinds]
    return [draw(kind, numbers, edges) for kind in kinds]


def numbers_in(kind, data):
    return repr(contents(Ref(kind, Cells(data)), kind))


def check(translation, member, is_wide, operands):
    kind = translation.names["ROWS"][member.name, is_wide][1]
    status, expected = compiled(member, operands, kind.size, is_wide)
    if status:
        with pytest.raises(xna.ArgumentException, match=member.refusals[status - 1].message):
            translation.call(member, operands, is_wide)
    elif member.kernel:
        result = translation.call(member, operands, is_wide)
        assert repr(contents(result, kind)) == numbers_in(kind, expected), member


@pytest.mark.parametrize("rounds", [2, pytest.param(24, marks=pytest.mark.slow)])
def test_every_row(translation, rounds):
    numbers, members = random.Random(rounds), by_name()
    rows = translation.names["ROWS"]
    assert {each.name for each in MEMBERS if each.has_thunk and each.kernel} <= dict(
        list(rows)
    ).keys()
    for name, is_wide in rows:
        for turn in range(rounds):
            operands = draw_operands(members[name], is_wide, numbers, edges=turn % 2 / 5)
            check(translation, members[name], is_wide, operands)


def inlined(member, is_wide):
    """The code that numba inlines for a row, as a C function, or `None` if it stays a call."""
    context, shape = cpu_target.target_context, [POINTER] * (len(member.operands) + 1)
    library = context.codegen().create_library("row")
    module = library.create_ir_module("row")
    function = ir.Function(module, ir.FunctionType(STATUS, shape), f"row_{member.index}_{is_wide}")
    builder = ir.IRBuilder(function.append_basic_block())
    with global_compiler_lock, context.push_code_library(library):
        result, *operands = function.args
        status = row_status(Emitter(context, builder), member.name, is_wide, operands, result)
        if status is None:
            return None
        builder.ret(status)
        library.add_ir_module(module)
        address = library.get_pointer_to_function(function.name)
    return ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_char_p] * len(shape))(address)


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
def test_inlined_code_on_edge_cases(translation, stride):
    """This reaches the wide forms and the in-place members too."""
    numbers, members, checked = random.Random(stride), by_name(), 0
    rows = {thunk: (*key, kind) for key, (thunk, kind) in translation.names["ROWS"].items()}
    for name, is_wide, kind in list(rows.values())[::stride]:
        member = members[name]
        function = member.has_thunk and member.kernel and inlined(member, is_wide)
        for turn in range(100 if function else 0):
            operands = draw_operands(member, is_wide, numbers, edges=turn % 5 / 4)
            status, expected = compiled(member, operands, kind.size, is_wide)
            result = ctypes.create_string_buffer(kind.size)
            assert function(result, *operands) == status, name
            assert numbers_in(kind, result.raw) == numbers_in(kind, expected), (name, operands)
        checked += bool(function)
    assert checked > len(rows) // stride // 2


@pytest.mark.parametrize(
    ("name", "is_inlined"),
    [
        ("Vector3.Normalize(Vector3)", True),
        ("Vector2.Transform(Vector2, Matrix)", True),
        ("Rectangle.op_Equality(Rectangle, Rectangle)", True),
        ("BoundingFrustum.Contains(BoundingSphere)", True),
        ("BoundingFrustum.Intersects(BoundingSphere)", False),
        ("Matrix.CreateRotationX(Single)", False),
    ],
)
def test_small_members_are_inlined(name, is_inlined):
    assert bool(inlined(by_name()[name], False)) == is_inlined


@pytest.mark.parametrize("angle", [0.3, -2.0, 3.141592653589793, 1e10, 1e19])
def test_the_sine_with_its_table(translation, angle):
    assert translation.names["trig_sin"](angle) == Math.Sin(angle)


def test_exact_numbers_in_place_of_floats():
    exact = Translation(number=Fraction, f32=lambda value: value)
    a, b = xna.Vector3(0.1, 0.2, 0.3), xna.Vector3(0.7, 0.5, 0.9)
    result = exact.call(by_name()["Vector3.Cross(Vector3, Vector3)"], [bytes(a), bytes(b)])
    assert result.z == Fraction(a.X) * Fraction(b.Y) - Fraction(a.Y) * Fraction(b.X)
    assert result.z != xna.Vector3.Cross(a, b).Z


def test_a_union_has_each_number_once(translation):
    assert list(leaves(Array(translation.names["Plane"], 2))) == list(range(0, 32, 4))
