"""The search, and each of its passes alone."""

from pathlib import Path

import pytest

from cna_math.sync import sync
from cna_math.sync._jit.build import Build
from cna_math.sync._jit.predictor import Predictor
from cna_math.sync._jit.switches import Kind, Setting, Switch
from cna_math.sync._search import misses, undecided
from cna_math.sync._search.clock import Clock
from cna_math.sync._search.diagnosis import Diagnosis
from cna_math.sync._search.fitter import Fitter
from cna_math.sync._search.misses import Error, Miss
from cna_math.sync._search.patching import Patcher
from cna_math.sync._search.runner import Runner
from cna_math.sync._search.scorer import Scorer, port_of
from cna_math.sync._search.simplifier import Simplifier
from cna_math.sync._search.undecided import Hunt
from cna_math.sync._trace.columns import Column

from originals import small_port, small_trace, study_of

ROUNDED = "a = {0}(dt / 7); self.X = {0}(a * 3 - dt)"


def files(folder, plain, original, **parts):
    (folder / "port.py").write_text(small_port(plain, **parts))
    return folder / "port.py", small_trace(small_port(original, **parts), folder)


def fit(folder, body, top="", **options):
    """Sync a body in which the original has `f32` at each `{0}`."""
    return sync(*files(folder, body.format(""), body.format("f32"), top=top), **options)


def scorer_of(folder, body, **parts):
    study = study_of(*files(folder, body.format(""), body.format("f32"), **parts))
    return Scorer(study, Runner(Clock(600)))


def in_memory(study, name):
    variable = next(each for each in study.program.variables if each.name == name)
    return Switch(Kind.STORAGE, variable, 1)


def texts(statements):
    return [each.routine.source.text(each.line) for each in statements]


@pytest.mark.parametrize("top", ["dice = Random(1)", "dice = Random(1); Game = lambda: 0"])
def test_a_static_random(tmp_path, top):
    synced = fit(tmp_path, ROUNDED.replace("dt / 7", "f32(dice.NextDouble()) * dt"), top)
    assert synced.ok and len(synced.departures) + synced.debug_build == 1


def test_a_game_that_cannot_be_pickled(tmp_path):
    assert fit(tmp_path, "self.f = lambda: 0\nif self.Frame > 200:\n    " + ROUNDED).ok


def test_a_double_that_the_trace_leaves_out(tmp_path):
    synced = fit(tmp_path, "self.Hidden += dt; self.X = f32(sin(self.Hidden))")
    assert synced.ok and synced.departures[0].endswith("Hidden is a double")
    assert "self.Hidden = double(self.Hidden + dt)" in synced.source
    (tmp_path / "port.py").write_bytes(synced.source.encode())
    assert sync(tmp_path / "port.py").diff == ""


def test_a_cast_that_the_game_does_not_have(tmp_path):
    synced = sync(
        *files(tmp_path, "self.X = f32(dt / 7) * 3 - dt", "self.X = f32(dt / 7 * 3 - dt)")
    )
    assert synced.ok and "self.X = f32(dt / 7 * 3 - dt)" in synced.source


def test_frames_that_were_held_back_are_fitted_if_they_miss(tmp_path):
    messages = []
    synced = fit(tmp_path, ROUNDED + " if self.Frame > 320 else 0.0", progress=messages.append)
    assert synced.ok and 0 < synced.unseen_frames < 80
    assert "of the steps that were held back, 0 differ" in messages


def test_a_rounding_that_no_switch_gives(tmp_path):
    synced = sync(*files(tmp_path, "self.X = dt / 7 * 3", "self.X = f32(dt * f32(3 / 7))"))
    (mismatch,) = synced.mismatches
    assert (mismatch.column, mismatch.is_logic, synced.ok) == ("X", False, False)
    assert mismatch.lines[0].text == "self.X = dt / 7 * 3"


def test_the_time_limit_leaves_the_best_port_so_far(tmp_path):
    synced = fit(tmp_path, ROUNDED, time_limit=0)
    assert synced.ran_out_of_time and not synced.ok and "self.X = f32(" in synced.source


def test_a_build_that_is_given_is_not_overruled(tmp_path):
    synced = fit(tmp_path, ROUNDED, compiler="mcs", debug_build=False)
    assert (synced.ok, synced.compiler, synced.debug_build) == (True, "mcs", False)
    assert synced.departures[0].endswith("a is rounded at every assignment")


def test_an_unknown_compiler_is_refused(tmp_path):
    with pytest.raises(ValueError, match="one of csc, roslyn, mcs, not 'gcc'"):
        fit(tmp_path, ROUNDED, compiler="gcc")


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("old = {}(self.V)\nself.V.X += dt\nself.X = old.X", "old = (self.V)"),
        ("self.Vs[0] = {}(self.V)\nself.V.X += dt\nself.X = self.Vs[0].X", "self.Vs[0] = (self.V)"),
        ("self.X = Twice({}(self.V))\nself.V.X += dt", "self.X = Twice((self.V))"),
    ],
)
def test_the_line_that_lacks_a_copy_is_found(tmp_path, body, line):
    start = "self.V = Vector2(); self.W = self.V; self.Vs = [Vector2()]"
    top = "def Twice(v):\n    v.X += 1\n    return v.X"
    paths = files(tmp_path, body.format(""), body.format("Vector2"), top=top, start=start)
    (mismatch,) = sync(*paths).mismatches
    assert mismatch.missing_copy.text == mismatch.lines[0].text == line


def test_a_miss_weighs_more_the_larger_it_is():
    sizes = [Miss(Column("X"), 1.0, each).weight for each in (1 + 2**-23, 1 + 2**-21, -1.0)]
    assert sizes[:2] == [1, 2] and sizes[2] > 10
    assert Miss(Column("N", "int"), 1, 2).weight == Miss(Column("X"), 1.0, float("nan")).weight


def test_a_gain_that_chance_could_give_is_no_gain():
    def errors(frames):
        return dict.fromkeys(frames, Error(1.0, ()))

    assert misses.is_better(errors(range(100)), errors(range(99)))
    assert not misses.is_better(errors(range(100)), errors(range(100, 195)))


def test_feeds_follow_values_through_locals_calls_and_hidden_fields(tmp_path):
    body = "a = dt * 3\nb = dt * 5\nself.X = Half(a) + self.Hidden\nself.Hidden = dt / 7"
    scorer = scorer_of(tmp_path, body, top="def Half(v):\n    return v / 2")
    feeds, frame = scorer.feeds, scorer.frames[5]
    feeding = texts(feeds.among(feeds.feeding(frame, frame.trace.fields[0])))
    assert {"a = dt * 3", "return v / 2", "self.Hidden = dt / 7"} < set(feeding)
    assert "b = dt * 5" not in feeding
    assert "self.Hidden = dt / 7" in texts(feeds.among(feeds.lasting))
    assert "a = dt * 3" not in texts(feeds.among(feeds.lasting))


WORLD = """
class Tile:
    made = 0
    def __init__(self, game):
        self.Game, self.Wear = game, 0
"""
WALK = """
tile = self.Level[self.Dice.Next(3)][0]
tile.Wear += 1
Tile.made += 1
self.Trail = [*self.Trail[-2:], tile]
self.X = f32(self.Trail[0].Wear + Tile.made + (self.Trail[0] is tile) + (tile.Game is self))
"""


def snapshots_of(folder, rows):
    level = f"[[Tile(self) for x in range(8)] for y in range({rows})]"
    start = f"self.Level, self.Dice, self.Trail = {level}, Random(1), []"
    scorer = scorer_of(folder, WALK, top=WORLD, start=start)
    version = scorer.study.version(Setting())
    return scorer, port_of(version), scorer.snapshots(version)


def test_snapshots_run_frames_in_any_order_and_leave_out_what_never_changes(tmp_path):
    sizes = []
    for rows in 40, 160:
        scorer, port, snapshots = snapshots_of(tmp_path, rows)
        frames = [scorer.frames[each] for each in (300, 7, 399, 8)]
        assert snapshots.errors(port, frames) == {}
        assert scorer.runner.errors(port, frames)
        sizes.append(snapshots._size)
    assert sizes[1] < 1.5 * sizes[0]


def test_snapshots_that_lack_some_state_are_not_used(tmp_path):
    top = "def counter():\n    n = [0]\n    return lambda: n.append(0) or len(n)\ncount = counter()"
    scorer = scorer_of(tmp_path, "self.X = f32(count())", top=top)
    assert scorer.snapshots(scorer.study.version(Setting())) is None


@pytest.mark.parametrize("when", ["True", "self.Frame > 200"], ids=["in order", "from snapshots"])
def test_an_estimate_tells_a_cause_from_a_bystander(tmp_path, when):
    body = f"b = dt / 9\nself.Frame += b > 1\nif {when}:\n    {ROUNDED}"
    scorer = scorer_of(tmp_path, body)
    study = scorer.study
    start = scorer.begin(study.version(Setting()))
    cause, bystander = (study.version(Setting([in_memory(study, each)])) for each in "ab")
    gain, share = scorer.estimate(start, cause)
    assert share == 1 and gain == pytest.approx(misses.total(start.errors), rel=0.2)
    assert scorer.estimate(start, bystander) is None


def test_a_near_miss_is_tried_before_single_switches(tmp_path, monkeypatch):
    body = "a = {0}(dt / 7)\nb = {0}(a / 3)\nc = {0}(b / 9)\nself.X = {0}(c * 189 - dt)"
    scorer, steps = scorer_of(tmp_path, body), []
    study = scorer.study
    near = tuple(in_memory(study, name) for name in "abc")
    monkeypatch.setattr(Predictor, "near_misses", lambda *_: [near])
    start = scorer.begin(study.version(Setting()))
    found = Fitter(scorer, [Build()], steps.append, Diagnosis(scorer, Build())).fit(start)
    assert (found.version.setting, found.errors, len(steps)) == (set(near), {}, 1)


def test_idle_switches_are_dropped_unless_they_were_stored(tmp_path):
    scorer = scorer_of(tmp_path, ROUNDED + "\nb = dt / 9\nc = dt / 5\nself.Frame += b > c")
    needed, idle, stored = (in_memory(scorer.study, name) for name in "abc")
    start = scorer.begin(scorer.study.version(Setting([needed, idle, stored])))
    simplifier = Simplifier(scorer, [Build()], Setting([stored]), lambda fit: None)
    assert simplifier.simplify(start).version.setting == {needed, stored}


def test_a_fine_switch_gives_way_to_its_cause(tmp_path):
    scorer = scorer_of(tmp_path, ROUNDED)
    cause = in_memory(scorer.study, "a")
    fine = Switch(Kind.ROUNDING, cause.subject.definitions[0], 1)
    start = scorer.begin(scorer.study.version(Setting([fine])))
    simplifier = Simplifier(scorer, [Build()], Setting(), lambda fit: None)
    assert not start.errors and simplifier.simplify(start).version.setting == {cause}


def test_the_hunt_keeps_what_no_frame_settles_or_it_has_no_work_left_for(tmp_path, monkeypatch):
    compared = [f"b{each} = dt / {each + 1}.5" for each in range(8)]
    tests = [f"self.Frame += b{each} > 1" for each in range(8)]
    lines = [line for pair in zip(compared, tests, strict=True) for line in pair]
    lines += ["a = dt / 7", "self.X = f32(a * 7 - dt) if self.Frame > 390 else 0.0"]
    scorer = scorer_of(tmp_path, "\n".join(lines))
    assert texts(Hunt(scorer, scorer.study.version(Setting())).undecided(600)) == compared
    monkeypatch.setattr(undecided, "_SPARE_WORK", 0)
    scorer.runner.frames_run = 0
    found = texts(Hunt(scorer, scorer.study.version(Setting())).undecided(600))
    assert set(found) >= set(compared) and scorer.runner.frames_run < 3 * len(scorer.frames)


DRAFT = """
from __future__ import annotations
class Base:
    def f(self):
        return 1
class Game(Base):
    __hidden = 10
    @property
    def g(self):
        def inner(a: Unknown):
            return a + 100
        return inner(super().f() + self.__hidden)
K = 1000
result = Game().g + K
"""


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [("+ 100", "+ 200", 1211), ("return 1", "return 2", 1112), ("K = 1000", "K = 0", 111)],
)
def test_a_patched_draft_computes_what_a_compiled_one_does(old, new, result):
    patcher = Patcher(Path("port.py"))
    patcher.compile(DRAFT)
    exec(patcher.compile(DRAFT.replace(old, new)), names := {"__name__": "port"})
    assert names["result"] == result


def test_every_call_of_a_setter_feeds_its_field(tmp_path):
    calls = [f"Add(self, dt * {each})" for each in (3, 5, 7)]
    scorer = scorer_of(tmp_path, "\n".join(calls), top="def Add(game, v):\n    game.X += v")
    feeds, frame = scorer.feeds, scorer.frames[5]
    assert set(calls) < set(texts(feeds.among(feeds.feeding(frame, frame.trace.fields[0]))))


BUSY = "".join(f"self.Hidden += dt * {each}\n" for each in (2, 4, 8, 16, 32, 64))
RARE = (
    "if self.Frame % 9 == 0:\n    a = {0}(dt / 7)\n    self.X = {0}(a * 3 - dt + 0 * self.Hidden)"
)


def test_the_prime_suspects_are_what_runs_in_the_wrong_frames(tmp_path):
    scorer = scorer_of(tmp_path, BUSY + RARE)
    prime = scorer.prime_suspects(scorer.begin(scorer.study.version(Setting())))
    assert texts(prime) == ["a = (dt / 7)", "self.X = (a * 3 - dt + 0 * self.Hidden)"]


def test_a_mistake_in_the_logic_ends_the_search_early_and_is_the_first_suspect(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(Fitter, "_step_among", None)
    original = BUSY + RARE.format("")
    (mismatch,) = sync(*files(tmp_path, original.replace("/ 7", "/ 8"), original)).mismatches
    assert mismatch.is_logic and mismatch.lines[0].text == "a = (dt / 8)"


def test_a_failure_is_reported_even_if_there_is_no_time_to_explain_it(tmp_path, monkeypatch):
    monkeypatch.setattr(Diagnosis, "_extremes", lambda self: self._scorer.runner.clock.check())
    synced = fit(tmp_path, ROUNDED, time_limit=0)
    assert synced.ran_out_of_time and [each.column for each in synced.mismatches] == ["X"]
