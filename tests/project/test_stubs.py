"""The stubs are true and useful."""

import json
import re
import shutil
import sys
from itertools import product
from pathlib import Path

import pytest

from cna_math._members import MEMBERS

from support import ROOT, python

PROGRAM = Path(__file__).with_name("typed_program.py")
STUB = ROOT / "cna_math" / "_values" / "core.pyi"
COMPILED = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in ROOT.glob("cna_math/**/*.pyx")
]
OPERANDS = """\
from typing import assert_type
from cna_math import Quaternion, Vector2
from cna_math.clr import WideNumber, WideQuaternion, WideVector2, f32, wide
v, q, s = Vector2(1, 2), Quaternion(1, 2, 3, 4), 0.5
"""
FORMS = (
    *("v + v", "v - v", "v * v", "v / v", "v * s", "s * v", "v / s", "-v", "f32(v)", "v.X"),
    *("Vector2.Multiply(v, s)", "Vector2.Dot(v, v)", "Vector2.Lerp(v, v, s)", "v.Length()"),
    *("v.LengthSquared()", "Vector2.Normalize(v)", "q + q", "q * q", "q * s", "-q", "f32(q)"),
)


def mypy_errors(path):
    pytest.importorskip("mypy")
    done = python("-m", "mypy", "--config-file=", "--strict", str(path), cwd=ROOT)
    assert done.returncode < 2, done.stdout + done.stderr
    return {int(line): text for line, text in re.findall(r":(\d+): error: (.*)", done.stdout)}


def pyright_errors(path):
    pytest.importorskip("pyright")
    if not shutil.which("node"):
        pytest.skip("pyright runs on node")
    done = python("-m", "pyright", "--outputjson", "--pythonpath", sys.executable, path, cwd=ROOT)
    found = json.loads(done.stdout)["generalDiagnostics"]
    errors = [each for each in found if each["severity"] == "error"]
    return {each["range"]["start"]["line"] + 1: each["message"] for each in errors}


checkers = pytest.mark.parametrize("errors_in", [mypy_errors, pyright_errors])


def with_wide_operands(form):
    """Yield an expression with each choice of which operands are wide."""
    parts = re.split(r"\b([vqs])\b", form)
    choices = [(part, f"wide({part})") if i % 2 else (part,) for i, part in enumerate(parts)]
    return map("".join, product(*choices))


def test_the_stub_says_nothing_is_of_any_type():
    assert not re.search(r"\bAny\b", STUB.read_text("utf-8"))


def test_every_member_has_a_one_line_summary():
    assert MEMBERS and all(row.summary.endswith(".") and "\n" not in row.summary for row in MEMBERS)


@pytest.mark.slow
def test_stubtest():
    pytest.importorskip("mypy")
    done = python("-m", "mypy.stubtest", "--mypy-config-file=pyproject.toml", *COMPILED, cwd=ROOT)
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
@checkers
def test_a_users_mistakes_are_refused_and_nothing_else(errors_in):
    lines = PROGRAM.read_text("utf-8").splitlines()
    wrong = {number for number, line in enumerate(lines, 1) if line.endswith("# wrong")}
    errors = errors_in(PROGRAM)
    assert set(errors) == wrong, errors


@pytest.mark.slow
@checkers
def test_a_result_is_declared_wide_just_where_it_is(errors_in, tmp_path):
    names = {}
    exec(OPERANDS, names)
    expressions = [each for form in FORMS for each in with_wide_operands(form)]
    lines = [f"assert_type({each}, {type(eval(each, names)).__name__})" for each in expressions]
    (tmp_path / "results.py").write_text(OPERANDS + "\n".join(lines))
    assert errors_in(tmp_path / "results.py") == {}
