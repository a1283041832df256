"""Cross-compiles a checkout for Debian's arm64 Python, to run under qemu-user.

The packages are unpacked beside the checkout, and the system's own are left alone.
"""

import getpass
import subprocess
from pathlib import Path

from cna_math import get_compile_args

MODULES = ["_simd/paths", "_values/core", "clr/_math"]  # `batch` would need numpy for arm64


def _unpack_python(state: Path) -> Path:
    for folder in "lists/partial", "archives/partial":
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "APT::Sandbox::User": getpass.getuser(),
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    fetch = ["install", "--download-only", "--no-install-recommends", "python3", "libpython3-dev"]
    for command in ["update"], fetch:
        subprocess.run([*apt, *command], check=True, stdout=subprocess.DEVNULL)
    for package in state.glob("archives/*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, state / "root"], check=True)
    return state / "root"


def build(tree: Path) -> list[str]:
    """Compile the C that Cython has left in a tree, and return the command for its Python."""
    root = _unpack_python(tree.with_name("arm64"))
    headers = next(root.glob("usr/include/python3*"))
    flags = [flag for flag in get_compile_args() if not flag.startswith("-m")]  # those are x86's
    flags += ["-O2", "-w", "-shared", "-fPIC", f"-I{tree}", f"-I{headers}"]
    flags += ["-idirafter", str(headers.parent)]
    for module in MODULES:
        source, target = f"build/cython/cna_math/{module}.c", f"cna_math/{module}.so"
        command = ["aarch64-linux-gnu-gcc", *flags, source, "-o", target, "-lm"]
        subprocess.run(command, cwd=tree, check=True)
    loader = next(root.glob("**/aarch64-linux-gnu/ld-linux-aarch64.so.1"))
    libraries = ":".join(str(root / each / "aarch64-linux-gnu") for each in ("lib", "usr/lib"))
    python = str(root / "usr/bin/python3")
    return ["qemu-aarch64", str(loader), "--library-path", libraries, python]
