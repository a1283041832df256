"""Lists, and what else is done with a sequence."""

from typing import Any, NamedTuple

from cna_math import clr
from cna_math.clr._sort import _default_order
from cna_math.sync._compile.library.intrinsics import moved, resize, shift


def _clamped(index: Any, count: int, default: int) -> Any:
    if index is None:
        return default
    return max(index + count, 0) if index < 0 else min(index, count)


def _checked(items: Any, index: int) -> int:
    if not -len(items) <= index < len(items):
        raise IndexError("list index out of range")
    return index + len(items) if index < 0 else index


class List:
    def append(self: Any, item: Any) -> None:
        resize(self, len(self) + 1)
        self[len(self) - 1] = item

    def insert(self: Any, index: int, item: Any) -> None:
        place = _clamped(index, len(self), 0)
        resize(self, len(self) + 1)
        shift(self, place + 1, place, len(self) - place - 1)
        self[place] = item

    def extend(self: Any, items: Any) -> None:
        for each in list(items):
            self.append(each)

    def clear(self: Any) -> None:
        resize(self, 0)

    def pop(self: Any, index: int = -1) -> Any:
        item = moved(self[index], self)
        del self[index]
        return item

    def remove(self: Any, item: Any) -> None:
        del self[self.index(item)]

    def index(self: Any, item: Any, start: int = 0) -> int:
        for place in range(_clamped(start, len(self), 0), len(self)):
            if self[place] == item:
                return place
        raise ValueError("the item is not in the list")

    def count(self: Any, item: Any) -> int:
        return sum(each == item for each in self)

    def copy(self: Any) -> Any:
        return list(self)

    def reverse(self: Any) -> None:
        for place in range(len(self) // 2):
            self[place], self[-1 - place] = self[-1 - place], self[place]

    def sort(self: Any, *, key: Any = None, reverse: bool = False) -> None:
        """An insertion sort is stable, as Python's is, and quick where a frame has moved little."""
        keys = [moved(each, self) if key is None else key(each) for each in self]
        for place in range(1, len(self)):
            rank, goal = keys[place], place
            while goal and (keys[goal - 1] < rank if reverse else rank < keys[goal - 1]):
                goal -= 1
            if goal != place:
                keys.insert(goal, keys.pop(place))
                self.insert(goal, self.pop(place))

    def __contains__(self: Any, item: Any) -> bool:
        return any(each == item for each in self)

    def __delitem__(self: Any, index: int) -> None:
        place = _checked(self, index)
        shift(self, place, place + 1, len(self) - place - 1)
        resize(self, len(self) - 1)

    def __add__(self: Any, other: Any) -> Any:
        joined = list(self)
        joined.extend(other)
        return joined

    def __iadd__(self: Any, other: Any) -> Any:
        self.extend(other)
        return self

    def __mul__(self: Any, count: int) -> Any:
        return [each for _ in range(count) for each in self]

    __rmul__ = __mul__

    def __eq__(self: Any, other: Any) -> Any:
        if not isinstance(other, list):
            return False
        return len(self) == len(other) and all(self[i] == other[i] for i in range(len(self)))


def _clamped_downwards(index: Any, count: int, default: int) -> Any:
    if index is None:
        return default
    return max(index + count, -1) if index < 0 else min(index, count - 1)


def get_slice(items: Any, start: Any, stop: Any, step: int) -> Any:
    count = len(items)
    if step > 0:
        first, end = _clamped(start, count, 0), _clamped(stop, count, count)
    else:
        first, end = (
            _clamped_downwards(start, count, count - 1),
            _clamped_downwards(stop, count, -1),
        )
    return [items[place] for place in range(first, end, step)]


def delete_slice(items: Any, start: Any, stop: Any) -> None:
    first = _clamped(start, len(items), 0)
    end = max(first, _clamped(stop, len(items), len(items)))
    shift(items, first, end, len(items) - end)
    resize(items, len(items) - (end - first))


def set_slice(items: Any, start: Any, stop: Any, others: Any) -> None:
    first, added = _clamped(start, len(items), 0), list(others)
    delete_slice(items, start, stop)
    for place in range(len(added)):
        items.insert(first + place, added[place])


def _is_at(text: str, start: int, part: str) -> bool:
    fits = 0 <= start <= len(text) - len(part)
    return fits and all(text[start + place] == part[place] for place in range(len(part)))


class Text:
    def startswith(self: Any, prefix: str) -> bool:
        return _is_at(self, 0, prefix)

    def endswith(self: Any, suffix: str) -> bool:
        return _is_at(self, len(self) - len(suffix), suffix)

    def find(self: Any, part: str) -> int:
        return next((start for start in range(len(self) + 1) if _is_at(self, start, part)), -1)

    def isdigit(self: Any) -> bool:
        if any(ord(letter) > 127 for letter in self):
            raise ValueError("compiled code knows only the digits of ASCII")
        return len(self) > 0 and all("0" <= letter <= "9" for letter in self)

    def __int__(self: Any) -> int:
        if not self.isdigit():
            raise ValueError("compiled code reads a number only from digits")
        number = 0
        for letter in self:
            number = number * 10 + ord(letter) - ord("0")
        return number

    def _order(self: Any, other: str) -> int:
        for mine, theirs in zip(self, other, strict=False):
            if mine != theirs:
                return ord(mine) - ord(theirs)
        return len(self) - len(other)

    def __contains__(self: Any, part: str) -> Any:
        return self.find(part) >= 0


def extreme(items: Any, is_max: bool, key: Any, *default: Any) -> Any:
    """`min` and `max` of a list."""
    if not items:
        if default:
            return default[0]
        raise ValueError("min() or max() of nothing")
    best = items[0]
    best_rank = best if key is None else key(best)
    for place in range(1, len(items)):
        rank = items[place] if key is None else key(items[place])
        if rank > best_rank if is_max else rank < best_rank:
            best, best_rank = items[place], rank
    return best


class _Place(NamedTuple):
    """An item of a list, which stays where it is while its place is sorted."""

    items: Any
    at: int

    def CompareTo(self, other: Any) -> int:
        return _default_order(self.items[self.at], other.items[other.at])


def dotnet_sort(items: Any, comparison: Any = None, *, framework: Any = "4.0") -> None:
    """`clr.sort` itself is translated. It sorts places, so that no struct is moved meanwhile."""
    places = [_Place(items, at) for at in range(len(items))]
    if comparison is None:
        clr.sort(places, framework=framework)
    else:
        clr.sort(places, lambda a, b: comparison(items[a.at], items[b.at]), framework=framework)
    ordered = [moved(items[each.at], items) for each in places]
    for at in range(len(items)):
        items[at] = moved(ordered[at], ordered)
