"""A curve at many positions."""

import numpy as np

from cna_math import Curve
from cna_math.batch._gufuncs import call
from cna_math.batch._operands import Floats, Operand


def evaluate_curve(curve: Curve, positions: Operand, out: Floats | None = None) -> Floats:
    """`Curve.Evaluate(Single)` at each position, for the keys that the curve has now."""
    if not isinstance(curve, Curve):
        raise TypeError(f"evaluate_curve: curve must be a Curve, not {type(curve).__name__}")
    keys = np.array([tuple(key) for key in curve.Keys], "f4,f4,f4,f4,i4")
    loops = np.array([curve.PreLoop, curve.PostLoop], np.int32)
    return call("evaluate_curve", (keys.view(np.int32).reshape(-1, 5), loops, positions), out)
