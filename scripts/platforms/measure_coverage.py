"""Runs the tests, and lists the lines of Python, Cython and C that they never reach.

    python scripts/platforms/measure_coverage.py                 # all the tests
    python scripts/platforms/measure_coverage.py -- tests/batch  # or any arguments for pytest

coverage.py measures the Python. gcov measures the rest, in a build of its own, since it also sees
what Cython's line tracing cannot: the C headers, and kernels that run without the interpreter.
"""

import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import building
from commands import Python, run

Lines = dict[int, bool]  # whether each line that has code was reached
LANGUAGES = {"Python": (".py",), "Cython": (".pyx", ".pxi", ".pxd"), "C": (".h",)}
# Cython quotes each line of its source above the C for it. Its own code is in other sections.
MARKER = re.compile(r'\s*/\* (?:"(?P<file>[^"]+)":(?P<line>\d+)$|#### Code section)')
QUOTE = re.compile(r" \* (.*)# <{14}")


@cache
def files_named(tree: Path, name: str) -> dict[str, list[str]]:
    """Return the lines of each of the package's files that has this name."""
    paths = tree.glob(f"cna_math/**/{name}")
    return {str(path.relative_to(tree)): path.read_text("utf-8").split("\n") for path in paths}


def full_name(tree: Path, name: str, number: int, quoted: str) -> str:
    """Cython leaves out the folder of some files, so find the one that has the line it quotes."""
    for path, lines in files_named(tree, name).items() if "/" not in name else ():
        if [line.strip() for line in lines[number - 1 : number]] == [quoted.strip()]:
            return path
    return name


def origins(tree: Path, source: str) -> Iterator[tuple[str, int]]:
    """Yield the Cython file and line behind each line of generated C, or "" and 0."""
    name, number = "", 0
    for text in (tree / source).read_text("utf-8").split("\n"):
        if marker := MARKER.match(text):
            name, number = marker["file"] or "", int(marker["line"] or 0)
        elif quote := QUOTE.fullmatch(text):
            name = full_name(tree, name, number, quote[1])
        yield name, number


def compiled_lines(tree: Path) -> dict[str, Lines]:
    found: dict[str, Lines] = defaultdict(dict)
    for notes in tree.glob("build/**/*.gcno"):
        for file in json.loads(run(tree, "gcov", "--json-format", "--stdout", notes))["files"]:
            name = os.path.normpath(file["file"])
            generated = list(origins(tree, name)) if name.endswith(".c") else None
            for line in file["lines"]:
                number = line["line_number"]
                source, number = generated[number - 1] if generated else (name, number)
                found[source][number] = found[source].get(number, False) or line["count"] > 0
    return {name: lines for name, lines in found.items() if name.startswith("cna_math/")}


def python_lines(python: Python) -> dict[str, Lines]:
    python.run("-m", "coverage", "combine")
    python.run("-m", "coverage", "json", "-o", "coverage.json")
    files = json.loads((python.tree / "coverage.json").read_text())["files"]
    return {
        name: dict.fromkeys(file["executed_lines"], True)
        | dict.fromkeys(file["missing_lines"], False)
        for name, file in files.items()
    }


def gaps(lines: Lines) -> Iterator[str]:
    """Yield each run of lines that were not reached, such as `12-15`."""
    for reached, group in groupby(sorted(lines), lines.get):
        if not reached:
            first, *rest = group
            yield f"{first}-{rest[-1]}" if rest else str(first)


def report(files: dict[str, Lines]) -> None:
    for name, lines in sorted(files.items()):
        if missed := ", ".join(gaps(lines)):
            print(f"{name}: {sum(lines.values())} of {len(lines)}; not reached: {missed}")
    for language, suffixes in LANGUAGES.items():
        reached = [hit for name in files if name.endswith(suffixes) for hit in files[name].values()]
        print(
            f"{language}: {sum(reached)} of {len(reached)} lines, {sum(reached) / len(reached):.1%}"
        )


def main() -> None:
    parser = building.parser_for(__doc__)
    parser.add_argument("arguments", nargs="*", help="for pytest")
    options = parser.parse_args()
    building.cythonize(options.work)
    tree = building.fresh_tree(options.work, "coverage")
    python = building.build(tree, sys.executable, "gcc", "-O0 --coverage")
    try:
        print(python.run("-m", "coverage", "run", "-m", "pytest", "-q", *options.arguments))
    finally:  # a test that fails does not spoil the measurement
        report(python_lines(python) | compiled_lines(tree))


if __name__ == "__main__":
    main()
