"""Bat and ball: the paddle aims the ball at a wall of bricks, and each hit speeds it up."""

from cna_math import MathHelper, Vector2, clr
from cna_math.clr import Math, f32, wide

Columns = 4
Rows = 2
Width = 96.0
Height = 100.0
Radius = f32(2.4)
BrickWidth = 24.0
BrickHeight = 9.0
WallTop = 14.0
PaddleY = 90.0
PaddleReach = 21.5
PaddleSpeed = 135.0
ServeSpeed = 192.5
TopSpeed = 255.0


class Game:
    def __init__(self):
        self.Ball = Vector2(60.0, 70.0)
        self.Direction = Vector2(0.6, -0.8)
        self.Trail = Vector2()
        self.Speed = ServeSpeed
        self.PaddleX = 60.0
        self.PaddleVelocity = 0.0
        self.Broken = [False] * (Columns * Rows)
        self.BricksLeft = Columns * Rows
        self.Score = 0
        self.Misses = 0

    def Update(self, dt, stick, slowMotion):
        self.PaddleVelocity = MathHelper.Lerp(self.PaddleVelocity, stick * PaddleSpeed, 0.22)
        self.PaddleX = MathHelper.Clamp(
            self.PaddleX + self.PaddleVelocity * dt, PaddleReach, Width - PaddleReach
        )

        time = dt * f32(0.55) if slowMotion else dt
        self.Ball = Vector2(self.Ball + wide(self.Direction) * self.Speed * wide(time))
        self.BounceOffWalls()
        self.BreakBricks()
        if (
            self.Direction.Y > 0.0
            and self.Ball.Y + Radius > PaddleY
            and Math.Abs(self.Ball.X - self.PaddleX) < PaddleReach
        ):
            self.BounceOffPaddle()
        elif self.Ball.Y > Height:
            self.Serve()
        self.Trail = Vector2.Lerp(self.Trail, self.Ball, 14.0 * dt)

    @staticmethod
    def Mirror(value, edge):
        return edge - (value - edge)

    @staticmethod
    def BrickCentre(index):
        return Vector2(
            (index % Columns + 0.5) * BrickWidth,
            WallTop + (clr.idiv(index, Columns) + 0.5) * BrickHeight,
        )

    def BounceOffWalls(self):
        if self.Ball.X < Radius or self.Ball.X > f32(Width - Radius):
            self.Ball.X = self.Mirror(
                self.Ball.X, Radius if self.Ball.X < Radius else f32(Width - Radius)
            )
            self.Direction.X = -self.Direction.X
        if self.Ball.Y < Radius:
            self.Ball.Y = self.Mirror(self.Ball.Y, Radius)
            self.Direction = Vector2.Reflect(self.Direction, Vector2.UnitY)

    def BreakBricks(self):
        half = Vector2(BrickWidth, BrickHeight) / 2.0
        for i in range(len(self.Broken)):
            if self.Broken[i]:
                continue
            centre = self.BrickCentre(i)
            gap = self.Ball - Vector2.Clamp(self.Ball, centre - half, centre + half)
            if wide(gap.LengthSquared)() > f32(Radius * Radius):
                continue
            normal = Vector2.Normalize(gap - self.Direction * 0.4)
            self.Direction = Vector2.Reflect(self.Direction, normal)
            self.Speed = Math.Min(f32(self.Speed * f32(1.045) + f32(1.3)), TopSpeed)
            self.Score += clr.to_int32(self.Speed * f32(0.13))
            self.Broken[i] = True
            self.BricksLeft -= 1
            break

    def BounceOffPaddle(self):
        offset = (self.Ball.X - self.PaddleX) / PaddleReach
        aim = Vector2(offset * f32(0.9) + self.PaddleVelocity * f32(0.002), -1.0)
        self.Direction = Vector2(wide(Vector2.Lerp)(wide(Vector2.Reflect)(self.Direction, -Vector2.UnitY), aim, 0.65))
        self.Direction.Normalize()
        self.Ball.Y = PaddleY - Radius
        if self.BricksLeft <= 2:
            for i in range(len(self.Broken)):
                self.Broken[i] = False
            self.BricksLeft = len(self.Broken)

    def Serve(self):
        self.Misses += 1
        self.Ball = Vector2(self.PaddleX, PaddleY - 2.0 * Radius)
        self.Direction = Vector2.Normalize(Vector2(f32(0.3) + self.PaddleVelocity / 210.0, -1.0))
        self.Speed = f32((self.Speed + ServeSpeed * 2.0) / 3.0)

# sync: marked for a Release build by csc
