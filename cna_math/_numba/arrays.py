"""Values in numpy arrays: reading a matrix from one, and `points[i] = v`."""

import operator
from itertools import product

from numba.core import cgutils, types
from numba.core.errors import TypingError

from cna_math._members import Type
from cna_math._numba.emitter import Code, Emitter, Plan, Value
from cna_math._numba.routines import extend
from cna_math._numba.value_types import StructType, WideType

_ITEMS = {"f": types.float32, "i": types.int32, "B": types.uint8}


def _places(emitter: Emitter, array: Value, kind: Type, *row: Code) -> list[Code]:
    """Return the address of each item of an array, or of a row, that has the shape of a value."""
    context, builder = emitter.context, emitter.builder
    held = context.make_array(array.type)(context, builder, array.code)
    lengths = cgutils.unpack_tuple(builder, held.shape)[len(row) :]
    for length, wanted in zip(lengths, kind.shape, strict=True):
        differs = builder.icmp_signed("!=", length, length.type(wanted))
        error = ValueError if row else TypeError  # as numpy and the constructors have it
        emitter.raise_if(differs, error, f"a {kind.name} has the shape {kind.shape}")
    return [
        cgutils.get_item_pointer(
            *(context, builder, array.type, held, [*row, *map(cgutils.intp_t, index)]),
            wraparound=True,
            boundscheck=context.enable_boundscheck,
        )
        for index in product(*map(range, kind.shape))
    ]


def items(emitter: Emitter, array: Value, kind: Type) -> list[Value]:
    """Return the numbers of an array that has the shape of a value."""
    dtype, unpack = array.type.dtype, emitter.context.unpack_value
    places = _places(emitter, array, kind)
    return [Value(dtype, unpack(emitter.builder, dtype, place, align=1)) for place in places]


def _set_row(array: Value, index: Value, value: Value) -> Plan | None:
    """numpy reads a value through its buffer, and so does this."""
    if not isinstance(array.type, types.Array) or not isinstance(value.type, StructType):
        return None
    kind, dtype = value.type.kind, array.type.dtype
    if isinstance(value.type, WideType):
        raise TypingError(f"round a {kind.name} to store it in an array, with `f32(value)`")
    is_row = isinstance(index.type, types.Integer) and array.type.ndim == len(kind.shape) + 1
    if not (kind.shape and is_row and array.type.mutable and isinstance(dtype, types.Number)):
        return None

    def emit(emitter: Emitter) -> Code:
        context, item = emitter.context, _ITEMS[kind.item_format]
        layout, state = context.get_value_type(item), emitter.spill(value.code)
        for at, place in enumerate(_places(emitter, array, kind, emitter.cast(index, types.intp))):
            number = Value(item, emitter.load(layout, state, at * item.bitwidth // 8))
            context.pack_value(emitter.builder, dtype, emitter.cast(number, dtype), place, align=1)
        return context.get_dummy_value()

    return Plan(types.none, emit)


extend(operator.setitem, _set_row)
