"""`cna-math explain`: what a member does and how it rounds, or how near the truth one call is."""

import re
from argparse import ArgumentParser, Namespace

from cna_math import CurveLoopType, conformance
from cna_math.conformance._explanation.tables import to_text

SUMMARY = "show a member's rounding and formula, or set its answer to a call beside the true value"
EXAMPLES = [
    "explain Matrix.Decompose",
    "explain Vector3.Normalize 1 2 3 --steps",
    "explain 'Vector2.Length()' 0.1 0.7 --mine 0.7071068",
]
STATUS = "0, or 2 if there is no such member or the operands do not fit it"
INTERMIXED = True  # `--steps` may stand before the operands

# How a first operand can begin, and a member's name cannot. A curve begins with its loop type.
_WORDS = "null", "empty", "none", "nan", "inf", "infinity", *CurveLoopType.__members__
_OPERAND = re.compile(rf"[-+.(\[|\d]|({'|'.join(_WORDS)}|[\da-f]{{8,}})\b", re.IGNORECASE)


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    add = parser.add_argument
    add("name", metavar="MEMBER", help="a name, or a full signature")
    add("rest", nargs="*", metavar="OPERAND", help="operands as `eval` takes them, or more members")
    add("--steps", action="store_true", help="list the intermediate values, and where XNA rounds")
    add("--mine", nargs="+", metavar="RESULT", help="your own answer, to set beside both")
    # argparse would take -1e-5 and -inf for options.
    parser._negative_number_matcher = re.compile(r"-([.\d]|inf|nan)", re.IGNORECASE)


def run(options: Namespace) -> int:
    """Print the explanation."""
    has_operands = bool(options.rest and _OPERAND.match(options.rest[0]))
    if has_operands or options.steps or options.mine:
        mine = options.mine and " ".join(options.mine)
        try:
            explanation = conformance.explain_call(options.name, *options.rest, mine=mine)
        except ImportError as error:
            raise ValueError(error) from None
        print(to_text(explanation, options.steps), end="")
    else:
        print(conformance.explain([options.name, *options.rest]), end="")
    return 0
