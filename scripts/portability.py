"""Builds with each compiler and set of flags, and shows that all give the same bits.

Each build replays the recordings, and must generate the same bytes as the others. It needs
Debian's clang, libclang-rt-dev, gcc-aarch64-linux-gnu and qemu-user, and the `dev` extra.
"""

import argparse
import hashlib
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import aarch64
from commands import run

ROOT = Path(__file__).parent.parent
# Cython's own argument parsing adds 0 to a null pointer, which trips `pointer-overflow`.
SANITIZE = "-fsanitize=address,undefined -fno-sanitize=pointer-overflow -fno-sanitize-recover=all"
BUILDS = {
    f"{compiler}-{name}": (compiler, flags)
    for compiler in ("gcc", "clang")
    for name, flags in {
        "O0": "-O0",
        "native": "-O3 -march=native",
        "Ofast": "-Ofast -ffast-math -ffp-contract=fast -march=native",
    }.items()
} | {"sanitizers": ("clang", f"-O1 {SANITIZE} -shared-libasan")}
NAMES = [*BUILDS, "aarch64"]
# The tests that drive compiled code, which each native build runs too.
TESTS = ["tests/values", "tests/clr", "tests/batch", "--ignore=tests/batch/test_dask.py"]


def replay(python: list[str], tree: Path, **environment: str) -> tuple[str, str]:
    """Return the verdict on the recordings, and a digest of generated cases."""
    command = [*python, "-W", "error", "-m", "cna_math"]
    verdict = run(tree, *command, "verify", **environment).splitlines()[-2]
    cases = run(tree, *command, "generate", "--seed", "1", "--count", "100", **environment)
    return verdict, hashlib.sha256(cases.encode()).hexdigest()[:16]


def try_build(name: str, tree: Path) -> tuple[str, str]:
    """Build in a copy of the checkout, and replay there."""
    if name == "aarch64":
        run(tree, sys.executable, "setup.py", "--version")  # which runs Cython
        return replay(aarch64.build(tree), tree)
    compiler, flags = BUILDS[name]
    build = [sys.executable, "setup.py", "build_ext", "--inplace", "--force"]
    run(tree, *build, CC=compiler, LDSHARED=f"{compiler} -shared", CFLAGS=flags, LDFLAGS=flags)
    environment = {}
    if name == "sanitizers":
        library = f"-print-file-name=libclang_rt.asan-{os.uname().machine}.so"
        environment = {
            "LD_PRELOAD": run(tree, compiler, library).strip(),
            "ASAN_OPTIONS": "detect_leaks=0",  # the interpreter frees little at its exit
            "PYTHONMALLOC": "malloc",
        }
    run(tree, sys.executable, "-m", "pytest", "-xq", "--capture=sys", *TESTS, **environment)
    return replay([sys.executable], tree, **environment)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="*", metavar="BUILD", help=f"of {', '.join(NAMES)} (all)")
    names = parser.parse_args().builds or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no build {unknown.pop()}")
    digests = set()
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder, "tree")
        shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "build", "*.so", "*venv"))
        for name in names:
            start = time.monotonic()
            verdict, digest = try_build(name, tree)
            digests.add(digest)
            seconds = time.monotonic() - start
            print(f"{name:13} {verdict}, generated {digest}, {seconds:.0f} s", flush=True)
    if len(digests) > 1:
        sys.exit("the builds generate different cases")


if __name__ == "__main__":
    main()
