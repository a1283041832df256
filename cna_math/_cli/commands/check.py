"""`cna-math check`: judge a library's answers against those in files."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from cna_math import conformance
from cna_math._cli import judging
from cna_math._cli.options import seconds

SUMMARY = "put recorded cases to a library in .NET, Python or any language, and judge it"
EXAMPLES = [
    "check --dotnet FNA.dll",
    "check --python my_xna --known known.txt",
    "check --dotnet Library.dll --cause logic,exception --markdown summary.md",
    "check --member 'Vector3.*' --max-ulps 2 -- ./my_adapter",
]


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options."""
    parser.usage = (
        "cna-math check [options] [FILE ...] --dotnet LIBRARY.dll [MORE.dll ...]\n"
        "       cna-math check [options] [FILE ...] --python MODULE\n"
        "       cna-math check [options] [FILE ...] -- COMMAND [ARGUMENT ...]"
    )
    parser.set_defaults(command=[])
    add = parser.add_argument_group("the library").add_argument
    add("--dotnet", action="extend", nargs="+", default=[], metavar="DLL", help="its assemblies")
    add("--python", metavar="MODULE", help="its module or package, by name or by path")
    add("--runtime", metavar="NAME", help="mono, dotnet, framework, framework-x86, or a path")
    add("--no-aliasing", action="store_true", help="never use an operand as the destination")
    add("--timeout", type=seconds, default=30.0, metavar="SECONDS", help="for each answer (30)")
    judging.add_arguments(parser)


def _checker(options: Namespace) -> Callable[..., conformance.Report]:
    if sum(map(bool, [options.dotnet, options.python, options.command])) != 1:
        raise ValueError(
            "name either a .NET library, a Python module or a program, as in: "
            "--dotnet Library.dll, --python my_xna, or -- ./my_adapter"
        )
    if (options.runtime and not options.dotnet) or (options.no_aliasing and options.command):
        raise ValueError(
            "--runtime and --no-aliasing go with --dotnet, and the latter with --python"
        )
    aliasing = not options.no_aliasing
    if options.python:
        return partial(conformance.check_python, options.python, aliasing=aliasing)
    if options.dotnet:
        runtime = options.runtime
        return partial(conformance.check_dotnet, options.dotnet, runtime=runtime, aliasing=aliasing)
    return partial(conformance.check, options.command)


def run(options: Namespace) -> int:
    """Judge the library, and report."""
    for name in options.dotnet[1:]:
        if not name.lower().endswith((".dll", ".exe")):  # a corpus, named after the assemblies
            options.dotnet.remove(name)
            options.files.append(name)
    check = _checker(options)
    source = [options.python, f"{options.python}.py"] if options.python else []
    judging.protect_files(options, [*options.dotnet, *options.command, *source])
    report = check(
        judging.cases(options),
        timeout=options.timeout,
        tolerance=judging.tolerance(options),
        show=judging.show(options),
    )
    legend = "`expected` is the corpus's answer, and `got` the library's."
    return judging.conclude(report, options, legend)
