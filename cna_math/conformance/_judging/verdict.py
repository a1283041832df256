"""What one answer counts as, under a tolerance."""

from dataclasses import replace
from typing import Literal, NamedTuple

from cna_math.conformance._cases.case import MISSING, Case, Results
from cna_math.conformance._cases.members import Member
from cna_math.conformance._judging.compare import Mismatch, mismatch
from cna_math.conformance._judging.tolerance import Tolerance
from cna_math.conformance._objects import converters


class Verdict(NamedTuple):
    """The count of a `Tally` that a case goes to, and the difference if there is one."""

    kind: Literal["exact", "close", "wrong", "blocked", "missing"]
    found: Mismatch | None = None


MATCH = Verdict("exact")


def _xna_keeps_operands(case: Case) -> bool:
    """XNA's own `Add` moves a key whose position is NaN, so no library is blamed for that."""
    for slot, text in zip(case.member.operands, case.operands, strict=True):
        read, write = converters(slot.type)
        try:
            if slot.type in ("Curve", "CurveKeyCollection") and write(read(text)) != text:
                return False
        except (ValueError, OverflowError):
            return False
    return True


def judge(
    case: Case,
    actual: Results,
    tolerance: Tolerance,
    aliased: str = "",
    builder: Member | None = None,
) -> Verdict:
    """Judge an answer. If `builder` spoiled an operand, a wrong answer is that member's fault."""
    if MISSING in (actual, case.results):
        return Verdict("missing")
    found = mismatch(case, actual, aliased)
    if found is None:
        return MATCH
    is_near = found.ulps is not None and found.ulps <= tolerance.max_ulps
    if is_near or found.cause not in tolerance.causes:
        return Verdict("close", found)
    if builder is None or not _xna_keeps_operands(case):
        return Verdict("wrong", found)
    kind: Literal["wrong", "blocked"] = "wrong" if builder is case.member else "blocked"
    return Verdict(kind, replace(found, builder=builder))
