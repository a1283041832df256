"""Three marbles roll and knock together in a flat-bottomed bowl that the player tilts."""

from cna_math import BoundingSphere, Plane, Vector2, Vector3, clr
from cna_math.clr import f32, wide

Gravity = 19.6
MaxTilt = 0.55
ShakeForce = 31.0
AirDrag = 0.12
BowlRadius = f32(3.2)
BowlBounce = f32(0.55)
MarbleBounce = f32(0.88)
RollFriction = f32(0.011)


class Marble:
    def __init__(self):
        self.Bounds = BoundingSphere()
        self.Velocity = Vector3()

    @property
    def Mass(self):
        return self.Bounds.Radius * self.Bounds.Radius * self.Bounds.Radius * f32(4.19)


class Game:
    def __init__(self):
        self.bottom = Plane(Vector3.Up, 2.7)
        self.Marbles = [None] * 3
        self.Tilt = Vector2()
        self.Loudness = 0.0
        self.Clicks = 0
        for i in range(len(self.Marbles)):
            self.Marbles[i] = Marble()
            self.Marbles[i].Bounds = BoundingSphere(
                Vector3(i * f32(1.4) - 1.5, -1.0, f32(0.3) * i * i), f32(0.45) + f32(0.11) * i
            )

    def Update(self, dt, tiltX, tiltZ, shake):
        self.Tilt = Vector2(wide(Vector2.Lerp)(self.Tilt, wide(Vector2(tiltX, tiltZ)) * MaxTilt, 6.0 * dt))
        pull = Vector3.Normalize(Vector3(self.Tilt.X, -1.0, self.Tilt.Y)) * Gravity
        if shake:
            pull.Y += ShakeForce
        self.Loudness = f32(self.Loudness * (1.0 - 4.5 * dt))

        for i in range(len(self.Marbles)):
            self.Move(self.Marbles[i], pull, dt)
        for i in range(len(self.Marbles)):
            for j in range(i + 1, len(self.Marbles)):
                if self.Marbles[i].Bounds.Intersects(self.Marbles[j].Bounds):
                    self.Collide(self.Marbles[i], self.Marbles[j])
            self.KeepInBowl(self.Marbles[i])

    @staticmethod
    def Move(marble, pull, dt):
        marble.Velocity += Vector3(pull - wide(marble.Velocity) * AirDrag) * dt
        marble.Bounds.Center += marble.Velocity * dt

    @staticmethod
    def Rebound(velocity, normal):
        approach = wide(Vector3.Dot)(velocity, normal)
        if approach >= 0.0:
            return Vector3(velocity)
        tangent = velocity - normal * approach
        return Vector3(tangent * (1.0 - RollFriction)) - normal * f32(approach * BowlBounce)

    def KeepInBowl(self, marble):
        depth = marble.Bounds.Radius - wide(self.bottom.DotCoordinate)(marble.Bounds.Center)
        if depth > 0.0:
            marble.Bounds.Center += self.bottom.Normal * depth
            marble.Velocity = self.Rebound(marble.Velocity, self.bottom.Normal)
        distance = marble.Bounds.Center.Length()
        limit = BowlRadius - marble.Bounds.Radius
        if distance > limit:
            inward = marble.Bounds.Center / -distance
            marble.Bounds.Center += inward * (distance - limit)
            marble.Velocity = self.Rebound(marble.Velocity, inward)

    def Collide(self, a, b):
        between = b.Bounds.Center - a.Bounds.Center
        distance = between.Length()
        normal = between / distance
        inverseA = f32(1.0 / a.Mass)
        inverseB = f32(1.0 / b.Mass)
        inverseSum = inverseA + inverseB

        overlap = a.Bounds.Radius + b.Bounds.Radius - distance
        separation = normal * (overlap / inverseSum)
        a.Bounds.Center -= separation * inverseA
        b.Bounds.Center += separation * inverseB

        relative = b.Velocity - a.Velocity
        closing = wide(Vector3.Dot)(relative, normal)
        if closing >= 0.0:
            return
        strength = f32(-(1.0 + MarbleBounce) * closing / f32(inverseSum))
        scrape = (relative - Vector3(normal * closing)) * (f32(0.06) / f32(inverseSum))
        impulse = normal * strength - scrape
        a.Velocity -= impulse * inverseA
        b.Velocity += impulse * inverseB
        self.Loudness = clr.math_max(self.Loudness, f32(f32(clr.sqrt(strength)) * f32(0.4)))
        self.Clicks += 1
