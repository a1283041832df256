"""The functions of Python and of `clr` that stand for something in C#."""

import math
from typing import Any

from cna_math import clr
from cna_math.clr import Math

ABSOLUTES = (abs, math.fabs, Math.Abs)
LIMITS = (min, max, clr.math_min, clr.math_max, Math.Min, Math.Max)
# The JIT turns these into instructions, so that no register is saved around them.
INSTRUCTIONS: tuple[Any, ...] = (math.sqrt, math.sin, math.cos, round, Math.Round, clr.math_round)
INSTRUCTIONS += (clr.sqrt, clr.sin, clr.cos, Math.Sqrt, Math.Sin, Math.Cos)
# These are operators, casts or syntax in C#.
NOT_CALLS: tuple[Any, ...] = (int, bool, len, range, enumerate, zip, reversed, isinstance, super)
NOT_CALLS += (clr.to_int32, clr.idiv, clr.irem, clr.wrap32)
# A collection's methods that keep their last argument.
STORING_METHODS = ("append", "appendleft", "insert", "add", "setdefault", "Add", "TryAdd")
# And those that give one of its items.
FETCHING_METHODS = ("get", "pop", "popleft")

_MATH = [each for module in (math, Math) for each in vars(module).values() if callable(each)]


def among(function: Any, functions: tuple[Any, ...] | list[Any]) -> bool:
    """Whether a sample is one of some functions."""
    return any(function is each for each in functions)


def is_math(function: Any) -> bool:
    """Whether a sample is a function of doubles."""
    return among(function, INSTRUCTIONS) or among(function, _MATH) or function is pow
