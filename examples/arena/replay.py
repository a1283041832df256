"""Replays a recorded game without a display, and says whether it ends in the same state.

That shows that the game is repeatable. It does not show that XNA would agree.
"""

import argparse
import json
import sys
from pathlib import Path

from world import Buttons, World


def save(path: Path, seed: int, frames: list[Buttons], world: World) -> None:
    """Write a recording, with one digit for each frame's buttons."""
    digits = "".join(str(buttons.value) for buttons in frames)
    recording = {"seed": seed, "hash": world.state_hash(), "buttons": digits}
    draft = path.with_name(f"{path.name}.tmp")
    draft.write_text(json.dumps(recording, indent=1) + "\n")
    draft.replace(path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", type=Path)
    parser.add_argument("--trace", action="store_true", help="print each frame's hash")
    options = parser.parse_args()
    try:
        recording = json.loads(options.recording.read_text("utf-8-sig"))
        world, expected = World(recording["seed"]), recording["hash"]
        frames = [Buttons(int(digit, 8)) for digit in recording["buttons"]]
    except (OSError, ValueError, KeyError, TypeError, OverflowError) as error:
        parser.error(f"{options.recording} is not a recording: {error}")
    for frame, buttons in enumerate(frames, 1):
        world.update(buttons)
        if options.trace:
            print(frame, world.state_hash())
    same = world.state_hash() == expected
    verdict = "as recorded" if same else f"but {expected} was recorded"
    print(f"{len(frames)} frames, {world.score} gems, state {world.state_hash()}, {verdict}")
    return 0 if same else 1


if __name__ == "__main__":
    sys.exit(main())
