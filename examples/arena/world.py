"""The game's state and rules, written as a port of XNA code would be. It needs no display."""

import hashlib
from dataclasses import dataclass
from enum import IntFlag

from cna_math import (
    BoundingBox,
    BoundingSphere,
    Color,
    Curve,
    CurveKey,
    CurveLoopType,
    CurveTangent,
    MathHelper,
    Matrix,
    Vector3,
)
from cna_math.clr import Random, f32, wide
from cna_math.serialization import to_bytes

# A C# float literal is a float32, so each goes through `f32` unless it is exact.
STEP = f32(1 / 60)
TURN_RATE, DRAG, REBOUND = f32(2.8), f32(0.985), f32(0.8)
THRUST, CHASE = 22.0, 3.5
HALF_WIDTH = 24
PILLARS = [
    BoundingBox(Vector3(x - 1.5, 0, z - 1.5), Vector3(x + 1.5, 4, z + 1.5))
    for x in (-11, 11)
    for z in (-11, 11)
]
BOB = Curve(Keys=[CurveKey(0, 0.75), CurveKey(0.75, 1.5)], PostLoop=CurveLoopType.Oscillate)
BOB.ComputeTangents(CurveTangent.Flat)


class Buttons(IntFlag):
    LEFT = 1
    RIGHT = 2
    THRUST = 4


@dataclass
class Body:
    position: Vector3
    velocity: Vector3
    color: Color

    @property
    def bounds(self) -> BoundingSphere:
        return BoundingSphere(self.position, 1)

    def move(self, push: Vector3, strength: float) -> None:
        """Accelerate, drift, and bounce off the walls and pillars."""
        # Velocity += push * strength * dt;
        self.velocity = Vector3(self.velocity + wide(push) * strength * STEP)
        self.velocity *= DRAG
        previous = Vector3(self.position)
        # Position += Velocity * dt;
        self.position = Vector3(self.position + wide(self.velocity) * STEP)
        for wall in Vector3.UnitX, Vector3.UnitZ:
            if abs(Vector3.Dot(self.position, wall)) > HALF_WIDTH:
                self.bounce(previous, wall)
        for pillar in PILLARS:
            if pillar.Intersects(self.bounds):
                nearest = Vector3.Clamp(previous, pillar.Min, pillar.Max)
                self.bounce(previous, Vector3.Normalize(previous - nearest))

    def bounce(self, previous: Vector3, normal: Vector3) -> None:
        self.position = Vector3(previous)
        self.velocity = Vector3.Reflect(self.velocity, normal) * REBOUND


class World:
    """Collect the gems. Every third brings another drone, and a drone's touch costs a point."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.time, self.heading, self.score = 0.0, 0.0, 0
        self.ship = Body(Vector3.Up, Vector3.Zero, Color.White)
        self.camera = Vector3(0, 8, 12)
        self.gems = [self.spawn(Color.Gold) for _ in range(10)]
        self.drones = [self.spawn(Color.Crimson) for _ in range(2)]

    @property
    def facing(self) -> Matrix:
        return Matrix.CreateRotationY(self.heading)

    @property
    def view(self) -> Matrix:
        ahead = self.ship.position + self.facing.Forward * 5
        return Matrix.CreateLookAt(self.camera, ahead, Vector3.Up)

    def spawn(self, color: Color) -> Body:
        """Return a body that is clear of the pillars and well away from the ship."""
        while True:
            x, z = (self.random.Next(2 - HALF_WIDTH, HALF_WIDTH - 1) for _ in "xz")
            tint = Color.Lerp(color, Color.White, f32(self.random.NextDouble()) * 0.25)
            body = Body(Vector3(x, 1, z), Vector3.Zero, tint)
            is_clear = not any(pillar.Intersects(body.bounds) for pillar in PILLARS)
            if is_clear and Vector3.Distance(body.position, self.ship.position) > 10:
                return body

    def update(self, buttons: Buttons) -> None:
        """Advance by one fixed step."""
        self.time = f32(self.time + STEP)
        turn = (Buttons.LEFT in buttons) - (Buttons.RIGHT in buttons)
        self.heading = MathHelper.WrapAngle(self.heading + turn * TURN_RATE * STEP)
        self.ship.move(self.facing.Forward, THRUST if Buttons.THRUST in buttons else 0)
        behind = self.ship.position + Vector3.TransformNormal(Vector3(0, 7, 12), self.facing)
        self.camera = Vector3.Lerp(self.camera, behind, 6 * STEP)
        for index, gem in enumerate(self.gems):
            gem.position.Y = BOB.Evaluate(self.time + index * 0.25)
            if gem.bounds.Intersects(self.ship.bounds):
                self.gems[index] = self.spawn(Color.Gold)
                self.score += 1
        if len(self.drones) < 2 + self.score // 3:
            self.drones.append(self.spawn(Color.Crimson))
        for index, drone in enumerate(self.drones):
            drone.move(Vector3.Normalize(self.ship.position - drone.position), CHASE)
            if drone.bounds.Intersects(self.ship.bounds):
                self.drones[index] = self.spawn(Color.Crimson)
                self.score = max(self.score - 1, 0)

    def state_hash(self) -> str:
        """Return a digest of the bits of all that moves."""
        values: list[object] = [Vector3(self.time, self.heading, self.score), self.camera]
        for body in self.ship, *self.gems, *self.drones:
            values += [body.position, body.velocity, body.color]
        return hashlib.sha256(b"".join(map(to_bytes, values))).hexdigest()[:16]
