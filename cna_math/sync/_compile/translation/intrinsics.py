"""The functions that `library/` is made of."""

from cna_math import CurveKey
from cna_math._numba import convert
from cna_math._numba.value_types import held_as, passed_as
from cna_math.sync._compile.library import intrinsics
from cna_math.sync._compile.machine import bridge, kernels, primitives
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import FLOAT, INT, NONE
from cna_math.sync._compile.model.source import Refusal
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


ON_VALUES[intrinsics.moved] = sequences.moved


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


@handles(ON_VALUES, intrinsics.enclosing)
def _enclosing(body: Body, member: Value, points: Value) -> Value:
    row = member.kind.value
    return body.compute(held_as(row.owner), kernels.enclosing, points, details=(row,))


@handles(ON_VALUES, intrinsics.transformed)
def _transformed(body: Body, member: Value, by: Value, item: Value) -> Value:
    row, by, item = member.kind.value, body.present(by), body.present(item)
    if not convert.accepts(passed_as(row.owner), bridge.numba_type(item.kind)):
        raise Refusal(f"{row.name} takes no list of {kinds.shown(item.kind)}")
    return body.compute(held_as(row.owner), kernels.transformed, by, item, details=(row,))
