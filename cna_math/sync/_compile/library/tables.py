"""Dictionaries and sets. A key is found by a search from the start, which suits a game's few."""

from typing import Any

from cna_math import clr
from cna_math.clr._dictionary import KeyValuePair
from cna_math.clr._struct import by_value


class Keys:
    """What a `dict` and a `set` share. A set's order is not Python's, so it cannot be listed."""

    def __init__(self) -> None:
        self._keys: list[Any] = []

    def _find(self, key: Any) -> int:
        for place in range(len(self._keys)):
            if self._keys[place] == key:
                return place
        return -1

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
        del self._keys[self._place(key)]

    def discard(self, key: Any) -> None:
        if key in self:
            self.remove(key)

    def clear(self) -> None:
        self._keys.clear()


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
        del self._keys[place := self._place(key)]
        return self._values.pop(place)

    def clear(self) -> None:
        self._keys.clear()
        self._values.clear()


def _keys_of(table: Any) -> Any:
    return [by_value(entry[0]) for entry in table._entries if entry is not None]


class Dictionary(clr.Dictionary[Any, Any]):
    """All else is translated from the class itself, and likewise for `HashSet`."""

    __iter__ = keys = _keys_of
    Keys = property(_keys_of)
    update: Any = Dict.update

    def values(self) -> Any:
        return [entry[1] for entry in self._entries if entry is not None]

    Values = property(values)

    def items(self) -> Any:
        return [KeyValuePair(key, self[key]) for key in self]

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if self.ContainsKey(key) else default


class HashSet(clr.HashSet[Any]):
    __iter__ = _keys_of
