"""What the predictor does beyond the probes: its caches, and loops over lists."""

import random

import pytest

from cna_math.sync import sync
from cna_math.sync._jit.build import Build
from cna_math.sync._jit.predictor import Predictor
from cna_math.sync._jit.switches import Kind, Setting, Switch

from originals import GAMES, small_port, study_of


def test_a_switch_compiles_only_the_methods_that_it_bears_on(monkeypatch):
    study = study_of(GAMES["lander"] / "plain.py")
    (engine,) = (each for each in study.program.routines if each.name == "FireEngine")
    study.predictor.predict(Setting())
    imported, usual = [], Predictor._import
    monkeypatch.setattr(Predictor, "_import", lambda *all: imported.append(all[1]) or usual(*all))
    lightness = engine.variables["lightness"]
    study.predictor.predict(Setting({Switch(Kind.STORAGE, lightness)}))
    assert imported == []
    study.predictor.predict(Setting({Switch(Kind.DOUBLE, lightness)}))
    assert {each.name for each in imported} == {"FireEngine", "Update"}


@pytest.mark.parametrize("game", ["turret", pytest.param("salvage", marks=pytest.mark.slow)])
def test_what_is_kept_for_other_doubles_is_what_would_be_compiled(game):
    study = study_of(GAMES[game] / "plain.py")
    thorough = Predictor(study.program, study.runs, (), Build())
    thorough._retyped = lambda _: set(study.program.routines)
    numbers = [each for each in study.program.variables if type(each.sample) is float]
    for variable in random.Random(0).sample(numbers, 10):
        setting = Setting({Switch(Kind.DOUBLE, variable)})
        kept, anew = (each.predict(setting) for each in (study.predictor, thorough))
        assert kept.roundings.key == anew.roundings.key


SUM = """\
scale = dt / 7
total = 0.0
for item in self.Items:
    total += item * scale
self.X = total / 3
"""


def marked(body, folder):
    port = small_port(body, start="self.Items = [0.5, 0.25]")
    (folder / "port.py").write_text(port, newline="")
    return sync(folder / "port.py").source


def test_a_loop_over_an_array_makes_no_call(tmp_path):
    assert "narrow" not in marked(SUM, tmp_path)


def test_a_loop_over_a_list_makes_a_call_at_each_turn(tmp_path):
    source = marked(SUM + "self.Items.append(self.Items.pop(0))", tmp_path)
    assert "scale = narrow(dt / 7)" in source and "total = narrow(total + " in source


def test_what_outlives_a_loop_over_a_list_is_in_memory_however_often_it_is_used(tmp_path):
    uses = "self.Hidden = scale + 1\n" * 20
    body = SUM.replace("total = 0.0\n", f"total = 0.0\n{uses}") + "self.Items.clear()\n"
    assert "scale = dt / 7" in marked(body, tmp_path)
    assert "scale = narrow(dt / 7)" in marked(body.replace("total / 3", "scale"), tmp_path)


def test_a_float_with_a_register_is_rounded_at_each_turn_of_a_loop_over_a_list(tmp_path):
    body = "gap = 0.0\nfor item in self.Items:\n    if item > dt:\n        gap = item / 7\n"
    source = marked(body + "    self.X = gap / 3\n" * 4 + "self.Items.clear()", tmp_path)
    assert "in self.Items:\n            gap = narrow(gap)\n" in source
    assert "gap = item / 7" in source


@pytest.mark.parametrize(
    ("jump", "is_rounded"), [("pass", True), ("return", False), ("raise ValueError", True)]
)
def test_a_call_after_an_early_return_weighs_a_half(jump, is_rounded, tmp_path):
    body = f"gap = dt / 7\nself.X = gap / 3\nif dt > 5:\n    {jump}\n"
    source = marked(body + "self.Hidden = Math.Tan(dt) + Math.Tan(-dt)\nself.X = gap", tmp_path)
    assert ("gap = narrow(dt / 7)" in source) == is_rounded
