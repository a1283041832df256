"""Every recorded answer, through the code that `cna-math verify` runs."""

from collections import Counter

import pytest

from cna_math import conformance

from support import DATA, ORACLE, recorded


def name(path):
    return path.stem


@pytest.mark.parametrize("path", [*conformance.bundled(), DATA / "viewport.txt"], ids=name)
def test_every_case_matches(path):
    report = conformance.verify(path)
    assert report.total.exact == report.total.total > 0, conformance.to_text(report)


def test_every_member_has_cases():
    assert len(conformance.members()) == 971
    assert {case.member for case in recorded("*")} == set(conformance.members())
    assert len(recorded("*")) == 85_791


def test_families_of_the_matrix_corpus():
    families = Counter(case.family for case in conformance.read(ORACLE / "matrix-444.txt"))
    assert families == {
        **{"random": 120, "cancel": 48, "invert": 52, "rotation": 42},
        **{"transform": 60, "transformnormal": 60, "toradians": 31, "todegrees": 31},
    }


def test_families_of_the_sphere_corpus():
    families = Counter(case.family for case in conformance.read(ORACLE / "bounding-sphere-445.txt"))
    assert families == {"seed": 200, "step": 150, "grow": 60, "box": 21, "span": 14}


def test_matrix_members_match_on_every_path(simd):
    cases = recorded("Matrix.Invert") + recorded("Matrix.*Multiply")
    assert conformance.verify(cases).total.exact == len(cases)
