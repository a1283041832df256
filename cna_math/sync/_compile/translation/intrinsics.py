"""The functions that `library/` is made of."""

from cna_math import CurveKey
from cna_math.sync._compile.library import intrinsics
from cna_math.sync._compile.machine import kernels, primitives
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import FLOAT, INT, NONE
from cna_math.sync._compile.model.tree import Constant, Value
from cna_math.sync._compile.model.world import PLAIN
from cna_math.sync._compile.translation import sequences
from cna_math.sync._compile.translation.body import Body
from cna_math.sync._compile.translation.builtins import ON_VALUES, handles, real


@handles(ON_VALUES, intrinsics.resize)
def _resize(body: Body, *operands: Value) -> Value:
    return body.compute(NONE, primitives.resize, *operands)


@handles(ON_VALUES, intrinsics.shift)
def _shift(body: Body, *operands: Value) -> Value:
    return body.compute(NONE, primitives.shift, *operands)


@handles(ON_VALUES, intrinsics.moved)
def _moved(body: Body, item: Value) -> Value:
    return body.compute(item.kind, primitives.same, item)


@handles(ON_VALUES, intrinsics.kernel)
def _kernel(body: Body, name: Constant, *given: Value) -> Value:
    result, emit, wanted = kernels.KERNELS[name.value]
    operands = []
    for value, kind in zip(given, [*wanted, *[INT] * len(given)], strict=False):
        convert = {INT: sequences.integer, FLOAT: real}.get(kind)
        operands.append(convert(body, value) if convert else value)
    return body.compute(result, emit, *operands)


@handles(ON_VALUES, intrinsics.blank)
def _blank(body: Body, name: Constant) -> Value:
    if name.value != "keys":
        return Constant(kinds.Bytes(objects.STATE_SIZES[name.value]), None)
    keys = sequences.make_list(body, "keys")
    body.world.widen(keys.kind, PLAIN[CurveKey])
    return keys
