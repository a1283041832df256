"""Finding a .NET runtime, and the C# compiler that comes with it."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

_FRAMEWORKS = {"framework": "Framework64", "framework-x86": "Framework"}
_ADVICE = (
    "install the .NET SDK (https://dotnet.microsoft.com/download, or conda-forge's dotnet-sdk), "
    "or Mono with its compiler (on Debian: apt-get install mono-runtime mono-mcs). "
    "If one is installed already, give the path of its `dotnet` or `mono` program to --runtime"
)
_QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_NOLOGO": "1",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",  # so that it needs no ICU library
}
_REFERENCES = ("Private.CoreLib", "Runtime", "Console", "Collections", "Linq", "Linq.Expressions")


@dataclass(frozen=True)
class Runtime:
    """The words that run an assembly, those that compile one, and its `runtimeconfig.json`."""

    title: str
    launcher: Sequence[str]
    compiler: Sequence[str]
    config: str = ""


def environment() -> dict[str, str]:
    """Return the environment for .NET's programs, with telemetry and update checks off."""
    return {**os.environ, **_QUIET}


def run(*command: str, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Run one of a runtime's programs, and gather what it prints."""
    return subprocess.run(
        command,
        cwd=folder,
        env=environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def _mono(program: str) -> Runtime | None:
    compiler = shutil.which("mcs", path=os.path.dirname(program)) or shutil.which("mcs")
    version = re.search(r"version (\S+)", run(program, "--version").stdout)
    return Runtime(f"Mono {version[1]}", [program], [compiler]) if compiler and version else None


def _newest(program: str, option: str, prefix: str = "") -> Path | None:
    listed = re.findall(rf"^{prefix}(\S+) \[(.*)\]$", run(program, option).stdout, re.MULTILINE)
    return Path(listed[-1][1], listed[-1][0]) if listed else None


def _dotnet(program: str) -> Runtime | None:
    """The SDK's compiler is called directly, since `dotnet build` would want a package feed."""
    sdk = _newest(program, "--list-sdks")
    shared = _newest(program, "--list-runtimes", "Microsoft.NETCore.App ")
    if not (sdk and shared):
        return None
    compiler = [program, "exec", str(sdk / "Roslyn" / "bincore" / "csc.dll"), "-nostdlib"]
    compiler += [
        f"-r:{shared}{os.sep}System.{name}.dll" for name in (*_REFERENCES, "Threading.Thread")
    ]
    framework = {"name": "Microsoft.NETCore.App", "version": shared.name}
    config = json.dumps({"runtimeOptions": {"framework": framework}})
    return Runtime(f".NET {shared.name}", [program, "exec"], compiler, config)


def _framework(name: str) -> Runtime | None:
    compiler = Path(
        os.environ.get("WINDIR", ""), "Microsoft.NET", _FRAMEWORKS[name], "v4.0.30319", "csc.exe"
    )
    if sys.platform != "win32" or not compiler.is_file():
        return None
    platform = "x86" if name.endswith("x86") else "x64"
    return Runtime(f".NET Framework 4 ({platform})", [], [str(compiler), f"-platform:{platform}"])


def _dotnet_programs() -> Iterator[str | None]:
    yield shutil.which("dotnet")
    prefixes = filter(None, (os.environ.get("CONDA_PREFIX"), sys.prefix))
    conda = [os.path.join(prefix, part, "dotnet") for prefix in prefixes for part in ("lib", "")]
    for folder in filter(
        None, (os.environ.get("DOTNET_ROOT"), *conda, os.path.expanduser("~/.dotnet"))
    ):
        yield shutil.which(os.path.join(folder, "dotnet"))


def _candidates(name: str) -> Iterator[Runtime | None]:
    if name in _FRAMEWORKS:
        yield _framework(name)
    elif name == "dotnet":
        yield from map(_dotnet, filter(None, _dotnet_programs()))
    elif program := shutil.which(name):
        is_mono = Path(program).name.lower().startswith("mono")
        yield (_mono if is_mono else _dotnet)(os.path.abspath(program))


def find(named: str | None, assembly: bytes) -> Runtime:
    """Return the runtime that is named, or else the best one there is for an assembly."""
    classic = ["framework", "mono"]
    is_classic = b"\0mscorlib\0" in assembly and b".NETCoreApp," not in assembly
    names = [named] if named else [*classic, "dotnet"] if is_classic else ["dotnet", *classic]
    for name in names:
        if runtime := next(filter(None, _candidates(name)), None):
            return runtime
    lack = f"{named} is not a .NET runtime with" if named else "found no .NET runtime with"
    raise ValueError(f"{lack} a C# compiler: {_ADVICE}")
