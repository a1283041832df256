"""`cna-math explain` with no operands."""

import re

import pytest

from cna_math import _members, conformance

from support import ROOT


def test_it_shows_the_documentation_and_all_of_the_formula(cli):
    run = cli("explain", "matrix.multiply(Matrix, Matrix)")
    row = _members.by_name()["Matrix.Multiply(Matrix, Matrix)"]
    assert run.status == 0 and row.summary in " ".join(run.out.split())
    assert re.findall(r"^cdef inline \w+ (\w+)", run.out, re.MULTILINE)[:3] == [
        "multiply",
        "transform",
        "column_sum",
    ]
    source = run.out.partition("# cna_math/_kernels/matrix.pxd")[2].partition("# cna_math")[0]
    kernels = (ROOT / "cna_math" / "_kernels" / "matrix.pxd").read_text("utf-8")
    assert all(block in kernels for block in source.split("\n\n"))


def test_each_overload_has_its_own_rounding():
    by_value, by_ref = conformance.explain("BoundingSphere.CreateMerged").split("\n\n")[:2]
    assert "BY_VALUE" in by_value and "BY_REF" in by_ref and "BY_REF" not in by_value
    turned = conformance.explain("Vector3.Transform(Vector3, Quaternion)")
    assert "this one rounds VECTOR3 = XX | XY | YZ" in " ".join(turned.split())


@pytest.mark.parametrize("stride", [13, pytest.param(1, marks=pytest.mark.slow)])
def test_every_member_is_explained_with_its_kernel(stride):
    for member in conformance.members()[::stride]:
        text, row = conformance.explain(member.name), _members.by_name().get(member.name)
        assert text.startswith(f"{member}\n  ")
        if row and row.kernel:
            assert re.search(rf"^cdef .*\b{row.kernel.function.split('.')[1]}\(", text, re.M), (
                member
            )


def test_an_unknown_member_gets_the_nearest(cli):
    run = cli("explain", "Matrix.Decomposed")
    assert run.status == 2 and "unknown member" in run.err and "is Matrix.Decompose(" in run.err
