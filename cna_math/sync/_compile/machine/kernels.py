"""What the stand-ins for `Random` and `Curve` leave to the kernels."""

from functools import partial
from typing import Any

from llvmlite import ir

from cna_math._numba import draws
from cna_math._numba.emitter import VOID, Code, Value
from cna_math.sync._compile.machine.layout import DOUBLE, LONG
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model.kinds import FLOAT, INT, NONE


def field_address(machine: Machine, owner: Value, name: str) -> Code:
    (shape,) = owner.type.shapes
    return machine.at(machine.object_at(owner.code), machine.layout.offsets[shape][name])


def _seed(machine: Machine, random: Value, seed: Value) -> None:
    draws.seed_at(machine, field_address(machine, random, "state"), seed)


def _draw(name: str, machine: Machine, random: Value, *bounds: Value) -> Code:
    generator = field_address(machine, random, "state")
    return draws.plan_method(name, generator, bounds, {}).emit(machine)


def _keys(machine: Machine, keys: Value) -> tuple[Code, Code]:
    header = machine.list_at(keys.code)
    return machine.item_at(header, keys.type, LONG(0)), machine.count_of(header)


def _evaluate(machine: Machine, collection: Value, keys: Value, *numbers: Value) -> Code:
    period, codes = field_address(machine, collection, "period"), [each.code for each in numbers]
    return machine.call("heap.curve.evaluate", DOUBLE, *_keys(machine, keys), period, *codes)


def _compute_tangents(machine: Machine, keys: Value, *numbers: Value) -> None:
    codes = [each.code for each in numbers]
    machine.call("heap.curve.compute_tangents", VOID, *_keys(machine, keys), *codes)


def float_wave(machine: Machine, name: str, radians: Value) -> Code:
    """`(float)Math.Sin(x)` or its twin, which is much quicker than the double."""
    wave = machine.call(f"heap.float_{name}", ir.FloatType(), radians.code)
    wave.callee.attributes.add("readnone")
    return machine.builder.fpext(wave, DOUBLE)


KERNELS: dict[str, tuple[Any, Any, list[Any]]] = {
    "seed": (NONE, _seed, [None]),
    "Next": (INT, partial(_draw, "Next"), [None]),
    "NextDouble": (FLOAT, partial(_draw, "NextDouble"), [None]),
    "evaluate": (FLOAT, _evaluate, [None, None, INT, INT, FLOAT]),
    "compute_tangents": (NONE, _compute_tangents, [None]),
}
"""The kind of each one's result, its emitter, and its first parameters. The rest are integers."""
