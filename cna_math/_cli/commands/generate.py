"""`cna-math generate`: write new cases to standard output."""

import sys
from argparse import ArgumentParser, Namespace

from cna_math import conformance
from cna_math._cli.options import add_member_option, whole
from cna_math._cli.output import with_progress
from cna_math._kernels import float_mode

SUMMARY = "write new cases, with our answers"
EXAMPLES = ["generate --seed 1 --count 50 --member 'Matrix.Invert' > cases.txt"]


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    add = parser.add_argument
    add("--seed", type=int, default=0, metavar="N", help="any integer (0)")
    add("--count", type=whole, default=100, metavar="N", help="per member (100)")
    add_member_option(parser)
    add("--family", type=str.lower, choices=conformance.FAMILIES, help="only this family")
    add("--no-answers", action="store_true", help="write what `check` gives a library")


def run(options: Namespace) -> int:
    """Write the cases."""
    if cause := float_mode.problem():
        raise ValueError(cause)
    cases = conformance.generate(
        options.seed, options.count, only=options.member, family=options.family
    )
    print(f"# cna-math generate, seed {options.seed}, count {options.count}.")
    if not options.no_answers:
        print("# These answers are computed by cna_math, not recorded from XNA.")
    shown = cases if sys.stdout.isatty() else with_progress(cases)
    sys.stdout.writelines(conformance.to_lines(shown, answers=not options.no_answers))
    return 0
