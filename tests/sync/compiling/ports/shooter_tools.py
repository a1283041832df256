"""The second module of `shooter.py`."""

from cna_math.clr import Math


class Settings:
    TopSpeed = 40.0


def approach(value, goal, step):
    return Math.Min(value + step, goal) if value < goal else Math.Max(value - step, goal)
