"""A lunar lander: turn, burn fuel against gravity and touch down gently to refuel."""

from cna_math import Vector2, clr
from cna_math.clr import Math, f32, narrow, wide

Gravity = f32(112.4)
EnginePower = 198.5
TurnPower = f32(7.3)
SpinDamping = f32(3.1)
Stabiliser = f32(4.6)
TankSize = 30.0
BurnRate = f32(44.7)
RefuelRate = 62.5
WorldWidth = 32.0
GroundLevel = 120.0
SafeSpeed = 61.0
SafeAngle = f32(0.6)


class Game:
    def __init__(self):
        self.Position = Vector2(20.0, 100.0)
        self.Velocity = Vector2()
        self.Angle = 0.0
        self.Spin = 0.0
        self.Throttle = 0.0
        self.Fuel = TankSize
        self.Landed = False
        self.Score = 0
        self.Crashes = 0

    def Update(self, dt, turn, burn):
        self.Throttle = f32(self.Ease(self.Throttle, 1.0 if burn and self.Fuel > 0.0 else 0.0, f32(9.5 * dt)))
        if self.Landed:
            self.Refuel(turn, dt)
            return
        self.Steer(turn, dt)
        self.FireEngine(dt)
        self.Fall(dt)
        if self.Position.Y >= self.GroundHeight(self.Position.X):
            self.TouchDown()

    @staticmethod
    def Ease(value, target, amount):
        return value + (target - value) * amount

    @staticmethod
    def GroundHeight(x):
        return GroundLevel + f32(Math.Sin(x * f32(0.196))) * 3.5

    def Nose(self):
        return Vector2(f32(Math.Sin(self.Angle)), -f32(Math.Cos(self.Angle)))

    def Steer(self, turn, dt):
        self.Spin = f32(self.Spin + (turn * TurnPower - self.Angle * Stabiliser) * dt)
        self.Spin = f32(self.Spin * (1.0 - SpinDamping * dt))
        self.Angle = f32(self.Angle + self.Spin * dt)

    def FireEngine(self, dt):
        lightness = narrow(f32(1.2) - f32(0.2) * self.Fuel / TankSize)
        self.Velocity = Vector2(self.Velocity + wide(self.Nose()) * (EnginePower * self.Throttle * lightness) * dt)
        self.Fuel = Math.Max(f32(self.Fuel - BurnRate * self.Throttle * dt), 0.0)

    def Fall(self, dt):
        self.Velocity.Y += Gravity * dt
        self.Position = Vector2(self.Position + wide(self.Velocity) * dt)
        if self.Position.X < 0.0:
            self.Position.X += WorldWidth
        elif self.Position.X > WorldWidth:
            self.Position.X -= WorldWidth

    def TouchDown(self):
        speed = self.Velocity.Length()
        if speed < SafeSpeed and Math.Abs(self.Angle) < SafeAngle:
            self.Score += clr.to_int32((SafeSpeed - speed) * 2.5 + self.Fuel)
            self.Position.Y = self.GroundHeight(self.Position.X)
            self.Velocity = Vector2.Zero
            self.Landed = True
        else:
            self.Crashes += 1
            self.Position.Y = GroundLevel - 14.0
            self.Velocity = Vector2(self.Velocity.X * f32(0.35), 0.0)
            self.Fuel = f32(TankSize * f32(0.6))
        self.Angle = 0.0
        self.Spin = 0.0

    def Refuel(self, turn, dt):
        self.Fuel = Math.Min(f32(self.Fuel + RefuelRate * dt), TankSize)
        if self.Throttle > 0.5 or self.Fuel >= TankSize:
            self.Landed = False
            self.Velocity = Vector2(turn * 48.0, -24.5)

# sync: marked for a Release build by csc
