"""`System.Collections.Generic.HashSet`."""

from collections.abc import Callable, Iterable, MutableSequence, MutableSet, Set
from typing import Any, Self

from cna_math._values.errors import ArgumentException, ArgumentOutOfRangeException
from cna_math.clr._hash_table import HashTable, Key


class HashSet(HashTable[Key, None], MutableSet[Key]):
    """A `HashSet<T>`: a new item takes the place of the one that was removed last.

    Unlike a `Dictionary`, it starts afresh when its last item is removed. It is a Python set too,
    and a change during a loop over it raises `RuntimeError`.
    """

    __module__ = "cna_math.clr"

    def __init__(self, collection: Iterable[Key] | int = 0) -> None:
        """From some items, or empty with a capacity, which has no effect."""
        if isinstance(collection, int):
            super().__init__(collection)
        else:
            super().__init__()
            self.UnionWith(collection)

    def Add(self, item: Key) -> bool:
        """Add an item, and return whether it is new."""
        if item in self:
            return False
        self._store(item, None)
        return True

    def Remove(self, item: Key) -> bool:
        """Remove an item, and return whether it was there."""
        was_there = self._remove(item)
        if not self:
            self.Clear()
        return was_there

    def RemoveWhere(self, match: Callable[[Key], bool]) -> int:
        """Remove the items that match, from first to last, and return how many they were."""
        return sum(self.Remove(item) for item in list(self) if match(item))

    def Contains(self, item: Key) -> bool:
        """Return whether an item is there."""
        return item in self

    def CopyTo(
        self, array: MutableSequence[Key], arrayIndex: int = 0, count: int | None = None
    ) -> None:
        """Put the items, or the first `count` of them, into a list's slots from `arrayIndex` on."""
        count = len(self) if count is None else count
        if arrayIndex < 0 or count < 0:
            raise ArgumentOutOfRangeException("arrayIndex and count cannot be negative")
        if arrayIndex + count > len(array):
            raise ArgumentException("the array is too short")
        for place, item in enumerate(list(self)[:count], arrayIndex):
            array[place] = item

    def TrimExcess(self) -> None:
        """Close the gaps that removals left, so that new items go at the end."""
        items = list(self)
        self.Clear()
        self.UnionWith(items)

    def UnionWith(self, other: Iterable[Key]) -> None:
        """Add each item of `other`."""
        for item in other:
            self.Add(item)

    def ExceptWith(self, other: Iterable[Key]) -> None:
        """Remove each item of `other`."""
        for item in list(other):
            self.Remove(item)

    def IntersectWith(self, other: Iterable[Key]) -> None:
        """Remove the items that are not in `other`."""
        kept = set(other)
        self.RemoveWhere(lambda item: item not in kept)

    def SymmetricExceptWith(self, other: Iterable[Key]) -> None:
        """Remove the items that are in `other`, and add its other ones.

        Another `HashSet` is taken an item at a time. With anything else, the additions come first.
        """
        items = list(other)
        if isinstance(other, HashSet):
            for item in items:
                if not self.Remove(item):
                    self.Add(item)
        else:
            shared = {item for item in items if item in self}
            self.UnionWith(items)
            self.RemoveWhere(shared.__contains__)

    def IsSubsetOf(self, other: Iterable[Key]) -> bool:
        """Return whether `other` has all of its items."""
        return self <= set(other)

    def IsProperSubsetOf(self, other: Iterable[Key]) -> bool:
        """Return whether `other` has all of its items, and more."""
        return self < set(other)

    def IsSupersetOf(self, other: Iterable[Key]) -> bool:
        """Return whether it has all the items of `other`."""
        return self >= set(other)

    def IsProperSupersetOf(self, other: Iterable[Key]) -> bool:
        """Return whether it has all the items of `other`, and more."""
        return self > set(other)

    def SetEquals(self, other: Iterable[Key]) -> bool:
        """Return whether `other` has the same items, in any order."""
        return set(self) == set(other)

    def Overlaps(self, other: Iterable[Key]) -> bool:
        """Return whether `other` has any of its items."""
        return not self.isdisjoint(other)

    def add(self, value: Key) -> None:
        """Do as `Add` does."""
        self.Add(value)

    def discard(self, value: Key) -> None:
        """Do as `Remove` does."""
        self.Remove(value)

    def __ixor__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        self.SymmetricExceptWith(other)
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)!r})"
