"""A small game on pygame-ce: fly with the arrow keys, collect gems and dodge drones."""

import argparse
from pathlib import Path

import pygame
from drawing import draw
from replay import save
from world import STEP, Buttons, World

KEYS = {pygame.K_LEFT: Buttons.LEFT, pygame.K_RIGHT: Buttons.RIGHT, pygame.K_UP: Buttons.THRUST}


def play(world: World) -> list[Buttons]:
    """Run until the player stops, and return each frame's buttons."""
    screen = pygame.display.set_mode((800, 400))
    pygame.display.set_caption("Arena")
    font, clock = pygame.font.Font(None, 26), pygame.time.Clock()
    frames: list[Buttons] = []
    held, owed = Buttons(0), 0.0
    while True:
        for event in pygame.event.get():
            key = getattr(event, "key", None)
            if event.type == pygame.QUIT or key == pygame.K_ESCAPE:
                return frames
            if key in KEYS:
                held = held | KEYS[key] if event.type == pygame.KEYDOWN else held & ~KEYS[key]
        owed = min(owed + clock.tick(60) / 1000, 0.5)
        while owed >= STEP:  # XNA's fixed step: a slow frame makes more updates, not longer ones
            world.update(held)
            frames.append(held)
            owed -= STEP
        draw(screen, font, world)
        pygame.display.flip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the input, for replay.py")
    options = parser.parse_args()
    pygame.display.init()
    pygame.font.init()
    world = World(options.seed)
    frames = play(world)
    pygame.quit()
    if options.record:
        save(options.record, options.seed, frames, world)


if __name__ == "__main__":
    main()
