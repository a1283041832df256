"""Makes a library of machine code from an entry's tree, or finds it in the cache."""

import hashlib
import os
import pickle
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import numba
from llvmlite import ir
from numba.core import callconv, cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

import cna_math
from cna_math._numba.emitter import POINTER, STATUS, Code, export
from cna_math.sync._compile.machine import layout, lowering, primitives
from cna_math.sync._compile.machine.layout import LONG, Layout, llvm_type
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model import kinds, tree

_ADDRESS = re.compile(" at 0x[0-9a-fA-F]+")


@cache
def _toolchain() -> str:
    """Return what tells this build of cna_math, this numba and this processor from any other."""
    package = Path(cna_math.__file__).parent
    folders = "_numba", "_translation", "_members", "sync/_compile"
    files = sorted(path for each in folders for path in (package / each).rglob("*.py"))
    stamps = [(path.stat().st_mtime_ns, path.stat().st_size) for path in files]
    target = cpu_target.target_context.codegen().magic_tuple()
    return repr((cna_math.__version__, stamps, numba.__version__, sys.version, target))


def digest(entry: tree.Function, memory: Layout) -> str:
    """Return a name for the code of an entry. It changes with anything that the code depends on."""
    functions = [(each, each.parameters, each.steps) for each in tree.reachable(entry)]
    described = _ADDRESS.sub("", repr((functions, memory, _toolchain())))
    return hashlib.sha256(described.encode(errors="replace")).hexdigest()[:32]


def signature(entry: tree.Function) -> Any:
    """An entry takes a game's block after the addresses for its outcome."""
    given = [llvm_type(each.kind) for each in entry.parameters]
    return ir.FunctionType(STATUS, [*lowering.OUTCOME, POINTER, *given])


def _count(machine: Machine, offset: int) -> None:
    address = machine.at(machine.block, offset)
    machine.write(machine.builder.add(machine.read(LONG, address), LONG(1)), address)


def _add_entry(context: Any, module: Any, memory: Layout, entry: tree.Function, name: str) -> Any:
    for each in tree.reachable(entry):
        lowering.Lowering(context, module, memory, each)
    steps = tree.all_steps(entry)
    outer = ir.Function(module, signature(entry), f"cna_math.port.{name}")
    builder, (result, exception, block, *arguments) = (
        ir.IRBuilder(outer.append_basic_block()),
        outer.args,
    )
    machine = Machine(context, builder, memory, block)
    if any(isinstance(step, tree.Store | tree.Call) for step in steps):
        _count(machine, layout.FRAMES)
    if any(getattr(step, "emit", None) in primitives.ALLOCATING for step in steps):
        holds_offsets = any(layout.references_in(each.kind) for each in entry.parameters)
        status = machine.call(
            "heap.prepare_in_place" if holds_offsets else "heap.prepare", STATUS, block
        )
        machine.raise_if(cgutils.is_true(builder, status), MemoryError, "the game is too large")
    for place, parameter in enumerate(entry.parameters):
        if parameter.by_reference:
            arguments[place] = machine.spill(arguments[place])
    given = [result, exception, block, machine.read(POINTER, block), LONG(0), *arguments]
    builder.ret(builder.call(lowering.declare(module, entry), given))
    return outer


def _add_runner(context: Any, memory: Layout, entry: tree.Function, step: Any) -> None:
    """Add what `Heap.run` calls: a loop over rows of arguments that raises Python's errors."""
    shape = ir.FunctionType(STATUS, [POINTER, POINTER, LONG])
    runner = ir.Function(step.module, shape, f"{step.name}.run")
    builder, (block, rows, count) = ir.IRBuilder(runner.append_basic_block()), runner.args
    machine = Machine(context, builder, memory, block)
    row = kinds.TupleOf(tuple(each.kind for each in entry.parameters))
    result = machine.reserve(llvm_type(entry.result.kind))
    exception = cgutils.alloca_once(builder, lowering.OUTCOME[1].pointee)
    with cgutils.for_range(builder, count) as loop:
        start = machine.at(rows, builder.mul(loop.index, LONG(layout.size_of(row))))
        arguments = [
            machine.read(llvm_type(kind), machine.at(start, offset))
            for _, kind, offset in layout.offsets_in(row)
        ]
        code = builder.call(step, [result, exception, block, *arguments])
        with cgutils.if_unlikely(builder, cgutils.is_true(builder, code)):
            status = status_of(context, builder, code, exception)
            context.call_conv.raise_error(builder, context.get_python_api(builder), status)
            builder.ret(STATUS(1))
    builder.ret(STATUS(0))


def status_of(context: Any, builder: Any, code: Code, exception: Code) -> Any:
    return context.call_conv._get_return_status(builder, code, builder.load(exception))


@global_compiler_lock
def build(entry: tree.Function, memory: Layout, name: str, with_runner: bool = False) -> Any:
    """Return a new library, whose entry is the function `cna_math.port.<name>`."""
    cpu_target.target_context.refresh()
    context = cpu_target.target_context.subtarget(enable_nrt=True)
    context.error_model = callconv.create_error_model("python", context)
    library = context.codegen().create_library(name)
    library.enable_object_caching()
    module = library.create_ir_module(name)
    with context.push_code_library(library):
        step = _add_entry(context, module, memory, entry, name)
        if with_runner:
            _add_runner(context, memory, entry, step)
    library.add_ir_module(module)
    library.finalize()
    return library


def _keep(path: Path, content: bytes) -> None:
    """Write a file whole or not at all. A folder that cannot be written only makes runs slower."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(content)
        os.replace(draft.name, path)


@global_compiler_lock
def load(entry: tree.Function, memory: Layout, name: str, path: Path) -> int:
    """Make a port's frame callable by its name, and return the address of its runner.

    The file at `path` holds the last code that was compiled for the port, after a checksum.
    """
    library, header = None, hashlib.sha256(name.encode())
    with suppress(OSError):
        content = path.read_bytes()
        check = header.copy()
        check.update(stored := content[check.digest_size :])
        if content.startswith(check.digest()):
            numba.core.runtime.rtsys.initialize(cpu_target.target_context)
            library = cpu_target.target_context.codegen().unserialize_library(pickle.loads(stored))
    if library is None:
        library = build(entry, memory, name, with_runner=True)
        header.update(stored := pickle.dumps(library.serialize_using_object_code()))
        _keep(path, header.digest() + stored)
    export(f"port.{name}", library.get_pointer_to_function(f"cna_math.port.{name}"))
    return int(library.get_pointer_to_function(f"cna_math.port.{name}.run"))
