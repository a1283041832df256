"""Kernels as LLVM functions that are linked into the user's code, where LLVM inlines them.

Each is made once in a process, in a module of its own, which the user's `fastmath` does not reach.
The translation is imported only then, so that a program whose code is cached does not wait for it.
"""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir

from cna_math._numba import staging
from cna_math._numba.emitter import POINTER, STATUS, Code, Emitter
from cna_math._numba.staged_numbers import NotInlined, Number, Numbers, Room
from cna_math._translation import c_types
from cna_math._translation.memory import Ref

Body = Callable[..., Any]  # of `Numbers` and the arguments

_C_TYPES = {"double": c_types.DOUBLE, "i32": c_types.INT32, "i64": c_types.INT64}
_libraries: dict[str, Any] = {}


def _library(context: Any, name: str, body: Body, shape: Any) -> Any:
    library = context.codegen().create_library(name)
    module = library.create_ir_module(name)
    function = ir.Function(module, shape, name)
    function.attributes.add("alwaysinline")
    function.attributes.add("nounwind")
    builder = ir.IRBuilder(function.append_basic_block())
    numbers = Numbers(Emitter(context, builder))

    def argument(code: Code) -> Ref | Number:
        if code.type == POINTER:
            return Ref(c_types.UINT8, Room(numbers, code))
        return numbers.read(code, _C_TYPES[str(code.type)])

    try:
        result = body(numbers, *map(argument, function.args))
    except NotInlined:
        return None
    if result is None:
        builder.ret_void()
    else:
        builder.ret(numbers.narrowed(result, _C_TYPES[str(shape.return_type)]))
    library.add_ir_module(module)
    return library


def _call(emitter: Emitter, name: str, body: Body, returns: Any, *codes: Code) -> Code | None:
    if name not in _libraries:
        shape = ir.FunctionType(returns, [code.type for code in codes])
        _libraries[name] = _library(emitter.context, f"cna_math.{name}", body, shape)
    if _libraries[name] is None:
        return None
    emitter.context.add_linking_libs([_libraries[name]])
    return emitter.call(name, returns, *codes)


def call(emitter: Emitter, name: str, returns: Any, *codes: Code) -> Code:
    """Return the result of one of the functions in `inline_runtime.py`."""
    from cna_math._numba.inline_runtime import FUNCTIONS

    def body(numbers: Numbers, *arguments: Any) -> Any:
        return staging.call(numbers, FUNCTIONS[name], *arguments)

    result = _call(emitter, f"inline.{name}", body, returns, *codes)
    assert result, f"{name} cannot be inlined"
    return result


def row_status(
    emitter: Emitter, name: str, is_wide: bool, operands: Sequence[Code], result: Code
) -> Code | None:
    """Run a row's thunk inline and return its status, or return `None` if it stays a call."""
    from cna_math._translation import kernels

    thunk = kernels.ROWS[name, is_wide][0]

    def body(numbers: Numbers, destination: Ref, *pointers: Ref) -> Any:
        return staging.call(numbers, thunk, pointers, destination)

    return _call(emitter, f"inline.{thunk.__name__}", body, STATUS, result, *operands)
