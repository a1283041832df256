"""TimeSpan, GameTime and Curve."""

from cna_math import Curve, CurveKey, CurveLoopType, CurveTangent
from cna_math.clr import TimeSpan, f32, wide

Reload = TimeSpan.FromSeconds(0.3)


class Game:
    def __init__(self):
        self.Fade = Curve()
        for position, value in (0, 1), (0.4, 3), (1, -2):
            self.Fade.Keys.Add(CurveKey(position, value))
        self.Fade.ComputeTangents(CurveTangent.Smooth)
        self.Fade.PostLoop = CurveLoopType.Oscillate
        self.Path = None
        self.Left, self.LastShot = TimeSpan(0, 0, 2), TimeSpan.Zero
        self.Level = self.Height = 0.0
        self.Shots = self.Parts = 0

    def Update(self, gameTime, stick):
        dt = f32(gameTime.ElapsedGameTime.TotalSeconds)
        now = gameTime.TotalGameTime
        self.Left -= gameTime.ElapsedGameTime
        if self.Left <= TimeSpan.Zero:
            self.Left = TimeSpan(0, 0, 1) + TimeSpan.FromMilliseconds(stick.X * 400).Duration()
        if now - self.LastShot > Reload and not gameTime.IsRunningSlowly:
            self.LastShot, self.Shots = now, self.Shots + 1
            self.Path = Curve()
            for place in range(3):
                self.Path.Keys.Add(CurveKey(stick.Y * place, place + dt))
            self.Path.PreLoop = CurveLoopType.CycleOffset
            self.Path.ComputeTangents(CurveTangent.Linear, CurveTangent.Smooth)
        self.Parts = (-self.Left).Milliseconds + now.Seconds + now.Days + now.CompareTo(self.Left)
        self.Fade.Keys[1].Value = stick.Y
        self.Level = f32(wide(self.Fade.Evaluate)(now.TotalSeconds) * dt)
        if self.Path is not None:
            self.Height = self.Path.Evaluate(stick.X * 3) + self.Path.Keys[1].TangentOut
