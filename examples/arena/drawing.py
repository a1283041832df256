"""Draws the world with pygame, as flat-shaded faces from far to near."""

from collections.abc import Iterator
from itertools import product

import pygame
from world import HALF_WIDTH, PILLARS, World

from cna_math import (
    BoundingFrustum,
    Color,
    MathHelper,
    Matrix,
    Plane,
    Vector3,
    Viewport,
)

Face = tuple[list[Vector3], Color]

SUN = Vector3.Normalize(Vector3(0.4, 1, 0.7))
TILE = 4
BOX_FACES = [(0, 1, 2, 3), (5, 4, 7, 6), (4, 0, 3, 7), (1, 5, 6, 2), (4, 5, 1, 0)]


def diamond(place: Matrix, color: Color) -> Iterator[Face]:
    for x, y, z in product((-1, 1), repeat=3):
        corners = Vector3(x, 0, 0), Vector3(0, y, 0), Vector3(0, 0, z)
        yield [Vector3.Transform(corner, place) for corner in corners], color


def floor() -> Iterator[Face]:
    for x, z in product(range(-HALF_WIDTH, HALF_WIDTH, TILE), repeat=2):
        corners = [(x, z), (x + TILE, z), (x + TILE, z + TILE), (x, z + TILE)]
        color = Color.DarkSlateGray if (x + z) // TILE % 2 else Color(58, 96, 96)
        yield [Vector3(across, 0, along) for across, along in corners], color


def solids(world: World) -> Iterator[Face]:
    for corners in (pillar.GetCorners() for pillar in PILLARS):
        yield from (([corners[i] for i in face], Color.LightSteelBlue) for face in BOX_FACES)
    spin = Matrix.CreateRotationY(2 * world.time)
    shapes = [(world.ship, Matrix.CreateScale(0.9, 0.35, 1.6) * world.facing)]
    shapes += [(gem, Matrix.CreateScale(0.5, 0.8, 0.5) * spin) for gem in world.gems]
    shapes += [(drone, Matrix.CreateRotationX(world.time) * spin) for drone in world.drones]
    for body, shape in shapes:
        yield from diamond(shape * Matrix.CreateTranslation(body.position), body.color)


def draw(screen: pygame.Surface, font: pygame.font.Font, world: World) -> None:
    viewport, view = Viewport(0, 0, *screen.get_size()), world.view
    lens = Matrix.CreatePerspectiveFieldOfView(MathHelper.PiOver4, viewport.AspectRatio, 1, 200)
    near = BoundingFrustum(view * lens).Near

    def distance(face: Face) -> float:
        return sum(Vector3.Distance(corner, world.camera) for corner in face[0]) / len(face[0])

    screen.fill(Color.CornflowerBlue)
    for corners, color in [*floor(), *sorted(solids(world), key=distance, reverse=True)]:
        if all(near.DotCoordinate(corner) < 0 for corner in corners):
            light = 0.55 + 0.45 * abs(Plane(*corners[:3]).DotNormal(SUN))
            pixels = [viewport.Project(each, lens, view, Matrix.Identity)[:2] for each in corners]
            pygame.draw.polygon(screen, color * light, pixels)
    caption = f"Gems: {world.score}      Arrow keys to fly, Esc to stop"
    screen.blit(font.render(caption, True, Color.White), (12, 10))
