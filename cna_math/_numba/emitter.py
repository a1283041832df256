"""The few kinds of LLVM code that the rest of this package is made of."""

import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from llvmlite import binding, ir
from numba.core import cgutils

from cna_math import __version__, _translation
from cna_math._numba.value_types import NumbaType

Code: TypeAlias = Any  # an LLVM value
Failure: TypeAlias = tuple[type[Exception], str]

STATUS = ir.IntType(32)
VOID = ir.VoidType()
POINTER = cgutils.voidptr_t

_FORMULAS = zlib.crc32(Path(_translation.__file__).with_name("kernels.py").read_bytes())
RELEASE = f"cna_math.release.{__version__}.{_FORMULAS:08x}"  # `caching.py` looks for it


class Value(NamedTuple):
    """An argument. While numba is still inferring types, it has no code."""

    type: NumbaType
    code: Code = None


class Plan(NamedTuple):
    """The type of a call's result, and how to emit the call."""

    type: NumbaType
    emit: Callable[["Emitter"], Code]


def export(name: str, address: int) -> None:
    """Name an address. Code that links by name, unlike code that holds addresses, can be cached."""
    binding.add_symbol(f"cna_math.{name}", address)


class Emitter:
    """Appends code to the function that numba is compiling."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.context, self.builder = context, builder
        if RELEASE not in builder.module.globals:
            mark = ir.GlobalVariable(builder.module, STATUS, RELEASE)
            mark.linkage, mark.initializer = "common", STATUS(0)

    def run(self, plan: Plan) -> Value:
        return Value(plan.type, plan.emit(self))

    def cast(self, value: Value, wanted: NumbaType) -> Code:
        return self.context.cast(self.builder, value.code, value.type, wanted)

    def apply(self, function: Any, *values: Value) -> Value:
        """Call a function that numba knows, such as `operator.lt`."""
        typing = self.context.typing_context
        callee = typing.resolve_value_type(function)
        signature = callee.get_call_type(typing, tuple(value.type for value in values), {})
        codes = [self.cast(*pair) for pair in zip(values, signature.args, strict=True)]
        code = self.context.get_function(callee, signature)(self.builder, codes)
        return Value(signature.return_type, code)

    def compile(self, function: Any, result: NumbaType, *values: Value) -> Code:
        """Compile a Python function, and call it."""
        signature = result(*[value.type for value in values])
        codes = [value.code for value in values]
        return self.context.compile_internal(self.builder, function, signature, codes)

    def reserve(self, layout: Any) -> Code:
        """Return the address of room on the stack. numba's own helper would spend time on zeros."""
        with self.builder.goto_entry_block():
            room = self.builder.alloca(layout)
            room.align = 8
            return self.builder.bitcast(room, POINTER)

    def spill(self, code: Code) -> Code:
        """Return the address of a copy on the stack."""
        address = self.reserve(code.type)
        self.store(code, address)
        return address

    def _at(self, layout: Any, address: Code, offset: int) -> Code:
        place = self.builder.gep(address, [cgutils.int32_t(offset)])
        return self.builder.bitcast(place, layout.as_pointer())

    def load(self, layout: Any, address: Code, offset: int = 0) -> Code:
        return self.builder.load(self._at(layout, address, offset), align=1)

    def store(self, code: Code, address: Code, offset: int = 0) -> None:
        self.builder.store(code, self._at(code.type, address, offset), align=1)

    def load_words(self, layout: Any, address: Code) -> Code:
        """Load an array that has just been stored word by word.

        A load that spans two fresh stores stalls the processor. LLVM does not merge atomic loads.
        """
        size = self.context.get_abi_sizeof(layout.element)
        places = [self._at(layout.element, address, size * each) for each in range(layout.count)]
        words = [self.builder.load_atomic(place, "unordered", size) for place in places]
        return cgutils.pack_array(self.builder, words)

    def either(self, test: Code, if_so: Callable[[], Code], if_not: Callable[[], Code]) -> Code:
        """Return the result of one of two branches."""
        arrivals = []
        with self.builder.if_else(test) as branches:
            for branch, emit in zip(branches, (if_so, if_not), strict=True):
                with branch:
                    arrivals.append((emit(), self.builder.block))
        result = self.builder.phi(arrivals[0][0].type)
        for code, block in arrivals:
            result.add_incoming(code, block)
        return result

    def compare_floats(self, relation: str, a: Code, b: Code) -> Code:
        """Return `a < b` or the like, as C has it.

        LLVM 22 takes `0 if x < 0 else float32(x)` for a maximum, and so turns -0 into 0. A fence,
        which costs no instruction, hides from it that what is compared is also what is chosen.
        """
        if relation in ("==", "!="):
            compare = self.builder.fcmp_ordered if relation == "==" else self.builder.fcmp_unordered
            return compare(relation, a, b)
        shape = ir.FunctionType(a.type, [a.type])
        fence = self.builder.module.declare_intrinsic("llvm.arithmetic.fence", [a.type], shape)
        if isinstance(a, ir.Constant):
            return self.builder.fcmp_ordered(relation, a, self.builder.call(fence, [b]))
        return self.builder.fcmp_ordered(relation, self.builder.call(fence, [a]), b)

    def address_of(self, name: str) -> Code:
        """Return an exported address."""
        symbol, module = f"cna_math.{name}", self.builder.module
        return module.globals.get(symbol) or ir.GlobalVariable(module, POINTER.pointee, symbol)

    def call(self, name: str, returns: Any, *arguments: Code) -> Code:
        """Call an exported C function."""
        shape = ir.FunctionType(returns, [argument.type for argument in arguments])
        function = cgutils.get_or_insert_function(self.builder.module, shape, f"cna_math.{name}")
        function.attributes.add("nounwind")
        return self.builder.call(function, arguments)

    def raise_if(self, test: Code, exception: type[Exception], message: str) -> None:
        with cgutils.if_unlikely(self.builder, test):
            self.context.call_conv.return_user_exc(self.builder, exception, (message,))

    def raise_for(self, status: Code, failures: Sequence[Failure]) -> None:
        """Raise the failure that a status names. They count from 1."""
        for number, failure in enumerate(failures, 1):
            self.raise_if(self.builder.icmp_signed("==", status, STATUS(number)), *failure)
