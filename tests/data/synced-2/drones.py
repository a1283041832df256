"""Drones share one small helper, which is called both inside and outside a loop."""

from cna_math import Vector2
from cna_math.clr import f32, wide


class Drone:
    def __init__(self):
        self.Position = Vector2()
        self.Velocity = Vector2()

    def Move(self, dt):
        self.Position += self.Velocity * dt

    # Sync's copy of Move (1a75), for calls that round otherwise. Edit Move alone.
    def Move_2(self, dt):
        self.Position = Vector2(self.Position + wide(self.Velocity) * dt)


class Game:
    def __init__(self):
        self.Leader = Drone()
        self.Wing = [None] * 3
        for i in range(3):
            self.Wing[i] = Drone()

    def Update(self, dt, x, y, boost):
        self.Leader.Velocity += Vector2(x, y) * (0.31 if boost else 0.17)
        self.Leader.Velocity *= 0.97
        self.Leader.Move_2(dt)
        for i in range(3):
            drone = self.Wing[i]
            drone.Velocity = (self.Leader.Position - drone.Position) * (f32(1.3) + i)
            drone.Move(dt * f32(0.9))

# sync: marked for a Release build by csc
