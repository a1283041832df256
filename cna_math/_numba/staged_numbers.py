"""The translation's operators and primitives, on numbers that are known only at run time.

As in the translation, arithmetic is in doubles and 64-bit integers, and `f32` and `wrap` narrow
its results. LLVM turns a sum of two floats that is rounded at once back into float arithmetic.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from cna_math._numba.emitter import POINTER, Code, Emitter
from cna_math._translation import c_types, primitives
from cna_math._translation.c_types import CType, Scalar
from cna_math._translation.memory import Ref, contents, filled

_FLOAT, _DOUBLE, _LONG, _BIT = ir.FloatType(), ir.DoubleType(), ir.IntType(64), ir.IntType(1)
_MOST_OPERATIONS = 200  # in a member that is inlined

# The instructions for integers and for floats.
_ARITHMETIC: dict[Any, tuple[str, ...]] = {
    operator.add: ("add", "fadd"),
    operator.sub: ("sub", "fsub"),
    operator.mul: ("mul", "fmul"),
    operator.and_: ("and_",),
    operator.or_: ("or_",),
    operator.xor: ("xor",),
    operator.lshift: ("shl",),
    operator.rshift: ("ashr",),
    primitives.shift_right: ("lshr",),
    primitives.idiv: ("sdiv",),
    primitives.irem: ("srem",),
    primitives.divide: ("", "fdiv"),
}
_COMPARISONS: dict[Any, str] = {
    **{operator.lt: "<", operator.le: "<=", operator.gt: ">", operator.ge: ">="},
    **{operator.eq: "==", operator.ne: "!="},
}
_INTRINSICS = ("ceil", "copysign", "fabs", "floor", "rint", "sqrt", "trunc")


class NotInlined(Exception):
    """A kernel is large, or loops or calls the C library, so a call of it costs little more."""


class Number:
    """An LLVM value. It has the two operators with which a `Ref` finds an item."""

    def __init__(self, numbers: "Numbers", code: Code) -> None:
        self.numbers, self.code = numbers, code

    def __add__(self, other: Any) -> Any:
        return self.numbers.apply(operator.add, self, other)

    def __mul__(self, other: Any) -> Any:
        return self.numbers.apply(operator.mul, self, other)

    __radd__ = __add__


def is_single(value: Any) -> bool:
    """Whether a number is surely a float32."""
    if isinstance(value, Number):
        return bool(value.code.type == _FLOAT)
    return isinstance(value, float) and primitives.f32(value) == value


def _layout(kind: CType) -> Any:
    if not isinstance(kind, Scalar):
        raise NotInlined
    return {c_types.FLOAT: _FLOAT, c_types.DOUBLE: _DOUBLE}.get(kind) or ir.IntType(8 * kind.size)


class Room:
    """The `Memory` at an address."""

    def __init__(self, numbers: "Numbers", address: Code) -> None:
        self._numbers, self._address = numbers, address

    def _at(self, kind: CType, offset: Any) -> Code:
        builder = self._numbers.builder
        place = builder.gep(self._address, [self._numbers.code(offset)], inbounds=True)
        return builder.bitcast(place, _layout(kind).as_pointer())

    def load(self, kind: CType, offset: Any) -> Number:
        return self._numbers.read(self._numbers.builder.load(self._at(kind, offset), align=1), kind)

    def store(self, kind: CType, offset: Any, value: Any) -> None:
        place = self._at(kind, offset)
        self._numbers.builder.store(self._numbers.narrowed(value, kind), place, align=1)


class Numbers:
    """Computes with constants, and emits code for anything else."""

    def __init__(self, emitter: Emitter) -> None:
        self.emitter, self.builder = emitter, emitter.builder
        self._operations = 0

    def code(self, value: Any) -> Code:
        """Return a number as a double or a 64-bit integer."""
        if isinstance(value, Number):
            if value.code.type in (_FLOAT, _DOUBLE):
                return self.builder.fpext(value.code, _DOUBLE)
            return self.builder.zext(value.code, _LONG)
        if isinstance(value, float):
            return _DOUBLE(value)
        return _LONG(primitives.wrap(value, c_types.INT64))

    def truth(self, value: Number) -> Code:
        return value.code if value.code.type == _BIT else self.apply(operator.ne, value, 0).code

    def read(self, code: Code, kind: CType) -> Number:
        """Return a value of a C type as a number."""
        assert isinstance(kind, Scalar)
        if kind.is_float:
            return Number(self, code)
        extend = self.builder.sext if kind.is_signed else self.builder.zext
        return Number(self, extend(code, _LONG))

    def narrowed(self, value: Any, kind: CType) -> Code:
        """Return a number in a C type."""
        if isinstance(value, Number) and value.code.type == _layout(kind):
            return value.code
        if kind == c_types.FLOAT and not isinstance(value, Number):
            return _FLOAT(primitives.f32(value))
        code = self.code(value)
        narrow = self.builder.fptrunc if code.type == _DOUBLE else self.builder.trunc
        return narrow(code, _layout(kind))

    def new(self, kind: CType, *parts: Any) -> Ref:
        address = self.emitter.reserve(ir.ArrayType(ir.IntType(8), kind.size))
        return filled(kind, Room(self, address), *parts)

    def copy(self, value: Ref) -> Ref:
        made = self.new(value._kind)
        made[...] = value
        return made

    def memcmp(self, a: Ref, b: Ref, size: int) -> Any:
        word = c_types.UINT32 if size % 4 == 0 else c_types.UINT8
        words, differences = c_types.Array(word, size // word.size), 0
        for pair in zip(contents(a, words), contents(b, words), strict=True):
            differences = self.apply(operator.or_, differences, self.apply(operator.ne, *pair))
        return differences

    def memset(self, value: Ref, byte: int, size: int) -> None:
        for offset in range(0, size, 4):
            value._memory.store(c_types.UINT32, value._offset + offset, byte * 0x01010101)

    def table(self, rows: list[Any]) -> Ref:
        """Return a constant table as memory, which can take an index that is not constant."""
        items = np.array(rows)
        kind: CType = c_types.DOUBLE if items.dtype.kind == "f" else c_types.INT64
        for count in reversed(items.shape[1:]):
            kind = c_types.Array(kind, count)
        data = cgutils.make_bytearray(items.tobytes())
        address = self.emitter.context.insert_unique_const(self.builder.module, "table", data)
        return Ref(kind, Room(self, self.builder.bitcast(address, POINTER)))

    def apply(self, function: Any, *operands: Any) -> Any:
        """Return the result of an operator or a primitive."""
        if function in (primitives.new, primitives.copy, primitives.memcmp, primitives.memset):
            return getattr(self, function.__name__)(*operands)
        if not any(isinstance(each, Number) for each in operands):
            return function(*operands)
        if function is primitives.f32 or function is primitives.wrap:
            kind = c_types.FLOAT if function is primitives.f32 else operands[1]
            return self.read(self.narrowed(operands[0], kind), kind)
        self._operations += 1
        if self._operations > _MOST_OPERATIONS:
            raise NotInlined
        if function is operator.not_:
            return Number(self, self.builder.not_(self.truth(*operands)))
        if function in _COMPARISONS and all(map(is_single, operands)):
            codes = [self.narrowed(each, c_types.FLOAT) for each in operands]
        else:
            codes = [self.code(each) for each in operands]
        return Number(self, self._instruction(function, *codes))

    def _instruction(self, function: Any, *codes: Code) -> Code:
        builder, is_float = self.builder, codes[0].type in (_FLOAT, _DOUBLE)
        if function in _ARITHMETIC:
            return getattr(builder, _ARITHMETIC[function][is_float])(*codes)
        if function in _COMPARISONS:
            compare = self.emitter.compare_floats if is_float else builder.icmp_signed
            return compare(_COMPARISONS[function], *codes)
        if function in (min, max):
            second_wins = operator.gt if function is min else operator.lt
            return builder.select(self._instruction(second_wins, *codes), *reversed(codes))
        if function is operator.neg:
            return builder.fneg(*codes) if is_float else builder.neg(*codes)
        if function is primitives.double:
            return builder.sitofp(*codes, _DOUBLE)
        if function is primitives.truncate:
            return builder.fptosi(*codes, _LONG)
        if function.__name__ in _INTRINSICS:
            shape = ir.FunctionType(_DOUBLE, [_DOUBLE] * len(codes))
            intrinsic = builder.module.declare_intrinsic(
                f"llvm.{function.__name__}", [_DOUBLE], shape
            )
            return builder.call(intrinsic, codes)
        raise NotInlined
