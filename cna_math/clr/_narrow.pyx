# cython: language_level=3, binding=False, freethreading_compatible=True
# cython: embedsignature=True, embedsignature.format=clinic
"""The rounding that the JIT makes when a value leaves its registers."""
from copy import copy

from cna_math._values import core
from cna_math.clr._struct import fields_of, is_game_struct

cdef object f32 = core.f32
cdef frozenset WIDE_VECTORS = frozenset(
    [core.WideVector2, core.WideVector3, core.WideVector4, core.WideQuaternion]
)


def narrow(value, parts=None, /):
    """Round a float, a wide vector or a copy of a game's struct. Return anything else as it is.

    `parts` names the components ("XZ") or the fields ("Speed Spin") to round, if not all.
    """
    if isinstance(value, float):
        return <float><double>value
    if type(value) in WIDE_VECTORS:
        return f32(value, parts)
    if not is_game_struct(type(value)):
        return value
    rounded = copy(value)
    for name in fields_of(value) if parts is None else parts.split():
        field = getattr(value, name)
        if isinstance(field, float):
            object.__setattr__(rounded, name, <float><double>field)
    return rounded
