"""A curve at many positions."""

import math

import numpy as np

from cna_math import Curve
from cna_math._values.core import gather
from cna_math.batch._elements import Argument, Overload, element_of
from cna_math.batch._function import Function
from cna_math.batch._loops import CurveLoop
from cna_math.batch._types import Floats, Operand

_EVALUATE = Overload(
    "Curve.Evaluate(Single)",
    (Argument("positions", element_of("Single"), takes_fields=True),),
    (Argument("out", element_of("Single")),),
)


def _loop_of(curve: Curve) -> CurveLoop:
    keys = np.frombuffer(gather("CurveKey", curve.Keys) or b"", element_of("CurveKey").dtype)
    reach = keys["Position"].copy()
    reach[:1] = np.nan
    reach[np.isnan(reach)] = np.nan  # `fmax` passes over quiet NaNs alone
    loop_types = int(curve.PreLoop), int(curve.PostLoop)
    return CurveLoop(_EVALUATE, keys, np.fmax.accumulate(reach), loop_types, curve.Keys._period())


def evaluate_curve(curve: Curve, positions: Operand, out: Floats | None = None) -> Floats:
    """`Curve.Evaluate(Single)` at each position, for the keys that the curve has now."""
    if not isinstance(curve, Curve):
        raise TypeError(f"evaluate_curve: curve must be a Curve, not {type(curve).__name__}")
    loop = _loop_of(curve)
    function: Function[Floats] = Function("evaluate_curve", [loop])
    values = function.call((positions,), out)
    if loop.has_measured:  # the curve now remembers its range of time, as after `Evaluate`
        curve.Evaluate(-math.inf)
        curve.Evaluate(math.inf)
    return values
