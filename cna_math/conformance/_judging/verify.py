"""Judging a corpus against the package's own answers."""

from cna_math.conformance._formats.corpus import Corpus, cases_of
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tally import Tally
from cna_math.conformance._judging.tolerance import EXACT, Known, Tolerance
from cna_math.conformance._replay import answer


def verify(corpus: Corpus = None, *, tolerance: Tolerance = EXACT, show: int = 20) -> Report:
    """Replay a file, a binary stream, or an iterable of those or of cases; by default, all bundled.

    The report calls the corpus's answer `expected`, and that of `cna_math` `actual`. A member that
    the known differences list as answered fails if the corpus has no case of it.
    """
    report = Report(tolerance, show)
    report._guard.replays = True
    for case in cases_of(corpus):
        report.add(case, answer(case), case.aliased, builder=case.builder, reason=case.reason)
    total, known = report.total, Known(tolerance.known)
    if total.total and total.missing == total.total:
        report.problem = "every answer is `missing`"
    for member in sorted(known.answered - known.unasked, key=str):
        report.members.setdefault(member, Tally())
    return report
