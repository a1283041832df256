"""What is written is read back, and what is not a corpus is refused."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cna_math import conformance
from cna_math.conformance import Case, CorpusError, Report, Tolerance
from cna_math.conformance._cases.shapes import shape_of

from support import DATA

quick = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@st.composite
def fields(draw, slot):
    shape = shape_of(slot.type)
    if slot.type == "String":
        return f'"{draw(st.text(st.characters(exclude_categories=["C"])))}"'
    if shape.nullable and slot.name != "this" and draw(st.booleans()):
        return "null"
    size = (len(shape.head) + len(shape.item) * draw(st.integers(0, 2))) * shape.digits // 2
    return (
        draw(st.binary(min_size=size, max_size=size)).hex(" ", shape.digits // 2).upper() or "empty"
    )


@st.composite
def cases(draw):
    member = draw(st.sampled_from(conformance.members()))
    operands, results = (
        st.tuples(*map(fields, side)) for side in (member.operands, member.results)
    )
    results |= st.sampled_from([("missing",), ("throws ArgumentException",)])
    aliased = draw(st.sampled_from(["", *(slot.name for slot in member.operands)]))
    family = draw(st.sampled_from(["", *conformance.FAMILIES]))
    return Case(member, draw(operands), draw(results), family, aliased=aliased)


def stream(text):
    return io.BytesIO(text.encode())


@quick
@given(st.lists(cases(), min_size=1, max_size=4))
def test_a_corpus(written):
    read = list(conformance.read(stream("".join(conformance.to_lines(written)))))
    for case in read:
        case.file, case.line = "", 0
    assert read == written


@quick
@given(st.data(), st.lists(cases(), min_size=1, max_size=4), st.booleans())
def test_any_run_is_reported_and_passes_its_own_known_differences(data, asked, require_all):
    answers = [
        data.draw(st.tuples(*map(fields, each.member.results)) | st.just(("missing",)))
        for each in asked
    ]

    def judged(known):
        report = Report(Tolerance(known=known, require_all=require_all))
        for case, answer in zip(asked, answers, strict=True):
            report.add(case, answer)
        return report

    first = judged({})
    for render in (
        conformance.to_text,
        conformance.to_markdown,
        conformance.to_junit,
        conformance.to_csharp,
    ):
        assert render(first).endswith("\n")
    assert judged(conformance.read_known(stream(conformance.to_known(first)))).ok


@quick
@given(
    st.sampled_from(["corpus-1.txt", "known-2.txt", "fna-known-3.txt"]),
    st.integers(0, 1000),
    st.binary(max_size=4),
)
@pytest.mark.slow
def test_a_damaged_file_is_read_or_refused_by_line(name, place, junk):
    data = (DATA / "conformance" / name).read_bytes()
    damaged = io.BytesIO(data[:place] + junk + data[place + 2 :])
    try:
        assert (
            conformance.read_known(damaged) if "known" in name else list(conformance.read(damaged))
        )
    except CorpusError as error:
        assert 0 < error.line <= len(damaged.getvalue().splitlines())
