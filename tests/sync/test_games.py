"""Whole games, whose traces come from the x87 JIT. Each is fitted on one and judged on another."""

import random
import re
from functools import cache

import pytest

from cna_math.sync import replay, sync

from originals import EXAMPLES, GAMES, first_miss, made_up, record, start_of, study_of
from support import some_slow

NEED_A_TRACE = ["turret"]  # its port does not say which numbers are doubles
CHECKED_IN = [name for name, folder in GAMES.items() if folder.parent == EXAMPLES]
SOUND = [name for name in GAMES if name != "patrol"]


def games(names, quick=("lander",)):
    return pytest.mark.parametrize("name", some_slow(names, quick))


@cache
def fitted(name):
    return sync(GAMES[name] / "plain.py", GAMES[name] / "trace.txt.xz", time_limit=60)


def is_exact(source, name, folder, trace="other.txt.xz"):
    return first_miss(source, GAMES[name] / trace, folder) is None


@games([name for name in SOUND if name not in NEED_A_TRACE], ["lander", "drones", "slide"])
def test_the_rules_alone_make_it_exact(name, tmp_path):
    assert not replay(GAMES[name] / "plain.py", GAMES[name] / "other.txt.xz").ok
    assert is_exact(sync(GAMES[name] / "plain.py").source, name, tmp_path)


@games(SOUND, ["lander", "bubbles", "sonar"])
def test_fitted_on_one_trace_it_is_exact_on_the_other(name, tmp_path):
    assert fitted(name).ok and not fitted(name).ran_out_of_time
    assert is_exact(fitted(name).source, name, tmp_path)


@games(CHECKED_IN)
def test_the_checked_in_port_is_what_sync_gives(name):
    assert fitted(name).source == (GAMES[name] / "synced.py").read_text("utf-8")


@games(["bubbles", "drones", "flak", "lander", "rope", "tether", "turret"], ["lander", "bubbles"])
def test_syncing_again_changes_nothing(name, tmp_path):
    (tmp_path / "port.py").write_bytes(fitted(name).modules[0].after)
    start = start_of(GAMES[name] / "trace.txt.xz", 300, tmp_path)
    for traces in [], [start]:
        again = sync(tmp_path / "port.py", *traces)
        assert (again.ok, again.diff, again.notes) == (True, "", ())


@games(["kart", "rope"], [])
def test_a_debug_build_is_exact_when_sync_is_told_of_it(name, tmp_path):
    synced = sync(GAMES[name] / "plain.py", debug_build=True)
    assert is_exact(synced.source, name, tmp_path, "debug.other.txt.xz")


@games(["kart", "rope"], ["kart"])
def test_a_trace_shows_a_debug_build(name, tmp_path):
    start = start_of(GAMES[name] / "debug.trace.txt.xz", 300, tmp_path)
    synced = sync(GAMES[name] / "plain.py", start)
    assert (synced.ok, synced.debug_build, synced.departures) == (True, True, ())
    assert is_exact(synced.source, name, tmp_path, "debug.other.txt.xz")


@pytest.mark.slow
def test_a_trace_shows_doubles():
    assert [each.split(": ")[1] for each in fitted("turret").departures] == [
        "ReloadTime is a double",
        "frequency is a double",
    ]
    assert "self.Clock: double = 0.0" in fitted("turret").source
    assert fitted("turret").unseen_frames == 500


@pytest.mark.slow
def test_a_trace_corrects_what_the_rules_alone_wrote(tmp_path):
    (tmp_path / "port.py").write_bytes(sync(GAMES["turret"] / "plain.py").source.encode())
    synced = sync(tmp_path / "port.py", GAMES["turret"] / "trace.txt.xz")
    assert synced.ok and is_exact(synced.source, "turret", tmp_path)


STYLES = {
    "clr's functions": [(r"Math\.(Sin|Cos|Sqrt)\(", lambda m: f"clr.{m[1].lower()}(")],
    "builtins": [(r"Math\.(Min|Max|Abs)", lambda m: m[1].lower()), (r"clr\.to_int32", "int")],
    "imports": [(r"^from cna_math\.clr import .*", r"from cna_math import clr\n\g<0>, f32")],
    "spelled out": [(r"^( +)(self\.\w+) ([-+*])= (.*)$", r"\1\2 = \2 \3 (\4)")],
    "annotated": [(r"^([A-Z]\w*) = ([-\d.]+\.\d+)$", r"\1: float = \2"), (r"dt\):", "dt: float):")],
    "class methods": [(r"@staticmethod(\s+def \w+\()", r"@classmethod\1cls, ")],
}


@games(["breakout", "lander", "missiles"])
def test_the_style_of_a_port_does_not_matter(name, tmp_path):
    text = (GAMES[name] / "plain.py").read_text("utf-8")
    for pattern, replacement in (each for style in STYLES.values() for each in style):
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    (tmp_path / "plain.py").write_bytes(text.encode())
    assert is_exact(sync(tmp_path / "plain.py").source, name, tmp_path)


@games(["lander", "runner"], [])
def test_an_original_that_departs_from_the_rules_is_fitted(name, tmp_path):
    plain, inputs = GAMES[name] / "plain.py", GAMES[name] / "trace.txt.xz"
    truth = made_up(study_of(plain, inputs), 5, random.Random(3))
    trace = record(truth, inputs, tmp_path / "trace.txt")
    synced = sync(plain, trace, debug_build=False)
    assert 0 < len(synced.departures) <= 5
    assert synced.ok and first_miss(synced.source, trace, tmp_path) is None
