"""The example game is repeatable. That does not show that XNA would agree."""

import json
import os

import pytest

from support import ROOT, python

ARENA = ROOT / "examples" / "arena"
PLAYER = """
import runpy, pygame
presses = iter([(pygame.KEYDOWN, pygame.K_UP), (pygame.KEYDOWN, pygame.K_LEFT),
                (pygame.KEYUP, pygame.K_UP), (pygame.KEYDOWN, pygame.K_ESCAPE)])
def events():
    pygame.time.wait(50)
    kind, key = next(presses)
    return [pygame.event.Event(kind, key=key)]
pygame.event.get = events
runpy.run_path("play.py", run_name="__main__")
"""


def test_ten_thousand_frames_replay_to_the_stored_hash():
    done = python(ARENA / "replay.py", ARENA / "demo.json")
    assert done.returncode == 0 and done.stdout.startswith("10000 frames")


def test_a_game_that_is_played_replays_unless_a_frame_changes(tmp_path):
    pytest.importorskip("pygame")
    path, screenless = tmp_path / "game.json", os.environ | {"SDL_VIDEODRIVER": "dummy"}
    played = python("-c", PLAYER, "--record", path, cwd=ARENA, env=screenless)
    assert played.returncode == 0, played.stderr
    recording = json.loads(path.read_text())
    assert set(recording["buttons"]) == set("451")
    assert python(ARENA / "replay.py", path).returncode == 0
    path.write_text(json.dumps(recording | {"buttons": "0" + recording["buttons"][1:]}))
    assert python(ARENA / "replay.py", path).returncode == 1
