"""`cna-math eval`: one call, typed as decimals or words."""

from argparse import REMAINDER, ArgumentParser, Namespace

from cna_math.conformance._cases.case import THROWS
from cna_math.conformance._cases.decimals import field_as_decimals
from cna_math.conformance._cases.members import shapes
from cna_math.conformance._explanation.calls import choose
from cna_math.conformance._formats.member_format import case_line

SUMMARY = "answer one call, as words and as decimals"
EXAMPLES = ["eval Vector3.Dot 1 2 3 4 5 6", "eval 'MathHelper.WrapAngle(Single)' 41200000"]


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    parser.add_argument("name", metavar="MEMBER", help="a name, or a full signature")
    parser.add_argument(
        "operands",
        nargs=REMAINDER,
        metavar="OPERAND",
        help="decimals, or words: 8 hex digits, or 0x and up to 8; `|` may part the operands",
    )


def run(options: Namespace) -> int:
    """Print the call in the member format, and then each operand and result as decimals."""
    case = choose(options.name, options.operands)
    print(f"member {case.member}\n{case_line(case)}")
    thrown = case.results[0].startswith(THROWS)
    for mark, slots, fields in (
        ("", case.member.operands, case.operands),
        ("=> ", case.member.results, () if thrown else case.results),
    ):
        for slot, shape, field in zip(slots, shapes(slots), fields, strict=False):
            print(f"# {mark}{slot}: {field_as_decimals(shape, field)}")
    return 0
