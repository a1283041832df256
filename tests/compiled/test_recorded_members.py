"""The recordings, replayed through numba.

Compiling takes most of the time, so overloads with the same types share a function, and the quick
tests take a sample of those functions.
"""

from collections import defaultdict

import numba
import numpy as np
import pytest

import cna_math as xna
from cna_math import conformance, packed_vector
from cna_math._members import TYPES, Delivery, by_name
from cna_math.clr import by_ref
from cna_math.conformance._objects import converters

from support import operands, recorded

OPERATORS = {
    "op_Addition": "{} + {}",
    "op_Subtraction": "{} - {}",
    "op_Multiply": "{} * {}",
    "op_Division": "{} / {}",
    "op_UnaryNegation": "-{}",
    "op_Equality": "{} == {}",
    "op_Inequality": "{} != {}",
}
REBUILT = {  # classes have no copying constructor
    "BoundingFrustum": "a0.Matrix",
    "CurveKey": "a0.Position, a0.Value, a0.TangentIn, a0.TangentOut, a0.Continuity",
}
OWNERS = {each.type for each in conformance.members()} - {"Curve", "CurveKeyCollection"}
SAMPLED = "Color", "HalfVector2", "Quaternion", "Ray", "Rectangle", "Vector3"
SAMPLED_ARRAY = "Vector3.Transform(Vector3[], ref Quaternion, Vector3[])"


def is_supported(member):
    if member.short_name.startswith("set_") or member.short_name in (
        "CreateFromPoints",
        "ToString",
    ):
        return True
    is_by_ref = has_out(member) and member.short_name != "Decompose"
    return member.has_thunk and (member.delivery is Delivery.RETURNED or is_by_ref)


def has_out(member):
    return any(each.modifier == "out" for each in member.parameters)


def expression(member, names):
    """The line that a port would have, with a constructor's keyword in place of a setter."""
    owner, name = member.owner.name, member.short_name
    if name in OPERATORS:
        return OPERATORS[name].format(*names)
    if name.startswith("set_"):
        start = REBUILT.get(owner, "a0")
        return f"{owner}({start}, {name[4:]}={names[1]})"
    receiver, *rest = [owner, *names] if member.is_static else names
    if name.startswith("get_"):
        return f"{receiver}.{name[4:]}"
    callee = f"by_ref({receiver}.{name})" if has_out(member) else f"{receiver}.{name}"
    return f"{callee}({', '.join(rest)})".replace(".new(", "(")


def compiled(members):
    """One function for members that have the same types, with the member's place first."""
    count = len(members[0].parameters) + (not members[0].is_static) - has_out(members[0])
    names = [f"a{place}" for place in range(count)]
    lines = [f"def call({', '.join(['which', *names])}):"]
    for which, member in enumerate(members):
        lines += [f"    if which == {which}:", f"        return {expression(member, names)}"]
    scope = vars(xna) | vars(packed_vector) | {"__name__": __name__, "by_ref": by_ref}
    exec("\n".join([*lines, "    raise IndexError"]), scope)
    return numba.njit(scope["call"])


def as_argument(value):
    """numba takes Python's integers to be signed, and is giving up Python's lists."""
    if isinstance(value, list):
        return numba.typed.List(value)
    return np.uint64(value) if isinstance(value, int) and value >= 2**63 else value


def answer(function, case, *values):
    try:
        result = function(*map(as_argument, values))
    except (xna.ArgumentException, xna.IndexOutOfRangeException) as error:
        return f"throws {type(error).__name__}"
    return converters(case.member.results[0].type)[1](result)


def can_be_typed(member, values):
    """numba has no type for an empty list, and refuses a null frustum when it compiles."""
    takes_null = any(each.is_nullable for each in member.parameters)
    return all(takes_null if each is None else each != [] for each in values)


@pytest.mark.parametrize(
    ("owner", "stride"),
    [(owner, 6) for owner in SAMPLED]
    + [pytest.param(owner, 1, marks=pytest.mark.slow) for owner in sorted(OWNERS)],
)
def test_recordings(owner, stride):
    cases, groups = defaultdict(list), defaultdict(list)
    for case in recorded(f"{owner}.*"):
        cases[case.member.name].append(case)
    for member in TYPES[owner].members:
        if member.name in cases and is_supported(member):
            slots = cases[member.name][0].member.operands
            groups[member.result, *[slot.type for slot in slots]].append(member)
    assert groups
    for members in list(groups.values())[::stride]:
        function = compiled(members)
        for which, member in enumerate(members):
            for case in cases[member.name]:
                if can_be_typed(member, values := operands(case)):
                    assert not conformance.compare(case, answer(function, case, which, *values))


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(each.name, marks=[] if each.name == SAMPLED_ARRAY else pytest.mark.slow)
        for each in conformance.members("Vector*")
        if "[]" in each.name
    ],
)
def test_transforms_of_arrays(name):
    member, cases = by_name()[name], recorded(name)
    names = [each.name for each in member.parameters]
    line = f"lambda {', '.join(names)}: ({expression(member, names)}, destinationArray)[1]"
    function = numba.njit(eval(line, vars(xna) | {"__name__": __name__}))
    typed = [(case, values) for case in cases if can_be_typed(member, values := operands(case))]
    assert len(typed) > len(cases) * 0.9
    for case, values in typed:
        assert not conformance.compare(case, answer(function, case, *values))


def test_decompose():
    decompose = numba.njit(lambda matrix: by_ref(matrix.Decompose)())
    for case in recorded("Matrix.Decompose*"):
        pairs = zip(case.member.results, decompose(*operands(case)), strict=True)
        assert not conformance.compare(
            case, *[converters(slot.type)[1](part) for slot, part in pairs]
        )
