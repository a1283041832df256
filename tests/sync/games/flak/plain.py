"""A flak gun fires shells at a drifting blimp.

Shells come and go, so a trace can hold only their count.
"""

from cna_math import Vector2, clr


@clr.struct
class Air:
    def __init__(self):
        self.X = 0.0
        self.Y = 0.0


class Shell:
    def __init__(self):
        self.Position = Vector2()
        self.Velocity = Vector2()
        self.Fuse = 0.0

    def Fly(self, dt, wind):
        air = Air()
        air.X = wind * 6.5 - self.Velocity.X
        air.Y = -self.Velocity.Y * 1.07
        self.Velocity.X += air.X * 0.83 * dt
        self.Velocity.Y += (air.Y * 0.83 - 9.81) * dt
        self.Position.X += self.Velocity.X * dt
        self.Position.Y += self.Velocity.Y * dt
        self.Fuse -= dt


class Game:
    def __init__(self):
        self.Position = Vector2(3.0, 20.0)
        self.Velocity = Vector2()
        self.Shield = 100.0
        self.Hits = 0
        self.Shells = []
        self.reload = 0

    def Update(self, dt, aim, wind, fire):
        self.reload -= 1
        if fire and self.reload <= 0:
            fresh = Shell()
            fresh.Velocity = Vector2(aim * 17.0, 41.0)
            fresh.Fuse = 0.93 + aim * 0.2
            self.Shells.append(fresh)
            self.reload = 9
        for i in range(len(self.Shells) - 1, -1, -1):
            shell = self.Shells[i]
            shell.Fly(dt, wind)
            if shell.Fuse <= 0.0:
                self.Burst(shell.Position)
                del self.Shells[i]
        self.Velocity.X += (3.0 - self.Position.X - self.Velocity.X) * dt
        self.Velocity.Y += (20.0 - self.Position.Y - self.Velocity.Y) * dt
        self.Position += self.Velocity * dt

    def Burst(self, at):
        away = self.Position - at
        push = 9.0 / (1.0 + away.LengthSquared())
        self.Velocity += away * push
        self.Shield -= push
        self.Hits += 1
