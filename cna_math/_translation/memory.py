"""C's structs, arrays and pointers, over memory that can hold any kind of number."""

from typing import Any, Protocol

from cna_math._translation.c_types import Array, CType, Scalar, Struct, leaves


class Memory(Protocol):
    """Room for one variable. Offsets count bytes."""

    def load(self, kind: CType, offset: Any) -> Any: ...

    def store(self, kind: CType, offset: Any, value: Any) -> None: ...


class Cells:
    """Bytes, and beside them each float or pointer as the object that was stored.

    So a float keeps every digit of a many-digit number, and can still be read as its bits.
    """

    def __init__(self, data: bytes, number: Any = float) -> None:
        self.data, self._number = bytearray(data), number
        self._objects: dict[int, Any] = {}

    def load(self, kind: CType, offset: int) -> Any:
        if not isinstance(kind, Scalar):
            return self._objects.get(offset)
        if kind.is_float and offset in self._objects:
            return self._objects[offset]
        value = kind.ctype.from_buffer(self.data, offset).value
        return self._number(value) if kind.is_float else value

    def store(self, kind: CType, offset: int, value: Any) -> None:
        if isinstance(kind, Scalar):
            cell = kind.ctype.from_buffer(self.data, offset)
            cell.value = float(value) if kind.is_float else value
            if not kind.is_float:
                self._objects.pop(offset, None)
                return
        self._objects[offset] = value


class Ref:
    """A pointer. It also stands for the struct that it points to, or the array that starts there.

    Reading a field or an item gives a number, or a `Ref` into the same memory. Writing one copies,
    and `ref[...] = other` overwrites the whole struct. The fields own the plain attribute names.
    """

    __slots__ = ("_kind", "_memory", "_offset")
    _kind: CType
    _memory: Memory
    _offset: Any

    def __init__(self, kind: CType, memory: Memory, offset: Any = 0) -> None:
        object.__setattr__(self, "_kind", kind)
        object.__setattr__(self, "_memory", memory)
        object.__setattr__(self, "_offset", offset)

    def __add__(self, count: Any) -> "Ref":
        return Ref(self._kind, self._memory, self._offset + count * self._kind.size)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(self._kind, Array):
            return Ref(self._kind.item, self._memory, (self + index)._offset)
        if isinstance(self._kind, Struct):
            return self + index
        return self._memory.load(self._kind, (self + index)._offset)

    def __setitem__(self, index: Any, value: Any) -> None:
        offset = self._offset if index is ... else (self + index)._offset
        if not isinstance(self._kind, Array | Struct):
            self._memory.store(self._kind, offset, value)
            return
        for at, leaf in leaves(self._kind).items():
            self._memory.store(leaf, offset + at, value._memory.load(leaf, value._offset + at))

    def __getattr__(self, name: str) -> Any:
        return _field(self, name)[0]

    def __setattr__(self, name: str, value: Any) -> None:
        _field(self, name)[0] = value


def _field(ref: Ref, name: str) -> Ref:
    if not isinstance(ref._kind, Struct) or name not in ref._kind.fields:
        raise AttributeError(name)
    kind, offset = ref._kind.fields[name]
    return Ref(kind, ref._memory, ref._offset + offset)


def filled(kind: CType, memory: Memory, *parts: Any) -> Ref:
    """Return a struct or an array in some memory, with its first fields or items set."""
    made = Ref(kind.item if isinstance(kind, Array) else kind, memory)
    for place, part in enumerate(parts):
        if isinstance(kind, Struct):
            setattr(made, list(kind.fields)[place], part)
        else:
            made[place] = part
    return made


def cast(pointer: Ref | None, kind: CType) -> Ref | None:
    """Return the same address as a pointer to another type."""
    return pointer and Ref(kind, pointer._memory, pointer._offset)


def contents(ref: Ref, kind: CType | None = None) -> list[Any]:
    """Return the numbers of the struct that a `Ref` stands for, or of a `kind` at its address."""
    parts = leaves(kind or ref._kind)
    return [ref._memory.load(leaf, ref._offset + at) for at, leaf in parts.items()]
