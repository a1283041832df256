"""A Verlet rope that hangs from the player's hand, blows in the wind and drags over a post."""

from cna_math import MathHelper, Vector2
from cna_math.clr import Math, f32, narrow, wide

Iterations = 3
Gravity = 310.0
Damping = 0.992
Stiffness = f32(0.85)
ShortLink = 8.5
LongLink = f32(16.2)
ReelSpeed = 13.0
HandSpeed = 95.0
Reach = 42.0
Floor = 58.0
FloorGrip = f32(0.3)
PostRadius = 9.5
Post = Vector2(14.0, 36.0)


class Knot:
    def __init__(self):
        self.Position = Vector2()
        self.Previous = Vector2()


class Game:
    def __init__(self):
        self.Knots = [Knot() for _ in range(5)]
        self.Hand = Vector2()
        self.LinkLength = LongLink
        self.WindPhase = 0.0
        self.Tension = 0.0
        for i in range(len(self.Knots)):
            self.Knots[i].Previous = Vector2(-i * LongLink, 0.0)
            self.Knots[i].Position = Vector2(self.Knots[i].Previous)

    def Update(self, dt, move, reel):
        self.Hand.X = MathHelper.Clamp(self.Hand.X + move * HandSpeed * dt, -Reach, Reach)
        self.Hand.Y = self.Hand.X * self.Hand.X * f32(0.004)
        self.LinkLength = f32(self.LinkLength + (-ReelSpeed if reel else ReelSpeed) * dt)
        self.LinkLength = MathHelper.Clamp(self.LinkLength, ShortLink, LongLink)
        self.WindPhase = MathHelper.WrapAngle(self.WindPhase + f32(1.9) * dt)

        self.Knots[0].Previous = Vector2(self.Knots[0].Position)
        self.Knots[0].Position = Vector2(self.Hand)
        for i in range(1, len(self.Knots)):
            self.Integrate(self.Knots[i], Vector2(self.Wind(self.Knots[i].Position.Y), Gravity), dt)

        stretch = 0.0
        for _ in range(Iterations):
            for i in range(1, len(self.Knots)):
                excess, self.Knots[i - 1].Position, self.Knots[i].Position = self.Constrain(
                    self.Knots[i - 1].Position, self.Knots[i].Position, 0.0 if i == 1 else 0.5
                )
                stretch = narrow(stretch + excess)
        self.Tension = f32(self.Tension * f32(0.9) + stretch * f32(0.1))

        for i in range(1, len(self.Knots)):
            self.Collide(self.Knots[i])

    def Wind(self, height):
        return f32(Math.Sin(self.WindPhase + height * f32(0.03))) * 64.0

    @staticmethod
    def Integrate(knot, acceleration, dt):
        velocity = (wide(knot.Position) - knot.Previous) * Damping
        knot.Previous = Vector2(knot.Position)
        knot.Position += Vector2(velocity + wide(acceleration) * dt * dt)

    def Constrain(self, a, b, share):
        """`a` and `b` are ref parameters, so they are returned after the result."""
        delta = b - a
        length = delta.Length()
        if length <= self.LinkLength:
            return 0.0, a, b
        excess = length - self.LinkLength
        correction = wide(delta) * (excess / length * Stiffness)
        a = Vector2(a + narrow(correction * share, "X"))
        b -= Vector2(correction * (1.0 - share))
        return excess, a, b

    @staticmethod
    def Collide(knot):
        offset = knot.Position - Post
        distanceSquared = wide(offset.LengthSquared)()
        if distanceSquared < PostRadius * PostRadius:
            knot.Position = Vector2(Post + wide(offset) * (PostRadius / f32(Math.Sqrt(distanceSquared))))
        if knot.Position.Y > Floor:
            knot.Position.Y = Floor
            knot.Previous.X += (knot.Position.X - knot.Previous.X) * FloorGrip

# sync: marked for a Release build by csc
