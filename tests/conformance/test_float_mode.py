"""The processor's floating-point mode: left alone, and named if another library has changed it."""

import platform

import pytest

from support import ORACLE, python

pytestmark = pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"),
    reason="it reads glibc's fenv_t for x86-64",
)
PRELUDE = """
import ctypes, sys
libm, state = ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 8)()
def mode():
    libm.fegetenv(state)
    return state[0] & 0xFFFF, state[7] & ~0x3F
"""


def test_import_leaves_it_alone():
    code = "before = mode(); import cna_math.batch, cna_math.clr; print(mode() == before)"
    done = python("-c", PRELUDE + code)
    assert (done.stdout, done.stderr) == ("True\n", "")


@pytest.mark.parametrize(
    ("mxcsr", "cause"),
    [
        (0x8000, "flush-to-zero"),
        pytest.param(0x40, "flush-to-zero", marks=pytest.mark.slow),
        *(pytest.param(n << 13, "rounding", marks=pytest.mark.slow) for n in (1, 2, 3)),
    ],
)
def test_a_changed_mode_is_named(mxcsr, cause):
    code = f"mode(); state[7] |= {mxcsr}; libm.fesetenv(state)\n"
    code += "from cna_math._cli import main; main(['verify', sys.argv[1]])"
    errors = python("-c", PRELUDE + code, ORACLE / "reports.txt").stderr.splitlines()
    assert any("RuntimeWarning" in line and cause in line for line in errors)
    assert any(line.startswith("cna-math:") and cause in line for line in errors)
