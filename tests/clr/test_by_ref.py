"""`by_ref` gives what the `out` overloads store."""

import pytest

import cna_math as xna
from cna_math import conformance
from cna_math._members import by_name
from cna_math.clr import by_ref, wide
from cna_math.conformance._objects import converters

from support import operands, recorded


def test_every_recorded_out_overload():
    cases = [case for case in recorded("*") if "out " in case.member.name]
    assert len({case.member for case in cases}) > 150
    for case in cases:
        member, values = by_name()[case.member.name], operands(case)
        owner = getattr(xna, member.owner.name) if member.is_static else values.pop(0)
        try:
            result = by_ref(getattr(owner, member.short_name))(*values)
        except xna.ArgumentException as error:
            answers = [f"throws {type(error).__name__}"]
        else:
            parts = result if isinstance(result, tuple) else [result]
            pairs = zip(case.member.results, parts, strict=True)
            answers = [converters(slot.type)[1](part) for slot, part in pairs]
        assert not conformance.compare(case, *answers)


def test_wide_operands_give_what_a_wide_destination_gets():
    a, b, stored = wide(xna.Vector2(0.1, 0.2)) * 0.3, xna.Vector2(0.7, 0.9), wide(xna.Vector2())
    xna.Vector2.Add(a, b, stored)
    assert repr(by_ref(xna.Vector2.Add)(a, b)) == repr(stored)


def test_a_member_with_no_such_overload():
    with pytest.raises(TypeError):
        by_ref(xna.Vector2.One.Length)()
