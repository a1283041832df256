"""`cna-math verify`: judge the answers in files against ours."""

from argparse import ArgumentParser, Namespace

from cna_math import conformance
from cna_math._cli import judging
from cna_math._cli.output import complain
from cna_math._kernels import float_mode

SUMMARY = "compare a corpus's answers with ours"
EXAMPLES = ["verify", "verify matrix-oracle.txt --junit report.xml", "verify - < answers.txt"]


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    judging.add_arguments(parser)


def run(options: Namespace) -> int:
    """Judge the files, and report."""
    if cause := float_mode.problem():
        complain(cause)
    judging.protect_files(options)
    cases, tolerance = judging.cases(options), judging.tolerance(options)
    report = conformance.verify(cases, tolerance=tolerance, show=judging.show(options))
    legend = "`expected` is the file's answer, and `got` is cna_math's."
    return judging.conclude(report, options, legend)
