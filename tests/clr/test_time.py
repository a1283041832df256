"""`TimeSpan` and `GameTime`."""

import pickle
import struct

import pytest

from cna_math import (
    ArgumentException,
    ArgumentNullException,
    ArgumentOutOfRangeException,
    GameTime,
    Out,
)
from cna_math.clr import TimeSpan

from support import INF, NAN

STEP = TimeSpan(166667)


def test_xnas_step_is_not_a_sixtieth():
    assert struct.pack(">f", STEP.TotalSeconds).hex().upper() == "3C88889A"
    assert struct.pack(">f", 1 / 60).hex().upper() == "3C888889"


def test_totals_multiply_by_the_reciprocal():
    counts = [166667 * frame for frame in range(100)]
    assert [TimeSpan(n).TotalSeconds for n in counts] == [n * (1.0 / 1e7) for n in counts]
    assert any(TimeSpan(n).TotalSeconds != n / 1e7 for n in counts)
    assert TimeSpan.MaxValue.TotalMilliseconds == 922337203685477
    span = TimeSpan(36, 0, 0)
    assert (span.TotalDays, span.TotalHours, span.TotalMinutes) == pytest.approx((1.5, 36, 2160))


def test_a_factory_rounds_to_milliseconds_and_halves_away_from_zero():
    assert TimeSpan.FromSeconds(1 / 60).Ticks == 170_000
    halves = [TimeSpan.FromMilliseconds(value).Milliseconds for value in (0.5, 2.5, -2.5, 0.49)]
    assert halves == [1, 3, -3, 0]
    assert TimeSpan.FromDays(0.5) == TimeSpan.FromHours(12) == TimeSpan.FromMinutes(720)
    assert TimeSpan.FromTicks(166667) == STEP


def test_parts_have_the_sign_of_the_whole():
    span = -TimeSpan(1, 2, 3, 4, 5)
    assert [span.Days, span.Hours, span.Minutes, span.Seconds] == [-1, -2, -3, -4]
    assert span.Milliseconds == -5 and span.Duration() == span.Negate() == +-span
    assert [str(span), str(STEP), TimeSpan().ToString()] == [
        "-1.02:03:04.0050000",
        "00:00:00.0166667",
        "00:00:00",
    ]


def test_arithmetic_and_order():
    assert STEP + STEP == STEP.Add(STEP) == TimeSpan(333334)
    assert STEP - STEP == STEP.Subtract(STEP) == TimeSpan.Zero
    assert TimeSpan.MinValue < STEP <= TimeSpan(STEP) and STEP.Equals(STEP) and STEP != 166667
    assert [TimeSpan.Compare(TimeSpan.Zero, STEP), STEP.CompareTo(None)] == [-1, 1]
    assert {STEP: 1}[TimeSpan(166667)] == 1 and TimeSpan(2**32 + 4).GetHashCode() == 5


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: TimeSpan.FromSeconds(NAN), ArgumentException),
        (lambda: TimeSpan.FromSeconds(INF), OverflowError),
        (lambda: TimeSpan.MaxValue + STEP, OverflowError),
        (lambda: -TimeSpan.MinValue, OverflowError),
        (lambda: TimeSpan(2**31 - 1, 0, 0, 0), ArgumentOutOfRangeException),
        (lambda: TimeSpan(1, 2), TypeError),
        (lambda: TimeSpan(0.5), TypeError),
        (lambda: TimeSpan.FromSeconds("1"), TypeError),
        (lambda: STEP + 1, TypeError),
        (lambda: GameTime(1.0, 0.016), TypeError),
    ],
)
def test_what_is_refused(call, error):
    with pytest.raises(error):
        call()


def test_game_time_takes_the_total_first():
    time = pickle.loads(pickle.dumps(GameTime(STEP + STEP, STEP)))
    assert (time.TotalGameTime.Ticks, time.ElapsedGameTime) == (333334, STEP)
    assert time.IsRunningSlowly is False and GameTime().TotalGameTime == TimeSpan.Zero
    assert pickle.loads(pickle.dumps(STEP, 0)) == STEP


def test_parse_reads_what_to_string_prints():
    for span in STEP, -TimeSpan(1, 2, 3, 4, 5), TimeSpan.MinValue, TimeSpan.MaxValue:
        assert TimeSpan.Parse(f" {span}\r\n") == span
    texts = ["6", "6:12", "6:12:14:45", "24:00:00"]
    assert [str(TimeSpan.Parse(text)) for text in texts] == [
        *("6.00:00:00", "06:12:00", "6.12:14:45", "24.00:00:00")
    ]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1.5", ValueError),
        ("", ValueError),
        (None, ArgumentNullException),
        ("0:60", OverflowError),
        ("0:0:1.12345678", OverflowError),
        ("10675199.23:00", OverflowError),
        pytest.param("9" * 5000, OverflowError, id="long"),
    ],
)
def test_what_parse_refuses(text, error):
    with pytest.raises(error):
        TimeSpan.Parse(text)
    assert TimeSpan.TryParse(text) == (False, TimeSpan.Zero)


def test_try_parse_fills_an_out():
    result = Out()
    assert TimeSpan.TryParse("0:0:0.0166667", result) and result.value == STEP
