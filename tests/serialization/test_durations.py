"""`TimeSpan` in each form. `tests/clr/test_against_mono.py` holds its text against Mono's."""

import json

import pytest

from cna_math import serialization as s
from cna_math.clr import TimeSpan

from support import DATA

SPANS = [TimeSpan(), TimeSpan(15_000_000), -TimeSpan(1, 2, 0, 4), TimeSpan.MinValue]


def test_content():
    assert s.to_content_text(SPANS[:3]) == "PT0S PT1.5S -P1DT2H4S"
    assert s.from_content_text(TimeSpan, "<Delay>\r\n\tPT1.5S\r\n</Delay>") == SPANS[1]
    assert s.from_content_text(list[TimeSpan], "<Item>P1M</Item>") == [TimeSpan.FromDays(30)]
    assert 'Type="System.TimeSpan">PT1.5S<' in s.to_content_document(SPANS[1])


def test_a_save():
    assert "<Lap>PT1.5S</Lap>" in s.to_xml(SPANS[1], "Lap")
    assert s.from_xml(TimeSpan, "<Lap />") == TimeSpan.Zero


def test_every_form_gives_the_ticks_back():
    assert s.from_content_text(list[TimeSpan], s.to_content_document(SPANS)) == SPANS
    assert s.from_xml(list[TimeSpan], s.to_xml(SPANS)) == SPANS
    assert [s.parse(TimeSpan, str(span)) for span in SPANS] == SPANS
    assert [s.from_bytes(TimeSpan, s.to_bytes(span)) for span in SPANS] == SPANS
    assert s.to_bytes(TimeSpan(-2)).hex() == "feffffffffffffff"


def test_what_a_release_wrote_opens():
    stored = json.loads((DATA / "durations-1.json").read_bytes())
    assert s.from_content_text(list[TimeSpan], stored["content"]) == SPANS
    assert s.from_xml(list[TimeSpan], stored["xml"]) == SPANS


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (s.from_content_text, "<Delay>1.5</Delay>", "<Delay>: '1.5' is not a duration"),
        (s.from_content_text, "PT1S PT2S", "is not a duration"),
        (s.from_content_text, "P99999999D", "too long"),
        (s.from_content_text, '<Asset Type="Framework:Point">PT1S</Asset>', "not a TimeSpan"),
        (s.from_xml, "<Lap><Ticks>5</Ticks></Lap>", "not the element <Ticks>"),
        (s.from_xml, '<Lap Ticks="5"/>', "not the attributes Ticks"),
        (s.parse, "0:60", "out of range"),
    ],
)
def test_what_is_refused(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(TimeSpan, text)
