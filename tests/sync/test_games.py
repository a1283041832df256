"""The example games, whose traces come from the x87 JIT."""

import random
import re
from functools import cache

import pytest
from sync_games import GAMES
from sync_methods import outcome, recordings
from sync_trials import original, record

from cna_math.sync import replay, sync
from cna_math.sync._jit.build import Build
from cna_math.sync._replay.port import Port
from cna_math.sync._search.study import Study
from cna_math.sync._trace.reader import Trace

BY_THE_RULES = ["breakout", "glider", "kart", "lander", "marbles", "missiles", "runner"]
CHECKED_IN = sorted(path.parent.name for path in GAMES.glob("*/synced.py"))


@cache
def fitted(name):
    return sync(GAMES / name / "plain.py", GAMES / name / "trace.txt.xz")


def is_exact(source, name, folder):
    (folder / "port.py").write_bytes(source.encode())
    return replay(folder / "port.py", GAMES / name / "other.txt.xz").ok


@pytest.mark.parametrize("name", BY_THE_RULES)
def test_the_rules_alone_make_it_exact(name, tmp_path):
    assert not replay(GAMES / name / "plain.py", GAMES / name / "other.txt.xz").ok
    assert is_exact(sync(GAMES / name / "plain.py").source, name, tmp_path)


@pytest.mark.parametrize("name", CHECKED_IN)
def test_the_checked_in_port_is_what_sync_gives_and_is_exact_on_another_run(name, tmp_path):
    assert fitted(name).ok
    assert fitted(name).source == (GAMES / name / "synced.py").read_text("utf-8")
    assert is_exact(fitted(name).source, name, tmp_path)


@pytest.mark.parametrize("traces", [[], ["trace.txt.xz"]], ids=["alone", "traced"])
@pytest.mark.parametrize("name", CHECKED_IN)
def test_syncing_again_changes_nothing(name, traces):
    again = sync(GAMES / name / "synced.py", *(GAMES / name / each for each in traces))
    assert again.ok and again.diff == ""


def test_a_trace_shows_doubles():
    assert [each.split(": ")[1] for each in fitted("turret").departures] == [
        "ReloadTime is a double",
        "frequency is a double",
    ]
    assert "self.Clock: double = 0.0" in fitted("turret").source
    assert fitted("turret").unseen_frames == 500


def test_a_trace_corrects_what_the_rules_alone_wrote(tmp_path):
    (tmp_path / "port.py").write_bytes(sync(GAMES / "turret" / "plain.py").source.encode())
    synced = sync(tmp_path / "port.py", GAMES / "turret" / "trace.txt.xz")
    assert synced.ok and is_exact(synced.source, "turret", tmp_path)


def test_an_edited_line_is_marked_again(tmp_path):
    synced = (GAMES / "rope" / "synced.py").read_text("utf-8")
    edited = synced.replace("f32(self.Tension * f32(0.9) + stretch * f32(0.1))", "SUM")
    edited = edited.replace("SUM", "self.Tension * 0.9 + stretch * 0.1")
    (tmp_path / "port.py").write_bytes(edited.encode())
    assert edited != synced == sync(tmp_path / "port.py").source


STYLES = {
    "Math": [(r"clr\.(sin|cos|sqrt)\(", lambda m: f"clr.Math.{m[1].title()}(")],
    "builtins": [(r"clr\.math_(min|max)", r"\1"), (r"clr\.to_int32", "int")],
    "spelled out": [(r"^( +)(self\.\w+) ([-+*])= (.*)$", r"\1\2 = \2 \3 (\4)")],
    "annotated": [(r"^([A-Z]\w*) = ([-\d.]+\.\d+)$", r"\1: float = \2"), (r"dt\):", "dt: float):")],
    "class methods": [(r"@staticmethod(\s+def \w+\()", r"@classmethod\1cls, ")],
}


@pytest.mark.parametrize("name", ["breakout", "lander", "missiles"])
def test_the_style_of_a_port_does_not_matter(name, tmp_path):
    text = (GAMES / name / "plain.py").read_text("utf-8")
    for pattern, replacement in (each for style in STYLES.values() for each in style):
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    (tmp_path / "plain.py").write_bytes(text.encode())
    assert is_exact(sync(tmp_path / "plain.py").source, name, tmp_path)


@pytest.mark.parametrize(("name", "seed"), [("lander", 3), ("runner", 4)])
def test_an_original_that_departs_from_the_rules_is_fitted(name, seed, tmp_path):
    plain, inputs = GAMES / name / "plain.py", Trace(GAMES / name / "trace.txt.xz")
    truth = original(Study(Port(plain), [inputs], Build()), 5, random.Random(seed))
    record(truth, inputs, tmp_path / "trace.txt")
    synced = sync(plain, tmp_path / "trace.txt")
    (tmp_path / "port.py").write_bytes(synced.source.encode())
    assert 0 < len(synced.departures) <= 5
    assert synced.ok and replay(tmp_path / "port.py", tmp_path / "trace.txt").ok


@pytest.mark.parametrize(
    "recording", recordings("methods.txt")[::7], ids=lambda each: each.body[:30]
)
def test_a_recorded_method_is_synced(recording, tmp_path):
    assert outcome(recording, tmp_path) != "more"
