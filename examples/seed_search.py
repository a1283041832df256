"""Finds a good game of breakout by a beam search, with the port compiled.

    python examples/seed_search.py [WIDTH]

Every quarter of a second, each of the best games so far is saved and played on with each position
of the stick. The whole search is one compiled function.
"""

import runpy
import sys
from pathlib import Path
from typing import Any

import numba
import numpy as np

from cna_math.clr import TimeSpan, f32
from cna_math.sync import compile_port

PORT = Path(__file__).parent / "games/breakout/synced.py"
STEP = f32(TimeSpan(166667).TotalSeconds)
STICKS = np.linspace(-1, 1, 9)
TURNS, FRAMES = 120, 15

Game = compile_port(PORT)


@numba.njit(parallel=True, cache=True)  # type: ignore[untyped-decorator]
def search(width: int) -> Any:
    """Return the best game's score, and its position of the stick in each turn."""
    beam, moves = [Game()], np.zeros((1, TURNS))
    for turn in range(TURNS):
        games = [saved.copy() for saved in beam for _ in STICKS]
        merits = np.empty(len(games))
        for place in numba.prange(len(games)):
            game = games[np.int64(place)]
            for _ in range(FRAMES):
                game.Update(STEP, STICKS[place % len(STICKS)], False)
            merits[place] = game.Score - 100 * game.Misses
        best = np.argsort(-merits)[:width]
        beam, moves = [games[place] for place in best], moves[best // len(STICKS)]
        moves[:, turn] = STICKS[best % len(STICKS)]
    return beam[0].Score, moves[0]


def main(width: int = 500) -> None:
    score, sticks = search(width)
    print(f"The best game of a beam of {width} scores {score} points.")
    game = runpy.run_path(str(PORT))["Game"]()
    for stick in sticks.repeat(FRAMES).tolist():
        game.Update(STEP, stick, False)
    print(f"With the same moves, the interpreted port scores {game.Score} points.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
