"""The flags that keep the kernels exact, for each platform and compiler."""

import shutil
import subprocess
import sysconfig

import pytest

from cna_math import get_compile_args, get_include


@pytest.fixture
def flags(monkeypatch):
    def on(platform, *compiler):
        monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
        return get_compile_args(*compiler)

    return on


def test_windows_has_two_compilers(flags):
    assert flags("win-amd64") == flags("win-amd64", "msvc") == ["/fp:strict", "/std:c11"]
    for mingw in flags("win-amd64", "mingw32"), flags("mingw_x86_64_ucrt_gnu"):
        assert "-ffp-contract=off" in mingw
        assert all(flag.startswith("-") for flag in mingw)


@pytest.mark.parametrize(
    ("platform", "wanted"),
    [
        ("linux-i686", True),
        ("linux-x86_64", True),
        ("win32", True),
        ("mingw_i686_msvcrt_gnu", True),
        ("linux-aarch64", False),
        ("win-arm64", False),
        ("macosx-11.0-x86_64", False),
    ],
)
def test_only_x86_is_told_to_use_sse(flags, platform, wanted):
    assert ("-mfpmath=sse" in flags(platform, "unix")) == wanted


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("clang"), reason="it needs clang")
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_clang_cl_compiles_the_vector_code(tmp_path, processor):
    """Two short headers stand in for Microsoft's C library."""
    (tmp_path / "string.h").write_text("void *memcpy(void *, const void *, size_t);\n")
    (tmp_path / "math.h").write_text("#define INFINITY __builtin_inff()\ndouble fabs(double);\n")
    (tmp_path / "use.c").write_text(
        '#include <stddef.h>\n#include "cna_math/_simd/paths.h"\n'
        "const cna_path *best(void) { return &cna_paths[cna_usable_paths() - 1]; }\n"
    )
    command = ["clang", "--driver-mode=cl", f"--target={processor}-pc-windows-msvc", "/c", "/O2"]
    command += ["/clang:-ffreestanding", "/I.", f"/I{get_include()}", *get_compile_args("msvc")]
    done = subprocess.run([*command, "use.c"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
