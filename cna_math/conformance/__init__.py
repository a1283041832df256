"""Corpora of XNA's answers: reading, replaying and generating them, and judging other ports."""

from cna_math.conformance._case import Case, CorpusError
from cna_math.conformance._check import check
from cna_math.conformance._compare import Difference, Mismatch, compare
from cna_math.conformance._corpus import bundled, read
from cna_math.conformance._generate import FAMILIES, generate
from cna_math.conformance._machine_reports import to_json, to_junit
from cna_math.conformance._member_format import to_lines
from cna_math.conformance._members import Member, Slot, member, members
from cna_math.conformance._replay import answer
from cna_math.conformance._report import Report, Tally
from cna_math.conformance._text_report import to_known, to_text
from cna_math.conformance._tolerance import Tolerance, read_known
from cna_math.conformance._verify import verify

__all__ = [
    "FAMILIES",
    "Case",
    "CorpusError",
    "Difference",
    "Member",
    "Mismatch",
    "Report",
    "Slot",
    "Tally",
    "Tolerance",
    "answer",
    "bundled",
    "check",
    "compare",
    "generate",
    "member",
    "members",
    "read",
    "read_known",
    "to_json",
    "to_junit",
    "to_known",
    "to_lines",
    "to_text",
    "verify",
]
