"""Calls what is not in the table: the functions of `support.pyx` and `inline_runtime.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from numba.core import types
from numba.core.errors import TypingError

from cna_math._numba import inlining, support
from cna_math._numba.convert import accepts, converted
from cna_math._numba.emitter import STATUS, Code, Emitter, Failure, Plan, Value, export
from cna_math._numba.value_types import NumbaType

_IN_C = support.addresses()


def call(emitter: Emitter, name: str, returns: Any, *arguments: Code) -> Code:
    """Call a function, or inline it."""
    if name not in _IN_C:
        return inlining.call(emitter, name, returns, *arguments)
    result = emitter.call(name, returns, *arguments)
    if not any(each.type.is_pointer for each in arguments):
        result.callee.attributes.add("readnone")  # so that LLVM may share it, or hoist it
    return result


@dataclass(frozen=True)
class Native:
    """A function. One that can fail returns a status, and takes its result's address last."""

    name: str
    parameters: Sequence[NumbaType]
    result: NumbaType = types.float64
    failures: Sequence[Failure] = ()

    def __call__(self, *values: Value) -> Plan:
        pairs = list(zip(values, self.parameters, strict=True))
        for value, wanted in pairs:
            if not accepts(wanted, value.type):
                what = "an integer" if isinstance(wanted, types.Integer) else "a real number"
                raise TypingError(f"expected {what}, not {value.type}")

        def emit(emitter: Emitter) -> Code:
            arguments = [converted(emitter, *pair) for pair in pairs]
            layout = emitter.context.get_value_type(self.result)
            if not self.failures:
                return call(emitter, self.name, layout, *arguments)
            result = emitter.reserve(layout)
            emitter.raise_for(call(emitter, self.name, STATUS, *arguments, result), self.failures)
            return emitter.load(layout, result)

        return Plan(self.result, emit)


def constant(number: int) -> Value:
    """Return an argument that stands in for one that was left out."""
    return Value(types.int32, STATUS(number))


for _name, _address in _IN_C.items():
    export(_name, _address)
