"""A platformer's hero: whole-pixel movement with remainders, late and buffered jumps, blocks."""

from cna_math import Rectangle, Vector2, clr
from cna_math.clr import Math, f32

RunSpeed = 104.5
RunAccel = 830.0
AirControl = f32(0.62)
Gravity = 870.0
MaxFall = 233.0
JumpSpeed = -171.5
JumpBoost = f32(23.7)
LedgeGrace = f32(0.09)
BufferTime = f32(0.12)
HoldTime = f32(0.18)
RoomWidth = 160
RoomHeight = 130


class Game:
    def __init__(self):
        self.solids = [
            Rectangle(-20, 100, 80, 12),
            Rectangle(100, 100, 80, 12),
            Rectangle(24, 84, 14, 16),
            Rectangle(104, 62, 36, 8),
        ]
        self.Bounds = Rectangle(48, 70, 8, 12)
        self.Speed = Vector2()
        self.Remainder = Vector2()
        self.GraceTimer = 0.0
        self.BufferTimer = 0.0
        self.HoldTimer = 0.0
        self.Stride = 0.0
        self.Squash = 1.0
        self.OnGround = False
        self.JumpHeld = False
        self.Frame = 0
        self.Falls = 0

    def Update(self, dt, move, jump):
        self.OnGround = self.Blocked(0, 1)
        self.GraceTimer = LedgeGrace if self.OnGround else self.Approach(self.GraceTimer, 0.0, dt)
        self.BufferTimer = (
            BufferTime if jump and not self.JumpHeld else self.Approach(self.BufferTimer, 0.0, dt)
        )
        self.JumpHeld = jump

        control = 1.0 if self.OnGround else AirControl
        self.Speed.X = self.Approach(self.Speed.X, f32(move * RunSpeed), f32(RunAccel * control * dt))
        self.UpdateJump(dt, move)
        self.MoveX(f32(self.Speed.X * dt))
        self.MoveY(f32(self.Speed.Y * dt))

        self.Squash = self.Approach(self.Squash, 1.0, f32(f32(1.85) * dt))
        self.Stride = f32(self.Stride + Math.Abs(self.Speed.X) / RunSpeed * 11.0 * dt)
        self.Frame = clr.to_int32(self.Stride) % 6
        self.Bounds.X = (self.Bounds.X + RoomWidth) % RoomWidth
        if self.Bounds.Y > RoomHeight:
            self.Bounds = Rectangle(48, 50, 8, 12)
            self.Speed *= 0.3
            self.Falls += 1

    @staticmethod
    def Approach(value, target, step):
        return (
            Math.Min(f32(value + step), target)
            if value < target
            else Math.Max(f32(value - step), target)
        )

    def UpdateJump(self, dt, move):
        self.HoldTimer = f32(self.HoldTimer - dt) if self.JumpHeld else 0.0
        weight = f32(0.35) if self.HoldTimer > 0.0 else 1.0
        if not self.OnGround:
            self.Speed.Y = self.Approach(self.Speed.Y, MaxFall, f32(Gravity * weight * dt))
        if self.BufferTimer > 0.0 and self.GraceTimer > 0.0:
            self.Speed = Vector2(self.Speed.X + move * JumpBoost, JumpSpeed)
            self.BufferTimer = self.GraceTimer = 0.0
            self.HoldTimer = HoldTime

    def MoveX(self, amount):
        self.Remainder.X += amount
        pixels = clr.to_int32(Math.Round(self.Remainder.X))
        self.Remainder.X -= pixels
        step = -1 if pixels < 0 else 1
        while pixels != 0 and not self.Blocked(step, 0):
            self.Bounds.X += step
            pixels -= step
        if pixels != 0:
            self.Speed.X *= f32(-0.15)

    def MoveY(self, amount):
        total = self.Remainder.Y + amount
        pixels = clr.to_int32(Math.Round(total))
        self.Remainder.Y = total - pixels
        step = -1 if pixels < 0 else 1
        while pixels != 0 and not self.Blocked(0, step):
            self.Bounds.Y += step
            pixels -= step
        if self.Blocked(0, -1 if self.Speed.Y < 0.0 else 1) and self.Speed.Y != 0.0:
            self.Squash = f32(1.0 - f32(0.4) * Math.Abs(self.Speed.Y) / MaxFall)
            self.Speed.Y = self.Remainder.Y = 0.0

    def Blocked(self, dx, dy):
        probe = Rectangle(self.Bounds)
        probe.Offset(dx, dy)
        for i in range(len(self.solids)):
            if probe.Intersects(self.solids[i]):
                return True
        return False

# sync: marked for a Release build by csc
