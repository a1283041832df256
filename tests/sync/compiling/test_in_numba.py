"""Compiled games inside a user's own compiled function."""

import copy
import re

import numpy as np
import pytest

from cna_math import GameTime, Vector2
from cna_math.clr import Random, TimeSpan

from originals import EXAMPLES
from support import python

STEP = 1 / 64


def play(game, seed):
    """It runs interpreted too, on the port itself."""
    game.random = Random(seed)
    game.Actors[0].Position = Vector2(seed, 1)
    for frame in range(200):
        game.Update(STEP, game.random.NextDouble() - 0.5, frame % 3 > 0)
    game.Actors[-1].Hurt(1)
    total = game.Score + game.Spawned + game.Phase.value + (game.Boss is None)
    for actor in game.Actors:
        total += actor.Position.X * actor.Health
    return total + len(game.Actors)


def test_games_are_made_stepped_copied_and_restored_under_prange(pair_of, numba):
    pair = pair_of("shooter")
    Game, compiled_play = pair.Game, numba.njit(play)

    @numba.njit(parallel=True)
    def search(count):
        totals, first = np.zeros((count, 3)), Game()
        for seed in numba.prange(count):
            game = copy.deepcopy(first)
            saved = game.copy()
            totals[seed, 0] = compiled_play(game, np.int64(seed))
            game.restore(saved)
            totals[seed, 1] = compiled_play(game, np.int64(seed))
            totals[seed, 2] = compiled_play(Game(), np.int64(seed))
        return totals

    assert search(6).tolist() == [[play(pair.interpreted(), seed)] * 3 for seed in range(6)]


def test_a_game_passes_between_python_and_compiled_code(pair_of, numba):
    pair = pair_of("shooter")

    @numba.njit
    def fork(game, steps, sticks, shots):
        game.run(steps, sticks, shots)
        return game, [game.copy()]

    game, plain, frames = pair.Game(), pair.interpreted(), list(pair.frames(50))
    game.Actors[0].Health = plain.Actors[0].Health = 50
    same, (twin,) = fork(game, *map(np.array, zip(*frames, strict=True)))
    for arguments in frames:
        plain.Update(*arguments)
    assert same is game
    assert pair.shown(game) == pair.shown(plain)
    pair.hold(twin, plain, frames)


def test_a_game_time_can_be_made_for_a_frame(pair_of, numba):
    def run(game):
        for frame in range(50):
            game.Update(GameTime(TimeSpan(frame * 166667), TimeSpan(166667)), Vector2(0.3, 0.5))
        return game.Left.TotalSeconds, game.Fade.Evaluate(0.7), game.Height

    pair = pair_of("clock")
    assert numba.njit(run)(pair.Game()) == run(pair.interpreted())


def test_what_may_have_moved_is_not_read(pair_of, numba):
    @numba.njit
    def read(game, place):
        actor = game.Actors[place]
        game.Update(STEP, 0.0, False)
        return actor.Id

    for place, exception in (0, ReferenceError), (9, IndexError):
        with pytest.raises(exception):
            read(pair_of("shooter").Game(), place)


def set_a_copy(game):
    game.Gauge.Level = 1.0


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (set_a_copy, "this struct is a copy"),
        (lambda game: game.Update(STEP, Vector2(), True), "annotate the parameter"),
        (lambda game: game.Typo, "has no `Typo`"),
    ],
)
def test_a_use_that_cannot_work_is_refused(pair_of, numba, function, advice):
    with pytest.raises(numba.TypingError, match=advice):
        numba.njit(function)(pair_of("structs").Game())


@pytest.mark.slow
def test_a_users_cache_notices_a_change_in_a_module_of_the_port(small, tmp_path):
    small("self.N += Step", "self.N = 0", "from rules import Step")
    (tmp_path / "search.py").write_text(
        "import numba, cna_math.sync\n"
        "Game = cna_math.sync.compile_port('port.py')\n"
        "@numba.njit(cache=True)\n"
        "def play():\n"
        "    game = Game()\n"
        "    game.Update(0.0, 0.0, False)\n"
        "    return game.N\n"
        "print(play(), len(play.stats.cache_hits))\n"
    )
    for step, hits in (1, 0), (1, 1), (2, 0):
        (tmp_path / "rules.py").write_text(f"Step = {step}")
        assert python("search.py", cwd=tmp_path).stdout == f"{step} {hits}\n"


@pytest.mark.slow
def test_the_search_example():
    done = python("-W", "error", EXAMPLES.parent / "seed_search.py", 20)
    assert done.returncode == 0, done.stderr
    scores = re.findall(r"(\d+) points", done.stdout)
    assert len(scores) == 2
    assert scores[0] == scores[1] != "0"
