"""`collections.deque`, as which C#'s `Queue` is ported."""

from typing import Any


class Deque:
    def __init__(self, iterable: Any = None, maxlen: Any = None) -> None:
        self._items: list[Any] = []
        self.maxlen = maxlen
        if iterable is not None:
            self.extend(iterable)

    def _is_overfull(self) -> bool:
        return self.maxlen is not None and len(self._items) > self.maxlen

    def append(self, item: Any) -> None:
        self._items.append(item)
        if self._is_overfull():
            del self._items[0]

    def appendleft(self, item: Any) -> None:
        self._items.insert(0, item)
        if self._is_overfull():
            del self._items[-1]

    def extend(self, items: Any) -> None:
        for each in list(items):
            self.append(each)

    def pop(self) -> Any:
        return self._items.pop()

    def popleft(self) -> Any:
        return self._items.pop(0)

    def remove(self, item: Any) -> None:
        self._items.remove(item)

    def rotate(self, n: int = 1) -> None:
        for _ in range(n % len(self) if self else 0):
            self.appendleft(self.pop())

    def clear(self) -> None:
        self._items.clear()

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return self._items

    def __getitem__(self, index: int) -> Any:
        return self._items[index]

    def __setitem__(self, index: int, item: Any) -> None:
        self._items[index] = item
