"""`System.Collections.Generic.Dictionary`."""

from collections.abc import (
    ItemsView,
    Iterable,
    Iterator,
    KeysView,
    Mapping,
    MutableMapping,
    ValuesView,
)
from reprlib import recursive_repr
from typing import Generic, NamedTuple, overload

from cna_math._values.errors import ArgumentException, ArgumentNullException
from cna_math._values.out import Out
from cna_math.clr._hash_table import HashTable, Key, Value


class KeyValuePair(NamedTuple, Generic[Key, Value]):
    """An item of a dictionary."""

    Key: Key
    Value: Value


class KeyCollection(KeysView[Key]):
    """A dictionary's keys."""

    Count = property(len)


class ValueCollection(ValuesView[Value]):
    """A dictionary's values."""

    Count = property(len)


class _Pairs(ItemsView[Key, Value]):
    def __iter__(self) -> Iterator[KeyValuePair[Key, Value]]:
        return map(KeyValuePair._make, super().__iter__())


def _not_null(key: Key) -> Key:
    if key is None:
        raise ArgumentNullException("a Dictionary's key cannot be None")
    return key


class Dictionary(HashTable[Key, Value], MutableMapping[Key, Value]):
    """A `Dictionary<TKey, TValue>`: a new key takes the place of the one that was removed last.

    It is a Python mapping too, so a loop over it gives keys. C#'s `foreach` is a loop over
    `items()`, whose pairs have `Key` and `Value`. Any change during a loop raises `RuntimeError`.
    """

    __module__ = "cna_math.clr"

    def __init__(
        self, dictionary: Mapping[Key, Value] | Iterable[tuple[Key, Value]] | int = 0
    ) -> None:
        """From a mapping or from pairs, or empty with a capacity, which has no effect."""
        if isinstance(dictionary, int):
            super().__init__(dictionary)
        else:
            super().__init__()
            self.update(dictionary)

    @property
    def Keys(self) -> KeyCollection[Key]:
        """The keys, in order."""
        return KeyCollection(self)

    @property
    def Values(self) -> ValueCollection[Value]:
        """The values, in the order of their keys."""
        return ValueCollection(self)

    def items(self) -> ItemsView[Key, Value]:
        """Return the pairs of a key and its value, in order."""
        return _Pairs(self)

    def Add(self, key: Key, value: Value) -> None:
        """Add an entry. A key that is there already raises `ArgumentException`."""
        if self.ContainsKey(key):
            raise ArgumentException(f"the Dictionary has the key {key!r} already")
        self[key] = value

    def Remove(self, key: Key) -> bool:
        """Remove an entry, and return whether it was there."""
        return self._remove(_not_null(key))

    def ContainsKey(self, key: Key) -> bool:
        """Return whether a key is there."""
        return _not_null(key) in self

    def ContainsValue(self, value: Value) -> bool:
        """Return whether any key has this value."""
        return value in self.Values

    @overload
    def TryGetValue(self, key: Key) -> tuple[bool, Value | None]: ...
    @overload
    def TryGetValue(self, key: Key, value: Out[Value | None]) -> bool: ...
    def TryGetValue(
        self, key: Key, value: Out[Value | None] | None = None
    ) -> bool | tuple[bool, Value | None]:
        """Return whether a key is there, and put its value, or else `None`, into an `Out`.

        Without an `Out`, it returns both.
        """
        if value is None:
            return self.ContainsKey(key), self.get(key)
        value.value = self.get(key)
        return key in self

    def __getitem__(self, key: Key) -> Value:
        return self._entry(_not_null(key))[1]

    def __setitem__(self, key: Key, value: Value) -> None:
        self._store(_not_null(key), value)

    def __delitem__(self, key: Key) -> None:
        if not self.Remove(key):
            raise KeyError(key)

    @recursive_repr()
    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self.items())!r})"
