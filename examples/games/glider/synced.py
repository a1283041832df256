"""A glider over a small valley: lift, drag, stalls and a thermal, with a chase camera behind it."""

from cna_math import MathHelper, Matrix, Quaternion, Vector3
from cna_math.clr import Math, f32, narrow, wide

Gravity = f32(9.81)
LiftFactor = f32(0.094)
DragFactor = f32(0.0021)
BrakeDrag = f32(0.024)
PitchRate = 1.15
RollRate = 1.7
Weathervane = 0.085
StallSpeed = 18.5
LaunchSpeed = 23.0
LaunchHeight = 6.5
ValleyRadius = 36.0
ThermalRadius = 19.0
ThermalLift = f32(7.4)


class Game:
    def __init__(self):
        self.Position = Vector3(0.0, LaunchHeight, 10.0)
        self.Velocity = Vector3(0.0, 0.0, -LaunchSpeed)
        self.Orientation = Quaternion.Identity
        self.Spin = Vector3()
        self.CameraPosition = Vector3()
        self.Marker = Vector3()
        self.Vario = 0.0
        self.Stalled = False
        self.Launches = 0

    def Update(self, dt, pitch, roll, airbrake):
        world = Matrix()
        Matrix.CreateFromQuaternion(self.Orientation, world)
        airspeed = self.Velocity.Length()
        self.Stalled = airspeed < StallSpeed

        self.Velocity = Vector3(self.Velocity + wide(self.Aerodynamics(world, airspeed, airbrake)) * dt)
        self.Velocity.Y += (self.Updraft(self.Position) - Gravity) * dt
        self.Position += self.Velocity * dt
        self.Vario = f32(self.Vario + (self.Velocity.Y - self.Vario) * 2.5 * dt)
        self.Turn(world, pitch, roll, dt)

        if (
            self.Position.Y < 0.0
            or self.Position.X * self.Position.X + self.Position.Z * self.Position.Z
            > ValleyRadius * ValleyRadius
        ):
            self.Launch()
        self.FollowWithCamera(dt)

    @staticmethod
    def Updraft(point):
        distance = f32(Math.Sqrt(point.X * point.X + point.Z * point.Z))
        if distance > ThermalRadius:
            return 0.0
        closeness = 1.0 - distance / ThermalRadius
        return ThermalLift * closeness * (2.0 - closeness)

    def Aerodynamics(self, world, airspeed, airbrake):
        flow = self.Velocity / airspeed
        attack = -wide(Vector3.Dot)(flow, world.Up)
        pressure = airspeed * airspeed
        lift = narrow(MathHelper.Clamp(f32(0.19) + attack * f32(1.6), -0.5, 0.8) * LiftFactor)
        if self.Stalled:
            lift *= f32(0.45)
        drag = DragFactor + narrow(attack) * narrow(attack) * f32(0.03) + (BrakeDrag if airbrake else 0.0)
        liftAxis = Vector3.Cross(world.Right, flow)
        sideslip = Vector3(world.Right * wide(Vector3.Dot)(self.Velocity, world.Right))
        return (liftAxis * lift - flow * drag) * pressure - sideslip * 0.8

    def Turn(self, world, pitch, roll, dt):
        authority = 0.4 if self.Stalled else 1.0
        forward = world.Forward
        wanted = (world.Right * pitch * PitchRate + forward * roll * RollRate) * authority
        vane = Vector3()
        Vector3.Cross(forward, self.Velocity, vane)
        wanted += vane * Weathervane + Vector3.Cross(world.Up, Vector3.Up) * 0.9
        Vector3.Lerp(self.Spin, wanted, 5.5 * dt, self.Spin)

        rate = self.Spin.Length()
        if rate > f32(0.001):
            step = Quaternion.CreateFromAxisAngle(self.Spin / rate, rate * dt)
            Quaternion.Multiply(step, self.Orientation, self.Orientation)
            self.Orientation.Normalize()

    def Launch(self):
        self.Launches += 1
        self.Orientation = Quaternion.CreateFromYawPitchRoll(self.Launches * f32(2.4), 0.08, 0.0)
        forward = Vector3.Transform(Vector3.Forward, self.Orientation)
        self.Position = Vector3(wide(Vector3.Up) * LaunchHeight - wide(forward) * (ValleyRadius * f32(0.3)))
        self.Velocity = forward * LaunchSpeed
        self.Spin = Vector3.Zero

    def FollowWithCamera(self, dt):
        offset = Vector3(0.0, 2.2, 8.5)
        Vector3.Transform(offset, self.Orientation, offset)
        self.CameraPosition += (self.Position + offset - self.CameraPosition) * 4.2 * dt
        view = Matrix.CreateLookAt(self.CameraPosition, self.Position, Vector3.Up)
        self.Marker = Vector3.Transform(self.Position + self.Velocity * 0.6, view)

# sync: marked for a Release build by csc
