"""Judging a corpus against the package's own answers."""

from cna_math.conformance._corpus import Corpus, cases_of
from cna_math.conformance._replay import answer
from cna_math.conformance._report import Report
from cna_math.conformance._tolerance import EXACT, Tolerance


def verify(corpus: Corpus = None, *, tolerance: Tolerance = EXACT, show: int = 20) -> Report:
    """Replay a file, a binary stream, or an iterable of those or of cases; by default, all bundled.

    The report calls the corpus's answer `expected`, and that of `cna_math` `actual`.
    """
    report = Report(tolerance, show)
    for case in cases_of(corpus):
        report.add(case, answer(case))
    return report
