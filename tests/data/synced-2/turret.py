"""A turret that heats up as it shoots at a circling drone, and a camera that zooms and shakes."""

from cna_math import Color, MathHelper, Vector2, clr
from cna_math.clr import Math, double, f32, narrow, wide

# sync: ReloadTime is a double
ReloadTime: double = 0.14
TraverseSpeed = f32(1.9)
Arc = 0.9
BarrelLength = 26.5
HeatPerShot = f32(17.3)
CoolRate = 38.0
MaxHeat = 100.0
ZoomTime = f32(0.45)
ScopeZoom = 2.3
DroneSize = 42.0


class Game:
    def __init__(self):
        # sync: Clock is a double
        self.Clock: double = 0.0
        # sync: NextShot is a double
        self.NextShot: double = 0.0
        self.Aim = 0.0
        self.Barrel = 0.0
        self.Recoil = 0.0
        self.Heat = 0.0
        self.ZoomBlend = 0.0
        self.Zoom = 1.0
        self.Drone = Vector2()
        self.Camera = Vector2()
        self.Crosshair = Vector2()
        self.Overheated = False
        self.Glow = 0
        self.Score = 0

    @property
    def Facing(self):
        return Vector2(f32(Math.Sin(self.Barrel)), -f32(Math.Cos(self.Barrel)))

    @property
    def HeatFraction(self):
        return self.Heat / MaxHeat

    def Update(self, dt, traverse, fire, scope):
        self.Clock += dt
        self.Drone.X = self.Wave(0.83, 120.0)
        self.Drone.Y = self.Wave(1.37, 35.0) - 170.0

        self.Aim = MathHelper.Clamp(self.Aim + traverse * TraverseSpeed / self.Zoom * dt, -Arc, Arc)
        self.Barrel = MathHelper.Lerp(self.Barrel, self.Aim, 0.18)
        self.Recoil = MathHelper.Lerp(self.Recoil, 0.0, 11.0 * dt)
        if fire and not self.Overheated and self.Clock >= self.NextShot:
            self.Shoot()
        self.Cool(dt)
        self.UpdateCamera(dt, scope)

    # sync: frequency is a double
    def Wave(self, frequency: double, size):
        return f32(Math.Sin(self.Clock * frequency)) * size

    @staticmethod
    def Cross(a, b):
        return a.X * b.Y - a.Y * b.X

    def Shoot(self):
        muzzle = self.Facing * (BarrelLength - self.Recoil)
        miss = Math.Abs(self.Cross(self.Facing, self.Drone - muzzle))
        if miss < DroneSize:
            self.Score += clr.to_int32(wide(MathHelper.Lerp)(100.0, 10.0, miss / DroneSize))
        self.NextShot = self.Clock + ReloadTime * (1.0 + self.HeatFraction * 0.5)
        self.Barrel = f32(self.Barrel + narrow(self.Wave(47.0, f32(0.035))) * (1.0 + self.HeatFraction))
        self.Recoil = f32(self.Recoil + f32(4.7))
        self.Heat = f32(self.Heat + HeatPerShot)
        self.Overheated = self.Heat > MaxHeat

    def Cool(self, dt):
        rate = CoolRate * (f32(0.4) + f32(0.6) * self.HeatFraction)
        if self.Overheated:
            rate *= f32(2.6)
            self.Overheated = self.HeatFraction > f32(0.35)
            rate = narrow(rate)
        self.Heat = Math.Max(f32(self.Heat - rate * dt), 0.0)
        tint = Color.Lerp(
            Color.DimGray, Color.OrangeRed, MathHelper.SmoothStep(0.0, 1.0, self.HeatFraction)
        )
        self.Glow = tint.R

    def UpdateCamera(self, dt, scope):
        self.ZoomBlend = MathHelper.Clamp(
            self.ZoomBlend + (dt if scope else -dt) / ZoomTime, 0.0, 1.0
        )
        self.Zoom = MathHelper.SmoothStep(1.0, ScopeZoom, self.ZoomBlend)

        reach = MathHelper.Lerp(45.0, 130.0, self.ZoomBlend)
        focus = self.Facing * reach
        if scope:
            focus = Vector2.SmoothStep(focus, self.Drone, 0.3)
        follow = 5.5 * dt
        shake = narrow(self.Recoil * f32(0.2))
        self.Camera.X = MathHelper.Lerp(self.Camera.X, focus.X, follow) + self.Wave(61.0, shake)
        self.Camera.Y = MathHelper.Lerp(self.Camera.Y, focus.Y, follow) + self.Wave(73.0, shake)
        target = wide(self.Facing) * self.Drone.Length()
        self.Crosshair = Vector2(target - self.Camera) * self.Zoom + Vector2(400.0, 240.0)

# sync: marked for a Release build by csc
