"""Corpora of XNA's answers: reading, replaying and generating them, and judging libraries."""

from cna_math.conformance._assertion import assert_conforms
from cna_math.conformance._cases.case import Case, CorpusError
from cna_math.conformance._cases.members import Member, Slot, member, members
from cna_math.conformance._explanation.explain import explain, explain_call
from cna_math.conformance._explanation.findings import Branch, Component, Explanation, Step
from cna_math.conformance._formats.corpus import bundled, read
from cna_math.conformance._formats.known import read_known, to_known
from cna_math.conformance._formats.member_format import to_lines
from cna_math.conformance._generation.generate import FAMILIES, generate
from cna_math.conformance._judging.causes import CAUSES
from cna_math.conformance._judging.compare import Difference, Mismatch, compare
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tally import Tally
from cna_math.conformance._judging.tolerance import Tolerance
from cna_math.conformance._judging.verify import verify
from cna_math.conformance._ports.check import check
from cna_math.conformance._ports.dotnet import adapter_source, check_dotnet
from cna_math.conformance._ports.python import check_python
from cna_math.conformance._replay import answer
from cna_math.conformance._reports.csharp_tests import to_csharp
from cna_math.conformance._reports.json_report import to_json
from cna_math.conformance._reports.junit import to_junit
from cna_math.conformance._reports.markdown import to_markdown
from cna_math.conformance._reports.text_report import to_text

__all__ = [
    "CAUSES",
    "FAMILIES",
    "Branch",
    "Case",
    "Component",
    "CorpusError",
    "Difference",
    "Explanation",
    "Member",
    "Mismatch",
    "Report",
    "Slot",
    "Step",
    "Tally",
    "Tolerance",
    "adapter_source",
    "answer",
    "assert_conforms",
    "bundled",
    "check",
    "check_dotnet",
    "check_python",
    "compare",
    "explain",
    "explain_call",
    "generate",
    "member",
    "members",
    "read",
    "read_known",
    "to_csharp",
    "to_json",
    "to_junit",
    "to_known",
    "to_lines",
    "to_markdown",
    "to_text",
    "verify",
]
