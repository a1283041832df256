"""Judging a .NET library through `Adapter.cs`, which is built once into the user's cache."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from cna_math.conformance._formats.corpus import Corpus
from cna_math.conformance._judging.report import Report
from cna_math.conformance._judging.tolerance import EXACT, Tolerance
from cna_math.conformance._ports import runtimes
from cna_math.conformance._ports.check import NO_ANSWERS, judge_program
from cna_math.conformance._ports.child import Program

_SOURCE = Path(__file__).with_name("Adapter.cs")


def adapter_source() -> str:
    """Return the C# program that answers cases with any .NET library, XNA's own included."""
    return _SOURCE.read_text("utf-8")


def _cache() -> Path:
    usual = {"win32": os.environ.get("LOCALAPPDATA"), "darwin": "~/Library/Caches"}.get(
        sys.platform
    )
    folder = os.environ.get("XDG_CACHE_HOME") or usual or "~/.cache"
    return Path(os.path.expanduser(folder), "cna-math").absolute()


def _build(runtime: runtimes.Runtime, folder: Path) -> None:
    """Build in a draft folder, so that two runs at once never see half an adapter."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as name:
        draft = Path(name)
        (draft / "Adapter.cs").write_text(adapter_source(), "utf-8")
        (draft / "Adapter.runtimeconfig.json").write_text(runtime.config, "utf-8")
        flags = "-nologo", "-optimize", "-out:Adapter.exe", "Adapter.cs"
        done = runtimes.run(*runtime.compiler, *flags, folder=draft)
        if done.returncode:
            output = (done.stdout + done.stderr).strip()[:500]
            raise ValueError(f"the adapter cannot be built for {runtime.title}: {output}")
        for file in "Adapter.runtimeconfig.json", "Adapter.exe":
            if not (folder / file).exists():
                (draft / file).replace(folder / file)


def _adapter(runtime: runtimes.Runtime) -> Path:
    key = hashlib.sha256(f"{runtime!r}{adapter_source()}".encode()).hexdigest()[:16]
    program = _cache() / f"adapter-{key}" / "Adapter.exe"
    try:
        if not program.exists():
            _build(runtime, program.parent)
    except OSError as error:
        advice = "XDG_CACHE_HOME can name another folder"
        raise ValueError(f"the adapter cannot be built in {_cache()}: {error}; {advice}") from None
    return program


def _contents(path: str) -> bytes:
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise ValueError(f"{path}: cannot be read: {error.strerror}") from None
    if not (data.startswith(b"MZ") and b"BSJB" in data):  # the signature of .NET's metadata
        raise ValueError(f"{path} is not a .NET assembly")
    return data


def check_dotnet(
    assemblies: Sequence[str | os.PathLike[str]],
    corpus: Corpus = None,
    *,
    runtime: str | None = None,
    aliasing: bool = True,
    timeout: float = 30.0,
    tolerance: Tolerance = EXACT,
    show: int = 20,
) -> Report:
    """Load a .NET library, which runs its code, and judge it as `check` judges a program.

    `runtime` is `mono`, `dotnet`, `framework`, `framework-x86`, or the path of a `mono` or `dotnet`
    program. With `aliasing`, each case is also tried with an operand as its destination.
    """
    if isinstance(assemblies, str | os.PathLike) or not assemblies:
        raise ValueError("give the assemblies as a list of one or more paths")
    paths = [os.fspath(each) for each in assemblies]
    found = runtimes.find(runtime, b"".join(map(_contents, paths)))
    command = [*found.launcher, str(_adapter(found)), *(["--aliasing"] if aliasing else [])]
    command += map(os.path.abspath, paths)
    program = Program(command, runtimes.environment(), lenient=True, answers_all=True)
    report = Report(tolerance, show)
    report.port = f"{', '.join(map(os.path.basename, paths))} on {found.title}"
    report._guard.is_dotnet = True
    judge_program(program, corpus, report, timeout)
    if report.problem == NO_ANSWERS:
        report.problem = (
            f"none of these members was found in {report.port}. Name the assembly that has the "
            "math types. If it is built for .NET 5 or later or for .NET Standard, install the "
            ".NET SDK and give --runtime dotnet"
        )
    return report
