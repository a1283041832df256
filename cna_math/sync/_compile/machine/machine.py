"""Emits the code that reaches a game's memory, checks what it must, and changes a value's kind."""

from collections.abc import Iterable
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from cna_math._numba.emitter import Code, Emitter, Value, export
from cna_math.sync._compile.machine import heap, layout
from cna_math.sync._compile.machine.layout import LONG, WORD, Layout, llvm_type
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import Kind, Maybe, TupleOf
from cna_math.sync._compile.model.source import Site
from cna_math.sync._compile.model.tree import Constant

for _name, _address in heap.addresses().items():
    export(f"heap.{_name}", _address)


class Machine(Emitter):
    """An emitter that knows a game's `block`, and the `base` of its memory."""

    def __init__(
        self, context: Any, builder: Any, memory: Layout, block: Code = None, base: Code = None
    ) -> None:
        super().__init__(context, builder)
        self.layout, self.block, self.base = memory, block, base
        self.site: Site | None = None

    def raise_if(self, test: Code, exception: type[Exception], message: str) -> None:
        super().raise_if(test, exception, f"{message} ({self.site})" if self.site else message)

    def at(self, address: Code, offset: Code | int) -> Code:
        offset = LONG(offset) if isinstance(offset, int) else self.builder.zext(offset, LONG)
        return self.builder.gep(address, [offset], inbounds=True)

    def _marked(self, access: Code, family: str | None) -> Code:
        """Tell LLVM that memory of one family, such as a field, never overlaps that of another."""
        if family:
            add = self.builder.module.add_metadata
            node = add([family, add(["a game"]), LONG(0)])
            access.set_metadata("tbaa", add([node, node, LONG(0)]))
        return access

    def read(self, held: Any, address: Code, family: str | None = None) -> Code:
        pointer = self.builder.bitcast(address, held.as_pointer())
        return self._marked(self.builder.load(pointer, align=1), family)

    def write(self, code: Code, address: Code, family: str | None = None) -> None:
        pointer = self.builder.bitcast(address, code.type.as_pointer())
        self._marked(self.builder.store(code, pointer, align=1), family)

    def object_at(self, reference: Code, may_be_none: bool = True) -> Code:
        if may_be_none:
            is_none = self.builder.icmp_unsigned("==", reference, WORD(0))
            self.raise_if(is_none, AttributeError, "the object is None")
        return self.at(self.base, reference)

    def has_tag(self, address: Code, shapes: Iterable[kinds.Shape]) -> Code:
        tag, found = self.read(WORD, address, "#tag"), cgutils.false_bit
        for shape in shapes:
            is_it = self.builder.icmp_unsigned("==", tag, WORD(self.layout.tags[shape]))
            found = self.builder.or_(found, is_it)
        return found

    def list_at(self, reference: Code) -> Code:
        is_none = self.builder.icmp_unsigned("==", reference, WORD(0))
        self.raise_if(is_none, TypeError, "the list is None")
        return self.at(self.base, reference)

    def count_of(self, header: Code) -> Code:
        return self.builder.zext(self.read(WORD, self.at(header, layout.COUNT), "#count"), LONG)

    def checked_index(self, index: Code, count: Code, of: str) -> Code:
        """Return an index from the start, where a negative one counts from the end."""
        is_from_end = self.builder.icmp_signed("<", index, LONG(0))
        index = self.builder.select(is_from_end, self.builder.add(index, count), index)
        is_outside = self.builder.icmp_unsigned(">=", index, count)
        self.raise_if(is_outside, IndexError, f"{of} index out of range")
        return index

    def item_at(self, header: Code, kind: kinds.ListOf, index: Code) -> Code:
        items = self.at(self.base, self.read(WORD, self.at(header, layout.ITEMS), "#items"))
        return self.at(items, self.builder.mul(index, LONG(layout.size_of(kind.kind))))

    def joined(self, kind: Kind, parts: Iterable[Code]) -> Code:
        whole = llvm_type(kind)(None)
        for place, part in enumerate(parts):
            whole = self.builder.insert_value(whole, part, place)
        return whole

    def parts(self, value: Value) -> list[Value]:
        listed = enumerate(kinds.parts_of(value.type).values())
        return [Value(kind, self.builder.extract_value(value.code, at)) for at, kind in listed]

    def constant(self, constant: Constant) -> Code:
        kind, value = constant.kind, constant.value
        if value is None or isinstance(kind, kinds.Known):
            return llvm_type(kind)(None)
        if isinstance(kind, kinds.Reference):
            return WORD(self.layout.statics if value is self.layout.world.statics else layout.GAME)
        if kinds.is_handle(kind):
            return WORD(self.layout.world.symbol(value))
        if isinstance(kind, TupleOf):
            return self.joined(kind, map(self.constant, value))
        if kind == kinds.INT or isinstance(kind, kinds.EnumOf):
            number = getattr(value, "value", value)
            if not -(2**63) <= number < 2**63:
                self.raise_if(cgutils.true_bit, OverflowError, f"{number} needs over 64 bits")
            return LONG(number % 2**64)
        return self.context.get_constant_generic(self.builder, kind, value)

    def convert(self, value: Value, wanted: Kind) -> Code:
        """Return a value as another kind. Leaving a `Maybe` raises if it is `None`."""
        given = value.type
        if given == wanted or (kinds.is_handle(given) and kinds.is_handle(wanted)):
            return value.code
        if isinstance(wanted, kinds.Choice) and isinstance(given, kinds.Known):
            return WORD(self.layout.world.symbol(given.value))
        if given in (kinds.NONE, kinds.NEVER) or isinstance(wanted, kinds.Known):
            return llvm_type(wanted)(None)
        if isinstance(given, Maybe):
            inner, is_present = self.parts(value)
            if isinstance(wanted, Maybe):
                return self.joined(wanted, [self.convert(inner, wanted.inner), is_present.code])
            self.raise_if(self.builder.not_(is_present.code), TypeError, "a value is None")
            return self.convert(inner, wanted)
        if isinstance(wanted, Maybe):
            return self.joined(wanted, [self.convert(value, wanted.inner), cgutils.true_bit])
        if isinstance(wanted, TupleOf):
            return self.joined(wanted, map(self.convert, self.parts(value), wanted.items))
        given, wanted = (
            kinds.INT if type(each) is kinds.EnumOf else each for each in (given, wanted)
        )
        return self.cast(Value(given, value.code), wanted)

    def intrinsic(self, name: str, *operands: Code) -> Code:
        """Call one of LLVM's own functions of doubles."""
        shape = ir.FunctionType(operands[0].type, [each.type for each in operands])
        function = self.builder.module.declare_intrinsic(name, [operands[0].type], shape)
        return self.builder.call(function, operands)
