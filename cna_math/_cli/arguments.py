"""The command line's grammar and help."""

import argparse
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from cna_math import __version__
from cna_math._cli import evaluate, judge, produce
from cna_math._cli.output import STANDARD
from cna_math.conformance import FAMILIES

_EXAMPLES = {
    "verify": ["verify", "verify matrix-oracle.txt --junit report.xml", "verify - < answers.txt"],
    "check": ["check -- ./my_port", "check --member 'Vector3.*' --max-ulps 2 -- dotnet Port.dll"],
    "generate": ["generate --seed 1 --count 50 --member 'Matrix.Invert' > cases.txt"],
    "eval": ["eval Vector3.Dot 1 2 3 4 5 6", "eval 'MathHelper.WrapAngle(Single)' 41200000"],
    "list": ["list", "list 'BoundingBox.Intersects'"],
}
_STATUS = "exit status: 0 when all match, 1 on a mismatch, 2 on bad input or a broken program"
_LONGEST_WAIT = 86_400.0


def _help(description: str, examples: list[str]) -> dict[str, Any]:
    lines = "".join(f"  cna-math {example}\n" for example in examples)
    return {
        "description": description,
        "epilog": f"examples:\n{lines}\n{_STATUS}",
        "formatter_class": argparse.RawDescriptionHelpFormatter,
        "allow_abbrev": False,
    }


def _whole(text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of up to 18 digits")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= _LONGEST_WAIT:
        raise argparse.ArgumentTypeError(f"give a number above 0 and up to {_LONGEST_WAIT:g}")
    return float(text)


def _add_member_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--member",
        action="append",
        default=[],
        metavar="PATTERN",
        help="only this type, name or full signature; `*` matches anything; may be repeated",
    )


def _add_judging_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="a corpus, or - for standard input (all bundled)")
    _add_member_option(parser)
    add("--max-ulps", type=_whole, default=0, metavar="N", help="let floats differ by N ulps")
    add("--known", metavar="FILE", help="let the members that this file lists fail")
    add("--write-known", metavar="FILE", help="write this run's failures as such a file")
    add("--require-all", action="store_true", help="count a missing answer as a failure")
    add("--json", nargs="?", const=STANDARD, metavar="FILE", help="write JSON (to standard output)")
    add("--junit", metavar="FILE", help="write JUnit XML")
    add("--show", type=_whole, default=20, metavar="N", help="print the first N mismatches (20)")
    add("-v", "--verbose", action="store_true", help="list every type and member")


def _parser() -> ArgumentParser:
    firsts = [examples[0] for examples in _EXAMPLES.values()]
    top = ArgumentParser("cna-math", **_help("XNA 4.0's math, bit for bit.", firsts))
    top.add_argument("--version", action="version", version=f"cna-math {__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], int], summary: str) -> ArgumentParser:
        parser = commands.add_parser(name, help=summary, **_help(summary, _EXAMPLES[name]))
        parser.set_defaults(run=run)
        return parser

    _add_judging_options(command("verify", judge.verify, "compare a corpus's answers with ours"))

    parser = command("check", judge.check, "put recorded cases to another program, and judge it")
    parser.usage = "cna-math check [options] [FILE ...] -- COMMAND [ARGUMENT ...]"
    _add_judging_options(parser)
    parser.add_argument(
        "--timeout", type=_seconds, default=30.0, metavar="SECONDS", help="for each answer (30)"
    )

    parser = command("generate", produce.generate, "write new cases, with our answers")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="any integer (0)")
    parser.add_argument("--count", type=_whole, default=100, metavar="N", help="per member (100)")
    _add_member_option(parser)
    parser.add_argument("--family", type=str.lower, choices=FAMILIES, help="only this family")
    parser.add_argument("--no-answers", action="store_true", help="write what `check` gives a port")

    parser = command("eval", evaluate.evaluate, "answer one call, as words and as decimals")
    parser.add_argument("name", metavar="MEMBER", help="a name, or a full signature")
    parser.add_argument(
        "operands",
        nargs=argparse.REMAINDER,
        metavar="OPERAND",
        help="decimals, or words: 8 hex digits, or 0x and up to 8; `|` may part the operands",
    )

    parser = command("list", produce.list_members, "show members, their operands and results")
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", help="as for --member")
    _add_member_option(parser)
    return top


def parse(arguments: list[str]) -> Namespace:
    """Return the options. What follows `check`'s `--` is its command, word for word."""
    is_check = arguments[:1] == ["check"] and "--" in arguments
    end = arguments.index("--") if is_check else len(arguments)
    return _parser().parse_args(arguments[:end], Namespace(command=arguments[end + 1 :]))
