"""Builds for each compiler, processor, system and Python, and shows that all give the same bits.

Each build replays the recordings, runs tests, and must generate the same cases as the others.
docs/contributing.md says what each needs.
"""

import hashlib
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import aarch64
import building
import windows
from commands import Python, run

# Cython's own argument parsing adds 0 to a null pointer, which trips `pointer-overflow`.
SANITIZE = "-fsanitize=address,undefined -fno-sanitize=pointer-overflow -fno-sanitize-recover=all"
OPTIMISATIONS = {
    "O0": "-O0",
    "native": "-O3 -march=native",
    "Ofast": "-Ofast -ffast-math -ffp-contract=fast -march=native",
}
PYTHONS = {version: [f"python={version}"] for version in ("3.12", "3.13", "3.14", "3.15")}
PYTHONS["3.14t"] = ["python=3.14", "python-freethreading"]
PACKAGES = ["Cython", "setuptools", "numpy", "pytest", "hypothesis", "libcst", "mpmath"]

BATCH = ["tests/batch", "--ignore=tests/batch/test_dask.py"]
# The tests that drive the extensions, and those for a Python that numba may not support yet.
COMPILED = ["tests/members", "tests/values", "tests/clr", *BATCH]
COMPILED += ["tests/conventions", "tests/serialization"]
WITHOUT_NUMBA = [*COMPILED, "tests/conformance", "tests/sync", "--ignore=tests/sync/compiling"]


class Leg(NamedTuple):
    build: Callable[[Path], Python]
    tests: list[str]


def with_compiler(name: str, compiler: str, flags: str, work: Path) -> Python:
    return building.build(building.fresh_tree(work, name), sys.executable, compiler, flags)


def with_sanitizers(work: Path) -> Python:
    python = with_compiler("sanitizers", "clang", f"-O1 {SANITIZE} -shared-libasan", work)
    library = f"-print-file-name=libclang_rt.asan-{os.uname().machine}.so"
    python.environment = {
        "LD_PRELOAD": run(work, "clang", library).strip(),
        "ASAN_OPTIONS": "detect_leaks=0",  # the interpreter frees little at its exit
        "PYTHONMALLOC": "malloc",
    }
    return python


def with_python(version: str, work: Path) -> Python:
    """Build without optimising, which is quickest: the compilers' legs try the optimisers."""
    home = work / version
    python = home / "python/bin/python"

    def install(home: Path) -> None:
        building.create_conda_python(home / "python", *PYTHONS[version], "pip")
        run(home, python, "-m", "pip", "install", "--only-binary", ":all:", *PACKAGES)

    building.once(home, PACKAGES, install)
    return building.build(building.fresh_tree(work, version), python, "gcc", "-O0")


def for_windows(work: Path) -> Python:
    python = windows.build(work)
    for verdict in windows.try_commands(python):
        print(f"{'windows':13} {verdict}", flush=True)
    return python


LEGS = {
    "aarch64": Leg(aarch64.build, BATCH),
    "windows": Leg(for_windows, windows.TESTS),
    "sanitizers": Leg(with_sanitizers, [*COMPILED, "tests/sync/compiling"]),
    **{
        f"{tool}-{name}": Leg(partial(with_compiler, f"{tool}-{name}", tool, flags), COMPILED)
        for tool in ("gcc", "clang")
        for name, flags in OPTIMISATIONS.items()
    },
    **{version: Leg(partial(with_python, version), WITHOUT_NUMBA) for version in PYTHONS},
}


def try_leg(work: Path, name: str) -> str | None:
    """Print how a leg went, and return a digest of the cases that it generates, if it passed."""
    start = time.monotonic()
    try:
        python = LEGS[name].build(work)
        command = ["-W", "error", "-m", "cna_math"]
        verdict = python.run(*command, "verify").splitlines()[-2]
        cases = python.run(*command, "generate", "--seed", "1", "--count", "20")
        tests = python.test(*LEGS[name].tests)
    except SystemExit as failure:
        print(f"{name:13} FAILED: {failure}", flush=True)
        return None
    digest, seconds = hashlib.sha256(cases.encode()).hexdigest()[:16], time.monotonic() - start
    print(f"{name:13} {verdict}; generated {digest}; {tests}; {seconds:.0f} s", flush=True)
    return digest


def main() -> None:
    parser = building.parser_for(__doc__)
    parser.add_argument("legs", nargs="*", metavar="LEG", help=f"of {', '.join(LEGS)} (all)")
    parser.add_argument("--jobs", type=int, default=2, help="how many legs to run at once (2)")
    options = parser.parse_args()
    if unknown := set(options.legs) - set(LEGS):
        parser.error(f"there is no leg {unknown.pop()}")
    building.cythonize(options.work)
    with ThreadPoolExecutor(options.jobs) as pool:
        digests = set(pool.map(partial(try_leg, options.work), dict.fromkeys(options.legs or LEGS)))
    if None in digests:
        sys.exit("a leg failed")
    if len(digests) > 1:
        sys.exit("the builds generate different cases")


if __name__ == "__main__":
    main()
