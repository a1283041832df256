"""Builds for 64-bit Windows with mingw, and runs the command and the tests under Wine.

    python scripts/platforms/windows.py                       # verify, check, sync and the tests
    python scripts/platforms/windows.py -- -m pytest -k pipe  # any other arguments to python.exe

It needs micromamba, the `dev` extra, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
"""

from collections.abc import Iterator
from pathlib import Path

import building
from commands import Python, run

from cna_math._kernels.native import flags_for

VERSION = "3.12"
COMPILER = "x86_64-w64-mingw32-gcc"
# pip judges a requirement's marker by this machine, so pytest's colorama has to be asked for.
PACKAGES = ["numpy", "libcst", "mpmath", "numba", "pytest", "colorama", "hypothesis"]
# Dask's local cluster hangs under Wine, with or without this package.
TESTS = ["tests/values", "tests/clr", "tests/batch", "--ignore=tests/batch/test_dask.py"]
TESTS += ["tests/members", "tests/conformance", "tests/sync"]
TESTS += ["tests/serialization", "tests/conventions", "tests/compiled"]


def _environment(home: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(home / "wine"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEPATH": f"Z:{home / 'python'};Z:{home / 'python/Library/bin'}".replace("/", "\\"),
        # No debugger's window at a crash, and Microsoft's C runtime: numpy aborts on Wine's own.
        "WINEDLLOVERRIDES": "winedbg.exe,mscoree,mshtml=;ucrtbase=n,b",
    }


def _install(home: Path) -> None:
    """Set up conda-forge's Python for Windows, and a Wine prefix for it."""
    python = home / "python"
    building.create_conda_python(python, "--platform", "win-64", f"python={VERSION}")
    (python / "DLLs/_wmi.pyd").unlink()  # it crashes Wine 8, and `platform` does without it
    if (python / "lib").exists():
        (python / "lib").rename(python / "lib-unused")  # on Windows it would hide `Lib`
    building.install_wheels(python / "Lib/site-packages", ["win_amd64"], VERSION, *PACKAGES)
    run(home, "wine", "wineboot", "--init", **_environment(home))
    run(home, "wine", "winecfg", "-v", "win10", **_environment(home))


def build(work: Path) -> Python:
    """Build `WORK/source` for Windows."""
    home = work / "windows"
    building.once(home, PACKAGES, _install)
    python, tree = home / "python", building.fresh_tree(work, "windows")
    headers = [f"-I{python}/include", f"-I{python}/Lib/site-packages/numpy/_core/include"]
    link = ["-static-libgcc", str(python / f"python{VERSION.replace('.', '')}.dll")]
    flags = flags_for("win-amd64", "mingw32")
    building.cross_build(tree, COMPILER, [*flags, *headers], link, ".pyd")
    environment = _environment(home) | {"PYTHONPATH": f"Z:{tree}".replace("/", "\\")}
    return Python(tree, ["wine", str(python / "python.exe")], environment)


def try_commands(python: Python) -> Iterator[str]:
    """Yield the verdicts of `verify`, of `check` on a port in C, and of `sync` on a game."""
    port = ["-O2", "-ffp-contract=off", "-DWIDE", "examples/c_port/port.c", "-o", "port.exe"]
    run(python.tree, COMPILER, *port)
    plain, trace = "examples/games/lander/plain.py", "examples/games/lander/trace.txt.xz"

    def verdict(*arguments: str) -> str:
        return python.run("-m", "cna_math", *arguments).splitlines()[-1]

    yield f"verify: {verdict('verify')}"
    yield f"check: {verdict('check', '--', './port.exe')}"
    python.run("-m", "cna_math", "sync", plain, trace, "--output", "synced.py")
    yield f"sync, then replay: {verdict('replay', 'synced.py', trace)}"


def main() -> None:
    parser = building.parser_for(__doc__)
    parser.add_argument("arguments", nargs="*", help="for python.exe, in place of the usual checks")
    options = parser.parse_args()
    building.cythonize(options.work)
    python = build(options.work)
    if options.arguments:
        print(python.run(*options.arguments), end="")
        return
    for line in try_commands(python):
        print(line, flush=True)
    print("tests:", python.test(*TESTS))


if __name__ == "__main__":
    main()
