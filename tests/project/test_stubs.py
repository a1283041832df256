"""The stubs are current, true and useful."""

import ast

import pytest
import write_stubs

from support import ROOT, python

USER = """
from typing import assert_type
from cna_math import *
from cna_math.clr import WideVector2, f32, wide

v = Vector2(1, 2.5)
assert_type(2 * v + v / 2, Vector2)
assert_type(v + wide(v) * 0.5, WideVector2)
assert_type(f32(Vector2.Dot(wide(v), v)), float)
assert_type(Ray().Intersects(Plane()), float | None)
assert_type(Curve().Keys[0].Value, float)
Vector2.Normalize(v).Normalize()
Vector2.Dot(v, Vector3.One)  # type: ignore[call-overload]
v.Normalize(v)  # type: ignore[call-arg]
"""
COMPILED = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in ROOT.glob("cna_math/**/*.pyx")
]


def test_the_written_stub_is_current():
    ours, stored = map(ast.parse, (write_stubs.stub_text(), write_stubs.STUB.read_text()))
    assert ast.dump(ours) == ast.dump(stored), "run scripts/write_stubs.py"


def test_every_member_has_a_one_line_docstring():
    summaries = [each.summary for kind in write_stubs.KINDS.values() for each in kind.overloads]
    assert summaries and all(text.endswith(".") and "\n" not in text for text in summaries)


def test_stubtest():
    pytest.importorskip("mypy")
    done = python("-m", "mypy.stubtest", *COMPILED, cwd=ROOT)
    assert done.returncode == 0, done.stdout


def test_a_users_code_is_checked():
    pytest.importorskip("mypy")
    done = python("-m", "mypy", "--config-file=", "--strict", "-c", USER, cwd=ROOT)
    assert done.returncode == 0, done.stdout
