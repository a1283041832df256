"""Three homing missiles chase the player's ship, whose jammer makes their seekers wander."""

from cna_math import MathHelper, Vector2, clr
from cna_math.clr import Math, f32, narrow, wide

TurnRate = f32(3.4)
Boost = 96.5
TurnDrag = f32(0.35)
MinSpeed = 55.0
MaxSpeed = 185.0

Arena = 140.0
ShipThrust = 410.0
ShipDrag = 0.962
FuseRadius = 11.0
BlastRadius = 46.0
BlastPush = 87.5


class Missile:
    def __init__(self):
        self.Position = Vector2()
        self.Heading = 0.0
        self.Speed = 0.0
        self.Life = 0.0

    def Steer(self, target, error, dt):
        toTarget = wide(target) - self.Position
        wanted = f32(Math.Atan2(toTarget.Y, toTarget.X)) + error
        turn = MathHelper.WrapAngle(wanted - self.Heading)
        turn = MathHelper.Clamp(turn, -TurnRate * dt, TurnRate * dt)
        self.Heading = MathHelper.WrapAngle(self.Heading + turn)
        self.Speed = f32(self.Speed + (Boost * dt - Math.Abs(turn) * self.Speed * TurnDrag))
        self.Speed = MathHelper.Clamp(self.Speed, MinSpeed, MaxSpeed)

    def Fly(self, dt):
        self.Position = Vector2(self.Position + wide(Game.FromAngle(self.Heading)) * self.Speed * dt)
        self.Life = f32(self.Life - dt)


class Game:
    def __init__(self):
        self.Missiles = [None] * 3
        self.Ship = Vector2()
        self.ShipVelocity = Vector2()
        self.Shield = 100.0
        self.Hits = 0
        self.Dodged = 0
        self.random = clr.Random(2011)
        for i in range(len(self.Missiles)):
            self.Missiles[i] = Missile()
            self.Launch(self.Missiles[i], f32(i * f32(0.7) - f32(0.6)))

    def Update(self, dt, moveX, moveY, jam):
        self.MoveShip(Vector2(moveX, moveY), dt)
        for missile in self.Missiles:
            noise = narrow(self.RandomBetween(-1.0, 1.0))
            distance = (self.Ship - missile.Position).Length()
            lead = self.Ship + self.ShipVelocity * (distance / missile.Speed * f32(0.4))
            missile.Steer(lead, f32(noise * (f32(1.7) if jam else f32(0.06))), dt)
            missile.Fly(dt)
            if distance < FuseRadius or missile.Life <= 0.0:
                self.Explode(missile.Position)
                self.Launch(missile, noise)
        self.Shield = Math.Min(f32(self.Shield + (f32(4.2) if jam else f32(13.6)) * dt), 100.0)

    @staticmethod
    def FromAngle(angle):
        return Vector2(f32(Math.Cos(angle)), f32(Math.Sin(angle)))

    def RandomBetween(self, low, high):
        return low + f32(self.random.NextDouble()) * (high - low)

    def MoveShip(self, stick, dt):
        if stick.Length() > 1.0:
            stick.Normalize()
        self.ShipVelocity = (self.ShipVelocity + Vector2(wide(stick) * ShipThrust * dt)) * ShipDrag
        self.Ship += self.ShipVelocity * dt
        self.Ship = Vector2.Clamp(self.Ship, Vector2(-Arena), Vector2(Arena))

    def Launch(self, missile, roll):
        missile.Position = self.FromAngle(f32(roll * MathHelper.Pi)) * (Arena * f32(1.15))
        missile.Heading = MathHelper.WrapAngle(roll * f32(3.9) + MathHelper.Pi)
        missile.Speed = f32(70.0 + roll * 12.5)
        missile.Life = f32(f32(2.3) + roll * f32(0.45))

    def Explode(self, centre):
        away = self.Ship - centre
        distance = away.Length()
        if distance < BlastRadius:
            force = 1.0 - distance / BlastRadius
            self.ShipVelocity = Vector2(self.ShipVelocity + wide(away) / (distance + f32(0.1)) * wide(force) * BlastPush)
            self.Shield = Math.Max(f32(self.Shield - force * force * 27.0), 0.0)
            self.Hits += 1
        else:
            self.Dodged += 1

# sync: marked for a Release build by csc
