"""A top-down kart on a ring track: tyre grip, handbrake drifts that charge a boost, barriers."""

from cna_math import MathHelper, Matrix, Vector2
from cna_math.clr import Math, f32

EngineForce = 215.0
BrakeForce = 160.0
BoostForce = 290.0
MaxSteer = f32(0.58)
WheelBase = 17.5
RoadFriction = f32(0.46)
GrassFriction = f32(0.14)
TyreGrip = f32(0.0008)
DriftGrip = f32(0.21)
DriftSlip = 14.0
GrassRadius = 62.0
BarrierRadius = 130.0
Bounce = f32(0.45)


class Game:
    def __init__(self):
        self.Position = Vector2(95.0, 0.0)
        self.Velocity = Vector2()
        self.Camera = Vector2()
        self.SkidMark = Vector2()
        self.Heading = MathHelper.PiOver2
        self.WheelAngle = 0.0
        self.Charge = 0.0
        self.BoostTime = 0.0
        self.Lean = 0.0
        self.Odometer = 0.0
        self.Drifting = False
        self.Bumps = 0

    def Update(self, dt, steer, pedal, handbrake):
        self.WheelAngle = f32(self.WheelAngle + (steer * MaxSteer - self.WheelAngle) * 8.5 * dt)
        self.Drive(dt, pedal, handbrake)
        lookAhead = self.Position + self.Velocity * 0.35
        self.Camera += (lookAhead - self.Camera) * (1.0 - self.Decay(f32(0.02), dt))

    @staticmethod
    def Decay(keptPerSecond, dt):
        return f32(Math.Pow(keptPerSecond, dt))

    @staticmethod
    def Perpendicular(v):
        return Vector2(-v.Y, v.X)

    def Drive(self, dt, pedal, handbrake):
        rotation = Matrix.CreateRotationZ(self.Heading)
        forward = Vector2.Transform(Vector2.UnitX, rotation)
        side = self.Perpendicular(forward)

        # Engine, brakes and boost
        force = forward * pedal * (EngineForce if pedal >= 0.0 else BrakeForce)
        if self.BoostTime > 0.0:
            force += forward * BoostForce * (0.5 + self.BoostTime)
            self.BoostTime = f32(self.BoostTime - dt)
        force -= self.Velocity * self.Velocity.Length() * 0.0035
        self.Velocity += force * dt

        # The tyres roll freely one way and scrub the other
        speed = Vector2.Dot(self.Velocity, forward)
        slip = Vector2.Dot(self.Velocity, side)
        onGrass = self.Position.LengthSquared() < GrassRadius * GrassRadius
        friction = f32(Math.Pow(GrassFriction if onGrass else RoadFriction, dt))
        grip = f32(Math.Pow(DriftGrip if handbrake else TyreGrip, dt))
        rolling = forward * speed * friction
        sliding = side * slip * grip
        self.Velocity = rolling + sliding
        self.Lean = f32(self.Lean + (slip * f32(0.006) - self.Lean) * 6.0 * dt)

        # Each axle follows its own wheels, and the body follows the axles
        axle = forward * (WheelBase / 2.0)
        wheels = forward * f32(Math.Cos(self.WheelAngle)) + side * f32(Math.Sin(self.WheelAngle))
        front = self.Position + axle + (wheels * speed + sliding) * dt
        rear = self.Position - axle + self.Velocity * dt
        body = front - rear
        moved = (front + rear) / 2.0
        self.Heading = f32(Math.Atan2(body.Y, body.X))

        # A drift charges the boost, which fires when the drift ends
        self.Drifting = handbrake and Math.Abs(slip) > DriftSlip
        if self.Drifting:
            self.Charge = f32(self.Charge + Math.Abs(slip) * f32(0.021) * dt)
            tyre = Vector2(-WheelBase / 2.0, 5.2 if slip > 0.0 else -5.2)
            self.SkidMark = moved + Vector2.Transform(tyre, rotation)
        elif self.Charge > 0.0:
            self.BoostTime = Math.Min(f32(self.Charge * f32(1.4)), f32(0.8))
            self.Charge = 0.0

        # The barrier pushes the kart back and turns it along the track
        radius = moved.Length()
        if radius > BarrierRadius:
            normal = -moved / radius
            impact = Vector2.Dot(self.Velocity, normal)
            moved += normal * (radius - BarrierRadius + 0.5)
            if impact < 0.0:
                self.Velocity -= normal * impact * (1.0 + Bounce)
                self.Heading = f32(self.Heading + Vector2.Dot(side, normal) * (f32(0.12) - impact * f32(0.004)))
                self.Bumps += 1

        self.Odometer = f32(self.Odometer + Vector2.Distance(self.Position, moved) * f32(0.01))
        self.Position = Vector2(moved)

# sync: marked for a Debug build by roslyn
