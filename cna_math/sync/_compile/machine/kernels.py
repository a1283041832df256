"""What the stand-ins for `Random`, `Curve` and members with arrays leave to the kernels."""

from functools import partial
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from cna_math._members import Member
from cna_math._numba import convert, draws, rows
from cna_math._numba.emitter import STATUS, VOID, Code, Value
from cna_math._numba.value_types import layout_of, passed_as
from cna_math.sync._compile.machine.layout import DOUBLE, LONG
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model.kinds import FLOAT, INT, NONE


def field_address(machine: Machine, owner: Value, name: str) -> Code:
    (shape,) = owner.type.shapes
    return machine.at(machine.object_at(owner.code), machine.layout.offsets[shape][name])


def _seed(machine: Machine, random: Value, seed: Value | None = None) -> None:
    draws.seed_at(machine, field_address(machine, random, "state"), seed)


def _draw(name: str, machine: Machine, random: Value, *bounds: Value) -> Code:
    generator = field_address(machine, random, "state")
    return draws.plan_method(name, generator, bounds, {}).emit(machine)


def _advance(machine: Machine, random: Value, count: Value) -> None:
    _draw("advance", machine, random, count)


def _items(machine: Machine, items: Value) -> tuple[Code, Code]:
    header = machine.list_at(items.code)
    return machine.item_at(header, items.type, LONG(0)), machine.count_of(header)


def _evaluate(machine: Machine, collection: Value, keys: Value, *numbers: Value) -> Code:
    period, codes = field_address(machine, collection, "period"), [each.code for each in numbers]
    return machine.call("heap.curve.evaluate", DOUBLE, *_items(machine, keys), period, *codes)


def _compute_tangents(machine: Machine, keys: Value, *numbers: Value) -> None:
    codes = [each.code for each in numbers]
    machine.call("heap.curve.compute_tangents", VOID, *_items(machine, keys), *codes)


def enclosing(machine: Machine, member: Member, points: Value) -> Code:
    """`CreateFromPoints`, on a list of plain vectors."""
    result = machine.reserve(layout_of(member.owner))
    machine.call(f"{member.owner.name}.from_points", STATUS, *_items(machine, points), result)
    return convert.read(machine, member.owner, result)


def transformed(machine: Machine, member: Member, by: Value, item: Value) -> Code:
    """One item of a transform of arrays. Its thunk takes the item last, and reads no index."""
    (operand,) = [each for each in member.operands if each.type.name != "Int32"]
    matrix, vector = (
        machine.spill(convert.converted(machine, value, passed_as(kind)))
        for value, kind in ((by, operand.type), (item, member.owner))
    )
    listed = cgutils.pack_array(machine.builder, [*[matrix] * len(member.operands), vector])
    result = machine.reserve(layout_of(member.owner))
    machine.call(rows.symbol(member), STATUS, machine.spill(listed), result)
    return convert.read(machine, member.owner, result)


def float_wave(machine: Machine, name: str, radians: Value) -> Code:
    """`(float)Math.Sin(x)` or its twin, which is much quicker than the double."""
    wave = machine.call(f"heap.float_{name}", ir.FloatType(), radians.code)
    wave.callee.attributes.add("readnone")
    return machine.builder.fpext(wave, DOUBLE)


KERNELS: dict[str, tuple[Any, Any, list[Any]]] = {
    "seed": (NONE, _seed, [None]),
    "Next": (INT, partial(_draw, "Next"), [None]),
    "advance": (NONE, _advance, [None]),
    "NextDouble": (FLOAT, partial(_draw, "NextDouble"), [None]),
    "evaluate": (FLOAT, _evaluate, [None, None, INT, INT, FLOAT]),
    "compute_tangents": (NONE, _compute_tangents, [None]),
}
"""The kind of each one's result, its emitter, and its first parameters. The rest are integers."""
