"""A game's memory as Python sees it.

Reading a field that can change lends it out, as real objects of the port's own classes. Before
compiled code runs, all that is lent is written back. An object or a list that the user still holds
then is pinned in the heap, and is filled anew afterwards, so it stays the game's.
"""

import struct
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cna_math.sync._compile.games import values
from cna_math.sync._compile.games.values import MISSING, WORD
from cna_math.sync._compile.machine.heap import Heap
from cna_math.sync._compile.machine.layout import GAME, Layout, size_of
from cna_math.sync._compile.model import kinds, objects
from cna_math.sync._compile.model.kinds import Kind, ListOf, Shape

_LIST = struct.Struct("=4i")  # its tag, its count, its capacity, and where its items are


class _LentList(list[Any]):
    """A list that can be referred to weakly."""

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (), None, iter(self)


# For each port, the game whose static fields its modules hold, and what they held before.
_installed: dict[Layout, tuple["State", dict[str, Any]]] = {}


class State:
    def __init__(self, memory: Layout, heap: Heap, game: object) -> None:
        self.layout, self.heap, self._game = memory, heap, weakref.ref(game)
        self.is_lending = False
        self._frames = 0
        self._fields: dict[tuple[Shape, str], Any] = {}  # of the game, and static
        self._objects: dict[int, Any] = {}  # by their offsets
        self._offsets: dict[int, int] = {}  # by their identities
        self._pending: list[int] = []

    def _form(self, offset: int) -> Any:
        return self.layout.tagged[WORD.unpack(self.heap.read(offset, 4))[0]]

    def _offset_of(self, shape: Shape, name: str) -> int:
        start = GAME if shape is self.layout.root else self.layout.statics
        return start + self.layout.offsets[shape][name]

    def _lend(self, offset: int, value: object) -> None:
        self._objects[offset], self._offsets[id(value)] = value, offset

    def _begin(self) -> None:
        """What was lent before a user's compiled code ran the game is out of date."""
        if self.is_lending and self._frames != self.heap.frames:
            self.forget()
        self.is_lending, self._frames = True, self.heap.frames

    def forget(self) -> None:
        self._uninstall()
        self._fields, self._objects, self._offsets, self._pending = {}, {}, {}, []
        self.is_lending = False

    # Reading

    def referent(self, kind: Kind, handle: int) -> Any:
        if isinstance(kind, kinds.Atom | kinds.Choice):
            return self.layout.world.symbols[handle]
        if handle == GAME:
            return self._game()
        if handle not in self._objects:
            if isinstance(kind, ListOf):
                self._lend(handle, _LentList())
                self._fill(handle)
            else:
                self._lend(handle, objects.blank(self._form(handle).cls))
                self._pending.append(handle)
        return self._objects[handle]

    def _read(self, kind: Kind, offset: int) -> Any:
        return values.decode(self, kind, self.heap.read(offset, size_of(kind)))

    def _fill(self, offset: int) -> None:
        form, value = self._form(offset), self._objects[offset]
        if isinstance(form, ListOf):
            _, count, _, start = _LIST.unpack(self.heap.read(offset, _LIST.size))
            kind, size = form.kind, size_of(form.kind)
            value[:] = [self._read(kind, start + place * size) for place in range(count)]
        else:
            starts = self.layout.offsets[form].items()
            fields = {name: self._read(form.fields[name].kind, offset + at) for name, at in starts}
            objects.set_fields(value, fields)

    def _fill_pending(self) -> None:
        while self._pending:
            self._fill(self._pending.pop())

    def get(self, shape: Shape, name: str) -> Any:
        """Return a field of the game, or a static one."""
        kind = shape.fields[name].kind
        if kind in values.CODES and (shape, name) not in self._fields:
            return self._read(kind, self._offset_of(shape, name))
        self._begin()
        if (shape, name) not in self._fields:
            self._fields[shape, name] = self._read(kind, self._offset_of(shape, name))
            self._fill_pending()
        return self._fields[shape, name]

    # Writing

    def handle_of(self, kind: Kind, value: Any) -> int:
        if options := kinds.options(kind):
            world = self.layout.world
            alike = [each for each in options if each is value] or [
                each for each in options if world.path_of(each) == (world.path_of(value) or ())
            ]
            if len(alike) != 1:
                raise values.mismatch(kind, value)
            return world.symbol(alike[0]) if isinstance(kind, kinds.Choice) else 0
        if isinstance(kind, kinds.Atom):
            if kind is kinds.SYMBOL and self.layout.world.simple_kind(value) is not kind:
                raise values.mismatch(kind, value)
            return self.layout.world.symbol(value)
        forms = [kind] if isinstance(kind, ListOf) else kind.shapes
        offset = GAME if value is self._game() else self._offsets.get(id(value))
        if offset is None:
            for form in forms:
                if objects.can_stand_for(type(value), getattr(form, "cls", list)):
                    self._lend(offset := self.heap.allocate(self.layout.tags[form]), value)
                    self._pending.append(offset)
                    break
        if offset is None or self._form(offset) not in forms:
            raise values.mismatch(kind, value)
        return offset

    def _encoded(self, slot: kinds.Slot, value: object) -> bytes:
        try:
            return values.encode(self, slot.kind, value)
        except (TypeError, ValueError) as error:
            raise TypeError(f"{slot.name} cannot hold this value: {error}") from None

    def _store(self, offset: int) -> None:
        form, value = self._form(offset), self._objects[offset]
        if isinstance(form, ListOf):
            self.heap.fill(offset, len(value), b"".join([self._encoded(form, v) for v in value]))
            return
        fields = objects.fields_of(value)
        for name in fields.keys() - form.fields.keys():
            raise TypeError(f"a compiled {form.cls.__name__} has no field {name}")
        for name, start in self.layout.offsets[form].items():
            content = self._encoded(form.fields[name], values.field_of(value, fields, name))
            self.heap.write(offset + start, content)

    def _store_pending(self) -> None:
        while self._pending:
            self._store(self._pending.pop())

    def put(self, shape: Shape, name: str, value: object) -> None:
        """Set a field of the game, or a static one. It stays as it was if the value is refused."""
        self._begin()
        before = set(self._objects)
        try:
            content = self._encoded(shape.fields[name], value)
            self._store_pending()
        except BaseException:
            for offset in self._objects.keys() - before:
                del self._offsets[id(self._objects.pop(offset))]
            self._pending.clear()
            raise
        self.heap.write(self._offset_of(shape, name), content)
        self._fields.pop((shape, name), None)
        if kinds.is_handle(shape.fields[name].kind) and value is not MISSING:
            self._fields[shape, name] = value

    def adopt(self, game: object, fields: dict[str, Any], statics: dict[str, Any]) -> None:
        """Take the fields of another object as the game's own."""
        self._offsets[id(game)], self.is_lending = GAME, False
        for shape, given in (self.layout.root, fields), (self.layout.world.statics, statics):
            for name in shape.fields:
                self.put(shape, name, values.field_of(game, given, name))
        self.forget()
        self.heap.pack()

    def settle(self) -> None:
        """Write back all that is lent."""
        if not self.is_lending:
            return
        self._begin()
        self._uninstall()
        self._pending = list(self._objects)
        try:
            for (shape, name), value in self._fields.items():
                self.heap.write(
                    self._offset_of(shape, name), self._encoded(shape.fields[name], value)
                )
            self._store_pending()
        finally:
            self._pending = []

    def surrender(self) -> Heap:
        """Return the heap for a user's compiled code, which does not say when it is done."""
        self.settle()
        self.forget()
        return self.heap

    @contextmanager
    def withdrawn(self) -> Iterator[None]:
        """Take back what is lent while compiled code runs, and lend again what is still held."""
        self.settle()
        watched = {}
        for offset in self._objects:
            with suppress(TypeError):
                watched[offset] = weakref.ref(self._objects[offset])
        self.forget()
        held = {offset: value for offset, each in watched.items() if (value := each()) is not None}
        self.heap.pins = list(held)
        try:
            yield
        finally:
            offsets, self.heap.pins = self.heap.pins, []
            if held:
                self._begin()
                for pair in zip(offsets, held.values(), strict=True):
                    self._lend(*pair)
                self._pending = offsets
                self._fill_pending()
                self.install()

    # The port's own Python, such as a property, finds static fields in its classes and modules.

    def install(self) -> None:
        """Put this game's static fields where the port's Python reads them."""
        self._begin()
        world, (current, _) = self.layout.world, _installed.get(self.layout, (None, None))
        if current is self or not world.static_homes:
            return
        if current:
            current._uninstall()
        homes = {name: each for name, each in world.static_homes.items() if world.path_of(each[0])}
        before = {name: getattr(*home, MISSING) for name, home in homes.items()}
        for name, home in homes.items():
            setattr(*home, self.get(world.statics, name))
        _installed[self.layout] = self, before

    def _uninstall(self) -> None:
        world, (current, before) = self.layout.world, _installed.get(self.layout, (None, {}))
        if current is self:
            del _installed[self.layout]
            for name, value in before.items():
                self._fields[world.statics, name] = getattr(*world.static_homes[name])
                setattr(*world.static_homes[name], None if value is MISSING else value)
