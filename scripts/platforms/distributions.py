"""Installs the committed tree as an sdist, a wheel and a git URL, and tries each."""

import os
import shlex
import shutil
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from commands import ROOT, run

# Each of these reads files that are installed with the package.
COMMANDS = [["verify"], ["adapter"], ["recorder"], ["explain", "Matrix.Invert"]]
EXTENSION_CHECK = """
import numpy, particles
from cna_math import Matrix, batch
points, world = numpy.random.default_rng(0).random((999, 3), "f"), Matrix.CreateRotationX(1)
assert particles.farthest(points, world) == batch.length(batch.transform(points, world)).max()
"""


def try_install(folder: Path, source: str | Path) -> Path:
    """Install into a new environment, run the README's examples, and return its Python."""
    venv.create(folder, with_pip=True)
    python = folder / "bin" / "python"
    run(folder, python, "-m", "pip", "install", source, CFLAGS="-O0")  # only the wheel is optimised
    run(folder, python, "-m", "doctest", ROOT / "README.md")
    for arguments in COMMANDS:
        run(folder, folder / "bin" / "cna-math", *arguments)
    print(f"{folder.name}: installs, runs the README's examples and verifies", flush=True)
    return python


def try_as_cibuildwheel(python: Path, clone: Path, folder: Path) -> None:
    """Run cibuildwheel's test step as it does: on a copy of just the sources that it names."""
    step = tomllib.loads((clone / "pyproject.toml").read_text("utf-8"))["tool"]["cibuildwheel"]
    folder.mkdir()
    run(clone, "cp", "-r", *step["test-sources"], folder)
    run(folder, python, "-m", "pip", "install", *step["test-requires"])
    path = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    for command in step["test-command"]:
        verdict = run(folder, *shlex.split(command), PATH=path).splitlines()[-1]
        print(f"cibuildwheel's step `{command}`: {verdict}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        run(work, "git", "clone", ROOT, "clone")
        run(work, sys.executable, "-m", "build", "--outdir", "dist", "clone")
        try_install(work / "sdist", next(work.glob("dist/*.tar.gz")))
        try_install(work / "git", f"git+{(work / 'clone').as_uri()}")
        python = try_install(work / "wheel", next(work.glob("dist/*.whl")))
        try_as_cibuildwheel(python, work / "clone", work / "test-step")
        extension = shutil.copytree(ROOT / "examples" / "extension", work / "extension")
        run(extension, python, "-m", "pip", "install", "Cython", "setuptools")
        run(extension, python, "setup.py", "build_ext", "--inplace")
        run(extension, python, "-c", EXTENSION_CHECK)
        print("the example extension builds against the wheel, and gives its bits")


if __name__ == "__main__":
    main()
