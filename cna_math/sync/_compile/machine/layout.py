"""Where each value lies in memory. `heap.pyx` describes the block as a whole."""

from array import array
from collections.abc import Iterator
from typing import Any

from llvmlite import ir

from cna_math._numba.value_types import TableType, WideType, layout_of
from cna_math.sync._compile.model import kinds
from cna_math.sync._compile.model.kinds import Kind, ListOf, Reference, Shape
from cna_math.sync._compile.model.world import World

BIT, BYTE, WORD, LONG = map(ir.IntType, (1, 8, 32, 64))
DOUBLE, EMPTY = ir.DoubleType(), ir.LiteralStructType([])

GAME = 8  # the offset of the game itself
COUNT, CAPACITY, ITEMS = 4, 8, 12  # within a list
FRAMES, MOVES = 8, 16  # within a `Block`, which starts with its base


def _padded(size: int, unit: int) -> int:
    return -(-size // unit) * unit


def size_of(kind: Kind) -> int:
    """The parts of a value lie end to end."""
    if kinds.is_handle(kind):
        return 4
    if kind in (kinds.INT, kinds.FLOAT) or isinstance(kind, kinds.EnumOf):
        return 8
    if isinstance(kind, TableType):
        return kind.kind.size + 8 if isinstance(kind, WideType) else kind.kind.size
    if isinstance(kind, kinds.Bytes):
        return kind.size
    return 1 if kind == kinds.BOOL else sum(map(size_of, kinds.parts_of(kind).values()))


def offsets_in(kind: Kind) -> Iterator[tuple[str | int, Kind, int]]:
    """Yield the name, the kind and the offset of each part of a value."""
    offset = 0
    for name, part in kinds.parts_of(kind).items():
        yield name, part, offset
        offset += size_of(part)


def llvm_type(kind: Kind) -> Any:
    if kinds.is_handle(kind):
        return WORD
    if isinstance(kind, kinds.EnumOf):
        return LONG
    if isinstance(kind, WideType):
        return ir.LiteralStructType([layout_of(kind.kind), BIT])
    if isinstance(kind, TableType):
        return layout_of(kind.kind)
    if isinstance(kind, kinds.Bytes):
        return ir.ArrayType(WORD, kind.size // 4)
    if parts := kinds.parts_of(kind):
        return ir.LiteralStructType(list(map(llvm_type, parts.values())), packed=True)
    return {kinds.BOOL: BIT, kinds.INT: LONG, kinds.FLOAT: DOUBLE}.get(kind, EMPTY)


def references_in(kind: Kind, start: int = 0) -> list[int]:
    """Return the offsets of the references within a value."""
    if isinstance(kind, Reference | ListOf):
        return [start]
    return [each for _, part, at in offsets_in(kind) for each in references_in(part, start + at)]


class Layout:
    """The tags of a port's classes and lists, and the offsets of their fields."""

    def __init__(self, world: World, root: Shape) -> None:
        world.is_fixed = True
        self.world, self.root = world, root
        self.forms = array("i", [0])
        self.tags: dict[Shape | ListOf, int] = {}
        self.offsets: dict[Shape, dict[str, int]] = {}
        self.sizes: dict[Shape, int] = {}
        for shape in world.shapes.values():
            if not shape.is_struct:
                self._add_class(shape)
        for kind in dict.fromkeys(map(kinds.canonical, world.lists.values())):
            self._add_form(kind, size_of(kind.kind), references_in(kind.kind))
        self.tagged = {tag: each for each, tag in self.tags.items()}
        self.texts = [each if type(each) is str else "" for each in world.symbols]
        self.statics = GAME + self.sizes[root]

    def _add_class(self, shape: Shape) -> None:
        end, offsets, references = 4, self.offsets.setdefault(shape, {}), list[int]()
        for name, slot in shape.fields.items():
            size = size_of(slot.kind)
            offsets[name] = _padded(end, 8 if size >= 8 else 4 if size > 1 else 1)
            references += references_in(slot.kind, offsets[name])
            end = offsets[name] + size
        self.sizes[shape] = _padded(end, 8)
        self._add_form(shape, self.sizes[shape], references)

    def _add_form(self, owner: Shape | ListOf, size: int, references: list[int]) -> None:
        self.tags[owner] = len(self.forms)
        self.forms.extend([size, isinstance(owner, ListOf), len(references), *references])

    def __repr__(self) -> str:
        """All that code which was compiled for it relies on."""
        shapes = self.world.shapes.values()
        fields = [(each, [(a, b.kind) for a, b in each.fields.items()]) for each in shapes]
        lists = [(each, each.kind) for each in self.tags if isinstance(each, ListOf)]
        return repr((fields, lists, self.forms, self.world.symbols))
