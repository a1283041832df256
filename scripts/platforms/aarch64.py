"""Builds for Debian's arm64 Python and PyPI's numpy, to run under qemu-user.

The packages are unpacked in a folder of their own, and the system's are left alone.
"""

import getpass
import shlex
from pathlib import Path

import building
from commands import Python, run

from cna_math._kernels.native import flags_for

PACKAGES = ["numpy", "pytest", "hypothesis"]
WHEELS = [f"manylinux{name}_aarch64" for name in ("_2_28", "_2_27", "_2_17", "2014")]


def _unpack_debian(state: Path, root: Path) -> None:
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
    run(state, *apt, "update")
    wanted = ["python3", "libpython3-dev", "libstdc++6"]
    run(state, *apt, "install", "--download-only", "--no-install-recommends", *wanted)
    for package in state.glob("archives/*.deb"):
        run(state, "dpkg-deb", "--extract", package, root)


def _write_launcher(root: Path) -> None:
    """Write a script that Python takes for its own program, so that its children are emulated."""
    launcher = root / "usr/bin/python-qemu"
    loader = next(root.glob("**/aarch64-linux-gnu/ld-linux-aarch64.so.1"))
    libraries = ":".join(str(root / each / "aarch64-linux-gnu") for each in ("lib", "usr/lib"))
    command = ["qemu-aarch64", loader, "--library-path", libraries, "--argv0", launcher]
    words = shlex.join(map(str, [*command, root / "usr/bin/python3"]))
    launcher.write_text(f'#!/bin/sh\nexec {words} "$@"\n')
    launcher.chmod(0o755)


def _install(home: Path) -> None:
    root = home / "root"
    _unpack_debian(home / "apt", root)
    _write_launcher(root)
    version = next(root.glob("usr/include/python3*")).name.removeprefix("python")
    building.install_wheels(root / "usr/lib/python3/dist-packages", WHEELS, version, *PACKAGES)


def build(work: Path) -> Python:
    """Build `WORK/source` for aarch64."""
    building.once(work / "aarch64", PACKAGES, _install)
    usr, tree = work / "aarch64/root/usr", building.fresh_tree(work, "aarch64")
    flags = [*flags_for("linux-aarch64", "unix"), "-fPIC", "-idirafter", f"{usr}/include"]
    flags += [f"-I{next(usr.glob('include/python3*'))}"]
    flags += [f"-I{usr}/lib/python3/dist-packages/numpy/_core/include"]
    building.cross_build(tree, "aarch64-linux-gnu-gcc", flags, ["-lm"], ".so")
    return Python(tree, [str(usr / "bin/python-qemu")])
