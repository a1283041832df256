"""A compiled game as Python meets it: frames, fields, save states, the cache and the command."""

import copy
import os
import pickle
from pathlib import Path

import numpy as np
import pytest

from cna_math import Vector2
from cna_math.sync import PortError, compile_port
from cna_math.sync._compile.machine import linking

from originals import GAMES, start_of
from support import python


@pytest.fixture
def shooter(pair_of):
    return pair_of("shooter")


def played(pair, count=60):
    games = pair.Game(), pair.interpreted()
    pair.hold(*games, pair.frames(count))
    return games


@pytest.mark.parametrize("column", [list, np.array])
def test_run_is_update_for_each_item(shooter, column):
    game, (_, plain) = shooter.Game(), played(shooter)
    game.run(*map(column, zip(*shooter.frames(60), strict=True)))
    game.run([], [], [])
    assert shooter.shown(game) == shooter.shown(plain)


def test_run_takes_vectors_as_values_or_as_rows(pair_of):
    pair = pair_of("clock")
    times, sticks = zip(*pair.frames(60), strict=True)
    for column in sticks, np.array([tuple(each) for each in sticks]):
        game = pair.Game()
        game.run(times, column)
        assert pair.shown(game) == pair.shown(played(pair)[1])


def test_wrong_arguments_run_no_frame(shooter):
    game = shooter.Game()
    with pytest.raises(ValueError, match="of one length"):
        game.run([1.0], [1.0], [])
    with pytest.raises(TypeError, match="a column for each argument of Update: dt, x, fire"):
        game.run([1.0])
    with pytest.raises(TypeError, match="`x: Vector2`"):
        game.run([1.0, 1.0], [1.0, Vector2()], [True, True])
    with pytest.raises(TypeError, match="`fire: float`"):
        game.Update(1.0, 1.0, 0.5)
    with pytest.raises(TypeError, match="fire"):
        game.Update(1.0, 1.0)
    assert shooter.shown(game) == shooter.shown(shooter.Game())
    game.Update(0.0, fire=np.True_, x=1)
    assert game.Fire is True


def test_fields_are_set_as_in_the_port(shooter):
    games = played(shooter)
    for game in games:
        game.Score = 100
        game.Actors[0].Position = Vector2(5, 6)
        game.Actors[-1].Hurt()
        game.Actors.append(copy.copy(game.Actors[0]))
        game.Actors[-1].speed = Vector2(-5, 6)
        game.random.Next()
    shooter.hold(*games, shooter.frames(30, seed=1))


def test_structs_are_changed_in_place_as_in_the_port(pair_of):
    pair = pair_of("structs")
    games = played(pair, 9)
    for game in games:
        game.Drift.X = 3
        game.Box.Min.Y = -2
        game.Gauge.Last.Position.X = 8
    pair.hold(*games, pair.frames(9))


def test_a_value_that_a_field_cannot_hold_is_refused(shooter):
    game = shooter.Game()
    for name, value in ("Score", 1.5), ("Score", None), ("Actors", [1]), ("Boss", game):
        with pytest.raises(TypeError, match=f"Game.{name}.* cannot hold"):
            setattr(game, name, value)
    with pytest.raises(OverflowError, match="over 64 bits"):
        game.Score = 2**63
    game.Actors[0].Id = "one"
    with pytest.raises(TypeError, match=r"Drifter\.Id cannot hold"):
        game.Update(0.0, 0.0, False)
    game.Actors[0].Id = 1
    shooter.hold(game, shooter.interpreted(), shooter.frames(9))


def test_an_object_that_is_held_stays_the_games_while_memory_moves(shooter):
    game, plain = shooter.Game(), shooter.interpreted()
    held = [(each.Actors, each.Actors[0]) for each in (game, plain)]
    for arguments in shooter.frames(600):
        game.Update(*arguments)
        plain.Update(*arguments)
    assert held[0][0] is game.Actors
    assert len(held[0][0]) == len(held[1][0])
    assert (held[0][1].Position, held[0][1].Age) == (held[1][1].Position, held[1][1].Age)


def test_each_game_has_its_own_static_fields(shooter):
    (game, plain), other = played(shooter), shooter.Game()
    assert (game.Spawned, other.Spawned, game.Spawned) == (plain.Spawned, 0, plain.Spawned)
    assert plain.Spawned


def test_the_constructor_takes_its_arguments(shooter):
    shooter.hold(shooter.Game(seed=77), shooter.interpreted(77), shooter.frames(60))


def test_a_constructor_cannot_change_what_was_compiled_as_a_constant(small):
    top = "    Size = 1\n    def __init__(self, size=1): Game.Size, self.N = size, 0"
    cls = compile_port(small("self.N += Game.Size", top=top))
    with pytest.raises(TypeError, match="`Size` was compiled as the constant 1"):
        cls(2)
    with pytest.raises(AttributeError, match="belongs to the class"):
        cls().Size = 2


def restored(game):
    other = type(game)()
    other.restore(game)
    return other


@pytest.mark.parametrize("name", ["shooter", "structs", "clock"])
@pytest.mark.parametrize("save", [copy.deepcopy, restored, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_save_state_goes_on_by_itself(pair_of, name, save):
    pair = pair_of(name)
    game, plain = played(pair, 30)
    game.moves = [1]
    saved = save(game)
    game.moves.clear()
    assert saved.moves == [1]
    game.run(*zip(*pair.frames(30, seed=5), strict=True))
    pair.hold(saved, plain, pair.frames(30, seed=1))


def test_a_pickle_of_version_1_opens(shooter):
    """Its port is not where it was, so it takes the one of that name that has been compiled."""
    game = pickle.loads(Path(__file__).with_name("shooter-1.pickle").read_bytes())
    shooter.hold(game, played(shooter)[1], shooter.frames(9))


@pytest.mark.slow
def test_a_pickle_opens_in_another_process(shooter, tmp_path):
    game, plain = played(shooter)
    (tmp_path / "save").write_bytes(pickle.dumps(game))
    done = python(
        "-c",
        f"import pickle; print(pickle.load(open({str(tmp_path / 'save')!r}, 'rb')).random.Next())",
    )
    assert done.stdout == f"{plain.random.Next()}\n", done.stderr


def test_the_cache_serves_only_the_same_code(small, monkeypatch, tmp_path):
    builds, build = [], linking.build
    monkeypatch.setattr(linking, "build", lambda *a, **k: builds.append(1) or build(*a, **k))

    def result(step):
        path = small("self.N += Step", "self.N = 0", f"Step = {step}")
        os.utime(path, (0, 0))
        game = compile_port(path)()
        game.Update(0, 0, 0)
        return game.N, len(builds)

    assert [result(step) for step in (1, 1, 2, 2)] == [(1, 1), (1, 1), (2, 2), (2, 2)]
    (cached,) = small("pass").parent.glob("__pycache__/*.compiled")
    cached.write_bytes(cached.read_bytes()[:-99])
    assert result(2) == (2, 3)

    (home := tmp_path / "cna_math" / "_numba").mkdir(parents=True)
    monkeypatch.setattr(linking, "_toolchain", linking._toolchain.__wrapped__)
    monkeypatch.setattr(linking.cna_math, "__file__", str(home.parent / "__init__.py"))
    assert [result(2), result(2)] == [(2, 4), (2, 4)]
    (home / "formula.py").write_text("changed")
    assert result(2) == (2, 5)
    monkeypatch.setattr(linking.cna_math, "__version__", "99")
    assert result(2) == (2, 6)


def test_a_port_that_fails_to_load_is_reported(small):
    with pytest.raises(PortError, match=r"line 5.*ZeroDivisionError"):
        compile_port(small("pass", "1 / 0"))
    with pytest.raises(PortError, match="has no class World"):
        compile_port(small("pass"), class_name="World")


def test_replay_holds_the_compiled_game_to_a_trace(tmp_path, capsys):
    from cna_math._cli import main

    trace = start_of(GAMES["lander"] / "trace.txt.xz", 50, tmp_path)
    for name, status in ("synced.py", 0), ("plain.py", 1):
        (tmp_path / name).write_bytes((GAMES["lander"] / name).read_bytes())
        reports = []
        for options in [], ["--compiled"]:
            assert main(["replay", str(tmp_path / name), str(trace), *options]) == status
            reports.append(capsys.readouterr().out)
        assert reports[0] == reports[1]
    assert main(["replay", str(GAMES["patrol"] / "plain.py"), str(trace), "--compiled"]) == 2
    assert "share one struct" in capsys.readouterr().err
