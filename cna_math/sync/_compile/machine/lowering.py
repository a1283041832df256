"""Turns trees into LLVM's functions.

They follow numba's convention, so that exceptions pass between them and numba's code: each takes
the addresses for its result and for an exception, and returns a status.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from llvmlite import ir
from numba.core import callconv, cgutils

from cna_math._members import Field as XnaField
from cna_math._numba import convert
from cna_math._numba.emitter import POINTER, STATUS, Code, Value
from cna_math._numba.value_types import WIDE_NUMBER, StructType, WideType
from cna_math.sync._compile.machine import bridge, layout
from cna_math.sync._compile.machine.layout import BIT, DOUBLE, LONG, Layout, llvm_type
from cna_math.sync._compile.machine.machine import Machine
from cna_math.sync._compile.model import tree
from cna_math.sync._compile.model.source import Site

OUTCOME = [POINTER, callconv.excinfo_ptr_t.as_pointer()]
_MOST_DEPTH = 1000  # Python's own limit, which a thread's stack has room for


class Spot(NamedTuple):
    """The address of a place. Within one of XNA's structs, a number is not held as its kind is."""

    address: Code
    family: str | None
    field: XnaField | None = None
    flag: Code = None  # whether the vector that holds it is wide


def declare(module: Any, function: tree.Function) -> Any:
    """Return a function in a module. It takes the block, its base and the depth of recursion."""
    given = [POINTER if each.by_reference else llvm_type(each.kind) for each in function.parameters]
    shape = ir.FunctionType(STATUS, [*OUTCOME, POINTER, POINTER, LONG, *given])
    declared = cgutils.get_or_insert_function(module, shape, f"port.{function.name}")
    declared.linkage = "internal"
    return declared


class Lowering:
    """Emits one function."""

    def __init__(self, context: Any, module: Any, memory: Layout, function: tree.Function) -> None:
        self.function = declare(module, function)
        self.builder = ir.IRBuilder(self.function.append_basic_block("entry"))
        self.result, self.exception, block, base, self.depth, *arguments = self.function.args
        self.machine = Machine(context, self.builder, memory, block, base)
        self.codes: dict[tree.Temporary | tree.Variable, Code] = {}
        self.loops: list[tuple[Any, Any]] = []
        for parameter, code in zip(function.parameters, arguments, strict=True):
            self.codes[parameter] = code if parameter.by_reference else self.machine.spill(code)
        if function.recursion:
            self._go_deeper(function.recursion)
        self.run(function.steps)
        self.builder.unreachable()

    def _go_deeper(self, site: Site) -> None:
        self.depth = self.builder.add(self.depth, LONG(1))
        is_too_deep = self.builder.icmp_signed(">", self.depth, LONG(_MOST_DEPTH))
        message = f"recursion is over {_MOST_DEPTH} calls deep ({site})"
        self.machine.raise_if(is_too_deep, RecursionError, message)

    def value(self, value: tree.Value) -> Value:
        is_constant = isinstance(value, tree.Constant)
        return Value(value.kind, self.machine.constant(value) if is_constant else self.codes[value])  # type: ignore[arg-type, index]

    def _variable(self, variable: tree.Variable) -> Code:
        if variable not in self.codes:
            with self.builder.goto_entry_block():  # zeros, so that it never holds a wild offset
                room = self.builder.alloca(llvm_type(variable.kind))
                self.builder.store(room.allocated_type(None), room)
                self.codes[variable] = self.builder.bitcast(room, POINTER)
        return self.codes[variable]

    def _field(self, field: tree.Field) -> Code:
        machine, offsets = self.machine, self.machine.layout.offsets
        start = machine.object_at(self.value(field.owner).code, field.may_be_none)
        if field.shapes != field.owner.kind.shapes:
            is_missing = self.builder.not_(machine.has_tag(start, field.shapes))
            machine.raise_if(is_missing, AttributeError, f"the object has no '{field.name}'")
        offset = LONG(usual := offsets[field.shapes[0]][field.name])
        for shape in field.shapes:
            if (own := offsets[shape][field.name]) != usual:
                offset = self.builder.select(machine.has_tag(start, [shape]), LONG(own), offset)
        return machine.at(start, offset)

    def _item(self, item: tree.Item) -> Code:
        machine = self.machine
        header, index = machine.list_at(self.value(item.owner).code), self.value(item.index).code
        index = machine.checked_index(index, machine.count_of(header), "list")
        return machine.item_at(header, item.owner.kind, index)

    def spot(self, place: tree.Place) -> Spot:
        machine, root = self.machine, place.root
        if isinstance(root, tree.Variable):
            spot, kind = Spot(self._variable(root), None), root.kind
        elif isinstance(root, tree.Field):
            spot, kind = Spot(self._field(root), root.name), root.slots[0].kind
        else:
            tag = machine.layout.tags[root.owner.kind]
            spot, kind = Spot(self._item(root), f"#{tag}"), root.slots[0].kind
        for step in place.path:
            address, family = spot[:2]
            if isinstance(kind, StructType):
                field = next(each for each in kind.kind.fields if each.name == step)
                flag = None
                if isinstance(kind, WideType):
                    flag = machine.read(BIT, machine.at(address, kind.kind.size), family)
                spot = Spot(machine.at(address, field.offset), family, field, flag)
                kind = bridge.field_kind(field)
                continue
            parts = {name: (part, offset) for name, part, offset in layout.offsets_in(kind)}
            if step == tree.PRESENT:
                is_present = machine.read(BIT, machine.at(address, parts["is_present"][1]), family)
                machine.raise_if(self.builder.not_(is_present), AttributeError, "a value is None")
            kind, offset = parts["value" if step == tree.PRESENT else step]
            spot = Spot(machine.at(address, offset), family)
        return spot

    def load(self, place: tree.Place) -> Code:
        machine = self.machine
        address, family, field, flag = self.spot(place)
        if flag:
            double = machine.read(DOUBLE, address, family)
            return convert.make_wide(machine, WIDE_NUMBER.kind, [double], flag)
        if field and field.type.name == "Single":
            return self.builder.fpext(machine.read(ir.FloatType(), address, family), DOUBLE)
        if field:
            return convert.read(machine, field.type, address)
        return machine.read(llvm_type(place.kind), address, family)

    def store(self, place: tree.Place, value: Value) -> None:
        machine, code = self.machine, value.code
        address, family, field, flag = self.spot(place)
        if flag:
            code = bridge.as_wide_as(machine, flag, *convert.doubles_of(machine, value))
        elif field:
            code = bridge.narrowed(machine, field, value)
        machine.write(code, address, family)

    def call(self, step: tree.Call) -> Code:
        machine, held = self.machine, llvm_type(step.result.kind)
        arguments = [
            self.spot(each).address if isinstance(each, tree.Place) else self.value(each).code
            for each in step.arguments
        ]
        result, callee = machine.reserve(held), declare(self.builder.module, step.function)
        given = [result, self.exception, machine.block, machine.base, self.depth, *arguments]
        status = self.builder.call(callee, given)
        with cgutils.if_unlikely(self.builder, cgutils.is_true(self.builder, status)):
            self.builder.ret(status)
        return machine.read(held, result)

    def _carry_on(self) -> None:
        """Give whatever follows a jump a block of its own, which LLVM drops."""
        self.builder.position_at_end(self.builder.append_basic_block())

    def run(self, steps: Sequence[tree.Step]) -> None:
        for step in steps:
            self.step(step)

    def step(self, step: tree.Step) -> None:
        machine, builder = self.machine, self.builder
        match step:
            case tree.Load(result, place):
                self.codes[result] = self.load(place)
            case tree.Store(place, value):
                self.store(place, self.value(value))
            case tree.Convert(result, value):
                self.codes[result] = machine.convert(self.value(value), result.kind)
            case tree.Compute(result, emit, details, operands):
                code = emit(machine, *details, *map(self.value, operands))
                self.codes[result] = llvm_type(result.kind)(None) if code is None else code
            case tree.Call(result):
                self.codes[result] = self.call(step)
            case tree.Block(site, steps):
                outer, machine.site = machine.site, site or machine.site
                self.run(steps)
                machine.site = outer
            case tree.If(test, if_so, if_not):
                with builder.if_else(self.value(test).code) as arms:
                    for arm, steps in zip(arms, (if_so, if_not), strict=True):
                        with arm:
                            self.run(steps)
            case tree.Loop(steps):
                self.loops.append((builder.append_basic_block(), builder.append_basic_block()))
                builder.branch(self.loops[-1][0])
                builder.position_at_end(self.loops[-1][0])
                self.run(steps)
                head, end = self.loops.pop()
                builder.branch(head)
                builder.position_at_end(end)
            case tree.Jump(leaves):
                builder.branch(self.loops[-1][leaves])
                self._carry_on()
            case tree.Return(value):
                machine.write(self.value(value).code, self.result)
                builder.ret(STATUS(0))
                self._carry_on()
            case tree.Raise(exception, message):
                machine.raise_if(cgutils.true_bit, exception, message)  # type: ignore[arg-type]
                builder.unreachable()
                self._carry_on()
