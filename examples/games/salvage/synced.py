"""A tug tows crates past gun turrets.

It is written as real games are: base classes, properties, structs, lists that grow and shrink, and
a hand-expanded solver.
"""

from enum import IntEnum

from cna_math import MathHelper, Vector2, clr
from cna_math.clr import Math, double, f32, narrow, wide


class TurretState(IntEnum):
    Idle = 0
    Tracking = 1
    Cooling = 2


class Util:
    @staticmethod
    def Cross(a, b):
        return a.X * b.Y - a.Y * b.X

    @staticmethod
    def FromAngle(angle):
        return Vector2(f32(Math.Cos(angle)), f32(Math.Sin(angle)))

    @staticmethod
    def ToAngle(v):
        return f32(Math.Atan2(v.Y, v.X))

    @staticmethod
    def MoveTowards(value, goal, step):
        if value < goal:
            return Math.Min(f32(value + step), goal)
        return Math.Max(f32(value - step), goal)

    @staticmethod
    def Limit(v, most):
        length = v.Length()
        if length > most:
            v *= most / length
        return v


@clr.struct
class Rotation:
    def __init__(self):
        self.Cos = 0.0
        self.Sin = 0.0

    def Set(self, angle):
        self.Cos = f32(Math.Cos(angle))
        self.Sin = f32(Math.Sin(angle))

    def Apply(self, v):
        return Vector2(self.Cos * v.X - self.Sin * v.Y, self.Sin * v.X + self.Cos * v.Y)


@clr.struct
class Countdown:
    def __init__(self):
        self.Left = 0.0

    @property
    def Done(self):
        return self.Left <= 0.0

    def Tick(self, dt):
        if self.Left > 0.0:
            self.Left = narrow(self.Left - dt)


class Entity:
    def __init__(self):
        self.position = Vector2()
        self.velocity = Vector2()
        self.radius = 1.0
        self.alive = True

    @property
    def Position(self):
        return self.position

    @Position.setter
    def Position(self, value):
        self.position = Vector2(value)

    @property
    def Velocity(self):
        return self.velocity

    @Velocity.setter
    def Velocity(self, value):
        self.velocity = Vector2(value)

    @property
    def Radius(self):
        return self.radius

    @property
    def Alive(self):
        return self.alive

    def Update(self, game, dt):
        self.Position = Vector2(self.Position + wide(self.Velocity) * dt)

    def Touches(self, other):
        reach = narrow(self.Radius + other.Radius)
        return wide(Vector2.DistanceSquared)(self.Position, other.Position) < reach * reach


class RigidBody(Entity):
    def __init__(self, mass, size):
        super().__init__()
        self.Angle = 0.0
        self.Spin = 0.0
        self.InvMass = 0.0
        self.InvInertia = 0.0
        self.Frame = Rotation()
        self.radius = size
        self.InvMass = f32(1.0 / mass)
        self.InvInertia = f32(2.0 / (mass * size * size))
        self.Frame.Set(self.Angle)

    def Push(self, impulse, point):
        self.Velocity = Vector2(self.Velocity + wide(impulse) * self.InvMass)
        self.Spin = f32(self.Spin + self.InvInertia * Util.Cross(point - self.Position, impulse))

    def Update(self, game, dt):
        self.Velocity *= 1.0 - f32(0.35) * dt
        self.Spin = f32(self.Spin * (1.0 - f32(0.6) * dt))
        self.Angle = MathHelper.WrapAngle(self.Angle + self.Spin * dt)
        self.Frame.Set(self.Angle)
        super().Update(game, dt)
        self.KeepInside()

    def KeepInside(self):
        distance = self.Position.Length()
        depth = distance + self.Radius - Game.ArenaRadius
        if depth <= 0.0:
            return
        normal = -self.Position / distance
        self.Position += Vector2(normal * wide(depth))
        closing = wide(Vector2.Dot)(self.Velocity, normal)
        if closing < 0.0:
            self.Velocity -= normal * f32(closing * f32(1.6))
            self.Spin = f32(self.Spin + Util.Cross(normal, self.Velocity) * f32(0.07))


class Crate(RigidBody):
    def __init__(self, at, size):
        super().__init__(f32(size * size * f32(1.3)), narrow(size))
        self.Position = Vector2(at)


class Tug(RigidBody):
    Thrust = 41.0
    TurnTorque = 7.5
    TopSpeed = 14.0

    def __init__(self):
        super().__init__(f32(3.2), f32(0.9))
        self.Throttle = 0.0
        self.Hull = 100.0
        self.Stunned = Countdown()

    def Steer(self, game, stick, dt):
        self.Stunned.Tick(dt)
        wanted = Math.Min(stick.Length(), 1.0) if self.Stunned.Done else 0.0
        self.Throttle = Util.MoveTowards(self.Throttle, wanted, f32(f32(2.4) * dt))
        if stick != Vector2.Zero:
            error = MathHelper.WrapAngle(Util.ToAngle(stick) - self.Angle)
            self.Spin = f32(self.Spin + (error * Tug.TurnTorque - self.Spin * f32(3.1)) * dt)
        forward = self.Frame.Apply(Vector2.UnitX)
        self.Velocity = Util.Limit(self.Velocity + forward * (Tug.Thrust * self.Throttle * self.InvMass * dt), Tug.TopSpeed)
        if self.Throttle > f32(0.6) and game.Between(0.0, 1.0) < f32(0.1):
            game.Sparks.append(Spark(self.Position - forward * self.Radius, self.Velocity - Vector2(forward * wide(game.Between(3.0, 6.0)))))

    def Hit(self, damage):
        self.Hull = f32(self.Hull - damage)
        self.Stunned.Left = f32(0.12)
        if self.Hull < 0.0:
            self.Hull = f32(self.Hull + 100.0)


class Spark(Entity):
    def __init__(self, at, speed):
        super().__init__()
        self.life = Countdown()
        self.Position = Vector2(at)
        self.Velocity = Vector2(speed)
        self.life.Left = f32(0.4)

    def Update(self, game, dt):
        self.life.Tick(dt)
        self.alive = not self.life.Done
        self.Velocity *= 0.93
        super().Update(game, dt)


class Bullet(Entity):
    def __init__(self, at, speed):
        super().__init__()
        self.age = 0.0
        self.Position = Vector2(at)
        self.Velocity = Vector2(speed)
        self.radius = f32(0.3)

    def Update(self, game, dt):
        self.age = f32(self.age + dt)
        toTug = wide(game.Tug.Position) - self.Position
        self.Velocity += Vector2(toTug * (f32(0.8) * dt)) - self.Velocity * (f32(0.15) * dt)
        super().Update(game, dt)
        if self.Touches(game.Tug):
            game.Tug.Hit(f32(self.Velocity.Length() * f32(0.7)))
            self.Strike(game, game.Tug)
        for crate in game.Crates:
            if self.alive and self.Touches(crate):
                self.Strike(game, crate)
        if self.age > 2.5:
            self.alive = False

    def Strike(self, game, body):
        body.Push(Vector2((wide(self.Velocity) - body.Velocity) * 0.11), self.Position)
        for i in range(3):
            game.Sparks.append(Spark(self.Position, Util.FromAngle(narrow(game.Between(f32(-3.1), f32(3.1)))) * 4.0))
        self.alive = False


class Turret(Entity):
    Range = 17.0
    MuzzleSpeed = 13.5
    TurnRate = f32(1.9)

    def __init__(self, angle):
        super().__init__()
        self.State = 0
        self.Aim = 0.0
        self.Heat = 0.0
        self.Reload = Countdown()
        self.Position = Util.FromAngle(angle) * (Game.ArenaRadius * f32(0.8))
        self.Aim = MathHelper.WrapAngle(angle + MathHelper.Pi)

    def Update(self, game, dt):
        self.Reload.Tick(dt)
        self.Heat = Util.MoveTowards(self.Heat, 0.0, f32(f32(0.22) * dt))
        distance = Vector2.Distance(self.Position, game.Tug.Position)
        match self.State:
            case TurretState.Idle:
                self.Aim = MathHelper.WrapAngle(self.Aim + f32(0.4) * dt)
                if distance < Turret.Range:
                    self.State = TurretState.Tracking
            case TurretState.Tracking:
                self.Track(game, distance, dt)
                if self.Heat > 1.0:
                    self.State = TurretState.Cooling
                elif distance > f32(Turret.Range * f32(1.2)):
                    self.State = TurretState.Idle
            case TurretState.Cooling:
                if self.Heat < 0.5:
                    self.State = TurretState.Idle

    def Track(self, game, distance, dt):
        lead = game.Tug.Position + game.Tug.Velocity * (distance / Turret.MuzzleSpeed) - self.Position
        error = MathHelper.WrapAngle(Util.ToAngle(lead) - self.Aim)
        self.Aim = MathHelper.WrapAngle(self.Aim + MathHelper.Clamp(error, -Turret.TurnRate * dt, Turret.TurnRate * dt))
        if Math.Abs(error) < f32(0.15) and self.Reload.Done:
            direction = Util.FromAngle(f32(self.Aim + game.Between(f32(-0.05), f32(0.05))))
            game.Bullets.append(Bullet(self.Position + direction * self.Radius, direction * Turret.MuzzleSpeed))
            self.Reload.Left = f32(f32(0.7) / (1.0 + game.Wave * f32(0.05)))
            self.Heat = f32(self.Heat + f32(0.31))


class Cable:
    Slack = 3.5
    Softness = f32(0.17)

    def __init__(self):
        self.Tension = 0.0
        self.Towed = -1

    def Solve(self, a, b, dt):
        rax = narrow(-a.Radius * a.Frame.Cos)
        ray = narrow(-a.Radius * a.Frame.Sin)
        rbx = narrow(b.Radius * b.Frame.Cos)
        rby = narrow(b.Radius * b.Frame.Sin)
        nx = b.position.X + rbx - a.position.X - rax
        ny = b.position.Y + rby - a.position.Y - ray
        length = f32(Math.Sqrt(nx * nx + ny * ny))
        self.Tension = 0.0
        if length <= Cable.Slack:
            return
        nx /= length
        ny /= length
        armA = narrow(rax * ny - ray * nx)
        armB = narrow(rbx * ny - rby * nx)
        mass = narrow(1.0 / (a.InvMass + b.InvMass + a.InvInertia * armA * armA + b.InvInertia * armB * armB))
        bias = narrow((length - Cable.Slack) * Cable.Softness / dt * f32(0.1))
        spinA = a.Spin
        spinB = b.Spin
        for i in range(2):
            rate = (b.velocity.X - a.velocity.X) * nx + (b.velocity.Y - a.velocity.Y) * ny + spinB * armB - spinA * armA
            impulse = f32(0.6) * mass * (rate + bias)
            if impulse < 0.0:
                break
            px = impulse * nx
            py = impulse * ny
            a.velocity.X += a.InvMass * px
            a.velocity.Y += a.InvMass * py
            spinA += a.InvInertia * (rax * py - ray * px)
            b.velocity.X -= b.InvMass * px
            b.velocity.Y -= b.InvMass * py
            spinB = narrow(spinB - b.InvInertia * (rbx * py - rby * px))
            self.Tension = f32(self.Tension + impulse / dt)
        a.Spin = f32(spinA)
        b.Spin = spinB


class Camera:
    def __init__(self):
        self.Focus = Vector2()
        self.Zoom = 1.0

    def Follow(self, target, dt):
        ahead = Vector2(target.Position + wide(target.Velocity) * 0.35)
        self.Focus = Vector2.Lerp(self.Focus, ahead, 1.0 - f32(Math.Pow(double(0.02), dt)))
        self.Zoom = MathHelper.Lerp(self.Zoom, f32(1.2) - target.Velocity.Length() / 40.0, 1.5 * dt)


class Game:
    ArenaRadius = 16.0
    DockRadius = 2.5
    GrabRange = 7.0

    def __init__(self):
        self.Tug = Tug()
        self.Cable = Cable()
        self.Camera = Camera()
        self.Crates = [None] * 4
        self.Turrets = [None] * 2
        self.Bullets = []
        self.Sparks = []
        self.Score = 0
        self.Wave = 0
        self.Clock: double = 0.0
        self.random = clr.Random(1987)
        for i in range(len(self.Crates)):
            self.Crates[i] = self.NewCrate()
        for i in range(len(self.Turrets)):
            self.Turrets[i] = Turret(f32(f32(0.4) + i * f32(2.9)))

    def Between(self, low, high):
        return low + (high - low) * f32(self.random.NextDouble())

    def NewCrate(self):
        return Crate(Vector2(Util.FromAngle(narrow(self.Between(0.0, MathHelper.TwoPi))) * wide(self.Between(5.0, 12.0))), self.Between(f32(0.8), 1.5))

    def Update(self, dt, x, y, grab):
        self.Clock += dt
        self.Tug.Steer(self, Vector2(x, y), dt)
        self.UpdateCable(grab, dt)
        self.Tug.Update(self, dt)
        for crate in self.Crates:
            crate.Velocity = Vector2(crate.Velocity + wide(self.Current(crate.Position)) * dt)
            crate.Update(self, dt)
        self.CollideBodies()
        for turret in self.Turrets:
            turret.Update(self, dt)
        self.UpdateShots(dt)
        self.Deliver()
        self.Camera.Follow(self.Tug, dt)

    def Current(self, at):
        swell = f32(Math.Sin(self.Clock * double(0.7) + at.X * f32(0.1)))
        return Vector2(wide(Vector2(-at.Y, at.X)) * 0.02 * swell - wide(at) * 0.03)

    def UpdateCable(self, grab, dt):
        if not grab:
            self.Cable.Towed = -1
        elif self.Cable.Towed < 0:
            best = Game.GrabRange * Game.GrabRange
            for i in range(len(self.Crates)):
                distance = wide((self.Crates[i].Position - self.Tug.Position).LengthSquared)()
                if distance < best:
                    best = narrow(distance)
                    self.Cable.Towed = i
        if self.Cable.Towed >= 0:
            self.Cable.Solve(self.Tug, self.Crates[self.Cable.Towed], dt)

    def CollideBodies(self):
        for i in range(len(self.Crates)):
            Game.Collide(self.Tug, self.Crates[i])
            for j in range(i + 1, len(self.Crates)):
                Game.Collide(self.Crates[i], self.Crates[j])

    @staticmethod
    def Collide(a, b):
        if not a.Touches(b):
            return
        normal = b.Position - a.Position
        depth = narrow(a.Radius + b.Radius - normal.Length())
        normal.Normalize()
        share = a.InvMass / (a.InvMass + b.InvMass)
        a.Position -= normal * (depth * share)
        b.Position += normal * (depth * (1.0 - share))
        closing = Vector2.Dot(b.Velocity - a.Velocity, normal)
        if closing >= 0.0:
            return
        point = a.Position + normal * a.Radius
        tangent = Vector2(-normal.Y, normal.X)
        slide = narrow(wide(Vector2.Dot)(b.Velocity - a.Velocity, tangent) - a.Spin * a.Radius - b.Spin * b.Radius)
        impulse = (normal * (f32(-1.4) * closing) - tangent * (f32(0.1) * slide)) / (a.InvMass + b.InvMass)
        a.Push(-impulse, point)
        b.Push(impulse, point)

    def UpdateShots(self, dt):
        for i in range(len(self.Bullets) - 1, -1, -1):
            self.Bullets[i].Update(self, dt)
            if not self.Bullets[i].Alive:
                del self.Bullets[i]
        for i in range(len(self.Sparks) - 1, -1, -1):
            self.Sparks[i].Update(self, dt)
            if not self.Sparks[i].Alive:
                del self.Sparks[i]

    def Deliver(self):
        for i in range(len(self.Crates)):
            if self.Crates[i].Position.Length() < Game.DockRadius:
                self.Score += clr.to_int32(self.Crates[i].Radius * 100.0)
                self.Wave += 1
                self.Crates[i] = self.NewCrate()
                if self.Cable.Towed == i:
                    self.Cable.Towed = -1

# sync: marked for a Release build by csc
