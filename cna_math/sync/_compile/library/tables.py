"""Dictionaries and sets."""

from typing import Any

from cna_math import Point, Vector2, Vector3, clr
from cna_math.clr._dictionary import KeyValuePair
from cna_math.clr._struct import by_value

_FEW = 16  # so many keys are searched as quickly as they are hashed


def _hash(key: Any) -> Any:
    """Return a number on which equal keys agree, or `None` if the key must be searched for."""
    if isinstance(key, int | float):
        return int(key) & 0xFFFFFFFF ^ int(key) >> 32 & 0xFFFFFFFF if -(2**62) < key < 2**62 else 0
    if isinstance(key, Point | Vector2 | Vector3):
        return _hash((key.X, key.Y, key.Z if isinstance(key, Vector3) else 0))
    if isinstance(key, tuple) and len(key) > 0:
        first, rest = _hash(key[0]), _hash(key[1:]) or 0
        return None if first is None else (first * 7919 + rest) & 0xFFFFFFFF
    return None


class Keys:
    """What a `dict` and a `set` share. A set's order is not Python's, so it cannot be listed.

    The keys are in a list. `_slots` is a hash table, with linear probing, of the places of the
    first `_hashed` of them. A removal moves the keys, so the table is dropped, and is made again
    only once a few searches have shown that it is worth it.
    """

    def __init__(self) -> None:
        self._keys: list[Any] = []
        self._slots, self._hashed, self._searches = [-1], 0, 0

    def _slot(self, key: Any) -> int:
        """Return the slot that has a key's place, or else the free one where that belongs."""
        mask = len(self._slots) - 1
        slot = ((_hash(key) or 0) * 0x61C88647 >> 24) & mask
        while self._slots[slot] >= 0 and self._keys[self._slots[slot]] != key:
            slot = (slot + 1) & mask
        return int(slot)

    def _hash_the_rest(self) -> None:
        if not self._hashed or len(self._slots) < 2 * len(self._keys):
            self._hashed = 0
            self._slots.clear()
            for _ in range(4 << len(self._keys).bit_length()):
                self._slots.append(-1)
        while self._hashed < len(self._keys):
            self._slots[self._slot(self._keys[self._hashed])] = self._hashed
            self._hashed += 1

    def _find(self, key: Any) -> int:
        if len(self._keys) > _FEW and _hash(key) is not None:
            self._searches += 1
            if self._searches > _FEW:
                self._hash_the_rest()
                return self._slots[self._slot(key)]
        for place in range(len(self._keys)):
            if self._keys[place] == key:
                return place
        return -1

    def _remove(self, key: Any) -> int:
        del self._keys[place := self._place(key)]
        self._hashed = self._searches = 0
        return place

    def clear(self) -> None:
        self._keys.clear()
        self._hashed = 0

    def _place(self, key: Any) -> int:
        if (place := self._find(key)) < 0:
            raise KeyError("there is no such key")
        return place

    def __len__(self) -> int:
        return len(self._keys)

    def __contains__(self, key: Any) -> bool:
        return self._find(key) >= 0


class Set(Keys):
    def __init__(self, items: Any = None) -> None:
        Keys.__init__(self)
        if items is not None:
            self.update(items)

    def update(self, items: Any) -> None:
        for each in items:
            self.add(each)

    def add(self, key: Any) -> None:
        if key not in self:
            self._keys.append(key)

    def remove(self, key: Any) -> None:
        self._remove(key)

    def discard(self, key: Any) -> None:
        if key in self:
            self.remove(key)


class Dict(Keys):
    def __init__(self, pairs: Any = None) -> None:
        Keys.__init__(self)
        self._values: list[Any] = []
        if pairs is not None:
            self.update(pairs)

    def update(self, pairs: Any) -> None:
        for key, value in pairs.items() if hasattr(pairs, "keys") else pairs:
            self[key] = value

    def __getitem__(self, key: Any) -> Any:
        return self._values[self._place(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        if (place := self._find(key)) >= 0:
            self._values[place] = value
        else:
            self._keys.append(key)
            self._values.append(value)

    def __delitem__(self, key: Any) -> None:
        self.pop(key)

    def __iter__(self) -> Any:
        return list(self._keys)

    keys = __iter__

    def values(self) -> Any:
        return self._values

    def items(self) -> Any:
        return list(zip(self._keys, self._values))  # noqa: B905  (they are of one length)

    def get(self, key: Any, default: Any = None) -> Any:
        place = self._find(key)
        return self._values[place] if place >= 0 else default

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def pop(self, key: Any, *default: Any) -> Any:
        if default and key not in self:
            return default[0]
        return self._values.pop(self._remove(key))

    def clear(self) -> None:
        Keys.clear(self)
        self._values.clear()


def _keys_of(table: Any) -> Any:
    return [by_value(entry[0]) for entry in table._entries if entry is not None]


class Dictionary(clr.Dictionary[Any, Any]):
    """All else is translated from the class itself, and likewise for `HashSet`."""

    __iter__ = keys = _keys_of
    Keys = property(_keys_of)
    update: Any = Dict.update
    setdefault: Any = Dict.setdefault

    def values(self) -> Any:
        return [entry[1] for entry in self._entries if entry is not None]

    Values = property(values)

    def items(self) -> Any:
        return [KeyValuePair(by_value(key), value) for key, value in filter(None, self._entries)]

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if self.ContainsKey(key) else default


class HashSet(clr.HashSet[Any]):
    __iter__ = _keys_of
