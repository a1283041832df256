"""The port of the class Zoo in RecorderHost.cs."""

from types import SimpleNamespace

from cna_math import Vector2
from cna_math.clr import TimeSpan


class Zoo:
    def __init__(self):
        self.Things = [SimpleNamespace(Position=Vector2())]
        self.Grid, self.State, self.Timer = [[0, 0]], 0, TimeSpan.Zero
        self.Clock, self.seed = 0.0, 4000000000

    def Step(self, gameTime, stick):
        self.Things[0].Position += stick
        self.Grid[0][1] += 1
        self.State = 1
        self.Timer += gameTime.ElapsedGameTime
        self.Clock = gameTime.TotalGameTime.TotalSeconds
        self.seed += 1
