"""Builds copies of the checkout, for any compiler or platform, from one run of Cython.

The C that Cython writes suits every Python, so it is written once, in `WORK/source`, and again only
when its sources change. The C compiler runs under ccache where that is installed.
"""

import argparse
import filecmp
import json
import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from commands import ROOT, Python, run

CCACHE = ["ccache"] if shutil.which("ccache") else []
# Runs setup.py, Cython and all, but has it write down its extensions in place of building them.
LIST_EXTENSIONS = """
import json, pathlib, runpy, setuptools
def setup(ext_modules, **others):
    text = json.dumps(list(map(vars, ext_modules)), default=str)
    pathlib.Path("extensions.json").write_text(text)
setuptools.setup = setup
runpy.run_path("setup.py", run_name="__main__")
"""


class Extension(TypedDict):
    name: str
    sources: list[str]
    include_dirs: list[str]
    define_macros: list[tuple[str, str | None]]


def parser_for(description: str) -> argparse.ArgumentParser:
    """Return a script's parser, with the option that all of them have."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=description, formatter_class=layout)
    parser.add_argument(
        "--work",
        type=lambda name: Path(name).resolve(),
        default=ROOT / "build" / "platforms",
        help="where to keep downloads and builds from one run to the next (build/platforms)",
    )
    return parser


def _mirror(tree: Path) -> None:
    """Bring a copy of the checkout up to date. A file that has not changed keeps its time."""
    listed = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = sorted(name for name in listed.split("\0") if (ROOT / name).is_file())
    manifest = tree / "files.json"
    for name in set(json.loads(manifest.read_text())) - set(names) if manifest.exists() else []:
        (tree / name).unlink(missing_ok=True)
    _, changed, new = filecmp.cmpfiles(ROOT, tree, names, shallow=False)
    for name in changed + new:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tree / name)
    manifest.write_text(json.dumps(names))


def cythonize(work: Path) -> None:
    """Make `WORK/source` a copy of the checkout, with the C of every extension."""
    _mirror(work / "source")
    run(work / "source", sys.executable, "-c", LIST_EXTENSIONS)


def _extensions(tree: Path) -> list[Extension]:
    """Return setup.py's extensions, the largest first, since it takes longest to compile."""
    found: list[Extension] = json.loads((tree / "extensions.json").read_text())
    return sorted(found, key=lambda each: -(tree / each["sources"][0]).stat().st_size)


def fresh_tree(work: Path, name: str) -> Path:
    """Return a new copy of `WORK/source`, for one build."""
    tree = work / "trees" / name
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(work / "source", tree)
    for extension in _extensions(tree):
        (tree / extension["sources"][0]).touch()  # newer than any other Python's copy of Cython
    return tree


def build(tree: Path, python: str | Path, compiler: str, flags: str) -> Python:
    """Build a tree in place through setup.py, for an interpreter that runs on this machine."""
    command = ["setup.py", "build_ext", "--inplace"]
    tools = {"CC": " ".join([*CCACHE, compiler]), "LDSHARED": f"{compiler} -shared"}
    run(tree, python, *command, **tools, CFLAGS=flags, LDFLAGS=flags)
    return Python(tree, [str(python)])


def cross_build(
    tree: Path, compiler: str, flags: Sequence[str], link: Sequence[str], suffix: str
) -> None:
    """Build a tree in place for another platform. `flags` must find its Python and numpy."""

    def build_one(extension: Extension) -> None:
        options = [
            f"-I{each}" for each in extension["include_dirs"] if not Path(each).is_absolute()
        ]
        options += [f"-D{name}={value or 1}" for name, value in extension["define_macros"]]
        objects = [f"{source}.o" for source in extension["sources"]]
        for source, target in zip(extension["sources"], objects, strict=True):
            run(tree, *CCACHE, compiler, "-O2", *flags, *options, "-c", source, "-o", target)
        module = extension["name"].replace(".", "/") + suffix
        run(tree, compiler, "-shared", *objects, *link, "-o", module)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(build_one, _extensions(tree)))


def once(home: Path, packages: Sequence[str], install: Callable[[Path], None]) -> None:
    """Install into an empty folder, unless an earlier run finished doing so with these packages."""
    receipt = home / "installed.txt"
    if not (receipt.exists() and receipt.read_text().split() == list(packages)):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir(parents=True)
        install(home)
        receipt.write_text("\n".join(packages))


def install_wheels(folder: Path, platforms: Sequence[str], version: str, *names: str) -> None:
    """Unpack PyPI's wheels for another platform's Python."""
    options = ["--target", str(folder), "--python-version", version, "--only-binary", ":all:"]
    options += [f"--platform={platform}" for platform in platforms]
    run(ROOT, sys.executable, "-m", "pip", "install", "--no-compile", *options, *names)


def create_conda_python(folder: Path, *arguments: str) -> None:
    """Install a Python from conda-forge."""
    run(ROOT, "micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", *arguments)
