"""The order of entries that .NET's `Dictionary` and `HashSet` share."""

from collections.abc import Iterator
from typing import Any, Generic, Self, TypeVar

from cna_math._values.errors import ArgumentOutOfRangeException
from cna_math.clr._struct import by_value

Key = TypeVar("Key")
Value = TypeVar("Value")


class HashTable(Generic[Key, Value]):
    """Entries in an array, which is enumerated from its start. Hash codes have no part in that.

    A new key takes the place that was freed last, or else one at the end. Pickles hold these four
    attributes by name.
    """

    def __init__(self, capacity: int = 0) -> None:
        if capacity < 0:
            raise ArgumentOutOfRangeException("the capacity is negative")
        self._entries: list[tuple[Key, Value] | None] = []
        self._places: dict[Key, int] = {}
        self._free: list[int] = []
        self._changes = 0

    @property
    def Count(self) -> int:
        """The number of entries."""
        return len(self._places)

    def Clear(self) -> None:
        """Remove every entry, and forget the places that were freed."""
        if self._entries:
            self._entries, self._places, self._free = [], {}, []
            self._changes += 1

    def clear(self) -> None:
        """Do as `Clear` does."""
        self.Clear()

    def _store(self, key: Key, value: Value) -> None:
        if key in self._places:
            place = self._places[key]
            key = self._entry(key)[0]
        else:
            if not self._free:
                self._free.append(len(self._entries))
                self._entries.append(None)
            key = by_value(key)  # so that a later change to a Point does not lose its entry
            place = self._places[key] = self._free.pop()
        self._entries[place] = key, value
        self._changes += 1

    def _entry(self, key: Key) -> tuple[Key, Value]:
        entry = self._entries[self._places[key]]
        assert entry is not None
        return entry

    def _remove(self, key: Key) -> bool:
        place = self._places.pop(key, None)
        if place is None:
            return False
        self._entries[place] = None
        self._free.append(place)
        self._changes += 1
        return True

    def __iter__(self) -> Iterator[Key]:
        changes = self._changes
        for key, _ in filter(None, self._entries):
            yield by_value(key)
            if self._changes != changes:
                raise RuntimeError(f"the {type(self).__name__} changed while it was enumerated")

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, key: Any) -> bool:
        return key in self._places

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._entries, twin._free = self._entries.copy(), self._free.copy()
        twin._places = self._places.copy()
        return twin
